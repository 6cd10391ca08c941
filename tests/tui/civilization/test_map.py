"""The map's signs, its keys and legend, and how the table uses its room."""

import re
from itertools import product

import pytest
from rich.color import Color
from textual.geometry import Size

from civboard.civilization.content.catalog import catalog
from civboard.tui.civilization import signs
from civboard.tui.civilization.map.legend import Legend
from civboard.tui.civilization.map.one_square import Figures, Owner, Square, draw
from civboard.tui.civilization.map.window import SQUARES, Map
from civboard.tui.civilization.panels.inspector import Inspector
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.keys import ACTIONS
from civboard.tui.shell.settings import load_settings
from tests.civilization.table import Table
from tests.tui.civilization.positions import BOTH, driver_of, mid_game
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL

CARDS = {**catalog().cards, **catalog(BOTH[:1]).cards, **catalog(BOTH).cards}
# Walls stand in a city's own square, and have their own sign.
MARKERS = [
    card
    for card in CARDS.values()
    if card.kind == "city-marker"
    or (card.id in {*catalog().markers, *catalog(BOTH).markers} and card.id != "city-walls")
]
SINGLE = [value for value in vars(signs).values() if isinstance(value, signs.Sign)]
FAMILIES = signs.TOKENS, signs.TERRAIN, signs.RESOURCES, signs.SITES, signs.KINDS
EVERY_SIGN = [
    *SINGLE,
    *(sign for family in FAMILIES for sign in family.values()),
    *map(signs.marker, MARKERS),
]
ROME = Owner(0, "R")
LOOKS = list(product(SQUARES, (False, True)))


def rows_of(square, size, ascii_only=False):
    return ["".join(row[0]) for row in draw(square, size, ascii_only).canvas.rows]


def shown(table, panel):
    placed = table.app.screen.table.placed
    x, y, width, height = next(each for each in placed if isinstance(each, panel)).region
    return [line[x : x + width] for line in table.lines[y : y + height]]


@pytest.mark.parametrize("ascii_only", [False, True])
def test_no_two_things_share_a_sign_and_none_is_a_players_letter_or_a_key(ascii_only):
    texts = [sign.text(ascii_only) for sign in EVERY_SIGN]
    assert len(set(texts)) == len(texts)
    letters = {letter for name in catalog(BOTH).civilizations for letter in name.upper()}
    assert not set("".join(texts)) & {*letters, *"0123456789"}
    assert all(sign.ascii.isascii() for sign in EVERY_SIGN)


@pytest.mark.parametrize(("size", "ascii_only"), LOOKS)
def test_every_component_shows_its_whole_name_or_its_whole_sign(size, ascii_only):
    things = [
        *(("marker", signs.marker(card)) for card in MARKERS),
        *(("token", sign) for sign in signs.TOKENS.values()),
        *(("icon", sign) for sign in signs.RESOURCES.values()),
    ]
    for (field, sign), edges in product(things, ("", "NW", "E", "S")):
        square = Square("desert", owner=ROME if edges else None, edges=edges, **{field: sign})
        text = "\n".join(rows_of(square, size, ascii_only))
        whole = sign.name if sign.name in text else sign.text(ascii_only)
        assert whole in text
        assert not re.search(r"[A-Za-z0-9]", text.replace(whole, "", 1)), text


@pytest.mark.parametrize("size", SQUARES)
@pytest.mark.parametrize("key", ["7", "91", "2!", "91!"])
def test_a_key_shows_whole_and_hides_no_piece_unless_it_fills_the_square(size, key):
    for field, wanted in (
        ({"figures": Figures(ROME, 2, 1), "marker": signs.marker(CARDS["bank"])}, "†"),
        ({"figures": Figures(ROME, 0, 1)}, "•"),
        ({"owner": ROME, "city": (signs.CAPITAL, signs.WALLS)}, "★"),
        ({"token": signs.TOKENS["hut"]}, "∩|hut"),
        ({"token": signs.TOKENS["village"]}, "V|village"),
    ):
        text = "\n".join(rows_of(Square("forest", key=(key, "lit"), **field), size))
        assert key in text
        assert re.search(wanted, text) or text == key


