"""What cities and civilizations yield. Nothing here is stored, and each number has its parts."""

from itertools import repeat
from operator import attrgetter
from typing import Final

from civboard.civilization.content.ground import COIN
from civboard.civilization.content.terms import Icons
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.hook_types import Part
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.rules.territory import gatherers, own_squares, worked_squares
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player

ARTS_BASE: Final = 1
_PRODUCTION: Final = attrgetter("production")
_CULTURE: Final = attrgetter("culture")
_TRADE: Final = attrgetter("trade")


def worked_icons(state: State, player: Player, city: City) -> list[Icons]:
    """The icons of each square that yields for a city this turn."""
    icons, markers, land = state.catalog.icons, state.board.markers, state.board.land
    found = []
    for square in worked_squares(state, player, city):
        marked = square in markers and markers[square] in icons
        found.append(icons[markers[square] if marked else land[square]])
    return found


def printed_production(state: State, player: Player, city: City) -> int:
    """The production icons on a city's squares, before any card adds to them."""
    return sum(map(_PRODUCTION, worked_icons(state, player, city)))


def outskirts_production(state: State, player: Player, city: City) -> int:
    printed = printed_production(state, player, city)
    return printed + stats.OUTSKIRTS_PRODUCTION(state, player, city)


def production(state: State, player: Player, city: City) -> int:
    from_cards = stats.PRODUCTION(state, player, city)
    return outskirts_production(state, player, city) + from_cards + city.boost


def production_parts(state: State, player: Player, city: City) -> list[Part]:
    return [
        *_icon_parts(state, player, city, "production"),
        *stats.OUTSKIRTS_PRODUCTION.parts(state, player, city),
        *stats.PRODUCTION.parts(state, player, city),
        Part("this turn", city.boost),
    ]


def arts(state: State, player: Player, city: City) -> int:
    """The culture from devoting a city to the arts."""
    printed = sum(map(_CULTURE, worked_icons(state, player, city)))
    return max(0, ARTS_BASE + printed + stats.ARTS(state, player, city))


def arts_parts(state: State, player: Player, city: City) -> list[Part]:
    return [
        Part("city", ARTS_BASE),
        *_icon_parts(state, player, city, "culture"),
        *stats.ARTS.parts(state, player, city),
    ]


def city_trade(state: State, player: Player, city: City) -> int:
    return sum(map(_TRADE, worked_icons(state, player, city)))


def trade_income(state: State, player: Player) -> int:
    printed = sum([city_trade(state, player, city) for city in player.cities])
    return max(0, printed + stats.TRADE(state, player))


def trade_parts(state: State, player: Player) -> list[Part]:
    cities = [Part(city.name, city_trade(state, player, city)) for city in player.cities]
    return cities + stats.TRADE.parts(state, player)


def coin_tokens(state: State, player: Player) -> dict[str, int]:
    """The player's coin tokens by holder, leaving out those on a blockaded wonder."""
    stacks, wonders = state.board.stacks, player.wonders
    return {
        holder: tokens
        for holder, tokens in player.coin_tokens.items()
        if holder not in wonders
        or wonders[holder] not in stacks
        or stacks[wonders[holder]].seat == player.seat
    }


def map_coins(state: State, player: Player) -> int:
    """The coins on a player's squares.

    Unlike other icons, they follow a scout as soon as it moves.
    """
    squares = set(gatherers(state, player))
    for city in player.cities:
        squares.update(own_squares(state, player, city))
    markers, land, built = state.board.markers, state.board.land, state.catalog.marker_coins
    found = 0
    for square in squares:
        if square in markers and markers[square] in built:
            found += built[markers[square]]
        elif COIN in land[square]:
            found += land[square].count(COIN)
    return found


def coins(state: State, player: Player) -> int:
    tokens = sum(coin_tokens(state, player).values()) if player.coin_tokens else 0
    return tokens + map_coins(state, player) + stats.COINS(state, player)


def coins_on_the_map(state: State) -> int:
    """An upper bound on the coins on the map: anybody's, and even those that are built over."""
    land, (squares, printed) = state.board.land, state.printed_coins
    if squares != len(land):
        # Only a new tile can add to the printed coins.
        printed = "".join(land.values()).count(COIN)
        state.printed_coins = len(land), printed
    built = map(state.catalog.marker_coins.get, state.board.markers.values(), repeat(0))
    return printed + sum(built)


def coin_parts(state: State, player: Player) -> list[Part]:
    tokens = [
        Part(f"on {state.catalog.name(holder)}", number)
        for holder, number in sorted(coin_tokens(state, player).items())
    ]
    return [Part("map", map_coins(state, player)), *stats.COINS.parts(state, player), *tokens]


def combat_parts(state: State, player: Player) -> list[Part]:
    """The bonus that a player brings to every battle."""
    markers = state.board.markers
    on_map = [
        Part(state.catalog.name(markers[square]), amount)
        for city in player.cities
        for square in own_squares(state, player, city)
        if square in markers and (amount := icons_at(state, square).combat)
    ]
    return on_map + stats.COMBAT_BONUS.parts(state, player)


def _icon_parts(state: State, player: Player, city: City, icon: str) -> list[Part]:
    near = far = 0
    for square in worked_squares(state, player, city):
        amount = getattr(icons_at(state, square), icon)
        near, far = (near + amount, far) if square in city.outskirts else (near, far + amount)
    return [Part("outskirts", near), Part("gathered", far)]
