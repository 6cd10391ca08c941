"""What happened, and who may know it."""

from typing import NamedTuple


class Event(NamedTuple):
    """One line of a game's log. It holds its own words, so it outlives a change of rules."""

    kind: str
    turn: int
    seat: int | None
    text: str
    """What everybody is told. Empty if they are told nothing."""
    secret: str = ""
    """What the seats in `audience` are told instead of `text`."""
    audience: tuple[int, ...] = ()
    barrier: str = ""
    """Why undo cannot go back past this event. Empty if it can."""
    places: tuple[int, ...] = ()
    topic: str = ""
    """The id of the component concerned, if everybody may know it."""
    data: tuple[int, ...] = ()

    def told_to(self, seat: int | None, *, reveal: bool = False) -> str:
        """The sentence for a seat, or for the table; `reveal` gives away every secret."""
        return self.secret if self.secret and (reveal or seat in self.audience) else self.text
