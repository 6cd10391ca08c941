"""What a player in a hurry must still be shown, and must not have to press."""

import asyncio

import pytest

from civboard.clash.content.catalog import catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.game import GAME
from civboard.host.thinking import Thinker
from civboard.kit.bots import Answer
from civboard.storage.replay import Replay
from civboard.tui.app import CivboardApp
from civboard.tui.clash.panels.leaders import ability_lines
from civboard.tui.play.session import ScreenState
from tests.clash.table import EXPANSION, Table
from tests.tui.clash.positions import late_game
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL, User


@pytest.fixture
def at(tmp_path):
    return lambda table, size=SMALL: sit(table.driver, tmp_path, size)


def skirmish(foes="infantry", **ann):
    """Two infantry roll 6 and 6 with both icons, which makes 14, against a 1."""
    table = Table().player("Ann", advances=["tactics"], units={"d4": "infantry infantry"}, **ann)
    return table.player("Bo", units={"d5": foes}).dice("6I 6I", "1L")


async def test_the_round_that_ends_a_battle_is_shown_as_dice(at):
    async with at(skirmish()) as ann:
        await ann.press("5", "4", "enter")
        assert "6†   6†" in ann.text
        assert "14" in ann.text
        assert "Ann wins." in ann.text
        assert "The battle at D5 is won by Ann." in ann.prompt
        assert "Lost at D5: Bo's 1 infantry." in ann.prompt
        chosen = ann.chosen
        await ann.press("enter")
        assert "Battle at D5" not in ann.text.split("\n")[1]
        assert ann.chosen == chosen


async def test_the_last_dice_outlast_an_answer_that_is_given_unasked(at):
    table = skirmish("infantry infantry", hand=["goal-rich"]).dice("1L")
    table.driver.hand_over(1, "easy")
    async with at(table) as ann:
        await ann.press("5", "4", "enter")
        assert "pass" in ann.chosen[-1]
        assert "6†   6†" in ann.text


async def test_the_last_dice_of_a_computers_attack_stay_up_while_it_waits(tmp_path, monkeypatch):
    table = skirmish().choose("move").move("d4")
    table.driver.hand_over(0, "normal")
    answers = ["attack:d5"]

    async def solve(thinker, problem):
        return Answer(answers.pop()) if answers else await asyncio.Future()

    monkeypatch.setattr(Thinker, "solve", solve)
    async with sit(table.driver, tmp_path, SMALL) as bo:
        await bo.until(lambda: "attack:d5" in bo.chosen)
        assert bo.session.screen_state is ScreenState.COMPUTER
        assert "6†   6†" in bo.text


async def test_a_city_that_is_walked_into_promises_no_dice(at):
    """A card might answer the capture, so the battle stays up."""
    table = Table().player(
        "Ann", advances=["tactics"], units={"d4": "infantry"}, culture=2, hand=["spies"]
    )
    async with at(table.player("Bo", cities=["d7", "d5"], advances=["writing"])) as ann:
        await ann.press("5", "4")
        assert "Nothing defends it" in ann.prompt
        await ann.press("enter")
        assert "Ann wins." in ann.text
        assert "1 die" not in ann.text


async def test_a_replay_shows_the_last_dice_too(at, tmp_path):
    async with at(skirmish()) as ann:
        await ann.press("5", "4", "enter")
    app = CivboardApp(tmp_path, replay=Replay.open(GAME.rules, tmp_path / "game.jsonl"))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.pause()
        await pilot.press("end")
        assert "6†   6†" in User(pilot).text


async def test_the_free_actions_open_on_the_hinted_one(at):
    table = Table().player("Ann", food=1, culture=1, hand=["leadership"])
    async with at(table) as ann:
        await ann.press("h", "enter")
        card = next(option.id for option in table.decision.options if option.secret)
        ann.play.pointer.suggest((card,))
        await ann.press("enter", "enter")
    assert table.state.actions == 4


async def test_a_look_at_the_hand_clears_the_advice_to_look(at):
    async with at(late_game()) as ann:
        await ann.press("a")
        assert "first." in ann.prompt
        await ann.press("h", "enter")
        assert "first." not in ann.prompt


@pytest.mark.parametrize(("key", "left"), [("enter", {"gold": 1}), ("dollar_sign", None)])
async def test_a_card_is_paid_for_with_the_key_that_plays_it(at, key, left):
    """Mercenaries cost 1 of several goods for each army."""
    table = Table().player("Ann", food=1, gold=1, hand=["mercenaries"], cities=["d2"])
    table.barbarians(units={"d4": "infantry"})
    async with at(table) as ann:
        await ann.press("h", "enter", "9", "down", key)
        assert (table.decision.kind == DecisionKind.PAY) is (left is None)
        assert table.goods() == (left or {"food": 1, "gold": 1})


