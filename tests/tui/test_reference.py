from civboard.civilization.encyclopedia import encyclopedia
from civboard.civilization.game import GAME
from civboard.civilization.ruleset import RULES
from civboard.storage.replay import Replay
from civboard.tui.civilization import reference as pages
from civboard.tui.civilization.scene import CivScene
from tests.tui.user import FROZEN, LARGE, opened, with_a_save


def sheet_text(view, seat):
    return "\n".join(
        row.line.plain + row.detail + row.topic
        for row in pages.sheet_page(CivScene(view, seat), 80)
    )


def test_a_sheet_shows_a_rival_only_the_backs():
    replay = Replay.open(RULES, FROZEN)
    state = replay.state(replay.choices)
    state.players[0].hand = ("sabotage",)
    assert "Sabotage" in sheet_text(GAME.view(state, 0), 0)
    for viewer in (1, None):
        text = sheet_text(GAME.view(state, viewer), 0)
        assert "Level I event" in text
        assert "sabotage" not in text.lower()
        assert "Spearman" not in text


def test_every_line_of_every_page_leads_to_an_entry():
    replay = Replay.open(RULES, FROZEN)
    view = GAME.view(replay.state(replay.choices), 0)
    rows = [*pages.tracks_page(CivScene(view, 0), 80)]
    for page in (pages.sheet_page, pages.pyramid_page, pages.market_page):
        rows += [row for seat in range(3) for row in page(CivScene(view, seat), 80)]
    assert {row.topic for row in rows if row.topic and not encyclopedia(()).get(row.topic)} == set()


async def test_the_pages_are_one_key_from_play_and_lead_to_the_encyclopedia(saves):
    with_a_save(saves)
    async with opened(saves, LARGE) as user:
        await user.press("enter", "enter", "m")
        await user.pick("Infantry")
        assert user.app.screen.entry.title == "Infantry"
        await user.press("escape")
        await user.click("Civilizations")
        await user.click("Zoë")
        assert "Starts with an ancient wonder" in user.text
        await user.press("l")
        await user.type("zoë ORACLE xyzzy")
        assert "No line of the log" in user.text
        await user.press("escape")
        assert hasattr(user.app.screen, "play")


async def test_the_encyclopedia_is_searched_and_its_links_followed(saves):
    async with opened(saves) as user:
        await user.pick("Rules")
        await user.pick("Sid Meier")
        await user.type("libary")
        assert "Library · Building" in user.text
        await user.click("Writing.")
        assert "Writing · Tech" in user.text
        await user.press("right", "enter")
        assert "Research · Rule" in user.text
        await user.press("escape", "escape")
        assert "Library · Building" in user.text
        await user.type("[/]zzzzzz")
        assert "Nothing has that name" in user.text
        await user.press("right", "enter", "escape")
        assert user.screen == "MenuScreen"
