"""The hexes' geometry, the cursor's steps, and the signs of the pieces."""

import pytest

from civboard.clash.game import GAME
from civboard.clash.state.pieces import Unit
from civboard.clash.state.spaces import space_name
from civboard.tui.clash.grid import Hexes
from civboard.tui.clash.map import hex_geometry, pieces
from civboard.tui.clash.map.hex_geometry import COMPACT, NORMAL, RICH
from civboard.tui.clash.map.one_hex import Display, HexText, Mark
from civboard.tui.clash.map.picture import MapPicture
from civboard.tui.clash.scene import ClashScene
from civboard.tui.shell.drawing.canvas import length
from tests.clash.table import Table, sp
from tests.tui.clash.positions import late_game, two_players

FORMS = {"compact": COMPACT, "normal": NORMAL, "rich": RICH}


def seated(players):
    table = Table()
    for name in ("Ann", "Bo", "Cy", "Di")[:players]:
        table.player(name)
    return GAME.view(table.state, None)


@pytest.fixture(scope="module")
def late():
    return ClashScene(GAME.view(late_game().state, None), 0)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [
        (2, [(43, 16), (51, 32), (73, 40)]),
        (3, [(61, 19), (72, 38), (103, 48)]),
        (4, [(67, 18), (79, 36), (113, 45)]),
    ],
)
def test_every_hex_has_its_rows_of_text_to_itself(players, sizes):
    shape = seated(players).state.shape
    for form, size in zip(FORMS.values(), sizes, strict=True):
        tiling = hex_geometry.tiling(shape, form)
        assert tiling.size == hex_geometry.extent(shape, form) == size
        for space in shape.spaces:
            inside = {(x + n, y) for x, y, width in tiling.insides[space] for n in range(width)}
            text = {(x, row.y) for row in tiling.text_rows(space) for x in row.column_range}
            assert text <= inside
            assert {tiling.owners[cell] for cell in inside} == {space}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_arrows_reach_every_space_and_the_opposite_one_goes_back(players):
    view = seated(players)
    grid, seen = Hexes(view), [view.state.shape.starts[0]]
    for space in seen:
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            to = grid.step(space, across, down)
            assert to == space or grid.step(to, -across, -down) == space
            seen += [to] if to not in seen else []
    assert sorted(seen) == list(view.state.shape.spaces)


def test_the_arrows_skip_gaps_and_stop_at_the_rim(late):
    steps = [("a4", 0, 1), ("d1", 1, 0), ("a4", 0, -1), ("k6", 1, 0), ("c9", 0, 1)]
    ends = [space_name(late.grid.step(sp(name), *by)) for name, *by in steps]
    assert ends == ["A6", "F1", "A4", "K6", "C9"]


def test_names_are_read_in_either_case(late):
    assert [late.grid.parse(name) for name in ("c3", "C3", "C", "Z3", "C0")] == [
        22,
        22,
        *[None] * 3,
    ]
    assert sp("a1") not in late.grid


def test_whatever_is_under_the_cursor_has_an_entry(late):
    for scene in (late, ClashScene(GAME.view(two_players().state, None), 0)):
        state = scene.view.state
        topics = {scene.grid.topic(space, 0) for space in state.shape.spaces}
        assert [t for t in topics if not GAME.encyclopedia(state.expansions).get(t)] == []
    topics = [late.grid.topic(sp(name), 0) for name in ("f4", "g6", "a4", "b4", "h4", "b1")]
    assert topics == ["caesar", "pirates", "barbarians", "exhausted-land", "exploration", "forest"]


@pytest.mark.parametrize(
    ("form", "space", "rows"),
    [
        ("compact", "d3", ["A·3*"]),
        ("compact", "f4", ["A✭††♞"]),
        ("compact", "f2", ["BΨ2+2"]),
        ("normal", "i2", ["B☺5amtΩ", "B✭†"]),
        ("normal", "d3", ["A·3 pT"]),
        ("normal", "f2", ["BΨΨ(††)"]),
        ("normal", "c8", ["D☺4 mov"]),
        ("rich", "d3", ["A · 3", "Po B:Te"]),
        ("rich", "g4", ["B · 3", "Fo Po", "B † † π"]),
        ("rich", "g6", ["X Ψ", "pirates"]),
    ],
)
def test_the_signs_of_a_space(late, form, space, rows):
    text = HexText(late.view.state, late.letters, FORMS[form], Display())
    written = ["".join(part for part, _ in row).strip() for row in text.rows(sp(space), Mark())]
    assert set(rows) <= set(written)


def test_units_too_many_for_their_row_become_counts_and_then_a_total():
    def written(kinds, width):
        return pieces.stack([Unit(0, 0, kind, 0) for kind in kinds.split()], "R", width)[0][0]

    assert written("infantry " * 4 + "settler " * 3, 5) == "R†4•3"
    assert written("ship " * 4 + "infantry " * 8, 5) == "RΨ4+8"
    assert written("leader infantry cavalry elephant settler", 5) == "R5"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("key", ["3", "84", "12!"])
def test_a_key_shows_whole_on_any_space(late, form, key):
    text = HexText(late.view.state, late.letters, FORMS[form], Display())
    for space in late.view.state.shape.spaces:
        for cursor in ("", "lit"):
            rows = text.rows(space, Mark((key, "lit"), ("+wood", "wood"), cursor=cursor))
            written = " ".join(part for row in rows for part, _ in row)
            assert key.rstrip("!") in written
            assert ("!" in written) == ("!" in key)
            assert all(length(row) <= room for row, room in zip(rows, text.form.text, strict=True))


@pytest.mark.parametrize("plain", [False, True])
def test_a_picture_that_is_touched_up_equals_one_painted_afresh(late, plain):
    moved = late_game().choose("move").move("c5", "to:d5").state
    for form in (COMPACT, NORMAL, RICH)[: 3 - plain]:
        old, new = (
            MapPicture(hex_geometry.tiling(moved.shape, form), Display(plain)) for _ in "12"
        )
        marks = {sp("c3"): Mark(("1", "lit"), tint="lit:20")}
        old.show(late.view.state, late.letters, {sp("c2"): Mark(cursor="lit", tint="lit:30")})
        old.show(moved, late.letters, marks)
        new.show(moved, late.letters, marks)
        assert old.canvas.rows == new.canvas.rows
