"""Choosing from the turn's menu: try the options, and keep the first step of the best plan."""

from collections.abc import Iterator
from statistics import fmean
from typing import Final, NamedTuple

from civboard.clash.bots import fighting, marching, trial
from civboard.clash.bots.evaluation import worth
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import LEVELS, Level
from civboard.clash.content.terms import GOODS
from civboard.clash.rules import actions, influence
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.engine.chance import Chance
from civboard.engine.decision import Option
from civboard.kit.bots import Answer, Question

_WORTH_DOING: Final = 0.02
_LONGEST_TURN: Final = 12


class Plan(NamedTuple):
    worth: float
    luck: float
    """What the plan's rolls can be expected to add to those that it happened to get."""
    state: State
    steps: tuple[Option, ...] = ()
    story: str = ""
    """What its first step does."""


def _luck(state: State, seat: int) -> Chance:
    """The same for the same position, and free of any secret and any wording."""
    player = state.players[seat]
    goods = [player.goods[good] for good in GOODS]
    return Chance.seeded(state.turn, seat, state.actions, state.next_id, *goods)


def _story(before: State, after: State, option: Option) -> str:
    """The first thing that the log would say, unless that rests on a draw which was made up."""
    lines = [
        event.text for event in after.outbox if event.text and event.kind not in ("paid", "ability")
    ]
    rolled = after.chance.draws != before.chance.draws
    return option.detail if rolled or not lines else f"then {lines[0].rstrip('.')}"


def _tried(plan: Plan, option: Option, level: Level) -> Plan | None:
    state, seat = plan.state, plan.state.active
    player, steps = state.players[seat], (*plan.steps, option)
    if option.value is MainAction.MOVE and not marching.steps(state, player, level):
        return None
    if option.value is MainAction.INFLUENCE and not option.secret:
        attempts = [
            influence.option_of(state, player, a) for a in influence.attempts(state, player)
        ]
        luck = plan.luck + max(fighting.attempt_worth(state, player, aim) for aim in attempts)
        state = state.copy()
        state.actions -= 1
        state.players[seat].this_turn += (influence.INFLUENCED,)
        total = worth(state, state.players[seat], level) + luck
        return Plan(total, luck, state, steps, plan.story or option.detail)
    after = trial.after(state, option, level)
    worths = [worth(after, after.players[seat], level)]
    for sample in range(1, level.samples if len(after.battles) > len(state.battles) else 0):
        again = state.copy()
        again.chance = Chance(state.chance.key + sample)
        again = trial.after(again, option, level)
        worths.append(worth(again, again.players[seat], level))
    luck = plan.luck + fmean(worths) - worths[0]
    return Plan(worths[0] + luck, luck, after, steps, plan.story or _story(state, after, option))


def _next_steps(plan: Plan, level: Level) -> Iterator[Plan]:
    state = plan.state
    options = actions.menu(state, state.players[state.active]) if state.result is None else []
    for option in options:
        if option.passes or option.value is MainAction.TRADE:
            continue
        grown = _tried(plan, option, level)
        # A step must beat throwing away the action that it costs, if it costs one.
        spent = max(0, state.actions - grown.state.actions) if grown else 0
        if grown and grown.worth > plan.worth - spent * horizon(state).action + _WORTH_DOING:
            yield grown


def plans(state: State, level: Level) -> list[Plan]:
    """The best plans for the rest of the turn, or none if it is best ended."""
    beam = [Plan(worth(state, state.players[state.active], level), 0.0, state)]
    finished: list[Plan] = []
    for _ in range(level.depth):
        grown: dict[tuple[int, float], Plan] = {}
        for plan in beam:
            further = list(_next_steps(plan, level))
            if plan.steps and not further:
                idle = horizon(state).action * plan.state.actions
                finished.append(plan._replace(worth=plan.worth - idle))
            for one in further:
                # The same steps in another order are one plan.
                grown.setdefault((one.state.actions, round(one.worth, 6)), one)
        beam = sorted(grown.values(), key=lambda plan: -plan.worth)
        if level.depth > 1:
            del beam[level.beam :]
    return sorted([*finished, *beam], key=lambda plan: -plan.worth)


def _with_replies(plan: Plan, seat: int, level: Level) -> float:
    """What a plan is worth once everybody has had another turn, played as `normal` would."""
    state, quick, returned = plan.state, LEVELS["normal"], False
    end = Option(MainAction.END_TURN, "", passes=True)
    while state.result is None and not returned:
        state = trial.after(state, end, quick)
        returned = state.active == seat
        for _ in range(_LONGEST_TURN):
            best = plans(state, quick)[:1] if state.result is None else []
            if not best:
                break
            state = best[0].state
    return worth(state, state.players[seat], level) + plan.luck


def best_action(question: Question[State], view: State, level: Level) -> Answer:
    seat, luck = question.decision.seat, _luck(view, question.decision.seat)
    state = question.redeal(luck.below(10**9)).state
    found = plans(state, level)
    if not found:
        return Answer(MainAction.END_TURN.value, "nothing that is left is worth doing")
    best = found[0]
    if level.noise:
        best = max(found, key=lambda plan: plan.worth + level.noise * luck.below(1000) / 500)
    rivals = list({plan.steps[0].id: plan for plan in reversed(found)}.values())
    rivals = sorted(rivals, key=lambda plan: -plan.worth)[: level.replies]
    if len(rivals) > 1:
        best = max(rivals, key=lambda plan: plan.worth + _with_replies(plan, seat, level))
    return Answer(best.steps[0].id, best.story)
