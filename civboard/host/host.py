"""Owns a game in play: its file, its computers and the list of who is watching."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from civboard import games
from civboard.engine.errors import SaveError
from civboard.host.access import Access, HostParts
from civboard.host.companion_file import CompanionFile
from civboard.host.computers import Computers
from civboard.host.game_in_play import GameInPlay, HeldAnswer
from civboard.host.keyboard import BotFailure, Keyboard
from civboard.host.presence import Presence
from civboard.host.table_options import TableOptions
from civboard.host.talk import Talk
from civboard.storage.crash import write_report
from civboard.storage.journal import Journal


class Host:
    """A game in play, which gives each screen an `Access`.

    The host and all its screens run in one asyncio loop, so nothing here needs a lock.
    """

    def __init__(
        self, journal: Journal[Any], options: TableOptions | None = None, *, hosted: bool = True
    ) -> None:
        """With `hosted`, the seats that were remote when the game was last open still are.

        Without it, every person plays at the host's keyboard.
        """
        driver = journal.driver
        self.journal = journal
        self._kept, self._kept_at = CompanionFile.read(driver, journal.path), journal.path
        self._presence = Presence(frozenset(self._kept.remote if hosted else ()))
        self._talk = Talk(self._kept.talk)
        game = self.game = games.load(driver.rules.name)
        self._play = GameInPlay(game, driver, options or TableOptions(), self._changed)
        self._play.held = {
            held.ticket.seat: held._replace(ticket=held.ticket._replace(undos=0))
            for held in self._kept.held
        }
        self._computers = Computers(self._play, self._holds_computers_back, self._bot_failed)
        self._parts = HostParts(self._play, self._computers, self._presence, self._talk, journal)
        self._guests: dict[Access, tuple[int | None, bool]] = {}
        self._keyboard: Keyboard | None = None
        self._watchers: list[Callable[[], object]] = []
        self._play.settle()

    def start(self) -> None:
        """Let the computers play. It needs a running asyncio loop."""
        self._computers.start()

    def stop(self) -> None:
        """End the computers' thinking. The file stays open."""
        self._computers.stop()

    def close(self) -> None:
        self.stop()
        self.journal.close()

    @property
    def path(self) -> Path:
        return self.journal.path

    @property
    def error(self) -> str:
        """Why the save lags behind the game. Empty while every choice is on disk."""
        return self.journal.error

    @property
    def names(self) -> tuple[str, ...]:
        names: tuple[str, ...] = self._play.driver.state.names
        return names

    @property
    def levels(self) -> tuple[str | None, ...]:
        """For each seat, the level of its computer, or None for a person."""
        return self._play.driver.controllers

    @property
    def people(self) -> list[int]:
        return self._play.people

    @property
    def over(self) -> bool:
        return self._play.driver.decision is None

    @property
    def held(self) -> list[HeldAnswer]:
        """The answers that were given early, and wait for their seat's turn."""
        return list(self._play.held.values())

    @property
    def remote(self) -> frozenset[int]:
        """The seats that are not played at the host's keyboard."""
        return self._presence.remote

    def set_remote(self, seats: Iterable[int]) -> None:
        self._presence.remote = frozenset(seats)
        self._changed()

    def hand_over(self, seat: int, level: str | None) -> None:
        """Give a seat to a computer of that level, or with None to a person."""
        self._play.hand_over(seat, level)

    def connected(self, seat: int | None) -> int:
        """How many guests' screens and phones show a seat. None counts the spectators."""
        return self._presence.screens[seat] + self._presence.phones[seat]

    def watch(self, callback: Callable[[], object]) -> None:
        """Call `callback` after every change, from whichever task made the change."""
        self._watchers.append(callback)

    def unwatch(self, callback: Callable[[], object]) -> None:
        with suppress(ValueError):
            self._watchers.remove(callback)

    def keyboard(self) -> Keyboard:
        """The access of the host's own screen."""
        self._keyboard = self._keyboard or Keyboard(self._parts, self._left)
        return self._keyboard

    def join(self, seat: int | None, phone: bool = False) -> Access:
        """The access of a guest, or with None of a spectator.

        A guest's screen takes its seat away from the keyboard. A phone leaves it there.
        """
        access = Access(self._parts, frozenset(() if seat is None else (seat,)), self._left)
        self._guests[access] = seat, phone
        (self._presence.phones if phone else self._presence.screens)[seat] += 1
        if seat is not None and not phone:
            self._presence.remote |= {seat}
        self._changed()
        return access

    def _left(self, access: Access) -> None:
        if access is self._keyboard:
            self._keyboard = None
        elif access in self._guests:
            seat, phone = self._guests.pop(access)
            (self._presence.phones if phone else self._presence.screens)[seat] -= 1
            request = self._play.undo_request
            if request and request.seat == seat and not phone and not self.connected(seat):
                self._play.undo_request = None
            self._changed()

    def _changed(self) -> None:
        self._keep_table()
        self._computers.follow()
        screens = [*self._guests, *([self._keyboard] if self._keyboard else ())]
        for callback in (*(access.on_change for access in screens), *self._watchers):
            if callback:
                callback()

    def _keep_table(self) -> None:
        """Write the `CompanionFile` if it has changed. A game without guests gets none."""
        if not self._presence.has_guests and not self._kept.held:
            return
        now = {
            "held": self.held,
            "talk": list(self._talk.lines),
            "remote": sorted(self._presence.remote),
        }
        table = self._kept.model_copy(update=now)
        if table != self._kept or self.path != self._kept_at:
            # The next change tries again, and the journal reports a disk that is failing.
            with suppress(SaveError):
                table.write(self.path)
                self._kept, self._kept_at = table, self.path

    def _holds_computers_back(self) -> bool:
        request, keyboard = self._play.undo_request, self._keyboard
        if request and request.awaited:
            return True
        return bool(keyboard and keyboard.looking_away and not self._presence.screens.total())

    def _bot_failed(self, seat: int, error: Exception) -> None:
        """Report a computer's bug, and have the host's keyboard ask who takes the seat.

        If the host has no screen, the next simpler level takes it.
        """
        report, level = write_report(error, self.path.parent), self._play.driver.controllers[seat]
        if level is None:
            self._play.delegate(seat, False)
        elif self._keyboard:
            self._keyboard.failure = BotFailure(seat, report)
            self._changed()
        else:
            levels = self._play.game.levels
            self.hand_over(seat, (None, *levels)[levels.index(level)])