@pytest.mark.parametrize(
    ("field", "colour"),
    [
        ({"figures": Figures(ROME, 1, 0)}, "seat-0"),
        ({"owner": ROME, "city": (signs.CITY,)}, "seat-0"),
        ({"token": signs.TOKENS["hut"]}, "hut"),
        ({"token": signs.TOKENS["village"]}, "village"),
        ({"owner": ROME}, "warning"),
    ],
)
def test_a_key_that_fills_its_square_has_the_colour_of_the_piece_under_it(field, colour):
    square = Square("forest", key=("91!", "warning"), **field)
    [(_, inks, backs)] = draw(square, Size(3, 1), False).canvas.rows
    assert colour in (inks[0].split()[0], backs[0])


def test_keys_of_two_digits_in_neighbouring_squares_do_not_run_together():
    left = Square("forest", owner=ROME, edges="NW", key=("91", "lit"))
    right = Square("forest", owner=ROME, edges="N", key=("92", "lit"))
    row = rows_of(left, Size(3, 1))[0] + rows_of(right, Size(3, 1))[0]
    assert re.findall(r"\d+", row) == ["91", "92"]


@pytest.mark.parametrize(("edges", "text"), [("W", "R† "), ("E", " R†")])
def test_an_army_in_the_smallest_squares_stands_clear_of_the_city_beside_it(edges, text):
    square = Square("desert", owner=ROME, edges=edges, figures=Figures(ROME, 1, 0))
    assert rows_of(square, Size(3, 1)) == [text]


@pytest.mark.parametrize("size", SQUARES)
def test_a_marker_is_named_on_every_side_of_a_city_or_on_none(size):
    for sign in map(signs.marker, MARKERS):
        squares = [Square("desert", owner=ROME, edges=side, marker=sign) for side in "NESW"]
        assert len({sign.name in "".join(rows_of(square, size)) for square in squares}) == 1


@pytest.mark.parametrize("size", [size for size in SQUARES if size.height > 1])
def test_the_ground_under_figures_leaves_the_frame_whole(size):
    rows = rows_of(Square("forest", owner=ROME, edges="NW", figures=Figures(ROME, 1, 0)), size)
    assert rows[0] == "╭" + "─" * (size.width - 1)
    assert {row[0] for row in rows[1:]} == {"│"}


def test_no_markers_sign_reads_as_a_players_figures():
    assert not any(signs.marker(card).ascii[0].isalpha() for card in MARKERS)


@pytest.mark.parametrize(
    ("armies", "scouts", "width", "text"),
    [(1, 0, 3, "R†"), (1, 1, 3, "R†•"), (3, 0, 3, "R†»"), (3, 1, 4, "R†•»"), (3, 1, 5, "R†††•")],
)
def test_figures_are_counted_in_signs(armies, scouts, width, text):
    square = Square("desert", figures=Figures(ROME, armies, scouts))
    assert text in rows_of(square, Size(width, 1))[0]


@pytest.mark.parametrize("size", [SMALL, (200, 60)])
async def test_every_number_on_the_map_is_a_key_for_that_square(size, tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path, size) as table:

        def numbers():
            x, y, width, _ = table.app.screen.query_one(Map).window
            return sorted(
                re.findall(r"\d", "".join(r[x : x + width] for r in shown(table, Map)[y:]))
            )

        keys = "".join(key.rstrip("!") for key, _ in table.play.scene.lit.values())
        assert keys
        assert numbers() == sorted(keys)
        for _ in table.play.scene.OVERLAYS:
            await table.press("o")
            assert numbers() == []


