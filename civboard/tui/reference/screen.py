"""One screen for a game's reference pages and its log."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Click
from textual.style import Style
from textual.widgets import Static

from civboard.tui.reference.log import LogSearch
from civboard.tui.reference.viewpoint import Viewpoint
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import shorten
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.drawing.faults import survived
from civboard.tui.shell.drawing.reference_lines import PageLine
from civboard.tui.shell.widgets.page import Page
from civboard.tui.shell.widgets.picker import Picker
from civboard.tui.shell.widgets.search_box import Finder

_LOG = "log"


class ReferenceScreen(keys.Reworded, Page[int]):
    """Dismisses with the number of an event, if one is picked in the log."""

    HELP = """
    All that lies open on the table. Tab turns to the next page, and left and right go from player
    to player. The line under the cursor is given in full at the bottom, and Enter opens its entry
    in the encyclopedia. In the log, type some words to search; left or right unfolds every gain
    and payment.
    """
    DEFAULT_CSS = """
    ReferenceScreen #page { height: 1fr; }
    ReferenceScreen #picture { height: 1fr; overflow: hidden; }
    ReferenceScreen #picture > * { height: 100%; }
    ReferenceScreen.-wide #page { layout: horizontal; }
    ReferenceScreen.-wide #picture { width: 68; margin-right: 1; }
    ReferenceScreen.-wide Picker { width: 1fr; }
    /* A small window cuts off the picture's foot, to leave room for the list. */
    ReferenceScreen.-narrow.-short #picture { height: 12; }
    ReferenceScreen.-narrow.-short #picture > * { height: 17; }
    ReferenceScreen #detail { height: 2; padding: 0 2; }
    ReferenceScreen.-tall #detail { height: 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "seat(-1)", "player", priority=True),
        Binding("right", "seat(1)", "player", priority=True),
        Binding("left,right", "details", "details", priority=True),
        Binding("tab", "turn(1)", "page", priority=True),
        Binding("shift+tab", "turn(-1)", show=False, priority=True),
        keys.LOOK_UP.bind("app.look_up"),
        keys.SHEETS.bind("toggle_page('sheets')", show=False),
        keys.PYRAMIDS.bind("toggle_page('pyramids')", show=False),
        keys.MARKET.bind("toggle_page('market')", show=False),
        keys.TRACKS.bind("toggle_page('tracks')", show=False),
        keys.LOG.bind("toggle_page('log')", show=False),
    ]

    def __init__(self, viewpoint: Viewpoint, page: str) -> None:
        super().__init__("")
        self.viewpoint, self.page = viewpoint, page
        screens = viewpoint.screens
        self.wording, self._pages = screens.wording, screens.pages
        self._titles = {**{name: page.title for name, page in self._pages.items()}, _LOG: "Log"}
        self._scene = screens.scene(viewpoint.view, viewpoint.seat)
        self._pictures = {name: p.picture() for name, p in self._pages.items() if p.picture}
        self._rows: list[PageLine] = []
        self._list, self._detail = Picker(), Static(id="detail")
        self._box = Vertical(id="page", classes="panel")

    @property
    def topic(self) -> str:
        return self._rows[self._list.index].topic if self._rows else ""

    @property
    def _by_seat(self) -> bool:
        return self.page in self._pages and self._pages[self.page].by_seat

    def compose_body(self) -> ComposeResult:
        with self._box:
            yield Vertical(*self._pictures.values(), id="picture")
            yield self._list
        yield self._detail

    async def on_mount(self) -> None:
        await self.action_page(self.page)

    def on_resize(self) -> None:
        self._draw(self._list.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "details":
            return self.page == _LOG and bool(self._scene.BOOKKEEPING)
        return action != "seat" or self._by_seat

    async def action_page(self, page: str) -> None:
        self.page, log = page, page == _LOG
        _, view, events, _, reveal, told = self.viewpoint
        if log and not self.query(LogSearch):
            await self._box.mount(
                LogSearch(
                    events,
                    lambda event: event.told_to(view.seat, reveal=reveal),
                    lambda seat: cell(self._scene.letter(seat), 3),
                    self._scene.CALENDAR.tag,
                    len(events) if told is None else told,
                    self._scene.BOOKKEEPING,
                )
            )
        self.query(LogSearch).set(display=log)
        self._list.display = self._detail.display = not log
        self.query_one("#picture").display = page in self._pictures
        for name, picture in self._pictures.items():
            picture.display = name == page
        self.set_focus(self.query_one("LogSearch Input") if log else self._list)
        self._draw(0)
        self.refresh_bindings()

    async def action_toggle_page(self, page: str) -> None:
        if page == self.page:
            self.dismiss()
        else:
            await self.action_page(page)

    async def action_turn(self, by: int) -> None:
        names = list(self._titles)
        await self.action_page(names[(names.index(self.page) + by) % len(names)])

    def action_details(self) -> None:
        self.query_one(LogSearch).toggle_details()

    def action_seat(self, by: int) -> None:
        self._scene.seat = (self._scene.seat + by) % len(self._scene.view.state.names)
        self._draw(self._list.index)

    def _draw(self, index: int) -> None:
        tabs = [
            _tab(f" {title} ", "$accent" if page == self.page else "", page=page)
            for page, title in self._titles.items()
        ]
        turn = (f"{self._scene.turn_name}   ", "bold")
        self.query_one("#title", Static).update(Content.assemble(turn, Content(" ").join(tabs)))
        self._box.border_title = self._seat_tabs() if self._by_seat else ""
        page = self._pages.get(self.page)
        self._rows = []
        with survived():
            self._rows = list(page.lines(self._scene, self.app.size.width)) if page else []
        if picture := self._pictures.get(self.page):
            picture.scene = self._scene
            picture.repaint()
        self._list.show([row.line for row in self._rows], index)

    def _seat_tabs(self) -> Content:
        names = self._scene.view.state.names
        room = (self.app.size.width - 8) // len(names) - 5
        return Content(" ").join(
            _tab(
                f" {self._scene.letters[seat]} {shorten(name, room)} ",
                f"$seat-{seat}" if seat == self._scene.seat else "",
                seat=seat,
            )
            for seat, name in enumerate(names)
        )

    async def on_click(self, event: Click) -> None:
        meta = event.style.meta
        if "page" in meta:
            await self.action_page(meta["page"])
        elif "seat" in meta:
            self.action_seat(meta["seat"] - self._scene.seat)

    def on_picker_moved(self) -> None:
        if self._rows:
            game, state = self.viewpoint.screens.game, self._scene.view.state
            entry = game.encyclopedia(state.expansions).get(self.topic)
            detail = self._rows[self._list.index].detail
            self._detail.update(Content(detail or (entry.paragraphs[0] if entry else "")))

    async def on_picker_picked(self) -> None:
        if self.page != _LOG:
            await self.run_action("app.look_up")

    def on_finder_found(self, event: Finder.Found) -> None:
        self.dismiss(event.value)


def _tab(text: str, lit: str, **meta: object) -> Content:
    style = f"bold $ink on {lit}" if lit else "not bold $muted"
    return Content.styled(text, style).stylize(Style.from_meta(meta))
