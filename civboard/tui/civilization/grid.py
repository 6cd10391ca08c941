"""The map's squares, as the cursor knows them."""

from typing import Final

from textual.geometry import Size, clamp

from civboard.civilization.queries import squares
from civboard.civilization.rules import geography
from civboard.civilization.state.game import State
from civboard.civilization.state.squares import (
    WIDTH,
    coordinates,
    parse_square,
    square_at,
    square_name,
)
from civboard.civilization.view import View
from civboard.tui.play.grid import Grid

TILE: Final = 4
_LETTERS: Final = 26


def extent(state: State) -> Size:
    """The map's size in squares."""
    found = [*state.board.land, *geography.facedown_squares(state.board.facedown)]
    layout = state.catalog.layouts[len(state.players)]
    found += [square_at(x + TILE - 1, y + TILE - 1) for x, y, _ in layout.homes]
    return Size(max([square % WIDTH for square in found]) + 1, max(found) // WIDTH + 1)


class Squares(Grid):
    NOUN = "square"
    LONGEST_NAME = len("AB18")

    def __init__(self, view: View) -> None:
        self._view = view
        self.extent = extent(view.state)

    def __contains__(self, place: int) -> bool:
        return self.extent.contains(*coordinates(place))

    def name(self, place: int) -> str:
        return square_name(place)

    def parse(self, name: str) -> int | None:
        return parse_square(name)

    def wants_letter(self, typed: str) -> bool:
        return not typed or (typed == "A" and self.extent.width > _LETTERS)

    def step(self, place: int, across: int, down: int) -> int:
        (x, y), (width, height) = coordinates(place), self.extent
        return square_at(clamp(x + across, 0, width - 1), clamp(y + down, 0, height - 1))

    def home(self, seat: int) -> int:
        cities = self._view.state.players[seat].cities
        return cities[0].square if cities else 0

    @property
    def centre(self) -> int:
        return square_at(self.extent.width // 2, self.extent.height // 2)

    def topic(self, place: int, seat: int) -> str:
        return squares.describe(self._view, place, seat).topic
