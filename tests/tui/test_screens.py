"""Each screen as text, at both sizes. `pytest --snapshot-update` accepts a change."""

import os
from datetime import datetime
from pathlib import Path

import pytest

from civboard.civilization.game import GAME
from civboard.civilization.ruleset import RULES
from civboard.engine.events import Event
from civboard.engine.ruleset import Result
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.tui.civilization.screens import SCREENS
from civboard.tui.victory.screen import VictoryScreen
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


async def test_victory(saves, looks_right, size):
    state = Replay.open(RULES, FROZEN).state(0)
    state.result = Result((1,), "technology", 14)
    events = [
        Event(
            "standing",
            turn,
            seat,
            "",
            data=(
                turn * seat // 2,
                techs,
                turn // (seat + 2),
                5 + turn + seat,
                3 + turn * seat % 4,
            ),
        )
        for turn in range(1, 15)
        for seat, techs in enumerate((2 + turn // 2, turn + 1, 1 + turn * 2 // 3))
    ]
    events.append(Event("victory", 14, 1, "Zoë wins the technology victory!"))
    async with opened(saves, size) as user:
        user.app.open(VictoryScreen(SCREENS, GAME.view(state, None), events))
        await looks_right(user, "victory")
