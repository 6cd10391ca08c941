"""What a newcomer at 80x24 has to be told or shown, and the keys that must not surprise them."""

import asyncio

import pytest

from civboard.clash.content.catalog import catalog
from civboard.host.thinking import Thinker
from civboard.kit.bots import Answer
from tests.clash.table import EXPANSION, Table
from tests.tui.clash.positions import late_game
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL

SCRIPT = []


@pytest.fixture
def at(tmp_path, monkeypatch):
    """Ann is the only person. The computers never think: a test gives their answers."""

    async def solve(thinker, problem):
        while not SCRIPT:
            await asyncio.sleep(0.005)
        return Answer(SCRIPT.pop())

    monkeypatch.setattr(Thinker, "solve", solve)

    def alone(table, size=SMALL):
        for seat in range(1, len(table.state.players)):
            table.driver.hand_over(seat, "easy")
        return sit(table.driver, tmp_path, size, bot_pace="instant")

    return alone


async def computer_answers(ann, *option_ids):
    """Each is the start of an option's id."""
    for wanted in option_ids:
        options = ann.driver.decision.options
        made = len(ann.chosen)
        SCRIPT.append(next(o.id for o in options if o.id.startswith(wanted)))
        await ann.until(lambda: len(ann.chosen) > made)  # noqa: B023


def prompt_lines(ann):
    x, y, width, height = ann.app.screen.prompt.region
    return [line[x + 1 : x + width - 1].strip() for line in ann.lines[y + 1 : y + height - 1]]


@pytest.mark.parametrize("position", [late_game, lambda: Table().player("Ann", food=2)])
async def test_no_line_is_left_blank_while_rows_are_out_of_sight(at, position):
    scrolled = 0
    async with at(position()) as ann:
        for key in ("down", "down", "4", "down", "escape", "9", "down", "escape", "2"):
            await ann.press(key)
            lines = prompt_lines(ann)
            if any("─ ↓" in line for line in lines):
                scrolled += 1
                assert all(lines), lines
    assert scrolled


# Battles


def raided(**ann):
    """Bo's infantry stands next to Ann's. Both miss in round 1, and he dies in round 2."""
    table = Table().player("Ann", units={"d4": "infantry"}, **ann)
    table.player("Bo", advances=["tactics"], units={"d5": "infantry"})
    return table.dice("2C", "3E", "4C", "6I")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_every_round_that_asked_nothing_can_be_seen(at, size):
    def dice():
        return [face for face in ("2♞", "3π", "4♞", "6†") if face in ann.text.replace(" ", "")]

    async with at(raided(), size) as ann:
        await ann.press("p", "p")
        await computer_answers(ann, "move", "attack:d4", "fight-on", "end-turn")
        assert "The battle at D4 is won by Ann." in ann.prompt
        assert dice() == ["4♞", "6†"]
        await ann.press("1")
        assert dice() == ["2♞", "3π"]
        assert "Nobody is lost." in ann.prompt
        await ann.press("enter")
        assert dice() == ["4♞", "6†"]
        await ann.press("enter")
        assert "what first?" in ann.prompt


async def test_a_defender_sees_a_round_before_laying_a_card_for_the_next(at):
    async with at(raided(advances=["tactics"], hand=["high-morale"])) as ann:
        await ann.press("p", "p")
        await computer_answers(ann, "move", "attack:d4")
        await ann.press("p")
        await computer_answers(ann, "fight-on")
        assert "Round 1 at D4 is over." in ann.prompt
        assert "3π" in ann.text
        await ann.press("enter")
        assert "Round 2: lay a card facedown?" in ann.prompt


async def test_the_dice_of_a_capture_wait_while_the_loser_places_a_settler(at):
    table = Table().player("Ann", advances=["tactics"], units={"d4": "infantry"})
    table.player("Bo", cities={"d5": "fortress", "d7": "", "f6": ""}).dice("2C", "3E")
    async with at(table) as ann:
        await ann.press("5", "4", "enter")
        assert table.deciding == "Bo"
        await computer_answers(ann, "")
        assert "The battle at D5 is won by Ann." in ann.prompt
        assert "3π" in ann.text
        assert "0 hits (1 for every 5)" in ann.text


