"""The lines of a reference page, each with what the encyclopedia can say of it."""

from typing import NamedTuple

from textual.content import Content

from civboard.tui.shell.columns import cell


class PageLine(NamedTuple):
    line: Content
    topic: str = ""
    detail: str = ""
    """Shown in full below the list, however much of the line is cut off."""


def heading(title: str, topic: str, note: str = "") -> PageLine:
    return PageLine(
        Content.assemble((title, "bold $accent"), (f"  {note}", "not bold $muted")), topic
    )


def item(name: str, value: str, text: str, topic: str, *, greyed: bool = False) -> PageLine:
    line = cell(f"  {name}", 24) + cell(value, 6, "bold") + Content.styled(text, "$muted")
    if greyed:
        line = Content.styled(line.plain, "$faint")
    return PageLine(line, topic, f"{name}: {' '.join(text.split())}" if text else "")
