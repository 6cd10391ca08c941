"""A price with more ways to pay than a list can show."""

from math import comb

import pytest

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.rules import construct, payment
from civboard.clash.state.player import Captive
from tests.clash.table import Table

RICH = {"food": 7, "wood": 7, "ore": 7, "gold": 7, "mood": 12, "culture": 9}
WALL = {"advances": ["engineering", "siegecraft", "storage"], "hand": ["great-wall"]}
TWO = {"d2": "happy", "f4": ""}


def walling(**goods):
    table = Table().player("Ann", "egypt", cities=TWO, **WALL, **(goods or RICH))
    return table.choose("wonder", "build:great-wall", "pay?")


def test_eight_ways_are_listed_with_the_printed_price_first():
    offered = walling().offered
    assert offered[0] == "pay:3-food+2-wood+7-ore+5-culture"
    assert offered[8:] == ["pay:other"]


@pytest.mark.parametrize("goods", [RICH, {"gold": 3, "mood": 12, "ore": 2, "culture": 2}])
def test_the_short_list_is_the_start_of_the_whole_one(goods):
    table = walling(**goods)
    state = table.state
    bill = construct.bill(state, table.ann, table.city("d2"), state.catalog.wonders["great-wall"])
    few, every = (list(payment.ways(state, table.ann, bill, every=e)) for e in (False, True))
    assert few[:9] == every[:9]


def test_any_other_way_is_picked_good_by_good():
    table = walling().choose("pay:other")
    assert table.decision.kind == DecisionKind.PAY_MIX
    assert not table.allows(*["spend:mood"] * 12, *["spend:food"] * 5)
    table.pick(*["spend:mood"] * 12, *["spend:gold"] * 5)
    assert table.goods() == {"food": 7, "wood": 7, "ore": 7, "gold": 2, "culture": 9}
    assert table.city("d2").wonders == ("great-wall",)


def test_the_list_of_picks_reaches_every_payment():
    """Rituals: a size-3 city's step costs any 3 of mood and the five resources."""
    plenty = dict.fromkeys(("food", "wood", "ore", "ideas", "gold", "mood"), 3)
    cities = {"d2": "temple academy"}
    table = Table().player("Ann", advances=["rituals", "storage"], cities=cities, **plenty)
    picking = table.choose("happiness", "pay:other").decision.picking

    def results(picks):
        later = [picking.items.index(o) for o in picking.options(picks) if not o.passes]
        return picking.legal(picks) + sum(results((*picks, index)) for index in later)

    assert results(()) == comb(3 + 5, 5)


@pytest.mark.card("acamapichtli")
def test_gold_goes_before_a_captive_which_is_worth_half_a_point():
    table = Table().player(
        "Ann",
        "aztecs",
        advances=["myths"],
        leader="acamapichtli",
        cities=TWO,
        units={"d2": "leader"},
        food=1,
        wood=1,
        gold=1,
    )
    table.edit(lambda state: setattr(state.players[0], "captives", (Captive(1, "infantry"),)))
    assert table.choose("construct", "city:d2", "pay?").offered[0] == "pay:1-food+1-wood+1-gold"


@pytest.mark.card("great-architect")
def test_a_payment_says_that_it_uses_up_the_great_architect():
    table = Table(expansion=True).player("Ann", cities=TWO, **WALL, **RICH | {"gold": 0})

    def lay_out(state):
        deck = state.decks["event"]
        left = tuple(card for card in deck.cards if card != "great-architect")
        state.decks["event"], state.players[0].cards = (
            deck._replace(cards=left),
            ("great-architect",),
        )

    table.edit(lay_out).choose("wonder", "build:great-wall", "pay?")
    assert [option.detail for option in table.decision.options] == ["uses up Great Architect", ""]
