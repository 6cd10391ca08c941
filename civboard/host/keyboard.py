"""The access of the host's own screen, which several people may share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from civboard.host.access import Access, HostParts
from civboard.host.table_options import TableOptions
from civboard.storage.crash import write_report


class BotFailure(NamedTuple):
    """A computer player that has hit a bug."""

    seat: int
    report: str | None
    """The path of the crash report, if one could be written."""


class Keyboard(Access):
    """The access for all people who are not remote. It alone can change seats and options."""

    def __init__(self, parts: HostParts, closed: Callable[[Access], None]) -> None:
        super().__init__(parts, frozenset(), closed)
        self.looking_away = False
        """Whether a page or a question covers the table.

        Computers then wait, unless a guest's screen is connected.
        """
        self.failure: BotFailure | None = None
        """The computer that is to play has failed, and somebody must take its seat."""

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(self._play.people) - self._parts.presence.remote

    @property
    def notices(self) -> Sequence[str]:
        """Warnings from loading the save, for the players to read."""
        return self._parts.journal.notices

    @property
    def save_error(self) -> str:
        return self._parts.journal.error

    def look_away(self, away: bool) -> None:
        """Say whether the table is covered. See `looking_away`."""
        self.looking_away = away
        self._parts.computers.follow()

    def set_options(self, options: TableOptions) -> None:
        if options != self._play.options:
            self._play.options = options
            self._play.settle()

    def hand_over(self, seat: int, level: str | None, *, remote: bool = False) -> None:
        """Give a seat to a computer, or to a person here or at a screen of their own."""
        presence, self.failure = self._parts.presence, None
        if level is None:
            presence.remote = presence.remote | {seat} if remote else presence.remote - {seat}
        self._play.hand_over(seat, level)

    def report(self, error: Exception) -> str | None:
        """Write a crash report beside the save, and give its path."""
        return write_report(error, self._parts.journal.path.parent)
