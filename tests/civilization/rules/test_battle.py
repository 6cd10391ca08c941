"""Battles: hands, bonuses, fronts, trumps, the result and the losses."""

import pytest

from tests.civilization.scenes import proving
from tests.civilization.table import Table

TEN_UNITS = ["infantry-2"] * 5 + ["mounted-2"] * 5
SPARE = ["aircraft-5", "aircraft-6"]
RANKS = {
    "infantry": {
        "Spearman": [],
        "Pikeman": ["democracy"],
        "Rifleman": ["gunpowder"],
        "Modern Infantry": ["replaceable-parts"],
    },
    "mounted": {
        "Horseman": [],
        "Knight": ["chivalry"],
        "Cavalry": ["railroad"],
        "Tank": ["combustion"],
    },
    "artillery": {
        "Archer": [],
        "Catapult": ["mathematics"],
        "Cannon": ["metal-casting"],
        "Mobile Artillery": ["ballistics"],
    },
}
FIELD, CITY, CAPITAL = {"armies": ["i8"]}, {"cities": ["i8"]}, {"capital": "i8"}


def attack(ann, bo, held=FIELD, armies=1, **holdings):
    """Ann attacks I8 from H8. `ann` and `bo` are their units, `held` the rest of what Bo has."""
    table = Table("movement").player("Ann", armies=["h8"] * armies, units=ann, **holdings)
    return table.player("Bo", units=bo, **held).march("h8", "i8")


def in_play(side):
    return [(fighter.unit, fighter.wounds) for _, fighter in sorted(side.fronts.items())]


def clash(attacking, standing):
    """Ann plays a unit into Bo's front. The battle stays open, as both have cards left."""
    table = attack([attacking, *SPARE], [standing, *SPARE])
    table.choose(f"play:{standing}:new-front", f"play:{attacking}:front-1")
    return [in_play(side) for side in table.state.battle.sides]


@pytest.mark.parametrize(("armies", "cards"), [(1, 3), (2, 5), (3, 7)])
def test_each_army_after_the_first_adds_two_cards_to_a_hand_of_three(armies, cards):
    held = {"armies": ["i8"] * armies, "techs": ["masonry"]}
    table = attack(TEN_UNITS, ["artillery-2"] * 8, held, armies, techs=["masonry"])
    assert [side.drew for side in table.state.battle.sides] == [cards, cards]


@pytest.mark.parametrize(
    ("held", "cards"),
    [
        (FIELD | {"scouts": ["i8"]}, 3),
        (FIELD | {"techs": ["theology"], "government": "fundamentalism"}, 4),
        (CITY, 6),
        (CAPITAL, 6),
        (CITY | {"armies": ["j8", "j8"]}, 6),
    ],
)
def test_the_defenders_hand(held, cards):
    assert attack([], TEN_UNITS, held).state.battle.defender.drew == cards


def test_units_left_out_of_the_hand_do_not_fight_and_are_not_lost():
    table = attack(TEN_UNITS, ["artillery-1"]).stand_off()
    assert (table.outcome, len(table.ann.units)) == (("Ann", 6, 1), 10)


@pytest.mark.parametrize(
    ("held", "bonus"),
    [
        (FIELD, 0),
        (CITY, 6),
        (CITY | {"walls": ["i8"]}, 10),
        (CAPITAL, 12),
        (CAPITAL | {"walls": ["i8"]}, 16),
        (CITY | {"walls": ["o15"]}, 6),
        (FIELD | {"cities": ["j8"], "walls": ["j8"]}, 0),
        (FIELD | {"reserve": ["general"]}, 0),
        (CITY | {"markers": {"n14": "barracks", "j8": "barracks", "p16": "general"}}, 14),
    ],
)
def test_the_defenders_bonus_counts_even_with_no_units(held, bonus):
    assert attack([], [], held).stand_off().outcome == ("Bo", bonus, 0)


def test_a_bonus_of_twelve_against_eight_is_worth_four():
    mine = {"a1": "academy", "b1": "general", "c1": "general"}
    theirs = FIELD | {"markers": {"n14": "academy", "o14": "general"}}
    assert attack([], ["infantry-3"], theirs, markers=mine).stand_off().outcome[0] == "Ann"
    tied = attack([], ["infantry-3", "infantry-1"], theirs, markers=mine)
    assert tied.stand_off().outcome[0] == "Bo"


