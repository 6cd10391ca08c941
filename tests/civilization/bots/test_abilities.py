"""Abilities whose gain does not show at once: each is used when its moment has come."""

import pytest

from civboard.civilization.bots import decide
from tests.civilization.table import FAME, WISDOM, Table, sq

STRONG = ["infantry-3", "mounted-3", "artillery-3", "infantry-3", "mounted-3"]
ARMS = ["gunpowder", "railroad", "metal-casting"]
FORESTS = dict.fromkeys(["a1", "b1", "c1", "a2", "c2"], "F")


def with_person(phase, card, marker, land="", wonders=(), **holdings):
    table = Table(
        phase, expansions=[FAME], variants=["great-person-deck"], land=land, wonders=wonders
    )
    return table.player("Ann", hand=[card], markers={"c3": marker}, **holdings)


def test_steam_power_ships_the_armies_to_the_rivals_coast(plays):
    table = Table(land={"m14": "W", "d4": "W"})
    table.player(
        "Ann", techs=[*ARMS, "steam-power"], resources=["silk"], armies=["c4", "c4"], units=STRONG
    )
    plays(table)
    assert table.figures("m14") == ("Ann", 2, 0)


def test_hannibal_brings_an_army_to_the_front(plays):
    table = with_person(
        "city-management", "hannibal", "general", techs=ARMS, armies=["c4", "l13"], units=STRONG
    )
    plays(table)
    assert table.figures("l13") == ("Ann", 2, 0)


def test_galileo_lands_armies_by_the_rivals_capital(plays):
    table = with_person(
        "city-management",
        "galileo-galilei",
        "scientist",
        techs=ARMS,
        armies=["a4", "a4"],
        units=STRONG,
    )
    plays(table)
    (square,) = table.state.board.stacks
    assert square in map(sq, ("o16", "p15", "p16", "n16", "p14"))


def test_immigrants_carry_an_army_towards_a_hut(plays):
    table = Table("movement", expansions=[WISDOM]).player("Ann", armies=["d8"], hand=["immigrants"])
    table.token("m8", "hut-silk")
    assert "play:immigrants:shift" in plays(table)


def test_ecology_plants_something_on_bare_land(plays):
    table = Table("start-of-turn", expansions=[FAME])
    table.player("Ann", techs=["ecology"], resources=["wheat"])
    plays(table)
    assert any(table.state.board.land[square][0] != "G" for square in table.ann.capital.outskirts)


def test_communism_halts_the_armies_at_the_gate(plays):
    table = Table("movement").player("Ann", techs=["communism"], hand=["hut-spy"])
    table.player("Bo", techs=ARMS, armies=["d2", "d2"], units=STRONG)
    plays(table)
    assert table.state.board.halted == (sq("d2"),)


def test_an_encampment_is_pitched_next_to_an_army_that_can_take_it(plays):
    table = Table("start-of-turn", expansions=[WISDOM])
    table.player("Ann", "zulu", armies=["h8"], hand=["barbarian-encampment"])
    plays(table)
    assert list(table.state.board.tokens) in [[sq(name)] for name in ("g8", "i8", "h7", "h9")]


def test_cook_speeds_a_campaign(plays):
    table = with_person(
        "movement",
        "captain-james-cook",
        "industrialist",
        techs=ARMS,
        armies=["l14", "l14"],
        units=STRONG,
    )
    assert plays(table)[0] == "play:captain-james-cook"


def test_zheng_he_shows_which_hut_is_worth_the_walk(plays):
    table = with_person("movement", "zheng-he", "industrialist", armies=["h8"])
    table.token("h6", "hut-iron").token("h10", "hut-teacher").token("f8", "hut-wheat")
    plays(table)
    assert table.ann.hand == ("hut-teacher",)


def test_michelangelo_brings_a_wonder_within_reach(plays):
    table = with_person(
        "city-management",
        "michelangelo",
        "artist",
        FORESTS,
        ["colossus"],
        civilization="china",
        scouts=["h8", "h9"],
    )
    plays(table)
    assert list(table.ann.wonders) == ["colossus"]


def test_tesla_makes_room_for_a_better_tech(plays):
    table = with_person("research", "nikola-tesla", "builder", techs=["writing"], trade=11)
    play, research = plays(table)
    assert play == "play:nikola-tesla"
    assert table.state.catalog.techs[research.removeprefix("research:")].level == 2


@pytest.mark.parametrize(
    ("units", "answer"), [("infantry-1", "play:gustavus-adolphus"), ("infantry-3", "pass")]
)
def test_gustavus_replaces_only_a_weak_hand(units, answer):
    table = with_person(
        "movement", "gustavus-adolphus", "general", armies=["e5"], units=[units] * 2
    )
    table.token("e6", "village-iron").move("e5", "e6")
    assert decide(table.game._driver, "normal") == answer


def test_khalid_goes_first_when_the_fifteenth_coin_is_in_reach():
    table = Table("trade", expansions=[FAME], variants=["great-person-deck"]).player("Ann")
    table.player("Bo", hand=["khalid-ibn-al-walid"], markers={"n14": "general"}, coins=14)
    table.choose("done", "done")
    assert decide(table.game._driver, "normal") == "play:khalid-ibn-al-walid"
