"""How each prompt looks. `pytest --snapshot-update` accepts a change."""

import pytest

from tests.clash.table import Table
from tests.tui.clash.positions import late_game, siege, two_players
from tests.tui.sitting import Sitting, application
from tests.tui.user import LARGE, SMALL


def exploring():
    return Table(facedown=["d3"]).player("Ann", units={"d2": "settler"}).regions(17)


def leaderless():
    return Table().player("Ann", "rome", mood=1, culture=1)


SCREENS = {
    "turn": (late_game, "down"),
    "collect": (late_game, "2 7"),
    "recruit": (late_game, "4 tab 1 2"),
    "advances": (late_game, "1 B 4"),
    "attack": (two_players, "5 4"),
    "explore": (exploring, "5 4 enter"),
    "influence": (late_game, "8 3"),
    "leaders": (leaderless, "4 enter"),
    "trade": (two_players, "9 1 1 3"),
    "hand": (late_game, "h enter"),
    "battle": (siege, "enter"),
    "event": (lambda: two_players().top("event", "volcano"), "1 A 3 enter"),
    "status": (lambda: two_players().status_phase().pass_until("raze"), "enter"),
}


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=["120x40", "80x24"])
@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, size, snap_compare, tmp_path):
    position, keys = SCREENS[name]
    app = application(position().driver, tmp_path)

    async def play(pilot):
        await pilot.pause()
        await Sitting(pilot).press(*keys.split())

    same = snap_compare(app, terminal_size=size, run_before=play)
    app.host.close()
    assert same
