"""All that a player may know of one square."""

from collections.abc import Iterator
from typing import NamedTuple

from civboard.civilization.content.ground import DISASTER
from civboard.civilization.content.terms import figures_text
from civboard.civilization.hooks.hook_types import spell_out
from civboard.civilization.rules import cities, geography, yields
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.view import View
from civboard.kit.wording import listing


class Fact(NamedTuple):
    subject: str
    text: str = ""
    seat: int | None = None
    """The seat that owns the subject, if any."""


class Description(NamedTuple):
    ground: str
    facts: list[Fact]
    topic: str
    """The encyclopedia entry that says more."""


def describe(view: View, square: int, seat: int) -> Description:
    """Describe a square, including whether `seat` could found a city there."""
    state, board = view.state, view.state.board
    if square not in board.land:
        if square not in geography.facedown_squares(board.facedown):
            return Description("off the map", [], "map")
        fact = Fact("Unexplored", "a figure beside this tile discovers it with one step.")
        return Description("facedown tile", [fact], "discovering")
    terrain = geography.terrain(state, square)
    for player, city in geography.all_cities(state):
        if square in city.centres:
            return Description(terrain, list(_city(state, player, city)), "city")
    ground = f"{terrain}{', after a disaster' if DISASTER in board.land[square] else ''}"
    icons = geography.icons_at(state, square)
    ground += f" · {icons.describe() if any(icons) else 'yields nothing'}"
    token = board.tokens.get(square)
    topic = board.markers.get(square) or (back_of(state, token) if token else terrain)
    return Description(ground, list(_open_ground(state, square, state.players[seat])), topic)


def _city(state: State, player: Player, city: City) -> Iterator[Fact]:
    kind = "metropolis" if len(city.centres) > 1 else "capital" if city.capital else "city"
    works = [*map(state.catalog.name, city.markers), "walls" if city.walls else "no walls"]
    trade, arts = yields.city_trade(state, player, city), yields.arts(state, player, city)
    text = f"{listing(works).lower()}; {trade} trade, {arts} culture for the arts."
    yield Fact(f"{player.name}'s {kind}", text, player.seat)
    parts = spell_out(yields.production_parts(state, player, city))
    yield Fact(f"{yields.production(state, player, city)} production", f"{parts}.")
    yield from _figures(state, city.square)


def _figures(state: State, square: int) -> Iterator[Fact]:
    if stack := state.board.stacks.get(square):
        owner = state.players[stack.seat]
        notes = [figures_text(stack.armies, stack.scouts)]
        if state.move and state.move.square == square:
            moving = figures_text(state.move.armies, state.move.scouts)
            notes.append("on the move" if moving == notes[0] else f"{moving} on the move")
        elif not any(stack.ready):
            notes.append("moved")
        notes += ["halted this turn"] if square in state.board.halted else []
        yield Fact(owner.name, ", ".join(notes) + ".", owner.seat)


def _open_ground(state: State, square: int, founder: Player) -> Iterator[Fact]:
    board, catalog = state.board, state.catalog
    yield from _figures(state, square)
    home = geography.city_around(state, square)
    if marker := board.markers.get(square):
        card = catalog[marker]
        obsolete = marker in catalog.wonders and home and marker not in home[0].wonders
        yield Fact(card.name, "obsolete, but for its icons." if obsolete else card.text)
    if token := board.tokens.get(square):
        back = back_of(state, token)
        unknown = "barbarians guard it." if back == "village" else "an army can explore it."
        yield Fact(back.title(), unknown if token == back else f"{catalog.name(token)}.")
    if home:
        owner, city = home
        blockaded = ", blockaded" if geography.rival_on(state, owner, square) else ""
        yield Fact("Outskirts", f"{owner.name}'s {city.name}{blockaded}.", owner.seat)
    elif founder.cities:
        obstacle = cities.site_obstacle(state, founder, square)
        if obstacle:
            yield Fact("No city site", f"{obstacle}.")
        else:
            yield Fact("City site", f"{cities.site_yield(state, square)}.")
