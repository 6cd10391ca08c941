"""Limits the connections that have not been let in yet, and delays the refusal of a wrong code."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable

from civboard.serve.limits import Limits


class Lobby:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._waiting: dict[Hashable, tuple[Callable[[], None], asyncio.TimerHandle]] = {}
        self._wrong: Counter[str] = Counter()

    def enter(self, connection: Hashable, cut: Callable[[], None]) -> None:
        """Note a new connection, which `cut` ends if it takes too long.

        A full lobby ends its oldest connection, so that idle ones cannot keep a guest out.
        """
        self.leave(connection)
        if len(self._waiting) >= self._limits.strangers:
            self._cut(next(iter(self._waiting)))
        loop = asyncio.get_running_loop()
        timer = loop.call_later(self._limits.stranger_seconds, self._cut, connection)
        self._waiting[connection] = cut, timer

    def leave(self, connection: Hashable) -> None:
        if entry := self._waiting.pop(connection, None):
            entry[1].cancel()

    def clear(self) -> None:
        for connection in list(self._waiting):
            self._cut(connection)

    def _cut(self, connection: Hashable) -> None:
        cut, _ = self._waiting[connection]
        self.leave(connection)
        cut()

    async def delay_refusal(self, address: str) -> None:
        """A wrong code waits longer for each other one that its address has waiting.

        A right code never waits: behind a tunnel everybody has the same address, and a stranger
        could otherwise lock the players out.
        """
        self._wrong[address] += 1
        try:
            turn = min(self._wrong[address], self._limits.wrong_codes_waiting)
            await asyncio.sleep(turn * self._limits.wrong_code_seconds)
        finally:
            self._wrong -= Counter([address])
