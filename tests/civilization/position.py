"""Lays out the state behind a `Table`: a whole game, with every component somewhere."""

from collections import Counter

from civboard.civilization.rules import decks, figures, markers
from civboard.civilization.state.player import SHEET, City
from civboard.civilization.state.squares import parse_square as sq
from civboard.civilization.state.squares import square_at, tile_squares

CAPITALS = ("b2", "o15", "o2", "b15", "h15")
QUIET = ("germany", "america", "rome", "china", "russia")
"""The civilizations that least disturb a scene, for players who are given none."""


def lay_map(state, land, facedown, size):
    """The map for `size` players, whoever plays. Its faceup tiles are drawn over with `land`."""
    board, layout = state.board, state.catalog.layouts[size]
    board.facedown = tuple(sq(name) for name in facedown)
    # A home tile belongs to no deck, so the tiles to be discovered are all still there.
    home = next(tile.id for tile in state.catalog.tiles.values() if tile.home)
    origins = (square_at(x, y) for x, y, *_ in (*layout.homes, *layout.neutral))
    board.tiles = {origin: home for origin in origins if origin not in board.facedown}
    if isinstance(land, dict):
        drawn = {sq(name): code for name, code in land.items()}
    else:
        rows = enumerate(land.strip().replace("/", "\n").splitlines())
        drawn = {square_at(x, y): code for y, row in rows for x, code in enumerate(row.split())}
    faceup = sorted(square for origin in board.tiles for square in tile_squares(origin))
    board.land = {square: drawn.get(square, "G") for square in faceup}


def take(state, item):
    """Take an item from the market or its deck."""
    market = state.market
    if item in market.resources:
        market.resources[item] -= 1
    elif item in market.decks.get(deck := state.catalog[item].deck, ()):
        market.decks[deck] = decks.without(market.decks[deck], item)
    return item


def stack_deck(state, name, cards, discards):
    """Leave only these cards in a deck and its discard pile. The rest go to the box."""
    market = state.market
    rest = Counter(market.decks[name]) - Counter([*cards, *discards])
    market.box = decks.plus(market.box, *rest.elements())
    market.decks[name] = tuple(sorted(cards))
    if discards:
        market.discards[name] = tuple(sorted(discards))


def pyramid_rows(state, techs):
    """Each tech lies in its level's row, or lower if too few techs would carry it there."""
    rows = {}
    for tech in sorted(techs, key=lambda tech: state.catalog.techs[tech].level):
        filled, row = Counter(rows.values()), state.catalog.techs[tech].level
        while row > 1 and filled[row - 1] < filled[row] + 2:
            row -= 1
        rows[tech] = row
    return [rows[tech] for tech in techs]


def furnish(
    state,
    player,
    capital=None,
    cities=(),
    walls=(),
    government="despotism",
    techs=(),
    rows=None,
    coins=0,
    armies=(),
    scouts=(),
    counters=None,
    trade=0,
    culture=0,
    track=0,
    **held,
):
    capital = capital or CAPITALS[player.seat]
    centres = (capital,) if isinstance(capital, str) else capital
    player.cities = [City(tuple(map(sq, centres)), capital=True), *(City((sq(c),)) for c in cities)]
    for name in walls:
        player.city_at(sq(name)).walls = True
    player.government = f"{government}-government"
    player.techs = tuple(techs)
    player.rows = tuple(rows or pyramid_rows(state, techs))
    player.coin_tokens = dict(coins) if isinstance(coins, dict) else {SHEET: coins} if coins else {}
    player.counters = dict(counters or {})
    player.trade, player.culture, player.track = trade, culture, track
    for name, marker in held.pop("markers", {}).items():
        markers.place(state, player, sq(name), take(state, marker))
    for field, items in held.items():
        assert field in ("resources", "hand", "units", "reserve", "cards"), field
        setattr(player, field, tuple(sorted(take(state, item) for item in items)))
    for name in armies:
        figures.put(state, player, sq(name), 1, 0)
    for name in scouts:
        figures.put(state, player, sq(name), 0, 1)
