"""Small positions in which any sensible player knows what to do."""

import pytest

from civboard.civilization.bots import decide
from tests.civilization.table import FAME, Table, sq

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
PLANNERS = pytest.mark.parametrize("level", ["normal", "hard", "master"])
FORESTS = dict.fromkeys(["a1", "b1", "c1", "a2"], "F")
STRONG = ["infantry-3", "mounted-3", "artillery-3", "infantry-3", "mounted-3"]
PYRAMID = [
    *("pottery", "writing", "currency", "masonry", "navigation"),
    *("irrigation", "sailing", "monarchy", "engineering"),
    *("banking", "biology", "theology"),
    *("flight", "mass-media"),
]


@LEVELS
def test_it_buys_the_fifteenth_coin(plays, level):
    table = Table().player("Ann", techs=["pottery"], coins=14, resources=["iron", "silk"])
    plays(table, level)
    assert table.game.result.victory == "economic"


@LEVELS
def test_it_takes_the_last_step_of_the_culture_track(plays, level):
    table = Table(land=FORESTS).player("Ann", techs=["writing"], track=20, culture=7, trade=6)
    plays(table, level)
    assert table.game.result.victory == "culture"


@LEVELS
def test_it_researches_space_flight(plays, level):
    table = Table("research").player("Ann", techs=PYRAMID, trade=26)
    assert plays(table, level) == ["research:space-flight"]


@LEVELS
def test_it_saves_up_for_space_flight(plays, level):
    seas = dict.fromkeys(["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"], "W")
    table = Table("research", land=seas).player("Ann", techs=PYRAMID, trade=20)
    assert plays(table, level) == ["pass"]


@LEVELS
def test_it_founds_a_city_when_it_can(plays, level):
    table = Table("start-of-turn").player("Ann", scouts=["e5"])
    plays(table, level)
    assert len(table.ann.cities) == 2


@LEVELS
def test_its_scout_walks_to_the_better_site(plays, level):
    rich = dict.fromkeys(["f4", "g4", "h4", "f6", "g6", "h6", "h5", "f5"], "F")
    table = Table("movement", land=rich).player("Ann", scouts=["e5"])
    plays(table, level)
    assert table.figures("g5") == ("Ann", 0, 1)


@LEVELS
def test_its_army_takes_a_hut(plays, level):
    table = Table("movement").player("Ann", armies=["e5"]).token("f6", "hut-silk")
    plays(table, level)
    assert table.ann.hand == ("hut-silk",)


@LEVELS
def test_it_does_not_attack_a_village_without_units(plays, level):
    table = Table("movement").player("Ann", armies=["e5"]).token("e6", "village-iron")
    assert "square:e6" not in plays(table, level)


@LEVELS
def test_it_storms_a_capital_that_it_is_sure_to_take(plays, level):
    arms = ["gunpowder", "railroad", "metal-casting"]
    table = Table("movement").player("Ann", techs=arms, armies=["n14"], units=STRONG)
    plays(table, level)
    assert table.game.result.victory == "military"


@LEVELS
def test_it_plays_the_trump(plays, level):
    table = Table("movement").player("Ann", armies=["e5"], units=["infantry-2", "artillery-2"])
    table.player("Bo", armies=["e6"], units=["mounted-2"]).choose("move:e5", "square:e6")
    plays(table, level)
    assert (table.ann.units, table.bo.units) == (("artillery-2", "infantry-2"), ())


@PLANNERS
def test_it_arms_when_armies_near_its_capital(plays, level):
    def built(armies):
        table = Table(land=FORESTS).player("Ann", techs=["writing"], units=["infantry-1"] * 3)
        table.player("Bo", techs=["gunpowder", "railroad"], armies=armies, units=STRONG)
        plays(table, level)
        return len(table.ann.units) - 3

    assert (built([]), built(["e4", "e4"])) == (0, 1)


@PLANNERS
def test_it_plays_its_cards_against_the_rival_who_is_about_to_win(plays, level):
    table = Table("start-of-turn", expansions=[FAME]).player("Ann", hand=["counterfeiters"])
    table.player("Bo", coins=3).player("Cy", coins=13)
    plays(table, level)
    assert (table.bo.coin_tokens, table.cy.coin_tokens) == ({"sheet": 3}, {"sheet": 12})


@PLANNERS
def test_it_blockades_the_coin_of_a_rival_who_is_about_to_win(plays, level):
    table = Table("movement", land={"n14": "M$"}).player("Ann", armies=["m13"])
    table.player("Bo", coins=13, units=STRONG)
    plays(table, level)
    assert table.figures("n14") == ("Ann", 1, 0)


@PLANNERS
def test_a_drought_falls_on_the_rivals_land(plays, level):
    table = Table("start-of-turn", land={"a1": "F$", "n14": "F$"}).player("Ann", hand=["drought"])
    plays(table, level)
    assert (table.state.board.land[sq("a1")], table.state.board.land[sq("n14")]) == ("F$", "D!")


@PLANNERS
def test_it_cancels_a_harmful_event(level):
    table = Table("start-of-turn").player("Ann", hand=["disaster"])
    table.player("Bo", hand=["bread-and-circuses"], markers={"n14": "university"})
    table.choose("play:disaster")
    assert decide(table.game._driver, level) == "play:bread-and-circuses"


def test_a_hard_scout_keeps_out_of_an_armys_reach(plays):
    table = Table("movement", land={"h8": "F", "f6": "M"})
    table.player("Ann", cities=["b6", "b10"], techs=["irrigation"], scouts=["g7"], coins=5)
    table.player("Bo", armies=["i8"], units=STRONG)
    plays(table, "hard")
    assert table.figures("f6") == ("Ann", 0, 1)
