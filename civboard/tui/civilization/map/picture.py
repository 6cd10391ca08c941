"""The whole map on a canvas, of which only the squares that change are painted again."""

from functools import lru_cache

from textual.geometry import Region, Size

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.ground import ground
from civboard.civilization.rules import geography
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.squares import STEPS, coordinates, tile_squares
from civboard.tui.civilization import signs
from civboard.tui.civilization.map import one_square, overlays
from civboard.tui.civilization.map.one_square import Figures, Owner, Square
from civboard.tui.civilization.scene import CivScene
from civboard.tui.civilization.signs import Sign
from civboard.tui.shell.drawing.canvas import Canvas


class MapPicture:
    def __init__(self, extent: Size, square: Size, ascii_only: bool) -> None:
        self.extent, self.square, self.ascii = extent, square, ascii_only
        self.canvas = Canvas(extent.width * square.width, extent.height * square.height)
        self.squares: dict[int, Square] = {}
        self.signs: dict[int, frozenset[Sign]] = {}
        """The signs that each square shows."""
        self._land: dict[int, Square] = {}
        self._land_for: object = None
        self._shown_for: object = None

    def area(self, place: int) -> Region:
        (x, y), (width, height) = coordinates(place), self.square
        return Region(x * width, y * height, width, height)

    def drawn(self, square: Square) -> one_square.Drawn:
        return one_square.draw(square, self.square, self.ascii)

    def show(self, scene: CivScene) -> None:
        if (scene, scene.overlay) == self._shown_for:
            return
        self._shown_for = scene, scene.overlay
        squares = self._land_of(scene).copy()
        _add_figures(squares, scene)
        tint = overlays.TINTS.get(scene.overlay, "")
        for place, note in overlays.notes(scene):
            if place in squares:
                squares[place] = squares[place]._replace(note=note, tint=tint)
        for place, key in scene.lit.items() if not scene.overlay else ():
            if place in squares:
                squares[place] = squares[place]._replace(key=key)
        if self.squares.keys() - squares.keys():
            self.canvas, self.squares = Canvas(self.canvas.width, self.canvas.height), {}
            self.signs = {}
        for place, square in squares.items():
            if square is not (old := self.squares.get(place)) and square != old:
                patch, self.signs[place] = self.drawn(square)
                self.canvas.paste(patch, patch.area, *self.area(place).offset)
        self.squares = squares

    def _land_of(self, scene: CivScene) -> dict[int, Square]:
        """The map without its figures, which most choices leave as it was."""
        state, board = scene.view.state, scene.view.state.board
        cities = [
            (player.seat, city.centres, city.capital, city.walls, city.markers)
            for player, city in geography.all_cities(state)
        ]
        facts = board.facedown, board.land, board.markers, board.tokens, cities, scene.letters
        if facts != self._land_for:
            self._land, self._land_for = _land(state, scene.letters), facts
        return self._land


@lru_cache(maxsize=1024)
def _edges(place: int, inside: tuple[int, ...]) -> str:
    """The sides of a square, of N, E, S and W, whose neighbours are not `inside`."""
    return "".join(side for side, step in STEPS.items() if place + step not in inside)


def _land(state: State, letters: dict[int, str]) -> dict[int, Square]:
    squares = {place: _open_ground(state, place) for place in state.board.land}
    for tile in map(tile_squares, state.board.facedown):
        squares |= {place: Square("", edges=_edges(place, tile)) for place in tile}
    for player, city in geography.all_cities(state):
        owner, inside = Owner(player.seat, letters[player.seat]), (*city.centres, *city.outskirts)
        for place in squares.keys() & city.outskirts:
            edges, yields = _edges(place, inside), _yields(state, place)
            squares[place] = _owned(squares[place], owner, edges, yields)
        works = [signs.WALLS] * city.walls + [signs.marker(state.catalog[m]) for m in city.markers]
        kind = signs.CAPITAL if city.capital else signs.CITY
        for place in squares.keys() & city.centres:
            squares[place] = Square(squares[place].terrain, owner=owner, city=(kind, *works))
    return squares


@lru_cache(maxsize=1024)
def _owned(square: Square, owner: Owner, edges: str, yields: tuple[Sign, ...]) -> Square:
    return square._replace(owner=owner, edges=edges, yields=yields)


def _open_ground(state: State, place: int) -> Square:
    board = state.board
    token, marker = board.tokens.get(place), board.markers.get(place)
    shade, back = sum(coordinates(place)) % 2, token and back_of(state, token)
    return _ground_with(state.catalog, board.land[place], shade, back, marker)


@lru_cache(maxsize=1024)
def _ground_with(
    catalog: Catalog, code: str, shade: int, token_back: str | None, marker: str | None
) -> Square:
    terrain, icons = ground(code)
    icon = signs.COIN if icons.coins else signs.CULTURE if icons.culture else None
    return Square(
        terrain,
        shade,
        token=signs.TOKENS[token_back] if token_back else None,
        marker=signs.marker(catalog[marker]) if marker else None,
        icon=signs.RESOURCES.get(icons.resource, icon),
    )


def _yields(state: State, place: int) -> tuple[Sign, ...]:
    if place not in state.board.land:
        return ()
    icons = geography.icons_at(state, place)
    return (
        (signs.PRODUCTION,) * icons.production
        + (signs.TRADE,) * icons.trade
        + (signs.CULTURE,) * icons.culture
        + (signs.COIN,) * icons.coins
    )


def _add_figures(squares: dict[int, Square], scene: CivScene) -> None:
    state = scene.view.state
    for place, stack in state.board.stacks.items():
        moving = state.move is not None and state.move.square == place
        spent = state.phase is Phase.MOVEMENT and not any(stack.ready) and not moving
        owner = Owner(stack.seat, scene.letters[stack.seat])
        figures = Figures(owner, stack.armies, stack.scouts, spent)
        squares[place] = squares[place]._replace(figures=figures)
