"""The keys mean the same at every prompt, and the prompt says what it shows."""

import pytest

from civboard.civilization.state.squares import square_name
from civboard.tui.civilization.panels.player_sheet import SheetPanel
from civboard.tui.play.prompt.rows import MenuRow, numbered
from tests.civilization.table import WISDOM, Table, sq
from tests.tui.civilization.positions import driver_of, mid_game
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL

KEYBOARD = "1234567890"


def prompt_is_bright(table):
    x, y, _, _ = table.app.screen.prompt.region
    return table.lines[y][x] == "┏"


@pytest.mark.parametrize("phase", ["start-of-turn", "city-management", "movement"])
async def test_only_the_side_that_the_arrows_move_looks_active(tmp_path, phase):
    async with sit(driver_of(mid_game(phase)), tmp_path) as table:
        sides = set()
        for _ in range(2):
            bright, cursor = prompt_is_bright(table), table.play.scene.cursor
            index = table.play.pointer.menu.index
            assert ("►" in table.prompt) == bright
            await table.press("down")
            if bright:
                assert table.play.pointer.menu.index != index
            else:
                assert table.play.scene.cursor != cursor
                assert "arrows are on the map" in table.text
            sides.add(bright)
            await table.press("i")
        assert sides == {True, False}


@pytest.mark.parametrize(
    ("phase", "keys"), [("movement", []), ("city-management", ["4"])], ids=["moving", "placing"]
)
async def test_every_digit_on_the_map_is_the_key_for_its_square(tmp_path, phase, keys):
    async with sit(driver_of(mid_game(phase)), tmp_path) as table:
        await table.press(*keys)
        marks = {place: text for place, (text, _) in table.play.scene.lit.items()}
        keyed = {place: text for place, text in marks.items() if text.isdigit()}
        assert len(keyed) > 3
        for place, key in keyed.items():
            await table.press(*key)
            assert table.chosen[-1] == f"square:{square_name(place).lower()}"
            await table.press("u")


async def test_what_cannot_be_undone_is_marked_in_the_list_and_on_the_map(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.press("tab")
        lit = table.play.scene.lit
        assert {square_name(s) for s, (text, _) in lit.items() if "!" in text} == {"H5", "I6"}
        assert "1! I6 figures" in table.prompt
        assert "2! H5 hut" in table.prompt
        assert "! no undo" in table.text


@pytest.mark.parametrize("count", [1, 10, 11, 18, 19, 60, 82])
def test_keys_run_in_the_keyboards_order_and_none_starts_another(count):
    keys = [row.key for row in numbered([MenuRow(str(n), action=print) for n in range(count)])]
    assert all(keys)
    assert keys == sorted(set(keys), key=lambda key: [KEYBOARD.index(digit) for digit in key])
    assert not any(one != other and other.startswith(one) for one in keys for other in keys)


async def test_a_rushed_item_has_a_key_and_the_arts_and_harvests_keep_theirs(tmp_path):
    async with sit(driver_of(mid_game("city-management", trade=27)), tmp_path) as table:
        keys = {row.option.id: row.key for row in table.rows if row.option}
        assert all(keys.values())
        assert (keys["harvest:wheat"], keys["arts"]) == ("9", "0")
        digits = [key for key in keys.values() if key.isdigit()]
        assert digits == sorted(digits, key=lambda key: [KEYBOARD.index(d) for d in key])
        first, second = keys["build:scout"]
        await table.press(first)
        assert "second digit" in table.prompt
        await table.press(second)
        assert table.chosen == ["city:b2", "build:scout"]


async def test_a_key_that_no_option_has_says_so(tmp_path):
    async with sit(driver_of(mid_game("trade")), tmp_path) as table:
        await table.press("8")
        assert "No option has the key 8." in table.prompt


async def test_nobody_is_asked_which_city_or_which_figures(tmp_path):
    position = Table("city-management", land="F F F").player("Ann", armies=["h8"]).player("Bo")
    async with sit(driver_of(position), tmp_path) as table:
        await table.press("0")
        assert table.chosen[:2] == ["city:b2", "arts"]
        while table.driver.state.phase != "movement":
            await table.press("p")
        await table.press("right", "enter")
        assert table.driver.state.board.stacks[sq("i8")].armies == 1


async def test_backing_out_returns_to_the_same_city(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        await table.press("tab")
        await table.choose("build:army")
        await table.press("escape")
        assert table.chosen == []
        assert "city at F3" in table.prompt


async def test_other_figures_are_turned_to_on_the_map_and_a_stack_can_be_split(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.press("G", "6", "enter")
        assert "Move 2 armies from G6" in table.prompt
        await table.click("Move one army")
        await table.press("up", "enter")
        assert table.chosen == ["move:g6", "group:1-armies-0-scouts", "square:g5"]


async def test_a_card_that_a_move_and_its_phase_both_offer_is_listed_once(tmp_path):
    position = mid_game("movement", hand=["mass-defection"], armies=["h6"])
    async with sit(driver_of(position), tmp_path, open_hands=True) as table:

        def cards():
            return [row for row in table.rows if row.label == "Mass Defection"]

        [in_phase] = cards()
        assert len(in_phase.answers) == 1
        # As a hint does, when it would pick the figures up first.
        table.play.session.opening_answers = hinted = ("move:h6", *in_phase.answers)
        table.play.redraw()
        assert [row.answers for row in cards()] == [hinted]


async def test_each_of_several_ways_to_one_square_has_a_key(tmp_path):
    position = Table("movement", facedown=["e5"]).player("Ann", armies=["d4"]).player("Bo")
    async with sit(driver_of(position), tmp_path) as table:
        await table.press("E", "5", "enter")
        assert "Which way?" in table.prompt
        assert [row.key for row in table.rows] == ["1", "2"]


async def test_a_new_army_starts_towards_the_nearest_hut_and_lists_no_yields(tmp_path):
    position = Table(land="F F F\nF G F\nF F F").player("Ann").player("Bo").token("e5", "hut-silk")
    async with sit(driver_of(position), tmp_path) as table:
        await table.choose("build:army")
        assert "production" not in table.prompt
        await table.press("enter")
        assert table.driver.state.board.stacks[sq("c3")].armies == 1


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=["120x40", "80x24"])
async def test_every_row_shows_its_price_and_the_highlighted_one_all_of_its_effect(tmp_path, size):
    async with sit(driver_of(mid_game("city-management", trade=27)), tmp_path, size) as table:
        for index, row in enumerate(table.rows):
            if row.option:
                await table.point_at(index)
                assert row.cost in table.prompt
                assert all(word in table.prompt for word in row.detail.split())


@pytest.mark.parametrize(
    ("phase", "holding"),
    [
        ("start-of-turn", {"cards": ["rationalism"], "trade": 6}),
        ("start-of-turn", {"hand": ["the-citizens-are-revolting-1"]}),
        ("trade", {"techs": ["horseback-riding"], "resources": ["silk"]}),
    ],
    ids=["a purchase", "a card", "a resource"],
)
async def test_enter_alone_spends_nothing_in_a_phase(tmp_path, phase, holding):
    position = Table(phase, expansions=[WISDOM]).player("Ann", **holding).player("Bo")
    async with sit(driver_of(position, controllers=(None, "easy")), tmp_path) as table:
        assert any(
            row.answers[-1].startswith(("use:", "play:")) for row in table.rows if row.option
        )
        await table.press("enter")
        assert table.driver.steps[0].option == "done"


async def test_a_full_sheet_cuts_no_name_and_says_which_key_shows_the_rest(tmp_path):
    cards = ["rationalism", "organized-religion", "urban-development"]
    held = {
        "cards": cards,
        "resources": ["iron", "silk", "wheat", "incense"],
        "hand": ["defection"],
    }
    position = Table(expansions=[WISDOM]).player("Ann", **held).player("Bo").player("Cy")
    async with sit(driver_of(position), tmp_path, LARGE) as table:
        x, y, width, height = table.app.screen.query_one(SheetPanel).region
        sheet = "".join(line[x : x + width] for line in table.lines[y : y + height])
        assert "c more" in sheet
        assert "…" not in sheet


async def test_a_hint_turns_to_the_piece_and_says_why(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.press("a")
        await table.computers()
        row = table.play.pointer.menu.row
        assert f"The computer would choose {row.label}: " in table.prompt
        assert table.chosen == []
        await table.press("enter")
        assert table.chosen == list(row.answers)


async def test_the_log_folds_bookkeeping_away_until_it_is_asked_for(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        await table.press("0")
        deed, gain = (event.text for event in table.driver.steps[-1].events)
        await table.press("l")
        assert (deed in table.text, gain in table.text) == (True, False)
        await table.press("right")
        assert gain in table.text
        await table.press("escape")
        assert gain not in table.text


async def test_one_person_among_computers_is_not_told_that_their_cards_are_facedown(tmp_path):
    driver = driver_of(mid_game("movement", hand=["drought"]), controllers=(None, "easy", "easy"))
    async with sit(driver, tmp_path) as table:
        assert "Drought" in table.text
        assert "facedown" not in table.text


async def test_a_game_loaded_on_a_computers_turn_opens_without_a_curtain(tmp_path):
    driver = driver_of(mid_game("movement"), "done", controllers=(None, "easy", None))
    async with sit(driver, tmp_path, bot_pace="instant") as table:
        assert "curtain" not in table.text
        await table.computers()
        assert table.driver.decision.seat == 2
