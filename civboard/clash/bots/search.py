"""Choosing from the turn's menu: try the options, and keep the first step of the best plan."""

from collections.abc import Iterator
from statistics import fmean
from typing import Final, NamedTuple

from civboard.clash.bots import fighting, marching, policy, trial, warfare
from civboard.clash.bots.evaluation import worth
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import LEVELS, Level
from civboard.clash.bots.settling import walks
from civboard.clash.content.terms import BARBARIANS, GOODS
from civboard.clash.rules import actions, influence, turn
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.ask import Kind
from civboard.clash.state.game import State
from civboard.engine.chance import Chance
from civboard.engine.decision import Decision, Option
from civboard.kit.bots import Answer, Question

_WORTH_DOING: Final = 0.02
_HEED: Final = 0.5
"""The evaluation already counts some of the risk that a rival's reply shows."""
_MOVE: Final = Option(MainAction.MOVE, "", value=MainAction.MOVE)
_DETAILS: Final = (Kind.ADVANCE, Kind.ACTIVATE, Kind.BUILDING)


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
    if rolled or not lines:
        return option.detail
    return lines[0].removeprefix(f"{before.names[before.active]} ").rstrip(".")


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


def _exposed(state: State, seat: int) -> bool:
    """Whether a rival's army could reach one of the seat's cities in a turn."""
    spaces = [
        space
        for space, army in warfare.armies_on_land(state).items()
        if army[0].owner not in (seat, BARBARIANS)
    ]
    reaches = (walks(state.geography, city.space) for city in state.cities_of(seat))
    return any(steps.get(space, 9) <= turn.ACTIONS for steps in reaches for space in spaces)


def _harm(plan: Plan, seat: int, level: Level) -> float:
    """What the rivals would take if each spent the next turn marching."""
    if plan.state.result or not _exposed(plan.state, seat):
        return 0.0
    total, quick = 0.0, LEVELS["normal"]
    for rival in plan.state.rivals(plan.state.players[seat]):
        losses = []
        for sample in range(level.samples):
            state = trial.turn_of(plan.state, rival.seat, sample)
            before = worth(state, state.players[seat], level)
            while state.actions and marching.steps(state, state.players[rival.seat], quick):
                state = trial.after(state, _MOVE, quick)
            fought = any(battle.defender == seat for battle in state.battles)
            losses.append(before - worth(state, state.players[seat], level) if fought else 0.0)
        total += max(0.0, fmean(losses))
    return _HEED * total


def _best(found: list[Plan], seat: int, level: Level) -> Plan:
    """The best plan, once the rivals' answers to the first few are weighed."""
    if not level.replies:
        return found[0]
    best = found[0]._replace(worth=found[0].worth - _harm(found[0], seat, level))
    for plan in found[1 : level.replies]:
        if plan.worth > best.worth and (left := plan.worth - _harm(plan, seat, level)) > best.worth:
            best = plan._replace(worth=left)
    return best


def best_action(question: Question[State], view: State, level: Level) -> Answer:
    seat, luck = question.decision.seat, _luck(view, question.decision.seat)
    found = plans(question.redeal(luck.below(10**9)).state, level)
    if not found:
        return Answer(MainAction.END_TURN.value, "nothing that is left is worth doing")
    best = _best(found, seat, level)
    if level.noise:
        best = max(found, key=lambda plan: plan.worth + level.noise * luck.below(1000) / 500)
    return Answer(best.steps[0].id, best.story)


def _shortlist(view: State, decision: Decision, level: Level) -> Iterator[Option]:
    """The options that the rules of thumb like best, in their order."""
    left = list(decision.options)
    for _ in range(min(level.details, len(left))):
        seat, kind, place, topic = decision.seat, decision.kind, decision.place, decision.topic
        option = policy.answer(
            view, Decision(seat, kind, "", left, place=place, topic=topic), level
        )
        left.remove(option)
        yield option


def best_detail(question: Question[State], view: State, level: Level) -> Option | None:
    """Which advance, city or building: plan the rest of the turn after each likely one."""
    decision, seat = question.decision, question.decision.seat
    if not level.details or decision.kind not in _DETAILS or not view.has_turn(view.players[seat]):
        return None
    seed, rest = _luck(view, seat).below(10**9), LEVELS["hard"]._replace(beam=2)

    def outlook(option: Option) -> float:
        driver = question.redeal(seed)
        driver.choose(option.id)
        while (asked := driver.decision) and asked.kind != Kind.TURN:
            driver.choose(policy.answer(driver.state, asked, level).id)
        state = driver.state
        found = plans(state, rest) if state.has_turn(state.players[seat]) and asked else []
        return found[0].worth if found else worth(state, state.players[seat], level)

    return max(_shortlist(view, decision, level), key=outlook)