async def test_every_card_for_a_battle_is_in_sight(at):
    hand = ["high-morale", "peltasts", "routing", "tactical-surprise"]
    table = Table().player("Ann", advances=["tactics"], units={"d4": "infantry"}, hand=hand)
    async with at(table.player("Bo", units={"d5": "infantry"})) as ann:
        await ann.press("5", "4", "enter")
        for name in ("High Morale", "Peltasts", "Routing", "Tactical Surprise"):
            assert name in ann.prompt
        assert "all die" in ann.text


# Events and news


async def test_an_events_report_has_what_a_computer_gave_up_for_it(at):
    table = Table().player("Ann", food=2, tracker=1).top("event", "epidemic")
    async with at(table.player("Bo", units={"d7": "infantry settler"})) as ann:
        await ann.press("1", "enter")
        await computer_answers(ann, "")
        assert "Lost at D7: Bo's 1" in ann.prompt
        assert "Nothing comes of it" not in ann.prompt


async def test_a_rivals_event_says_who_drew_it_and_what_its_icon_does(at):
    table = Table().player("Ann", cities=["d2", "f4"]).event("population-boom-spawn", seat=1)
    while table.deciding == "Bo":
        table.default()
    async with at(table) as ann:
        assert "Bo drew it. First, barbarians settle and grow. Then: You and" in ann.prompt


async def test_a_blow_out_of_turn_is_a_headline_and_the_recap_is_offered(at):
    table = Table().player("Ann").player("Bo", culture=1, hand=["assassination"])
    async with at(table) as ann:
        await ann.press("p", "p")
        await computer_answers(ann, "play:assassination", "end-turn")
        assert "Ann has one action fewer (Assassination)." in ann.prompt
        assert "r shows the 2 things that happened" in ann.text
        await ann.press("r")
        assert "Bo plays Assassination on Ann." in ann.text


async def test_the_log_line_of_a_new_round_is_the_rivals_last_deed(at):
    async with at(Table().player("Ann").player("Bo", food=2)) as ann:
        await ann.press("p", "p")
        await computer_answers(ann, "advance", "advance:storage", "end-turn")
        assert "Bo gains 1 mood (Storage)." in ann.text


async def test_a_recap_that_does_not_fit_says_where_the_rest_is(at):
    table = Table().player("Ann").player("Bo", food=2, ideas=2).player("Cy", food=2, ideas=2)
    async with at(table.player("Di", food=2, ideas=2)) as ann:
        await ann.press("p", "p")
        while table.deciding != "Ann":
            await computer_answers(ann, "advance", "advance:writing", "pay")
            await computer_answers(ann, "advance", "advance:myths")
            await computer_answers(ann, "collect")
            while table.decision.kind != "turn":
                await computer_answers(ann, "")
            await computer_answers(ann, "end-turn")
        await ann.press("r")
        assert "l has what came before" in ann.text


# Actions


async def test_the_only_target_of_influence_is_named_with_its_odds_and_its_roll(at):
    table = Table().player("Ann", cities={"d2": "temple", "b2": ""}).dice(2)
    async with at(table.player("Bo", cities={"d4": "academy", "d7": ""})) as ann:
        await ann.press("8")
        assert "Academy at D4. No undo." in ann.prompt
        assert "33% to roll 5 or more" in ann.prompt
        await ann.press("enter")
        assert "Ann rolls 2 for the Academy at D4. Ann fails" in ann.prompt


@pytest.mark.parametrize("keys", ["1 $ 1", "3 1", "9 1"], ids=["advance", "building", "ability"])
async def test_a_digit_takes_its_row_at_once(at, keys):
    goods = dict.fromkeys(("food", "wood", "ore", "ideas"), 2)
    table = Table().player(
        "Ann", cities=["d2", "f4"], advances=["myths", "tactics", "civil-liberties"], **goods
    )
    async with at(table) as ann:
        await ann.press(*keys.replace("$", "dollar_sign").split())
        assert table.state.actions == 2


