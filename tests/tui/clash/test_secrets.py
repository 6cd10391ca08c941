"""Who sees what, key by key, while two people fight a battle at one keyboard."""

from contextlib import asynccontextmanager

import pytest

from tests.clash.table import Table
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL

ANNS, BOS = "High Morale", "Peltasts"
every_size = pytest.mark.parametrize("size", [LARGE, SMALL], ids=["120x40", "80x24"])


@asynccontextmanager
async def at_battle(folder, size):
    """Ann has attacked Bo. Each has Tactics and one card, and Ann is the first to lay one."""
    table = Table()
    for name, space, card in ("Ann", "d4", "high-morale"), ("Bo", "d5", "peltasts"):
        table.player(name, advances=["tactics"], units={space: "infantry infantry"}, hand=[card])
    async with sit(table.driver, folder, size) as sitting:
        await sitting.press("5", "D", "5", "enter")
        assert "lay a card facedown?" in sitting.prompt
        yield sitting


def cards_on(table):
    return {card for card in (ANNS, BOS) if card in table.words}


def curtain_for(table):
    """The name on the curtain, or None while it is up."""
    if "┏━ Curtain" not in table.text:
        return None
    return table.words_in(table.app.screen.curtain).split("shows ")[1].split("'s")[0]


async def lay(table, card):
    await table.point_at([row.label for row in table.rows].index(card))
    await table.press("enter")


@every_size
async def test_each_side_lays_a_card_behind_its_own_curtain_and_then_both_show(tmp_path, size):
    async with at_battle(tmp_path, size) as table:
        for name, card in ("Ann", ANNS), ("Bo", BOS):
            assert (curtain_for(table), cards_on(table)) == (None, set())
            await table.press("h")
            assert (curtain_for(table), cards_on(table)) == (name, set())
            await table.press("enter")
            assert (curtain_for(table), cards_on(table)) == (None, {card})
            await lay(table, card)
        assert (curtain_for(table), table.session.viewer) == (None, None)
        assert cards_on(table) == {ANNS, BOS}


async def test_the_defenders_curtain_says_that_a_card_was_laid_but_not_which(tmp_path):
    async with at_battle(tmp_path, LARGE) as table:
        await table.press("h", "enter")
        await lay(table, ANNS)
        await table.press("h")
        assert "Ann lays a card facedown" in table.words_in(table.app.screen.curtain)
        assert cards_on(table) == set()


async def test_nobody_who_plays_no_card_meets_a_curtain_or_shows_one(tmp_path):
    async with at_battle(tmp_path, SMALL) as table:
        for seat in 0, 1:
            assert table.driver.decision.seat == seat
            await table.press("p")
            assert (curtain_for(table), cards_on(table)) == (None, set())


async def test_escape_at_the_curtain_leaves_the_hand_facedown(tmp_path):
    async with at_battle(tmp_path, SMALL) as table:
        chosen = table.chosen
        await table.press("h", "escape")
        assert (curtain_for(table), cards_on(table), table.chosen) == (None, set(), chosen)


async def test_an_undo_of_a_laid_card_does_not_show_it_to_the_defender(tmp_path):
    async with at_battle(tmp_path, SMALL) as table:
        await table.press("h", "enter")
        await lay(table, ANNS)
        await table.press("h", "enter", "u")
        assert ANNS not in cards_on(table)
        await table.press("u")
        assert (table.driver.decision.seat, cards_on(table)) == (0, set())
