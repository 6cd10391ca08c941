"""Lets the computer think away from the screen's thread, at a pace that people can follow."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from textual.app import App
from textual.worker import Worker

from civboard.engine.decision import Decision
from civboard.engine.disguise import START_AGAIN, disguised
from civboard.engine.driver import Driver
from civboard.engine.errors import IllegalChoice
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

    def think(
        self,
        driver: Driver[Any],
        level: str,
        proposals: bool,
        then: Callable[[str], None],
        failed: Callable[[Exception], None],
    ) -> None:
        twin, decision = driver.copy(), driver.decision
        offered = [option.id for option in decision.options] if decision else []

        def answer() -> str:
            option_id = self._game.decide(twin, level, proposals=proposals)
            if option_id not in offered:
                raise IllegalChoice(f"The computer chose {option_id!r}, which is not on offer.")
            return option_id

        call = f"decide(driver, {level!r}, proposals={proposals})"
        self._start(answer, then, lambda error: failed(_with_recipe(error, driver, call)))

    def advise(
        self,
        driver: Driver[Any],
        continues: Callable[[Decision, Decision], bool],
        then: Callable[[list[Answer]], None],
        failed: Callable[[Exception], None],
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

        self._start(answers, then, lambda error: failed(_with_recipe(error, twin, "hint(driver)")))

    def _start(
        self, think: Callable[[], T], then: Callable[[T], None], failed: Callable[[Exception], None]
    ) -> None:
        self.stop()

        async def work() -> None:
            try:
                answer = await asyncio.to_thread(think)
            except Exception as error:
                self._worker = None
                failed(error)
                return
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


def _with_recipe(error: Exception, driver: Driver[Any], call: str) -> Exception:
    """Note a program that fails in the same way, since the save goes on and may be undone."""
    position = disguised(driver.rules, driver.position)
    answers = tuple(answer for answer in position.answers if answer != START_AGAIN)
    state = json.dumps(driver.rules.dump(position.state))
    error.add_note(
        f"""
To reproduce it, run the lines below. They hold every secret of the game.

import json
from civboard import games
from civboard.engine.driver import Driver, Position
game = games.load({driver.rules.name!r})
state = game.rules.parse(json.loads({state!r}))
driver = Driver(game.rules, Position(state, {answers!r}))
driver.controllers = {driver.controllers!r}
game.{call}"""
    )
    return error
