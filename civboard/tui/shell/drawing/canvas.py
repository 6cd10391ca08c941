"""A grid of character cells to draw on. Text put on it is never read as markup.

Colours are named, so that one drawing serves every theme. An *ink* is a colour's name, then
optionally "bold". A colour may be a mix: "background+accent:30" is 30% of the way to the accent.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from rich.cells import split_graphemes
from textual.geometry import Region

Span: TypeAlias = tuple[str, str]
"""Text and its ink."""
Line: TypeAlias = Sequence[Span]
_CellRow: TypeAlias = tuple[list[str], list[str], list[str]]
"""The characters, inks and backgrounds of one row."""

ROUND: Final = "╭╮╰╯─│"
HEAVY: Final = "┏┓┗┛━┃"
DASHED: Final = "╭╮╰╯╌╎"
_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_WORDS: Final = re.compile(r" +|[^ ]+")


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One entry for each cell that the text covers. A wide character's second cell is empty."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    found: list[str] = []
    # An emoji may be several characters, which Rich and Textual measure as one.
    for start, end, size in split_graphemes(text)[0]:
        found += [_CONTROL.sub("", text[start:end]), ""][:size]
    return tuple(found)


def length(line: Line) -> int:
    """A line's width in cells."""
    # Most frames call this a thousand times, and a loop is twice as quick as `sum`.
    total = 0
    for text, _ in line:
        total += len(cells(text))
    return total


def shorten(text: str, width: int) -> str:
    """Cut a text to a width in cells, with an ellipsis."""
    parts = cells(text)
    if len(parts) <= width:
        return text
    if width < 1:
        return ""
    end = width - 1 if parts[width - 1] else width - 2
    return "".join(parts[:end]).rstrip() + "…"


def clip(line: Line, width: int) -> Line:
    """Cut a line to a width in cells, with an ellipsis."""
    if length(line) <= width:
        return line
    kept: list[Span] = []
    for text, ink in line:
        size = len(cells(text))
        if size >= width:
            return [*kept, (shorten(text + "  ", width), ink)]
        kept.append((text, ink))
        width -= size
    return kept


def wrap(line: Line, width: int) -> list[Line]:
    """Break a line at its spaces. A word that is too long for a line is shortened."""
    if length(line) <= width:
        return [line]
    lines: list[Line] = []
    current: list[Span] = []
    for gap, word in _words(line):
        if current and length(current) + length(gap) + length(word) > width:
            lines.append(current)
            current = []
        current += [*gap, *word] if current else clip(word, width)
    return [*lines, current]


@lru_cache(maxsize=512)
def broken(text: str, ink: str, width: int) -> Sequence[Line]:
    """Wrap a text in one ink. It is cached, as the lists and the log repeat it every frame."""
    return wrap([(text, ink)], width) if text else ()


def _words(line: Line) -> Iterable[tuple[list[Span], list[Span]]]:
    gap: list[Span] = []
    word: list[Span] = []
    for text, ink in line:
        for piece in _WORDS.findall(text):
            if piece[0] != " ":
                word.append((piece, ink))
                continue
            if word:
                yield gap, word
                gap, word = [], []
            gap.append((piece, ink))
    if word:
        yield gap, word


def flow(
    items: Iterable[Line], width: int, gap: str = "  ", *, most: int | None = None
) -> list[Line]:
    """Lay items side by side, and start a new line where one does not fit, up to `most` lines."""
    lines: list[list[Span]] = []
    used = 0
    for item in items:
        size = length(item)
        used += len(gap) + size
        if lines and used <= width:
            lines[-1] += [(gap, "muted"), *item]
        elif len(lines) == most:
            break
        else:
            lines.append(list(item))
            used = size
    return list(lines)


def paragraphs(lines: Iterable[Line], width: int) -> list[Line]:
    """Wrap each of several lines."""
    return [part for line in lines for part in wrap(line, width)]


