"""The Influence culture action."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import LEADER
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Attempt, Origin, Target
from civboard.clash.hooks.prices import Price, added, price
from civboard.clash.hooks.registry import Timing
from civboard.clash.rules import abilities, cities, dice, payment
from civboard.clash.rules.ask import GIVE_UP, ask
from civboard.clash.rules.supply import spare
from civboard.clash.rules.words import goods_text, owners, price_parts, price_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import declining
from civboard.kit.log import tell

SUCCESS: Final = 5
INFLUENCED: Final = "influenced"
"""The key in `Player.this_turn` after a successful attempt. A turn allows only one."""


class Aim(NamedTuple):
    """The value of an attempt's option."""

    origin: int
    target: int
    piece: str
    needs: int
    """The least pips that succeed without a boost."""
    may_boost: bool


def origins(state: State, player: Player) -> list[Origin]:
    found = [
        Origin(c.space, c.size + stats.INFLUENCE_RANGE(state, player, c), c, c.influenced)
        for c in state.cities_of(player.seat)
    ]
    for more in stats.INFLUENCE_ORIGINS.answers(state, player):
        found += more
    return found


def targets(state: State, player: Player) -> list[Target]:
    found = []
    for city in state.cities:
        if not city.buildings:
            continue
        owner = state.player(city.owner)
        if owner and owner is not player and stats.BARS_INFLUENCE.first(state, owner, city):
            continue
        found += [
            Target(city.space, city.owner, kind)
            for kind, colour in city.buildings
            if colour != player.seat and not cities.steadfast(state, kind, colour)
        ]
    for more in stats.INFLUENCE_TARGETS.answers(state, player):
        found += more
    return found


def _attempt(
    state: State, player: Player, origin: Origin, target: Target, short: int
) -> Attempt | None:
    city, owner = state.city_at.get(target.space), state.player(target.owner)
    barred = city and owner and owner is not player and stats.BARS_BOOSTS.first(state, owner, city)
    if (barred and short) or stats.CANNOT_REACH.first(state, player, origin, target):
        return None
    return Attempt(origin, target, short, not barred and not origin.influenced)


def attempts(
    state: State,
    player: Player,
    sources: Sequence[Origin] | None = None,
    aims: Iterable[Target] | None = None,
    extra: Price = (),
) -> Iterator[Attempt]:
    """Every attempt that the player could pay for, on top of `extra`, from its best origins."""
    if INFLUENCED in player.this_turn:
        return
    ways: list[tuple[Origin, dict[int, int]]] = []
    affordable: dict[tuple[int, Price], bool] = {}
    for target in targets(state, player) if aims is None else aims:
        if not ways:
            sources = origins(state, player) if sources is None else sources
            ways = [(origin, state.geography.distances(origin.space)) for origin in sources]
        found, toll = [], target.toll
        for origin, distances in ways:
            distance = distances.get(target.space)
            if distance is None or (origin.influenced and distance):
                continue
            short = max(0, distance - origin.reach)
            if (short, toll) not in affordable:
                due = (short or toll) and added((price(culture=short), extra, toll))
                affordable[short, toll] = not due or payment.can_pay(state, player, due)
            if affordable[short, toll] and (one := _attempt(state, player, origin, target, short)):
                found.append(one)
        if found and (target.convert or spare(state, player.seat, target.piece) > 0):
            yield from _worth_asking(state, player, found)


def _worth_asking(state: State, player: Player, found: list[Attempt]) -> list[Attempt]:
    """The attempts on one target that are worth offering.

    They are the cheapest, the cheapest that may be boosted, and the leader's if the leader helps.
    """
    hooks = (triggers.INFLUENCE_ROLLED, triggers.INFLUENCED)
    helps = any(c.id == player.leader for hook in hooks for c, _ in hook.hooked(state, player))
    led = {u.space for u in state.units_of(player.seat) if u.kind == LEADER} if helps else set()
    found.sort(key=lambda a: (a.extra_range, not a.may_boost, a.origin.space not in led))
    kept: list[Attempt] = []
    for attempt in found:
        better_roll = attempt.may_boost and not any(other.may_boost for other in kept)
        new = all(other.origin.space != attempt.origin.space for other in kept)
        if not kept or (new and (better_roll or attempt.origin.space in led)):
            kept.append(attempt)
    return kept


def cards_could_help(state: State, player: Player, extra: Price = ()) -> bool:
    """Whether a card in the secret hand allows an attempt that can be paid on top of `extra`."""
    if INFLUENCED in player.this_turn or not abilities.holds_any(state, player, Timing.INFLUENCING):
        return False
    return bool(abilities.offered(state, player, Timing.INFLUENCING, origins(state, player), extra))


def obstacle(state: State, player: Player) -> str:
    if INFLUENCED in player.this_turn:
        return "it has succeeded once this turn"
    return "" if any(attempts(state, player)) else "no building is in range"


