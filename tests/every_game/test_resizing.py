"""A window that is made larger and then as it was shows the table as it was."""

import pytest

from civboard.storage.journal import Journal
from tests.every_game import tables
from tests.tui.user import LARGE, SMALL, opened

SHOWS_THE_MAP = ("movement", "turn")


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=str)
async def test_maximising_and_restoring_leaves_the_table_as_it_was(game, size, tmp_path):
    found = tables.positions(tables.largest(game))
    driver = next(d for d in found if d.decision.kind in SHOWS_THE_MAP).copy()
    seats = range(len(driver.state.names))
    driver.controllers = tuple(None if s == driver.decision.seat else "easy" for s in seats)
    async with opened(tmp_path, size, journal=Journal.create(driver, tmp_path / "g.jsonl")) as user:
        seen = []
        for window in (size, (230, 64), size, (230, 64)):
            await user.pilot.resize_terminal(*window)
            await user.settle()
            seen.append(user.text)
    assert seen[2:] == seen[:2]
    assert seen[0] != seen[1]
