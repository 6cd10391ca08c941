"""All that the table's widgets are given. It holds a view, and never the game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, ClassVar, Generic, TypeVar

from textual.content import Content

from civboard.engine.decision import Option
from civboard.engine.events import Event
from civboard.engine.ruleset import S
from civboard.engine.view import View
from civboard.tui.play.calendar import Calendar
from civboard.tui.play.grid import Grid
from civboard.tui.shell.canvas import Canvas, Line, Span
from civboard.tui.shell.log import Story
from civboard.tui.shell.panel import Panel


class Stage(StrEnum):
    """What fills the left side. A game adds its own in an enum of its own."""

    MAP = auto()
    BATTLE = auto()
    HAND = auto()
    RECAP = auto()


@dataclass(eq=False)
class Scene(ABC, Generic[S]):
    """A game's subclass reads the view for the shared screens, and adds what its own preview."""

    CALENDAR: ClassVar[Calendar] = Calendar()
    OVERLAYS: ClassVar[Sequence[str]] = ()
    """What the overlay key shows in turn, each by its caption."""
    HAS_LEGEND: ClassVar[bool] = False
    """The table has a legend for the legend key to show."""
    BOOKKEEPING: ClassVar[Set[str]] = frozenset()
    """The kinds of event that the log folds away until they are asked for."""

    view: View[S]
    seat: int
    """Whose sheet is on show."""
    story: Story = field(default_factory=Story)
    latest: Sequence[Event] = ()
    """What the last choice set off, which the story does not count as news to its maker."""
    glimpse: View[S] | None = None
    """A moment of the last choice that is worth showing, though nobody was asked anything."""
    deciding: int | None = None
    status: str = ""
    stage: str = Stage.MAP
    curtained: bool = False
    """The curtain stands in the prompt's place."""
    rows: int = 0
    """How many lines the prompt's options take."""
    picking: bool = False
    """A place is to be chosen, so the places that are not lit recede."""
    zoom: int = 0
    overlay: str = ""
    legend: bool = False
    lit: Mapping[int, Span] = field(default_factory=dict)
    """The places that can be chosen, each with its key and a colour."""
    lit_are_keys: bool = True
    """False in a replay, where `lit` marks the choices that the review compares."""
    focus: int | None = None
    """In a replay, where the action is, for a map that has no cursor to follow."""
    cursor: int | None = None
    aiming: bool = False
    """The arrows move the cursor, and not the prompt's highlight."""
    option: Option | None = None
    """The highlighted option, which the widgets preview."""

    @property
    @abstractmethod
    def grid(self) -> Grid: ...

    @property
    @abstractmethod
    def letters(self) -> Mapping[int, str]:
        """Each seat's letter, which goes with its colour."""

    @property
    @abstractmethod
    def active(self) -> int:
        """The seat whose turn it is."""

    @property
    @abstractmethod
    def fighters(self) -> Sequence[int]:
        """The seats in the battle, the one to play first. Empty if there is no battle."""

    @property
    def phase(self) -> str:
        """Picks the phase screen, and names the encyclopedia's entry on it."""
        return self.view.state.phase

    @property
    @abstractmethod
    def turn_name(self) -> str:
        """Such as "Turn 4"."""

    @property
    @abstractmethod
    def phase_name(self) -> str:
        """Such as "City Management"."""

    @abstractmethod
    def civilization(self, seat: int) -> str:
        """Its name, or nothing if the seat has none."""

    @abstractmethod
    def hand_size(self, seat: int) -> int:
        """How many cards and tokens the seat holds facedown."""

    @abstractmethod
    def hand_names(self) -> list[str]:
        """The names of the facedown cards and tokens of the seat whose view this is."""

    @abstractmethod
    def hand_backs(self, seat: int) -> str:
        """What everybody knows of them, such as "2 events, 1 hut"."""

    def tell(self, events: Sequence[Event], recent: int, *, reveal: bool = False) -> None:
        """Set the story. A battle is told blow by blow."""
        folded = frozenset() if self.fighters else self.BOOKKEEPING
        self.story = Story(events, recent, self.view.seat, reveal, folded)

    def on_map(self, events: Iterable[Event]) -> list[Event]:
        """Those that happened somewhere. An edited save may name places that are not there."""
        grid = self.grid
        return [e for e in events if e.places and all(place in grid for place in e.places)]

    def look_back(self, events: Sequence[Event], view_at: Callable[[str], View[S] | None]) -> None:
        """Set `glimpse`, if these events call for one. `view_at` takes the kind of one of them."""
        return

    def ranking(self) -> list[int]:
        """The seats from the highest final score down, or in their order if there are no scores."""
        seats, result = range(len(self.view.state.names)), self.view.state.result
        if result is None or not (scores := result.scores):
            return list(seats)
        return sorted(seats, key=lambda seat: (seat not in result.winners, -scores[seat]))

    def who(self, seat: int) -> Line:
        """A player's badge and name."""
        badge = f" {self.letters[seat]} ", f"ink bold on seat-{seat}"
        return [badge, (f" {self.view.state.names[seat]}", f"seat-{seat} bold")]

    def letter(self, seat: int | None) -> Content:
        """A seat's letter in its colour, for a list."""
        if seat is None:
            return Content(" ")
        return Content.styled(self.letters[seat], f"bold $seat-{seat}")


SceneT = TypeVar("SceneT", bound=Scene[Any])


class ScenePanel(Panel, Generic[SceneT]):
    FOLLOWS_POINTER: ClassVar[bool] = False
    """It is drawn again when the cursor or the highlight moves, and not only for a new scene."""

    scene: SceneT | None = None

    def paint(self, canvas: Canvas) -> None:
        if self.scene is not None:
            self.draw(canvas, self.scene)

    def shown_facts(self) -> object:
        return None if self.scene is None else self.facts_in(self.scene)

    def facts_in(self, scene: SceneT) -> object:
        """All that `draw` reads of a scene, if that is little and seldom changes."""
        return None

    def draw(self, canvas: Canvas, scene: SceneT) -> None:
        raise NotImplementedError
