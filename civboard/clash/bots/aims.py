"""What the objective cards in a player's hand are worth, by how near each is to completion."""

from typing import Final

from civboard.clash.bots.horizon import Horizon
from civboard.clash.bots.weights import Counts
from civboard.clash.content.terms import ARMY, HIDDEN, OBJECTIVE
from civboard.clash.hooks.goals import GOALS, Moment, Progress
from civboard.clash.hooks.registry import Use
from civboard.clash.state.game import ROUNDS, State
from civboard.clash.state.player import Player

_SHORT: Final = ("", "goal-1-short", "goal-2-short", "goal-3-short")


def _status_goal(state: State, player: Player, goal: str, ahead: Horizon) -> Counts:
    progress = GOALS[Moment.STATUS][goal](Use(state, player, state.catalog[goal]))
    if progress:
        # Until the age ends, the goods may be spent or a rival may catch up.
        early = state.round < ROUNDS
        return [("goal-met-early", 1.0), (goal, 1.0)] if early else [("goal-met", 1.0)]
    if not isinstance(progress, Progress):
        return []
    short, part = progress.need - progress.have, progress.have / progress.need
    hope = min(1.0, (ahead.turns + state.actions / 3) / short)
    found = [("goal-progress", hope * part**1.5), (goal, hope * (1 + part) / 2)]
    return [*found, (_SHORT[short], hope)] if short < len(_SHORT) else found


def card_counts(state: State, player: Player, card: str, ahead: Horizon) -> Counts:
    """What an objective card adds to a position.

    Only one half can be completed, so of two status phase objectives only the better counts.
    """
    found, halves = [("objective-card", ahead.soon)], []
    for goal in () if card == HIDDEN else state.catalog.objectives[card].goals:
        if goal in GOALS[Moment.STATUS]:
            halves.append(_status_goal(state, player, goal, ahead))
        else:
            soldiers = len([unit for unit in state.units_of(player.seat) if unit.kind in ARMY])
            found.append((goal, ahead.soon * (1 + min(soldiers, 4)) / 5))
    best = max(halves, key=ahead.weigh, default=[])
    return best if best and best[0][0].startswith("goal-met") else found + best


def card_worth(state: State, player: Player, card: str, ahead: Horizon) -> float:
    return ahead.weigh(card_counts(state, player, card, ahead))


def counts(state: State, player: Player, ahead: Horizon) -> Counts:
    cards = player.hand[OBJECTIVE]
    return [count for card in cards for count in card_counts(state, player, card, ahead)]


def hoards(state: State, player: Player) -> list[str]:
    """The objectives in hand that ask for goods to be held."""
    catalog = state.catalog
    return [
        card
        for card in player.hand[OBJECTIVE]
        if card != HIDDEN and any("hold" in catalog[goal].numbers for goal in catalog[card].halves)
    ]
