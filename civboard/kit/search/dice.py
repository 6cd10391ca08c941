"""Dice for the samples of a search, spread so evenly that a few samples judge a roll fairly."""

from dataclasses import dataclass
from typing import TypeAlias

from civboard.engine.chance import Chance

_BITS = 32
Stream: TypeAlias = tuple[int, str, int]
"""A turn, a phase and a seat."""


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


class Streams:
    """Gives each seat dice of its own in each phase of a rollout.

    One candidate's extra draw then changes neither the rivals' luck nor that of later phases.
    """

    def __init__(self, dice: Chance, first: Stream) -> None:
        self._dice, self._seed, self._current = dice, dice.key, first
        self._paused: dict[Stream, tuple[int, int]] = {}

    def switch_to(self, stream: Stream) -> None:
        if stream != self._current:
            dice = self._dice
            self._paused[self._current], self._current = (dice.key, dice.draws), stream
            paused = self._paused.pop(stream, None)
            dice.key, dice.draws = paused or (Chance.seeded(self._seed, *stream).key, 0)

    @property
    def draws(self) -> int:
        """Of all the streams together."""
        return self._dice.draws + sum(draws for _, draws in self._paused.values())
