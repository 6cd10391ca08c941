"""A bug in drawing is reported, and the game can be played on."""

import pytest

from civboard import games
from civboard.storage.journal import Journal
from civboard.tui.game_screens import screens_of
from civboard.tui.play.panels.prompt import Prompt
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.scene import ScenePanel
from civboard.tui.shell.drawing.faults import SurvivingApp
from tests.every_game import tables
from tests.tui.user import LARGE, opened

SECRET = "the hidden card"


def bug(*_, **__):
    raise KeyError(SECRET)


PARTS = {
    "panel": lambda screens: (ScenePanel, "paint"),
    "prompt": lambda screens: (Prompt, "paint"),
    "layout": lambda screens: (screens.table, "place_panels"),
    "rows": lambda screens: (type(screens.prompts), "pointer"),
    "headlines": lambda screens: (type(screens.prompts), "headlines"),
    "glimpse": lambda screens: (screens.scene, "look_back"),
    "preview": lambda screens: (Pointer, "preview"),
}


@pytest.fixture
def journal(saves):
    saves.mkdir()
    driver = tables.smallest(games.load(games.DEFAULT)).start()
    driver.controllers = None, "easy"
    while driver.decision.seat:
        driver.choose(driver.decision.options[0].id)
    return Journal.create(driver, saves / "game.jsonl")


@pytest.mark.parametrize("part", PARTS)
async def test_the_game_goes_on_after_one_report(part, journal, saves, monkeypatch):
    monkeypatch.setattr(SurvivingApp, "survives_faults", True)
    monkeypatch.setattr(*PARTS[part](screens_of(games.DEFAULT)), bug)
    driver = journal.driver
    before, asked = len(driver.steps), driver.decision.prompt
    async with opened(saves, LARGE, journal=journal) as user:
        assert asked[:30] in user.words
        await user.press("enter")
        assert (user.app.failure, len(driver.steps) > before) == (None, True)
        (notice,) = user.notices
        assert SECRET not in notice + user.text
    (report,) = saves.glob("crash-*.txt")
    assert SECRET in report.read_text("utf-8")
    assert report.name in notice


async def test_a_page_that_cannot_be_drawn_can_be_left(journal, saves, monkeypatch):
    monkeypatch.setattr(SurvivingApp, "survives_faults", True)
    pages = screens_of(games.DEFAULT).pages
    monkeypatch.setitem(pages, "market", pages["market"]._replace(lines=bug))
    async with opened(saves, LARGE, journal=journal) as user:
        table = user.text
        await user.press("m", "down", "escape")
        assert (user.app.failure, len(user.notices), user.text) == (None, 1, table)


async def test_under_test_a_fault_in_drawing_is_raised(journal, saves, monkeypatch):
    monkeypatch.setattr(ScenePanel, "paint", bug)
    with pytest.raises(KeyError):
        async with opened(saves, LARGE, journal=journal):
            pass
