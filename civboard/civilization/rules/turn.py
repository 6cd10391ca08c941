"""The order of play: what happens next in any state."""

from typing import Final

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Declared, Timing
from civboard.civilization.rules import (
    battle,
    city_management,
    culture,
    gathering,
    governments,
    movement,
    research,
    setup,
    splitting,
    start_of_turn,
    trade,
    victory,
)
from civboard.civilization.rules.abilities import declare
from civboard.civilization.state.game import Phase, State
from civboard.engine.decision import Flow
from civboard.kit.log import tell

_PARTS: Final = {
    Phase.SETUP: setup.play,
    Phase.START_OF_TURN: start_of_turn.play,
    Phase.TRADE: trade.play,
    Phase.CITY_MANAGEMENT: city_management.play,
    Phase.MOVEMENT: movement.play,
    Phase.RESEARCH: research.play,
}
_NEXT: Final = dict(zip(Phase, [*list(Phase)[1:], Phase.START_OF_TURN], strict=True))


def step(state: State) -> Flow[None]:
    """The next piece of the game, as the state alone determines it."""
    if state.unsettled:
        return _settle(state)
    if state.battle:
        return battle.step(state, state.battle)
    if state.second_item:
        return splitting.step(state, state.active, state.second_item)
    if state.move:
        return movement.go_on(state, state.active, state.move)
    if state.stage == "begin":
        return _begin_phase(state)
    if state.finished < len(state.players) or state.recalled:
        return _PARTS[state.phase](state, state.active)
    return _end_phase(state)


def _settle(state: State) -> Flow[None]:
    """Check for a victory, and enforce every limit. This runs after any lasting change."""
    state.unsettled = False
    victory.check_all_coins(state)
    for player in [player for player in state.in_turn_order() if player.cities]:
        yield from governments.check_unlocked(state, player)
        yield from triggers.SETTLING.fire(state, player)
        yield from culture.discard_to_hand_size(state, player)


def _begin_phase(state: State) -> Flow[None]:
    if state.phase is Phase.SETUP:
        yield from setup.deal(state)
    else:
        if state.phase is Phase.START_OF_TURN:
            first = state.players[state.first]
            tell(state, first, EventKind.TURN, f"Turn {state.turn}: {first.name} goes first.")
        tell(state, None, EventKind.PHASE, state.phase.heading, topic=state.phase.value)
        text = f"{state.phase.heading} is about to begin."
        yield from declare(state, Declared(Timing.ON_PHASE, None, text))
    if state.phase is Phase.START_OF_TURN:
        for player in state.players:
            gathering.send_by_default(state, player)
    elif state.phase is Phase.TRADE:
        trade.collect(state)
    state.stage = "play"


def _end_phase(state: State) -> Flow[None]:
    state.stage = "end"
    if state.phase is Phase.START_OF_TURN:
        for player in state.in_turn_order():
            if player.fresh_governments:
                yield from governments.offer_fresh(state, player)
    elif state.phase is Phase.MOVEMENT:
        yield from movement.last_chance(state)
    elif state.phase is Phase.RESEARCH:
        yield from research.reveal(state)
        yield from _settle(state)
        _end_turn(state)
    state.phase, state.stage, state.finished = _NEXT[state.phase], "begin", 0


def _end_turn(state: State) -> None:
    triggers.TURN_ENDS.answers(state, state.players[state.first])
    victory.record_standings(state)
    state.turn += 1
    state.first = (state.first + 1) % len(state.players)
    refresh(state)


def refresh(state: State) -> None:
    """Make ready again all that can be used once a turn."""
    state.board.halted = ()
    for player in state.players:
        player.used = player.lasting = player.harvested = ()
        player.sent = {}
        for city in player.cities:
            city.actions = city.paid = ()
            city.extra_actions = city.sure_actions = city.boost = 0
    stacks = state.board.stacks
    for square, stack in stacks.items():
        if stack.moved_armies or stack.moved_scouts:
            stacks[square] = stack.with_moved(0, 0)
