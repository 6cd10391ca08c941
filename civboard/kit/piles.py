"""Decks and hands as sorted tuples. A draw picks at random, so there is no order to hide."""

from collections.abc import Iterable
from typing import TypeVar

from civboard.engine.chance import Chance

T = TypeVar("T")


def plus(pile: tuple[str, ...], *more: str) -> tuple[str, ...]:
    """The pile with more items in it, sorted."""
    return tuple(sorted((*pile, *more)))


def without(pile: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The pile less one copy of this item."""
    index = pile.index(item)
    return pile[:index] + pile[index + 1 :]


def drawn(chance: Chance, pile: tuple[T, ...]) -> tuple[T, tuple[T, ...]]:
    """An item picked at random, and what is left of the pile."""
    item = chance.pick(pile)
    return item, without(pile, item)


def distinct(items: Iterable[T]) -> list[T]:
    """One of each item, in the order in which they first come."""
    return list(dict.fromkeys(items))
