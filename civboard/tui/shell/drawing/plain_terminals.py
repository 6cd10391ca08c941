"""Fits finished lines to a plainer terminal, so that no widget has to know about one."""

import re
import unicodedata
from abc import abstractmethod
from colorsys import rgb_to_hsv
from functools import cache

from rich.cells import cell_len, split_graphemes
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    "-": "─━╌╍┄┅┈┉╴╶╸╺–—−▔⎯☹",
    "=": "═≡‡",
    "|": "│┃║╎╏┆┇┊┋╵╷╹╻▏▕▎▊▌▐",
    "#": "█▉▇▆▓▒■▰▣",
    ".": "·░▱∙⋅",
    "_": "▁▂▃▄▅",
    "*": "•●★☆✦✶◉",
    "o": "○◦□◌°",
    ">": "►▶▸›»→⇒❯⏵",
    "<": "◄◀◂‹«←",
    "^": "△▴↑",
    "v": "▼▽▾↓✓✔",
    "~": "≈∼…",
    "x": "×✗✘✕⚔",
    "!": "†⚠",
    "%": "◊◆◇♦",
    "W": "Ω",
    "&": "§",
    "c": "♣",
    "L": "✭",
    "h": "♞",
    "e": "π",
    "Y": "Ψ",
    "+": "☺",
    "'": "‘’′",
    '"': "“”″▀",
    "/": "╱▲↗↙",
    "\\": "╲↖↘",
    " ": "\u00a0\u2800",
}
_FRAME = re.compile("[│┃╎]")


class _AsciiTable(dict[int, str]):
    """For `str.translate`. A stand-in is as wide as its original, so no layout moves."""

    def __missing__(self, code: int) -> str:
        sign = chr(code)
        bare = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
        if sign.isascii():
            self[code] = sign
        elif 0x2500 <= code < 0x2580:
            self[code] = "+"
        elif 0x2580 <= code < 0x25A0 or 0x2800 <= code < 0x2900:
            self[code] = "*"
        else:
            self[code] = bare if len(bare) == cell_len(sign) else "?" * cell_len(sign)
        return self[code]


_ASCII = _AsciiTable({ord(sign): plain for plain, signs in _LOOKALIKES.items() for sign in signs})


def _plain(text: str) -> str:
    if "\u200d" not in text and "\ufe0f" not in text:
        return text.translate(_ASCII)
    # These two join characters into one emoji, which has a width of its own.
    spans = split_graphemes(text)[0]
    return "".join(text[a:b].translate(_ASCII)[:size].ljust(size, "?") for a, b, size in spans)


def _decimal(segments: list[Segment]) -> list[Segment]:
    """Write ½ as ".5", and remove the nearest spare space so that the line keeps its width."""
    signs = [Segment(sign, style) for text, style, _ in segments for sign in text]
    while (at := (text := "".join(sign.text for sign in signs)).find("½")) >= 0:
        # A gap beyond a frame would move the frame, and a single space parts two words.
        gaps = [gap.start() for gap in re.finditer(" +", text)]
        if not gaps:
            break
        spare = min(
            gaps,
            key=lambda gap: (
                bool(_FRAME.search(text, min(gap, at), max(gap, at))),
                text[gap : gap + 2] != "  ",
                gap < at,
                abs(gap - at),
            ),
        )
        signs[at : at + 1] = Segment(".", signs[at].style), Segment("5", signs[at].style)
        del signs[spare + (spare > at)]
    return list(Segment.simplify(signs))


class Ascii(LineFilter):
    """Replaces each character outside ASCII with a stand-in of the same width."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        if any("½" in segment.text for segment in segments):
            segments = _decimal(segments)
        return [
            segment if segment.text.isascii() else Segment(_plain(segment.text), segment.style)
            for segment in segments
        ]


class _Recolour(LineFilter):
    """Judges each colour by how far it stands out from the theme's background."""

    def __init__(self, backdrop: str) -> None:
        super().__init__()
        self._backdrop = Color.parse(backdrop).brightness
        self._restyled = cache(self._restyle)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and self._restyled(style)) for text, style, _ in segments]

    def _contrast(self, colour: RichColor | None) -> float:
        if colour is None:
            return 0
        return abs(Color(*colour.get_truecolor()).brightness - self._backdrop)

    def _is_marked(self, style: Style) -> bool:
        """Whether the background is a piece or a lit square, and not mere scenery."""
        return self._contrast(style.bgcolor) > 0.36

    @abstractmethod
    def _restyle(self, style: Style) -> Style: ...


class Colourless(_Recolour):
    """For NO_COLOR: a bright background becomes reverse video, and faint text becomes dim."""

    def _restyle(self, style: Style) -> Style:
        if self._is_marked(style):
            return style.without_color + Style(reverse=not style.reverse)
        faint = style.color is not None and self._contrast(style.color) < 0.49
        return style.without_color + Style(dim=faint and not style.bold)


_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _GREY, _BRIGHT = range(9)
_HUES = ((28, _RED), (68, _YELLOW), (155, _GREEN), (190, _CYAN), (255, _BLUE), (340, _MAGENTA))


class SixteenColours(_Recolour):
    """Maps each colour by its hue. The nearest of 16 would make the map grey on grey."""

    def _restyle(self, style: Style) -> Style:
        dark = self._backdrop < 0.5
        paper = _BLACK if dark else _GREY + _BRIGHT
        if self._is_marked(style):
            front, back = paper, self._nearest(style.bgcolor, dark)
        else:
            front, back = self._nearest(style.color, dark), paper
        return style + Style.from_color(RichColor.from_ansi(front), RichColor.from_ansi(back))

    def _nearest(self, colour: RichColor | None, dark: bool) -> int:
        if colour is None:
            return _GREY if dark else _BLACK
        hue, saturation, value = rgb_to_hsv(*colour.get_truecolor().normalized)
        contrast = self._contrast(colour)
        if saturation < 0.28 or saturation * value < 0.16:
            if contrast < 0.49:
                return _BLACK + _BRIGHT
            return (_GREY + _BRIGHT * (contrast > 0.7)) if dark else _BLACK
        basic = next((name for limit, name in _HUES if hue * 360 < limit), _RED)
        return basic + _BRIGHT * (dark and (value > 0.85 or basic == _BLUE))
