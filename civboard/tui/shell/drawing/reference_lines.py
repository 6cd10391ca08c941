"""The lines of a reference page, each with what the encyclopedia can say of it."""

from typing import NamedTuple

from textual.content import Content

from civboard.tui.shell.drawing.canvas import Line
from civboard.tui.shell.drawing.columns import cell


class Face(NamedTuple):
    """A named thing and what it does, not yet laid out in columns."""

    name: str
    text: str = ""
    note: Line = ()
    """A number or its progress, beside the name."""
    lead: str = ""
    """The words before the name of a card's second use, such as "or"."""


class PageLine(NamedTuple):
    line: Content
    topic: str = ""
    detail: str = ""
    """The whole text, shown under the list while the cursor is on this line."""
    face: Face | None = None
    """The line's name, text and value apart, for a phone to lay out."""
    is_heading: bool = False


def heading(title: str, topic: str, note: str = "") -> PageLine:
    line = Content.assemble((title, "bold $accent"), (f"  {note}", "not bold $muted"))
    return PageLine(line, topic, face=Face(title, note), is_heading=True)


def item(name: str, value: str, text: str, topic: str, *, greyed: bool = False) -> PageLine:
    line = cell(f"  {name}", 24) + cell(value, 6, "bold") + Content.styled(text, "$muted")
    if greyed:
        line = Content.styled(line.plain, "$faint")
    detail = f"{name}: {' '.join(text.split())}" if text else ""
    return PageLine(line, topic, detail, Face(name, text, [(value, "foreground bold")]))
