"""The small questions that many rules and cards ask.

In every decision the first option is the sensible default.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.rules.words import space_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import declining

GIVE_UP: Final = declining("Give up")


def ask(
    player: Player,
    kind: DecisionKind,
    prompt: str,
    options: Iterable[Option],
    topic: str = "",
    place: int | None = None,
) -> Flow[Any]:
    """Ask a question that everybody may see, and return the chosen option's value."""
    option = yield Decision(player.seat, kind, prompt, options, Secrecy.OPEN, topic, place)
    return option.value


def ask_about_hand(
    player: Player,
    kind: DecisionKind,
    prompt: str,
    options: Callable[[], Iterable[Option]],
    topic: str = "",
    *,
    decline: str = "",
) -> Flow[Any]:
    """Ask a question whose options depend on secret cards, even if it has only one option.

    The options are worked out again after a redeal. If that leaves none, the player gives up.
    """

    def offered() -> list[Option]:
        found = list(options())
        return [*found, declining(decline)] if decline else found or [GIVE_UP]

    secrecy = Secrecy.VEILED if decline else Secrecy.PRIVATE
    option = yield Decision(player.seat, kind, prompt, offered, secrecy, topic)
    return option.value


@lru_cache(maxsize=4096)
def space_option(verb: str, space: int, detail: str = "") -> Option:
    return Option(f"{verb}:{space_id(space)}", space_name(space), detail, place=space, value=space)


def card_option(state: State, verb: str, card_id: str, *, secret: bool = False) -> Option:
    card = state.catalog[card_id]
    return Option(
        f"{verb}:{card_id}", card.name, card.text, topic=card_id, secret=secret, value=card_id
    )


def choose_space(
    state: State,
    player: Player,
    prompt: str,
    spaces: Iterable[int],
    topic: str = "",
    *,
    kind: DecisionKind = DecisionKind.SPACE,
    place: int | None = None,
) -> Flow[int]:
    options = [space_option("space", space, space_text(state, space)) for space in spaces]
    space: int = yield from ask(player, kind, prompt, options, topic, place)
    return space


def city_options(cities: Iterable[City]) -> list[Option]:
    return [space_option("city", c.space, f"size {c.size}, {c.mood.word}") for c in cities]


def choose_city(
    state: State, player: Player, prompt: str, cities: Iterable[City], topic: str = ""
) -> Flow[City]:
    return state.city_at[
        (yield from ask(player, DecisionKind.CITY, prompt, city_options(cities), topic))
    ]


def offer_city(
    state: State, player: Player, prompt: str, cities: Iterable[City], topic: str, decline: str
) -> Flow[City | None]:
    """Ask for one of these cities, or None.

    The player can decline only if `decline` has a label.
    """
    options = city_options(cities)
    options += [declining(decline)] if decline or not options else []
    return state.city_at.get((yield from ask(player, DecisionKind.CITY, prompt, options, topic)))


@lru_cache(maxsize=64)
def _player_option(seat: int, name: str) -> Option:
    return Option(f"player:{seat}", name, value=seat)


def choose_player(
    state: State,
    player: Player,
    prompt: str,
    among: Sequence[Player],
    topic: str = "",
    *,
    kind: DecisionKind = DecisionKind.PLAYER,
) -> Flow[Player]:
    options = [_player_option(one.seat, one.name) for one in among]
    seat: int = yield from ask(player, kind, prompt, options, topic)
    return state.players[seat]
