import asyncio

from civboard.civilization.bots import decide
from civboard.civilization.encyclopedia import encyclopedia
from civboard.kit.lessons import read_lessons
from civboard.tui.play.session import Moment
from civboard.tui.shell.keys import ACTIONS
from tests.tui.user import opened


def test_each_lesson_is_short_and_leads_to_an_entry():
    for lesson in read_lessons("civilization"):
        text = lesson.text.format_map({action.name: "x" for action in ACTIONS})
        assert len(text.split()) <= 70, lesson.title
        assert encyclopedia(()).get(lesson.entry), lesson.title


async def test_the_guided_game_is_walked_to_its_end(saves, config, monkeypatch):
    config.write_text('bot_pace = "instant"\nguide = false')
    monkeypatch.setattr("secrets.randbelow", lambda _: 4)
    taught = []
    async with opened(saves) as user, asyncio.timeout(120):
        await user.press("enter")
        play = user.app.manager.play
        while user.screen != "VictoryScreen":
            if user.screen == "LessonScreen":
                await user.settle()
                taught.append(user.app.screen.query_one(".box").border_title)
            elif play.session.moment is Moment.PROMPT:
                rows = play.pointer.menu.rows
                wanted = decide(play.session.driver, "normal")
                ids = [row.option and row.option.id for row in rows]
                play.pointer.point(len(rows) - 1 if play.asking else ids.index(wanted))
            else:
                await user.pilot.pause(0.01)
                continue
            await user.press("enter")
        assert "That was the learning game" in user.text
        assert play.session.driver.controllers == (None, "easy")
        assert max(len(player.cities) for player in play.scene.view.state.players) == 3
    assert len(taught) == len(set(taught))
    for idea in ("outskirts", "Production", "Scouts", "pyramid", "four victories", "new city"):
        assert idea in " ".join(taught)


async def test_the_guide_is_switched_off_from_any_lesson(saves):
    async with opened(saves) as user:
        await user.press("enter")
        await user.pick("Read more")
        assert "How to play · Rule" in user.text
        await user.press("escape")
        await user.pick("Switch the guide off")
        await user.press("enter")
        assert user.app.manager.play.session.driver.steps
        assert user.screen != "LessonScreen"
        assert not user.app.settings.guide
