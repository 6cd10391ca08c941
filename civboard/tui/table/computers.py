"""Lets the computer think away from the screen's thread, at a pace that people can follow."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from time import monotonic

from textual.app import App

from civboard.civilization.state.game import State
from civboard.engine.driver import Driver


class Computers:
    """Thinks about one decision at a time. An answer that is no longer wanted is dropped."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._ticket = 0
        self._rests_until = 0.0
        self._hurried = asyncio.Event()

    def think(self, driver: Driver[State], level: str, then: Callable[[str], None]) -> None:
        self._ticket += 1
        work: Callable[[], Coroutine[None, None, None]]
        work = partial(self._think, self._ticket, driver.copy(), level, then)
        self._app.run_worker(work, name="computer", group="computers")

    def stop(self) -> None:
        self._ticket += 1

    def rest(self, seconds: float) -> None:
        """Hold the next answer back, so that the last one can be seen."""
        self._rests_until = monotonic() + seconds

    def hurry(self) -> None:
        self._hurried.set()

    def slow_down(self) -> None:
        self._hurried.clear()
        self._rests_until = 0.0

    async def _think(
        self, ticket: int, twin: Driver[State], level: str, then: Callable[[str], None]
    ) -> None:
        from civboard.civilization.bots import decide

        answer = await asyncio.to_thread(decide, twin, level)
        if (left := self._rests_until - monotonic()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurried.wait(), left)
        if ticket == self._ticket:
            then(answer)
