"""Draws the whole map at one size of square: ground, cities, markers and figures."""

from itertools import pairwise
from typing import Final

from textual.geometry import Region, Size

from civboard.civilization.content.terms import Icons
from civboard.civilization.insight import prospects
from civboard.civilization.rules import geography
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import City
from civboard.civilization.state.squares import coordinates
from civboard.tui.shell.canvas import Canvas, Span
from civboard.tui.table import signs
from civboard.tui.table.scene import Overlay, Scene

_TILE: Final = 4


def extent(state: State) -> Size:
    """The map's size in squares."""
    squares = [*state.board.land, *geography.facedown_squares(state.board.facedown)]
    layout = state.catalog.layouts[len(state.players)]
    corners = [(x + _TILE - 1, y + _TILE - 1) for x, y, _ in layout.homes]
    xs, ys = zip(*corners, *map(coordinates, squares), strict=True)
    return Size(max(xs) + 1, max(ys) + 1)


class Land:
    """A picture of the map. It is drawn once for a position, and the cursor goes on top."""

    def __init__(self, scene: Scene, square: Size) -> None:
        self.scene, self.state, self.square = scene, scene.view.state, square
        self.extent = extent(self.state)
        self.canvas = Canvas(self.extent.width * square.width, self.extent.height * square.height)
        self._small = square.height == 1
        board = self.state.board
        for origin in board.facedown:
            self._facedown(origin)
        for place in board.land:
            self._ground(place)
        for player, city in geography.all_cities(self.state):
            self._outskirts(player.seat, city)
        self._news()
        for place in board.land:
            self._contents(place)
        for player, city in geography.all_cities(self.state):
            self._city(player.seat, city)
        for place in board.stacks:
            self._figures(place)
        for place, mark in self._marks().items():
            self._light(place, mark)

    def area(self, place: int) -> Region:
        x, y = coordinates(place)
        width, height = self.square
        return Region(x * width, y * height, width, height)

    def occupied(self, place: int) -> bool:
        return place in self.state.board.stacks or place in geography.city_centres(self.state)

    def _facedown(self, origin: int) -> None:
        x, y, width, height = self.area(origin)
        tile = Region(x, y, width * _TILE, height * _TILE)
        self.canvas.fill(tile, "unexplored")
        self.canvas.box(tile, "line")
        middle = y + tile.height // 2
        self.canvas.centre(tile, middle - 1, [("??", "faint")])
        if not self._small:
            self.canvas.centre(tile, middle, [("unexplored", "faint")])

    def _ground(self, place: int) -> None:
        terrain, area = geography.terrain(self.state, place), self.area(place)
        sign, ink = signs.TERRAIN[terrain], f"{terrain}-sign"
        # A faint chequer shows where one square ends and the next begins.
        self.canvas.fill(
            area, f"{terrain}+background:14" if sum(coordinates(place)) % 2 else terrain
        )
        x, y, width, height = area
        if self._small:
            self.canvas.put(x + 1, y, sign, ink)
            return
        dense = terrain in ("forest", "mountain")
        self.canvas.put(x + width // 2, y, sign if terrain != "mountain" else " ", ink)
        self.canvas.put(x + 1, y + height - 1, sign * (1 + dense), ink)
        if height > 2:
            self.canvas.centre(area, y + 1, _yields(geography.icons_at(self.state, place)))

    def _outskirts(self, seat: int, city: City) -> None:
        ring = Region.from_union([self.area(place) for place in city.outskirts])
        if self._small:
            self.canvas.tint(ring, f"seat-{seat}", 13)
        else:
            self.canvas.box(ring, f"seat-{seat}+background:20")

    def _news(self) -> None:
        """Mark what has happened since the player last had the keyboard."""
        land = self.state.board.land
        for event in self.scene.story.news:
            if event.seat is None or not event.text:
                continue
            places = [place for place in event.places if place in land]
            for here, following in pairwise(places) if event.kind == "move" else ():
                x, y, width, height = self.area(here)
                arrow = signs.HEADINGS.get(following - here, " ")
                self.canvas.put(x + width - 1, y + height - 1, arrow, f"seat-{event.seat} bold")
            for place in places if event.kind == "move" else ():
                self.canvas.tint(self.area(place), f"seat-{event.seat}", 16)

    def _contents(self, place: int) -> None:
        x, y, width, _ = self.area(place)
        if label := self._label(place, 1 if self._small else width - 1):
            self.canvas.put(x + (not self._small), y, *label)

    def _label(self, place: int, width: int) -> Span | None:
        state = self.state
        if marker := state.board.markers.get(place):
            return signs.marker(state.catalog, marker, width)
        if token := state.board.tokens.get(place):
            if back_of(state, token) == "village":
                word = "village" if width >= len("village") else "VIL"
                return signs.VILLAGE if width == 1 else word, "village bold"
            return signs.HUT if width == 1 else "hut", "hut bold"
        icons = geography.icons_at(state, place)
        if icons.resource:
            return (signs.RESOURCE + icons.resource)[:width], "resource"
        if icons.coins:
            return signs.COIN, "coin bold"
        return (signs.CULTURE, "culture bold") if icons.culture else None

    def _city(self, seat: int, city: City) -> None:
        area = Region.from_union([self.area(place) for place in city.centres])
        name = self.scene.letters[seat] + signs.CAPITAL * city.capital
        for y in range(area.y, area.bottom):
            self.canvas.put(area.x, y, " " * area.width, "ink", f"seat-{seat}")
        if area.height == 1:
            name = (signs.WALLS * city.walls + name)[: area.width]
            self.canvas.put(area.x + (area.width - len(name) + 1) // 2, area.y, name, "ink bold")
            return
        self.canvas.centre(area, area.y, [(name + "+" * bool(city.markers), "ink bold")])
        word = "city" if area.width >= len("city") else ""
        base = signs.WALLS * area.width if city.walls else word
        self.canvas.centre(area, area.bottom - 1, [(base, "ink")])

    def _figures(self, place: int) -> None:
        state, stack = self.state, self.state.board.stacks[place]
        x, y, width, height = self.area(place)
        text = signs.figures(self.scene.letters[stack.seat], stack)[:width]
        moving = state.move is not None and state.move.square == place
        spent = state.phase is Phase.MOVEMENT and not any(stack.ready)
        colour = f"seat-{stack.seat}"
        ink = f"{colour} on background" if spent else f"{colour} bold on background"
        ink = f"ink bold on {colour}" if moving else ink
        self.canvas.put(x + (width - len(text) + 1) // 2, y + height - 1, text, ink)

    def _marks(self) -> dict[int, Span]:
        scene = self.scene
        if scene.overlay is Overlay.SITES:
            sites = prospects.city_sites(scene.view, scene.seat)
            return {place: (str(made), "success") for place, (made, _) in sites.items()}
        if scene.overlay is Overlay.THREATS:
            threats = prospects.threats(scene.view, scene.seat).items()
            return {
                place: (scene.letters[seats[0]] if len(seats) == 1 else "!", "error")
                for place, seats in threats
            }
        battle = self.state.battle
        return {**({battle.square: ("!", "error")} if battle else {}), **scene.lit}

    def _light(self, place: int, mark: Span) -> None:
        text, colour = mark
        area = self.area(place)
        self.canvas.tint(area, colour, 20 if colour == "lit" else 30)
        ink = "ink bold on error" if text == "!" else f"{colour} bold"
        if place in geography.city_centres(self.state) and text != "!":
            ink = "ink bold"
        if not self._small:
            self.canvas.put(area.x, area.y, text, ink)
        elif not self.occupied(place):
            self.canvas.put(area.right - len(text), area.y, text, ink)
        elif text == "!":
            self.canvas.put(area.x + 1, area.y, text, ink)


def _yields(icons: Icons) -> list[Span]:
    amounts = {"production": icons.production, "trade": icons.trade, "culture": icons.culture}
    return [(f"{amount}{name[0]}", name) for name, amount in amounts.items() if amount]
