"""Combat rounds, fortresses, battles at sea, capture and the death of leaders."""

import pytest

from civboard.clash.rules.dice import FACES
from tests.clash.cards.scenes import army, attack, discards, front, moods, rolls
from tests.clash.rules.scenes import cities, collect, colours, hits, recruit, values

card = pytest.mark.card
SULLA = {"civilization": "rome", "leader": "sulla"}
"""He does nothing in a battle between players."""
SEA = {"d4 d5": "S"}


def test_the_twelve_faces():
    faces = [f"{die.pips}{die.icon[0].upper()}" for die in FACES]
    assert " ".join(faces) == "1L 1L 2C 2E 3E 3I 4C 4E 5C 5I 6I 6I"


@card("infantry")
def test_each_infantry_icon_adds_1_and_every_full_5_is_a_hit():
    table = attack(front(army(3), army(2)), "6I 5I 1L 3I 4C")
    assert rolls(table) == [(14, 2), (8, 1)]
    assert (table.units("d5", 0), table.units("d5", 1)) == (["infantry"] * 2, [])


@card("cavalry", "leader")
def test_one_cavalry_triggers_once_and_the_leaders_reroll_triggers_an_infantry():
    table = front(army(2, "cavalry leader"), army(1), ann=SULLA)
    assert rolls(attack(table, "2C 4C 3E 1L 6I 5C")) == [(18, 3), (5, 1)]


@card("elephant", "leader")
def test_an_elephants_die_counts_0_and_cancels_a_hit_and_a_leader_rerolls_one_die():
    table = front("infantry leader elephant", army(2), ann=SULLA)
    assert rolls(attack(table, "2E 1L 1L 1L 5I 5C 5C")) == [(7, 1), (10, 1)]


def test_an_elephant_takes_the_lowest_of_its_dice():
    assert values(attack(front("elephant infantry", army(1), expansion=True), "4E 2E 1")) == [4, 1]


def test_cancels_come_off_before_the_hits_are_limited_to_the_units():
    table = attack(front(army(2), "elephant", expansion=True), "5 5 2E")
    assert table.units("d5", 1) == []


def test_each_owner_picks_their_casualties_and_never_a_settler():
    table = front("infantry cavalry", "infantry elephant settler", expansion=True)
    attack(table, "3I 1L 4C 1L")
    assert (table.deciding, table.offered) == ("Ann", ["unit:infantry", "unit:cavalry"])
    table.pick("unit:infantry")
    assert (table.deciding, table.offered) == ("Bo", ["unit:infantry", "unit:elephant"])
    assert table.pick("unit:elephant").units("d5") == ["cavalry", "infantry", "settler"]


def test_the_attacker_may_retreat_with_everything_or_fight_on():
    table = attack(front(army(1, "settler"), army(1)), "1 1 2 2", group="infantry settler")
    assert (table.deciding, table.offered) == ("Ann", ["fight-on", "retreat"])
    table.choose("fight-on", "retreat")
    assert (table.units("d4"), table.state.battles[0].winner) == (["infantry", "settler"], None)
    assert not table.offers("move")


def test_if_both_armies_die_so_do_the_settlers_and_the_city_stays():
    table = attack(front(army(1), army(1, "settler"), city=""), "5 5")
    assert (table.units("d5"), table.city("d5").owner, table.state.battles[0].winner) == (
        [],
        1,
        None,
    )


def test_lone_settlers_die_with_no_cards_and_no_dice():
    table = attack(front(army(1), "settler settler", bo={"hand": ["high-morale"]}))
    assert (rolls(table), table.units("d5"), table.decision.kind) == ([], ["infantry"], "turn")


@card("tactics")
def test_the_attacker_lays_a_card_first_and_both_are_revealed_together():
    hand = {"hand": ["high-morale"]}
    table = attack(front(army(1), army(1), ann=hand, bo=hand), "1 2").choose("tactic:high-morale")
    assert table.deciding == "Bo"
    assert "High Morale" not in " ".join(table.log(1))
    table.choose("tactic:high-morale")
    assert (values(table), len(discards(table, "action"))) == ([3, 4], 2)


@card("fortress")
def test_a_fortress_adds_a_die_and_cancels_a_hit_in_round_1_only():
    table = attack(front(army(2), army(1), city="fortress"), "4 4 1 2 4 4 1").choose("fight-on")
    assert rolls(table) == [(8, 0), (3, 0), (8, 1), (1, 0)]


@card("fortress")
@pytest.mark.parametrize(("die", "owner", "left"), [(5, 1, ["settler"]), (4, 0, ["infantry"])])
def test_a_fortress_alone_wins_only_by_killing_every_attacker(die, owner, left):
    table = attack(front(army(1), "settler", city="fortress"), f"1 {die}")
    assert (table.city("d5").owner, table.units("d5")) == (owner, left)
    assert table.state.battles[0].winner == owner


def test_after_a_retreat_fresh_attackers_meet_the_fortress_again():
    table = front(army(1), army(1), city="fortress", ann={"units": {"c4": army(1)}})
    attack(attack(table, "1 1 1").choose("retreat"), "1 2 2", start="c4")
    assert values(table, 4) == [1, 2, 1, 4]


def test_ships_have_no_clash_ability_and_passengers_do_not_fight():
    table = attack(front("ship " + army(2), "ship", land=SEA), "3I 3I")
    assert values(table) == [3, 3]
    assert table.choose("retreat").units("d4") == ["infantry", "infantry", "ship"]


