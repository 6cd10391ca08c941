"""The chances are worked out by hand from the twelve faces of the die.

1L 1L 2C 2E 3E 3I 4C 4E 5C 5I 6I 6I. Alone, an infantry hits on 5C 5I 6I 6I, which is 1 in 3.
"""

from itertools import product

import pytest

from civboard.clash.game import GAME
from civboard.clash.rules import dice, odds
from civboard.clash.rules.influence import Aim
from civboard.clash.state.battle import Roll
from tests.clash.table import Table, sp


def facing(ours, theirs, *, land="", city="", hand=(), **ann):
    defender = {"cities": {"d7": "", "d5": city}} if city else {}
    table = Table(expansion=True, land=land)
    table.player("Ann", advances=["tactics"], units={"d4": ours}, **ann)
    return table.player("Bo", advances=["tactics"], units={"d5": theirs}, hand=hand, **defender)


def attack(table):
    state = GAME.view(table.state, None).state
    return odds.attack_odds(state, 0, state.units_at(sp("d4")), sp("d5"))


@pytest.mark.parametrize(
    ("unit", "shares"),
    [
        # Of 9 rounds, 2 kill only the defender, 1 both and 2 only the attacker.
        ("infantry", (2, 1, 2)),
        # 4C hits too, which makes 5 in 12. Of 36: 10, 5 and 7.
        ("cavalry", (10, 5, 7)),
        # It hits on 4 faces, cancels on 3 and does neither on 5. Of 36: 8, 4 and 5.
        ("elephant", (8, 4, 5)),
    ],
)
def test_one_unit_against_one_infantry(unit, shares):
    expected = [share / sum(shares) for share in shares]
    assert attack(facing(unit, "infantry"))[:3] == pytest.approx(expected)


def test_a_leader_never_keeps_a_one():
    # It hits on 4 of the other 10 faces. Of 15: 4, 2 and 3.
    table = facing("leader", "infantry", civilization="rome", leader="sulla")
    assert attack(table)[:3] == pytest.approx((4 / 9, 2 / 9, 3 / 9))


def test_ships_have_no_clash_ability_and_passengers_no_dice():
    table = facing("ship", "ship cavalry cavalry", land={"d4 d5": "S"})
    assert attack(table)[:3] == pytest.approx((2 / 5, 1 / 5, 2 / 5))


def test_a_fortress_alone_has_one_die_for_one_round():
    assert attack(facing("infantry", "", city="fortress")) == pytest.approx(
        (2 / 3, 0, 1 / 3, 1 / 3, 0, 0)
    )


def test_settlers_alone_are_a_sure_thing():
    assert attack(facing("infantry", "settler")) == (1, 0, 0, 0, 0, 0)


def test_two_infantry_against_one():
    # Two dice miss with 1+1 (4 ways), 1+2 (8), 1+3E (4) and 2+2 (4): 20 of 144.
    miss, again = 5 / 36, 5 / 36 * 2 / 3
    duel = miss / 3 / (1 - again)
    expected = (1 - duel * 3 / 5, duel / 5, duel * 2 / 5)
    assert attack(facing("infantry infantry", "infantry"))[:3] == pytest.approx(expected)


def test_under_a_solar_eclipse_the_odds_are_those_of_one_round():
    # Of 9 rounds, 2 kill only the defender, 1 both, 2 only the attacker and 4 nobody.
    expected = pytest.approx((2 / 9, 1 / 9, 6 / 9, 1 / 3, 1 / 3, 4 / 9))
    table = facing("infantry", "infantry", hand=["high-morale"]).in_play("solar-eclipse")
    assert attack(table) == expected
    table.choose("move").move("d4", "attack:d5")
    assert odds.battle_odds(table.state) == expected


def test_a_solar_eclipse_does_not_shorten_a_battle_at_sea():
    table = facing("ship", "ship", land={"d4 d5": "S"}).in_play("solar-eclipse")
    assert attack(table)[:3] == pytest.approx((2 / 5, 1 / 5, 2 / 5))


def test_the_fast_count_agrees_with_throwing_every_roll():
    clashing, counted = ("cavalry", "elephant", "infantry"), {}
    for faces in product(dice.FACES, repeat=3):
        roll = Roll(dice.match_icons(faces, clashing))
        bonus = sum(part.amount for part in dice.clash_parts(roll))
        key = dice.counted_pips(roll), bonus, dice.cancels(roll)
        counted[key] = counted.get(key, 0) + 12**-3
    assert odds._throws(3, clashing, ()) == pytest.approx(counted)


def test_a_card_in_hand_does_not_change_the_odds():
    table = facing("infantry", "infantry", hand=["high-morale"])
    table.choose("move").move("d4", "attack:d5")
    for seat in (None, 0, 1):
        chances = odds.battle_odds(GAME.view(table.state, seat).state)
        assert chances[:3] == pytest.approx((2 / 5, 1 / 5, 2 / 5))


def test_after_the_first_round_the_fortress_no_longer_counts():
    table = facing("infantry", "infantry", city="fortress").dice("1L", "1L 1L")
    table.choose("move").move("d4", "attack:d5")
    assert table.decision.kind == "retreat"
    assert odds.battle_odds(table.state)[:3] == pytest.approx((2 / 5, 1 / 5, 2 / 5))


def test_there_are_no_odds_between_the_dice_and_the_casualties():
    table = facing("infantry cavalry", "infantry").dice("1L 1L", "6I")
    table.choose("move").move("d4", "attack:d5")
    assert table.decision.kind == "casualties"
    assert odds.battle_odds(table.state) is None


@pytest.mark.parametrize(
    ("culture", "extra_range", "may_boost", "sixths"),
    [(0, 0, True, 2), (2, 0, True, 4), (2, 1, True, 3), (9, 0, True, 6), (2, 0, False, 2)],
)
def test_influence_needs_a_five_and_each_culture_adds_one(culture, extra_range, may_boost, sixths):
    state = Table().player("Ann", culture=culture).state
    chances = odds.influence_odds(state, 0, Aim(0, 0, "temple", 5, may_boost), extra_range)
    assert chances[:2] == pytest.approx((2 / 6, sixths / 6))