@pytest.mark.parametrize("keys", ["6", "up up up enter"])
async def test_an_action_that_leaves_nothing_to_choose_opens_like_the_others(at, keys):
    table = Table().player("Ann", cities=["d2"], units={"f4": "settler"})
    async with at(table) as ann:
        await ann.press(*keys.split())
        assert (ann.chosen, "► enter Found city" in ann.prompt) == ([], True)
        await ann.press("escape")
        assert "► 6 Found city" in ann.prompt
        await ann.press("6", "enter")
        assert len(table.state.cities_of(0)) == 2


async def test_escape_from_a_trade_goes_back_to_the_free_actions(at):
    async with at(Table().player("Ann", food=1).player("Bo", ore=1)) as ann:
        await ann.press("9", "1", "escape")
        assert "Free, unless it says so." in ann.prompt
        await ann.press("escape")
        assert "what first?" in ann.prompt


async def test_a_list_starts_on_a_tick_and_says_when_enter_would_skip_a_row(at):
    table = Table(land={"d1": "M"}).player("Ann", cities=["d2"], ore=6, wood=6)
    async with at(table) as ann:
        await ann.press("2")
        assert "[✓]" in next(line for line in prompt_lines(ann) if "►" in line)
        assert "Not ticked" not in ann.prompt
        await ann.press("up")
        assert "Not ticked: Right ticks it." in ann.prompt


async def test_a_move_says_why_the_army_stays(at):
    async with at(Table().player("Ann", units={"d2": "infantry settler"})) as ann:
        await ann.press("5")
        assert "1 infantry: your armies cannot move yet" in ann.prompt


async def test_a_move_that_a_card_gives_names_the_card(at):
    table = Table().player("Ann", "huns", advances=["husbandry", "tactics"], food=1, wood=1)
    async with at(table) as ann:
        await ann.press("4", "4", "enter")
        assert "Mounted Archers gives you this move." in ann.prompt


async def test_enter_ends_a_move_in_which_only_an_ability_is_left(at):
    table = Table().player("Ann", "huns", advances=["storage"], units={"d4": "settler"})
    async with at(table) as ann:
        await ann.press("5", "4")
        assert "No other unit can move." in ann.prompt
        await ann.press("enter")
        assert "what next?" in ann.prompt


async def test_a_wonders_city_shows_the_price_and_the_four_points(at):
    goods = {"food": 4, "wood": 4, "ore": 4, "culture": 5}
    advances = ["storage", "engineering", "priesthood"]
    cities = {"d2": "happy", "f4": "happy"}
    table = Table().player(
        "Ann", advances=advances, cities=cities, hand=["great-mausoleum"], **goods
    )
    async with at(table) as ann:
        await ann.press("0", "enter")
        assert "D2 gets its Great Mausoleum." in ann.prompt
        # Two cities, and six advances with Farming, Mining and Myths.
        assert "Score 5→9" in ann.prompt
        assert "Culture 5→0" in ann.prompt


async def test_a_player_who_sees_their_hand_is_told_of_no_other_objective(at):
    cities = {"d2": "academy fortress", "f4": "", "b2": ""}
    async with at(
        Table().player("Ann", cities=cities, hand=["goal-academic"]).status_phase()
    ) as ann:
        assert "Academic" in ann.prompt
        assert "Fortified" not in ann.prompt


# The small map and the key bar


async def test_a_key_on_a_garrisoned_city_does_not_run_into_its_size(at):
    table = Table().player("Ann", advances=["tactics"], units={"d4": "infantry"})
    async with at(table.player("Bo", cities=["d5"], units={"d5": "infantry"})) as ann:
        await ann.press("5")
        assert "B·1!4" in ann.text


async def test_a_citys_own_yield_shows_under_its_key(at):
    async with at(Table().player("Ann", cities=["d2"])) as ann:
        await ann.press("2", "0", "7")
        assert "A·1:7" in ann.text
        assert "+food" in ann.text


