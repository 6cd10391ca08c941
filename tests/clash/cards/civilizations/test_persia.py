"""Persia and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import led
from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.rules.scenes import (
    collect,
    influence,
    items,
    next_turn,
    values,
)

card = pytest.mark.card


def persia(*advances, **holdings):
    return ann(civilization="persia", advances=advances, **holdings)


@card("persian-elephants")
@pytest.mark.parametrize(("barren", "may"), [("d3", True), ("d4", False)])
def test_a_city_next_to_barren_land_recruits_elephants(barren, may):
    assert (
        "elephant" in items(persia("husbandry", land={barren: "B"}, gold=4).choose("recruit"))
    ) is may


@card("persian-elephants")
def test_an_elephant_caps_the_enemys_bonuses_at_2_in_round_1():
    hers = {
        "advances": ["steel-weapons"],
        "ore": 1,
        "hand": ["high-morale"],
        "civilization": "rome",
    }
    table = front(
        "cavalry", "elephant", ann=hers, bo={"civilization": "persia", "advances": ["husbandry"]}
    )
    attack(table, "2C 1 2C 1").choose("yes", "tactic:high-morale", "fight-on")
    assert values(table, 3) == [2 + 2, 1, 2 + 4]


@card("immortals")
@pytest.mark.parametrize(("unit", "land"), [("infantry", ""), ("ship", {"d4 d5": "S"})])
def test_immortals_buy_up_to_4_combat_value_before_each_roll(unit, land):
    hers = {"civilization": "persia", "advances": ["draft"], "culture": 7}
    table = attack(front(unit, unit, ann=hers, land=land), "1 1 1 1")
    assert table.offered[-1] == "amount:4"
    table.choose("amount:3", "fight-on", "amount:4")
    assert (values(table, 3), table.goods()) == ([4, 1, 5], {})


@card("zoroastrianism")
def test_a_lone_enemy_unit_is_turned_as_the_turns_one_success():
    table = influence(
        persia("priesthood").barbarians(units={"d3": "cavalry", "c2": "infantry"}),
        "d3:cavalry:d2",
        5,
    )
    assert (table.units("d3", 0), table.units("d3", 9), table.offers("influence")) == (
        ["cavalry"],
        [],
        False,
    )


@card("zoroastrianism")
def test_a_turned_unit_attacks_those_left_and_cannot_retreat():
    table = influence(persia("priesthood").barbarians(units={"d3": army(2)}), "", "5 1 2 5 1")
    assert (values(table, 4), table.units("d3", 0), table.goods()) == (
        [1, 2, 5, 1],
        ["infantry"],
        {"gold": 1},
    )


@card("zoroastrianism")
def test_no_leader_settler_garrison_or_passenger_is_a_target_nor_a_kind_that_has_run_out():
    his = {"d3": "leader settler", "c2": army(1), "e2": "ship infantry", "c1": "cavalry"}
    table = persia("priesthood", land={"e2": "S"}, units={"a2": "cavalry " * 4})
    assert not table.player("Bo", leader="akbar", cities=["c2"], units=his).offers("influence")


@card("zoroastrianism")
@pytest.mark.parametrize(
    ("at", "culture", "die", "turned"),
    [("d3", 2, 5, 1), ("d3", 2, 4, 0), ("d3", 3, 4, 1), ("d4", 2, 5, 0)],
)
def test_boosts_must_leave_the_toll_for_the_battle_payable(at, culture, die, turned):
    def make_peace(state):
        deck = state.decks["event"]
        state.decks["event"] = deck._replace(cards=tuple(set(deck.cards) - {"great-diplomat"}))
        state.players[1].cards = ("great-diplomat",)
        for player in state.players:
            player.notes["great-diplomat"] = (1 - player.seat,)

    table = persia("priesthood", culture=culture).player("Bo", units={at: army(1, "settler")})
    if table.edit(make_peace).offers("influence"):
        influence(table, "", die)
    if table.offers("boost"):
        table.choose("boost")
    assert (len(table.units(at, 0)), table.bo.goods["culture"]) == (turned, 2 * turned)


@card("banking")
def test_banking_pays_those_who_hold_gold_before_trade_routes():
    table = persia("currency", "trade-routes", units={"d6": "settler"}).turn_begins()
    assert table.pick("gain:gold").goods() == {"gold": 1}
    table.choose("end-turn", "end-turn")
    assert table.offered == ["gain:1-gold", "gain:1-culture"]


@card("cyrus")
@pytest.mark.parametrize(
    ("town", "tokens"), [("happy temple", 2), ("happy temple academy fortress", 3)]
)
def test_cyrus_activates_his_city_for_a_token_a_region_up_to_its_size(town, tokens):
    table = collect(led("cyrus", town, cities={"d1": "", "a2": "", "g2": ""})).choose("use:cyrus")
    assert table.decision.picking.most == tokens
    table.pick("gain:mood", *["gain:culture"] * (tokens - 1))
    assert (table.ann.goods["culture"], moods(table, "d2"), table.state.actions) == (
        tokens - 1,
        "neutral",
        1,
    )


@card("cyrus")
@pytest.mark.parametrize(("keeps", "value"), [("yes", 2 + 3), ("no", 2 + 2)])
def test_cyrus_may_give_up_his_cards_effect_for_2(keeps, value):
    table = front("leader", army(3), ann={"leader": "cyrus", "hand": ["wedge-formation"]})
    assert values(attack(table, "2 1 1 1").choose("tactic:wedge-formation", keeps))[0] == value


@card("darius")
def test_darius_gains_1_mood_for_a_success_from_his_city():
    table = led("darius", cities={"d6": ""}).player("Bo", cities={"d3": "temple", "d7": "temple"})
    assert influence(table, "d3:temple:d2", 5).goods() == {"mood": 1}
    assert influence(next_turn(table), "d7:temple:d6", 5).goods() == {"mood": 1}


@card("darius")
def test_darius_builds_for_2_culture_and_no_action_once_a_turn():
    table = led(
        "darius", cities={"a2": "", "g2": ""}, advances=["tactics", "myths"], culture=4, gold=6
    )
    table.choose("use:darius:build", "build:fortress")
    assert (table.goods(), table.state.actions) == ({"gold": 3, "culture": 2}, 3)
    assert (table.offers("use:darius:build"), moods(collect(table), "d2")) == (False, "neutral")


@card("xerxes")
def test_xerxes_leads_5_units():
    table = led("xerxes", beside=army(3), gold=4).choose("recruit")
    assert (table.allows("unit:infantry"), table.allows("unit:infantry", "unit:infantry")) == (
        True,
        False,
    )


@card("xerxes")
def test_an_army_of_5_has_no_cards_and_no_clash_abilities_until_it_is_smaller():
    table = front(army(4, "leader"), army(4), ann={"leader": "xerxes", "hand": ["high-morale"]})
    attack(table, "3I 1 1 1 1 2 1 1 1").pick("unit:infantry")
    assert (values(table), table.choose("fight-on").decision.kind) == ([7, 5], "tactic")


@card("xerxes")
@pytest.mark.parametrize(("ore", "culture", "builds"), [(5, 5, 1), (6, 4, 1), (7, 3, 1), (6, 3, 0)])
def test_a_wonder_in_the_city_of_xerxes_costs_any_2_less(ore, culture, builds):
    hers = {"advances": ["engineering", "rituals"], "hand": ["great-pyramid"], "food": 2, "wood": 3}
    assert (
        led("xerxes", cities={"a2": ""}, ore=ore, culture=culture, **hers).offers("wonder")
        == builds
    )
