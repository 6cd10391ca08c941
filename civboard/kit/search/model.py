"""The learned win chance: a small network that scores each seat, and a softmax over the seats.

Every seat is scored by the same weights, so one model serves every size of table.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources.abc import Traversable
from itertools import repeat
from typing import Final, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from civboard.resources import shipped

Array: TypeAlias = NDArray[np.floating]
FILE_NAME: Final = "win_chance.json"
_DIGITS: Final = 4


@dataclass(frozen=True)
class Model:
    names: tuple[str, ...]
    """The features that it knows. One that a seat lacks is 0, and one not listed is ignored."""
    weights: Array
    """A row for each feature. It holds what the feature adds to its seat's score, then to each of
    that seat's hidden units, and then to each of a rival's.
    """
    bias: Array
    output: Array
    """What each hidden unit adds to the score."""

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.names)}

    def table(self, seats: Sequence[Mapping[str, float]]) -> Array:
        """The features as an array, with a row for each seat."""
        column, unknown = self._columns.get, len(self.names)
        table = np.zeros((len(seats), unknown + 1))
        for row, features in zip(table, seats, strict=True):
            row[list(map(column, features, repeat(unknown)))] = list(features.values())
        return table[:, :unknown]

    def layers(self, table: Array) -> tuple[Array, Array]:
        """Each seat's hidden units, and its score. The last two axes are seats and features."""
        rows, count = table.reshape(-1, len(self.names)), len(self.bias)
        sums = (rows @ self.weights).reshape(*table.shape[:-1], -1)
        own, lent = sums[..., 1 : 1 + count], sums[..., 1 + count :]
        units = np.maximum(own + mean_of_rivals(lent) + self.bias, 0)
        return units, sums[..., 0] + units @ self.output

    def scores(self, table: Array) -> Array:
        return self.layers(table)[1]

    def chances(self, seats: Sequence[Mapping[str, float]]) -> tuple[float, ...]:
        return tuple(softmax(self.scores(self.table(seats))).tolist())

    @classmethod
    def read(cls, file: Traversable) -> Self:
        data = json.loads(file.read_text(encoding="utf-8"))
        weights = np.array(list(data["features"].values()))
        bias, output = np.array(data["bias"]), np.array(data["output"])
        return cls(tuple(data["features"]), weights, bias, output)

    def as_json(self) -> str:
        """With a line for each feature."""

        def listed(numbers: Array) -> str:
            return json.dumps([float(f"{number:.{_DIGITS}g}") for number in numbers])

        rows = zip(self.names, self.weights, strict=True)
        features = ",\n".join(f"{json.dumps(name)}: {listed(row)}" for name, row in rows)
        return (
            f'{{"bias": {listed(self.bias)},\n"output": {listed(self.output)},\n'
            f'"features": {{\n{features}\n}}}}\n'
        )


def mean_of_rivals(amounts: Array) -> Array:
    """For each seat, the mean over all the others. Seats are the last axis but one."""
    means: Array = (amounts.sum(axis=-2, keepdims=True) - amounts) / (amounts.shape[-2] - 1)
    return means


def softmax(scores: Array) -> Array:
    """Scores as chances that add up to 1 along the last axis."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@cache
def shipped_model(game: str) -> Model:
    return Model.read(shipped("assets") / game / FILE_NAME)
