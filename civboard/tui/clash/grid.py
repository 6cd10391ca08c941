"""The map's hexes, as the cursor knows them."""

from civboard.clash.queries import spaces
from civboard.clash.state.game import State
from civboard.clash.state.spaces import parse_space, space_name
from civboard.engine.view import View
from civboard.tui.play.grid import Grid


class Hexes(Grid):
    NOUN = "space"
    LONGEST_NAME = len("C3")

    def __init__(self, view: View[State]) -> None:
        self._view = view
        self._shape = view.state.shape

    def __contains__(self, place: int) -> bool:
        return place in self._shape.region_of

    def name(self, place: int) -> str:
        return space_name(place)

    def parse(self, name: str) -> int | None:
        try:
            return parse_space(name)
        except ValueError:
            return None

    def step(self, place: int, across: int, down: int) -> int:
        """Up and Down keep the letter, Left and Right the digit. Gaps are skipped."""
        column, row = divmod(place, 10)
        for steps in range(1, 11):
            to = 10 * (column + across * steps) + row + down * steps
            if 0 <= row + down * steps < 10 and to in self:
                return to
        return place

    def home(self, seat: int) -> int:
        cities = self._view.state.cities_of(seat)
        return cities[0].space if cities else self._shape.starts[seat]

    @property
    def centre(self) -> int:
        return self._shape.spaces[len(self._shape.spaces) // 2]

    def topic(self, place: int, seat: int) -> str:
        return spaces.topic(self._view.state, place)
