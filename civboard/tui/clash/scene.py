"""A view of Clash of Cultures, as its widgets and the shared screens read it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Final

from civboard.clash.content.terms import BARBARIANS, EVENT, HAND, Row
from civboard.clash.queries import numbers
from civboard.clash.rules.deals import TRADED, cards_owned
from civboard.clash.rules.decks import discard_from_table
from civboard.clash.rules.events import draw as draw_event
from civboard.clash.state.game import Lot, Phase, State
from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.kit.piles import distinct
from civboard.kit.standings import BATTLE_RESULT
from civboard.tui.clash import signs
from civboard.tui.clash.grid import Hexes
from civboard.tui.clash.turn_names import Ages
from civboard.tui.play.player_letters import seat_letters
from civboard.tui.play.scene import Scene, ScenePanel
from civboard.tui.shell.drawing.canvas import Span

_BARBARIAN_LETTERS: Final = "XYZQW"
ROLL: Final = "roll"
DRAW: Final = "draw"


class Overlay(StrEnum):
    MOVES = "where the group under the cursor, or any, can go"
    SITES = "city sites: spaces to collect from, * the best"
    INFLUENCE = f"the reach of influence, and its cost in {signs.CULTURE} culture"
    BARBARIANS = "cities that the barbarians would march on"


class ClashStage(StrEnum):
    ADVANCES = auto()
    LEADERS = auto()
    DEAL = auto()


class Mode(StrEnum):
    """The part of the game that is under way. Each has its own phase screen and help."""

    TURN = "turn"
    BATTLE = "battle"
    EVENT = "events"
    STATUS = "status-phase"


@dataclass(eq=False)
class ClashScene(Scene[State]):
    """Clash's scene. Its `cursor` is a space, or an advance while those are on stage."""

    CALENDAR = Ages()
    OVERLAYS = tuple(Overlay)
    HAS_LEGEND = True
    BOOKKEEPING = frozenset({"paid"})

    ticked: frozenset[int] = frozenset()
    """The spaces that the highlighted choice takes or touches, which are outlined in gold."""
    notes: Mapping[int, Span] = field(default_factory=dict)
    """A few characters for a space, such as "+wood", with their colour."""
    laid: Mapping[int, str] = field(default_factory=dict)
    """The terrain that the highlighted way of laying a region would put on facedown spaces."""
    after: View[State] | None = None
    """The table as the highlighted choice would leave it."""
    offered: Mapping[str, Span] = field(default_factory=dict)
    """The advances or leaders that can be chosen, each with a word on its price or its key."""
    card: str = ""
    """The advance or leader that is pointed at."""
    lots: Sequence[Lot] = ()
    """The two sides of the trade that is being drafted."""
    drawn: str = ""
    """The id of an event card that is resolved already, while its report is on show."""
    reporting: bool = False
    """Whether the prompt is a report of what has happened, and not a question."""
    person_asked: bool = False
    """Whether a person is being asked, which is never so in a replay."""
    page: int = 0
    """Which page of the hand is on show."""
    in_action: bool = False
    """Whether the prompt shows a report, or the inside of an action not yet chosen."""

    @cached_property
    def grid(self) -> Hexes:
        return Hexes(self.view)

    @cached_property
    def letters(self) -> dict[int, str]:
        """Each seat's letter, and the barbarians': X, unless a player has that."""
        state = self.view.state
        letters = seat_letters(state.names, [self.civilization(p.seat) for p in state.players])
        free = next(letter for letter in _BARBARIAN_LETTERS if letter not in letters.values())
        return {BARBARIANS: free, **letters}

    @cached_property
    def scores(self) -> list[dict[Row, numbers.Number]]:
        return [numbers.score(self.view.state, player.seat) for player in self.view.state.players]

    @property
    def active(self) -> int:
        return self.view.state.active

    @property
    def fighters(self) -> Sequence[int]:
        """The players in the battle. Barbarians and pirates have no seat, and are left out."""
        battle = self.view.state.battle
        return [side.seat for side in battle.sides if side.seat != BARBARIANS] if battle else ()

    @property
    def battlefield(self) -> State:
        """The table with the battle that is on show, which may be over."""
        return (self.glimpse or self.view).state

    def look_back(
        self, events: Sequence[Event], view_at: Callable[[str], View[State] | None]
    ) -> None:
        """Glimpse the end of a battle that dice decided, once the rules have cleared it away."""
        kinds = [event.kind for event in events if event.kind in (ROLL, BATTLE_RESULT)]
        if kinds[-1:] == [BATTLE_RESULT] and not self.view.state.battle:
            ended = view_at(BATTLE_RESULT)
            battle = ended.state.battle if ended else None
            if battle and (ROLL in kinds or not battle.retreated) and battle.attacker.roll:
                self.glimpse = ended

    @property
    def event(self) -> str:
        """The event card that is being resolved, though a player may have taken it already.

        An event card that was kept, and is now played from the hand, does not count.
        """
        state = self.view.state
        discards = (task.args for task in state.tasks if task.step == discard_from_table.name)
        owed = [str(card) for deck, card in discards if deck == EVENT]
        drawing = any(task.step == draw_event.name for task in state.tasks[-1:])
        cards = reversed([*owed, *(state.table if drawing else ())])
        return next((card for card in cards if card in state.catalog.events), self.drawn)

    @property
    def phase(self) -> Mode:
        state = self.view.state
        if state.battle or self.glimpse:
            return Mode.BATTLE
        if self.event:
            return Mode.EVENT
        return Mode.STATUS if state.phase is Phase.STATUS else Mode.TURN

    @property
    def turn_name(self) -> str:
        return f"Age {self.view.state.age}"

    @property
    def phase_name(self) -> str:
        state = self.view.state
        return "Status" if state.phase is Phase.STATUS else f"Round {state.round}"

    def civilization(self, seat: int) -> str:
        state = self.view.state
        return state.catalog.name(state.players[seat].civilization)

    def drawn_cards(self, events: Iterable[Event]) -> list[str]:
        """The cards in the viewer's hand that were drawn or traded for in these events."""
        state, seat = self.view.state, self.view.seat
        if seat is None:
            return []
        hand = [card for deck in HAND for card in state.players[seat].hand[deck]]
        told = [e.told_to(seat) for e in events if e.kind in (DRAW, TRADED) and e.seat == seat]
        return distinct(c for text in told for c in hand if state.catalog.name(c) in text)

    def hand_size(self, seat: int) -> int:
        return sum(cards_owned(self.view.state, seat).values())

    def hand_names(self) -> list[str]:
        state, seat = self.view.state, self.view.seat
        hand = {} if seat is None else state.players[seat].hand
        return [state.catalog.name(card) for deck in HAND for card in hand.get(deck, ())]

    def hand_backs(self, seat: int) -> str:
        hand = self.view.state.players[seat].hand
        return ", ".join(f"{len(hand[deck])} {deck}" for deck in HAND if hand[deck])


ClashPanel = ScenePanel[ClashScene]
