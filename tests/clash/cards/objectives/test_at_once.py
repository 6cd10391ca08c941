"""Each objective that is claimed at once, with a deed that completes it and ones that do not."""

from functools import partial

import pytest

from tests.clash.cards.scenes import FULL, ann, army, attack, draws, front, halves

SEA = {"d4 d5": "S"}
BIG = "temple academy port great-statue"


def battle(attackers, defenders, dice, hand, *, who="ann", hers=(), his=(), **more):
    """Ann attacks Bo, and retreats if she is asked. `who` holds the card."""
    sides = {"ann": dict(hers), "bo": dict(his)}
    sides[who]["hand"] = hand
    for side, kinds, leader in (("ann", attackers, "darius"), ("bo", defenders, "ashoka")):
        if "leader" in kinds:
            sides[side]["leader"] = leader
    table = front(attackers, defenders, expansion=True, **sides, **more)
    return settled(attack(table, dice))


def settled(table):
    while table.decision.kind not in ("claim", "turn", "move"):
        table.choose("retreat") if table.offers("retreat") else table.default()
    return table


def fight(attackers, defenders, dice="", **more):
    return partial(battle, attackers, defenders, dice, **more)


def landing(city, hand):
    table = front(
        "", "", city=city, ann={"hand": hand, "units": {"e4": army(1, "ship")}}, land={"e4": "S"}
    )
    table.barbarians(["d5"] if city is None else [])
    return settled(attack(table, start="e4", group="infantry"))


def raid(garrison, dice, hand, cities=("d5",)):
    table = ann(hand=hand, advances=["tactics"], units={"d4": army(2)})
    return settled(attack(table.barbarians(cities, {"d5": army(garrison)}), dice))


def two_fronts(second, dice, hand, end="c4"):
    """One infantry attacks an infantry at D5, and then another attacks."""
    hers, his = {"hand": hand, "units": {"c5": army(1)}}, {"units": {"c4": second}}
    table = settled(attack(front(army(1), army(1), ann=hers, bo=his), dice)).pass_until("move")
    return settled(attack(table, start="c5", end=end))


def pirate_hunt(dice, hand):
    table = ann(
        hand=hand, expansion=True, land={"d4 d5 a4 b4": "S"}, units={"d4": "ship", "a4": "ship"}
    )
    table.barbarians(units={"d5": "ship", "b4": "ship"})
    settled(attack(table, dice, "a4", "b4"))
    return settled(attack(table.pass_until("move") if table.decision.kind == "claim" else table))


def founding(space, hand):
    return ann(hand=hand, units={space: "settler"}).choose("found")


def drafts(second, hand):
    table = ann(hand=hand, advances=["draft"], mood=2, food=1, ore=1)
    table.choose("recruit").pick("unit:infantry:draft")
    return table.choose("recruit").pick(second)


def flood(angry, hand):
    cities = {"d2": "", **dict.fromkeys(["a2", "a4", "a6"][:angry], "angry")}
    table = ann(hand=hand, cities=cities, land={"d3": "S"})
    return draws(table, "major-flood", seat=1)


def wonder(his_city, hand, her_other=""):
    goods = {"food": 2, "wood": 2, "ore": 7, "gold": 1, "culture": 5}
    cities, advances = {"d2": "happy", "d1": her_other}, ["engineering", "siegecraft"]
    table = ann(hand=[*hand, "great-wall"], cities=cities, advances=advances, **goods)
    return table.player("Bo", cities={"d7": his_city}).choose("wonder", "build:great-wall")


