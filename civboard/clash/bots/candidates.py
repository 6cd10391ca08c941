"""The answers that the search tries for a decision, each with a plan for the rest of its action."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from civboard.clash.bots.quick import growth
from civboard.clash.bots.quick.intent import Intent
from civboard.clash.bots.quick.player import ACTIVATIONS, QuickPlayer
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.rules import movement
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.game import State
from civboard.engine.decision import Decision
from civboard.kit.bots import BotQuestion
from civboard.kit.search.strategy import Candidate

_INSIDE: Final = {
    Kind.RECRUIT: MainAction.RECRUIT,
    Kind.FOUND: MainAction.FOUND,
    Kind.MOVE: MainAction.MOVE,
    Kind.GROUP: MainAction.MOVE,
    Kind.DESTINATION: MainAction.MOVE,
}
"""The main action that each of these kinds of decision is a step of."""
_OBVIOUS: Final = frozenset({Kind.RAZE, Kind.TRADE_PARTNER, Kind.TRADE_TERMS})
_SECOND_THOUGHT: Final = -0.3
"""The rating of an answer that is neither the quick policy's nor rated by it."""
_VARIETY: Final = 0.2
"""An intent's penalty for each better one with the same option, so that other options get a try."""
_FIRST_OF_ITS_OPTION: Final = 1.0


def _fits(intent: Intent, decision: Decision) -> bool:
    """Whether an intent agrees with what has been chosen of its action so far."""
    if decision.kind == Kind.RECRUIT:
        return intent.city == decision.place
    if decision.kind in (Kind.GROUP, Kind.DESTINATION):
        leg = intent.legs[0]
        if isinstance(decision, movement.GroupDecision):
            size = leg.soldiers + leg.settlers + leg.ships
            settlers = [unit.kind for unit in decision.group].count("settler")
            if (size, leg.settlers) != (len(decision.group), settlers):
                return False
            if all(option.place != leg.to for option in decision.options):
                return False
        return leg.start == decision.place
    place = intent.legs[0].start if intent.legs else intent.city
    return any(option.value == place for option in decision.options)


def _intents(player: QuickPlayer, decision: Decision) -> list[Intent]:
    kind = decision.kind
    if kind == Kind.TURN:
        intents = player.adviser(at_menu=True, every=True).ratings(decision.options)
        best = player.best(intents)
        # Ending the turn with actions left is tried only if nothing seems worth doing.
        idle = MainAction.END_TURN if player.state.actions else ""
        return [intent for intent in intents if intent.option != idle or intent is best]
    if kind == Kind.ADVANCE:
        return [Intent(gain, "", subject=name) for gain, name in player.advance_gains(decision)]
    if kind == Kind.COLLECT:
        return [Intent(-0.3 * bool(liked), "", goods=liked) for liked in growth.LEANINGS]
    action = ACTIVATIONS.get(decision.topic) if kind == Kind.ACTIVATE else _INSIDE.get(Kind(kind))
    if action is None or (action is MainAction.MOVE and player.state.move is None):
        return []
    return [one for one in player.adviser(every=True).intents(action) if _fits(one, decision)]


def _planned(state: State, decision: Decision) -> Iterator[Candidate]:
    for intent in _intents(QuickPlayer(state, decision.seat), decision):
        player = QuickPlayer(state, decision.seat, intent)
        if decision.kind == Kind.TURN:
            yield Candidate(str(intent.option), intent)
        elif not isinstance(decision, PickDecision) or player.picks(decision):
            yield Candidate(player(decision).id, intent)


def _unplanned(state: State, decision: Decision, planned: list[Candidate]) -> Iterator[Candidate]:
    """Candidates for the options that no intent covers, led by the quick policy's own answer."""
    if not planned:
        usual = QuickPlayer(state, decision.seat)(decision)
        yield Candidate(usual.id, Intent(0.0, usual.id))
        if isinstance(decision, PickDecision) or decision.kind in _OBVIOUS:
            return
        for option in decision.options:
            if option.id != usual.id and not (option.passes and decision.kind == Kind.CLAIM):
                yield Candidate(option.id, Intent(_SECOND_THOUGHT, option.id))
    elif decision.kind == Kind.MOVE:
        for option in decision.options:
            if not isinstance(option.value, int):
                yield Candidate(option.id, Intent(0.03 if option.passes else 0.0, option.id))


def rating(candidate: Candidate) -> float:
    """The quick policy's rating of a candidate, in victory points."""
    intent: Intent = candidate.plan
    return intent.gain


def candidates(question: BotQuestion[State], most: int) -> list[Candidate]:
    state, decision = question.view().state, question.decision
    planned = list(_planned(state, decision))
    found = sorted([*planned, *_unplanned(state, decision, planned)], key=rating, reverse=True)
    seen, ranked = Counter[str](), []
    for candidate in found:
        better = seen[candidate.option]
        merit = rating(candidate) - _VARIETY * better + _FIRST_OF_ITS_OPTION * (not better)
        ranked.append((merit, candidate))
        seen[candidate.option] += 1
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: -pair[0])[:most]]
