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
from civboard.tui.play.grid import Grid
from civboard.tui.play.turn_names import Calendar
from civboard.tui.shell.drawing.canvas import Canvas, Line, Span
from civboard.tui.shell.drawing.log_lines import Story
from civboard.tui.shell.drawing.panel import Panel


class Stage(StrEnum):
    """What fills the left side of the table. A game adds more in an enum of its own."""

    MAP = auto()
    BATTLE = auto()
    HAND = auto()
    RECAP = auto()


@dataclass(eq=False)
class Scene(ABC, Generic[S]):
    """One seat's view, with the cursor, the highlight and all else that the panels draw.

    A game's subclass reads the view for the shared screens, and adds fields for its previews.
    """

    CALENDAR: ClassVar[Calendar] = Calendar()
    OVERLAYS: ClassVar[Sequence[str]] = ()
    """What the overlay key shows in turn, each by its caption."""
    HAS_LEGEND: ClassVar[bool] = False
    """Whether the table has a legend for the legend key to show."""
    BOOKKEEPING: ClassVar[Set[str]] = frozenset()
    """The kinds of event that the log folds away until they are asked for."""

    view: View[S]
    seat: int
    """Whose sheet is on show."""
    story: Story = field(default_factory=Story)
    latest: Sequence[Event] = ()
    """The events of the last choice. `story` does not count them as news to the chooser."""
    glimpse: View[S] | None = None
    """The table in the middle of the last choice, such as a battle's end, to show meanwhile."""
    deciding: int | None = None
    status: str = ""
    stage: str = Stage.MAP
    curtained: bool = False
    """Whether the curtain stands in the prompt's place."""
    rows: int = 0
    """How many lines the prompt's options take."""
    zoom: int = 0
    overlay: str = ""
    legend: bool = False
    lit: Mapping[int, Span] = field(default_factory=dict)
    """The places that can be chosen, each with its key and a colour."""
    lit_are_keys: bool = True
    """Whether `lit` holds keys to press. In a replay it marks the review's choices."""
    focus: int | None = None
    """In a replay, the place that the map keeps in sight while it has no cursor."""
    cursor: int | None = None
    aiming: bool = False
    """Whether the arrows move the map's cursor, and not the prompt's highlight."""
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
        """The id of the phase, which picks the screen and the encyclopedia's entry."""
        return self.view.state.phase

    @property
    @abstractmethod
    def turn_name(self) -> str:
        """The turn as the player reads it, such as "Turn 4"."""

    @property
    @abstractmethod
    def phase_name(self) -> str:
        """The phase as the player reads it, such as "City Management"."""

    @abstractmethod
    def civilization(self, seat: int) -> str:
        """The name of a seat's civilization, or empty if it has none."""

    @abstractmethod
    def hand_size(self, seat: int) -> int:
        """How many cards and tokens the seat holds facedown."""

    @abstractmethod
    def hand_names(self) -> list[str]:
        """The names of the facedown cards and tokens of the seat whose view this is."""

    @abstractmethod
    def hand_backs(self, seat: int) -> str:
        """What everybody can see of a seat's hand, such as "2 events, 1 hut"."""

    def tell(self, events: Sequence[Event], recent: int, *, reveal: bool = False) -> None:
        """Set `story`, with the last `recent` events as news. A battle folds no event away."""
        folded = frozenset() if self.fighters else self.BOOKKEEPING
        self.story = Story(events, recent, self.view.seat, reveal, folded)

    def on_map(self, events: Iterable[Event]) -> list[Event]:
        """The events that have places, all on the map. An edited save may name others."""
        grid = self.grid
        return [e for e in events if e.places and all(place in grid for place in e.places)]

    def look_back(self, events: Sequence[Event], view_at: Callable[[str], View[S] | None]) -> None:
        """Set `glimpse` if the last choice's events hold something to show again.

        `view_at` gives the table at the last of those events that has a given kind.
        """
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
    """A panel that is drawn from a scene. A subclass writes `draw`."""

    FOLLOWS_POINTER: ClassVar[bool] = False
    """Whether it is redrawn when the cursor or highlight moves, or only for a new scene."""

    scene: SceneT | None = None

    def paint(self, canvas: Canvas) -> None:
        if self.scene is not None:
            self.draw(canvas, self.scene)

    def shown_facts(self) -> object:
        return None if self.scene is None else self.facts_in(self.scene)

    def facts_in(self, scene: SceneT) -> object:
        """All that `draw` reads of a scene, so that it is skipped while that stays the same.

        With None, the panel is always drawn again.
        """
        return None

    def draw(self, canvas: Canvas, scene: SceneT) -> None:
        raise NotImplementedError
