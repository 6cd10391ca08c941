"""Buildings and wonders: where they may go, and putting them on and off the map."""

from collections.abc import Container
from typing import Final

from civboard.civilization.content.cards import Building, Wonder
from civboard.civilization.content.ground import TERRAINS, WATER
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules.ask import square_option
from civboard.civilization.rules.decks import discard, draw
from civboard.civilization.rules.geography import city_centres, icons_at, owner_of
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.piles import plus, without
from civboard.kit.wording import because

WONDER_MARKET: Final = 4
_LETTERS: Final[dict[str, Container[str]]] = {
    **{terrain: letter for letter, terrain in TERRAINS.items()},
    "land": TERRAINS.keys() - {WATER},
}
"""The letters of the squares that a building's `terrain` allows."""


def supply(state: State, building: Building) -> int:
    """How many markers of a building are left. A building and its upgrade share their markers."""
    basic = building.upgrades or building.id
    placed = list(state.board.markers.values())
    upgraded = placed.count(state.catalog.upgrade_of.get(basic, ""))
    return state.catalog[basic].copies - placed.count(basic) - upgraded


def open_squares(state: State, player: Player, city: City) -> list[int]:
    """The outskirts squares where a marker can be placed or replaced."""
    board, landmarks, seat = state.board, state.catalog.landmarks, player.seat
    stacks, tokens, markers = board.stacks, board.tokens, board.markers
    return [
        square
        for square in city.outskirts
        if (square not in stacks or stacks[square].seat == seat)
        and square not in tokens
        and markers.get(square) not in landmarks
    ]


def land_sites(state: State, squares: list[int]) -> list[int]:
    land = state.board.land
    return [square for square in squares if land[square][0] != WATER]


def limited_square(state: State, city: City) -> int | None:
    """The square of the city's limited building, if it has one. A city may have only one."""
    markers, buildings = state.board.markers, state.catalog.buildings
    for square in city.outskirts:
        if markers.get(square) in buildings and buildings[markers[square]].limited:
            return square
    return None


def building_sites(state: State, city: City, building: Building, squares: list[int]) -> list[int]:
    """Those of a city's `open_squares` where the building may go, supply allowing."""
    terrain, kind = building.terrain, building.id
    if terrain == "centre":
        return [] if city.walls else [city.square]
    markers, land = state.board.markers, state.board.land
    if building.limited and (taken := limited_square(state, city)) is not None:
        squares = [taken] if taken in squares else []
    letters, sites = _LETTERS[terrain], []
    for square in squares:
        if land[square][0] in letters and markers.get(square) != kind:
            sites.append(square)
    return sites if sites and supply(state, building) > 0 else []


def wonder_sites(state: State, city: City, squares: list[int]) -> list[int]:
    markers, wonders = state.board.markers, state.catalog.wonders
    standing = [square for square in city.outskirts if markers.get(square) in wonders]
    return land_sites(state, [s for s in squares if s in standing] if standing else squares)


def wonder_price(state: State, player: Player, wonder: Wonder) -> int:
    discount = wonder.discount if wonder.discount_tech in player.techs else 0
    return wonder.price - discount + stats.WONDER_PRICE(state, player)


def covers(state: State, square: int) -> str:
    """Words for what a marker placed on this square would replace or cover."""
    marker = state.board.markers.get(square)
    if marker:
        return f"replaces {state.catalog.name(marker)}"
    return f"covers {icons_at(state, square).describe()}"


def place(state: State, player: Player, square: int, marker: str) -> None:
    overbuild(state, player, square)
    state.board.markers[square] = marker
    if marker in state.catalog.wonders:
        player.wonders[marker] = square
    state.unsettled = True


def overbuild(state: State, player: Player, square: int) -> None:
    """Clear a square of its owner's marker. A great person goes to the reserve."""
    old = state.board.markers.get(square)
    if old is None:
        return
    if old in state.catalog.great_people:
        del state.board.markers[square]
        player.reserve = plus(player.reserve, old)
        fate = "goes to the reserve"
    else:
        _remove(state, player, square)
        fate = "is pulled down"
    text = f"{state.catalog.name(old)} at {square_name(square)} {fate}."
    tell(state, player, EventKind.REPLACED, text, places=(square,), topic=old)


