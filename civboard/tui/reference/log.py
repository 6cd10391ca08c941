"""The whole log, searchable."""

from collections.abc import Callable, Sequence, Set

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from civboard.engine.events import Event
from civboard.tui.shell.widgets.search_box import Finder, Rows


class LogSearch(Vertical):
    """The log under a search box. `Finder.Found` carries the chosen event's index.

    Bookkeeping, such as each gain and payment, shows only in a search or when unfolded.
    """

    DEFAULT_CSS = """
    LogSearch > Finder { height: 1fr; }
    LogSearch > Static { height: 3; border-top: solid $line; }
    """

    def __init__(
        self,
        events: Sequence[Event],
        tell: Callable[[Event], str],
        badge: Callable[[int | None], Content],
        tag: Callable[[int], str],
        at: int,
        bookkeeping: Set[str],
    ) -> None:
        """`at` is how many of the events have happened: the cursor starts on the last of them."""
        super().__init__()
        self._events, self._badge, self._tag = events, badge, tag
        self._told = {number: text for number, e in enumerate(events) if (text := tell(e))}
        self._bookkeeping, self.unfolded = bookkeeping, False
        self._finder = Finder(self._matching, "Type to search the log", self._row_before(at))
        self._at = at

    def toggle_details(self) -> None:
        self.unfolded = not self.unfolded
        self._finder.start_at(self._row_before(self._at))

    def _row_before(self, at: int) -> int:
        return sum(number < at for _, number in self._matching("")) - 1

    def compose(self) -> ComposeResult:
        yield self._finder
        yield Static()

    def _matching(self, typed: str) -> Rows:
        words, rows = typed.casefold().split(), []
        for number, text in self._told.items():
            event = self._events[number]
            if event.kind in self._bookkeeping and not (words or self.unfolded):
                continue
            folded, tag = f"{event.kind} {text}".casefold(), self._tag(event.turn)
            if all(word in folded or word == tag.casefold() for word in words):
                turn = (tag.ljust(4), "$faint")
                line = text if event.seat is not None else (text, "$muted")
                rows.append((Content.assemble(turn, self._badge(event.seat), " ", line), number))
        return rows

    def on_finder_shown(self, event: Finder.Shown) -> None:
        if event.value is not None:
            self._at = event.value + 1
        whole = self._told.get(event.value, "No line of the log has those words.")
        self.query_children(Static).first().update(Content(whole))