async def test_the_map_is_bright_only_while_the_arrows_move_it(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:

        def bright():
            cursor = Color.parse(table.app.current_theme.variables["cursor"])
            styles = [part.style for strip in table.strips for part in strip if part.style]
            return any(
                style.bgcolor and style.bgcolor.triplet == cursor.triplet for style in styles
            )

        assert not bright()
        assert shown(table, Inspector)[0].startswith("╭")
        await table.press("right")
        assert bright()
        assert shown(table, Inspector)[0].startswith("┏")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_legend_names_what_is_on_the_map_and_nothing_else(size, tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path, size) as table:
        await table.press("k")
        legend = "\n".join(shown(table, Legend))
        for entry in ("Ωs Stonehenge", "□l Library", "★ capital", "† army", "? unexplored"):
            assert entry in legend
        assert "Granary" not in legend
        await table.press("escape")
        assert "Legend" not in table.text


async def test_enter_chooses_nothing_while_the_legend_covers_the_prompt(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path, SMALL) as table:
        await table.press("k", "enter")
        assert table.chosen == []
        assert "Legend" not in table.text


def test_a_settings_file_that_uses_k_keeps_it(tmp_path):
    (tmp_path / "settings.toml").write_text('[keys]\nundo = "k"\n')
    settings, warnings = load_settings(tmp_path / "settings.toml", ACTIONS)
    assert (dict(settings.keys), warnings) == ({"undo": "k", "legend": "ctrl+k"}, [])


@pytest.mark.parametrize("phase", ["city-management", "movement", "research"])
async def test_the_log_stays_at_120x40_and_every_sheet_shows_at_160x50(phase, tmp_path):
    driver = driver_of(mid_game(phase, trade=27))
    async with sit(driver, tmp_path, open_hands=True) as table:
        assert "─ Log " in table.text
        await table.pilot.resize_terminal(160, 50)
        await table.settle()
        assert "─ Log " in table.text
        assert table.text.count("Bonus +") == 3


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("phase", ["start-of-turn", "city-management", "movement", "research"])
async def test_all_of_the_highlighted_options_effect_shows(phase, size, tmp_path):
    driver = driver_of(mid_game(phase, trade=27))
    async with sit(driver, tmp_path, size, open_hands=True) as table:
        for index, row in enumerate(table.play.pointer.menu.rows):
            if row.action and row.detail:
                await table.point_at(index)
                assert set(row.detail.split()) <= set(table.prompt.split()), row.label


async def test_movement_opens_on_figures_that_can_move(tmp_path):
    position = (
        Table("movement", land="W W W G G G\nW G W G G G\nW W W G G G")
        .player("Ann", capital="e5", armies=["b2", "e2"])
        .player("Bo")
    )
    async with sit(driver_of(position), tmp_path) as table:
        assert "from E2" in table.prompt


async def test_a_long_effect_in_a_short_list_takes_the_room_of_the_tracks(tmp_path):
    async with sit(driver_of(mid_game("trade")), tmp_path, SMALL, open_hands=True) as table:
        effect = " ".join(f"word{number}" for number in range(30))
        rows = [MenuRow(f"Card {number}", effect, action=print) for number in range(3)]
        table.play.pointer.menu.rows = rows
        table.play.scene.longest_effect = len(effect)
        table.play.pointer.point(0)
        table.play.show()
        await table.settle()
        assert effect in table.prompt


async def test_a_long_preview_leaves_more_than_one_row_in_a_small_prompt(tmp_path):
    async with sit(driver_of(mid_game("city-management", trade=27)), tmp_path, SMALL) as table:
        menu = table.play.pointer.menu
        preview = [[(f"Line {number} of a preview.", "muted")] for number in range(30)]
        names = [f"Great Wonder {letter}" for letter in "ABCDE"]
        menu.rows = [MenuRow(name, "", "12 trade", "Rush", "1", print) for name in names]
        menu.index, table.play.pointer.preview = 0, lambda row: preview
        for name in names[1:]:
            await table.press("down")
            assert name in table.prompt and "Line 5 of" in table.prompt
            assert table.prompt.count("Great Wonder") >= 2
