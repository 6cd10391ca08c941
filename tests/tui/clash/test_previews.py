"""No surprise after a key: what is shown before a choice is what then happens."""

import random

import pytest

from civboard.api import start
from civboard.clash.content.catalog import catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.engine.driver import Driver
from civboard.engine.glimpse import watch_barriers
from civboard.host.asking import Asking
from civboard.kit.piles import without
from civboard.tui.clash.prompt import look_ahead
from tests.clash.table import Table
from tests.tui.clash.positions import late_game
from tests.tui.clash.typist import restless
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL


@pytest.fixture
def at(tmp_path):
    return lambda table, size=SMALL: sit(table.driver, tmp_path, size)


def in_sight(state):
    players = [
        (p.goods, p.advances, p.cards, [len(cards) for cards in p.hand.values()])
        for p in state.players
    ]
    return players, state.cities, state.units, state.terrain


class Looking:
    """As much of a question as a plan needs."""

    def __init__(self, driver):
        self._asking = Asking(driver, None)

    def trial(self, *answers):
        return self._asking.trial(*answers, looking=True)


def before_the_luck(real, answers):
    """Play on in the true game, and give its table as it first draws or shows a secret."""
    passed = watch_barriers(real)
    for answer in answers:
        real.choose(answer)
    own = ("ability", "deal", "discard", "offer", "wonder")
    return next((state for kind, state in passed if kind not in own), real.state)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_preview_equals_what_happens_apart_from_chance_and_secrets(seed):
    driver = late_game(seed).driver if seed % 2 else start(["A", "B", "C"], game="clash", seed=seed)
    driver.checks_rest_points = False
    decide, chance, foreseen, final = restless(seed), random.Random(seed), 0, 0
    while driver.decision and len(driver.steps) < 600:
        option = chance.choice(driver.decision.options)
        plan = look_ahead.project(Looking(driver), (option.id,))
        real = Driver(driver.rules, driver.position)
        certain = before_the_luck(real, plan.answers)
        barred = any(step.barrier for step in real.steps)
        if driver.decision.kind != DecisionKind.TACTIC:
            # Whether the enemy's facedown card ends the round before the dice is their secret.
            assert bool(plan.barrier) == barred, option.id
        assert in_sight(plan.view.state) == in_sight(real.state if plan.foreseen else certain)
        foreseen, final = foreseen + plan.foreseen, final + barred
        driver.choose(decide(driver))
    assert foreseen > 300
    assert final > 20


def at_peace(state):
    deck = state.decks["event"]
    state.decks["event"] = deck._replace(cards=without(deck.cards, "great-diplomat"))
    state.players[1].cards = ("great-diplomat",)
    state.players[0].notes["great-diplomat"], state.players[1].notes["great-diplomat"] = (1,), (0,)


@pytest.mark.parametrize("guards", [{}, {"d5": "infantry"}])
async def test_an_attack_shows_its_toll_and_the_card_that_binds(at, guards):
    table = Table().player("Ann", "rome", advances=["tactics"], units={"d4": "infantry"}, culture=3)
    table.player("Bo", "greece", cities=["d7", "d5"], units=guards).edit(at_peace)
    async with at(table, LARGE) as ann:
        assert "Great Diplomat A B" in ann.lines[0]
        await ann.press("5", "4")
        for words in ("Culture 3→1", "Bo's culture 0→2", "Great Diplomat is discarded"):
            assert words in ann.prompt
        assert ("You take the city at D5." in ann.prompt) == (not guards)
        await ann.press("enter")
    assert (table.ann.goods["culture"], table.bo.goods["culture"]) == (1, 2)


@pytest.mark.parametrize("cities", [["d2"], ["d2", "f4"]])
async def test_the_step_that_reveals_a_card_is_marked(at, cities):
    table = Table().player("Ann", culture=1, hand=["militia"], cities=cities)
    async with at(table) as ann:
        await ann.press("h", "enter", "9", *"2" * (len(cities) - 1))
        assert ("2! Militia" in ann.prompt, "no undo" in ann.text) == (len(cities) == 1, True)
        assert all(not step.barrier for step in table.driver.steps)


