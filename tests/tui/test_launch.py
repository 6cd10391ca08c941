import asyncio

import pytest

from civboard.tui import launch
from civboard.tui.app import CivboardApp


@pytest.mark.parametrize(("closed", "exits"), [(False, []), (True, [1])])
def test_the_program_ends_once_its_terminal_is_gone(closed, exits, saves, monkeypatch):
    run, terminal, looks, statuses = CivboardApp.run, [True], [], []

    async def close_the_terminal(pilot):
        terminal[0], looks[:] = not closed, []
        async with asyncio.timeout(20):
            while not looks:
                await asyncio.sleep(0.05)
        pilot.app.exit()

    def isatty(descriptor):
        looks.append(descriptor)
        return descriptor == 0 and terminal[0]

    monkeypatch.setattr(
        CivboardApp, "run", lambda app: run(app, headless=True, auto_pilot=close_the_terminal)
    )
    with monkeypatch.context() as patch:
        patch.setattr(launch.os, "isatty", isatty)
        patch.setattr(launch.os, "_exit", statuses.append)
        assert launch.run(saves_dir=saves, ascii_only=False) == 0
    assert statuses == exits
