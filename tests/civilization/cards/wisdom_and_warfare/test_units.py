"""The units with strength and health, and how they change a battle."""

from collections import Counter

import pytest

from tests.civilization.scenes import WisdomTable, card, proving, wisdom_duel

NAMES = {
    "infantry": ["Spearman", "Pikeman", "Rifleman", "Modern Infantry"],
    "artillery": ["Archer", "Catapult", "Cannon", "Mobile Artillery"],
    "mounted": ["Horseman", "Knight", "Cavalry", "Tank"],
}
UPGRADES = {
    "infantry": ["democracy", "gunpowder", "replaceable-parts"],
    "artillery": ["mathematics", "metal-casting", "ballistics"],
    "mounted": ["chivalry", "railroad", "combustion"],
}
RANKS = {
    "1-3": [(1, 3), (2, 4), (3, 5), (4, 6)],
    "2-2": [(2, 2), (3, 3), (4, 4), (5, 5)],
    "3-1": [(3, 1), (4, 2), (5, 3), (6, 4)],
}


@pytest.mark.parametrize(
    ("unit", "kind", "values"),
    [proving(f"{kind}-{build}", kind, values) for kind in NAMES for build, values in RANKS.items()],
)
def test_a_ground_unit_at_each_rank(unit, kind, values):
    for rank, (strength, health) in enumerate(values):
        table = wisdom_duel(bo={"units": [unit], "techs": UPGRADES[kind][:rank]}).fight()
        assert table.said(f"Bo plays {NAMES[kind][rank]} {strength}/{health} ")
        assert table.outcome == ("Bo", health, 0)


@pytest.mark.parametrize(
    ("unit", "strength", "health"),
    [proving("aircraft-5-7", 5, 7), proving("aircraft-6-6", 6, 6), proving("aircraft-7-5", 7, 5)],
)
def test_an_aircraft(unit, strength, health):
    table = wisdom_duel(bo={"units": [unit], "techs": ["flight"]}).fight()
    assert table.said(f"Bo plays Aircraft {strength}/{health} ")
    assert table.outcome == ("Bo", health, 0)


@card("wisdom-and-warfare")
def test_the_new_decks_replace_the_old():
    decks = WisdomTable().state.market.decks
    for kind in NAMES:
        assert Counter(decks[kind]) == {f"{kind}-{build}": 5 for build in RANKS}
    assert Counter(decks["aircraft"]) == {"aircraft-5-7": 2, "aircraft-6-6": 4, "aircraft-7-5": 2}


@pytest.mark.parametrize(("rank", "price"), [(1, 5), (2, 7), (3, 9), (4, 11)])
def test_units_cost_what_they_did(rank, price):
    techs = ["flight", *(tech for line in UPGRADES.values() for tech in line[: rank - 1])]
    table = WisdomTable(land="F F F\nF G F\nF F F").player("Ann", techs=techs).choose("city:b2")
    assert [table.price(kind) for kind in (*NAMES, "aircraft")] == [price, price, price, 12]


def rulebook_battle():
    """Two Riflemen and a general attack a Pikeman, a Cannon and a barracks."""
    table = wisdom_duel(
        {"techs": ["gunpowder"], "units": ["infantry-1-3"] * 2, "markers": {"a1": "general"}},
        {
            "techs": ["democracy", "metal-casting"],
            "units": ["infantry-2-2", "artillery-2-2"],
            "markers": {"n14": "barracks"},
        },
    )
    return table.choose("play:infantry-2-2:new-front", "play:infantry-1-3:front-1")


def test_rulebook_example_a_rifleman_kills_a_pikeman_and_takes_three_wounds():
    battle = rulebook_battle().state.battle
    assert battle.defender.fallen == ("infantry-2-2",)
    assert battle.attacker.fronts[1].wounds == 3


def test_rulebook_example_wounds_count_against_the_final_score():
    table = rulebook_battle().choose("play:artillery-2-2:new-front", "play:infantry-1-3:front-2")
    assert table.outcome == ("Ann", 10 - 7 + 4, 4 - 3 + 2)
    assert table.ann.units == ("infantry-1-3", "infantry-1-3")
    assert table.state.market.discards["infantry"] == ("infantry-2-2",)


