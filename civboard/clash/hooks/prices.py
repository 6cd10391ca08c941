"""Prices, whose parts each have their own substitutes, and the ways in which cards change them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

from civboard.clash.content.terms import RESOURCES, Good
from civboard.clash.state.pieces import City


class Due(NamedTuple):
    """One part of a price."""

    amount: int
    accepts: tuple[str, ...]
    """The good that is asked for, then its substitutes."""


Price: TypeAlias = tuple[Due, ...]


@lru_cache(maxsize=512)
def price(**goods: int) -> Price:
    """A plain price, in which gold stands in for any other resource."""
    return tuple(
        Due(amount, (good, "gold") if good in RESOURCES and good != "gold" else (good,))
        for good, amount in goods.items()
        if amount
    )


def printed(goods: Mapping[Good, int]) -> Price:
    """The `Price` for the goods that an asset lists."""
    return _printed(*goods.items())


@lru_cache(maxsize=512)
def _printed(*goods: tuple[Good, int]) -> Price:
    return price(**{str(good): amount for good, amount in goods})


def either(amount: int, *goods: str) -> Price:
    """A price of `amount` goods, in any mix of these."""
    return (Due(amount, goods),)


def added(prices: Iterable[Price]) -> Price:
    """The sum of several prices."""
    amounts: dict[tuple[str, ...], int] = {}
    for one in prices:
        for amount, accepts in one:
            amounts[accepts] = amounts.get(accepts, 0) + amount
    return tuple([Due(amount, accepts) for accepts, amount in amounts.items()])


def less(whole: Price, good: str, amount: int) -> Price:
    """A price with up to `amount` of one good taken off."""
    left = []
    for due in whole:
        off = min(amount, due.amount) if due.accepts[0] == good else 0
        amount -= off
        if due.amount > off:
            left.append(Due(due.amount - off, due.accepts))
    return tuple(left)


def amount_of(whole: Price, good: str) -> int:
    return sum(due.amount for due in whole if due.accepts[0] == good)


class WayToPay(NamedTuple):
    """One way to settle a bill."""

    price: Price
    spends: tuple[str, ...] = ()
    """The once-a-turn abilities that paying this way uses up."""


@dataclass(slots=True)
class Bill:
    """What something costs.

    Cards edit the bill, and the player then pays any one of its `terms`.
    """

    terms: list[WayToPay]
    subject: str = ""
    """The id of the component that is paid for."""
    city: City | None = None
    source: str = ""
    """The card that allows the purchase. Empty for the plain action."""
    savings: tuple[tuple[str, int], ...] = ()
    """Each card that lowered the price, with the largest payment that shows it was used."""

    def discount(self, good: str, amount: int = 99, *, spends: str = "") -> None:
        """Take `amount` of one good off the price, by default all of it.

        `spends` names a once-a-turn ability that is used up only if the discount saves something.
        """
        for index, (whole, spent) in enumerate(self.terms):
            if (left := less(whole, good, amount)) != whole:
                self.terms[index] = WayToPay(left, (*spent, spends) if spends else spent)

    def note_saving(self, card: str, before: list[WayToPay]) -> None:
        """Record a card in `savings` if it has just made any of the terms cheaper."""
        old, new = (
            [sum(due.amount for due in terms.price) for terms in each]
            for each in (before, self.terms)
        )
        if max(new) < max(old):
            self.savings += ((card, max(new)),)
        elif min(new) < min(old):
            self.savings += ((card, min(old) - 1),)

    def or_instead(self, other: Price, *, spends: str = "") -> None:
        """Add another price that the player may pay instead."""
        self.terms.append(WayToPay(other, (spends,) if spends else ()))

    def knock_off(self, amount: int, goods: Iterable[str], *, paying: Price = ()) -> None:
        """Take `amount` of these goods off the price, in a mix that the player picks.

        With `paying`, the discount is optional and costs that price.
        """
        goods = tuple(goods)
        found = dict.fromkeys(self.terms if paying else ())
        for whole, spent in self.terms:
            owed = [good for good in goods if amount_of(whole, good)]
            most = min(amount, sum(amount_of(whole, good) for good in owed))
            for mix in combinations_with_replacement(owed, most):
                if all(mix.count(good) <= amount_of(whole, good) for good in owed):
                    left = whole
                    for good in mix:
                        left = less(left, good, 1)
                    found[WayToPay(added((left, paying)), spent)] = None
        self.terms = list(found)

    def accept(self, substitute: str, *goods: str) -> None:
        """Let a substitute pay the parts that ask for these goods."""
        self._widen(substitute, goods, 1)

    def spend_as(self, substitute: str, *goods: str) -> None:
        """Let a substitute pay wherever these goods could, even where they are substitutes."""
        self._widen(substitute, goods, None)

    def _widen(self, substitute: str, goods: tuple[str, ...], depth: int | None) -> None:
        def widened(due: Due) -> Due:
            if substitute in due.accepts or not any(g in goods for g in due.accepts[:depth]):
                return due
            return Due(due.amount, (*due.accepts, substitute))

        self.terms = [WayToPay(tuple(map(widened, whole)), spent) for whole, spent in self.terms]
