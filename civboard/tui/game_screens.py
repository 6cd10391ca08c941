"""What a game gives the screens that are written once: play, replay, reference and the end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, NamedTuple

from civboard import games
from civboard.kit.board_game import BoardGame
from civboard.tui.play.layout import Table
from civboard.tui.play.phase_screen import PhaseScreen
from civboard.tui.play.phone import PhonePages
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.scene import Scene, ScenePanel
from civboard.tui.shell.drawing.reference_lines import PageLine
from civboard.tui.shell.keys import KeyAction


class ReferencePage(NamedTuple):
    title: str
    lines: Callable[[Any, int], Iterable[PageLine]]
    """Makes the page's lines from a scene and the window's width."""
    by_seat: bool = True
    """Whether each player has their own page, which `scene.seat` picks."""
    picture: type[ScenePanel[Any]] | None = None
    """A panel to draw beside the lines, or above them in a narrow window."""


@dataclass(frozen=True)
class Screens:
    game: BoardGame[Any]
    scene: type[Scene[Any]]
    table: type[Table[Any]]
    prompts: Prompts[Any]
    phases: Sequence[type[PhaseScreen]]
    pages: Mapping[str, ReferencePage]
    """The reference pages, by the action that opens each: sheets, pyramids, market or tracks."""
    phone: PhonePages[Any]
    verdict: Callable[[Any], str]
    """Says who won and how, from the game's last scene."""
    wording: Sequence[KeyAction] = ()
    """Shared actions with this game's own label and help."""


def screens_of(game_id: str) -> Screens:
    """A game's `Screens`, which are imported on first use."""
    screens: Screens = resolve_name(games.BY_ID[game_id].screens)
    return screens
