"""The small questions that many rules and cards ask."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Final

from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Flow, Option

DONE: Final = Option("done", "Done", passes=True)


def declining(label: str, detail: str = "") -> Option:
    return Option("pass", label, detail, passes=True)


@cache
def square_id(square: int) -> str:
    return square_name(square).lower()


def square_option(square: int, detail: str = "") -> Option:
    name = square_name(square)
    return Option(f"square:{name.lower()}", name, detail, place=square, value=square)


def card_option(state: State, verb: str, card_id: str, *, secret: bool = False) -> Option:
    card = state.catalog[card_id]
    return Option(
        f"{verb}:{card_id}", card.name, card.text, topic=card_id, secret=secret, value=card_id
    )


def choose(
    player: Player, kind: str, prompt: str, options: Iterable[Option], topic: str = ""
) -> Flow[Any]:
    """An open question. Returns the chosen option's value, which is None for declining."""
    option = yield Decision(player.seat, kind, prompt, options, topic=topic)
    return option.value


def choose_square(
    state: State,
    player: Player,
    prompt: str,
    squares: Iterable[int],
    *,
    kind: str = "square",
    topic: str = "",
    detail: Callable[[int], str] | None = None,
) -> Flow[int]:
    options = [square_option(s, detail(s) if detail else contents(state, s)) for s in squares]
    square: int = yield from choose(player, kind, prompt, options, topic)
    return square


def contents(state: State, square: int) -> str:
    """The marker on a square, or else what the ground yields."""
    marker = state.board.markers.get(square)
    if marker:
        return state.catalog.name(marker)
    return state.catalog.icons[state.board.land[square]].describe()


def choose_city(player: Player, prompt: str, cities: Iterable[City], topic: str = "") -> Flow[City]:
    options = [city_option(city) for city in cities]
    return player.city_at((yield from choose(player, "pick-city", prompt, options, topic)))


def city_option(city: City, detail: str = "") -> Option:
    square, name = city.square, city.name
    label = name[0].upper() + name[1:]
    return Option(f"city:{square_id(square)}", label, detail, place=square, value=square)


def rival_option(state: State, rival: Player) -> Option:
    civilization = state.catalog.name(rival.civilization)
    return Option(f"player:{rival.seat}", rival.name, civilization, value=rival.seat)


def choose_rival(
    state: State, player: Player, prompt: str, rivals: Iterable[Player], topic: str = ""
) -> Flow[Player]:
    options = [rival_option(state, rival) for rival in rivals]
    seat: int = yield from choose(player, "player", prompt, options, topic)
    return state.players[seat]


def choose_amount(player: Player, prompt: str, most: int, topic: str = "") -> Flow[int]:
    options = [Option(f"amount:{n}", str(n), value=n) for n in range(1, most + 1)]
    amount: int = yield from choose(player, "amount", prompt, options, topic)
    return amount


def confirm(player: Player, prompt: str, yes: str, no: str, topic: str = "") -> Flow[bool]:
    options = [Option("yes", yes, value=True), Option("no", no, passes=True)]
    return bool((yield from choose(player, "confirm", prompt, options, topic)))
