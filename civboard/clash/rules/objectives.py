"""Completing objectives. A player is asked if any objective that they might hold is met."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Final

from civboard.clash.content.catalog import Catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import OBJECTIVE
from civboard.clash.hooks.goals import GOALS, Moment
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import decks
from civboard.clash.rules.tasks import task
from civboard.clash.rules.treasury import lose
from civboard.clash.state.game import State
from civboard.clash.state.player import Claim, Player
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.wording import listing

POINTS: Final = 2
_NONE: Final = declining("Complete no objective")


def _live(state: State) -> frozenset[str]:
    return _goals_of(state.catalog, frozenset(decks.unseen(state, OBJECTIVE)))


@lru_cache(maxsize=64)
def _goals_of(catalog: Catalog, cards: frozenset[str]) -> frozenset[str]:
    return frozenset([goal for card in cards for goal in catalog.objectives[card].goals])


def met(state: State, player: Player, goal: str, moment: Moment, occasion: object = None) -> bool:
    test = GOALS[moment].get(goal)
    return bool(test and test(Use(state, player, state.catalog.cards[goal], None, occasion)))


def check(state: State, player: Player, moment: Moment, occasion: object = None) -> None:
    """If any objective is met by what just happened, queue the player's chance to claim one."""
    if not player.hand[OBJECTIVE]:
        return
    goals = [
        goal
        for goal in GOALS[moment]
        if goal in state.catalog.goals and met(state, player, goal, moment, occasion)
    ]
    if not goals:
        return
    # Add to a claim that this task has already queued, so that the player is asked only once.
    for index in range(state.floor, len(state.tasks)):
        queued = state.tasks[index]
        if (queued.step, queued.seat) == (claim_at_once.name, player.seat):
            state.tasks[index] = queued._replace(
                args=tuple(sorted({*map(str, queued.args), *goals}))
            )
            return
    claim_at_once.later(state, player, *sorted(goals))


@task("claim")
def claim_at_once(state: State, player: Player, *goals: str) -> Flow[None]:
    """Offer the player to complete an objective among those that have just been met."""
    if not player.hand[OBJECTIVE] or _live(state).isdisjoint(goals):
        return
    claimed = yield from _claim(state, player, "Complete an objective now?", goals, lambda _: True)
    if claimed and len(goals) > 1:
        claim_at_once.later(state, player, *(goal for goal in goals if goal != claimed))


@task("status-objectives")
def claim_in_status(state: State, player: Player, *claimed: str) -> Flow[None]:
    """Offer the player to complete objectives in the status phase, one at a time."""
    if not player.hand[OBJECTIVE]:
        return
    moment = Moment.STATUS
    live = sorted(_live(state).intersection(GOALS[moment]).difference(claimed))

    def is_met(goal: str) -> bool:
        return met(state, player, goal, moment)

    if not any(map(is_met, live)):
        return
    if goal := (yield from _claim(state, player, "Complete an objective?", live, is_met)):
        claim_in_status.later(state, player, *claimed, goal)


def _options(
    state: State, player: Player, goals: Sequence[str], is_met: Callable[[str], bool]
) -> Iterator[Option]:
    for card in player.hand[OBJECTIVE]:
        for half in state.catalog.objectives[card].goals:
            if half in goals and is_met(half):
                goal = state.catalog[half]
                option_id = f"claim:{card}:{half.removeprefix('goal-')}"
                yield Option(
                    option_id,
                    goal.name,
                    goal.text,
                    topic=card,
                    secret=True,
                    value=(card, half),
                    final=True,
                )
    yield _NONE


def _claim(
    state: State, player: Player, prompt: str, goals: Sequence[str], is_met: Callable[[str], bool]
) -> Flow[str]:
    """Ask which objective the player completes. Returns its id, or "" for none.

    `goals` are all that may be met, whether or not the player holds them.
    """

    def preview(_option: Option) -> list[str]:
        names = [state.catalog.name(goal) for goal in goals if is_met(goal)]
        return [f"Ready, if you hold it: {listing(names, 'or')}."]

    options = partial(_options, state, player, goals, is_met)
    option = yield Decision(
        player.seat,
        DecisionKind.CLAIM,
        prompt,
        options,
        secrecy=Secrecy.VEILED,
        rest=True,
        preview=preview,
    )
    if option.passes:
        return ""
    card, goal = option.value[0], state.catalog[option.value[1]]
    decks.release(player, OBJECTIVE, card)
    player.claims += (Claim(card, goal.id, state.age),)
    player.this_turn += (goal.id,)
    text = f"{player.name} completes the objective {goal.name}."
    tell(state, player, "objective", text, barrier="a card was revealed", topic=card)
    lose(state, player, goal.name, **{str(good): n for good, n in goal.price.items()})
    return goal.id