TRADER = {"advances": ["trade-routes"]}
DEEDS = {
    "new-founder": (partial(founding, "c6"), partial(founding, "d6")),
    "draft": (partial(drafts, "unit:infantry:draft"), partial(drafts, "unit:infantry")),
    "draconian": (partial(flood, 3), partial(flood, 2)),
    "wonderful": (partial(wonder, ""), partial(wonder, "great-statue")),
    "conqueror": (
        fight(army(1), army(1), "6 1", city=""),
        fight(army(1), "settler", city=""),
        fight(army(1), army(1), "6 1"),
        fight(army(1), army(1), "6 1", city="", who="bo"),
        partial(raid, 1, "6 6 1"),
    ),
    "amphibious-assault": (
        partial(landing, ""),
        partial(landing, None),
        fight(army(1), "", city=""),
    ),
    "assimilator": (
        partial(raid, 2, "6 6 1 1"),
        partial(raid, 1, "6 6 1"),
        partial(raid, 2, "6 6 1 1", cities=()),
        fight(army(2), army(2), "6 6 1 1", city=""),
    ),
    "warmonger": (
        partial(two_fronts, army(1), "6 1 1 1"),
        partial(two_fronts, army(1), "1 1 1 1"),
        partial(two_fronts, "settler", "6 1"),
        partial(two_fronts, "", "1 1 6 1", end="d5"),
    ),
    "warlord": (
        fight(army(3), army(4), "6 6 6 1 1 1 1"),
        fight(army(2), army(2, "settler"), "6 6 1 1"),
        fight("ship " * 3, "ship " * 3, "6 6 6 1 1 1", land=SEA),
    ),
    "great-battle": (
        fight(army(4), army(2), "6 6 1 1 1 1"),
        fight(army(3), army(2), "6 6 1 1 1"),
        fight(army(4), army(2), "1 1 1 1 1 1"),
    ),
    "aggressor": (
        fight(army(2), army(3), "6 6 1 1 1"),
        fight(army(2), army(3), "6 1 1 1 1"),
        fight(army(2), army(2), "1 1 6 6", who="bo"),
        partial(raid, 2, "6 6 1 1"),
    ),
    "defiance": (
        fight(army(3), army(2), "6 6 1 6 6", who="bo"),
        fight(army(2), army(2), "1 1 6 1", who="bo"),
        fight(army(2), army(2), "6 6 1 1"),
    ),
    "daring": (
        fight(army(1), army(1), "6 1", his={"advances": ["draft"]}),
        fight(army(1), army(1), "6 1"),
        fight(army(1), "", city="", his={"advances": ["draft"]}),
    ),
    "against-all-odds": (
        fight(army(3), army(4), "6 6 6 1 1 1 1"),
        fight(army(2), army(2), "6 6 1 1"),
    ),
    "legend": (
        fight(army(3), army(1), "1 1 1 1", city="great-statue"),
        fight(army(2), army(1), "1 1 1", city=BIG),
        fight(army(3), "", city="temple academy port"),
    ),
    "marauder": (
        fight(army(1), "settler", his=TRADER, hers={"cities": ["d3"]}),
        fight(army(1), "settler", hers={"cities": ["d3"]}),
        fight(army(1), "settler", his=TRADER),
    ),
    "great-commander": (
        fight("leader", army(1), "6 1"),
        fight(army(1, "leader"), army(1), "6 6 1"),
        fight(army(1), army(1), "6 1"),
    ),
    "king-slayer": (
        fight(army(3), army(2, "leader"), "6 6 6 2C 2C 2C"),
        fight(army(3), army(1, "leader"), "6 6 6 2C 2C"),
        fight(army(3), army(3), "6 6 6 1 1 1"),
    ),
    "stampede": (
        fight("cavalry", army(1), "6 1"),
        fight("cavalry", "settler"),
        fight(army(1), "cavalry", "1 6", who="bo"),
        fight(army(1), army(1), "6 1"),
    ),
    "cleanse-the-seas": (partial(pirate_hunt, "6 1 6 1"), partial(pirate_hunt, "1 1 6 1")),
}


def test_every_at_once_objective_is_listed():
    at_once = {key for key, goal in FULL.goals.items() if goal.when != "status"}
    assert {f"goal-{name}" for name in DEEDS} == at_once


@pytest.mark.parametrize(("card", "name"), halves(DEEDS))
def test_a_deed_completes_its_objective_at_once(card, name):
    table = DEEDS[name][0]([card])
    claimant = table.deciding
    before = table.score(claimant)
    assert table.choose(f"claim:{card}:{name}").score(claimant) == before + 2


