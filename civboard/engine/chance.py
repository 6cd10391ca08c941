"""Random numbers that are plain data, and the same on every machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1
SHORT_SEED_BITS = 256
"""A longer seed gives numbers that a player cannot work out from the draws that they have seen."""
_FAR = 2**52


@dataclass(slots=True)
class Chance:
    """A random number generator in which each number depends only on `key` and `draws`.

    Both fields fit a double, so that tools which read JSON numbers as doubles keep them whole. With
    a short seed, `draws` counts from 0 and the numbers come from SplitMix64, which is quick. With a
    long seed, `draws` starts at a large secret value and the numbers come from BLAKE2, so that a
    player would have to guess 99 bits.
    """

    key: int
    draws: int = 0

    @classmethod
    def seeded(cls, *seed: int | str) -> "Chance":
        text = repr(seed).encode()
        key = int.from_bytes(blake2b(text, digest_size=6).digest(), "big")
        if any(isinstance(part, int) and part.bit_length() > SHORT_SEED_BITS for part in seed):
            start = int.from_bytes(blake2b(text, digest_size=8).digest(), "big")
            return cls(key, _FAR + start % (_FAR // 2))
        return cls(key)

    def below(self, limit: int) -> int:
        """Draw a whole number from 0 to `limit - 1`."""
        self.draws += 1
        if self.draws > _FAR:
            digest = blake2b(b"%x %x" % (self.key, self.draws), digest_size=8).digest()
            return (int.from_bytes(digest, "big") * limit) >> 64
        mixed = (self.key + self.draws * 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * limit) >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