def option_of(state: State, player: Player, attempt: Attempt) -> Option:
    origin, target = attempt.origin, attempt.target
    needs, cost = SUCCESS - stats.INFLUENCE_ROLL(state, player), price(culture=attempt.extra_range)
    boosts = "" if attempt.may_boost else ", no boosts"
    return Option(
        f"influence:{space_id(target.space)}:{target.piece}:{space_id(origin.space)}",
        f"{state.catalog.name(target.piece)} at {space_name(target.space)}",
        f"{owners(state, target.owner)}; from {space_name(origin.space)}, {7 - needs} in 6{boosts}",
        price_text(cost),
        place=target.space,
        topic=target.source or target.piece,
        value=Aim(origin.space, target.space, target.piece, needs, attempt.may_boost),
        price=price_parts(cost),
        places=(origin.space,),
        final=True,
    )


def choose_attempt(
    state: State, player: Player, found: Iterable[Attempt], topic: str
) -> Flow[Attempt]:
    """Ask for one of these attempts, for a card that brings targets of its own."""
    by_id = {(option := option_of(state, player, a)).id: (option, a) for a in found}
    options = [option for option, _ in by_id.values()]
    chosen = yield Decision(
        player.seat, DecisionKind.INFLUENCE, "What do you influence?", options, topic=topic
    )
    return by_id[chosen.id][1]


def influence_action(state: State, player: Player) -> Flow[None]:
    """The Influence action. It is given back if a cancelled card leaves no attempt to make."""
    if not (yield from influence(state, player)):
        state.actions += 1


def influence(
    state: State, player: Player, sources: Sequence[Origin] | None = None, *, decline: str = ""
) -> Flow[bool]:
    """Have the player make an influence attempt. Returns whether they made one."""
    return _try(state, player, origins(state, player) if sources is None else sources, decline)


def _try(state: State, player: Player, sources: Sequence[Origin], decline: str) -> Flow[bool]:
    found = sorted(attempts(state, player, sources), key=lambda a: a.extra_range)
    by_id = {(option := option_of(state, player, a)).id: (option, a) for a in found}
    cards = partial(abilities.offered, state, player, Timing.INFLUENCING, sources)
    veiled = abilities.could_surprise(state, player, Timing.INFLUENCING, sources)
    last = [declining(decline)] if decline else []
    chosen = yield Decision(
        player.seat,
        DecisionKind.INFLUENCE,
        "What do you influence?",
        lambda: [*(option for option, _ in by_id.values()), *cards(), *last] or [GIVE_UP],
        secrecy=Secrecy.VEILED if veiled else Secrecy.OPEN,
    )
    if chosen.id in by_id:
        yield from resolve(state, player, by_id[chosen.id][1])
        return True
    if chosen.passes:
        return False
    use = yield from abilities.use_ability(state, player, chosen.value, sources)
    if use.took_effect or not found:
        return use.took_effect
    return (yield from _try(state, player, sources, "Make no attempt"))


def resolve(state: State, player: Player, attempt: Attempt) -> Flow[None]:
    """Pay for an attempt's range, roll, offer a boost, and carry out a success."""
    target, origin = attempt.target, attempt.origin
    paid = yield from payment.pay(state, player, price(culture=attempt.extra_range), "the range")
    what = f"the {state.catalog.name(target.piece)} at {space_name(target.space)}"
    places = (origin.space, target.space)
    attempt.roll = dice.pips(state.chance)
    reach = f", with +{attempt.extra_range} range for {goods_text(paid)}" if paid else ""
    text = f"{player.name} rolls {attempt.roll} for {what}{reach}."
    tell(state, player, "influence-roll", text, places=places)
    yield from triggers.INFLUENCE_ROLLED.fire(state, player, attempt)
    parts = stats.INFLUENCE_ROLL.parts(state, player)
    bonuses = [f"{amount:+} {state.catalog.name(source)}" for source, amount in parts]
    total = attempt.roll + sum(part.amount for part in parts)
    if total < SUCCESS and (paid := (yield from _boost(state, player, attempt, SUCCESS - total))):
        bonuses.append(f"+{SUCCESS - total} for {goods_text(paid)}")
        total = SUCCESS
    how = f": a roll of {attempt.roll}, {', '.join(bonuses)} makes {total}" if bonuses else ""
    if total < SUCCESS:
        text = f"{player.name} fails to influence {what}{how}."
        tell(state, player, "influence-failed", text, places=places)
        return
    player.this_turn += (INFLUENCED,)
    tell(state, player, "influence", f"{player.name} influences {what}{how}.", places=places)
    if target.convert:
        yield from target.convert(state, player, target) or ()
    else:
        cities.recolour(state.city_at[target.space], target.piece, player.seat)
    yield from triggers.INFLUENCED.fire(state, player, attempt)


def _boost(state: State, player: Player, attempt: Attempt, short: int) -> Flow[dict[str, int]]:
    """Offer to pay culture to turn a failed roll into a success. Returns what was paid."""
    cost = price(culture=short)
    if not attempt.may_boost or not payment.can_pay(
        state, player, added((cost, attempt.target.toll))
    ):
        return {}
    options = (
        Option(
            "boost",
            "Boost the roll",
            "it succeeds",
            price_text(cost),
            value=True,
            price=price_parts(cost),
        ),
        declining("Let it fail"),
    )
    prompt = f"You rolled {attempt.roll}, which is {short} short."
    if not (
        yield from ask(player, DecisionKind.BOOST, prompt, options, place=attempt.target.space)
    ):
        return {}
    return (yield from payment.pay(state, player, cost, "the boost"))
