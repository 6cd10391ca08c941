"""The legend, hints, and a replay's map."""

import pytest

from civboard.clash.game import GAME
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from tests.clash.table import Table
from tests.tui.clash.positions import late_game
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL, opened


@pytest.mark.parametrize("size", [LARGE, SMALL])
async def test_the_legend_is_whole_beside_the_map_and_chooses_nothing(size, tmp_path):
    async with sit(late_game().driver, tmp_path, size) as ann:
        await ann.press("k")
        for entry in ("Legend", "A  Ann", "city: owner, mood, size", "π elephant", "left this way"):
            assert entry in ann.text
        assert "A☺4" in ann.text
        await ann.press("enter" if size == SMALL else "escape")
        assert "Legend" not in ann.text
        assert "what first?" in ann.prompt


@pytest.mark.parametrize("key", "1234578")
async def test_a_hint_stays_inside_the_open_action(key, tmp_path):
    async with sit(late_game(ore=4, wood=3).driver, tmp_path, SMALL, open_hands=True) as ann:
        await ann.press(key)
        question = ann.play.pointer.question
        assert question.answers
        await ann.press("a")
        await ann.computers()
        assert ann.play.pointer.question is question
        assert "The computer would choose" in ann.prompt
        assert "picked here:" not in ann.prompt
        assert ann.chosen == []


async def test_an_event_keeps_its_title_once_a_player_holds_the_card(tmp_path):
    table = Table().player("Ann", food=2, tracker=1, cities=["d2", "b2", "f2"])
    table.player("Bo", cities=["d7", "b6", "f6"]).top("event", "major-earthquake")
    table.choose("advance").choose("advance:storage")
    while table.decision.seat == 0:
        table.default()
    assert table.decision.topic == "major-earthquake"
    async with sit(table.driver, tmp_path, SMALL, open_hands=True) as bo:
        await bo.press(*["enter"] * bool(bo.play.handover))
        assert "Event · Major Earthquake" in bo.text
        assert "destroy 1 to" in bo.prompt


async def test_a_replay_keeps_the_action_in_sight_whoever_watches(tmp_path):
    """Ann marches in the west and the middle, and Bo's home is in the east."""
    table = late_game()
    with Journal.create(table.driver, tmp_path / "game.jsonl"):
        table.choose("move").move("c5", "to:c6").default()
    async with opened(
        tmp_path, SMALL, replay=Replay.open(GAME.rules, tmp_path / "game.jsonl")
    ) as bo:
        await bo.press("w")
        await bo.pick("As Bo")
        await bo.pick("Show them")
        for _ in range(len(table.driver.steps) + 1):
            assert bo.lines[1].split()[:3] == ["A", "B", "C"]
            await bo.press("right")
        await bo.press("k")
        assert "Legend" in bo.text
        await bo.press("escape")
        assert "Replay · game" in bo.text
