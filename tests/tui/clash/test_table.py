"""The table in the real application: its layout, the mouse, trails, overlays and the pages."""

import pytest
from textual.geometry import Size

from civboard.clash.game import GAME
from civboard.tui.clash.map import overlays
from civboard.tui.clash.map.hex_geometry import COMPACT, NORMAL, RICH
from civboard.tui.clash.map.marks import background_marks
from civboard.tui.clash.map.window import Map
from civboard.tui.clash.panels.battle import BattlePanel
from civboard.tui.clash.panels.player_sheet import BoardPanel
from civboard.tui.clash.previews.forecasts import percent
from civboard.tui.clash.reference import PAGES
from civboard.tui.clash.scene import ClashScene, ClashStage, Overlay
from civboard.tui.play.scene import Stage
from civboard.tui.shell.drawing.canvas import Canvas
from civboard.tui.shell.drawing.log_lines import Story
from tests.clash.table import Table, sp
from tests.tui.clash.positions import late_game, siege, two_players
from tests.tui.sitting import sit
from tests.tui.user import SMALL


def scene_of(table, seat=None, **fields):
    return ClashScene(GAME.view(table.state, seat), 0, **fields)


def drawn(panel, scene, width, height):
    canvas = Canvas(width, height)
    panel.draw(canvas, scene)
    return "\n".join("".join(characters) for characters, _, _ in canvas.rows)


@pytest.mark.parametrize("position", [late_game, two_players])
async def test_the_panels_tile_any_window(position, tmp_path):
    async with sit(position().driver, tmp_path) as sitting:
        table, scene = sitting.app.screen.table, sitting.play.scene
        for scene.stage in (Stage.MAP, Stage.BATTLE, ClashStage.ADVANCES):
            for scene.rows in (2, 12, 40):
                for size in [Size(w, h) for w in range(80, 221, 20) for h in range(16, 70, 3)]:
                    regions = list(table.plan(size).values())
                    assert sum(region.area for region in regions) == size.area, size
                    assert all(r.area and size.region.contains_region(r) for r in regions), size
                    assert table.plan(size)[table.side].height >= 12, size
        scene.stage, forms = Stage.MAP, []
        for size in (Size(80, 23), Size(120, 39), Size(160, 49)):
            table.plan(size)
            forms.append(table.query_one(Map).form)
        assert forms == [COMPACT, NORMAL, RICH]


async def test_a_small_map_scrolls_to_the_cursor_and_a_click_points_at_a_hex(tmp_path):
    async with sit(late_game().driver, tmp_path, SMALL) as sitting:
        assert "C☺4" not in sitting.text
        await sitting.press("I", "8")
        assert "C☺4" in sitting.text
        assert "I8 · plains · Cy's city: size 4" in " ".join(sitting.text.split())
        await sitting.click("C·2")
        assert sitting.play.scene.cursor == sp("h7")


async def test_in_ascii_a_large_window_gets_the_normal_form_with_edges(tmp_path):
    async with sit(late_game().driver, tmp_path, (160, 50)) as sitting:
        await sitting.press("f2", "down", "enter", "escape", "right")
        assert sitting.text.isascii()
        for signs in ("AL!!h", "B!!e", "BYY(!!)", "B+5amtW", "B-2 p", "\\_____/", "M M"):
            assert signs in sitting.text


def test_a_board_previews_what_a_choice_gains_and_spends():
    after = GAME.view(late_game(food=5, ore=1, tracker=1).state, None)
    text = drawn(BoardPanel(), scene_of(late_game(), after=after), 46, 16)
    for part in ("Food ■■■++·· 3→5", "Ore  ■□····· 2→1", "Wood ■······ 1/7", "Event ■ □ □"):
        assert part in text
    for part in ("■ Aqueducts", "□ Imperial Roads  with Roads", "Caesar"):
        assert part in text


@pytest.mark.parametrize("size", [(80, 38), (44, 22)])
def test_a_battle_shows_each_bonus_with_its_source(size):
    text = drawn(BattlePanel(), scene_of(siege()), *size)
    for part in ("Battle at G4", "+ 2 High Morale", "Fortress", "A wins"):
        assert part in " ".join(text.replace("│", " ").split())


def test_only_a_certainty_is_shown_as_one():
    assert [percent(p) for p in (0, 0.001, 0.4, 0.999, 1)] == ["0%", "<1%", "40%", ">99%", "100%"]


def test_a_move_leaves_an_arrow_where_it_began():
    table = late_game().choose("move").move("c5", "to:d5")
    events = list(table.driver.events())
    marks = background_marks(scene_of(table, story=Story(events, len(events))))
    assert marks[sp("c5")].note[0] == "A↘"
    assert not background_marks(scene_of(table, story=Story(events, 0)))


@pytest.mark.parametrize(
    ("overlay", "notes"),
    [
        (Overlay.MOVES, {"g4": "fight", "g5": "look", "e5": "go"}),
        (Overlay.INFLUENCE, {"g4": "free", "i3": "2♣"}),
        (Overlay.BARBARIANS, {"k4": "next!", "c4": "near"}),
        (Overlay.SITES, {"b1": "+2"}),
    ],
)
def test_overlays(overlay, notes):
    marks = overlays.marks(late_game().state, overlay, 0, sp("f4"))
    assert {name: marks[sp(name)].note[0] for name in notes} == notes


def page_text(name, scene):
    return "\n".join(f"{row.line.plain} {row.detail}" for row in PAGES[name].lines(scene, 120))


@pytest.mark.parametrize("position", [late_game, two_players])
def test_every_line_of_every_page_has_an_entry(position):
    scene = scene_of(position(), 0)
    encyclopedia = GAME.encyclopedia(scene.view.state.expansions)
    topics = {row.topic for page in PAGES.values() for row in page.lines(scene, 120)}
    assert [topic for topic in topics if not encyclopedia.get(topic)] == []


def test_the_pages_show_a_hand_only_to_its_holder():
    table = Table().player("Ann", wood=3, hand=["goal-wood", "great-wall"])
    assert "Great Wall" in page_text("sheets", scene_of(table, 0))
    assert "3/5" in page_text("sheets", scene_of(table, 0))
    assert all("Great Wall" not in page_text(name, scene_of(table, 1)) for name in PAGES)
