"""Dice for the samples of a search, spread so evenly that a few samples judge a roll fairly."""

from dataclasses import dataclass

from civboard.engine.chance import Chance

_BITS = 32


@dataclass(slots=True)
class SpreadChance(Chance):
    """Alone it is as random as any. Among samples 0 to 3, a draw falls once in each quarter of its
    range, among samples 0 to 7 once in each eighth, and so on.
    """

    shift: int = 0

    @classmethod
    def of_sample(cls, sample: int, *seed: int | str) -> "SpreadChance":
        return cls(Chance.seeded(*seed).key, 0, int(f"{sample:0{_BITS}b}"[::-1], 2))

    def below(self, limit: int) -> int:
        return (Chance.below(self, 2**_BITS) ^ self.shift) * limit >> _BITS
