"""The map and what lies on it."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Stack(NamedTuple):
    """One player's figures in a square."""

    seat: int
    armies: int = 0
    scouts: int = 0
    moved_armies: int = 0
    moved_scouts: int = 0
    sends_to: int | None = None
    """The city that these figures last chose to send their square to."""
    sent_from: int | None = None
    """The square that the figures stood on when they chose `sends_to`."""

    def with_moved(self, armies: int, scouts: int) -> "Stack":
        return Stack(
            self.seat, self.armies, self.scouts, armies, scouts, self.sends_to, self.sent_from
        )

    @property
    def size(self) -> int:
        return self.armies + self.scouts

    @property
    def ready(self) -> tuple[int, int]:
        """The armies and scouts that have yet to move this turn."""
        return self.armies - self.moved_armies, self.scouts - self.moved_scouts


@dataclass(slots=True)
class Board:
    facedown: tuple[int, ...] = ()
    """The north-west square of each undiscovered tile. The tile itself is drawn on discovery."""
    tiles: dict[int, str] = field(default_factory=dict)
    """The faceup tiles, by north-west square."""
    land: dict[int, str] = field(default_factory=dict)
    """Every revealed square, in the notation of `content/ground.py`."""
    markers: dict[int, str] = field(default_factory=dict)
    """Buildings, wonders, great people and landmarks."""
    tokens: dict[int, str] = field(default_factory=dict)
    """Facedown huts and villages."""
    stacks: dict[int, Stack] = field(default_factory=dict)
    halted: tuple[int, ...] = ()
    """Squares that no figure may leave this turn."""

    def copy(self) -> "Board":
        return Board(
            self.facedown,
            self.tiles.copy(),
            self.land.copy(),
            self.markers.copy(),
            self.tokens.copy(),
            self.stacks.copy(),
            self.halted,
        )


@dataclass(slots=True)
class Market:
    """Everything that nobody owns."""

    resources: dict[str, int] = field(default_factory=dict)
    wonders: tuple[str, ...] = ()
    """The faceup wonders for sale."""
    wonder_deck: tuple[int, ...] = ()
    """The era of each wonder still to come, from the top."""
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Facedown piles, kept sorted. A draw picks at random, so there is no order to hide."""
    discards: dict[str, tuple[str, ...]] = field(default_factory=dict)
    box: tuple[str, ...] = ()
    """What has left the game."""

    def copy(self) -> "Market":
        return Market(
            self.resources.copy(),
            self.wonders,
            self.wonder_deck,
            self.decks.copy(),
            self.discards.copy(),
            self.box,
        )
