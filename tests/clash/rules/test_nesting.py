"""An event in the middle of an action, and the rest points inside it."""

import civboard
from tests.clash.table import Table


def raided():
    table = Table().player("Ann", food=2, tracker=1, units={"d2": "infantry infantry"})
    table.barbarians(units={"d3": "infantry infantry"}).top("event", "famine")
    return table.dice("5C 1L", "6I 6I").choose("advance", "advance:irrigation")


def test_the_third_advance_brings_an_event_whose_battle_is_fought_before_the_turn_goes_on():
    table = raided()
    assert table.units("d2") == ["infantry"]
    assert table.goods() == {"gold": 1, "mood": 1}
    assert (table.decision.kind, table.state.actions, table.ann.tracker) == ("turn", 2, 3)


def test_a_combat_round_inside_an_event_is_a_rest_point_that_a_save_keeps(tmp_path):
    table = Table().player(
        "Ann", advances=["tactics"], hand=["high-morale"], units={"d2": "infantry"}
    )
    table.barbarians(units={"d3": "infantry"}).event("famine")
    assert table.decision.kind == "tactic"
    assert table.driver.position.answers == ()
    table.game.save(tmp_path / "game.jsonl")
    assert civboard.load(tmp_path / "game.jsonl").decision == table.decision
