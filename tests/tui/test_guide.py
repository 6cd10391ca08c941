import asyncio
from contextlib import asynccontextmanager

import pytest

from civboard.civilization.encyclopedia import encyclopedia
from civboard.kit.guide import Guide, read_lessons
from civboard.tui.play.panels.guide import LessonStrip
from civboard.tui.play.session import ScreenState
from civboard.tui.shell.keys import ACTIONS
from tests.tui.user import LARGE, SMALL, opened


def test_each_lesson_is_short_and_leads_to_an_entry():
    for lesson in read_lessons("civilization"):
        text = lesson.text.format_map({action.name: "x" for action in ACTIONS})
        assert len(text.split()) <= 70, lesson.title
        assert encyclopedia(()).get(lesson.entry), lesson.title


@asynccontextmanager
async def guided(saves, size=SMALL):
    async with opened(saves, size) as user:
        await user.press("enter", "enter")
        yield user, user.app.play


@pytest.fixture(autouse=True)
def one_map(monkeypatch):
    monkeypatch.setattr("civboard.kit.setup.check_seed", lambda _: 4)


async def test_the_guided_game_is_walked_to_its_end(saves, config):
    config.write_text('bot_pace = "instant"\nguide = false')
    taught = []
    async with guided(saves) as (user, play), asyncio.timeout(90):
        while user.screen != "VictoryScreen":
            if lesson := play.lessons.shown:
                taught.append(lesson.title)
                await user.settle()
                assert f"Guide · {lesson.title}" in user.words
                assert "guide off" in user.words
                assert len(user.app.screen.table.placed) > 2
                await user.press("space")
            elif play.session.screen_state is not ScreenState.PROMPT:
                await user.pilot.pause(0.01)
            elif play.has_own_question:
                await user.press("up", "enter")
            else:
                await user.press("a")
                await user.app.workers.wait_for_complete()
                await user.press("enter")
        await user.settle()
        assert "That was the learning game" in user.text
        assert user.app.journal.driver.controllers == (None, "easy")
        assert max(len(player.cities) for player in play.scene.view.state.players) == 3
    assert len(taught) == len(set(taught))
    for idea in ("outskirts", "Production", "Scouts", "pyramid", "four victories", "new city"):
        assert idea in " ".join(taught)


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=["120x40", "80x24"])
async def test_a_lesson_covers_nothing_and_takes_no_key(saves, size):
    async with guided(saves, size) as (user, _):
        screen = user.app.screen
        strip = screen.query_one(LessonStrip).region
        assert strip.height
        assert not any(strip.overlaps(widget.region) for widget in screen.table.placed)
        await user.press("2")
        assert user.app.journal.driver.steps[0].option.startswith("square:")


def test_a_lesson_that_was_never_on_show_comes_back():
    lessons = read_lessons("civilization")
    guide = Guide(lessons, 1)
    first, second = guide.due(1, "movement", ["moving"], [])
    guide.given([first])
    assert guide.due(1, "movement", ["moving"], []) == [second]


async def test_a_lesson_leads_to_its_entry_and_the_settings_switch_the_guide_off(saves):
    async with guided(saves) as (user, _):
        await user.press("e")
        assert "How to play · Rule" in user.text
        await user.press("escape", "f2")
        await user.pick("Guide")
        await user.press("escape")
        assert not user.app.settings.guide
        assert "Guide ·" not in user.text
