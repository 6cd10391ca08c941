"""The combat halves. A 1L or a 4C triggers no infantry, and a 5I or 6I adds 1."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, discards, front, rolls
from tests.clash.table import Table

card = pytest.mark.card


def attacker_plays(tactic, dice, attackers=2, defenders=2, **more):
    table = front(army(attackers), army(defenders), ann={"hand": [tactic]}, **more)
    return attack(table, dice).choose(f"tactic:{tactic}")


def defender_plays(tactic, dice, attackers=2, defenders=2, **more):
    table = front(army(attackers), army(defenders), bo={"hand": [tactic]}, **more)
    return attack(table, dice).choose(f"tactic:{tactic}")


def both_play(hers, his, dice, attackers=2, defenders=2):
    table = front(army(attackers), army(defenders), ann={"hand": [hers]}, bo={"hand": [his]})
    return attack(table, dice).choose(f"tactic:{hers}", f"tactic:{his}")


def survivors(table):
    return len(table.units("d5", 0)), len(table.units("d5", 1))


@card("high-morale")
def test_high_morale_adds_2_for_one_round_and_is_discarded():
    table = attacker_plays("high-morale", "1 1 1 1  1 1 1 1").choose("fight-on")
    assert rolls(table) == [(4, 0), (2, 0), (2, 0), (2, 0)]
    assert (len(discards(table, "action")), table.ann.hand["action"]) == (1, ())


@card("tactical-surprise")
@pytest.mark.parametrize(("dice", "roll", "cards"), [("2C 2C", (5, 1), 1), ("1 2C", (4, 0), 0)])
def test_tactical_surprise_adds_1_and_draws_a_card_for_a_kill(dice, roll, cards):
    table = attacker_plays("tactical-surprise", f"{dice} 1 1")
    assert (rolls(table)[0], len(table.ann.hand["action"])) == (roll, cards)


@card("high-ground")
def test_high_ground_denies_only_the_enemy_clash_abilities():
    assert rolls(attacker_plays("high-ground", "3I 1 3I 1")) == [(5, 1), (4, 0)]


@card("peltasts")
@pytest.mark.parametrize(("own_dice", "hits"), [("4 4", 2), ("1 5", 1), ("6 6", 1)])
def test_peltasts_cancel_one_hit_in_all_on_a_5_or_6(own_dice, hits):
    assert rolls(attacker_plays("peltasts", f"{own_dice} 1 1 5C 5C"))[1] == (10, hits)


@card("archers")
@pytest.mark.parametrize(("die", "left"), [(4, 2), (5, 1)])
def test_archers_remove_a_unit_before_it_rolls(die, left):
    table = attacker_plays("archers", f"{die} 1 1 1 1")
    assert (survivors(table), rolls(table)[1]) == ((2, left), (left, 0))


@card("archers")
def test_the_enemy_picks_the_unit_that_archers_remove():
    table = front(army(2), army(1, "cavalry"), ann={"hand": ["archers"]}, expansion=True)
    attack(table, "6 1 1 1").choose("tactic:archers")
    assert table.deciding == "Bo"
    assert table.choose("unit:cavalry").units("d5", 1) == ["infantry"]


@card("archers", "martyr")
@pytest.mark.parametrize("tactic", ["archers", "martyr"])
def test_nobody_rolls_once_a_card_has_removed_the_last_unit(tactic):
    table = attacker_plays(tactic, "6", defenders=1)
    assert (rolls(table), table.state.battles[0].winner) == ([], 0)


@card("archers")
def test_a_fortress_still_rolls_when_archers_have_removed_its_army():
    table = attacker_plays("archers", "6 1 1 5C", defenders=1, city="fortress")
    assert (rolls(table)[1], table.units("d5"), table.city("d5").owner) == ((5, 1), ["infantry"], 0)


@card("routing")
@pytest.mark.parametrize(
    ("dice", "left"),
    [("1 1 1 1 5", (2, 1)), ("1 1 1 1 4", (2, 2)), ("1 1 4C 1 6", (1, 2))],
    ids=["no losses qualify", "a 4 fails", "heavier losses do not qualify"],
)
def test_routing(dice, left):
    assert survivors(attacker_plays("routing", dice)) == left


@card("routing")
def test_routing_cannot_be_cancelled():
    assert survivors(attacker_plays("routing", "1 1 1 1 1 6", city="fortress")) == (2, 1)


@card("routing")
def test_routing_works_for_an_army_that_has_died():
    assert survivors(attacker_plays("routing", "5C 4C 1 6", attackers=1)) == (0, 0)


@card("scouts", "martyr")
def test_scouts_take_martyr_before_it_acts():
    table = both_play("martyr", "scouts", "1 1 1 1")
    assert (survivors(table), table.bo.hand["action"]) == ((2, 2), ("negotiations-martyr",))
    assert discards(table, "action") == ["negotiations-scouts"]


@card("martyr")
def test_martyr_costs_each_side_a_unit_and_cancels_the_other_card():
    table = both_play("high-morale", "martyr", "1 1")
    assert (survivors(table), rolls(table)) == ((1, 1), [(1, 0), (1, 0)])
    assert len(discards(table, "action")) == 2


@card("scouts", "martyr")
@pytest.mark.parametrize("tactic", ["scouts", "martyr"])
def test_cyrus_keeps_his_bonus_although_his_card_is_cancelled(tactic):
    cyrus = {"hand": ["high-morale"], "leader": "cyrus"}
    table = front(army(1, "leader"), army(2), ann=cyrus, bo={"hand": [tactic]})
    attack(table, "4C 4C 4C 4C").choose("tactic:high-morale", f"tactic:{tactic}", "no")
    if tactic == "martyr":
        table.choose("unit:infantry")
    assert rolls(table)[0][0] == (4 if tactic == "martyr" else 8) + 2


@card("wedge-formation")
def test_wedge_formation_adds_1_for_each_enemy_unit():
    assert rolls(attacker_plays("wedge-formation", "1 1 1 1", 1, 3))[0] == (4, 0)


@card("flanking")
def test_flanking_adds_a_die():
    assert rolls(attacker_plays("flanking", "1 1 4C 1 1"))[0] == (6, 1)


@card("prepared-defenses", "for-the-people")
@pytest.mark.parametrize("tactic", ["prepared-defenses", "for-the-people"])
def test_a_defender_adds_a_die(tactic):
    assert rolls(defender_plays(tactic, "1 1 1 1 4C", city=""))[1] == (6, 1)


@card("the-siege")
@pytest.mark.parametrize(("answer", "value", "food"), [("yes", 5, 0), ("no", 4, 2)])
def test_the_siege_denies_clash_abilities_unless_2_food_is_paid(answer, value, food):
    table = attacker_plays("the-siege", "1 1 3I 1", city="", bo={"food": 2}).choose(answer)
    assert ([roll[0] for roll in rolls(table)], table.bo.goods["food"]) == ([3, value], food)


@card("defiant-stand")
def test_defiant_stand_takes_1_from_the_attacker_for_each_of_their_units():
    assert rolls(defender_plays("defiant-stand", "2C 2C 2C 1", 3, 1))[0] == (3, 0)


@card("upgraded-defenses")
def test_upgraded_defenses_cancel_a_hit():
    assert rolls(defender_plays("upgraded-defenses", "5C 5C 1 1", city=""))[0] == (10, 1)


@card("tactical-retreat")
def test_a_tactical_retreat_takes_the_settlers_and_gives_up_the_city():
    bo = {"hand": ["tactical-retreat"], "units": {"d6": army(4)}}
    table = front(army(1), army(1, "settler"), city="fortress", bo=bo, land={"c5 c4": "S"})
    attack(table).choose("tactic:tactical-retreat")
    assert table.offered == ["space:d4", "space:e4", "space:e5"]
    table.choose("space:e5")
    assert (table.units("e5"), rolls(table)) == (["infantry", "settler"], [])
    assert (table.city("d5").owner, table.state.battles[0].winner) == (0, 0)


@card("tactical-retreat")
def test_a_tactical_retreat_needs_somewhere_to_go():
    table = front(army(2), army(1), bo={"hand": ["tactical-retreat"]}, land={"c4 c5 d6 e4 e5": "S"})
    attack(table, group="infantry")
    assert table.refusal("Tactical Retreat") == "there is nowhere to retreat to"


def allowed(table, tactic):
    return table.decision.kind == "tactic" and table.offers(f"tactic:{tactic}")


# Attacking in the field, a city and at sea; then defending in those, and with a lone Fortress.
@pytest.mark.parametrize(
    ("tactic", "where"),
    {
        "high-morale": "YYY YYYY",
        "tactical-surprise": "YYY YYYY",
        "scouts": "YYY YYYY",
        "high-ground": "Y-- YY-Y",
        "peltasts": "YY- YY--",
        "archers": "YY- YY--",
        "routing": "YY- YY--",
        "martyr": "YYY YYY-",
        "wedge-formation": "YY- ----",
        "flanking": "YYY ----",
        "the-siege": "-Y- ----",
        "prepared-defenses": "--- YYYY",
        "defiant-stand": "--- YYYY",
        "for-the-people": "--- -Y-Y",
        "upgraded-defenses": "--- -Y-Y",
        "tactical-retreat": "--- YY--",
    }.items(),
)
def test_where_a_tactic_can_be_laid(tactic, where):
    sea = {"land": {"d4 d5": "S"}}
    battles = [
        ("infantry", "infantry", {}),
        ("infantry", "infantry", {"city": ""}),
        ("ship", "ship", sea),
        ("infantry", "", {"city": "fortress"}),
    ]
    found = [
        "".join(
            "-Y"[allowed(attack(front(hers, his, **more, **{who: {"hand": [tactic]}})), tactic)]
            for hers, his, more in among
        )
        for who, among in (("ann", battles[:3]), ("bo", battles))
    ]
    assert " ".join(found) == where


def test_a_great_person_has_no_combat_half():
    table = ann(advances=["tactics"], hand=["great-artist"], units={"d4": army(1)})
    assert attack(table.barbarians(units={"d5": army(1)})).offered == ["pass"]


@card("routing")
def test_a_card_for_an_army_says_so_at_a_lone_fortress():
    table = Table().player("Ann", advances=["tactics"], units={"d4": "infantry"})
    table.player("Bo", advances=["tactics"], cities={"d5": "fortress"}, hand=["routing"])
    table.choose("move").move("d4", "attack:d5").pass_until("tactic", "Bo")
    assert table.refusal("Routing") == "needs an army in the battle"
