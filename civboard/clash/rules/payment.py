"""The distinct ways to pay a price, with the sensible one first."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, islice, repeat
from typing import Final, TypeAlias

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import CAPTIVE, GOODS
from civboard.clash.hooks import stats
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.prices import Bill, Price, WayToPay
from civboard.clash.rules.ask import ask
from civboard.clash.rules.picks import Picks, among, pick
from civboard.clash.rules.treasury import goods_id
from civboard.clash.rules.words import goods_text, owners, price_parts, price_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.log import tell
from civboard.kit.piles import distinct, without
from civboard.kit.wording import because, listing

Payment: TypeAlias = tuple[tuple[str, int], ...]
Ways: TypeAlias = Mapping[Payment, tuple[str, ...]]
"""Each payment, with the cards and once-a-turn abilities that it uses up."""
Cost: TypeAlias = Price | Bill
_MEANS: Final = (*GOODS, CAPTIVE)
# How reluctant a player is to pay with each substitute. The lowest is offered first.
_RELUCTANCE: Final = dict(zip(_MEANS, (3, 3, 3, 1, 4, 20, 25, 60), strict=True))
_DEAR: Final = {"mood": 20, "culture": 20, CAPTIVE: 60}
_MOST_LISTED: Final = 9
_SMALL_PRICE: Final = 6
_SLACKS: Final = (12, 24, 48, 96, 192, 10_000)
"""Widening limits on how much worse than the best a payment may be.

