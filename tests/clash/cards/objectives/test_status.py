"""Each status objective, in a position that just meets it and in those that just miss it."""

import pytest

from civboard.clash.content.catalog import catalog
from civboard.clash.state.player import Claim
from tests.clash.cards.scenes import FULL, army, halves
from tests.clash.table import Table

APART = ["d2", "a2", "g2", "a4", "g4", "d4"]
SEA = {"land": {"d5 d6 c5 a6": "S"}}
HIS_TOWNS = {"cities": ["d7", "c6", "e6"]}
ONE_IN_EACH = ["fishing", "writing", "tactics", "myths", "bartering", "arts", "math"]


def towns(*cities):
    return {"cities": dict(zip(APART, cities, strict=False))}


def most_cities(building):
    his = {"cities": {"d7": building}}
    met = {**towns(building, f"{building}@1"), "bo": his}
    return met, {**towns(building), "bo": his}, {}


def whole(advances):
    return {"advances": advances.split()}, {"advances": advances.split()[1:]}


def stock(good):
    return {good: 5, "advances": ["storage"]}, {"gold": 4, good: 4, "advances": ["storage"]}


def units(*spaces, kind="infantry", **more):
    return {"units": dict.fromkeys(spaces, kind), **more}


def led(leader, past):
    def remember(state):
        player = state.players[0]
        player.past_leaders = past
        player.leaders = tuple(card for card in player.leaders if card not in past)

    advances = [c.linked for c in FULL.civilization_advances.values() if c.civilization == "rome"]
    advances = ["voting" if linked == "government" else linked for linked in advances]
    rome = {"civilization": "rome", "leader": leader, "units": {"d2": "leader"}}
    return {**rome, "advances": advances, "edit": remember}


def built_wonders(*seats):
    def remember(state):
        for seat in seats:
            state.players[seat].this_age = ("wonder",)

    return {"edit": remember}