def test_a_blockaded_barracks_helps_nobody_not_even_the_scout_on_it():
    table = attack(["infantry-1"], [], FIELD | {"markers": {"n14": "barracks"}}, scouts=["n14"])
    assert table.outcome == ("Ann", 1, 0)


def test_an_army_that_leaves_a_barracks_to_attack_the_city_gives_its_bonus_back():
    assert attack([], [], CITY | {"markers": {"h8": "barracks"}}).outcome == ("Bo", 8, 0)


@pytest.mark.parametrize(
    ("held", "order"),
    [
        (FIELD, ["Bo", "Ann", "Bo", "Ann", "Ann"]),
        (CITY, ["Bo", "Ann", "Bo", "Ann", "Ann"]),
        (CITY | {"walls": ["i8"]}, ["Ann", "Bo", "Ann", "Bo", "Ann"]),
    ],
)
def test_the_sides_alternate_from_the_defender_unless_there_are_walls(held, order):
    table = attack(["infantry-2"] * 3, ["mounted-2"] * 2, held).stand_off()
    assert [line.split()[0] for line in table.game.log() if " plays " in line] == order


def test_a_unit_must_be_played_to_a_new_front_or_against_an_enemy():
    table = attack(["mounted-2"] * 2, ["mounted-3"] * 2)
    assert table.offered == ["play:mounted-3:new-front"]
    table.choose("play:mounted-3:new-front")
    assert set(table.offered) == {"play:mounted-2:front-1", "play:mounted-2:new-front"}
    table.choose("play:mounted-2:new-front")
    assert [in_play(side) for side in table.state.battle.sides] == [
        [("mounted-2", 0)],
        [("mounted-3", 0)],
    ]
    assert set(table.offered) == {"play:mounted-3:front-2", "play:mounted-3:new-front"}


def test_the_stronger_unit_kills_the_weaker_and_is_wounded():
    assert clash("mounted-3", "mounted-2") == [[("mounted-3", 2)], []]
    assert clash("mounted-2", "mounted-3") == [[], [("mounted-3", 2)]]


@pytest.mark.parametrize(
    ("third", "left"), [("mounted-3", []), ("infantry-3", [("infantry-3", 0)])]
)
def test_a_wounded_unit_strikes_in_full_unless_a_trump_kills_it_first(third, left):
    table = attack(["mounted-3", *SPARE], ["mounted-2", third, "aircraft-7"])
    table.choose("play:mounted-2:new-front", "play:mounted-3:front-1", f"play:{third}:front-1")
    assert [in_play(side) for side in table.state.battle.sides] == [[], left]


@pytest.mark.parametrize(
    ("trump", "victim"),
    [("infantry-2", "mounted-2"), ("mounted-2", "artillery-2"), ("artillery-2", "infantry-2")],
)
def test_a_trump_strikes_first_whether_it_attacks_or_is_attacked(trump, victim):
    assert clash(trump, victim) == [[(trump, 0)], []]
    assert clash(victim, trump) == [[], [(trump, 0)]]


def test_a_trumped_unit_that_survives_strikes_back():
    assert clash("infantry-2", "mounted-3") == [[], [("mounted-3", 2)]]


@pytest.mark.parametrize("unit", ["infantry-3", "mounted-3", "artillery-3"])
def test_aircraft_trump_nothing(unit):
    assert clash("aircraft-5", unit) == [[("aircraft-5", 3)], []]


@pytest.mark.parametrize("kind", RANKS)
def test_nothing_trumps_aircraft(kind):
    best = list(RANKS[kind].values())[-1]
    table = attack([f"{kind}-2"], ["aircraft-5"], techs=best).choose(f"play:{kind}-2:front-1")
    assert (table.ann.units, table.bo.units) == ((), ())


