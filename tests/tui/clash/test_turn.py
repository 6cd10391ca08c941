"""A turn in 12 keys, part by part, through the real screens."""

import pytest

from civboard.clash.content.catalog import catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import Mood
from tests.clash.table import Table, sp
from tests.tui.clash.positions import late_game, two_players
from tests.tui.sitting import sit
from tests.tui.user import SMALL

LAND = {"d1": "B", "c1 e2": "F", "e1": "M"}


def home(**ann):
    """Ann's Happy city of size 2 at D2, and a Neutral one at F4."""
    cities = {"d2": "happy temple", "f4": ""}
    return Table(land=LAND).player("Ann", **{"cities": cities, "advances": ["storage"]} | ann)


@pytest.fixture
def at(tmp_path):
    return lambda table, **settings: sit(table.driver, tmp_path, SMALL, **settings)


async def test_a_collect_three_recruits_and_an_advance_take_twelve_keys(at):
    cities = {"d2": "happy temple academy", "f4": "happy temple"}
    table = home(cities=cities, food=4, ore=2, ideas=2)
    keys = ["2", "enter", "4", "1", "2", "2", "enter", "1", "B", "2", "enter", "p"]
    async with at(table) as ann:
        await ann.press(*keys)
    assert (len(keys), table.deciding) == (12, "Bo")
    assert table.units("f4") == ["infantry", "infantry", "settler"]
    assert table.ann.owns("engineering")
    assert (table.city("d2").mood, table.city("f4").mood) == (Mood.HAPPY, Mood.HAPPY)


async def test_actions_keep_their_digits_and_the_unavailable_say_why(at):
    async with at(home(mood=1)) as ann:
        assert "2 Collect up to 3, at D2" in ann.prompt
        assert "7 Happiness at F4" in ann.prompt
        assert "Not now" in ann.prompt
        assert "× Advance: needs 2 more food" in ann.prompt
        await ann.press("1")
        assert ann.prompt.startswith("Advance: needs 2 more food.")


async def test_the_highlighted_action_previews_its_default_and_chooses_nothing(at):
    async with at(home(food=3)) as ann:
        await ann.press("down")
        assert "D2 takes 1 ore and 2 wood." in ann.prompt
        assert "Wood 0→2" in ann.text
        assert "+wood" in ann.text
        assert ann.chosen == []


async def test_an_action_opens_on_the_best_fresh_city_and_tab_changes_it(at):
    table = home()
    async with at(table) as ann:
        await ann.press("2", "enter", "2")
        assert "F4 collects up to 1." in ann.prompt
        await ann.press("tab")
        assert "Activated again, D2 becomes Neutral." in ann.prompt
        await ann.press("enter")
    assert table.city("d2").mood is Mood.NEUTRAL


async def test_a_click_on_another_city_turns_to_it(at):
    async with at(home()) as ann:
        await ann.press("2")
        await ann.click("A·1")
        assert "F4 collects up to 1." in ann.prompt


async def test_escape_and_undo_leave_an_action_for_nothing(at):
    table = home(food=2)
    async with at(table) as ann:
        await ann.press("2", "tab", "escape", "1", "u")
        assert "Ann, what first?" in ann.prompt
        assert (ann.chosen, table.state.actions) == ([], 3)


async def test_one_undo_takes_back_the_whole_action(at):
    table = home()
    async with at(table) as ann:
        await ann.press("2", "enter", "u")
        assert (ann.chosen, table.goods()) == ([], {})
        assert "► 2 Collect" in ann.prompt


async def test_digits_tick_spaces_clockwise_from_north_and_zero_clears(at):
    table = home()
    async with at(table) as ann:
        await ann.press("2", "0", "enter")
        assert ann.chosen == []
        await ann.press("0", "2", "6", "7", "6", "enter")
    assert table.goods() == {"ore": 1, "food": 1}


async def test_a_tick_beyond_the_limit_replaces_the_oldest(at):
    table = home()
    async with at(table) as ann:
        await ann.press("2", "0", "2", "3", "6", "7", "enter")
    assert table.goods() == {"wood": 2, "food": 1}


