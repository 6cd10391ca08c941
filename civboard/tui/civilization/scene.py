"""A view of Civilization, as its widgets and the shared screens read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from civboard.civilization.content import kinds
from civboard.civilization.queries import sheets
from civboard.civilization.queries.standings import Standing, standings
from civboard.civilization.state.game import State
from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.tui.civilization.grid import Squares
from civboard.tui.play.player_letters import seat_letters
from civboard.tui.play.scene import Scene, ScenePanel


class CivStage(StrEnum):
    PYRAMID = auto()
    DEAL = auto()


class Overlay(StrEnum):
    SITES = "city sites, by their production"
    THREATS = "where rival armies could move"


class BattleClick(NamedTuple):
    """A click on a unit of the hand, or else on a front. The new front has no number."""

    unit: str | None
    front: int | None


@dataclass(eq=False)
class CivScene(Scene[State]):
    OVERLAYS = tuple(Overlay)
    HAS_LEGEND = True
    BOOKKEEPING = kinds.BOOKKEEPING

    route: Sequence[int] = ()
    """The squares that the highlighted move would pass."""
    sites: Sequence[int] = ()
    """Where the highlighted item could be built."""
    browsing: int = 0
    """Whose pyramid is on show, counted in seats after `seat`."""
    longest_effect: int = 0
    """The length of the longest detail in the prompt's rows, which the layout allows for."""

    @property
    def battlefield(self) -> View[State]:
        """The table with the battle that is on show, which may be over."""
        return self.glimpse or self.view

    def look_back(
        self, events: Sequence[Event], view_at: Callable[[str], View[State] | None]
    ) -> None:
        """Glimpse a battle's final board, which the rules clear before the next question."""
        ended = any(event.kind == kinds.EventKind.BATTLE_RESULT for event in events)
        if ended and (self.view.state.result or not self.view.state.battle):
            self.glimpse = view_at(kinds.EventKind.BATTLE_RESULT)

    @cached_property
    def sheet(self) -> sheets.Sheet:
        return sheets.sheet(self.view, self.seat, explained=False)

    @cached_property
    def briefs(self) -> dict[int, sheets.Brief]:
        """Each rival's sheet in brief, by seat."""
        return {seat: sheets.brief(self.view, seat) for seat in self.letters if seat != self.seat}

    @cached_property
    def grid(self) -> Squares:
        return Squares(self.view)

    @cached_property
    def letters(self) -> dict[int, str]:
        state = self.view.state
        return seat_letters(state.names, [player.civilization for player in state.players])

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.view)

    @property
    def active(self) -> int:
        return self.view.state.active.seat

    @property
    def fighters(self) -> Sequence[int]:
        battle = self.view.state.battle
        return (battle.on_turn.seat, battle.against(battle.on_turn).seat) if battle else ()

    @property
    def turn_name(self) -> str:
        return f"Turn {self.view.state.turn}"

    @property
    def phase_name(self) -> str:
        return self.view.state.phase.heading

    def civilization(self, seat: int) -> str:
        state = self.view.state
        return state.catalog.name(state.players[seat].civilization)

    def hand_size(self, seat: int) -> int:
        return len(self.view.state.players[seat].hand)

    def hand_names(self) -> list[str]:
        state, seat = self.view.state, self.view.seat
        return [] if seat is None else list(map(state.catalog.name, state.players[seat].hand))

    def hand_backs(self, seat: int) -> str:
        return sheets.facedown_count(self.view, seat)


CivPanel = ScenePanel[CivScene]
