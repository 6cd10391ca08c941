"""Plans for the rest of a turn: a beam search over the options of its menu."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import Final, NamedTuple

from civboard.clash.bots import fighting, marching
from civboard.clash.bots.evaluation import worth
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.trial import Script, Trial
from civboard.clash.content.terms import ACTION, OBJECTIVE
from civboard.clash.rules import actions, influence
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.engine.decision import Option

WORTH_DOING: Final = 0.02
_UNSEEN: Final = {ACTION: 0.3, OBJECTIVE: 0.8}
"""What a card is worth before it is drawn."""
_VARIETY: Final = 0.15
"""A plan's penalty for each better way to play the same option, so that other options get a try."""
_HOPELESS: Final = 2.0
"""A plan is dropped if it is this many points behind another with as many actions left."""
_EFFORT: Final = 5
"""For each place in the beam, how many plans may be followed up in all."""


class Plan(NamedTuple):
    worth: float
    luck: float
    """What the plan's rolls and draws can be expected to add to what its state shows."""
    state: State
    first: str = ""
    """The id of its first option."""
    story: str = ""
    """What the plan's first step does, in words for a hint."""
    alike: int = 0


def start(before: State, state: State, level: Level, luck: float = 0.0) -> Plan:
    """A plan that has reached `state`, with its worth.

    Cards drawn since `before` are only guesses, so each counts as an average card.
    """
    player = state.players[before.active]
    for deck, usual in _UNSEEN.items():
        hand, known = player.hand[deck], before.players[player.seat].hand[deck]
        if hand != known:
            player.hand[deck] = kept = tuple((Counter(hand) & Counter(known)).elements())
            luck += usual * horizon(state, level).soon * (len(hand) - len(kept))
    return Plan(worth(state, player, level) + luck, luck, state)


def _story(before: State, after: State, option: Option) -> str:
    """Words for a step: its first line in the log, or the option's detail if luck had a part."""
    lines = [
        event.text for event in after.outbox if event.text and event.kind not in ("paid", "ability")
    ]
    rolled = after.chance.draws != before.chance.draws
    if rolled or not lines:
        return option.detail
    return lines[0].removeprefix(f"{before.names[before.active]} ").rstrip(".")


def _influence(plan: Plan, level: Level) -> Plan:
    state = plan.state.copy()
    player = state.players[state.active]
    aims = [influence.option_of(state, player, aim) for aim in influence.attempts(state, player)]
    gain = max(fighting.attempt_worth(state, player, aim, level) for aim in aims)
    state.actions -= 1
    player.this_turn += (influence.INFLUENCED,)
    return start(state, state, level, plan.luck + gain)


def _judged(plan: Plan, option: Option, script: Script, after: State, level: Level) -> Plan:
    before = plan.state
    grown = start(before, after, level, plan.luck)
    rolled = len(after.battles) > len(before.battles) or any(
        event.kind == "influence-roll" for event in after.outbox
    )
    if rolled and after.chance.draws != before.chance.draws:
        again = (Trial(before, option, level, script, sample=n) for n in range(1, level.samples))
        mean = fmean(
            [grown.worth, *(start(before, t.state, level, plan.luck).worth for t in again)]
        )
        grown = grown._replace(worth=mean, luck=grown.luck + mean - grown.worth)
    return grown._replace(story=plan.story or _story(before, after, option))


def _ways(plan: Plan, option: Option, level: Level) -> list[Plan]:
    state = plan.state
    if option.value is MainAction.MOVE and not marching.steps(
        state, state.players[state.active], level
    ):
        return []
    if option.value is MainAction.INFLUENCE and not option.secret:
        return [_influence(plan, level)._replace(story=plan.story or option.detail)]
    usual = Trial(state, option, level, details=level.details)
    others = [(fork, Trial(state, option, level, fork)) for fork in usual.forks[: level.details]]
    return [_judged(plan, option, script, t.state, level) for script, t in [((), usual), *others]]


def next_steps(plan: Plan, level: Level) -> Iterator[Plan]:
    state = plan.state
    playing = state.result is None and state.has_turn(state.players[state.active])
    for option in actions.menu(state, state.players[state.active]) if playing else ():
        if option.passes or option.value is MainAction.TRADE:
            continue
        ways = sorted(_ways(plan, option, level), key=lambda way: -way.worth)
        for alike, way in enumerate(ways):
            # A free action must gain at once, or there would be no end to them.
            if way.state.actions < state.actions or way.worth > plan.worth + WORTH_DOING:
                yield way._replace(first=plan.first or option.id, alike=alike)


def idled(plan: Plan, left: int, level: Level) -> Plan:
    """The plan after wasting actions until only `left` remain."""
    state, player = plan.state, plan.state.players[plan.state.active]
    if state.actions == left or state.result:
        return plan
    state = state.copy()
    state.actions = left
    return plan._replace(worth=worth(state, state.players[player.seat], level) + plan.luck)


def search(starts: list[Plan], level: Level) -> list[Plan]:
    """The best ways found to finish the turn from these plans, best first."""
    left: dict[int, dict[float, Plan]] = {}
    """Plans by actions left and by worth, so that the same steps in another order count once."""
    followed: dict[int, Plan] = {}

    def add(plans: Iterator[Plan] | list[Plan]) -> None:
        for plan in plans:
            left.setdefault(plan.state.actions, {}).setdefault(round(plan.worth, 6), plan)

    def waiting() -> Iterator[Plan]:
        for number in sorted(left, reverse=True):
            ranked = sorted(left[number].values(), key=lambda p: _VARIETY * p.alike - p.worth)
            for plan in ranked[: level.beam]:
                if id(plan) not in followed and plan.worth > ranked[0].worth - _HOPELESS:
                    yield plan

    add(starts)
    while len(followed) < _EFFORT * level.beam and (plan := next(waiting(), None)):
        followed[id(plan)] = plan
        add(next_steps(plan, level))
    whole = [*left.get(0, {}).values(), *(p for p in followed.values() if p.state.actions)]
    return sorted((idled(plan, 0, level) for plan in whole), key=lambda plan: -plan.worth)
