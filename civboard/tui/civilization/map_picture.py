"""Draws the whole map at one size of square: ground, cities, markers and figures."""

from functools import cache, lru_cache
from itertools import pairwise

from textual.geometry import Region, Size

from civboard.civilization.content.ground import ground
from civboard.civilization.content.terms import Icons
from civboard.civilization.queries import map_facts
from civboard.civilization.rules import geography
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.game import Phase
from civboard.civilization.state.player import City
from civboard.civilization.state.squares import coordinates
from civboard.tui.civilization import signs
from civboard.tui.civilization.grid import TILE
from civboard.tui.civilization.scene import CivScene, Overlay
from civboard.tui.shell.canvas import Canvas, Span


class MapPicture:
    """A picture of the map. It is drawn once for a position, and the cursor goes on top."""

    def __init__(self, scene: CivScene, square: Size) -> None:
        self.scene, self.state, self.square = scene, scene.view.state, square
        self.extent = scene.grid.extent
        self._small = square.height == 1
        self._centres = geography.city_centres(self.state)
        board, marks = self.state.board, self._marks()
        size = Size(self.extent.width * square.width, self.extent.height * square.height)
        bright = frozenset(marks) if scene.picking or scene.overlay else None
        self.canvas = _ground(size, square, (*board.land.items(),), board.facedown, bright).copy()
        for player, city in geography.all_cities(self.state):
            self._outskirts(player.seat, city)
        self._news()
        for place in board.land:
            self._contents(place)
        for player, city in geography.all_cities(self.state):
            self._city(player.seat, city)
        for place in board.stacks:
            self._figures(place)
        for place, mark in marks.items():
            self._light(place, mark)

    def area(self, place: int) -> Region:
        return _area(place, self.square)

    def occupied(self, place: int) -> bool:
        return place in self.state.board.stacks or place in self._centres

    def _outskirts(self, seat: int, city: City) -> None:
        ring = Region.from_union([self.area(place) for place in city.outskirts])
        if self._small:
            self.canvas.tint(ring, f"seat-{seat}", 9)
        else:
            self.canvas.box(ring, f"seat-{seat}+background:20")

    def _news(self) -> None:
        """Mark what has happened since the player last had the keyboard."""
        land = self.state.board.land
        for event in self.scene.story.news:
            if event.seat is None or not event.text:
                continue
            places = [place for place in event.places if place in land]
            for here, following in pairwise(places) if event.kind in ("move", "approach") else ():
                x, y, width, height = self.area(here)
                arrow = signs.HEADINGS.get(following - here, " ")
                self.canvas.put(x + width - 1, y + height - 1, arrow, f"seat-{event.seat} bold")
            for place in places if event.kind in ("move", "approach") else ():
                self.canvas.tint(self.area(place), f"seat-{event.seat}", 16)

    def _contents(self, place: int) -> None:
        if label := self._label(place, 1 if self._small else self.square.width - 1):
            area = self.area(place)
            self.canvas.put(area.x + (not self._small), area.y, *label)
        if self.square.height > 2:
            area = self.area(place)
            self.canvas.centre(area, area.y + 1, _yields(geography.icons_at(self.state, place)))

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
        name += "+" * bool(city.markers)
        if area.height == 1:
            name = (signs.WALLS * city.walls + name)[: area.width]
            self.canvas.put(area.x + (area.width - len(name) + 1) // 2, area.y, name, "ink bold")
            return
        self.canvas.centre(area, area.y, [(name, "ink bold")])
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
            sites = map_facts.city_sites(scene.view, scene.seat)
            return {place: (str(made), "success") for place, (made, _) in sites.items()}
        if scene.overlay is Overlay.THREATS:
            threats = map_facts.threats(scene.view, scene.seat).items()
            return {
                place: (scene.letters[seats[0]] if len(seats) == 1 else "!", "error")
                for place, seats in threats
            }
        battle = self.state.battle
        return {**({battle.square: ("!", "error")} if battle else {}), **scene.lit}

    def _light(self, place: int, mark: Span) -> None:
        text, colour = mark
        area = self.area(place)
        self.canvas.tint(area, colour, 16 if colour == "lit" else 25)
        ink = "ink bold on error" if text == "!" else f"{colour} bold"
        if place in self._centres and text != "!":
            ink = "ink bold"
        if not self._small:
            self.canvas.put(area.x, area.y, text, ink)
        elif not self.occupied(place):
            self.canvas.put(area.right - len(text), area.y, text, ink)
        elif text == "!":
            self.canvas.put(area.x + 1, area.y, text, ink)


def _area(place: int, square: Size) -> Region:
    x, y = coordinates(place)
    return Region(x * square.width, y * square.height, *square)


@lru_cache(maxsize=3)
def _ground(
    size: Size,
    square: Size,
    land: tuple[tuple[int, str], ...],
    facedown: tuple[int, ...],
    bright: frozenset[int] | None,
) -> Canvas:
    """The tiles alone, which seldom change. Squares fade unless they are among the `bright`."""
    canvas = Canvas(*size)
    for origin in facedown:
        tile = Region(*_area(origin, square).offset, square.width * TILE, square.height * TILE)
        canvas.fill(tile, "unexplored")
        canvas.box(tile, "line")
        for y, text in enumerate(("??", "unexplored")[: square.height], tile.height // 2 - 1):
            canvas.centre(tile, tile.y + y, [(text, "faint")])
    for place, code in land:
        x, y = coordinates(place)
        faded = bright is not None and place not in bright
        patch = _patch(ground(code).terrain, square, (x + y) % 2, faded)
        canvas.paste(patch, patch.area, x * square.width, y * square.height)
    return canvas


@cache
def _patch(terrain: str, square: Size, parity: int, faded: bool) -> Canvas:
    """One square of ground. A faint chequer shows where it ends and the next begins."""
    patch = Canvas(*square, f"{terrain}+background:{10 * parity + 45 * faded}")
    sign, ink = signs.TERRAIN[terrain], f"{terrain}-sign+background:{35 * faded}"
    dense = square.height > 1 and terrain in ("forest", "mountain")
    patch.put(1, square.height - 1, sign * (1 + dense), ink)
    if square.height > 1:
        patch.put(square.width // 2, 0, sign, ink)
    return patch


def _yields(icons: Icons) -> list[Span]:
    amounts = {"production": icons.production, "trade": icons.trade, "culture": icons.culture}
    return [(f"{amount}{name[0]}", name) for name, amount in amounts.items() if amount]