A wonder has thousands of payments, so the search starts with those near the best.
"""
_ANOTHER: Final = Option("pay:other", "another mix", "pick it good by good")
_NO: Final = Option("no", "No", passes=True)


def _terms(state: State, player: Player, cost: Cost) -> list[WayToPay]:
    terms = cost.terms if isinstance(cost, Bill) else [WayToPay(cost)]
    if stats.ANY_PRICE.name not in powers(state, player).hooks:
        return terms
    bill = Bill(terms[:])
    if isinstance(cost, Bill):
        bill.subject, bill.city, bill.source = cost.subject, cost.city, cost.source
    stats.ANY_PRICE.answers(state, player, bill)
    return bill.terms


def _held(player: Player, means: str) -> int:
    return len(player.captives) if means == CAPTIVE else player.goods[means]


@lru_cache(maxsize=2048)
def _conditions(price: Price) -> tuple[tuple[int, tuple[str, ...]], ...]:
    """What a player must hold to pay a price: amounts, each with the goods that count towards it.

    By Hall's theorem, a price can be paid if every set of its parts could be paid alone.
    """
    needs: dict[tuple[str, ...], int] = {}
    for size in range(len(price), 0, -1):
        for parts in combinations(price, size):
            means = tuple(sorted({good for part in parts for good in part.accepts}))
            needs[means] = max(needs.get(means, 0), sum(part.amount for part in parts))
    return tuple((amount, means) for means, amount in needs.items())


def _shortfall(player: Player, price: Price) -> int:
    goods, worst = player.goods, 0
    for amount, means in price if len(price) == 1 else _conditions(price):
        for good in means:
            amount -= len(player.captives) if good == CAPTIVE else goods[good]
        if amount > worst:
            worst = amount
    return worst


def can_pay(state: State, player: Player, cost: Cost) -> bool:
    if isinstance(cost, tuple):
        if not _shortfall(player, cost):
            return True
        if stats.ANY_PRICE.name not in powers(state, player).hooks:
            return False
    return 0 in [_shortfall(player, terms.price) for terms in _terms(state, player, cost)]


def can_pay_any(state: State, player: Player, prices: Iterable[Price]) -> bool:
    if stats.ANY_PRICE.name in powers(state, player).hooks:
        return any(can_pay(state, player, price) for price in prices)
    return not all(map(_shortfall, repeat(player), prices))


def _nearest(state: State, player: Player, cost: Cost) -> Price:
    return min((t.price for t in _terms(state, player, cost)), key=lambda p: _shortfall(player, p))


def missing(state: State, player: Player, cost: Cost) -> int:
    """How many more goods the player would need."""
    return _shortfall(player, _nearest(state, player, cost))


def lacking(state: State, player: Player, cost: Cost) -> str:
    """Why the player cannot pay, such as "needs 2 more culture". Empty if they can."""
    price = _nearest(state, player, cost)
    if not (total := _shortfall(player, price)):
        return ""
    alone = [(_shortfall(player, (due,)), due.accepts[0]) for due in price]
    parts = [f"{amount} more {good}" for amount, good in alone if amount]
    if rest := total - sum(amount for amount, _ in alone):
        # Gold or the like could make up for any of several goods, but not for all of them.
        short = (
            due.accepts[0]
            for due in price
            if due.amount > _held(player, due.accepts[0])
            and any(_held(player, other) for other in due.accepts[1:])
        )
        parts.append(f"{rest} more {listing(distinct(short), 'or') or 'goods'}")
    return f"needs {', '.join(parts)}"


def _shares(amount: int, limits: list[int]) -> Iterator[tuple[int, ...]]:
    if len(limits) == 1:
        if amount <= limits[0]:
            yield (amount,)
        return
    for first in range(min(amount, limits[0]), -1, -1):
        for rest in _shares(amount - first, limits[1:]):
            yield first, *rest


@lru_cache(maxsize=4096)
def _ways(price: Price, held: tuple[int, ...], ceiling: int) -> tuple[tuple[int, Payment], ...]:
    """Each distinct payment of a price, with the reluctance to make it, up to `ceiling`."""
    ranks = {(0,) * len(_MEANS): 0}
    for amount, accepts in price:
        indexes = [_MEANS.index(good) for good in accepts]
        grown: dict[tuple[int, ...], int] = {}
        for spent, rank in ranks.items():
            for share in _shares(amount, [held[i] - spent[i] for i in indexes]):
                more = sum(_RELUCTANCE[g] * n for g, n in zip(accepts[1:], share[1:], strict=True))
                if rank + more > ceiling:
                    continue
                total = list(spent)
                for index, part in zip(indexes, share, strict=True):
                    total[index] += part
                grown[tuple(total)] = min(rank + more, grown.get(tuple(total), rank + more))
        ranks = grown
    return tuple(
        (rank, tuple((good, n) for good, n in zip(_MEANS, spent, strict=True) if n))
        for spent, rank in ranks.items()
    )


@lru_cache(maxsize=2048)
def _reach(price: Price) -> tuple[int, ...]:
    """The most of each good, and of captives, that the price could take."""
    return tuple(sum(due.amount for due in price if good in due.accepts) for good in _MEANS)


def _dearness(price: Price) -> int:
    """The reluctance to pay a price that asks for tokens or captives, which are hard to get."""
    return sum(due.amount * _DEAR.get(due.accepts[0], 0) for due in price)


def ways(state: State, player: Player, cost: Cost, *, every: bool = False) -> Ways:
    """The ways to pay, the sensible one first. Unless `every`, it may stop once a menu is full."""
    terms = tuple(_terms(state, player, cost))
    # Goods beyond what the price could take change nothing, so many purses share an answer.
    purse = [min(most, _held(player, good)) for good, most in _needed(terms)]
    return _best_ways(terms, tuple(purse), every)


@lru_cache(maxsize=1024)
def _needed(terms: tuple[WayToPay, ...]) -> tuple[tuple[str, int], ...]:
    """Each good that any of the terms could take, with the most of it."""
    mosts = map(max, zip(*[_reach(price) for price, _ in terms], strict=True))
    return tuple((good, most) for good, most in zip(_MEANS, mosts, strict=True) if most)


@lru_cache(maxsize=2048)
def _best_ways(terms: tuple[WayToPay, ...], purse: tuple[int, ...], every: bool) -> Ways:
    goods = {good: amount for (good, _), amount in zip(_needed(terms), purse, strict=True)}
    dearness = [_dearness(price) for price, _ in terms]
    small = all(sum(due.amount for due in price) <= _SMALL_PRICE for price, _ in terms)
    best: dict[Payment, tuple[str, ...]] = {}
    for slack in _SLACKS[-1:] if every or small else _SLACKS:
        found = []
        for order, (price, spends) in enumerate(terms):
            if (ceiling := slack + min(dearness) - dearness[order]) >= 0:
                reach = zip(_MEANS, _reach(price), strict=True)
                held = tuple([most and min(most, goods[good]) for good, most in reach])
                ranked = _ways(price, held, ceiling)
                found += [(rank + dearness[order], order, way, spends) for rank, way in ranked]
        best = {}
        for _, _, payment, spends in sorted(found):
            if payment not in best or len(spends) < len(best[payment]):
                best[payment] = spends
        if len(best) > _MOST_LISTED:
            break
    return best


@lru_cache(maxsize=4096)
def _option(payment: Payment, detail: str = "") -> Option:
    goods = dict(payment)
    parts = tuple((amount, good) for good, amount in payment)
    return Option(f"pay:{goods_id(goods)}", goods_text(goods), detail, value=payment, price=parts)


def uses_up(state: State, spends: tuple[str, ...]) -> str:
    """Words for the cards that a payment uses up, or "" if there are none."""
    names = [state.catalog.name(card) for card in spends if card in state.catalog.cards]
    return f"uses up {listing(names)}" if names else ""


def _mix(state: State, player: Player, found: Ways, prompt: str, topic: str) -> Flow[Payment]:
    """Have the player pick any of the payments good by good."""
    means = sorted({good for way in found for good, _ in way}, key=_MEANS.index)
    items = [Option(f"spend:{good}", good.title(), topic="paying", value=good) for good in means]
    results = {
        tuple([means.index(good) for good, amount in way for _ in range(amount)]): way
        for way in found
    }

    def summary(picks: Picks) -> list[str]:
        if picks not in results:
            return [f"That is not the price. The usual way is {_option(next(iter(found))).label}."]
        way = results[picks]
        return [f"You pay {_option(way).label}{because(uses_up(state, found[way]))}."]

    picking = among(DecisionKind.PAY_MIX, prompt, items, list(results))
    picking.summary, picking.topic = summary, topic
    return results[tuple(map(means.index, (yield from pick(player, picking))))]


def pay(
    state: State, player: Player, cost: Cost, cause: str, gives: str = ""
) -> Flow[dict[str, int]]:
    """Have the player pay a price that they can afford. Returns what was handed over.

    The log folds plain payments away. One that says what it `gives` stays in view.
    """
    if cost == ():
        return {}
    found = ways(state, player, cost)
    payment = next(iter(found))
    if len(found) > 1:
        topic = cost.subject if isinstance(cost, Bill) else ""
        prompt, too_many = f"How do you pay for {cause}?", len(found) > _MOST_LISTED
        listed = islice(found, _MOST_LISTED - 1 if too_many else _MOST_LISTED)
        options = [_option(way, uses_up(state, found[way])) for way in listed]
        if too_many:
            options.append(_ANOTHER)
        chosen = yield from ask(player, DecisionKind.PAY, prompt, options, topic)
        if chosen is None:
            found = ways(state, player, cost, every=True)
            chosen = yield from _mix(state, player, found, prompt, topic)
        payment = chosen
    player.this_turn += found[payment]
    for good, amount in payment:
        if good == CAPTIVE:
            yield from release_captives(state, player, amount)
        else:
            player.goods[good] -= amount
    if payment:
        text = f"{player.name} pays {_option(payment).label}{' to ' + gives if gives else ''}"
        tell(state, player, "bought" if gives else "paid", f"{text}{because(cause)}.")
    if isinstance(cost, Bill):
        size = sum(amount for _, amount in payment)
        if cards := [state.catalog.name(card) for card, most in cost.savings if size <= most]:
            text = f"{player.name} pays {'less' if size else 'nothing'} for {cause}"
            tell(state, player, "discount", f"{text}{because(listing(cards))}.")
    return dict(payment)


def may_pay(
    state: State, player: Player, cost: Cost, card: str, gives: str, place: int | None = None
) -> Flow[bool]:
    """Offer a card's optional effect, if the player can pay for it. True once it is paid for."""
    if not can_pay(state, player, cost):
        return False
    price, name = cost.terms[0].price if isinstance(cost, Bill) else cost, state.catalog.name(card)
    yes = Option("yes", "Yes", gives, price_text(price), value=True, price=price_parts(price))
    prompt = f"{name}: pay {price_text(price) or 'nothing'} to {gives}?"
    option = yield Decision(
        player.seat, DecisionKind.OFFER, prompt, (yes, _NO), topic=card, place=place
    )
    if option is _NO:
        return False
    yield from pay(state, player, cost, name, gives)
    return True


def release_captives(state: State, player: Player, number: int) -> Flow[None]:
    """The player sends captives back to their owners' supplies."""
    if number == len(player.captives):
        player.captives = ()
        return
    for _ in range(number):
        options = [
            Option(f"release:{c.colour}:{c.kind}", f"{owners(state, c.colour)} {c.kind}", value=c)
            for c in distinct(player.captives)
        ]
        captive = yield from ask(
            player, DecisionKind.CHOICE, "Which captive do you give up?", options
        )
        player.captives = without(player.captives, captive)
