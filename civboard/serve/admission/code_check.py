"""Checks each guest's code and seat, for both servers, and keeps the list of visits."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from civboard.host import Access, Host
from civboard.serve.admission import codes
from civboard.serve.admission.lobby import Lobby
from civboard.serve.admission.stored_secrets import GuestList
from civboard.serve.admission.visit import BUG, Visit, Way
from civboard.serve.errors import Refused
from civboard.serve.limits import Allowance, Limits

WRONG_CODE: Final = "This code is not valid. Ask the host for your invitation."
COMPUTER_PLAYS: Final = "The computer plays your seat now. The host can give it back to you."
STOPPED: Final = (
    "The host has stopped. The same invitation will work when the game is hosted again."
)


class Reception:
    def __init__(
        self, host: Host, guests: GuestList, limits: Limits, report: Callable[[Exception], None]
    ) -> None:
        """`report` is given each bug that ends a visit."""
        self.host, self.guests, self.limits, self.report = host, guests, limits, report
        self.lobby = Lobby(limits)
        self._visits: list[Visit] = []
        self._empty = asyncio.Event()
        self._closed = False
        self._joins = defaultdict[int | None, Allowance](lambda: Allowance(limits.joins_at_once, 1))

    def code_of(self, seat: int | None) -> str:
        return self.guests.watch if seat is None else self.guests.seats[seat]

    async def identify(self, code: str, address: str) -> int | None:
        """The seat of a code, or None for a spectator. Raises `Refused`, after a wait."""
        seats = [*range(len(self.guests.seats)), None]
        if found := [seat for seat in seats if codes.matches(code, self.code_of(seat))]:
            return found[0]
        await self.lobby.delay_refusal(address)
        raise Refused(WRONG_CODE)

    def visits(self, seat: int | None) -> list[Visit]:
        return [each for each in self._visits if each.seat == seat and not each.ended.is_set()]

    @contextmanager
    def admit(self, visit: Visit, code: str) -> Iterator[Access]:
        """The guest's access, for as long as the block runs. Raises `Refused`.

        A bug inside the block is reported, and ends this visit only.
        """
        self._check(visit.seat, visit.way, code)
        if visit.seat is not None:
            for oldest in self.visits(visit.seat)[: 1 - self.limits.screens_per_seat or None]:
                oldest.end("This seat has been opened on too many other screens.")
        self._visits.append(visit)
        self._empty.clear()
        access = self.host.join(visit.seat, phone=visit.way == "phone")
        try:
            yield access
        except Exception as error:
            visit.end(BUG)
            self.report(error)
        finally:
            visit.end()
            self._visits.remove(visit)
            if not self._visits:
                self._empty.set()
            access.close()

    def _check(self, seat: int | None, way: Way, code: str) -> None:
        if self._closed:
            raise Refused(STOPPED)
        # Over SSH, the code may have been replaced between the login and the session.
        if not codes.matches(code, self.code_of(seat)):
            raise Refused(WRONG_CODE)
        if seat is None and way == "phone":
            raise Refused("This code is for watching, so it has no hand to show.")
        if seat is None and len(self.visits(None)) >= self.limits.spectators:
            raise Refused(f"This game has {self.limits.spectators} spectators, which is the most.")
        if seat is not None and seat not in self.host.people:
            raise Refused(COMPUTER_PLAYS)
        if not self._joins[seat].spend(1):
            raise Refused("This code has been used too often just now. Wait a few seconds.")

    def follow_the_seats(self) -> None:
        """Send away the guests whose seat has gone to the computer or to the host's keyboard."""
        for visit in self._visits:
            if visit.seat is None:
                continue
            if visit.seat not in self.host.people:
                visit.end(COMPUTER_PLAYS)
            elif visit.way != "phone" and visit.seat not in self.host.remote:
                visit.end("Your seat is played at the host's keyboard now.")

    def close(self) -> None:
        self._closed = True
        for visit in self._visits:
            visit.end(STOPPED, may_return=True)

    async def wait_empty(self) -> None:
        if self._visits:
            await self._empty.wait()
