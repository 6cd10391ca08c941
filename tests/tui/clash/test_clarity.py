"""What a newcomer at 80x24 has to be told or shown, and the keys that must not surprise them."""

import pytest

from tests.clash.table import Table
from tests.tui.civilization.sitting import SMALL, sit
from tests.tui.clash.positions import late_game


@pytest.fixture
def at(tmp_path):
    """Ann is the only person. No test lets Bo's computer choose."""

    def alone(table, size=SMALL):
        for seat in range(1, len(table.state.players)):
            table.driver.hand_over(seat, "easy")
        return sit(table.driver, tmp_path, size)

    return alone


def prompt_lines(ann):
    x, y, width, height = ann.app.screen.prompt.region
    return [line[x + 1 : x + width - 1].strip() for line in ann.lines[y + 1 : y + height - 1]]


@pytest.mark.parametrize("position", [late_game, lambda: Table().player("Ann", food=2)])
async def test_no_line_is_left_blank_while_rows_are_out_of_sight(at, position):
    scrolled = 0
    async with at(position()) as ann:
        for key in ("down", "down", "4", "down", "escape", "9", "down", "escape", "2"):
            await ann.press(key)
            lines = prompt_lines(ann)
            if any("─ ↓" in line for line in lines):
                scrolled += 1
                assert all(lines), lines
    assert scrolled
