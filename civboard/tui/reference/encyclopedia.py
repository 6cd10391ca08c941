"""The encyclopedia on screen: a search at the left, and an entry with its links at the right."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.style import Style
from textual.widgets import Static

from civboard.kit.encyclopedia import Encyclopedia, Entry
from civboard.tui.shell.drawing.columns import cell, hanging
from civboard.tui.shell.widgets.page import Page
from civboard.tui.shell.widgets.search_box import Finder, Rows


class EncyclopediaScreen(Page[None]):
    HELP = """
    Type to search the names and the text of every rule and card; slips are forgiven. Up and down
    pick an entry. Left and right pick one of its underlined links, Enter follows it, and Escape
    goes back.
    """
    DEFAULT_CSS = """
    EncyclopediaScreen Finder { width: 28; }
    EncyclopediaScreen.-wide Finder { width: 44; }
    EncyclopediaScreen #entry { width: 1fr; scrollbar-gutter: stable; }
    EncyclopediaScreen.-tall #entry { padding: 1 2; }
    EncyclopediaScreen #entry Static { max-width: 90; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,shift+tab", "link(-1)", "link", priority=True),
        Binding("right,tab", "link(1)", "link", priority=True),
        Binding("enter", "follow", "follow", priority=True),
        Binding("pageup", "scroll(-1)", "scroll", priority=True),
        Binding("pagedown", "scroll(1)", "scroll", priority=True),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, book: Encyclopedia, topic: str = "") -> None:
        super().__init__("Encyclopedia")
        self._book = book
        self._first = book.get(topic) or book.entries[0]
        self._trail = [self._first]
        self._link: int | None = None
        self._pane = VerticalScroll(id="entry", classes="panel", can_focus=False)
        self._text = Static()

    @property
    def entry(self) -> Entry | None:
        return self._trail[-1] if self._trail else None

    @property
    def _targets(self) -> list[str]:
        body = self.entry.body if self.entry else ()
        return [span.target for spans in body for span in spans if span.target]

    def compose_body(self) -> ComposeResult:
        finder = Finder(self._matching, "Type to search", self._book.entries.index(self._first))
        with Horizontal():
            yield finder.add_class("panel")
            with self._pane:
                yield self._text

    def _matching(self, typed: str) -> Rows:
        def row(entry: Entry) -> Content:
            if self.app.size.width < 110:
                return Content(entry.title)
            return cell(entry.title, 24) + Content.styled(entry.kind, "$faint")

        return [(row(entry), entry) for entry in self._book.search(typed)]

    def on_finder_shown(self, event: Finder.Shown) -> None:
        self._trail = [event.value] if event.value else []
        self._open()

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def _open(self) -> None:
        self._link = None
        self._pane.scroll_home(animate=False)
        self._draw()

    def _draw(self) -> None:
        entry = self.entry
        if entry is None:
            self._pane.border_title = ""
            self._text.update("Nothing has that name or those words.")
            return
        self._pane.border_title = Content.assemble(
            (entry.title, "$accent"), (f" · {entry.kind}", "not bold $muted")
        )
        page, links, listing = Content(), 0, False
        for spans in entry.body:
            paragraph, chosen = Content(), False
            for text, target in spans:
                words = Content(text)
                if target and links == self._link:
                    words, chosen = words.stylize("bold $ink on $accent"), True
                elif target:
                    words = words.stylize(Style.from_meta({"@click": f"screen.open({target!r})"}))
                links += bool(target)
                paragraph += words
            item = paragraph.plain.startswith("- ")
            if page:
                page += "\n" if item and listing else "\n\n"
            bullet = Content.styled(" • ", "$faint") if item else Content()
            paragraph = hanging(bullet, paragraph[2:] if item else paragraph, self._text.size.width)
            if chosen:
                lines = Region(0, page.plain.count("\n"), 1, paragraph.plain.count("\n") + 1)
                self._pane.scroll_to_region(lines, animate=False)
            page, listing = page + paragraph, item
        self._text.update(page)

    def action_link(self, by: int) -> None:
        if links := len(self._targets):
            self._link = (min(by, 0) if self._link is None else self._link + by) % links
            self._draw()

    def action_follow(self) -> None:
        if self._link is None:
            self.action_link(1)
        else:
            self.action_open(self._targets[self._link])

    def action_open(self, topic: str) -> None:
        if entry := self._book.get(topic):
            self._trail.append(entry)
            self._open()

    def action_scroll(self, by: int) -> None:
        self._pane.scroll_relative(y=by * (self._pane.size.height - 2), animate=False)

    def action_back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self._open()
        else:
            self.dismiss()
