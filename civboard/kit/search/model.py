"""The learned win chance: a small network that scores each seat, and a softmax over the seats.

Every seat is scored by the same weights, so one model serves every size of table.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources.abc import Traversable
from typing import Final, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from civboard.resources import shipped

Array: TypeAlias = NDArray[np.floating]
FILE_NAME: Final = "win_chance.json"
_DIGITS: Final = 5


@dataclass(frozen=True)
class Model:
    names: tuple[str, ...]
    """The features that it knows. One that a seat lacks is 0, and one not listed is ignored."""
    direct: Array
    """What each feature adds to a seat's score."""
    hidden: Array
    """What each feature (a row) adds to each hidden unit (a column)."""
    bias: Array
    output: Array
    """What each hidden unit adds to the score."""

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.names)}

    def table(self, seats: Sequence[Mapping[str, float]]) -> Array:
        """The features as an array, with a row for each seat."""
        columns, rows = self._columns, []
        for features in seats:
            row = [0.0] * len(columns)
            for name, amount in features.items():
                if name in columns:
                    row[columns[name]] = amount
            rows.append(row)
        return np.array(rows)

    def units(self, table: Array) -> Array:
        return np.maximum(table @ self.hidden + self.bias, 0)

    def scores(self, table: Array) -> Array:
        return table @ self.direct + self.units(table) @ self.output

    def chances(self, seats: Sequence[Mapping[str, float]]) -> tuple[float, ...]:
        return tuple(softmax(self.scores(self.table(seats))).tolist())

    @classmethod
    def read(cls, file: Traversable) -> Self:
        data = json.loads(file.read_text(encoding="utf-8"))
        weights = np.array(list(data["features"].values()))
        bias, output = np.array(data["bias"]), np.array(data["output"])
        return cls(tuple(data["features"]), weights[:, 0], weights[:, 1:], bias, output)

    def as_json(self) -> str:
        """A line for each feature: its direct weight, then one for each hidden unit."""

        def listed(numbers: Array) -> str:
            return json.dumps([float(f"{number:.{_DIGITS}g}") for number in numbers])

        rows = zip(self.names, np.column_stack([self.direct, self.hidden]), strict=True)
        features = ",\n".join(f"{json.dumps(name)}: {listed(row)}" for name, row in rows)
        return (
            f'{{"bias": {listed(self.bias)},\n"output": {listed(self.output)},\n'
            f'"features": {{\n{features}\n}}}}\n'
        )


def softmax(scores: Array) -> Array:
    """Scores as chances that add up to 1 along the last axis."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@cache
def shipped_model(game: str) -> Model:
    return Model.read(shipped("assets") / game / FILE_NAME)
