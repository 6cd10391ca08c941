"""A link as a QR code in a terminal's cells."""

from itertools import zip_longest
from typing import Final

import segno
from textual.content import Content
from textual.geometry import Size

_MARGIN: Final = 2
"""The blank border, in modules. It is half the standard's, so that the code fits in 24 rows."""
_HALVES: Final = " ▀▄█"
_DARK, _LIGHT = "#000000", "#ffffff"


def qr_code(link: str, room: Size, *, ascii_only: bool) -> Content | None:
    """A link's QR code, or None if it does not fit.

    It is dark on light in either theme, since not every camera reads the reverse.
    """
    try:
        modules = [*map(list, segno.make_qr(link, error="L").matrix_iter(border=_MARGIN))]
    except segno.DataOverflowError:
        return None
    lines = _in_spaces(modules) if ascii_only else _in_half_blocks(modules)
    fits = lines[0].cell_length <= room.width and len(lines) <= room.height
    return Content("\n").join(lines) if fits else None


def _in_half_blocks(modules: list[list[int]]) -> list[Content]:
    """A cell is about twice as high as it is wide, so it holds two modules."""
    lines = []
    for upper, lower in zip_longest(modules[::2], modules[1::2], fillvalue=modules[0]):
        cells = (_HALVES[above + 2 * below] for above, below in zip(upper, lower, strict=True))
        lines.append(Content.styled("".join(cells), f"{_DARK} on {_LIGHT}"))
    return lines


def _in_spaces(modules: list[list[int]]) -> list[Content]:
    return [
        Content.assemble(*(("  ", f"on {_DARK if dark else _LIGHT}") for dark in row))
        for row in modules
    ]