async def test_what_a_cap_would_waste_is_said_before_enter(at):
    async with at(home(ore=7)) as ann:
        await ann.press("2")
        assert "no room" not in ann.prompt
        await ann.press("2")
        assert "You have no room for 1 ore." in ann.prompt


async def test_the_key_of_a_port_goes_through_its_goods(at):
    table = Table(land={"d3": "S"}).player("Ann", advances=["fishing"], cities={"d2": "port:d3"})
    async with at(table) as ann:
        seen = []
        await ann.press("2", "0")
        for _ in range(4):
            await ann.press("4")
            pointer = ann.play.pointer
            seen += [source.good for source in pointer.picking.values(pointer.picks)] or ["none"]
    assert (sorted(seen[:3]), seen[3]) == (["food", "gold", "mood"], "none")


async def test_the_mouse_ticks_and_takes(at):
    table = home()
    async with at(table) as ann:
        await ann.click("Collect")
        await ann.press("0")
        await ann.click("E1 mountain")
        await ann.click("[4]")
        await ann.click("Collect these")
    assert table.goods() == {"ore": 1, "food": 1}


async def test_a_recruit_starts_empty_and_the_arrows_set_amounts(at):
    table = home(food=4, ore=3)
    async with at(table) as ann:
        await ann.press("4", "down", "right", "right", "right", "left")
        assert "That costs 2 food, 2 ore." in ann.prompt
        await ann.press("enter")
    assert table.units("d2") == ["infantry", "infantry"]


async def test_a_recruit_that_cannot_be_paid_for_is_refused_with_what_it_lacks(at):
    async with at(home(food=3, ore=1)) as ann:
        await ann.press("4", "1", "1")
        assert "Not possible: needs 1 more food." in ann.prompt
        assert "That costs 2 food." in ann.prompt


@pytest.mark.parametrize("keys", [("4", "1", "enter"), ("4", "enter")])
async def test_the_usual_keys_recruit_where_only_one_unit_is_possible(at, keys):
    table = Table().player("Ann", food=2)
    async with at(table) as ann:
        await ann.press(*keys[:-1])
        assert "You get 1 settler at D2." in ann.prompt
        await ann.press(keys[-1])
    assert (table.units("d2"), table.state.actions) == (["settler"], 2)


async def test_paying_is_no_step_and_uses_gold_last(at):
    table = home(food=1, ore=1, gold=3)
    async with at(table) as ann:
        await ann.press("4", "1")
        assert "You pay 1 food and 1 gold." in ann.prompt
        await ann.press("enter")
    assert (table.goods(), table.decision.kind) == ({"ore": 1, "gold": 2}, DecisionKind.TURN)


async def test_the_dollar_key_pays_another_way_and_escape_keeps_the_picks(at):
    table = home(food=2, ore=1, gold=2)
    async with at(table) as ann:
        await ann.press("4", "1", "dollar_sign", "escape")
        assert "That costs 2 food." in ann.prompt
        await ann.press("dollar_sign", "3")
    assert (table.goods(), table.units("d2")) == ({"food": 2, "ore": 1}, ["settler"])


async def test_in_an_advance_the_pay_key_gives_the_ways_to_pay_digits(at):
    table = home(food=2, ideas=2)
    async with at(table) as ann:
        await ann.press("1", "slash", "c", "1", "1")
        assert ann.chosen == []
        await ann.press("dollar_sign")
        assert "1 Pay 2 food 2 Pay 1 food, 1 idea 3 Pay 2 ideas" in ann.prompt
        await ann.press("3")
    assert (table.ann.owns("fishing"), table.ann.goods["food"]) == (True, 2)


async def test_the_grid_says_what_an_advance_needs_and_what_it_would_allow(at):
    async with at(home(food=2, units={"d2": "infantry"})) as ann:
        await ann.press("1", "J", "2")
        assert "needs Writing, then Philosophy, then Voting." in ann.prompt
        await ann.press("H", "1")
        assert "+ build the Fortress" in ann.prompt
        assert "+ units can go to" in ann.prompt
        await ann.press("J", "2", "enter")
        assert ann.chosen == []