async def test_a_board_has_its_civilizations_advances_at_120x40_with_four_players(at):
    async with at(late_game(), LARGE) as ann:
        for words in ("Aqueducts", "Imperial Roads  with Roads", "Slave Economy", "Provinces"):
            assert words in ann.text


async def test_three_leaders_stand_side_by_side_at_80x24(at):
    async with at(Table().player("Ann", "rome", mood=1, culture=1)) as ann:
        await ann.press("4", "enter")
        assert any(
            all(name in line for name in ("Julius", "Augustus", "Sulla")) for line in ann.lines
        )


def test_every_leader_fits_a_card_at_80x24():
    for leader in catalog(EXPANSION).leaders.values():
        assert len(ability_lines(leader, 23, 13)) <= 13, leader.name


async def test_enter_does_not_turn_a_settler_into_a_ship(at):
    table = Table(land={"d1": "S"}).player(
        "Ann", "vikings", advances=["fishing"], units={"d2": "settler"}
    )
    async with at(table) as ann:
        await ann.press("5")
        assert ann.play.pointer.menu.row.key == "2"
        await ann.press("up")
        assert "1 settler to D1, as 1 ship." in ann.prompt


async def test_a_passenger_is_said_to_sail_and_not_to_stay(at):
    async with at(late_game()) as ann:
        await ann.press("5")
        assert "1 ship to E2, carrying 1 settler." in ann.prompt
        assert "stay" not in ann.prompt


async def test_a_wonder_is_named_with_its_price(at):
    goods = dict.fromkeys(("food", "wood", "ore", "culture"), 7)
    advances = ["engineering", "siegecraft", "storage"]
    cities = {"d2": "happy", "f4": ""}
    table = Table().player("Ann", advances=advances, cities=cities, hand=["great-wall"], **goods)
    async with at(table) as ann:
        await ann.press("h", "enter", "0")
        assert "3 food, 2 wood, 7 ore, 5 culture" in ann.prompt


async def test_a_first_click_on_an_attack_only_shows_its_odds(at):
    async with at(skirmish()) as ann:
        await ann.press("5")
        await ann.click("attack")
        assert (ann.chosen, "all die" in ann.prompt) == ([], True)
        await ann.click("attack")
        assert ann.chosen[-1] == "attack:d5"


async def test_a_power_never_takes_the_key_of_a_direction(at):
    table = Table(land={"d1": "S"}).player(
        "Ann", "huns", advances=["storage"], units={"d2": "settler"}
    )
    async with at(table) as ann:
        await ann.press("5")
        assert "8 Nomads" in ann.prompt


async def test_a_discard_leaves_the_hand_out_if_it_was_out_before(at):
    table = Table().player("Ann", advances=["bartering"], hand=["spies", "goal-rich"])
    async with at(table) as ann:
        await ann.press("h", "enter", "9", "enter", "enter")
        assert (table.decision.kind, ann.session.viewer) == (DecisionKind.GAIN, 0)


@pytest.mark.parametrize(("key", "viewer"), [("enter", 0), ("escape", None)])
async def test_who_looks_in_two_turns_running_is_met_by_the_curtain(at, key, viewer):
    table = Table().player("Ann", hand=["spies"], culture=1).player("Bo", hand=["high-morale"])
    async with at(table) as ann:
        for _ in range(2):
            assert ann.session.screen_state is ScreenState.PROMPT
            await ann.press("h", "enter", "p", "p")
            assert ann.session.screen_state is ScreenState.PROMPT
            await ann.press("p", "p")
        assert "esc plays on" in ann.text
        await ann.press(key)
        assert (ann.session.screen_state, ann.session.viewer) == (ScreenState.PROMPT, viewer)


def test_no_two_trade_routes_look_alike():
    units, advances = {"c6": "ship", "d5": "settler"}, ["trade-routes", "currency"]
    table = Table(land={"c6": "S"}).player("Ann", "vikings", advances=advances, units=units)
    table.player("Bo", food=2, cities=["d7", "d6"]).turn_begins()
    labels = [item.label for item in table.decision.picking.items]
    assert "1 gold from D6, ship C6" in labels
    assert len(set(labels)) == len(labels)


def test_unseen_cards_in_a_trade_are_counted():
    table = Table().player("Ann", food=1).player("Bo", hand=["spies", "high-morale"])
    table.choose("trade").pick("give:food", "ask:action", "ask:action")
    assert table.decision.prompt == "Ann offers you 1 food for 2 action cards."
