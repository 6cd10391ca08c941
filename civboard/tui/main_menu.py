"""The first screen. It imports no rule, so that it shows at once."""

from bisect import bisect
from functools import lru_cache
from itertools import groupby
from math import sin
from pathlib import Path
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from civboard import games
from civboard.storage.text import shortened
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.themes import colours
from civboard.tui.shell.widgets.key_bar import KeyBar
from civboard.tui.shell.widgets.picker import Picker

TITLE = """\
 ████ ██ ██   ██ █████   ████   ████  █████  █████ 
██    ██ ██   ██ ██  ██ ██  ██ ██  ██ ██  ██ ██  ██
██    ██ ██   ██ █████  ██  ██ ██████ █████  ██  ██
██    ██  ██ ██  ██  ██ ██  ██ ██  ██ ██  ██ ██  ██
 ████ ██   ███   █████   ████  ██  ██ ██  ██ █████ """  # noqa: W291


class Item(NamedTuple):
    label: str
    detail: str
    action: str


ITEMS = (
    Item("Continue", "", "screen.continue"),
    Item("New game", "2 to 5 players, people or computers", "app.new_game"),
    Item("Guided first game", "learn as you play", "app.guided_game"),
    Item("Load", "your saved games", "app.games"),
    Item("Replay", "watch a game of yours, or a sample", "app.replays"),
    Item("Rules", "every rule and card", "app.look_up"),
    Item("Settings", "theme, open hands, pace", "app.settings"),
    Item("Quit", "", "app.quit"),
)
_LONGEST_NAME = 24
_NEW, _GUIDED = 1, 2
# From the lowest ground to the highest: its limit, its colour and its two rows of signs.
_SCENERY = (
    (-0.55, "water", ("  ≈ ", "≈   ")),
    (-0.25, "desert", (" ·  ", "   ·")),
    (0.45, "grassland", ("    ", ' "  ')),
    (1.15, "forest", ("  ↑ ", " ↑↑ ")),
    (9.00, "mountain", ("    ", " ▲▲ ")),
)


class Landscape(Widget):
    """The made-up map behind the menu."""

    DEFAULT_CSS = "Landscape { layer: scenery; dock: top; width: 100%; height: 100%; }"

    def render_line(self, y: int) -> Strip:
        named, runs = colours(self), []
        for band, squares in _bands(y // 2, self.size.width // 4 + 1):
            _, name, signs = _SCENERY[band]
            style = Style.parse(f"{named[f'{name}-sign']} on {named[name]}")
            runs.append(Segment(signs[y % 2] * squares, style))
        return Strip(runs).crop(0, self.size.width)


@lru_cache(maxsize=1)
def _bands(row: int, squares: int) -> list[tuple[int, int]]:
    """Each run of one kind of ground in a row, and its length. A row fills two lines."""
    limits = [limit for limit, _, _ in _SCENERY]

    def band(x: int) -> int:
        height = sin(x * 0.43 + sin(row * 0.5)) + sin(row * 0.61 - x * 0.17) * 0.8
        return bisect(limits, height + sin(x * 12.9 + row * 78.2) * 0.3)

    return [(kind, len(list(run))) for kind, run in groupby(range(squares), band)]


class MenuScreen(Screen[None]):
    HELP = """
    New here? The guided first game explains each idea as it comes up, against an easy opponent.

    The arrows and Enter are enough to play, and the mouse works too. The bottom line always shows
    the keys that work now. Games save themselves after every choice.
    """
    DEFAULT_CSS = """
    MenuScreen { align: center middle; layers: scenery menu; }
    MenuScreen > KeyBar { layer: menu; }
    MenuScreen > Vertical {
        layer: menu; width: 68; height: auto; padding: 1 2;
        background: $background; border: round $accent;
    }
    MenuScreen Static { text-align: center; text-wrap: nowrap; }
    MenuScreen #name { color: $accent; text-align: left; padding-left: 5; }
    MenuScreen #game { margin: 1 0; color: $muted; }
    MenuScreen Picker { height: 8; }
    """

    def __init__(self, saves_dir: Path) -> None:
        super().__init__()
        self._saves_dir = saves_dir
        self._latest: Path | None = None
        self._list = Picker(self._rows(""))

    def compose(self) -> ComposeResult:
        yield Landscape()
        with Vertical():
            yield Static(TITLE, id="name")
            yield Static("\n".join(game.full_title for game in games.GAMES), id="game")
            yield self._list
        yield KeyBar()

    def on_mount(self) -> None:
        try:
            newcomer = not any(self._saves_dir.iterdir())
        except OSError:
            newcomer = True
        if newcomer:
            self._list.move_to(_GUIDED)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._find_latest)

    def _find_latest(self) -> None:
        if not self.is_active:
            return
        from civboard.storage.folder import SavesFolder

        entry = SavesFolder(games.BY_ID, self._saves_dir).latest()
        self._latest = entry.path if entry else None
        detail = "no game under way"
        if entry:
            where = games.BY_ID[entry.game].where(entry.turn, entry.phase)
            detail = f"{shortened(entry.name, _LONGEST_NAME)}: {where.lower()}"
        self._list.show(self._rows(detail), self._list.index if entry else self._list.index or _NEW)

    def _rows(self, latest: str) -> list[Content]:
        items = [ITEMS[0]._replace(detail=latest), *ITEMS[1:]]
        return [cell(item.label, 21) + Content.styled(item.detail, "$muted") for item in items]

    async def on_picker_picked(self, event: Picker.Picked) -> None:
        await self.run_action(ITEMS[event.index].action)

    def action_continue(self) -> None:
        from civboard.tui.saved_games import GameChosen

        self._find_latest()
        if self._latest:
            self.post_message(GameChosen(self._latest, replay=False))
        else:
            self.notify("There is no unfinished game. Start a new one.")