async def test_the_grid_marks_what_brings_a_civilization_advance(at):
    async with at(late_game()) as ann:
        await ann.press("1", "B", "4")
        assert any("Roads" in line and "✦" in line[19:37] for line in ann.lines)
        assert not any("Husbandry ✦" in line for line in ann.lines)
        assert "+ brings Imperial Roads" in ann.prompt


async def test_two_clicks_buy_an_advance(at):
    table = home(food=2)
    async with at(table) as ann:
        await ann.press("1")
        await ann.click("Myths")
        assert ann.chosen == []
        await ann.click("Myths", within=54)
    assert table.ann.owns("myths")


async def test_an_action_with_nothing_to_choose_waits_for_enter(at):
    table = home(units={"b4": "settler"})
    async with at(table) as ann:
        await ann.press("6")
        assert ("A new city at B4." in ann.prompt, table.city("b4")) == (True, None)
        await ann.press("enter")
    assert table.city("b4").owner == 0


async def test_a_move_is_five_a_digit_and_p(at):
    table = home(advances=["tactics"], units={"d4": "infantry infantry settler"})
    async with at(table) as ann:
        await ann.press("5", "1", "p")
    assert (table.units("d3"), table.units("d4")) == (["infantry", "infantry"], ["settler"])
    assert (table.decision.kind, table.state.actions) == (DecisionKind.TURN, 2)


async def test_g_changes_the_group(at):
    table = home(advances=["tactics"], units={"d4": "infantry infantry settler"})
    async with at(table) as ann:
        await ann.press("5", "g", "left", "2", "enter", "4")
    assert (table.units("d5"), table.units("d4")) == (["infantry", "settler"], ["infantry"])


async def test_an_attack_shows_its_odds_first(at):
    table = two_players()
    async with at(table) as ann:
        await ann.press("5", "4")
        win, lose = (ann.prompt.split(f"% {word}")[0].split()[-1] for word in ("win", "lose"))
        assert (win, ann.chosen) == (lose, []), "three infantry against three"
        await ann.press("enter")
        assert "attack:d5" in ann.chosen


async def test_exploring_draws_both_ways_round(at):
    regions = catalog().regions.values()
    tile = next(r.id for r in regions if "S" not in r.terrain and r.terrain[0] != r.terrain[3])
    table = Table(facedown=["d3"]).player("Ann", units={"d2": "settler"})
    async with at(table.regions(tile.removeprefix("region-"))) as ann:
        await ann.press("5", "4")
        first = dict(ann.play.scene.laid)
        await ann.press("right")
        second = dict(ann.play.scene.laid)
        await ann.press("enter")
    assert list(first.values()) == list(second.values())[::-1]
    assert table.state.terrain[sp("d3")] == second[sp("d3")] != first[sp("d3")]


async def test_influence_shows_its_odds_and_waits_for_enter(at):
    async with at(late_game()) as ann:
        await ann.press("8", "down")
        assert "33% to roll 5 or more" in ann.prompt
        assert "67% with up to 2 more culture" in ann.prompt
        assert ann.chosen == []


async def test_ending_a_turn_with_actions_left_asks_once(at):
    table = home()
    async with at(table) as ann:
        await ann.press("p")
        assert ("You have 3 actions left." in ann.prompt, table.deciding) == (True, "Ann")
        await ann.press("p")
    assert table.deciding == "Bo"


async def test_a_trade_is_one_list_under_nine(at):
    table = home(wood=2)
    async with at(table) as ann:
        await ann.press("9", "1", "1", "1", "2")
        assert "You give 2 wood for 1 food." in ann.prompt
        await ann.press("enter")
        assert "Ann offers you 2 wood for 1 food." in ann.prompt
        await ann.press("enter")
    assert (table.goods(), table.goods("Bo")) == ({"food": 1}, {"food": 1, "wood": 2})


async def test_all_three_leaders_are_shown_with_both_abilities(at):
    table = Table().player("Ann", "rome", mood=1, culture=1)
    async with at(table) as ann:
        await ann.press("4", "enter")
        for leader in table.ann.leaders:
            card = table.state.catalog.leaders[leader]
            assert all(ability.name in ann.text for ability in card.abilities)
        third = table.ann.leaders[2]
        await ann.press("right", "right", "enter")
    assert table.ann.leader == third
