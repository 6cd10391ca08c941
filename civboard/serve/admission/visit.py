"""One guest's stay, from the right code to the end of the connection."""

import asyncio
from typing import Final, Literal

from civboard.serve.limits import Allowance, Limits

Way = Literal["ssh", "browser", "phone"]
BUG: Final = "Your screen hit a bug. The game is safe, so please come back in."


class Visit:
    def __init__(self, seat: int | None, way: Way, limits: Limits) -> None:
        self.seat, self.way, self.limits = seat, way, limits
        self.ended = asyncio.Event()
        self.farewell = ""
        """Why the visit ended, in words for the guest."""
        self.may_return = False
        """Whether a browser should try again by itself."""
        self._input = Allowance(limits.message_bytes, limits.input_bytes_per_second)

    def end(self, farewell: str = "", *, may_return: bool = False) -> None:
        """End the visit. If it has ended already, the first reason stands."""
        if not self.ended.is_set():
            self.farewell, self.may_return = farewell, may_return
            self.ended.set()

    def may_hear(self, size: int) -> bool:
        """Count so many bytes of input. False if the visit has ended, as too many end it."""
        if not self._input.spend(size):
            self.end("You sent more, or faster, than the host accepts.")
        return not self.ended.is_set()

    def may_send(self, unsent: int) -> bool:
        """Whether to send more. With too many bytes `unsent`, it ends the visit instead."""
        if unsent <= self.limits.unsent_bytes:
            return True
        self.end("Your connection did not keep up with the game.", may_return=True)
        return False
