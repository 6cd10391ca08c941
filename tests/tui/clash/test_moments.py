"""Battles, events, the status phase and secrets, through the real screens."""

import pytest

from civboard.clash.content.catalog import catalog
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.tui.clash import screens
from civboard.tui.play.session import ScreenState
from tests.clash.table import Table
from tests.tui.clash.positions import late_game, siege
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL


@pytest.fixture
def at(tmp_path):
    return lambda table, size=SMALL: sit(table.driver, tmp_path, size)


async def test_a_retreat_is_asked_on_the_battle_screen_with_the_odds(at):
    table = siege()
    async with at(table) as ann:
        await ann.press("enter")
        assert isinstance(ann.app.screen, screens.BattleScreen)
        assert "You take G4" in ann.prompt
        assert "could die: 2 VP to Bo." in ann.prompt
        await ann.press("2")
    assert "leader" in table.units("f4")


async def test_casualties_start_with_the_cheapest(at):
    units = {"d4": "infantry cavalry elephant"}
    table = Table(expansion=True).player("Ann", advances=["tactics"], units=units)
    table.player("Bo", units={"d5": "infantry"}).dice("6I 6I 6I", "5C")
    async with at(table) as ann:
        await ann.press("5", "4", "enter")
        assert table.decision.kind == Kind.CASUALTIES
        await ann.press("enter")
    assert table.units("d5") == ["cavalry", "elephant"]


async def test_an_event_that_asks_nothing_is_shown_with_what_it_did(at):
    event = next(e for e in catalog().events.values() if e.icon == "gold-mine")
    table = Table().player("Ann", food=2, tracker=1).top("event", event.id)
    async with at(table, LARGE) as ann:
        await ann.press("1")
        assert "It draws an event" in ann.prompt
        await ann.press("enter")
        assert isinstance(ann.app.screen, screens.EventScreen)
        assert f"Event · {event.name}" in ann.text
        assert event.text in ann.prompt


async def test_one_key_answers_razing_for_the_whole_table(at):
    table = Table().player("Ann").player("Bo").player("Cy").status_phase().pass_until(Kind.RAZE)
    async with at(table) as ann:
        await ann.press("enter")
        assert isinstance(ann.app.screen, screens.StatusScreen)
        assert "Does anybody raze" in ann.prompt
        await ann.press("enter")
    assert (table.decision.kind, len(table.state.cities)) == (Kind.FIRST_PLAYER, 3)


async def test_no_single_key_razes_a_city(at):
    table = Table().player("Ann", cities=["d2", "f4"]).status_phase().pass_until(Kind.RAZE)
    async with at(table) as ann:
        await ann.press("enter", "1", "2")
        assert table.city("f4")
        await ann.press("enter")
    assert table.city("f4") is None


def scholar(goal):
    """Ann leads in Academies."""
    cities = {"d2": "academy", "f4": ""}
    return Table().player("Ann", cities=cities, hand=[goal]).status_phase()


async def test_a_claim_with_nothing_to_claim_takes_one_key_and_no_curtain(at):
    table = scholar("goal-fortified")
    async with at(table) as ann:
        assert (table.decision.kind, ann.session.screen_state) == (Kind.CLAIM, ScreenState.PROMPT)
        await ann.press("p")
    assert table.decision.kind == Kind.ADVANCE


async def test_enter_alone_never_throws_an_objective_away(at):
    table = scholar("goal-academic")
    async with at(table) as ann:
        await ann.press("enter")
        assert ann.session.screen_state is ScreenState.CURTAIN
        await ann.press("enter", "enter")
    assert [claim.goal for claim in table.ann.claims] == ["goal-academic"]


async def test_the_question_looks_the_same_whatever_is_held(tmp_path):
    frames = []
    for goal in ("goal-fortified", "goal-academic"):
        (tmp_path / goal).mkdir()
        async with sit(scholar(goal).driver, tmp_path / goal, SMALL) as ann:
            frames.append(ann.text)
    assert frames[0] == frames[1]


async def test_no_preview_depends_on_a_hidden_card_or_a_coming_draw(tmp_path):
    tour = [key for digit in "1234578" for key in (digit, "down", "escape")] + ["9", "down"]
    games = [late_game(tracker=1).driver.redeal(None, seed) for seed in (1, 2)]
    assert games[0].state.players[0].hand != games[1].state.players[0].hand
    frames = {0: [], 1: []}
    for number, driver in enumerate(games):
        (tmp_path / str(number)).mkdir()
        async with sit(driver, tmp_path / str(number), SMALL) as ann:
            for key in tour:
                await ann.press(key)
                frames[number].append(ann.text)
    assert frames[0] == frames[1]


async def test_a_hand_is_hidden_until_its_owner_looks_and_again_after_the_turn(at):
    async with at(late_game(), LARGE) as ann:
        await ann.press("9")
        assert "Spies" not in ann.text
        await ann.press("h", "enter")
        assert "Spies" in ann.prompt
        assert "Academic  ■· 1 of 2" in ann.text
        await ann.press("escape", "escape", "p", "p", "9")
        assert "Bo" in ann.lines[0]
        assert "Spies" not in ann.text


async def test_a_long_hand_has_pages(at):
    async with at(late_game()) as ann:
        await ann.press("h", "enter")
        assert "Great Wall" not in ann.text
        await ann.press("left")
        assert "Great Wall" in ann.text


async def test_a_card_shows_its_price_and_is_played_by_its_digit(at):
    table = Table().player("Ann", culture=1, hand=["spies"]).player("Bo", hand=["high-morale"])
    async with at(table) as ann:
        await ann.press("h", "enter", "9")
        assert "1 action, 1 culture" in ann.prompt
        await ann.press("2")
        assert ann.chosen[0].startswith("play:spies")


async def test_the_hand_page_shows_a_hand_that_is_being_spied_on(at):
    table = Table().player("Ann", culture=1, hand=["spies", "goal-rich"])
    table.player("Bo", hand=["goal-academic"]).choose("play:spies")
    async with at(table, LARGE) as ann:
        await ann.press("enter", "h", "enter")
        assert "In Bo's hand" in ann.text
        assert "Have more cities with an Academy" in ann.text


async def test_a_persons_event_is_shown_although_a_computer_has_played_since(at):
    table = Table().player("Ann", tracker=1).top("event", "local-flood").status_phase()
    table.driver.hand_over(1, "easy")
    table.choose("advance:storage").choose("advance:storage")
    async with at(table) as ann:
        assert "Event · Local Flood" in ann.text


async def test_any_mix_pays_a_long_price_good_by_good(at):
    plenty = dict.fromkeys(("food", "wood", "ore", "ideas", "gold", "mood"), 3)
    cities = {"d2": "temple academy"}
    table = Table().player("Ann", advances=["rituals", "storage"], cities=cities, **plenty)
    async with at(table) as ann:
        await ann.press("7", "dollar_sign", "9", "0", "2", "3")
        assert "That is not the price" in ann.prompt
        await ann.press("5")
        assert "You pay 1 wood, 1 ore and 1 gold" in ann.prompt
        await ann.press("enter")
    assert table.goods() == plenty | {"wood": 2, "ore": 2, "gold": 2}


async def test_a_battle_with_barbarians_leaves_out_the_event_that_moved_them(at):
    table = Table().player("Ann", advances=["tactics"], units={"d2": "infantry"}, hand=["spies"])
    table.barbarians(units={"c2": "infantry"}).event("great-statesman").pass_until(Kind.TACTIC)
    async with at(table, LARGE) as ann:
        assert "Play no card" in ann.prompt
        assert "barbarians nearby march" not in ann.prompt
