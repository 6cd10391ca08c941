"""The order of play: ages of three rounds, and each player's turn in them."""

from typing import Final

from civboard.clash.hooks import triggers
from civboard.clash.rules import actions, scoring, status
from civboard.clash.rules.tasks import task
from civboard.clash.rules.treasury import apply_caps
from civboard.clash.state.game import ROUNDS, Phase, State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.log import tell

ACTIONS: Final = 3


@task("round")
def begin_round(state: State, first: Player) -> Flow[None]:
    state.phase, state.active = Phase.TURNS, first.seat
    tell(state, first, "turn", f"Age {state.age}, round {state.round}: {first.name} goes first.")
    yield from triggers.ROUND_BEGINS.fire(state, first)
    _begin_turn.later(state, first)


@task("turn-start")
def _begin_turn(state: State, player: Player) -> Flow[None]:
    state.active = player.seat
    state.actions, player.lost_actions = max(0, ACTIONS - player.lost_actions), 0
    tell(state, player, "phase", f"{player.name}'s turn", topic=Phase.TURNS.value)
    yield from triggers.TURN_BEGINS.fire(state, player)
    yield from triggers.INCOME.fire(state, player)
    play.later(state, player)


@task("turn")
def play(state: State, player: Player) -> Flow[None]:
    goes_on = yield from actions.act(state, player)
    (play if goes_on else _end_turn).later(state, player)


@task("turn-end")
def _end_turn(state: State, player: Player) -> Flow[None]:
    yield from triggers.TURN_ENDS.fire(state, player)
    wipe_marks(state)
    following = state.rivals(player)[0]
    if following.seat != state.first:
        _begin_turn.later(state, following)
        return
    yield from triggers.ROUND_ENDS.fire(state, following)
    _end_round.later(state, following)


@task("round-end")
def _end_round(state: State, first: Player) -> None:
    if state.round == ROUNDS:
        status.begin(state)
    _next_round.later(state, first)


@task("next-round")
def _next_round(state: State, _first: Player) -> None:
    wipe_marks(state)
    scoring.record_standings(state)
    if state.round == ROUNDS:
        for player in state.players:
            player.this_age = ()
    state.turn += 1
    begin_round.later(state, state.players[state.first])


def wipe_marks(state: State) -> None:
    """Clear everything that lasts for one turn, or for one status phase."""
    state.actions, state.battles = 0, ()
    if any(unit.marks for unit in state.units):
        state.units = tuple(
            [unit._replace(marks=0) if unit.marks else unit for unit in state.units]
        )
    for city in state.cities:
        city.activations = city.marks = 0
        city.spent, city.this_turn = False, ()
    for player in state.players:
        player.this_turn = ()
        if player.lasting:
            player.lasting = ()
            apply_caps(state, player)
