"""The small print of the prompt: its foot, its remarks, and where its highlight starts."""

import re

from civboard.tui.play.prompt.rows import Menu, MenuRow
from tests.civilization.table import Table as CivTable
from tests.clash.table import Table as ClashTable
from tests.tui.civilization.positions import driver_of, mid_game
from tests.tui.sitting import sit
from tests.tui.user import SMALL


async def test_a_standing_answer_does_not_hide_that_secrets_are_showing(tmp_path):
    game = CivTable("movement").player("Ann", armies=["d3"], hand=["drought"])
    async with sit(driver_of(game), tmp_path) as table:
        table.play.change(table.session.waive)
        await table.settle()
        assert "press ! for responses" in table.text
        await table.press("h", "enter")
        assert "secrets are showing" in table.text


async def test_why_a_key_did_nothing_gives_its_room_back_at_the_next_key(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path, SMALL) as table:
        for key, remark in (("u", "Cannot undo"), ("exclamation_mark", "no declined response")):
            await table.press(key)
            assert remark in table.prompt
            await table.press("down")
            assert remark not in table.prompt


async def test_a_city_starts_on_an_action_that_can_be_undone(tmp_path):
    forests = dict.fromkeys(["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"], "F")
    game = CivTable("city-management", land=forests, wonders=["colossus"])
    async with sit(driver_of(game.player("Ann", capital="b2")), tmp_path) as table:
        assert "1! The Colossus" in table.prompt
        assert not table.play.pointer.menu.row.final


async def test_a_reason_that_goes_on_out_of_sight_is_marked(tmp_path):
    async with sit(ClashTable().player("Ann", food=2).driver, tmp_path) as table:
        rows = [MenuRow("Go on", action=print), MenuRow("Trade", "a reason that is long " * 30)]
        table.app.screen.prompt.show(Menu((), "What next?", rows))
        await table.settle()
        assert re.search(r"\w…", table.prompt)
