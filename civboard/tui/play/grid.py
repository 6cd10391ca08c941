"""All that the cursor knows about a map of squares or hexes."""

from abc import ABC, abstractmethod
from typing import ClassVar


class Grid(ABC):
    """A map's places for the cursor. A place is the number that options and events use."""

    NOUN: ClassVar[str]
    """What a place is called, such as "square"."""
    LONGEST_NAME: ClassVar[int]

    @abstractmethod
    def __contains__(self, place: int) -> bool: ...

    @abstractmethod
    def name(self, place: int) -> str: ...

    @abstractmethod
    def parse(self, name: str) -> int | None:
        """The place with this name, even if it is off the map. None if the text is no name."""

    def wants_letter(self, typed: str) -> bool:
        """Whether the next character of a partly typed name may be a letter."""
        return not typed

    @abstractmethod
    def step(self, place: int, across: int, down: int) -> int:
        """The place that an arrow key leads to. At the map's edge, the same place."""

    @abstractmethod
    def home(self, seat: int) -> int:
        """Where a seat's cursor starts."""

    @property
    @abstractmethod
    def centre(self) -> int:
        """Where the cursor starts in a replay."""

    @abstractmethod
    def topic(self, place: int, seat: int) -> str:
        """The encyclopedia's entry for what lies there."""