SIX_KINDS = {"d2": "infantry cavalry elephant leader", "d6": "ship settler"}
POSITIONS = {
    "academic": most_cities("academy"),
    "coastal-culture": most_cities("port"),
    "religious": most_cities("temple"),
    "fortified": most_cities("fortress"),
    "scientists": most_cities("observatory"),
    "mercantile": most_cities("market"),
    "legacy": ({"bo": {"cities": {"d7": "obelisk@0"}}}, towns("obelisk@1")),
    "city-planner": whole("engineering sanitation roads"),
    "seafarer": whole("navigation warships cartography"),
    "enlightened": whole("public-education free-education philosophy"),
    "militarized": whole("siegecraft steel-weapons draft"),
    "merchant": whole("trade-routes taxation currency"),
    "culture": whole("circus-and-sports monuments drama-and-music"),
    "science": whole("astronomy medicine metallurgy"),
    "government": whole("devotion conversion fanaticism"),
    "focused": (
        *whole("storage irrigation husbandry"),
        {
            "advances": ["storage", "irrigation", "husbandry"],
            "bo": {"advances": ["astronomy", "medicine", "metallurgy"]},
        },
    ),
    "balanced": ({"advances": ONE_IN_EACH}, {"advances": [*ONE_IN_EACH[1:], "storage"]}),
    "advanced": (
        {"advances": ONE_IN_EACH[:4]},
        {"advances": ONE_IN_EACH[:3]},
        {"advances": ONE_IN_EACH[:4], "bo": {"advances": ONE_IN_EACH[:4]}},
    ),
    "food": stock("food"),
    "wood": stock("wood"),
    "ore": stock("ore"),
    "ideas": stock("ideas"),
    "rich": stock("gold"),
    "well-stocked": (
        {"food": 3, "wood": 3, "ore": 3, "advances": ["storage"]},
        {"food": 2, "wood": 7, "ore": 7, "gold": 7},
    ),
    "civilization": ({"cities": APART}, {"cities": APART[:5]}),
    "happy": (towns(*["happy"] * 4), towns(*["happy"] * 3, "")),
    "citadel": (towns("temple academy@1 fortress great-wall"), towns("temple academy fortress")),
    "diverse": (
        towns("temple academy", "fortress port"),
        towns("temple academy", "temple fortress port@1"),
    ),
    "dominion": ({"cities": APART[:4]}, {"cities": APART[:4], "barbarians": {"d3": ""}}),
    "colony": (
        {"cities": ["c7"], "bo": {"cities": ["f7"]}, "land": {"d3": "S"}},
        {"cities": ["d6"]},
    ),
    "consulates": (
        {"bo": {"cities": {"d7": "temple@0"}}, "barbarians": {"d5": "academy@0"}},
        {"bo": {"cities": {"d7": "temple@0 academy@0"}}},
    ),
    "influence": (
        {**towns("temple@1"), "bo": {"cities": {"d7": "temple@0 academy@0"}}},
        {**towns("temple@1"), "bo": {"cities": {"d7": "temple@0"}}},
    ),
    "wonderful": (built_wonders(0), built_wonders(0, 1), built_wonders()),
    "trader": (
        units("d6", kind="ship settler settler", advances=["trade-routes"], bo=HIS_TOWNS, **SEA),
        units("d6", kind="ship settler", advances=["trade-routes"], bo=HIS_TOWNS, **SEA),
        units("d6", kind="ship settler settler", bo=HIS_TOWNS, **SEA),
    ),
    "sea-lanes": (
        units("d6", "d5", kind="ship", advances=["trade-routes"], bo=HIS_TOWNS, **SEA),
        units("d6", kind="ship settler", advances=["trade-routes"], bo=HIS_TOWNS, **SEA),
    ),
    "great-army": (
        {"units": {"d2": army(4), "d6": army(1, "ship")}, "bo": units("d7"), **SEA},
        {"units": {"d2": army(4, "settler"), "d6": "ship"}, "bo": units("d7"), **SEA},
    ),
    "great-navy": (
        units("d6", kind="ship ship", **SEA),
        units("d6", kind="ship ship", bo=units("a6", kind="ship"), **SEA),
    ),
    "standing-army": (
        units(*APART[:4], cities=APART),
        units(*APART[:3], "d3", cities=APART, kind=army(2)),
    ),
    "military-might": (
        {"units": {"d2": army(4), "d3": army(4), "d6": army(2, "ship ship")}, **SEA},
        {"units": {"d2": army(4), "d3": army(4), "d6": army(2, "ship settler")}, **SEA},
    ),
    "threat": (
        units("d6", "c7", kind=army(2)),
        {"units": {"c7": army(2), "d6": army(2, "ship")}, **SEA},
        units("d6", "a6", kind=army(2), bo={"cities": ["d7", "b6"]}),
        units("d4", kind=army(4), barbarians={"d5": ""}),
    ),
    "blockade": (
        units("d6", kind="ship ship", bo={"cities": {"d7": "port:d6"}}, **SEA),
        units("d6", "d5", kind="ship", bo={"cities": {"d7": "port:d6"}}, **SEA),
        units("d6", kind="ship ship", **SEA),
    ),
    "outposts": (
        units("d4", "a4", "g4"),
        units("d3", "a4", "g4"),
        {"units": {"a4": army(1), "g4": army(1), "d6": army(1, "ship")}, **SEA},
    ),
    "equestrian": (units("d2", "d3", "d4", kind="cavalry"), units("d2", "d3", kind="cavalry " * 2)),
    "ivory-tide": (
        units("d2", "d3", "d4", kind="elephant"),
        units("d2", "d3", kind="elephant " * 2),
    ),
    "tactical-diversity": (
        {"units": SIX_KINDS, "leader": "cyrus", **SEA},
        {"units": {**SIX_KINDS, "d6": "ship infantry"}, "leader": "cyrus", **SEA},
    ),
    "great-migration": (
        units("d4", "d6", "a4", kind="settler"),
        units("d4", "d5", "a4", kind="settler"),
        units("d3", "d6", "a4", kind="settler"),
    ),
    "civilization-of-ages": (
        led("caesar", ("sulla",)),
        led("caesar", ()),
        {**led("caesar", ("sulla",)), "advances": []},
    ),
}


