"""The guided first game, from the menu."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest

from civboard.clash.content.catalog import GAME
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.encyclopedia import encyclopedia
from civboard.kit.guide import read_lessons
from civboard.tui.clash.scene import Mode
from civboard.tui.play.panels.guide import Lessons, LessonStrip
from civboard.tui.shell.keys import ACTIONS
from tests.clash.table import Table
from tests.tui.clash.positions import two_players
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL, opened


def test_each_lesson_is_short_can_come_up_and_leads_to_an_entry():
    cues = {*Mode, *(f"ask:{kind}" for kind in DecisionKind), *(f"actions:{n}" for n in range(4))}
    cues |= {"barbarians", "offer:founding", "offer:happiness", "offer:influence"}
    for lesson in read_lessons(GAME):
        text = lesson.text.format_map({action.name: "x" for action in ACTIONS})
        assert len(text.split()) <= 52, lesson.title
        assert lesson.when <= cues, lesson.title
        assert encyclopedia(()).get(lesson.entry), lesson.title


def test_no_lesson_gives_an_order_that_the_position_or_the_hint_could_contradict():
    for lesson in read_lessons(GAME):
        text = " ".join(lesson.text.split())
        assert not re.search(r"Press \[\d|(?<!\[)\b[A-K]\d\b|\. (Buy|Recruit|Send)", text), text


async def test_following_the_hint_as_the_guide_says_plays_the_first_turn(saves):
    async with guided(saves) as (user, _):
        driver = user.app.journal.driver
        async with asyncio.timeout(30):
            while driver.decision.seat == 0:
                await user.press("a")
                while any(user.app.workers):
                    await user.pilot.pause(0.01)
                await user.press("enter")
        assert sum(event.seat == 0 for event in driver.events() if event.kind != "paid") > 3


@asynccontextmanager
async def guided(saves):
    async with opened(saves, SMALL) as user:
        await user.press("enter", "down", "enter")
        yield user, user.app.play


async def test_the_suggested_opening_is_taught_step_by_step_and_covers_nothing(saves):
    steps = [
        ("Welcome", ["space"]),
        ("Three actions a turn", ["1"]),
        ("Advances", ["A", "2", "enter"]),
        ("Resources", ["2"]),
        ("Collecting", ["enter"]),
        ("Settlers", ["5"]),
        ("Moving and exploring", []),
    ]
    async with guided(saves) as (user, _):
        for title, keys in steps:
            assert f"Guide · {title}" in user.words
            strip = user.app.screen.query_one(LessonStrip).region
            assert not any(strip.overlaps(widget.region) for widget in user.app.screen.table.placed)
            await user.press(*keys)
        driver = user.app.journal.driver
        assert driver.state.players[0].owns("storage")
        assert (driver.state.expansions, driver.state.variants) == ((), ("shorter-game",))
        assert driver.controllers == (None, "easy")


async def test_a_settler_does_not_start_on_barren_land(saves):
    async with guided(saves) as (user, _):
        await user.press("5")
        assert "2 settlers to E1" in user.words


def teach(sitting, *titles):
    sitting.play.lessons = Lessons([each for each in read_lessons(GAME) if each.title in titles], 1)
    sitting.play.redraw()


@pytest.mark.parametrize("title", ["Advances", "The event tracker", "The status phase"])
async def test_a_lesson_leaves_the_whole_grid_of_advances_in_view(title, tmp_path):
    status = title == "The status phase"
    table = Table(turn=3).player("Ann", food=2)
    table = table.status_phase().pass_until(DecisionKind.ADVANCE) if status else table
    async with sit(table.driver, tmp_path, SMALL) as ann:
        await ann.press(*[] if status else ["1"])
        teach(ann, title)
        ann.play.lessons.due *= 2
        ann.play.show()
        await ann.settle()
        assert f"Guide · {title}" in ann.text
        grid = [line[:44] for line in ann.lines[:20]]
        assert [line[1] for line in grid[::5]] == list("ADGJ")
        assert grid[-1].count("×") == 3, "the last advance of each government"


async def test_the_explain_key_turns_from_the_lesson_to_what_is_pointed_at(saves):
    async with guided(saves) as (user, play):
        await user.press("1")
        assert (play.topic, "[e] more" in user.words) == ("advances", True)
        await user.press("down")
        assert "Guide · Advances" in user.words
        assert "[e] more" not in user.words
        await user.press("e")
        assert "Irrigation · Advance" in user.words


@pytest.mark.parametrize("size", [LARGE, SMALL])
async def test_the_first_battle_brings_its_lesson(size, tmp_path):
    async with sit(two_players().driver, tmp_path, size) as ann:
        teach(ann, "Battle")
        assert "Guide" not in ann.text
        await ann.press("5", "4", "enter")
        assert ann.play.scene.phase is Mode.BATTLE
        assert "Guide · Battle" in ann.text
