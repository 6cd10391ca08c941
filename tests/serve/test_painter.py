"""What the painter sends is read back by a terminal emulator that somebody else wrote."""

import random

import pyte
import pytest
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from civboard.tui.remote.painter import Painter

SIZE = Size(24, 3)
STYLES = [
    None,
    Style(color="#ff0000"),
    Style(color="#00ff00", bgcolor="#000080", bold=True),
    Style(bgcolor="#000080", italic=True, underline=True),
    Style(color="#ff0000", reverse=True),
]


def looks(style):
    style = style or Style()
    colours = (c.triplet.hex[1:] if c else "default" for c in (style.color, style.bgcolor))
    return *colours, *(
        bool(on) for on in (style.bold, style.italic, style.underline, style.reverse)
    )


def random_row(chance, signs):
    words = ("".join(chance.choices(signs, k=chance.randint(1, 4))) for _ in range(SIZE.width))
    return Strip([Segment(word, chance.choice(STYLES)) for word in words]).crop(0, SIZE.width)


@pytest.mark.parametrize("signs", ["ab ", "aaaaaaa─字"])
def test_the_terminal_ends_up_showing_every_cell_as_it_was_painted(signs):
    chance, painter, screen = random.Random(1), Painter(SIZE, "truecolor"), pyte.Screen(*SIZE)
    stream = pyte.Stream(screen)
    for _ in range(300):
        y, row, cut = (
            chance.randrange(SIZE.height),
            random_row(chance, signs),
            chance.randint(1, 23),
        )
        pieces = [(0, y, row.crop(0, cut)), (cut, y, row.crop(cut, SIZE.width))]
        stream.feed(painter.paint(pieces))
        wanted = [(s, *looks(style)) for *_, p in pieces for text, style, _ in p for s in text]
        cells = (screen.buffer[y][x] for x in range(SIZE.width))
        shown = [(c.data, c.fg, c.bg, c.bold, c.italics, c.underscore, c.reverse) for c in cells]
        assert [cell for cell in shown if cell[0]] == wanted


def test_only_what_has_changed_is_sent():
    painter, red = Painter(SIZE, "truecolor"), STYLES[1]
    painter.paint([(0, 1, Strip([Segment("Trade 12 of 27", red)]))])
    assert painter.paint([(0, 1, Strip([Segment("Trade 12 of 27", red)]))]) == ""
    assert painter.paint([(0, 1, Strip([Segment("Trade 15 of 27", red)]))]) == "\x1b[2;8H5"


def test_one_style_goes_to_each_terminal_in_its_own_colours():
    pieces = [(0, 0, Strip([Segment("x", STYLES[1])]))]
    sent = [Painter(SIZE, depth).paint(pieces) for depth in ("truecolor", "256")]
    assert sent == ["\x1b[1;1H\x1b[0;38;2;255;0;0mx", "\x1b[1;1H\x1b[0;38;5;196mx"]


def test_a_control_character_or_a_link_in_a_text_is_never_sent():
    text = Segment("\x1b]2;a\x07b\x9b2Jc\r\n\u202ed", Style(link="file:///etc"))
    sent = Painter(SIZE, "256").paint([(0, 0, Strip([text]))])
    assert sent == "\x1b[1;1H\x1b[0m]2;ab2Jcd"


def test_what_lies_outside_the_window_is_left_out():
    wide = Strip([Segment("x" * 30)])
    sent = Painter(SIZE, "256").paint([(20, 0, wide), (30, 1, wide), (0, 3, wide)])
    assert sent.count("x") == 4
