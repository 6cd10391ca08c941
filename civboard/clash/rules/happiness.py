"""The Increase happiness action."""

from collections.abc import Iterator, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import Mood
from civboard.clash.hooks import stats
from civboard.clash.hooks.occasions import Cheer
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.prices import Bill, Price, WayToPay, added, price
from civboard.clash.rules import cities, payment
from civboard.clash.rules.picks import PickList, Picks, pick_or_use
from civboard.clash.rules.words import price_parts, price_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option

_BETTER: Final = {Mood.ANGRY: (Mood.NEUTRAL, Mood.HAPPY), Mood.NEUTRAL: (Mood.HAPPY,)}


def cheers(
    state: State, player: Player, among: Sequence[City] | None = None, extra: Price = ()
) -> Iterator[Cheer]:
    """Each way to raise one city's mood that the player could pay for, on top of `extra`."""
    for city in state.cities_of(player.seat) if among is None else among:
        if city.mood is Mood.HAPPY:
            continue
        found = []
        for mood in _BETTER[city.mood]:
            made = Bill([WayToPay(price(mood=city.size * (mood - city.mood)))], city=city)
            stats.HAPPINESS_PRICE.answers(state, player, made)
            found.append(Cheer(city, mood, made.terms[0].price))
        found += [cheer for more in stats.CHEERS.answers(state, player, city) for cheer in more]
        for cheer in found:
            if payment.can_pay(state, player, added((cheer.price, extra))):
                yield cheer


def possible(state: State, player: Player) -> bool:
    """Whether the player can afford to raise the mood of any city."""
    hooks = powers(state, player).hooks
    if stats.HAPPINESS_PRICE.name in hooks or stats.CHEERS.name in hooks:
        return any(cheers(state, player))
    sizes = _unhappy_sizes(state, player)
    return bool(sizes) and payment.can_pay(state, player, price(mood=min(sizes)))


def _unhappy_sizes(state: State, player: Player) -> list[int]:
    return [
        city.size for city in state.cities if city.owner == player.seat and city.mood in _BETTER
    ]


def obstacle(state: State, player: Player) -> str:
    if possible(state, player):
        return ""
    sizes = _unhappy_sizes(state, player)
    return f"needs {min(sizes)} mood" if sizes else "every city is Happy"


def _option(state: State, cheer: Cheer) -> Option:
    space, mood, source = cheer.city.space, cheer.mood, cheer.source
    return Option(
        f"raise:{space_id(space)}:{mood.word.lower()}{source and ':' + source}",
        f"{space_name(space)} to {mood.word}",
        state.catalog.name(source) or f"size {cheer.city.size}, now {cheer.city.mood.word}",
        price_text(cheer.price),
        place=space,
        value=(space, mood),
        price=price_parts(cheer.price),
    )


def increase(state: State, player: Player, among: Sequence[City] | None = None) -> Flow[None]:
    found = sorted(cheers(state, player, among), key=lambda c: (-c.city.size, c.city.id, -c.mood))
    if not found:
        return

    def total(picks: Picks) -> Price:
        return added([found[index].price for index in picks])

    def legal(picks: Picks) -> bool:
        once_each = len({found[index].city.id for index in picks}) == len(picks) > 0
        return once_each and payment.can_pay(state, player, total(picks))

    default: Picks = ()
    for index in range(len(found)):
        spends_only_mood = (
            sum(due.amount for due in total((*default, index))) <= player.goods["mood"]
        )
        if legal((*default, index)) and (spends_only_mood or not default):
            default += (index,)
    items = [_option(state, cheer) for cheer in found]
    picking = PickList(
        DecisionKind.HAPPINESS, "Which cities do you raise?", items, len(found), legal
    )
    picking.default = default
    picking.summary = lambda picks: [f"That costs {price_text(total(picks)) or 'nothing'}."]
    picks = yield from pick_or_use(player, picking)
    assert not isinstance(picks, Option)
    chosen = [found[index] for index in picks]
    yield from payment.pay(state, player, added(cheer.price for cheer in chosen), "happiness")
    for cheer in chosen:
        cities.set_mood(state, cheer.city, cheer.mood, state.catalog.name(cheer.source))
