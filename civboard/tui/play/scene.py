"""All that the table's widgets are given. It holds a view, and never the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from civboard.civilization.queries.standings import Standing, standings
from civboard.civilization.view import View
from civboard.engine.decision import Option
from civboard.tui.civilization import signs
from civboard.tui.shell.canvas import Canvas, Line, Span
from civboard.tui.shell.log import Story
from civboard.tui.shell.panel import Panel


class Stage(Enum):
    """What fills the left side."""

    MAP = auto()
    BATTLE = auto()
    PYRAMID = auto()
    DEAL = auto()
    HAND = auto()
    RECAP = auto()
    CURTAIN = auto()


class Overlay(Enum):
    NONE = ""
    SITES = "city sites, with their production"
    THREATS = "where rival armies could move"


@dataclass(eq=False)
class Scene:
    view: View
    seat: int
    """Whose sheet is on show."""
    story: Story = field(default_factory=Story)
    deciding: int | None = None
    status: str = ""
    stage: Stage = Stage.MAP
    rows: int = 0
    """How many lines the prompt's options take."""
    picking: bool = False
    """A square is to be chosen, so the squares that are not lit recede."""
    zoom: int = 0
    overlay: Overlay = Overlay.NONE
    lit: Mapping[int, Span] = field(default_factory=dict)
    """The squares that can be chosen, each with a character and a colour."""
    cursor: int | None = None
    aiming: bool = False
    option: Option | None = None
    """The highlighted option, which the widgets preview."""
    route: Sequence[int] = ()
    sites: Sequence[int] = ()
    browsing: int = 0
    """How many seats to the left the pyramid on show is."""

    @cached_property
    def letters(self) -> dict[int, str]:
        return signs.letters(self.view.state)

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.view)

    def civilization(self, seat: int) -> str:
        state = self.view.state
        return state.catalog.name(state.players[seat].civilization)

    def who(self, seat: int) -> Line:
        """A player's badge and name."""
        name = self.view.state.players[seat].name
        return [signs.badge(self.letters[seat], seat), (f" {name}", f"seat-{seat} bold")]


class ScenePanel(Panel):
    scene: Scene | None = None

    def paint(self, canvas: Canvas) -> None:
        if self.scene is not None:
            self.draw(canvas, self.scene)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError
