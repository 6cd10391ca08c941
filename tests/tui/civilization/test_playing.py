"""What keys and clicks do on the real screens."""

import asyncio
import errno
import os
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from civboard.civilization.state.squares import square_name
from civboard.host.thinking import Thinker
from civboard.tui.play.panels.curtain import Latch
from civboard.tui.play.session import ScreenState
from tests.civilization.table import FAME, Table, sq
from tests.tui.civilization.positions import battle, driver_of, mid_game, responses
from tests.tui.sitting import sit
from tests.tui.user import SMALL


async def test_a_typed_square_shows_its_route_and_enter_goes_there(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:c6")
        await table.press("E", "5")
        assert [square_name(s) for s in table.play.scene.route][-1] == "E5"
        assert "Route: C6" in table.prompt
        await table.press("enter")
        assert table.driver.state.board.stacks[sq("e5")].scouts == 1


async def test_a_name_that_is_off_the_map_moves_nothing(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:c6")
        await table.press("C", "1", "9", "enter")
        assert "C19 is not a square of the map." in table.prompt
        assert table.chosen == []


@pytest.mark.parametrize("name", ["B12", "C5"])
async def test_a_whole_name_does_not_swallow_the_next_key(tmp_path, name):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:c6")
        row = next(r for r in table.play.pointer.menu.rows if r.folded and len(r.key) == 1)
        await table.press(*name, row.key)
        assert table.chosen == list(row.answers)


async def test_the_digit_of_an_attack_shows_it_and_enter_confirms(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:g6")
        await table.press("1")
        assert (table.chosen, "Enter confirms." in table.prompt) == ([], True)
        await table.press("enter")
        assert "square:i6" in table.chosen


async def test_an_attack_shows_hands_bonuses_and_odds_first(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path, SMALL) as table:
        await table.press("tab", "I", "6")
        assert "Ann: hand of 3, bonus +0. Bo: hand of 2, bonus +2" in table.prompt
        assert "You win about" in table.prompt


async def test_escape_backs_out_of_a_half_made_action_and_no_further(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        await table.choose("city:b2")
        await table.choose("arts")
        await table.choose("city:f3")
        await table.choose("build:army")
        await table.press("escape", "escape", "escape")
        assert table.chosen == ["city:b2", "arts"]


async def test_tab_goes_on_to_the_next_city(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        await table.press("tab", "0")
        assert table.chosen == ["city:f3", "arts"]


async def test_the_arts_keep_their_key_in_a_long_menu(tmp_path):
    async with sit(driver_of(mid_game("city-management", trade=27)), tmp_path) as table:
        assert sum(bool(row.option) for row in table.play.pointer.menu.rows) > 10
        await table.press("0")
        assert table.chosen[-1] == "arts"


async def test_undoing_a_rivals_research_does_not_show_what_they_chose(tmp_path):
    async with sit(driver_of(mid_game("research")), tmp_path) as table:
        await table.press("enter")
        await table.choose("research:sailing")
        for key in ("u", "escape", "enter", "u", "u"):
            await table.press(key)
            assert table.play.scene.view.seat == 1 or "Sailing" not in table.text
            assert table.play.scene.view.state.players[0].research != "sailing"
        assert (table.chosen, table.session.screen_state) == ([], ScreenState.CURTAIN)


async def test_undo_says_why_it_cannot(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.press("tab", "H", "5", "enter", "u")
        assert "Cannot undo: a hut was explored." in table.prompt


async def test_undoing_another_players_choice_asks_first(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.press("p", "p", "u")
        assert "This takes back what Ann chose." in table.prompt
        await table.press("enter")
        assert table.chosen == ["done"]
        await table.press("u", "u")
        assert table.chosen == []


@pytest.mark.parametrize(
    ("phase", "keys", "warning"),
    [
        ("city-management", [], "B2 and F3 have yet to act"),
        ("research", ["enter"], "afford a tech"),
    ],
)
async def test_passing_with_something_unused_asks_once(tmp_path, phase, keys, warning):
    async with sit(driver_of(mid_game(phase)), tmp_path) as table:
        await table.press(*keys, "p")
        assert warning in table.prompt
        assert table.chosen == []
        await table.press("p")
        assert table.driver.decision.seat == 1


async def test_what_is_unavailable_shows_why_and_cannot_be_chosen(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path, SMALL) as table:
        while table.play.pointer.menu.row.label != "Harbor":
            await table.press("down")
        await table.press("enter")
        assert "needs Navigation" in table.prompt
        assert table.chosen == []


async def test_a_response_is_one_line_and_its_taker_gets_a_curtain(tmp_path):
    async with sit(responses(), tmp_path) as table:
        await table.choose("city:b2")
        await table.choose("arts")
        assert "Nobody responds" in table.prompt
        await table.press("1")
        assert "shows Bo's secrets" in table.text
        await table.press("enter")
        assert "Spy village" in table.text
        await table.press("h")
        assert "Spy village" not in table.text


async def test_the_curtain_recaps_beside_the_public_table(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.press("p", "p")
        await table.press("right", "enter", "p", "p")
        assert "Bo moves 1 army from I6 to J6." in table.text
        assert "look away" in table.text
        assert "★A" in table.text
        assert "Which tech" not in table.text


async def test_the_mouse_picks_rows_and_squares(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.click("Next: two armies at G6")
        await table.click("2!", within=60)
        assert table.chosen == []
        await table.click("2!", within=60)
        assert table.chosen[-1] == "square:h5"


async def test_left_and_right_change_the_unit_in_a_battle(tmp_path):
    async with sit(battle(), tmp_path) as table:
        await table.press("enter", "right", "enter")
        assert table.chosen[-1] == "play:infantry-2:front-1"


async def test_resizing_in_mid_prompt_loses_nothing(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:c6")
        await table.press("right")
        for size in (SMALL, (30, 10), (200, 60), (109, 34)):
            await table.pilot.resize_terminal(*size)
        await table.press("enter")
        assert table.chosen[-1] == "square:d6"


async def test_awkward_names_show_as_typed_and_break_no_line(tmp_path):
    names = ("[red]x[/]", "李" * 24, "Zoë")
    async with sit(driver_of(mid_game("trade", names)), tmp_path) as table:
        assert "[red]x[/]" in table.prompt
        assert "Zoë" in table.prompt
        for size in ((120, 40), SMALL):
            await table.pilot.resize_terminal(*size)
            for key in ("2", "h", "enter", "r", "escape", "escape"):
                await table.press(key)
                assert {cell_len(strip.text) for strip in table.strips} == {size[0]}


async def test_a_full_disk_is_reported_at_once_and_the_game_goes_on(tmp_path, monkeypatch):
    def full(file, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        with monkeypatch.context() as patched:
            patched.setattr("civboard.storage.files.write_all", full)
            await table.choose("arts")
            assert "Not saved!" in table.prompt
        await table.choose("arts")
        assert "Not saved!" not in table.prompt
        assert table.chosen == ["city:b2", "arts", "city:f3", "arts"]


async def test_a_rival_close_to_winning_is_announced(tmp_path):
    async with sit(driver_of(Table().player("Ann").player("Bo", coins=14)), tmp_path) as table:
        assert "Bo is 1 coin from an economic victory." in table.prompt


async def test_a_seat_can_be_handed_to_the_computer_and_taken_back(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path, bot_pace="instant") as table:
        await table.press("b", "1", "2")
        await table.computers()
        assert (table.driver.controllers[0], table.driver.decision.seat) == ("easy", 1)
        await table.press("b", "1", "1")
        assert table.driver.controllers == (None, None, None)


async def test_computers_wait_between_moves_until_hurried(tmp_path):
    driver = driver_of(mid_game("city-management"), controllers=("easy", None, None))
    async with sit(driver, tmp_path, bot_pace="slow") as table:
        table.play.access.linger(600)
        await table.press("i", "right")
        assert table.session.screen_state is ScreenState.COMPUTER
        assert table.play.scene.aiming
        await table.press("space")
        await table.computers()
        assert table.driver.decision.seat == 1


@pytest.fixture
def slow_thinkers(monkeypatch):
    async def never(thinker, problem):
        await asyncio.Event().wait()

    monkeypatch.setattr(Thinker, "solve", never)


@pytest.mark.usefixtures("slow_thinkers")
@pytest.mark.parametrize(("pace", "offered"), [("instant", False), ("fast", True)])
async def test_skipping_pauses_is_offered_only_if_there_are_any(pace, offered, tmp_path):
    driver = driver_of(mid_game("city-management"), controllers=("easy", None, None))
    async with sit(driver, tmp_path, bot_pace=pace) as table:
        await table.press("down", "enter", "space")
        assert "Ann is playing." in table.prompt
        assert ("Skip the pauses" in table.prompt, "hurry" in table.text) == (offered, offered)


@pytest.mark.usefixtures("slow_thinkers")
async def test_a_person_is_not_shown_as_a_computer_while_one_considers_a_response(tmp_path):
    driver = responses()
    driver.controllers = (None, "easy", "easy")
    async with sit(driver, tmp_path) as table:
        await table.choose("arts")
        assert (driver.decision.seat, driver.decision.kind) == (1, "respond")
        assert "Waiting for responses." in table.prompt
        assert ("is playing" in table.prompt, table.rows) == (False, [])


async def test_the_prompt_names_the_next_computer_though_the_last_did_nothing(
    monkeypatch, tmp_path
):
    async def only_bo_passes(thinker, problem):
        if driver.decision.seat == 2:
            await asyncio.Event().wait()
        return SimpleNamespace(option="done")

    monkeypatch.setattr(Thinker, "solve", only_bo_passes)
    driver = driver_of(mid_game("movement"), "done", controllers=(None, "easy", "easy"))
    async with sit(driver, tmp_path, bot_pace="instant") as table:
        await table.until(lambda: "Cy is playing." in table.prompt)
        assert (driver.steps[-1].seat, list(driver.steps[-1].events)) == (1, [])


async def test_a_hint_highlights_an_option_and_chooses_nothing(tmp_path):
    async with sit(driver_of(mid_game("research")), tmp_path) as table:
        await table.press("enter", "a")
        await table.computers()
        assert f"would choose {table.play.pointer.menu.row.label}: " in table.prompt
        assert table.chosen == []


async def test_no_hint_is_given_from_a_hand_that_is_not_on_show(tmp_path):
    async with sit(
        driver_of(Table(land="F F").player("Ann", hand=["we-love-the-despot-day"])), tmp_path
    ) as table:
        await table.press("a")
        await table.computers()
        assert "Press h first" in table.prompt


async def test_leaving_one_person_among_computers_asks_before_their_hand_shows(tmp_path):
    position = Table().player("Ann").player("Bo", hand=["village-uranium"])
    async with sit(driver_of(position), tmp_path) as table:
        await table.press("b", "1", "2")
        assert "Bo's secrets will show" in table.prompt
        await table.press("enter")
        assert table.driver.controllers == (None, None)
        assert "Uranium" not in table.text
        await table.press("b", "1", "2", "2")
        assert table.driver.controllers == ("easy", None)


async def test_a_held_enter_does_not_lift_the_next_curtain(tmp_path, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("civboard.tui.play.panels.curtain.monotonic", lambda: clock[0])
    async with sit(driver_of(mid_game("research")), tmp_path) as table:
        table.play.latch = Latch()
        await table.press("enter", "enter")
        for clock[0] in (0.1, 0.5, 0.65, 0.8, 0.95, 1.1):
            await table.press("enter")
            assert (table.session.screen_state, len(table.chosen)) == (ScreenState.CURTAIN, 1)
        clock[0] = 1.5
        await table.press("enter")
        assert table.play.scene.view.seat == 1


async def test_an_amount_is_typed_as_a_number(tmp_path):
    driver = driver_of(mid_game("trade"), "deal", "player:1", "give:trade")
    async with sit(driver, tmp_path, open_hands=True) as table:
        await table.press("1", "2")
        assert table.chosen[-1] == "give:trade"
        await table.press("enter")
        assert table.chosen[-1] == "amount:12"
        await table.press("0")
        assert "propose" in table.chosen


async def test_small_letters_name_a_square_after_a_slash(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:c6")
        await table.press("slash", "m", "backspace", "e", "5", "enter")
        assert table.driver.state.board.stacks[sq("e5")].scouts == 1
        await table.press("m")
        assert table.app.screen.page == "market"


async def test_a_square_out_of_reach_is_refused_and_a_second_enter_ends_no_move(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path) as table:
        await table.choose("move:c6")
        await table.press("P", "1", "enter")
        assert "P1 is 18 steps away, and you have 3." in table.prompt
        await table.press("enter")
        assert table.chosen == []


async def test_a_marker_is_first_offered_the_square_where_it_covers_least(tmp_path):
    position = Table("start-of-turn", land="F F M\nF G F\nD G F").player("Ann", reserve=["artist"])
    driver = driver_of(position.player("Bo"))
    driver.choose(next(o.id for o in driver.decision.options if "artist" in o.id))
    async with sit(driver, tmp_path, open_hands=True) as table:
        await table.press("enter")
        assert table.driver.state.board.markers == {sq("b3"): "artist"}


async def test_a_small_terminal_gives_every_label_and_reason_in_full(tmp_path):
    async with sit(driver_of(mid_game("movement")), tmp_path, SMALL) as table:
        await table.choose("move:c6")
        await table.press("enter", *["down"] * 4)
        assert "Cross water: needs Navigation" in table.prompt
        assert "…" not in table.prompt


async def test_the_last_to_research_does_not_open_the_next_turn_with_their_hand_on_show(tmp_path):
    position = Table("research").player("Ann", trade=6).player("Bo", trade=6, hand=["hut-silk"])
    async with sit(driver_of(position), tmp_path) as table:
        for tech in ("pottery", "writing"):
            await table.press("enter")
            await table.choose(f"research:{tech}")
        assert "Silk hut" not in table.text
        assert "Pottery" in table.prompt
        assert "Writing" in table.prompt


async def test_enter_over_and_over_disbands_no_figure(tmp_path):
    position = Table("movement", expansions=[FAME]).player("Ann", scouts=["c2"]).player("Bo")
    async with sit(driver_of(position), tmp_path) as table:
        await table.press("enter", "enter", "enter")
        assert table.driver.state.board.stacks[sq("c2")].scouts == 1


async def test_a_round_that_runs_on_to_a_draw_says_so(tmp_path):
    position = Table("movement").player("Ann", armies=["e5"]).token("e6", "hut-silk")
    position.player("Bo", hand=["defection"], armies=["g5"])
    position.player("Cy", hand=["defection"], armies=["g7"])
    async with sit(driver_of(position, "move:e5", "square:e6"), tmp_path) as table:
        await table.press("enter")
        assert "Nobody responds ! no undo" in table.prompt
