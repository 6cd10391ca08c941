"""Choosing from the turn's menu, and inside an action: the first step of the best plan."""

from civboard.clash.bots import planning, policy, replies
from civboard.clash.bots.levels import Level
from civboard.clash.bots.planning import Plan
from civboard.clash.bots.policy import Choice
from civboard.clash.content.kinds import Kind
from civboard.clash.content.terms import GOODS
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER
from civboard.engine.chance import Chance
from civboard.engine.decision import Option
from civboard.kit.bots import Answer, BotQuestion


def _luck(state: State, seat: int) -> Chance:
    """The bot's own random numbers, seeded by public facts so that a position gets one answer."""
    player = state.players[seat]
    goods = [player.goods[good] for good in GOODS]
    return Chance.seeded(state.turn, seat, state.actions, state.next_id, *goods)


def useful_steps(here: Plan, level: Level) -> list[Plan]:
    """The plan's next steps that are free, or that gain more than wasting an action would."""
    idle = planning.idled(here, max(0, here.state.actions - 1), level)
    return [
        plan
        for plan in planning.next_steps(here, level)
        if plan.state.actions >= here.state.actions
        or plan.worth > idle.worth + planning.WORTH_DOING
    ]


def _best_step(here: Plan, level: Level, luck: Chance) -> Plan:
    found = useful_steps(here, level)
    return max(found, key=lambda p: p.worth + level.noise * luck.below(1000) / 500, default=here)


def _best_plan(starts: list[Plan], level: Level) -> Plan:
    plans = planning.search(starts, level)
    return replies.safest(plans, level) if level.replies else plans[0]


def best_action(question: BotQuestion[State], view: State, level: Level) -> Answer:
    luck = _luck(view, question.decision.seat)
    state = question.redeal(luck.below(10**9)).state
    here = planning.start(state, state, level)
    best = _best_plan([here], level) if level.beam else _best_step(here, level, luck)
    if not best.first:
        return Answer(MainAction.END_TURN.value, "nothing that is left is worth doing")
    return Answer(best.first, best.story)


def after(question: BotQuestion[State], view: State, choice: Choice, level: Level) -> Plan:
    """The position at the next menu, if the action goes on with this choice."""
    seat = question.decision.seat
    driver = question.redeal(_luck(view, seat).below(10**9))
    # As in a trial, no event is drawn. A game changed by hand cannot be rebuilt from its answers.
    driver.state.players[seat].tracker, driver.checks_rest_points = FULL_TRACKER, False
    first = driver.decision
    while (asked := driver.decision) and asked.kind != Kind.TURN:
        same_list = (
            isinstance(asked, PickDecision)
            and isinstance(first, PickDecision)
            and asked.picking is first.picking
        )
        if asked is first or same_list:
            driver.choose(policy.option_for(asked, choice).id)
        elif driver.state.has_turn(driver.state.players[seat]):
            driver.choose(policy.answer(driver.state, asked, level).id)
        else:
            break
    return planning.start(view, driver.state, level)


def best_detail(question: BotQuestion[State], view: State, level: Level) -> Option:
    """The best answer inside an action, found by planning the turn after each likely one."""
    decision = question.decision
    own_turn = view.has_turn(view.players[decision.seat])
    choices = policy.choices(view, decision, level, level.details if own_turn else 1)
    options = [policy.option_for(decision, choice) for choice in choices]
    if all(option is options[0] for option in options):
        return options[0]
    starts = [
        after(question, view, choice, level)._replace(first=option.id)
        for choice, option in zip(choices, options, strict=True)
    ]
    best = _best_plan(starts, level)
    return next(option for option in options if option.id == best.first)
