"""Asking for a square, a city, a card or a rival."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import figures_text
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose


@cache
def square_id(square: int) -> str:
    return square_name(square).lower()


@lru_cache(maxsize=4096)
def square_option(square: int, detail: str = "") -> Option:
    name = square_name(square)
    return Option(f"square:{name.lower()}", name, detail, place=square, value=square)


def card_option(state: State, verb: str, card_id: str, *, secret: bool = False) -> Option:
    card = state.catalog[card_id]
    return Option(
        f"{verb}:{card_id}", card.name, card.text, topic=card_id, secret=secret, value=card_id
    )


def choose_square(
    state: State,
    player: Player,
    prompt: str,
    squares: Iterable[int],
    *,
    kind: DecisionKind = DecisionKind.SQUARE,
    topic: str = "",
    detail: Callable[[int], str] | None = None,
    unwise: Iterable[int] = (),
) -> Flow[int]:
    options = [square_option(s, detail(s) if detail else contents(state, s)) for s in squares]
    options += as_unwise(
        square_option(s, detail(s) if detail else contents(state, s)) for s in unwise
    )
    square: int = yield from choose(player, kind, prompt, options, topic)
    return square


def contents(state: State, square: int) -> str:
    """Words for a square: the name of its marker, or else what the ground yields."""
    marker = state.board.markers.get(square)
    if marker:
        return state.catalog.name(marker)
    return state.catalog.icons[state.board.land[square]].describe()


def choose_city(player: Player, prompt: str, cities: Iterable[City], topic: str = "") -> Flow[City]:
    options = [city_option(city) for city in cities]
    return player.city_at(
        (yield from choose(player, DecisionKind.PICK_CITY, prompt, options, topic))
    )


def city_option(city: City, detail: str = "") -> Option:
    return _city_option(city.centres, city.capital, detail)


@lru_cache(maxsize=1024)
def _city_option(centres: tuple[int, ...], capital: bool, detail: str) -> Option:
    city = City(centres, capital)
    square, name = city.square, city.name
    label = name[0].upper() + name[1:]
    return Option(
        f"city:{square_id(square)}",
        label,
        detail,
        place=square,
        value=square,
        places=city.centres[1:],
    )


def rival_option(state: State, rival: Player) -> Option:
    return _rival_option(state.catalog, rival.seat, rival.name, rival.civilization)


@lru_cache(maxsize=64)
def _rival_option(catalog: Catalog, seat: int, name: str, civilization: str) -> Option:
    return Option(f"player:{seat}", name, catalog.name(civilization), value=seat)


def choose_rival(
    state: State, player: Player, prompt: str, rivals: Iterable[Player], topic: str = ""
) -> Flow[Player]:
    options = [rival_option(state, rival) for rival in rivals]
    seat: int = yield from choose(player, DecisionKind.PLAYER, prompt, options, topic)
    return state.players[seat]


def all_final(options: Iterable[Option]) -> list[Option]:
    """The options, each marked as impossible to undo unless it declines."""
    return [option if option.passes else option._replace(final=True) for option in options]


def as_unwise(options: Iterable[Option]) -> list[Option]:
    return [option._replace(unwise=True) for option in options]


def occupants(state: State, square: int) -> str:
    """Whose figures, city or marker a square holds, for a list of targets."""
    found = []
    if stack := state.board.stacks.get(square):
        found.append(
            f"{state.players[stack.seat].name}'s {figures_text(stack.armies, stack.scouts)}"
        )
    for player in state.players:
        for city in player.cities:
            if square in city.centres:
                found.append(f"{player.name}'s {city.name}")
            elif square in city.outskirts and square in state.board.markers:
                found.append(f"{player.name}'s {contents(state, square)}")
    return ", ".join(found) or contents(state, square)
