"""The action cards that give advances and ideas. Their cubes come from the supply."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from civboard.clash.content.cards import Advance
from civboard.clash.hooks.prices import added
from civboard.clash.hooks.registry import Timing, Use, ability
from civboard.clash.rules import advances, payment
from civboard.clash.rules.abilities import announce_on, commit
from civboard.clash.rules.tasks import sequel
from civboard.clash.rules.treasury import gain, room
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow

_NOBODY_NEAR = "no nearby player has an advance that you could gain"


def _gain_one(use: Use, among: Iterable[Advance], aim: str = "") -> Flow[None]:
    """Have the player pick an advance, play the card, and gain the advance for free."""
    state, player, card = use.state, use.player, use.card.id
    advance = yield from advances.choose(state, player, "Which advance do you gain?", among, card)
    assert advance is not None
    yield from commit(use, f"{aim}for {advance.name}")
    yield from advances.take(state, player, advance, card, from_tracker=False)


def _teachable(state: State, pupil: Player, *teachers: Player) -> list[Advance]:
    """The teachers' advances that the pupil could gain."""
    known = {advance for teacher in teachers for advance in teacher.advances}
    return [advance for advance in advances.available(state, pupil) if advance.id in known]


def _spaces(state: State, player: Player) -> set[int]:
    cities, units = state.cities_of(player.seat), state.units_of(player.seat)
    return {city.space for city in cities} | {unit.space for unit in units}


def _nearby_teachers(use: Use) -> list[Player]:
    state, own = use.state, _spaces(use.state, use.player)
    near = state.geography.around(own, use["range"])
    return [
        rival
        for rival in state.rivals(use.player)
        if not near.isdisjoint(_spaces(state, rival)) and _teachable(state, use.player, rival)
    ]


@ability(
    "advance",
    played=True,
    needs={"no advance is left to gain": lambda use: advances.available(use.state, use.player)},
)
def advance(use: Use) -> Flow[None]:
    yield from _gain_one(use, advances.available(use.state, use.player))


@ability("inspiration", played=True, needs={_NOBODY_NEAR: _nearby_teachers})
def inspiration(use: Use) -> Flow[None]:
    yield from _gain_one(use, _teachable(use.state, use.player, *_nearby_teachers(use)))


@ability("tech-exchange", played=True, aimed=True, needs={_NOBODY_NEAR: _nearby_teachers})
def tech_exchange(use: Use) -> Flow[None]:
    state, player, prompt = use.state, use.player, "With whom do you exchange advances?"
    if partner := (yield from announce_on(use, prompt, _nearby_teachers(use))):
        yield from _gain_one(use, _teachable(state, player, partner), f"with {partner.name} ")
        _teach_in_return.later(use, partner.seat)


@sequel("tech-exchange")
def _teach_in_return(use: Use, seat: int) -> Flow[None]:
    state, partner, card = use.state, use.state.players[seat], use.card.id
    prompt = f"Which of {use.player.name}'s advances do you gain in return?"
    among = _teachable(state, partner, use.player)
    if advance := (yield from advances.choose(state, partner, prompt, among, card, rest=True)):
        yield from advances.take(state, partner, advance, card, from_tracker=False)


def _losers_lessons(use: Use) -> list[Advance]:
    loser = use.state.player(use.occasion.defender.seat)
    return _teachable(use.state, use.player, loser) if loser else []


@ability(
    "teach-us-now",
    at=Timing.AFTER_CAPTURE,
    played=True,
    needs={"the loser has no advance that you could gain": _losers_lessons},
)
def teach_us_now(use: Use) -> Flow[None]:
    yield from _gain_one(use, _losers_lessons(use))


def _affordable(use: Use) -> Iterator[Advance]:
    return advances.affordable(use.state, use.player, use.card.id)


def _buy_one(use: Use, among: Iterable[Advance]) -> Flow[Advance]:
    """Have the player pick an advance, play the card, and buy the advance."""
    state, player, card = use.state, use.player, use.card.id
    advance = yield from advances.choose_to_buy(state, player, among, card)
    assert advance is not None
    yield from commit(use, f"for {advance.name}")
    yield from advances.buy(state, player, advance, card, from_tracker=False)
    return advance


@ability(
    "idea-synergy",
    played=True,
    action=True,
    needs={"you cannot pay for an advance": lambda use: any(_affordable(use))},
)
def idea_synergy(use: Use) -> Flow[None]:
    yield from _buy_one(use, _affordable(use))
    gain(use.state, use.player, use.name, ideas=use["ideas"])


def _pays_for_a_second(use: Use, first: Advance) -> bool:
    """Whether the player could buy a second advance of the same category after buying `first`.

    It is tried on a copy, since the first advance may bring ideas or use up a discount.
    """
    state = use.state.copy()
    player = state.players[use.player.seat]
    purchase = advances.buy(state, player, first, use.card.id, from_tracker=False)
    with suppress(StopIteration):
        options = next(purchase).options
        while True:
            options = purchase.send(next((o for o in options if o.passes), options[0])).options
    seconds = advances.affordable(state, player, use.card.id)
    return any(second.category == first.category for second in seconds)


def _firsts_of_two(use: Use) -> Iterator[Advance]:
    state, player = use.state, use.player
    rich = payment.can_pay(state, player, added((advances.PRICE, advances.PRICE)))
    for first in _affordable(use):
        if not rich and advances.is_plain_purchase(state, player, first):
            continue
        unowned = [a for a in state.catalog.in_category[first.category] if not player.owns(a.id)]
        if len(unowned) > 1 and (rich or _pays_for_a_second(use, first)):
            yield first


@ability(
    "tech-synergy",
    played=True,
    action=True,
    needs={"you cannot buy 2 advances of one category": lambda use: any(_firsts_of_two(use))},
)
def tech_synergy(use: Use) -> Flow[None]:
    first = yield from _buy_one(use, _firsts_of_two(use))
    _buy_the_second.later(use, first.category)


@sequel("tech-synergy")
def _buy_the_second(use: Use, category: str) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    among = [advance for advance in _affordable(use) if advance.category == category]
    if second := (yield from advances.choose_to_buy(state, player, among, card)):
        yield from advances.buy(state, player, second, card, from_tracker=False)


def _academies(use: Use) -> int:
    return sum(city.has("academy") for city in use.state.cities_of(use.player.seat))


def room_for_ideas(use: Use) -> int:
    return room(use.state, use.player, "ideas")


@ability(
    "leap-of-knowledge",
    played=True,
    needs={"needs a city with an Academy": _academies, "no room for ideas": room_for_ideas},
)
def leap_of_knowledge(use: Use) -> Flow[None]:
    yield from commit(use)
    gain(use.state, use.player, use.name, ideas=_academies(use))
