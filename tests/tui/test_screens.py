"""Each screen as text, at both sizes. `pytest --snapshot-update` accepts a change."""

import os
from datetime import datetime
from pathlib import Path

import pytest

from civboard.civilization.ruleset import RULES
from civboard.kit.commentary import Deed
from civboard.review.findings import Luck, Point, Suspect, Tried, Verdict
from civboard.review.jobs import Done, JobId
from civboard.review.review import Review
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.tui.civilization.screens import SCREENS
from tests.tui.user import FROZEN, LARGE, SMALL, opened, with_a_save

pytestmark = pytest.mark.parametrize("size", [LARGE, SMALL], ids=["120x40", "80x24"])


@pytest.fixture
def looks_right(snapshot):
    async def check(user, name):
        await user.pilot.pause()
        # A path in the picture has the platform's own separator.
        assert user.text.replace("saves\\", "saves/") == snapshot(name=name)

    return check


async def test_from_the_menu(tmp_path, monkeypatch, looks_right, size):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CIVBOARD_CONFIG", "settings.toml")
    played = datetime(2025, 3, 14, 20, 30).timestamp()
    os.utime(with_a_save(Path("saves")), (played, played))
    async with opened(Path("saves"), size) as user:
        await looks_right(user, "menu")
        for label in ("New game", "Load", "Rules", "Settings"):
            await user.pick(label)
            if label == "Rules":
                await user.pick("Sid Meier")
            await looks_right(user, label)
            await user.press("escape")
        for key in ("question_mark", "ctrl+p"):
            await user.press(key)
            await looks_right(user, key)
            await user.press("escape")


async def test_a_lesson(saves, looks_right, size):
    saves.mkdir()
    driver = SCREENS.game.start(SCREENS.game.guided.seats, 4, (), ["learning"])
    async with opened(saves, size, journal=Journal.create(driver, saves / "guided.jsonl")) as user:
        await looks_right(user, "lesson")


async def test_from_a_replay(saves, looks_right, size):
    async with opened(saves, size, replay=Replay.open(RULES, FROZEN), seat=0) as user:
        await user.pick("Show them")
        await user.press("end", "pageup")
        await looks_right(user, "replay")
        for key in "ctmvl":
            await user.press(key)
            await looks_right(user, user.app.screen.page)


async def test_victory(saves, looks_right, size, tmp_path, monkeypatch):
    """The findings are made up, so that a new model changes no picture."""
    monkeypatch.setenv("CIVBOARD_CACHE", str(tmp_path))
    replay = Replay.open(RULES, Path(__file__).parents[1] / "released/saves/finished.jsonl")
    review, seat = Review(replay), replay.steps[1].seat
    points = tuple(Point(at, (0.9 - at / 20, 0.1 + at / 20)) for at in (0, 1, 5))
    played, better = Tried("", Deed("builds an army"), 0.3), Tried("", Deed("builds walls"), 0.55)
    mistake = Verdict(1, seat, 1, "What now?", played, better, 0.02, "Walls would have held.")
    review.record(Done(JobId("curve", 0), points=points))
    review.record(Done(JobId("luck", 0), luck=(Luck(1, (-0.2, 0.2), "a tile"),)))
    review.record(Done(JobId("suspects", 0, seat), suspects=(Suspect(1, 0, 0, -1, 1),)))
    review.record(Done(JobId("verdict", 1, seat), verdicts=(mistake,)))
    async with opened(saves, size, replay=replay) as user:
        await user.press("n")
        await looks_right(user, "mistake")
        await user.press("s")
        await looks_right(user, "victory")
        await user.press("right")
        await looks_right(user, "charts")