def destroy(state: State, owner: Player, square: int, cause: str) -> Flow[None]:
    """Destroy the building or wonder, or kill the great person, on a square."""
    marker = _remove(state, owner, square)
    lost = f"{state.catalog.name(marker)} at {square_name(square)}"
    text = f"{owner.name} loses {lost}{because(cause)}."
    tell(state, owner, EventKind.DESTROYED, text, places=(square,), topic=marker)
    if marker in state.catalog.great_people:
        yield from triggers.GREAT_PERSON_KILLED.fire(state, owner, marker)


def _remove(state: State, owner: Player, square: int) -> str:
    marker = state.board.markers.pop(square)
    if marker not in state.catalog.buildings:
        discard(state, marker)
        owner.wonders.pop(marker, None)
        owner.coin_tokens.pop(marker, None)
    state.unsettled = True
    return marker


def buildings_of(state: State, player: Player) -> list[int]:
    markers, buildings = state.board.markers, state.catalog.buildings
    return [s for city in player.cities for s in city.outskirts if markers.get(s) in buildings]


def targets_in(state: State, player: Player) -> list[int]:
    """The squares of a player's buildings that can be destroyed. Walls count as the city centre."""
    return buildings_of(state, player) + [city.square for city in player.cities if city.walls]


def squares_of(player: Player, target: int) -> tuple[int, ...]:
    """The squares that one of `targets_in` covers. Walls surround both halves of a metropolis."""
    return next((city.centres for city in player.cities if target in city.centres), (target,))


def target_option(state: State, owner: Player, square: int) -> Option:
    marker = state.board.markers.get(square)
    return square_option(
        square, f"{owner.name}'s {state.catalog.name(marker) if marker else 'walls'}"
    )


def destroy_building(state: State, square: int, cause: str) -> Flow[None]:
    if owner := owner_of(state, square):
        yield from destroy(state, owner, square, cause)
        return
    owner = state.players[city_centres(state)[square]]
    city = owner.city_at(square)
    city.walls = False
    text = f"{owner.name} loses the walls of the {city.name}{because(cause)}."
    tell(state, owner, EventKind.DESTROYED, text, places=(square,))


def upgrade_buildings(state: State, player: Player) -> None:
    """Flip each basic building whose upgrade the player has unlocked."""
    markers = state.board.markers
    upgrades = {b.upgrades: b for b in powers(state, player).buildings if b.upgrades}
    for square in buildings_of(state, player) if upgrades else ():
        if better := upgrades.get(markers[square]):
            old = f"{state.catalog.name(markers[square])} at {square_name(square)}"
            markers[square] = better.id
            state.unsettled = True
            text = f"{player.name}'s {old} is upgraded to {better.name}."
            tell(state, player, EventKind.UPGRADE, text, places=(square,), topic=better.id)


def draw_wonder(state: State) -> str | None:
    market = state.market
    if not market.wonder_deck:
        return None
    era, market.wonder_deck = market.wonder_deck[0], market.wonder_deck[1:]
    return draw(state, f"wonder-{era}")


def fill_wonder_market(state: State) -> None:
    while len(state.market.wonders) < WONDER_MARKET and (wonder := draw_wonder(state)):
        state.market.wonders += (wonder,)
        text = f"{state.catalog.name(wonder)} comes to the market."
        tell(state, None, EventKind.MARKET, text, barrier="a wonder was turned up", topic=wonder)


def can_be_obsoleted(state: State, era: int) -> list[str]:
    """Wonders of that era or earlier, built or in the market."""
    built = [
        wonder
        for player in state.players
        if player.wonders and not any(triggers.WONDERS_ENDURE.answers(state, player))
        for wonder in sorted(player.wonders)
    ]
    return [w for w in (*built, *state.market.wonders) if state.catalog.wonders[w].era <= era]


def make_obsolete(state: State, player: Player, wonder: str) -> None:
    tell(
        state,
        player,
        EventKind.OBSOLETE,
        f"{state.catalog.name(wonder)} is obsolete.",
        topic=wonder,
    )
    if wonder in state.market.wonders:
        state.market.wonders = without(state.market.wonders, wonder)
        discard(state, wonder)
        fill_wonder_market(state)
    for owner in state.players:
        owner.wonders.pop(wonder, None)
    state.unsettled = True