async def test_the_odds_take_in_the_highlighted_card(at):
    table = Table().player(
        "Ann", advances=["tactics"], units={"d4": "infantry"}, hand=["high-morale"]
    )
    table.player("Bo", units={"d5": "infantry"}).choose("move", "attack:d5")
    async with at(table) as ann:
        await ann.press("enter", "h", "enter")
        plain = int(ann.prompt.split("With no card: ")[1].split("%")[0])
        await ann.press("down")
        assert int(ann.prompt.split("With High Morale: ")[1].split("%")[0]) > plain


async def test_each_rival_has_a_line_with_their_goods(at):
    async with at(late_game(), LARGE) as ann:
        lines = [" ".join(line[81:-1].split()) for line in ann.lines]
    assert {"B Bo 2 · · · 4 · 1 2 23", "D Di · · 4 3 · · · 0 15"} <= set(lines)


async def test_no_advance_is_cut_at_80_columns(at):
    async with at(late_game()) as ann:
        await ann.press("1")
        names = [card.name for cards in catalog().in_category.values() for card in cards]
        assert [name for name in names if name not in ann.text] == []


async def test_an_exploration_marks_where_the_unit_lands(at):
    regions = catalog().regions.values()
    tile = next(r.id for r in regions if "S" not in r.terrain and r.terrain[0] != r.terrain[3])
    table = Table(facedown=["d3"]).player("Ann", units={"d2": "settler"})
    async with at(table.regions(tile.removeprefix("region-"))) as ann:
        await ann.press("5", "4")
        assert "You land on D3" in ann.prompt
        assert any("here" in line[:44] for line in ann.lines)


@pytest.mark.parametrize("alone", [True, False])
async def test_a_drawn_card_is_shown_at_once_but_only_to_its_owner(at, alone):
    table = Table().player("Ann", food=2)
    table.driver.hand_over(1, "easy" if alone else None)
    async with at(table) as ann:
        await ann.press("1", "G", "1", "enter")
        effect = catalog()[catalog().actions[table.ann.hand["action"][0]].effect]
        assert (f"{effect.name}  {effect.text[:12]}" in ann.text) == alone
        assert "Ann draws" in ann.prompt


async def test_a_battle_that_ends_with_a_choice_of_casualties_shows_its_final_board(at):
    units = {"d4": "infantry infantry cavalry"}
    table = Table().player("Ann", "rome", advances=["tactics"], units=units)
    table.player("Bo", "greece", units={"d5": "infantry"}).dice("6I 6I 6I", "6I")
    async with at(table) as ann:
        await ann.press("5", "4", "enter")
        assert table.decision.kind == DecisionKind.CASUALTIES
        await ann.press("enter")
        assert ("Ann wins." in ann.text, "is won by Ann" in ann.prompt) == (True, True)


def test_the_reason_not_to_construct_is_the_nearest():
    cities = {"d2": "fortress", "f4": "", "b2": "fortress"}
    table = Table().player("Ann", advances=["tactics"], cities=cities, food=1, ore=1)
    assert table.refusal("Construct") == "needs 1 more wood"


def test_a_wonder_needs_only_what_its_builder_lacks():
    """The Great Wall costs 3 food, 2 wood, 7 ore and 5 culture, and gold stands in for any."""
    goods = {"food": 2, "wood": 2, "ore": 6, "gold": 1, "culture": 3}
    table = Table().player(
        "Ann",
        advances=["engineering", "siegecraft"],
        cities={"d2": "happy", "f4": ""},
        hand=["great-wall"],
        **goods,
    )
    assert table.refusal("Wonder") == "needs 2 more culture, 1 more food or ore"
