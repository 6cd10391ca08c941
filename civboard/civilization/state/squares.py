"""Squares are numbers: `y * WIDTH + x`, with x growing east and y growing south."""

import re
from functools import cache
from typing import Final

# Wider than any map, so that a step off one side never lands on the other.
WIDTH: Final = 32
STEPS: Final = {"N": -WIDTH, "E": 1, "S": WIDTH, "W": -1}
SIDES: Final = tuple(STEPS.values())
_AROUND: Final = (-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1)


def square_at(x: int, y: int) -> int:
    return y * WIDTH + x


def coordinates(square: int) -> tuple[int, int]:
    return square % WIDTH, square // WIDTH


def column_name(x: int) -> str:
    return ("A" if x >= 26 else "") + chr(ord("A") + x % 26)


@cache
def square_name(square: int) -> str:
    x, y = coordinates(square)
    return f"{column_name(x)}{y + 1}"


def parse_square(name: str) -> int | None:
    match = re.fullmatch(r"(A[A-E]|[A-Z])([1-9][0-9]?)", name.strip().upper())
    if match is None:
        return None
    letters = match[1]
    return square_at(26 * (len(letters) - 1) + ord(letters[-1]) - ord("A"), int(match[2]) - 1)


def steps_between(a: int, b: int) -> int:
    """The distance without diagonals, whatever lies between."""
    return abs(a % WIDTH - b % WIDTH) + abs(a // WIDTH - b // WIDTH)


@cache
def beside(square: int) -> tuple[int, ...]:
    """The four squares that share a side with this one, in the order of `SIDES`."""
    return tuple(square + side for side in SIDES)


@cache
def around(*centres: int) -> tuple[int, ...]:
    """The squares that touch these, diagonals included."""
    return tuple(sorted({centre + step for centre in centres for step in _AROUND} - {*centres}))


@cache
def tile_squares(origin: int, facing: str = "N") -> tuple[int, ...]:
    """The squares that a tile covers when laid at `origin`, in the order of its printed rows."""
    spots = [(column, row) for row in range(4) for column in range(4)]
    for _ in range("NESW".index(facing)):
        spots = [(3 - y, x) for x, y in spots]
    return tuple(origin + square_at(x, y) for x, y in spots)
