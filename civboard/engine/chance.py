"""Random numbers that are plain data, and the same on every machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1


@dataclass(slots=True)
class Chance:
    """SplitMix64 in counter mode: each number depends only on the key and its index."""

    key: int
    draws: int = 0

    @classmethod
    def seeded(cls, *seed: int | str) -> "Chance":
        # 48 bits, so that tools which read JSON numbers as doubles keep the key whole.
        digest = blake2b(repr(seed).encode(), digest_size=6).digest()
        return cls(int.from_bytes(digest, "big"))

    def below(self, limit: int) -> int:
        self.draws += 1
        mixed = (self.key + self.draws * 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * limit) >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
