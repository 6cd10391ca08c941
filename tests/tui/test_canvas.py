import pytest
from rich.cells import cell_len

from civboard.tui.shell.drawing.canvas import Canvas, clip, length, wrap

AWKWARD = ["李小龙 and 李", "Zoë and Zoe\u0308", "[red]x[/] y", "x" * 40]


@pytest.mark.parametrize("text", AWKWARD)
@pytest.mark.parametrize("width", range(1, 12, 2))
def test_text_never_outgrows_its_room(text, width):
    line = [(text, "foreground")]
    assert all(length(part) <= width for part in [clip(line, width), *wrap(line, width)])
    canvas = Canvas(width, 1)
    canvas.write(0, 0, line)
    assert cell_len("".join(canvas.rows[0][0])) == width


def test_a_word_in_two_inks_is_not_broken():
    lines = wrap([("go to ", "muted"), ("Rome", "accent"), (": now", "muted")], 10)
    assert ["".join(text for text, _ in line) for line in lines] == ["go to", "Rome: now"]


def test_control_characters_take_no_cell():
    canvas = Canvas(4, 1)
    canvas.put(0, 0, "a\x1b\x9bb")
    assert "".join(canvas.rows[0][0]) == "ab  "