def test_ships_retreat_to_where_their_move_began():
    table = front("ship", "", land={"d4 d5 d6": "S"}, bo={"units": {"d6": "ship"}})
    assert attack(table, "1 1", end="d6").choose("retreat").units("d4") == ["ship"]


def test_after_a_battle_at_sea_the_owner_gives_up_the_passengers_that_have_no_room():
    table = attack(front("ship ship settler " + army(2), "ship", land=SEA), "4 4 5")
    assert table.pick("unit:settler").units("d5") == ["infantry", "infantry", "ship"]


@card("leader")
@pytest.mark.parametrize(
    ("hers", "his", "land"), [(army(1), "leader", ""), ("ship", "ship leader", SEA)]
)
def test_killing_a_leader_scores_2_and_they_never_return(hers, his, land):
    table = attack(front(hers, his, bo=SULLA, land=land), "5 2")
    assert (table.score(), table.bo.leader, table.bo.leaders) == (
        2.5 + 2,
        "",
        ("augustus", "caesar"),
    )


PIECES = ["temple", "academy", "market", "observatory"]


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_the_gold_for_a_city_follows_its_size_and_mood(size):
    for mood, gold in {"neutral": size, "happy": size + 1, "angry": 1}.items():
        table = front(army(1), "", city=" ".join([mood, *PIECES[: size - 1]]), expansion=True)
        assert (attack(table).goods(), moods(table, "d5")) == ({"gold": gold}, "angry")


@card("obelisk")
def test_a_capture_swaps_the_losers_buildings_but_no_obelisk_and_gives_nothing_as_built():
    table = attack(front(army(1), "", city="academy obelisk temple@0", expansion=True))
    assert colours(table, "d5") == {"academy": 0, "obelisk": 1, "temple": 0}
    assert (table.goods(), table.city("d5").influenced) == ({"gold": 4}, True)


def test_a_third_players_building_keeps_its_colour():
    table = front(army(1), "", city="temple@2 academy").player("Cy")
    assert colours(attack(table), "d5") == {"academy": 0, "temple": 2}


def test_the_loser_places_a_settler_if_they_have_one_and_a_city():
    table = front(army(1), "", bo={"cities": ["d5", "d7", "a6"]})
    assert (attack(table).deciding, table.offered) == ("Bo", ["city:d7", "city:a6"])
    assert table.choose("city:a6").units("a6") == ["settler"]
    assert (
        attack(front(army(1), "", city="", bo={"units": {"a6": "settler " * 4}})).units("d7") == []
    )
    assert attack(front(army(1), "", bo={"cities": ["d5"]})).state.units_of(1) == ()


def test_a_building_that_cannot_be_replaced_is_removed_for_1_gold():
    temples = dict.fromkeys(cities(5, d2=""), "temple")
    table = attack(front(army(1), "", city="temple academy", ann={"cities": temples}))
    assert (colours(table, "d5"), table.goods()) == ({"academy": 0}, {"gold": 3 + 1})


def test_with_no_spare_settlement_the_city_vanishes_and_still_counts_as_captured():
    hers = {
        "civilization": "rome",
        "advances": ["voting"],
        "culture": 1,
        "hand": ["goal-conqueror"],
    }
    table = front(
        army(1), army(1), city="happy temple great-library", ann=hers | {"cities": cities(7, d2="")}
    )
    attack(table, "5 1")
    assert (table.city("d5"), table.units("d7"), table.ann.goods["gold"]) == (None, ["settler"], 7)
    assert (table.offers("claim:conqueror"), table.score("Bo")) == (True, 2.5)


def test_a_captured_city_acts_at_once_and_its_buildings_need_no_advance():
    table = attack(front(army(1), "", city="market", expansion=True))
    assert recruit(table, "cavalry", city="d5").units("d5") == ["cavalry", "infantry"]
    assert collect(table).decision.kind == "turn"


def test_a_capture_brings_one_chance_to_claim_objectives():
    towns = dict.fromkeys(cities(3, d2=""), "angry")
    table = front(
        army(1),
        army(1),
        city="",
        ann={"cities": towns, "hand": ["goal-conqueror", "goal-draconian"]},
    )
    attack(table, "5 1")
    assert (table.offers("claim:conqueror"), table.offers("claim:draconian")) == (True, True)
    assert table.choose("pass").decision.kind == "turn"


def test_the_attacker_declares_siegecraft_the_trojan_horse_and_then_steel_weapons():
    hers = {"advances": ["siegecraft", "steel-weapons"], "gold": 7, "culture": 1}
    his = {"advances": ["steel-weapons"], "ore": 1}
    table, asked = front(army(1), army(1), city="fortress", ann=hers, bo=his, expansion=True), []

    def bring_the_horse(state):
        deck = state.decks["event"]
        state.decks["event"] = deck._replace(cards=tuple(set(deck.cards) - {"trojan-horse"}))
        state.in_play = ("trojan-horse",)

    attack(table.edit(bring_the_horse), "1 1 1")
    while table.decision.kind == "offer":
        asked.append(f"{table.deciding} {table.decision.topic}")
        table.choose("no")
    hers = ["siegecraft", "siegecraft", "trojan-horse", "steel-weapons"]
    assert asked == [*(f"Ann {one}" for one in hers), "Bo steel-weapons"]


def test_against_a_fortress_alone_only_its_die_is_worth_paying_for():
    hers = {"advances": ["siegecraft", "steel-weapons"], "gold": 7, "leader": "go-toba"}
    table = attack(front("leader", "", city="fortress", ann=hers), "2").choose("yes")
    assert (table.city("d5").owner, hits(table), table.decision.kind) == (0, [0, 0], "turn")
