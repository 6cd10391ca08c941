"""How the log and the prompts name things."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final

from civboard.clash.content.terms import CAPTIVE, CAVALRY, INFANTRY, TERRAIN_NAMES
from civboard.clash.hooks.prices import Price
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.spaces import space_name
from civboard.kit.wording import count, listing

_ONE: Final = {"ideas": "idea"}
_MANY: Final = {CAPTIVE: "captives"}


def amount_text(amount: int, good: str) -> str:
    return f"{amount} {(_ONE if amount == 1 else _MANY).get(good, good)}"


def goods_text(goods: Mapping[str, int]) -> str:
    return _goods_text(*goods.items())


@lru_cache(maxsize=1024)
def _goods_text(*goods: tuple[str, int]) -> str:
    return listing([amount_text(amount, good) for good, amount in goods if amount])


def price_text(price: Price) -> str:
    """A price in words, without its substitutes. Empty if it is free."""
    return ", ".join([amount_text(amount, accepts[0]) for amount, accepts in price])


def price_parts(price: Price) -> tuple[tuple[int, str], ...]:
    return tuple([(amount, accepts[0]) for amount, accepts in price])


def units_text(kinds: Iterable[str]) -> str:
    return _units_text(*kinds)


@lru_cache(maxsize=512)
def _units_text(*kinds: str) -> str:
    return listing(
        [
            count(number, kind, kind if kind in (INFANTRY, CAVALRY) else "")
            for kind, number in Counter(kinds).items()
        ]
    )


def points_text(points: float) -> str:
    """A number of points as text, such as "21½"."""
    whole = int(points)
    return f"{whole or ''}½" if points != whole else str(whole)


def owner_name(state: State, owner: int, *, at_sea: bool = False) -> str:
    player = state.player(owner)
    return player.name if player else "the pirates" if at_sea else "the barbarians"


def owners(state: State, owner: int, *, at_sea: bool = False) -> str:
    """An owner's name in the possessive, such as "Ann's" or "the barbarians'"."""
    return owner_name(state, owner, at_sea=at_sea) + ("'s" if state.player(owner) else "'")


def city_text(state: State, city: City) -> str:
    return f"{owners(state, city.owner)} city at {space_name(city.space)}"


def space_text(state: State, space: int) -> str:
    """Words for a space: the city in it, or else its terrain."""
    city = state.city_at.get(space)
    if city:
        return f"{owners(state, city.owner)} city, size {city.size}, {city.mood.word}"
    return TERRAIN_NAMES[state.terrain[space]]
