"""States that no game reaches are refused when they are loaded."""

import pytest

import civboard
from civboard.civilization.game import GAME
from civboard.civilization.state.game import Lot
from tests.civilization.scenes import TWO_GENERALS, weak_village
from tests.civilization.table import Table
from tests.every_game import tables


def test_a_side_that_has_finished_a_battle_holds_no_unit():
    units = ["infantry-1", "mounted-2"]
    table = Table("movement").player("Ann", armies=["e5"], units=units)
    table.player("Bo", armies=["e6"], units=units).choose("move:e5", "square:e6")
    state = table.state.copy()
    GAME.check(state)
    next(side for side in state.battle.sides if side.hand).finished = True
    with pytest.raises(ValueError, match="has finished"):
        GAME.check(state)


def test_a_game_won_by_the_coin_for_beating_a_village_loads(tmp_path):
    ann = {"techs": ["code-of-laws"], "armies": ["f6"], "markers": TWO_GENERALS, "coins": 14}
    table = Table("movement").player("Ann", **ann)
    weak_village(table, "f7")
    table.choose("move:f6", "square:f7").stand_off()
    table.game.save(tmp_path / "won.jsonl")
    assert civboard.load(tmp_path / "won.jsonl").result.victory == "economic"


@pytest.mark.parametrize(
    ("holder", "field", "value"),
    [
        ("player", "lasting", ("democracy",)),
        ("player", "cards", ("democracy",)),
        ("player", "cards", ("republic-government",)),
        ("player", "techs", ("library",)),
        ("player", "counters", {"library": 1}),
        ("player", "hand", ("tile-02",)),
        ("player", "drawn", ("hut-friendly-barbarian",)),
        ("city", "markers", ("democracy",)),
        ("city", "paid", ("democracy",)),
        ("market", "box", ("democracy",)),
        ("state", "table", ((0, "democracy"),)),
        ("state", "deal", (Lot(0, resources=("democracy",)), Lot(1))),
        ("state", "deal", (Lot(0, facedown=("democracy",)), Lot(1))),
    ],
)
def test_a_card_lies_only_where_its_kind_belongs(holder, field, value):
    met = tables.positions(tables.largest(GAME))
    state = next(d.state for d in met if d.state.phase == "trade").copy()
    GAME.check(state)
    player = state.players[0]
    holders = {"state": state, "market": state.market, "player": player, "city": player.capital}
    setattr(holders[holder], field, value)
    with pytest.raises(ValueError, match="unknown") as refusal:
        GAME.check(state)
    named = str(refusal.value).split("'")[1]
    assert named in state.catalog.cards
    assert named in repr(value)