@pytest.mark.parametrize(
    ("name", "miss"), [(name, n) for name, all_ in DEEDS.items() for n in range(1, len(all_))]
)
def test_a_near_miss_is_not_offered(name, miss):
    assert not DEEDS[name][miss]([f"goal-{name}"]).offers(f"claim:{name}")


@pytest.mark.parametrize(
    ("name", "deed"),
    [
        ("conqueror", fight(army(1), "", "1 1", city="fortress")),
        ("legend", fight(army(3), "", city="temple academy port fortress")),
        ("daring", fight(army(3), army(4), "6 6 6 1 1 1 1")),
        ("against-all-odds", fight(army(1), "", "1 6", city="fortress", who="bo")),
        ("marauder", fight("ship", "ship", "6 1", land=SEA, his=TRADER, hers={"cities": ["d3"]})),
        ("stampede", fight("elephant", army(1), "6 1")),
    ],
)
def test_the_other_ways_to_complete_an_objective(name, deed):
    assert deed([f"goal-{name}"]).offers(f"claim:{name}")


def test_one_capture_completes_one_conqueror_but_also_another_objective():
    hand = ["goal-conqueror", "goal-conqueror", "goal-aggressor"]
    table = battle(army(2), army(2), "6 6 1 1", hand, city="").choose("claim:conqueror")
    assert (table.offers("claim:conqueror"), table.offers("claim:aggressor")) == (False, True)


def test_a_chance_that_is_passed_is_gone():
    table = DEEDS["conqueror"][0](["goal-conqueror"]).choose("pass").pass_until()
    assert (table.ann.claims, table.offers("claim:conqueror")) == ((), False)


def test_a_second_warmonger_needs_two_more_battles():
    hers = {"hand": ["goal-warmonger"] * 2, "units": {"a2": army(1), "g2": army(1), "a6": army(1)}}
    table = front(army(1), "", city="", ann=hers).barbarians(["b2", "f2", "b6"])
    attack(attack(table).pass_until("move"), start="a2", end="b2").choose("claim:warmonger")
    assert not attack(table.pass_until("move"), start="g2", end="f2").offers("claim:warmonger")
    # The fourth Angry city meets Draconian too, and both are asked about at once.
    assert attack(table.pass_until(), start="a6", end="b6").offers("claim:warmonger")


def test_the_city_just_captured_gave_its_settler_no_route_for_marauder():
    hers = {"hand": ["goal-marauder"], "civilization": "rome", "advances": ["voting"], "culture": 1}
    table = settled(attack(front(army(1), "settler", city="", ann=hers, bo=TRADER)))
    assert (table.city("d5").mood.word, table.offers("claim:marauder")) == ("Happy", False)


def test_draconian_is_claimed_on_a_capture_or_on_drawing_it():
    angry = dict.fromkeys(["d2", "a2", "a4", "a6"], "angry")
    hers = {"hand": ["goal-draconian"], "cities": dict(list(angry.items())[:3])}
    assert attack(front(army(1), "", city="", ann=hers)).offers("claim:draconian")
    table = ann(cities=angry, food=2).top("objective", "goal-draconian")
    assert table.choose("advance", "advance:writing").offers("claim:draconian")


def test_drafts_in_different_turns_do_not_add_up():
    table = ann(hand=["goal-draft"], advances=["draft"], mood=2, gold=2)
    table.choose("recruit").pick("unit:infantry:draft").choose("end-turn").pass_until()
    table.choose("end-turn").choose("recruit").pick("unit:infantry:draft")
    assert table.decision.kind == "turn"


def test_wonderful_is_claimed_on_any_wonder_while_no_rival_has_built_one():
    hand = ["goal-wonderful"]
    assert wonder("", hand, her_other="great-statue").offers("claim:wonderful")
    assert wonder("great-statue@0", hand).offers("claim:wonderful")
    assert not wonder("", hand, her_other="great-statue@1").offers("claim:wonderful")