@pytest.mark.parametrize("unit", [proving(f"{kind}-{n}") for kind in RANKS for n in (1, 2, 3)])
def test_a_ground_unit_gains_a_name_and_one_strength_with_each_rank(unit):
    kind, first = unit.split("-")
    for strength, (name, techs) in enumerate(RANKS[kind].items(), int(first)):
        table = attack([unit], [], techs=techs).stand_off()
        assert table.outcome == ("Ann", strength, 0)
        assert f"Ann plays {name} {strength} to open front 1." in table.game.log()


@pytest.mark.parametrize(("unit", "strength"), [proving(f"aircraft-{n}", n) for n in (5, 6, 7)])
def test_an_aircraft_has_one_strength(unit, strength):
    table = attack([unit], [], techs=["flight", "ballistics"]).stand_off()
    assert table.outcome == ("Ann", strength, 0)


def test_survivors_heal_before_the_count_and_the_dead_go_under_their_deck():
    table = attack(["mounted-3"], ["mounted-2"]).choose("play:mounted-3:front-1")
    assert (table.outcome, table.ann.units, table.bo.units) == (("Ann", 3, 0), ("mounted-3",), ())
    assert table.state.market.discards == {"mounted": ("mounted-2",)}


def test_the_defender_wins_a_tie_and_the_losers_survivors_go_home():
    table = attack(["mounted-2"], ["infantry-2"], armies=2).stand_off()
    assert (table.outcome, table.ann.units) == (("Bo", 2, 2), ("mounted-2",))
    assert (table.figures("h8"), table.figures("i8")) == (None, ("Bo", 1, 0))


def test_the_losers_scouts_die_with_its_armies_and_the_winner_has_moved():
    table = attack(
        ["mounted-2"], [], {"armies": ["i8"] * 2, "scouts": ["i8"], "techs": ["masonry"]}
    )
    assert (table.figures("i8"), table.offered) == (("Ann", 1, 0), ["done"])
    assert len(table.state.board.stacks) == 1


@pytest.mark.parametrize("winner", ["Ann", "Bo"])
@pytest.mark.parametrize(
    ("armies", "killed", "left"), [(2, 1, 2), (2, 2, 1), (3, 3, 2), (3, 4, 1), (2, 4, 1), (1, 2, 1)]
)
def test_the_winner_loses_an_army_for_two_dead_units_but_never_the_last(
    winner, armies, killed, left
):
    ann, bo = ({"a1": "general"}, {}) if winner == "Ann" else ({}, {"n14": "general"})
    held = {"armies": ["i8"] * armies, "techs": ["masonry"], "markers": bo}
    units = ["infantry-2"] * killed
    table = attack(units, units, held, armies, techs=["masonry"], markers=ann)
    while table.state.battle:
        table.choose(table.offered[0])
    assert (table.ann.units, table.figures("i8")) == ((), (winner, left, 0))


def gunners(units):
    held = FIELD | {"techs": ["mathematics"], "resources": ["iron"]}
    return attack(["infantry-3"] * 3, units, held)


def test_an_ability_comes_before_or_after_a_unit_and_only_in_its_owners_battle_turn():
    table = gunners(["mounted-2"] * 2).choose("play:mounted-2:new-front")
    assert (table.deciding, table.named("use")) == ("Ann", set())
    table.choose("play:infantry-3:new-front")
    assert (table.deciding, table.named("use")) == ("Bo", {"mathematics"})
    table.choose("play:mounted-2:new-front")
    assert (table.deciding, table.offered) == ("Bo", ["use:mathematics", "done"])


def test_after_the_last_unit_a_player_has_no_more_battle_turns():
    table = gunners(["mounted-2"])
    assert in_play(table.state.battle.defender) == [("mounted-2", 0)]
    while table.state.battle:
        assert table.deciding == "Ann"
        table.choose("play:infantry-3:new-front")
    assert table.bo.resources == ("iron",)


def test_a_player_with_no_units_may_still_use_an_ability():
    table = attack([], ["mounted-3"], techs=["mathematics"], resources=["iron"])
    assert table.choose("use:mathematics").bo.units == ()


def test_a_defender_with_no_units_has_one_battle_turn_and_it_comes_first():
    table = attack(["infantry-2"], [], FIELD | {"techs": ["mathematics"], "resources": ["iron"]})
    assert (table.outcome, table.bo.resources) == (("Ann", 2, 0), ("iron",))
