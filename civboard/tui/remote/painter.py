"""Sends a distant terminal only the cells that differ from what it shows already.

Textual rewrites whole panels, and names both colours for every run of text. That is 25 to 45 kB
for a changed map. It also caches a style's escape code for the whole process, so terminals with
different numbers of colours would get each other's.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count
from operator import ne, or_
from typing import Final

from rich.cells import split_graphemes
from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from civboard.storage.text import CONTROL

Pen = tuple[str, str, str]
"""The SGR parameters of a cell: its attributes, its colour and its background."""

_PLAIN: Final[Pen] = ("", "39", "49")
_ATTRIBUTES: Final = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
_COVERED: Final = ""
"""The text of the second cell of a wide character."""


class Painter:
    """Remembers every cell of one terminal. Make a new one when its size or its colours change."""

    def __init__(self, size: Size, depth: str) -> None:
        """`depth` is Rich's name for a colour system."""
        self._size, self._system = size, COLOR_SYSTEMS[depth]
        self._texts = [["\0"] * size.width for _ in range(size.height)]
        self._pens = [[_PLAIN] * size.width for _ in range(size.height)]
        self._pen: Pen | None = None
        self._strips: list[dict[int, Strip]] = [{} for _ in range(size.height)]
        """For each row, the strips that the terminal still shows whole, by their first column."""

    def paint(self, pieces: Iterable[tuple[int, int, Strip]]) -> str:
        """The output that makes the terminal show each strip at its column and row."""
        output: list[str] = []
        for x, y, strip in pieces:
            if y < self._size.height and self._is_new(x, y, strip):
                self._paint(x, y, strip, output)
        return "".join(output)

    def _is_new(self, x: int, y: int, strip: Strip) -> bool:
        """Whether a strip differs from the one last sent there.

        It is quicker than comparing cells.
        """
        shown, end = self._strips[y], x + strip.cell_length
        if x in shown and shown[x] == strip:
            return False
        kept = {at: each for at, each in shown.items() if at >= end or at + each.cell_length <= x}
        self._strips[y] = {**kept, x: strip}
        return True

    def _paint(self, x: int, y: int, strip: Strip, output: list[str]) -> None:
        texts, pens = _cells(strip, self._system)
        room = max(0, self._size.width - x)
        del texts[room:], pens[room:]
        span = slice(x, x + len(texts))
        old_texts, old_pens = self._texts[y][span], self._pens[y][span]
        if texts == old_texts and pens == old_pens:
            return
        self._texts[y][span], self._pens[y][span] = texts, pens
        # Writing on half of a wide character wipes the other half, so such a strip is sent whole.
        whole = _COVERED in texts or _COVERED in old_texts
        cursor, held = None, self._pen
        differs = map(or_, map(ne, texts, old_texts), map(ne, pens, old_pens))
        for at in range(len(texts)) if whole else compress(count(), differs):
            text, pen = texts[at], pens[at]
            if cursor is None:
                output.append(f"\x1b[{y + 1};{x + at + 1}H")
            elif at > cursor:
                output.append(f"\x1b[{at - cursor}C")
            if pen != held:
                output.append(_change(held, pen))
                held = pen
            output.append(text)
            cursor = at + 1
        self._pen = held


def _cells(strip: Strip, system: ColorSystem) -> tuple[list[str], list[Pen]]:
    """The text and the pen of each cell. A control character is never passed on."""
    texts: list[str] = []
    pens: list[Pen] = []
    for text, style, _ in strip:
        more_texts, more_pens = _segment_cells(text, style, system)
        texts += more_texts
        pens += more_pens
    return texts, pens


@lru_cache(maxsize=8192)
def _segment_cells(
    text: str, style: Style | None, system: ColorSystem
) -> tuple[tuple[str, ...], tuple[Pen, ...]]:
    cells = _split(text)
    return cells, (_pen(style, system),) * len(cells)


def _split(text: str) -> tuple[str, ...]:
    if text.isascii() and text.isprintable():
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            cells += [CONTROL.sub("", text[start:end]) or " " * width, *[_COVERED] * (width - 1)]
    return tuple(cells)


@lru_cache(maxsize=4096)
def _pen(style: Style | None, system: ColorSystem) -> Pen:
    if style is None:
        return _PLAIN
    attributes = (str(code) for name, code in _ATTRIBUTES.items() if getattr(style, name))
    front = style.color.downgrade(system).get_ansi_codes() if style.color else ["39"]
    back = style.bgcolor.downgrade(system).get_ansi_codes(False) if style.bgcolor else ["49"]
    return ";".join(attributes), ";".join(front), ";".join(back)


@lru_cache(maxsize=4096)
def _change(old: Pen | None, new: Pen) -> str:
    """The shortest code from one pen to another. Only a reset switches attributes off."""
    reset = []
    if old is None or (old[0] and old[0] != new[0]):
        reset, old = ["0"], _PLAIN
    changed = [now for was, now in zip(old, new, strict=True) if now != was]
    return f"\x1b[{';'.join([*reset, *changed])}m"
