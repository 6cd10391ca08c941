"""Where cities should stand, and where scouts should gather."""

from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.distances import Distances
from civboard.civilization.bots.forecast import Road
from civboard.civilization.content.ground import WATER
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import cities
from civboard.civilization.rules.geography import all_cities, facedown_squares, icons_at
from civboard.civilization.state.squares import around, steps_between, tile_squares
from civboard.engine.decision import Option

MOST_CITIES: Final = 3
SETTLING_RANGE: Final = 7
_UNSEEN: Final = 1.1
_FOUNDING: Final = 14
"""The worth of a city whatever its site, on the scale of `square_worth`."""


def square_worth(bot: Bot, square: int) -> float:
    """What a square is worth to a new city. Bare grassland counts for its future buildings."""
    if square not in bot.state.board.land:
        return _UNSEEN
    icons = icons_at(bot.state, square)
    trade = 1.25 * icons.trade * bot.plan.trading_sites
    worth = icons.production + trade + 1.2 * icons.culture + 1.5 * icons.coins
    return (worth or 0.6) + (0.7 if icons.resource else 0)


def site_worth(bot: Bot, square: int) -> float:
    land, ring = bot.state.board.land, around(square)
    made = sum([icons_at(bot.state, s).production if s in land else 1 for s in ring])
    # A city that cannot afford a building grows slowly.
    return sum([square_worth(bot, other) for other in ring]) - 0.6 * max(0, 6 - made)


def choose_capital(bot: Bot) -> Option:
    return bot.best(lambda option: site_worth(bot, option.value))


def choose_metropolis(bot: Bot) -> Option:
    centre = bot.me.capital.square
    return bot.best(lambda o: sum(square_worth(bot, s) for s in around(centre, o.value)))


def best_founding(bot: Bot) -> Option | None:
    sites = bot.having("found:")
    return bot.best(lambda option: site_worth(bot, option.value), sites) if sites else None


def sites(bot: Bot, origin: int) -> dict[int, float]:
    """The sites near a figure, each with its worth less what is still in the way."""
    state, board = bot.state, bot.state.board
    land, tokens, facedown = board.land, board.tokens, facedown_squares(board.facedown)
    crowded = {s for _, city in all_cities(state) for s in around(*city.outskirts)}
    crowded.update(s for _, city in all_cities(state) for s in city.outskirts)
    spoilt = {s for marker in board.markers for s in around(marker) if s not in crowded}
    by_huts = Permit.SETTLE_BY_HUTS in bot.powers.permits
    worths: dict[int, float] = {}
    found = {}
    for square, code in land.items():
        if square in crowded or square in spoilt or code[0] == WATER or square in tokens:
            continue
        if steps_between(origin, square) > SETTLING_RANGE:
            continue
        worth, ready = float(_FOUNDING), 1.0
        for other in around(square):
            if other not in worths:
                worths[other] = square_worth(bot, other)
            worth += worths[other]
            if other in tokens:
                hut = state.catalog.backs.get(tokens[other], tokens[other]) == "hut"
                ready *= (1 if by_huts else 0.72) if hut else 0.4
            elif other not in land:
                ready = min(ready, 0.65) if other in facedown else 0
        if ready:
            found[square] = worth * ready
    return found


def openings(bot: Bot, steps: Distances, start: int) -> int:
    """How many facedown squares within a move could be a city's site once their tile is up."""
    board, speed = bot.state.board, bot.powers.speed
    taken = {square for city in bot.me.cities for square in city.outskirts}
    return sum(
        steps.to(site) <= speed
        and all(s not in taken and (s in board.land or s in squares) for s in around(site))
        for squares in map(tile_squares, board.facedown)
        for site in squares
        if steps_between(start, site) <= speed
    )


def room_for_cities(bot: Bot) -> int:
    return cities.city_limit(bot.state, bot.me) - len(bot.me.cities)


def gathering_squares(bot: Bot, origin: int) -> dict[int, float]:
    """The squares worth gathering from, outside every city."""
    state, prices = bot.state, bot.prices
    board, icons = state.board, state.catalog.icons
    worked = {s for _, city in all_cities(state) for s in (*city.outskirts, *city.centres)}
    swims = Permit.STOP_ON_WATER in bot.powers.permits
    here = board.stacks.get(origin)
    # A square is gathered only once, so a second scout on it must move on.
    alone = here is None or here.moved_scouts <= 1
    worths = {}
    for code in set(board.land.values()):
        resource = icons[code].resource
        new = resource and resource not in bot.mine.resources
        dear = resource == "incense" and bot.road is Road.CULTURE
        worth = prices.of(icons[code]) + (prices.turns * (2 if dear else 0.3) if new or dear else 0)
        worths[code] = worth if swims or code[0] != WATER else 0
    found = {
        square: worths[code]
        for square, code in board.land.items()
        if worths[code] and square not in worked and square not in board.tokens
        if square not in board.stacks or (square == origin and alone)
    }
    for square, marker in board.markers.items():
        if marker in state.catalog.outposts and (square == origin or square not in board.stacks):
            found[square] = prices.of(icons[marker])
    return found
