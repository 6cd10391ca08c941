"""The figures of one player that several features need, worked out once."""

from typing import Final, TypeAlias

from civboard.civilization.bots import forces
from civboard.civilization.bots.forecast import Forecast
from civboard.civilization.rules import figures
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player

Amounts: TypeAlias = dict[str, float]

RARE: Final = 0.4
"""The scale of features that few games have. It keeps their weights small until the data insist."""
PHASE_ORDER: Final = {phase: index for index, phase in enumerate(Phase)}


class Holdings:
    def __init__(self, state: State, player: Player) -> None:
        self.state, self.player = state, player
        self.forecast = Forecast(state, player)
        self.soonest = self.forecast.soonest
        backs = state.catalog.backs
        self.unit_types = [backs.get(unit, unit) for unit in player.units]
        self.force = forces.force_of(state, player, tuple(self.unit_types))
        """By its units' types alone, so that the draw of a new unit adds no luck to a search."""
        self.backs = [back_of(state, card) for card in player.hand]
        self.stacks = figures.stacks_of(state, player)
        self.army_squares = [square for square, stack in self.stacks.items() if stack.armies]
        self.armies, self.scouts = figures.on_map(state, player)
        self.speed = figures.travel_speed(state, player, armies=1)
        """Of an army that moves alone."""
        self.stacking = figures.stacking_limit(state, player)
        self.place = (player.seat - state.first) % len(state.players)
        """Its place in this turn's order."""
        self.acts = self._has_yet_to_play(Phase.CITY_MANAGEMENT)
        self.moves = self._has_yet_to_play(Phase.MOVEMENT)

    def _has_yet_to_play(self, phase: Phase) -> bool:
        """Whether its part of that phase is still to come, or under way, in this turn."""
        state = self.state
        if state.phase is phase:
            return state.stage == "begin" or self.place >= state.finished
        return PHASE_ORDER[state.phase] < PHASE_ORDER[phase]

    @property
    def wait(self) -> int:
        """How many players' moves come before its next one."""
        seats = len(self.state.players)
        return self.place if self.moves else seats + (self.place - 1) % seats