def status_phase(hand, *, bo=None, barbarians=(), land="", edit=None, turn=1, **holdings):
    expansion = any(FULL[card].id not in catalog().cards for card in hand)
    table = Table(land=land, expansion=expansion, turn=turn).player("Ann", hand=hand, **holdings)
    table.player("Bo", **(bo or {})).barbarians(barbarians)
    return (table.edit(edit) if edit else table).status_phase()


def test_every_status_objective_is_listed():
    status = {key for key, goal in FULL.goals.items() if goal.when != "at-once"}
    assert {f"goal-{name}" for name in POSITIONS} == status


@pytest.mark.parametrize(("card", "name"), halves(POSITIONS))
def test_an_objective_that_is_met_scores_2(card, name):
    table = status_phase([card], **POSITIONS[name][0])
    before = table.score()
    table.choose(f"claim:{card}:{name}")
    assert (table.score(), table.ann.hand["objective"]) == (before + 2, ())


@pytest.mark.parametrize(
    ("name", "miss"), [(name, n) for name, all_ in POSITIONS.items() for n in range(1, len(all_))]
)
def test_a_near_miss_is_not_offered(name, miss):
    assert not status_phase([f"goal-{name}"], **POSITIONS[name][miss]).offers(f"claim:{name}")


@pytest.mark.parametrize("name", ["food", "wood", "ore", "ideas", "rich"])
def test_a_surplus_costs_2_of_that_good(name):
    table = status_phase([f"goal-{name}"], **POSITIONS[name][0]).choose(f"claim:{name}")
    assert table.goods() == {"gold" if name == "rich" else name: 3}


def test_four_ships_are_a_great_navy_whatever_the_others_have():
    fleets = units("d6", kind="ship " * 4, bo=units("a6", kind="ship " * 4), **SEA)
    assert status_phase(["goal-great-navy"], **fleets).offers("claim:great-navy")


def claimed(card, goal, age):
    return {"edit": lambda state: _claim(state, card, goal, age)}


def _claim(state, card, goal, age):
    deck = state.decks["objective"]
    state.decks["objective"] = deck._replace(cards=tuple(c for c in deck.cards if c != card))
    state.players[0].claims = (Claim(card, goal, age),)


def test_government_is_completed_once_a_game():
    earlier = claimed("government-assimilator", "goal-government", 1)
    table = status_phase(["government-aggressor"], turn=4, **POSITIONS["government"][0], **earlier)
    assert not table.offers("claim:government")


@pytest.mark.parametrize(("age", "offered"), [(1, True), (2, False)])
def test_colony_is_barred_in_the_age_of_new_founder(age, offered):
    earlier = claimed("new-founder-defiance", "goal-new-founder", age)
    table = status_phase(["goal-colony"], turn=4, **POSITIONS["colony"][0], **earlier)
    assert table.offers("claim:colony") == offered


FLEET = units("d6", kind="ship " * 3, advances=["trade-routes"], bo=HIS_TOWNS, **SEA)
HOST = units(*APART[:4], kind=army(3), cities=APART)


@pytest.mark.parametrize(
    ("first", "second", "position"),
    [
        ("trader", "sea-lanes", FLEET),
        ("sea-lanes", "trader", FLEET),
        ("standing-army", "military-might", HOST),
        ("military-might", "standing-army", HOST),
    ],
)
def test_objectives_that_cannot_share_a_phase(first, second, position):
    table = status_phase([f"goal-{first}", f"goal-{second}"], **position)
    assert table.offers(f"claim:{second}")
    assert not table.choose(f"claim:{first}").offers(f"claim:{second}")
