"""The guided first game, from the menu."""

from contextlib import asynccontextmanager

from civboard.clash.content.catalog import GAME
from civboard.clash.encyclopedia import encyclopedia
from civboard.clash.rules.ask import Kind
from civboard.kit.lessons import read_lessons
from civboard.tui.clash.scene import Mode
from civboard.tui.play.guide import LessonStrip
from civboard.tui.shell.keys import ACTIONS
from tests.tui.user import SMALL, opened


def test_each_lesson_is_short_can_come_up_and_leads_to_an_entry():
    cues = {*Mode, *(f"ask:{kind}" for kind in Kind), *(f"actions:{n}" for n in range(4))}
    cues |= {"barbarians", "offer:founding", "offer:happiness", "offer:influence"}
    for lesson in read_lessons(GAME):
        text = lesson.text.format_map({action.name: "x" for action in ACTIONS})
        assert len(text.split()) <= 52, lesson.title
        assert lesson.when <= cues, lesson.title
        assert encyclopedia(()).get(lesson.entry), lesson.title


@asynccontextmanager
async def guided(saves):
    async with opened(saves, SMALL) as user:
        await user.press("enter", "down", "enter")
        yield user, user.app.manager.play


async def test_the_suggested_opening_is_taught_step_by_step_and_covers_nothing(saves):
    steps = [
        ("Welcome", ["space"]),
        ("Three actions a turn", ["1"]),
        ("Advances", ["A", "2", "enter"]),
        ("Now collect", ["2"]),
        ("Collecting", ["enter"]),
        ("Now move your settlers", ["5"]),
        ("Moving and exploring", []),
    ]
    async with guided(saves) as (user, play):
        for title, keys in steps:
            assert f"Guide · {title}" in user.words
            strip = user.app.screen.query_one(LessonStrip).region
            assert not any(strip.overlaps(widget.region) for widget in user.app.screen.table.placed)
            await user.press(*keys)
        driver = play.session.driver
        assert driver.state.players[0].owns("storage")
        assert (driver.state.expansions, driver.state.variants) == ((), ("shorter-game",))
        assert driver.controllers == (None, "easy")


async def test_a_settler_does_not_start_on_barren_land(saves):
    async with guided(saves) as (user, _):
        await user.press("5")
        assert "2 settlers to E1" in user.words