async def test_an_overlay_marks_a_garrisoned_city_and_says_when_it_is_empty(at, tmp_path):
    table = Table().player("Ann", food=2, units={"d2": "infantry"})
    async with at(table) as ann:
        await ann.press(*"oooo")
        assert "would march on: none" in ann.text
    (tmp_path / "game.jsonl").unlink()
    table = Table().player("Ann", food=2, units={"d2": "infantry"})
    async with at(table.barbarians(units={"d3": "infantry"})) as ann:
        await ann.press(*"oooo")
        assert "next!" in ann.text


async def test_the_legend_and_the_jump_both_fit_the_key_bar(at):
    async with at(late_game()) as ann:
        for key in ("down", "5"):
            await ann.press(key)
            assert "k legend  / jump  ? help" in ann.lines[-1]
        await ann.press("k")
        assert "In larger hexes:" in ann.text
        assert "left this way" in ann.text


async def test_a_long_description_of_a_city_is_whole(at):
    city = {"d5": "academy@0 fortress port:d6 temple@0"}
    table = (
        Table(land={"d6": "S"}).player("Ann").player("Bo", cities=city, units={"d5": "infantry"})
    )
    async with at(table) as ann:
        await ann.press("D", "5")
        assert "Ann's Temple" in ann.text.replace("\xa0", " ")
        assert "1 infantry" in ann.text


async def test_a_capture_takes_one_headline(at):
    table = Table().player("Ann", advances=["tactics"], units={"d4": "infantry"})
    async with at(table.player("Bo", cities=["d5", "d7"])) as ann:
        await ann.press("5", "4", "enter")
        assert "Bo's city at D5 is captured by Ann." in ann.prompt
        assert "is won by" not in ann.prompt


async def test_the_help_covers_the_whole_of_a_small_table(at):
    async with at(late_game()) as ann:
        await ann.press("question_mark")
        await ann.pilot.pause()
        assert ann.text.count("╰") == 1
        assert "scroll" in ann.lines[-1]


# The rules' own words


async def test_construct_is_refused_for_its_price_while_any_city_has_room(at):
    full = "academy fortress temple market"
    cities = {"d2": full, **dict.fromkeys(("b2", "f2", "b4", "f4"), "")}
    table = Table(expansion=True).player("Ann", advances=["myths"], cities=cities, wood=1, ore=1)
    async with at(table) as ann:
        assert "Construct: needs 1 more food" in ann.prompt


async def test_the_recap_gives_dice_in_words(at):
    async with at(raided(), LARGE) as ann:
        await ann.press("p", "p")
        await computer_answers(ann, "move", "attack:d4", "fight-on", "end-turn")
        await ann.press("enter", "r")
        assert "Round 1, Bo: a roll of 2 makes 2, 0 hits." in ann.text
        assert "a roll of 6 (infantry), +1 Infantry makes 7, 1 hit." in ann.text


async def test_a_gain_that_is_all_lost_is_not_named_twice(at):
    table = Table().player("Ann", food=2, ideas=7, advances=["writing"])
    async with at(table) as ann:
        await ann.press("1", "G", "4", "enter", "l")
        assert "Ann gains 1 idea, but has no room for it (Philosophy)." in ann.text


async def test_a_pirate_raid_says_what_it_asks(at):
    table = Table(expansion=True, land={"d1": "S"}).player("Ann", food=1, ore=1)
    card = next(e.id for e in catalog(EXPANSION).events.values() if e.icon == "pirates")
    async with at(table.event(card)) as ann:
        assert "Give up 1 of these (pirates)." in ann.prompt
        assert "pirates appear, and raid the cities beside them" in ann.prompt


# Rows and titles


async def test_a_gain_does_not_read_as_two_digits(at):
    goods = dict.fromkeys(("food", "wood", "ore"), 1)
    async with at(Table().player("Ann", advances=["myths"], cities=["d2", "f4"], **goods)) as ann:
        await ann.press("3", "enter")
        assert "1 Take 1 mood 2 Take 1 culture" in ann.prompt


async def test_the_title_of_a_mixed_hand_is_not_cut(at):
    async with at(late_game()) as ann:
        await ann.press("h")
        assert "Ann · 4 cards" in ann.text