class Canvas:
    """A grid of cells. Whatever is drawn outside it is cut off."""

    def __init__(self, width: int, height: int, back: str = "background") -> None:
        self.width, self.height = width, height
        self.rows: list[_CellRow] = [
            ([" "] * width, ["foreground"] * width, [back] * width) for _ in range(height)
        ]

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def copy(self) -> "Canvas":
        twin = Canvas(self.width, 0)
        twin.height = self.height
        twin.rows = [(characters[:], inks[:], backs[:]) for characters, inks, backs in self.rows]
        return twin

    def put(self, x: int, y: int, text: str, ink: str = "foreground", back: str = "") -> int:
        """Draw a text, and return the column after it.

        An ink may end in " on " and a background.
        """
        parts = cells(text)
        after = x + len(parts)
        start, end = x, after
        if x < 0 or after > self.width:
            start, end = max(x, 0), min(after, self.width)
            parts = parts[start - x : end - x]
        if 0 <= y < self.height and start < end:
            if " on " in ink:
                ink, back = ink.split(" on ")
            characters, inks, backs = self.rows[y]
            characters[start:end] = parts
            inks[start:end] = [ink] * (end - start)
            if back:
                backs[start:end] = [back] * (end - start)
        return after

    def write(self, x: int, y: int, line: Line, width: int | None = None) -> int:
        """Draw a line, cut to `width`, and return the column after it."""
        room = self.width - x if width is None else width
        parts = [cells(text) for text, _ in line]
        size = sum(map(len, parts))
        if size > room or x < 0 or x + size > self.width or not 0 <= y < self.height:
            for text, ink in clip(line, room):
                x = self.put(x, y, text, ink)
            return x
        # Nearly every line fits, and needs none of the checks of `put`.
        characters, inks, _ = self.rows[y]
        for (text, ink), part in zip(line, parts, strict=True):
            after = x + len(part)
            if " on " in ink:
                self.put(x, y, text, ink)
            else:
                characters[x:after], inks[x:after] = part, [ink] * len(part)
            x = after
        return x

    def centre(self, area: Region, y: int, line: Line) -> None:
        line = clip(line, area.width)
        self.write(area.x + (area.width - length(line)) // 2, y, line)

    def right(self, end: int, y: int, line: Line) -> int:
        """Draw a line that ends at the column `end`, and return the column where it starts."""
        start = end - length(line)
        self.write(start, y, line)
        return start

    def lines(self, area: Region, lines: Sequence[Line]) -> None:
        """Draw as many lines as fit in an area, with an ellipsis if some are left out."""
        for index, line in enumerate(lines[: max(0, area.height)]):
            more = index == area.height - 1 < len(lines) - 1
            self.write(
                area.x, area.y + index, [*line, (" …", "muted")] if more else line, area.width
            )

    def fill(self, area: Region, back: str) -> None:
        x, y, width, height = area.intersection(self.area)
        for _, _, backs in self.rows[y : y + height]:
            backs[x : x + width] = [back] * width

    def tint(self, area: Region, colour: str, percent: int) -> None:
        """Mix a colour into an area's background."""
        x, y, width, height = area.intersection(self.area)
        for _, _, backs in self.rows[y : y + height]:
            backs[x : x + width] = [f"{back}+{colour}:{percent}" for back in backs[x : x + width]]

    def paste(self, source: "Canvas", part: Region, x: int, y: int) -> None:
        """Copy in a part of another canvas."""
        width = min(part.width, self.width - x)
        into, taken = slice(x, x + width), slice(part.x, part.x + width)
        for mine, theirs in zip(self.rows[y:], source.rows[part.y : part.bottom], strict=False):
            mine[0][into], mine[1][into] = theirs[0][taken], theirs[1][taken]
            mine[2][into] = theirs[2][taken]

    def box(
        self,
        area: Region,
        ink: str = "line",
        title: Line = (),
        foot: Line = (),
        border: str = ROUND,
    ) -> Region:
        """Draw a border. Returns the room inside it, with a margin at each side."""
        x, y, width, height = area
        across, down = border[4] * (width - 2), border[5]
        self.put(x, y, border[0] + across + border[1], ink)
        sides = [side for side in (x, x + width - 1) if 0 <= side < self.width]
        for characters, inks, _ in self.rows[max(0, y + 1) : max(0, y + height - 1)]:
            for side in sides:
                characters[side], inks[side] = down, ink
        self.put(x, y + height - 1, border[2] + across + border[3], ink)
        if title:
            self.write(x + 2, y, [(" ", ink), *clip(title, width - 6), (" ", ink)])
        if foot:
            line = [(" ", ink), *clip(foot, width - 6), (" ", ink)]
            self.right(x + width - 2, y + height - 1, line)
        return Region(x + 2, y + 1, max(1, width - 4), max(0, height - 2))

    def rule(self, area: Region, y: int, heading: str = "") -> None:
        """Draw a horizontal line across an area, with an optional heading."""
        self.put(area.x, y, "─" * area.width, "line")
        if heading:
            self.write(area.x, y, [(heading + " ", "muted")], area.width)
