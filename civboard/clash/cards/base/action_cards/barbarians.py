"""The action cards that hire barbarians or win them over."""

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ARMY, BARBARIANS, INFANTRY, SETTLEMENT, SETTLER, Mood
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.occasions import Attempt, March, Target
from civboard.clash.hooks.prices import Price, added, either
from civboard.clash.hooks.registry import Timing, Use, ability
from civboard.clash.rules import barbarians, cities, influence, objectives, payment, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask, space_option
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.supply import spare
from civboard.clash.rules.tasks import sequel
from civboard.clash.rules.words import units_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.wording import count


def _wages(armies: int) -> Price:
    return either(armies, "food", "wood", "ore", "gold", "culture")


def _can_hire(use: Use, armies: int = 1) -> bool:
    return payment.can_pay(use.state, use.player, added((_wages(armies), use.surcharge)))


def _step_option(use: Use, start: int, end: int) -> Option:
    on_the_employer = units.enemy_in(use.state, BARBARIANS, end) == use.player.seat
    return barbarians.step_option(use.state, start, end)._replace(unwise=on_the_employer)


def _for_hire(use: Use) -> list[int]:
    state, seat = use.state, use.player.seat
    own = {city.space for city in state.cities_of(seat)}
    own |= {unit.space for unit in state.units_of(seat) if unit.kind in ARMY}
    return [
        space
        for space in barbarians.armies(state)
        if any(state.geography.within(use["range"], space, other) for other in own)
        and barbarians.open_steps(state, state.units_at(space))
    ]


@ability(
    "mercenaries",
    played=True,
    action=True,
    needs={"no barbarian army is near": _for_hire, "needs food, wood, ore or culture": _can_hire},
)
def mercenaries(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    items = [
        space_option("army", space, units_text(unit.kind for unit in state.units_at(space)))
        for space in _for_hire(use)
    ]
    most = max(number for number in range(1, len(items) + 1) if _can_hire(use, number))
    prompt = "Which armies do you hire, for 1 food, wood, ore or culture each?"
    picking = bounded(DecisionKind.CHOICE, prompt, items, [1] * len(items), 1, most, use.card.id)
    picking.default = (0,)
    hired = yield from pick(player, picking)
    yield from commit(use, f"on {count(len(hired), 'army', 'armies')}", tuple(hired))
    yield from payment.pay(state, player, _wages(len(hired)), use.name)
    march = March(player, hired)
    yield from barbarians.let_cards_hold_armies(state, march)
    _march.later(use, *(unit.id for space in march.armies for unit in state.units_at(space)))


@sequel("mercenaries-march")
def _march(use: Use, *ids: int) -> Flow[None]:
    state, waiting = use.state, barbarians.armies_among(use.state, ids)
    options = [
        _step_option(use, start, end)
        for start, army in sorted(waiting.items())
        for end in barbarians.open_steps(state, army)
    ]
    if not options:
        return
    options.sort(key=lambda option: (option.unwise, not option.attack))
    prompt = "Move the next army that you have hired."
    option = yield Decision(
        use.player.seat, DecisionKind.BARBARIAN_STEP, prompt, options, rest=True, topic=use.card.id
    )
    start, end = option.value
    barbarians.advance(state, waiting.pop(start), end)
    _march.later(use, *(unit.id for army in waiting.values() for unit in army))
    _refill.later(use, start)


@sequel("mercenaries-refill")
def _refill(use: Use, space: int) -> Flow[None]:
    left = [city for city in use.state.cities_of(BARBARIANS) if city.space == space]
    return barbarians.reinforce(use.state, use.player, left)


def _awe_attempts(use: Use) -> list[Attempt]:
    state = use.state
    aims = [
        Target(city.space, BARBARIANS, SETTLEMENT, use.card.id, _win_over)
        for city in state.cities_of(BARBARIANS)
        if city.size == 1
    ]
    return list(influence.attempts(state, use.player, use.occasion, aims, use.surcharge))


@ability(
    "cultural-awe",
    at=Timing.INFLUENCING,
    played=True,
    needs={
        "no settlement is left": lambda use: spare(use.state, use.player.seat, SETTLEMENT) > 0,
        "no size-1 barbarian city is in range": _awe_attempts,
    },
)
def cultural_awe(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    attempt = yield from influence.choose_attempt(state, player, _awe_attempts(use), use.card.id)
    space = attempt.target.space
    yield from commit(use, f"on {space_name(space)}", (space,))
    yield from influence.resolve(state, player, attempt)


def _win_over(state: State, player: Player, target: Target) -> Flow[None]:
    city, garrison = state.city_at[target.space], list(state.units_at(target.space))
    name = state.catalog.name(target.source)
    units.destroy(state, garrison, name)
    cities.hand_over(state, city, player.seat)
    text = f"The city at {space_name(city.space)} is now {player.name}'s ({name})."
    tell(state, player, "converted", text, places=(city.space,))
    if city.mood is Mood.ANGRY:
        objectives.check(state, player, Moment.UNREST)
    kinds = [kind for kind in (INFANTRY, SETTLER) if garrison and spare(state, player.seat, kind)]
    options = [Option(f"unit:{kind}", kind.title(), topic=kind, value=kind) for kind in kinds]
    options.append(declining("No unit"))
    prompt = "Which free unit goes there?"
    if kind := (
        yield from ask(player, DecisionKind.CHOICE, prompt, options, target.source, city.space)
    ):
        units.place_free(state, player, kind, city.space, name)
