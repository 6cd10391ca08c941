"""Several screens on one host, each played by keys."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from civboard import games
from civboard.engine.driver import Driver
from civboard.host import Host, TableOptions
from civboard.storage.journal import Journal
from civboard.tui.guest_app import GuestApp
from tests.civilization.table import Table
from tests.every_game import tables
from tests.tui.civilization.positions import driver_of, mid_game
from tests.tui.sitting import sit
from tests.tui.user import LARGE, User


class Guest(User):
    async def mash(self, *keys):
        with self.app.as_current():
            await super().mash(*keys)
        for other in self.everybody:
            await other.settle()


@asynccontextmanager
async def guests_of(host, *seats):
    everybody = []
    async with AsyncExitStack() as stack:
        for seat in seats:
            app = GuestApp(host.join(seat))
            app.rung = []
            app.bell = lambda rung=app.rung: rung.append(True)
            everybody.append(Guest(await stack.enter_async_context(app.run_test(size=LARGE))))
        for guest in everybody:
            guest.everybody = everybody
            await guest.settle()
        yield everybody


@asynccontextmanager
async def at_table(driver, folder, *seats):
    real = Driver(games.load(driver.rules.name).rules, driver.position)
    host = Host(Journal.create(real, folder / "game.jsonl"), TableOptions(pause=0))
    host.start()
    try:
        async with guests_of(host, *seats) as guests:
            yield real, *guests
    finally:
        host.close()


def research():
    table = Table("research").player("Ann", trade=6).player("Bo", trade=6, hand=["hut-silk"])
    return driver_of(table.player("Cy", trade=6))


async def test_everybody_researches_at_once_with_no_curtain(tmp_path):
    async with at_table(research(), tmp_path, 0, 1, 2, None) as (game, ann, bo, cy, watcher):
        assert all("Which tech will you research?" in each.words for each in (ann, bo, cy))
        assert "Waiting for Ann, Bo and Cy" in watcher.lines[0]
        await bo.press("down")
        highlighted = bo.app.play.pointer.menu.row.label
        await cy.press("enter")
        await ann.press("enter")
        assert "Your answer is" in cy.words
        assert "Bo" in watcher.lines[0]
        assert "Ann" not in watcher.lines[0]
        await bo.press("enter")
        assert game.state.catalog.name(game.state.players[1].techs[0]) == highlighted
        assert ["Silk hut" in each.text for each in (ann, bo, watcher)] == [False, True, False]


async def test_a_guests_hand_is_in_view_while_others_decide(tmp_path):
    position = Table().player("Ann").player("Bo", hand=["hut-silk", "defection"])
    async with at_table(driver_of(position), tmp_path, 1) as (_, bo):
        await bo.pilot.resize_terminal(80, 24)
        await bo.settle()
        assert "Hand Defection, Silk hut" in bo.words


async def test_the_last_to_research_is_told_that_it_cannot_be_undone(tmp_path):
    async with at_table(research(), tmp_path, 0, 1, 2) as (_, ann, bo, cy):
        await cy.press("enter")
        assert "The others have chosen" not in ann.words
        await bo.press("enter")
        assert "The others have chosen" in ann.words


async def test_undo_changes_a_held_answer(tmp_path):
    async with at_table(research(), tmp_path, 2) as (_, cy):
        await cy.press("enter", "u")
        assert "Which tech will you research?" in cy.words


async def test_a_turn_rings_once_and_names_itself_in_the_title(tmp_path):
    async with at_table(driver_of(mid_game("movement")), tmp_path, 0, 1) as (game, ann, bo):
        assert (bo.app.title, bo.app.rung) == ("Waiting for Ann · civboard", [])
        while game.decision.seat == 0:
            await ann.press("p")
        assert (bo.app.title, bo.app.rung) == ("► Bo to play · civboard", [True])


async def test_the_top_line_says_when_the_awaited_player_is_away(tmp_path):
    async with at_table(driver_of(mid_game("movement")), tmp_path, 0, 1) as (_, ann, bo):
        ann.app.play.access.close()
        await bo.press("left")
        assert "Ann · Rome is away" in bo.lines[0]


async def test_taking_back_anothers_choice_asks_them(tmp_path):
    async with at_table(research(), tmp_path, 0, 1) as (game, ann, bo):
        await ann.press("enter")
        await bo.press("enter")
        await ann.press("u", "u")
        assert "waits for Bo to agree" in ann.words
        await bo.press("escape")
        assert "Bo does not agree" in ann.words
        await ann.press("u", "u")
        assert len(game.steps) == 2
        await bo.press("u")
        assert game.steps == []
        assert "Which tech will you research?" in ann.words


async def test_talk_stays_text_and_a_whisper_stays_private(tmp_path):
    async with at_table(research(), tmp_path, 0, 1, 2, None) as (_, ann, bo, cy, watcher):
        await ann.press("y")
        await ann.type("[bold]peace")
        await ann.press("enter", "y", "tab")
        await ann.type("attack")
        await ann.press("enter")
        await watcher.press("y")
        assert all("Ann: [bold]peace" in each.words for each in (bo, cy, watcher))
        assert "Ann whispers to Bo: attack" in bo.words
        assert not any("whisper" in each.words for each in (cy, watcher))


async def test_a_waiting_player_reads_their_own_prices_and_chooses_nothing(tmp_path):
    async with at_table(driver_of(mid_game("start-of-turn")), tmp_path, 0, 1) as (game, *guests):
        waiting = guests[1 - game.decision.seat]
        await waiting.press("j")
        assert "Only planning" in waiting.words
        await waiting.press("enter", "escape")
        assert (game.steps, "Only planning" in waiting.words) == ([], False)


@pytest.mark.parametrize("game_id", games.BY_ID)
async def test_plans_can_be_drawn_at_any_decision(tmp_path, game_id):
    planned = 0
    setup = tables.usual(games.load(game_id), games.load(game_id).setup.expansions, 3)
    for number, driver in enumerate(tables.spread(tables.positions(setup), 8)):
        seat = (driver.decision.seat + 1) % 3
        (tmp_path / str(number)).mkdir()
        async with at_table(driver, tmp_path / str(number), seat) as (game, guest):
            for _ in range(3):
                await guest.press("j", "down")
                planned += "Only planning" in guest.words
            assert (guest.app.failure, game.steps) == (None, [])
    assert planned >= 4


async def test_no_key_of_a_guest_touches_a_file_or_shows_a_path(tmp_path, config):
    async with at_table(research(), tmp_path, 0) as (_, ann):
        before, shown = sorted(tmp_path.rglob("*")), ""
        for keys in (["ctrl+s"], ["b"], ["f2", "enter"], ["f1"], ["ctrl+p"], ["q"]):
            await ann.press(*keys)
            shown += ann.words
            await ann.press("escape")
        assert (ann.app.theme, sorted(tmp_path.rglob("*"))) == ("light", before)
        for absent in (tmp_path.name, "Save a copy", "changes hands", "Open hands"):
            assert absent not in shown


@pytest.mark.parametrize("game_id", games.BY_ID)
async def test_the_end_reaches_every_guest_with_its_replay(tmp_path, game_id):
    game = games.load(game_id)
    driver = tables.smallest(game).start()
    driver.checks_rest_points = False
    while driver.decision:
        before, last = driver.position, game.decide(driver, "easy")
        driver.choose(last)
    async with at_table(Driver(game.rules, before), tmp_path, 0, 1, None) as (live, *guests):
        access = guests[live.decision.seat].app.play.access
        access.answer(access.asking(live.decision.seat).ticket, last)
        for guest in guests:
            await guest.press("left")
            assert guest.screen == "VictoryScreen"
            assert "q leave" in guest.lines[-1]
            await guest.press("r", "p")
            assert guest.screen == "ReplayScreen"
            assert "Replay ·" not in guest.text


async def test_the_last_person_at_the_keyboard_is_covered_when_the_other_joins(tmp_path):
    position = Table().player("Ann", hand=["village-uranium"]).player("Bo")
    async with sit(driver_of(position), tmp_path) as table:
        table.app.host.join(1)
        await table.settle()
        assert "shows Ann's secrets" in table.text
        assert "Uranium" not in table.text
        await table.press("enter", "h")
        assert "Uranium" in table.text


async def test_a_screen_that_waits_for_a_phone_speaks_of_the_list_only_from_the_map(tmp_path):
    async with sit(research(), tmp_path) as table:
        for seat in range(3):
            table.app.host.join(seat, phone=True)
        await table.settle()
        assert "Waiting for Ann" in table.prompt and "goes to the list" not in table.prompt
        await table.press("i")
        assert "goes to the list" in table.prompt


async def test_a_phone_takes_the_place_of_its_players_curtain_until_it_goes(tmp_path):
    async with sit(research(), tmp_path) as table:
        phones = [table.app.host.join(seat, phone=True) for seat in range(3)]
        await table.settle()
        assert "Waiting for Ann, Bo and Cy" in table.prompt
        await table.press("enter")
        assert table.play.handover is None
        phones[1].close()
        await asyncio.sleep(0)
        await table.settle()
        assert "shows Bo's secrets" in table.text
