"""Who plays from where: at the host's keyboard, from a screen of their own, or with a phone."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Presence:
    remote: frozenset[int] = frozenset()
    """The seats that are not played at the host's keyboard."""
    screens: Counter[int | None] = field(default_factory=Counter)
    """How many guests' screens show each seat. None counts the spectators."""
    phones: Counter[int | None] = field(default_factory=Counter)

    @property
    def has_guests(self) -> bool:
        return bool(self.remote or self.screens.total() or self.phones.total())
