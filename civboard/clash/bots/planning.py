"""How `easy` and `normal` choose from the menu: they try each option, and judge the result."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from civboard.clash.bots import fighting, marching
from civboard.clash.bots.evaluation import worth
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.trial import tried
from civboard.clash.content.terms import ACTION, GOODS, OBJECTIVE
from civboard.clash.rules import actions, influence
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.engine.chance import Chance
from civboard.engine.decision import Option
from civboard.kit.bots import Answer, BotQuestion

_WORTH_DOING: Final = 0.02
_UNSEEN: Final = {ACTION: 0.3, OBJECTIVE: 0.8}
"""What a card is worth before it is drawn."""


class Outcome(NamedTuple):
    option: Option
    state: State
    worth: float


def _worth(before: State, after: State, level: Level) -> float:
    """Cards drawn since `before` were made up, so they are taken back and count as usual ones."""
    player, drawn = after.players[before.active], 0.0
    for deck, usual in _UNSEEN.items():
        hand, known = player.hand[deck], before.players[player.seat].hand[deck]
        if hand != known:
            player.hand[deck] = kept = tuple((Counter(hand) & Counter(known)).elements())
            drawn += usual * horizon(after).soon * (len(hand) - len(kept))
    return worth(after, player, level) + drawn


def _story(before: State, outcome: Outcome) -> str:
    """The first thing that the log would say, unless that rests on a draw which was made up."""
    after = outcome.state
    lines = [
        event.text for event in after.outbox if event.text and event.kind not in ("paid", "ability")
    ]
    if after.chance.draws != before.chance.draws or not lines:
        return outcome.option.detail
    return lines[0].removeprefix(f"{before.names[before.active]} ").rstrip(".")


def _influence(state: State, option: Option, level: Level) -> Outcome:
    """An attempt is judged by its odds, since one roll would only mislead."""
    state = state.copy()
    player = state.players[state.active]
    aims = [influence.option_of(state, player, aim) for aim in influence.attempts(state, player)]
    gain = max(fighting.attempt_worth(state, player, aim) for aim in aims)
    state.actions -= 1
    player.this_turn += (influence.INFLUENCED,)
    return Outcome(option, state, worth(state, player, level) + gain)


def _outcomes(state: State, level: Level) -> Iterator[Outcome]:
    player = state.players[state.active]
    for option in actions.menu(state, player):
        if option.passes or option.value is MainAction.TRADE:
            continue
        if option.value is MainAction.INFLUENCE and not option.secret:
            yield _influence(state, option, level)
        elif option.value is not MainAction.MOVE or marching.steps(state, player, level):
            after = tried(state, option, level)
            yield Outcome(option, after, _worth(state, after, level))


def _useful(state: State, level: Level) -> Iterator[Outcome]:
    """An action must beat throwing it away, and a free action must gain at once."""
    idle = state.copy()
    idle.actions = max(0, state.actions - 1)
    now, wasted = _worth(state, state, level), _worth(state, idle, level)
    for outcome in _outcomes(state, level):
        bar = wasted if outcome.state.actions < state.actions else now
        if outcome.worth > bar + _WORTH_DOING:
            yield outcome


def best_action(question: BotQuestion[State], view: State, level: Level) -> Answer:
    seat = question.decision.seat
    goods = [view.players[seat].goods[good] for good in GOODS]
    # The luck is the same for the same position, and free of any secret and any wording.
    luck = Chance.seeded(view.turn, seat, view.actions, view.next_id, *goods)
    state = question.redeal(luck.below(10**9)).state
    found = list(_useful(state, level))
    if not found:
        return Answer(MainAction.END_TURN.value, "nothing that is left is worth doing")
    best = max(found, key=lambda outcome: outcome.worth + level.noise * luck.below(1000) / 500)
    return Answer(best.option.id, _story(state, best))
