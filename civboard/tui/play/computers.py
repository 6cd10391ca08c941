"""Lets the computer think away from the screen's thread, at a pace that people can follow."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from textual.app import App
from textual.worker import Worker

from civboard.engine.decision import Decision
from civboard.engine.driver import Driver
from civboard.kit.board_game import BoardGame
from civboard.kit.bots import Answer

T = TypeVar("T")


class Computers:
    """Thinks about one decision at a time. An answer that is no longer wanted is dropped."""

    def __init__(self, app: App[None], game: BoardGame[Any]) -> None:
        self._app, self._game = app, game
        self._worker: Worker[None] | None = None
        self._rests_until = 0.0
        self._hurried = asyncio.Event()

    def think(self, driver: Driver[Any], level: str, then: Callable[[str], None]) -> None:
        self._start(partial(self._game.decide, driver.copy(), level), then)

    def advise(
        self,
        driver: Driver[Any],
        continues: Callable[[Decision, Decision], bool],
        then: Callable[[list[Answer]], None],
    ) -> None:
        """A hint for this decision, and for those that `continues` puts in the same prompt."""
        twin = driver.copy()

        def answers() -> list[Answer]:
            found: list[Answer] = []
            while decision := twin.decision:
                found.append(self._game.hint(twin))
                twin.choose(found[-1].option)
                following = None if twin.steps[-1].barrier else twin.decision
                if not (
                    following and following.seat == decision.seat and continues(decision, following)
                ):
                    break
            return found

        self._start(answers, then)

    def _start(self, think: Callable[[], T], then: Callable[[T], None]) -> None:
        self.stop()

        async def work() -> None:
            answer = await asyncio.to_thread(think)
            if (left := self._rests_until - monotonic()) > 0:
                # On Python 3.11, `wait_for` loses a cancellation that comes as the wait ends.
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await self._hurried.wait()
            self._worker = None
            then(answer)

        self._worker = self._app.run_worker(work, name="computer", group="computers")

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()

    def rest(self, seconds: float) -> None:
        """Hold the next answer back, so that the last one can be seen."""
        self._rests_until = monotonic() + seconds

    def hurry(self) -> None:
        self._hurried.set()

    def slow_down(self) -> None:
        self._hurried.clear()
        self._rests_until = 0.0
