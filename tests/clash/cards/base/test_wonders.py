"""Building a wonder, and the powers of all eight."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, discards, front, moods, rolls
from tests.clash.rules.scenes import (
    BRICKS,
    build,
    buy,
    collect,
    go,
    hits,
    items,
    next_turn,
    recruit,
    values,
)

card = pytest.mark.card
WONDERS = {
    "great-arena": ("circus-and-sports", 3, 4, 5),
    "great-gardens": ("irrigation", 5, 5, 2),
    "great-library": ("philosophy", 3, 6, 3),
    "great-lighthouse": ("cartography", 3, 5, 4),
    "great-mausoleum": ("priesthood", 4, 4, 4),
    "great-pyramid": ("rituals", 2, 3, 7),
    "great-statue": ("monuments", 3, 4, 5),
    "great-wall": ("siegecraft", 3, 2, 7),
}


def builder(wonder, town="happy port:d3", **changes):
    needs, food, wood, ore = WONDERS[wonder]
    hers = {"food": food, "wood": wood, "ore": ore, "culture": 5, "hand": [wonder]}
    hers |= {
        "advances": ["engineering", "storage", needs],
        "cities": {"d2": town, "a2": "", "g2": ""},
    }
    return ann(land={"d3": "S"}, **hers | changes)


def owning(wonder, **holdings):
    return {"cities": {"d2": f"happy {wonder}"}, **holdings}


@pytest.mark.parametrize("wonder", [pytest.param(one, marks=card(one)) for one in WONDERS])
def test_a_wonder_needs_its_advance_and_its_price_and_adds_to_its_city(wonder):
    table = builder(wonder)
    before = table.score()
    table.choose("wonder", f"build:{wonder}")
    assert (table.goods(), table.city("d2").size, table.state.actions) == ({}, 3, 2)
    assert table.score() - before == (5 if wonder == "great-pyramid" else 4)
    assert moods(collect(table.pass_until()).pass_until(), "d2") == "neutral"
    assert not builder(wonder, advances=["engineering", "storage"]).offers("wonder")


@card("engineering")
def test_a_wonder_needs_engineering_its_card_and_a_happy_city_that_can_grow():
    wall = "great-wall"
    assert not builder(wall, advances=["siegecraft", "storage"]).offers("wonder")
    assert not builder(wall, hand=[]).offers("wonder")
    assert not builder(wall, "neutral").offers("wonder")
    assert not builder(wall, "happy temple academy").offers("wonder")
    assert not builder(wall, culture=4, gold=7).offers("wonder")
    assert builder(wall, "happy great-statue", ore=0, gold=7).offers("wonder")
    assert not builder("great-lighthouse", "happy").offers("wonder")


def with_the_architect(state):
    deck = state.decks["event"]
    state.decks["event"] = deck._replace(cards=tuple(set(deck.cards) - {"great-architect"}))
    state.players[0].cards = ("great-architect",)


def test_a_way_to_pay_says_that_it_uses_up_the_great_architect():
    table = builder("great-wall", expansion=True).edit(with_the_architect)
    options = table.choose("wonder", "build:great-wall", "pay?").decision.options
    assert [option.detail for option in options] == ["uses up Great Architect", ""]
    table = builder("great-wall", expansion=True, culture=2).edit(with_the_architect)
    assert "uses up Great Architect" in table.choose("wonder").decision.options[0].detail


@card("great-arena")
def test_the_great_arena_spends_either_token_as_the_other_but_not_on_a_wonder():
    table = ann(cities={"d2": "great-arena"}, culture=2).choose("happiness")
    assert (moods(table, "d2"), table.goods()) == ("happy", {})
    assert not builder("great-wall", "happy great-arena", culture=4, mood=5).offers("wonder")


@card("great-arena")
def test_the_great_arena_sells_1_combat_value_once_in_a_land_battle():
    table = front(army(1), army(2), ann=owning("great-arena", mood=2))
    attack(table, "4 1 1 4 1").choose("yes", "fight-on")
    assert (values(table, 4), table.goods()) == ([5, 2, 4, 1], {"mood": 1})
    at_sea = front("ship", "ship", land={"d4 d5": "S"}, ann=owning("great-arena", mood=1))
    assert attack(at_sea, "4 1").decision.kind == "retreat"


@card("great-arena")
@pytest.mark.parametrize("dice", ["1 2 1", "4 5 1"])
def test_the_great_arena_is_not_offered_when_1_more_kills_nobody_more(dice):
    assert rolls(attack(front(army(2), army(1), ann=owning("great-arena", mood=1)), dice))


@card("great-gardens")
def test_the_great_gardens_take_any_resource_from_their_citys_plains():
    table = ann(
        cities={"d2": "happy great-gardens", "a2": ""}, advances=["husbandry"], land={"d1": "F"}
    )
    collect(table, "d2:gold", "d3:ideas", "d4:ore")
    assert table.goods() == {"ore": 1, "ideas": 1, "gold": 1}
    assert "a2:gold" not in items(table.choose("collect", "city:a2"))


@card("great-gardens")
@pytest.mark.parametrize(("land", "attacks"), [("P", False), ("B", True)])
@pytest.mark.parametrize("barbarians", [False, True])
def test_units_that_entered_plains_cannot_attack_the_great_gardens(land, attacks, barbarians):
    table = ann(land={"d3": land}, advances=["tactics", "roads"], units={"d2": army(2)}, **BRICKS)
    if barbarians:
        table.barbarians({"d4": "great-gardens@1"})
    else:
        table.player("Bo", cities={"d4": "great-gardens"}, food=1)
    assert go(table, "d2").offers("attack:d4:roads:via-d3") is attacks
    assert go(table.choose("to:d3"), "d3").offers("attack:d4") is attacks


@card("great-library")
def test_the_great_library_lends_one_advance_for_the_turn_but_does_not_give_it():
    towns = {"d2": "great-library", "a2": ""}
    table = ann(civilization="aztecs", cities=towns, units={"d2": army(1)}, ideas=2, **BRICKS)
    table.choose("use:great-library")
    assert (table.offers("advance:draft"), table.offers("advance:voting")) == (True, False)
    table.choose("advance:tactics")
    assert (table.offers("use:great-library"), table.offers("move")) == (False, True)
    assert build(table, "fortress", "a2").goods() == {"ideas": 2}
    assert (table.ann.advances, table.score()) == (("farming", "mining"), 3 + 1 + 4)
    assert not table.choose("advance").offers("advance:siegecraft")
    assert not next_turn(table.choose("advance:math")).offers("move")


@card("great-library")
def test_food_above_2_is_lost_when_borrowed_storage_ends():
    table = ann(**owning("great-library", food=2)).choose("use:great-library", "advance:storage")
    assert collect(table).goods() == {"food": 5}
    assert table.choose("end-turn").goods() == {"food": 2}


@card("great-library")
@pytest.mark.parametrize(
    ("owned", "named"), [("storage", "trade-routes"), ("trade-routes", "storage")]
)
def test_the_great_library_is_named_before_the_income(owned, named):
    table = ann(**owning("great-library", advances=[owned], food=2, units={"d6": "settler"}))
    assert table.turn_begins().choose(f"advance:{named}").goods() == {"food": 3}


@card("great-library")
def test_the_great_library_can_be_named_against_an_event_of_your_own_turn():
    table = ann(**owning("great-library", units={"d2": army(2)})).event("epidemic")
    assert len(table.choose("advance:sanitation").units("d2")) == 2
    table = ann(**owning("great-library", mood=1)).event("migration").choose("advance:myths", "yes")
    assert (moods(table, "d2"), table.offers("use:great-library")) == ("happy", False)


@card("great-lighthouse")
def test_the_great_lighthouse_gives_a_ship_for_each_later_activation_of_its_city():
    table = builder("great-lighthouse")
    assert table.choose("wonder", "build:great-lighthouse").decision.kind == "turn"
    assert collect(table, city="a2").decision.kind == "turn"
    assert collect(table).choose("space:d3").units("d3") == ["ship"]


@card("great-lighthouse")
def test_the_free_ship_goes_on_any_sea_without_enemies_and_only_from_the_supply():
    seas = {"a2 g2 g6": "S"}
    table = ann(land=seas, **owning("great-lighthouse", units={"a2": "ship " * 3}))
    collect(table.barbarians(units={"g6": "ship"}))
    assert table.offered == ["space:a2", "space:g2", "pass"]
    assert collect(table.choose("space:g2")).decision.kind == "turn"


@card("great-lighthouse")
def test_the_owner_of_the_great_lighthouse_names_the_first_player():
    table = ann(mood=9).player("Bo", cities={"d7": "great-lighthouse"}).status_phase()
    assert table.pass_until("first-player").deciding == "Bo"


def discarded(deck, *cards):
    def edit(state):
        pile = state.decks[deck]
        left = tuple(one for one in pile.cards if one not in cards)
        state.decks[deck] = pile._replace(cards=left, discards=cards)

    return edit


@card("great-mausoleum")
def test_the_great_mausoleum_may_take_the_top_event_discard_which_then_goes_to_the_bottom():
    table = ann(**owning("great-mausoleum", food=2, tracker=1))
    buy(table.edit(discarded("event", "volcano", "good-year-everyone")), "arts")
    assert table.offered == ["draw", "take:good-year-everyone"]
    table.choose("take:good-year-everyone", "space:d3")
    assert (table.ann.goods["food"], discards(table, "event")) == (
        2,
        ["good-year-everyone", "volcano"],
    )


@card("great-mausoleum")
def test_the_great_mausoleum_does_the_same_with_action_cards():
    table = ann(**owning("great-mausoleum", food=2, culture=1, hand=["leadership"]))
    table.edit(discarded("action", "spies-high-morale")).choose("play:leadership")
    assert (
        "spies-high-morale"
        in buy(table, "writing").choose("take:spies-high-morale").ann.hand["action"]
    )


@card("great-statue")
def test_the_great_statue_draws_an_objective_and_sells_one_action_a_turn_for_one():
    table = builder("great-statue", hand=["great-statue", "goal-draft"])
    table.choose("wonder", "build:great-statue").pass_until()
    assert len(table.ann.hand["objective"]) == 2
    table.choose("use:great-statue").default()
    assert (table.state.actions, len(table.ann.hand["objective"])) == (3, 1)
    assert not table.offers("use:great-statue")


@card("great-wall")
@pytest.mark.parametrize(("mood", "value"), [("happy", 2), ("neutral", 4)])
def test_the_great_wall_takes_2_from_round_1_of_an_attack_on_any_happy_city(mood, value):
    table = front(army(1), army(1), bo={"cities": {"d7": "great-wall", "d5": mood}})
    assert values(attack(table, "4 1 4 1").choose("fight-on"), 4) == [value, 1, 4, 1]


@card("great-wall")
def test_a_combat_value_is_never_below_0():
    assert values(attack(front(army(1), army(1), city="happy great-wall"), "1 1")) == [0, 1]


@card("great-wall")
def test_barbarians_lose_to_the_great_wall_without_a_roll_at_any_city():
    table = ann(cities={"d2": "angry", "a6": "great-wall"}, food=1)
    table.barbarians(units={"d3": army(4)}).event("famine")
    assert (hits(table), table.units("d2"), table.goods()) == ([], [], {"gold": 1})


def test_a_captor_gets_the_wonders_power():
    table = attack(front(army(1), "", city="great-library", ann={"food": 2}))
    assert (recruit(table, "settler").offers("use:great-library"), table.bo.wonders) == (True, ())
