"""An option says its own price and gain, and the log has one line for one deed."""

import random

import pytest

import civboard
from civboard.civilization.content.catalog import catalog
from civboard.civilization.content.kinds import BOOKKEEPING, DecisionKind, EventKind
from civboard.civilization.hooks.registry import REGISTRY
from tests.civilization.scenes import ADDITIONS, BOTH, WisdomTable
from tests.civilization.table import Table


def row(table, option_id):
    option = table.decision.find(option_id)
    return option.price, option.detail


def story(table):
    """The log as everybody sees it, with the bookkeeping folded."""
    events = table.game._driver.events()
    return [event.text for event in events if event.text and event.kind not in BOOKKEEPING]


def test_an_ability_gives_its_own_price_and_gain():
    table = Table().player(
        "Ann", techs=["democracy", "currency", "pottery"], trade=6, resources=["incense"] * 2
    )
    assert row(table, "use:democracy") == (((6, "trade"),), "+1 coin")
    assert row(table, "use:currency") == (((1, "incense"),), "+3 culture")
    assert row(table, "use:pottery") == (((2, "any"),), "+1 coin")
    table = WisdomTable("start-of-turn").player("Ann", trade=6)
    assert row(table, "use:rationalism:level-1") == (((6, "trade"),), "learn a level I tech")


@pytest.mark.parametrize("expansions", [(), BOTH])
def test_every_ability_has_a_short_gain_that_is_not_its_cards_text(expansions):
    for card in catalog(expansions).cards.values():
        for ability in REGISTRY.abilities_of(card):
            assert 0 < len(ability.gain(card)) <= 64
            assert all(amount > 0 for amount, _ in ability.price(card))
            assert ability.gain(card) != card.text


@pytest.mark.parametrize(
    ("techs", "use"),
    [
        ([], "pays for Horseback Riding, Monarchy or Steam Power"),
        (["monarchy"], "pays for your Monarchy"),
    ],
)
def test_a_huts_token_names_its_techs_to_its_owner_only(techs, use):
    table = Table("movement").player("Ann", armies=["h8"], techs=techs).token("h9", "hut-silk")
    table.move("h8", "h9")
    assert use in " ".join(table.game.log(0))
    assert "pays for" not in " ".join(table.game.log(1))
    assert story(table) == ["Ann takes the hut at H9."]


@pytest.mark.parametrize(
    "deed",
    [
        ("city:b2", "build:library", "square:a1"),
        ("city:b2", "build:infantry"),
        ("city:b2", "arts"),
        ("city:b2", "harvest:silk"),
        ("use:currency",),
        ("use:democracy",),
    ],
    ids=" ".join,
)
def test_a_deed_is_one_line_once_the_bookkeeping_is_folded(deed):
    ann = {"techs": ["writing", "currency", "democracy"], "trade": 20, "resources": ["incense"]}
    table = Table(land="G Fs G").player("Ann", **ann).choose(*deed)
    assert len(story(table)) == 1 < len(table.game.log())


def test_kinds_are_typed_and_a_players_own_irrevocable_choices_are_marked():
    game, chance = civboard.new_game(["A", "B", "C"], 3, BOTH, ADDITIONS), random.Random(3)
    drawing = {"moving", "city-action", "second-item", "battle-turn", "loot", "keep", "research"}
    marked = 0
    for _ in range(1500):
        decision = game.decision
        option = chance.choice([o for o in decision.options if o.id != "deal"])
        game.choose(option.id)
        step = game._driver.steps[-1]
        assert DecisionKind(decision.kind)
        assert all(isinstance(event.kind, EventKind) for event in step.events)
        if step.barrier and decision.kind in drawing and not option.id.startswith(("use:", "done")):
            assert option.final, (option, step.barrier)
            marked += 1
    assert marked > 30
