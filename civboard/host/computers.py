"""Plays the computers' seats, at a pace that people can follow, and gives hints."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from contextvars import Context
from time import monotonic
from typing import Any

from civboard.engine.decision import Decision
from civboard.engine.driver import Driver
from civboard.host.game_in_play import GameInPlay
from civboard.host.thinking import Problem, Thinker
from civboard.kit.bots import Answer


class Computers:
    def __init__(
        self,
        play: GameInPlay,
        held_back: Callable[[], bool],
        failed: Callable[[int, Exception], None],
    ) -> None:
        """While `held_back` returns True, computers think but do not move.

        `failed` is called with the seat and the error when a computer hits a bug.
        """
        self._play, self._held_back, self._failed = play, held_back, failed
        self._thinker = Thinker()
        """It gives the hints too. A second one, with its helpers, would double the memory."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn: object = None
        """Identifies the decision being thought about. When it changes, the thinking stops."""
        self._thought: asyncio.Task[None] | None = None
        self._rests_until, self._hurried = 0.0, False
        self._woken, self._running = asyncio.Event(), False

    def start(self) -> None:
        """Let the computers play. It needs a running asyncio loop."""
        if not self._running and any(self._play.driver.controllers):
            self._spawn(self._thinker.warm_up(self._play.game.id))
        self._running = True
        self.follow()

    def follow(self) -> None:
        """Start thinking if a computer is to choose, and cancel any thinking that is stale."""
        play, decision = self._play, self._play.driver.decision
        level = play.level(decision.seat) if decision else None
        turn = level and (len(play.driver.steps), play.chronicle.undos, level)
        self._woken.set()
        if turn == self._turn or not self._running:
            return
        if self._thought and self._thought is not asyncio.current_task():
            self._thought.cancel()
        self._turn, self._thought = turn, None
        if decision and level:
            self._thought = self._spawn(self._move(decision.seat, level))
        else:
            self._rests_until, self._hurried = 0.0, False

    def stop(self) -> None:
        self._running = False
        for task in self._tasks:
            task.cancel()

    def linger(self, pauses: float) -> None:
        """Delay the next move by so many pauses, so that people can see the last one."""
        self._rests_until = max(self._rests_until, monotonic() + pauses * self._play.options.pause)

    def hurry(self) -> None:
        """Skip the pauses until a person is asked."""
        self._hurried = True
        self._woken.set()

    async def advise(
        self,
        game: Driver[Any],
        settled: Sequence[str],
        continues: Callable[[Decision, Decision], bool],
    ) -> list[Answer]:
        """The answers of a hint, for the decision that comes after the `settled` answers.

        The hint goes on through each further decision for which `continues` is true, since one
        prompt may answer several.
        """
        twin, found = game.copy(), list[Answer]()
        twin.controllers = self._play.driver.controllers
        for option_id in settled:
            twin.choose(option_id)
        while decision := twin.decision:
            found.append(await self._thinker.solve(Problem.of(twin, None)))
            twin.choose(found[-1].option)
            then = None if twin.steps[-1].barrier else twin.decision
            if not (then and then.seat == decision.seat and continues(decision, then)):
                break
        return found

    def _spawn(self, work: Coroutine[None, None, None]) -> "asyncio.Task[None]":
        # An empty context, so that the task does not belong to whichever screen set it off.
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _move(self, seat: int, level: str) -> None:
        # From Python 3.12 a task may start at once, before `follow` has noted it.
        await asyncio.sleep(0)
        play = self._play
        try:
            problem = Problem.of(play.driver, level, proposals=play.options.proposals)
            answer = await self._thinker.solve(problem)
            await self._wait_for_the_table()
            play.answer_for_computer(answer.option)
        except Exception as error:
            self._failed(seat, error)

    async def _wait_for_the_table(self) -> None:
        while True:
            left = 0.0 if self._hurried else self._rests_until - monotonic()
            if left <= 0 and not self._held_back():
                return
            self._woken.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left if left > 0 else None):
                    await self._woken.wait()
