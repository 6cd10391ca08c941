"""How each screen looks. `pytest --snapshot-update` accepts a change."""

import pytest

from tests.tui.civilization.positions import battle, driver_of, mid_game
from tests.tui.sitting import Sitting, application
from tests.tui.user import LARGE, SMALL

SCREENS = {
    "start-of-turn": (lambda: driver_of(mid_game("start-of-turn")), ["o"]),
    "trade": (lambda: driver_of(mid_game("trade")), []),
    "deal": (lambda: driver_of(mid_game("trade"), "deal", "player:1", "give:iron"), ["enter"]),
    "city-management": (lambda: driver_of(mid_game("city-management")), []),
    "movement": (lambda: driver_of(mid_game("movement")), ["tab", "right", "right"]),
    "battle": (battle, ["enter"]),
    "research": (lambda: driver_of(mid_game("research")), ["enter"]),
    "curtain": (lambda: driver_of(mid_game("research")), []),
}


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=["120x40", "80x24"])
@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, size, snap_compare, tmp_path):
    position, keys = SCREENS[name]
    app = application(position(), tmp_path)

    async def play(pilot):
        await pilot.pause()
        await Sitting(pilot).press(*keys)

    same = snap_compare(app, terminal_size=size, run_before=play)
    app.host.close()
    assert same