def test_nobody_can_attack_into_an_engaged_front():
    sturdy = {"units": ["infantry-1-3", "infantry-1-3", "infantry-2-2"]}
    table = wisdom_duel(sturdy, sturdy).choose(
        "play:infantry-1-3:new-front", "play:infantry-1-3:front-1"
    )
    assert table.offered == ["play:infantry-1-3:new-front", "play:infantry-2-2:new-front"]
    table.choose("play:infantry-1-3:new-front")
    assert {option.rpartition(":")[2] for option in table.offered} == {"front-2", "new-front"}


def test_a_death_opens_an_engaged_front_again():
    units = ["infantry-1-3", "infantry-2-2"]
    table = wisdom_duel(
        {"units": units, "techs": ["mathematics"], "resources": ["iron"]}, {"units": units}
    )
    table.choose("play:infantry-1-3:new-front", "play:infantry-1-3:front-1", "use:mathematics")
    assert table.deciding == "Bo"
    assert "play:infantry-2-2:front-1" in table.offered


@pytest.mark.parametrize(
    ("trump", "victim"),
    [("infantry", "mounted"), ("mounted", "artillery"), ("artillery", "infantry")],
)
def test_a_trump_that_kills_is_unhurt_whoever_attacks(trump, victim):
    winner, loser = {"units": [f"{trump}-2-2"]}, {"units": [f"{victim}-2-2"]}
    assert wisdom_duel(winner, loser).fight().outcome == ("Ann", 2, 0)
    assert wisdom_duel(loser, winner).fight().outcome == ("Bo", 2, 0)


def test_a_unit_that_survives_a_trump_strikes_back():
    table = wisdom_duel({"units": ["infantry-2-2"]}, {"units": ["mounted-1-3"]}).fight()
    assert table.outcome == ("Bo", 1, 1)


@card("aircraft-7-5")
@pytest.mark.parametrize("kind", NAMES)
def test_aircraft_trump_nothing(kind):
    table = wisdom_duel({"units": ["aircraft-7-5"]}, {"units": [f"{kind}-3-1"]}).fight()
    assert table.outcome == ("Ann", 5 - 3, 0)


def test_himeji_castle_adds_strength_but_no_health():
    table = wisdom_duel(bo={"units": ["mounted-2-2"], "markers": {"n14": "himeji-samurai-castle"}})
    assert table.fight().said("Horseman 3/2")
    assert table.outcome == ("Bo", 2, 0)


def test_metalworking_adds_strength_but_no_health():
    table = wisdom_duel(
        bo={"units": ["mounted-2-2"], "techs": ["metalworking"], "resources": ["iron"]}
    )
    assert table.choose("use:metalworking").fight().said("Horseman 5/2")
    assert table.outcome == ("Bo", 2, 0)


def test_healing_raises_the_final_score():
    table = wisdom_duel(
        {"units": ["infantry-1-3"], "techs": ["animal-husbandry"]}, {"units": ["infantry-1-3"]}
    )
    table.choose("play:infantry-1-3:front-1", "use:animal-husbandry:heal")
    assert table.outcome == ("Ann", 3, 2)


def test_the_loot_table_applies_without_the_other_expansion():
    loser = {"trade": 1, "culture": 1, "resources": ["silk"], "coins": 1, "hand": ["drought"]}
    loser |= {"techs": ["navy"]}
    generals = {"markers": {"a1": "general", "b1": "general"}}

    def prices(**more):
        table = wisdom_duel(generals, {**loser, **more}).pass_until("loot")
        return {option.id: option.cost for option in table.decision.options if option.cost}

    cheap = dict.fromkeys(
        ["loot:trade", "loot:culture", "take:silk", "loot:discard-coin"], "1 loot"
    )
    dear = dict.fromkeys(["loot:tech", "take:event-1", "loot:coin"], "2 loot")
    assert prices() == cheap
    assert prices(armies=[], cities=["h9"]) == cheap | dear
