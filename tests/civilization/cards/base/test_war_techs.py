"""The base game's techs that work in battle, on the move or against a rival's pieces."""

import pytest

from tests.civilization.scenes import TWO_GENERALS, duel, proving, weak_village, wounds
from tests.civilization.table import Table

card = pytest.mark.card


@card("code-of-laws")
def test_code_of_laws_earns_one_coin_a_turn_however_many_battles_are_won():
    ann = {"techs": ["code-of-laws"], "armies": ["h8", "j8"], "markers": TWO_GENERALS}
    table = duel(ann, {"armies": ["h9", "j9"]}).choose("move:j8", "square:j9")
    assert (table.figures("j9"), table.ann.coin_tokens) == (("Ann", 1, 0), {"code-of-laws": 1})


@card("code-of-laws")
@pytest.mark.parametrize(("before", "after"), [(3, 4), (4, 4)])
def test_code_of_laws_pays_a_defender_up_to_4_coins(before, after):
    table = duel({}, {"techs": ["code-of-laws"], "coins": {"code-of-laws": before}})
    assert table.bo.coin_tokens == {"code-of-laws": after}


@card("code-of-laws")
def test_code_of_laws_pays_for_a_village_but_not_for_leading_barbarians():
    for markers, tokens in ((TWO_GENERALS, {"code-of-laws": 1}), ({}, {})):
        table = Table("movement").player(
            "Ann", techs=["code-of-laws"], armies=["f6"], markers=markers
        )
        weak_village(table.player("Bo", techs=["code-of-laws"]), "f7")
        table.choose("move:f6", "square:f7").stand_off()
        assert (table.ann.coin_tokens, table.bo.coin_tokens) == (tokens, {})


@card("code-of-laws")
def test_killing_a_lone_scout_is_no_battle_for_code_of_laws():
    table = duel({"techs": ["code-of-laws"]}, {"armies": [], "scouts": ["h9"]})
    assert (table.figures("h9"), table.ann.coin_tokens) == (("Ann", 1, 0), {})


def wounded_twice(tech):
    """Ann's two units have just taken 2 wounds each, and she has a third to play."""
    ann = {"techs": [tech], "units": ["infantry-3"] * 3}
    table = duel(ann, {"units": ["infantry-2"] * 3})
    table.choose("play:infantry-2:new-front", "play:infantry-3:front-1", "done")
    return table.choose("play:infantry-2:new-front", "play:infantry-3:front-2")


@card("animal-husbandry")
def test_animal_husbandry_heals_3_wounds_once_in_a_battle():
    table = wounded_twice("animal-husbandry")
    table.choose("use:animal-husbandry:heal", "front:2", "front:2")
    assert wounds(table.state.battle.attacker) == {1: 1, 2: 0}
    assert table.choose("play:infantry-2:new-front").deciding == "Ann"
    assert "use:animal-husbandry:heal" not in table.offered


@card("biology")
def test_biology_heals_every_wound():
    table = wounded_twice("biology").choose("use:biology:heal")
    assert wounds(table.state.battle.attacker) == {1: 0, 2: 0}


@pytest.mark.parametrize("tech", [proving("animal-husbandry"), proving("biology")])
def test_healing_works_again_in_the_next_battle_of_the_turn(tech):
    table = Table("movement").player("Ann", techs=[tech], units=["infantry-3"], armies=["h8", "j8"])
    table.player("Bo", units=["infantry-2"], armies=["h9"])
    table.player("Cy", units=["infantry-2"], armies=["j9"])
    table.choose("move:h8", "square:h9", "play:infantry-3:front-1", f"use:{tech}:heal")
    table.choose("move:j8", "square:j9", "play:infantry-3:front-1")
    assert f"use:{tech}:heal" in table.offered


@card("biology")
def test_nobody_heals_after_their_last_battle_turn():
    bo = {"techs": ["biology"], "units": ["infantry-3"]}
    table = duel({"units": ["infantry-2", "infantry-1"]}, bo)
    table.choose("play:infantry-2:front-1")
    assert table.asked == ("Ann", "battle-turn")
    assert wounds(table.state.battle.defender) == {1: 2}


@card("metalworking")
def test_metalworking_makes_one_unit_3_stronger_and_tougher_for_the_battle():
    ann = {"techs": ["metalworking"], "resources": ["iron"] * 2, "units": ["infantry-1"] * 2}
    table = duel(ann, {"units": ["infantry-3"]}).use("metalworking")
    table.choose("play:infantry-1:front-1")
    assert (table.score, table.ann.resources) == ((4 + 1, 0), ("iron",))


@card("metalworking")
def test_metalworking_is_paid_before_the_unit_is_played():
    ann = {"techs": ["metalworking", "mathematics"], "resources": ["iron"]}
    table = duel({**ann, "units": ["infantry-1"] * 2}, {"units": ["infantry-3"]})
    assert table.choose("play:infantry-1:new-front").offered == ["use:mathematics", "done"]


@pytest.mark.parametrize(
    ("tech", "fronts", "left"),
    [proving("mathematics", [1, 3, 1], {1: 2, 3: 1}), proving("ballistics", [1, 1, 3, 1], {})],
)
def test_iron_shares_wounds_among_the_enemy_units_in_play(tech, fronts, left):
    ann = {"techs": [tech], "resources": ["iron"], "units": ["infantry-1"] * 3}
    table = duel(ann, {"units": ["infantry-3"] * 2})
    table.choose("play:infantry-3:new-front", "play:infantry-1:new-front", "done")
    table.choose("play:infantry-3:new-front").use(tech)
    table.choose(*(f"front:{front}" for front in fronts))
    assert wounds(table.state.battle.defender) == left


@card("mathematics")
def test_a_player_without_units_may_use_iron_but_only_once_a_turn():
    ann = {"techs": ["mathematics"], "resources": ["iron"] * 2, "armies": ["h8", "j8"]}
    table = duel(ann, {"units": ["aircraft-5"], "armies": ["h9", "j9"]})
    table.use("mathematics").choose("pass")
    table.choose("move:j8", "square:j9")
    assert table.asked == ("Bo", "loot")


@pytest.mark.parametrize(
    ("tech", "reached"),
    [
        proving("pottery", set()),
        proving("navigation", {"h10"}),
        proving("sailing", {"h9", "h10"}),
        proving("steam-power", {"h9", "h10"}),
        proving("flight", {"h9", "h10"}),
    ],
)
def test_who_crosses_water_and_who_stops_and_builds_on_it(tech, reached):
    land = {f"{column}9": "W" for column in "abcdefghijklmnop"} | {"a1": "W", "b1": "F", "c1": "F"}
    table = Table(land=land).player("Ann", techs=[tech], armies=["h8"])
    assert ("a1" in table.choose("city:b2", "build:army").squares) == ("h9" in reached)
    table.choose("square:a2").pass_until("movement").choose("move:h8")
    assert table.squares & {"h9", "h10"} == reached


@card("flight")
def test_flight_passes_over_figures_huts_villages_and_cities():
    table = Table("movement").player("Ann", techs=["flight"], scouts=["h3"])
    table.player("Bo", cities=["h8"], armies=["h4"]).token("h5", "hut-silk")
    table.token("h6", "village-iron").choose("move:h3")
    assert table.squares & {"h4", "h5", "h6", "h7", "h8", "h9"} == {"h7", "h9"}
    table.choose("square:h9")
    assert (table.ann.hand, table.figures("h4")) == ((), ("Bo", 1, 0))


@card("flight")
def test_an_army_that_lands_on_a_hut_explores_it():
    table = Table("movement").player("Ann", techs=["flight"], armies=["h3"]).token("h9", "hut-silk")
    assert table.choose("move:h3", "square:h9").ann.hand == ("hut-silk",)


@card("steam-power")
def test_steam_power_takes_a_whole_square_of_figures_to_any_water_where_they_stay():
    table = Table(land={"m5": "W", "a16": "W", "p9": "W"}).player(
        "Ann", techs=["steam-power"], resources=["silk"], armies=["d4"], scouts=["d4"]
    )
    table.player("Bo", armies=["p9"]).choose("use:steam-power")
    assert table.squares == {"m5", "a16"}
    assert table.choose("square:m5").figures("m5") == ("Ann", 1, 1)
    assert table.pass_until("movement").offered == ["done"]


@card("steam-power")
def test_steam_power_keeps_the_stacking_limit():
    table = Table(land={"m5": "W"}).player(
        "Ann", techs=["steam-power"], resources=["silk"], armies=["d4", "d4", "m5"]
    )
    assert "use:steam-power" not in table.offered


def saboteur(tech):
    table = Table(wonders=["oracle", "himeji-samurai-castle", "panama-canal"])
    table.player("Ann", techs=[tech], resources=["silk", "silk"])
    markers = {"n14": "colossus", "o14": "library", "p14": "artist", "g8": "louvre"}
    markers["k8"] = "united-nations"
    units = ["infantry-2", "mounted-2"]
    cities = {"cities": ["h9", "l9"], "walls": ["h9"], "techs": ["irrigation"]}
    table.player("Bo", **cities, markers=markers, units=units)
    return table.choose(f"use:{tech}")


@card("monarchy")
def test_monarchy_aims_at_an_ancient_wonder_or_a_rivals_units():
    table = saboteur("monarchy")
    assert set(table.offered) == {"obsolete:colossus", "obsolete:oracle", "player:1"}
    table.choose("player:1")
    assert (len(table.bo.units), table.ann.resources) == (1, ("silk",))
    assert not table.game.can_undo


@card("gunpowder")
def test_gunpowder_aims_at_an_ancient_or_medieval_wonder_or_a_building_anywhere():
    table = saboteur("gunpowder")
    wonders = ["colossus", "oracle", "louvre", "himeji-samurai-castle"]
    assert set(table.offered) == {*(f"obsolete:{w}" for w in wonders), "square:o14", "square:h9"}
    assert (table.choose("square:o14").marker("o14"), table.ann.resources) == (None, ())


@card("gunpowder")
def test_gunpowder_destroys_walls_as_a_building():
    assert not saboteur("gunpowder").choose("square:h9").bo.cities[1].walls


@pytest.mark.parametrize("tech", [proving("monarchy"), proving("gunpowder")])
def test_a_wonder_made_obsolete_in_the_market_leaves_the_game_and_is_replaced(tech):
    market = ["oracle", "stonehenge", "colossus", "hanging-gardens"]
    table = Table(wonders=market).player("Ann", techs=[tech], resources=["silk", "silk"])
    table.edit(lambda state: setattr(state.market, "wonder_deck", (2, 2, 2, 2)))
    table.choose(f"use:{tech}", "obsolete:oracle")
    assert (len(table.state.market.wonders), table.boxed) == (4, ("oracle",))
    assert "oracle" not in table.state.market.wonders


def halting(ann, **options):
    table = Table("movement", **options).player("Ann", **ann)
    return table.player("Bo", techs=["communism"], hand=["hut-spy"])


@card("communism")
def test_communism_halts_a_rivals_move_part_of_the_way_for_this_turn():
    table = halting({"armies": ["h8", "g9"]}).choose("move:h8", "square:h10", "use:communism")
    assert table.squares == {"h8", "h9", "h10"}
    table.choose("square:h9", "pay:hut-spy")
    assert table.figures("h9") == ("Ann", 1, 0)
    assert "h9" in table.choose("move:g9").squares
    assert "i9" not in table.squares
    table.choose("stop").pass_until("research").pass_until("movement", "Ann")
    assert "move:h9" in table.offered


@card("communism", "navigation")
def test_communism_can_halt_a_figure_on_water_that_it_could_only_cross():
    table = halting({"armies": ["h8"], "techs": ["navigation"]}, land={"h9": "W"})
    table.choose("move:h8", "square:h10", "use:communism", "square:h9", "pay:hut-spy")
    assert (table.figures("h9"), table.asked) == (("Ann", 1, 0), ("Ann", "movement"))
    table.pass_until("research").pass_until("movement", "Ann").choose("move:h9", "square:h10")
    assert table.figures("h10") == ("Ann", 1, 0)


@card("communism")
def test_communism_stops_an_attack_before_it_lands():
    table = halting({"armies": ["o13"]}).choose("move:o13", "square:o15")
    table.choose("use:communism", "square:o14", "pay:hut-spy")
    assert (table.state.battle, table.figures("o14")) == (None, ("Ann", 1, 0))


@card("communism")
def test_communism_can_name_a_square_before_its_figures_move_even_ones_own():
    for square, mover in (("h8", "Ann"), ("k8", "Bo")):
        table = Table("movement").player(
            "Ann", techs=["communism"], hand=["hut-spy"], armies=["h8"]
        )
        table.player("Bo", armies=["k8"]).choose("use:communism", f"square:{square}", "pay:hut-spy")
        assert table.pass_until("movement", mover).offered == ["done"]


@card("combustion")
def test_combustion_flattens_one_building_a_turn_and_only_with_an_army():
    table = Table("movement").player(
        "Ann", techs=["combustion"], armies=["n13", "o13"], scouts=["p13"]
    )
    table.player("Bo", markers=dict.fromkeys(["n14", "o14", "p14"], "library"))
    table.choose("move:p13", "square:p14", "move:n13", "square:n14", "yes")
    table.choose("move:o13", "square:o14")
    assert [table.marker(square) for square in ("n14", "o14", "p14")] == [None, *["library"] * 2]
    assert table.asked == ("Ann", "movement")


@card("combustion")
@pytest.mark.parametrize("marker", ["colossus", "artist"])
def test_combustion_spares_wonders_and_great_people(marker):
    table = Table("movement").player("Ann", techs=["combustion"], armies=["n13"])
    table.player("Bo", markers={"n14": marker}).choose("move:n13", "square:n14")
    assert table.asked == ("Ann", "movement")


@card("combustion")
@pytest.mark.parametrize(("units", "next_up"), [(["infantry-3"], "confirm"), ([], "movement")])
def test_combustion_reaches_a_defended_building_only_after_winning(units, next_up):
    bo = {"cities": ["h10"], "markers": {"h9": "barracks"}}
    table = duel({"techs": ["combustion"], "units": units}, bo)
    assert (table.score[1], table.asked) == (2, ("Ann", next_up))


@card("combustion", "masonry")
@pytest.mark.parametrize(("techs", "bonus", "first"), [([], 10, "Ann"), (["combustion"], 6, "Bo")])
def test_combustion_breaks_the_walls_before_the_battle(techs, bonus, first):
    bo = {"armies": [], "cities": ["h9"], "walls": ["h9"], "units": ["mounted-1"] * 2}
    table = duel({"techs": techs, "units": ["infantry-1"] * 2}, bo)
    assert table.deciding == first
    assert table.stand_off().score == (2, 2 + bonus)
    assert table.bo.cities[1].walls == (not techs)


@card("atomic-theory", "democracy-government", "rome", "code-of-laws")
def test_a_strike_destroys_a_city_and_all_around_it_and_is_no_battle():
    techs = ["atomic-theory", "democracy", "code-of-laws"]
    table = Table("movement").player(
        "Ann", "rome", government="democracy", techs=techs, hand=["village-uranium"], armies=["g8"]
    )
    markers = {"h8": "library", "i8": "louvre", "i9": "artist"}
    table.player("Bo", cities=["h9"], markers=markers, scouts=["g9"], armies=["h11"], trade=9)
    table.use("atomic-theory:strike", "village-uranium")
    assert (len(table.bo.cities), table.state.board.markers, table.bo.reserve) == (1, {}, ())
    assert [table.figures(square) for square in ("g8", "g9", "h11")] == [None, None, ("Bo", 1, 0)]
    assert (table.ann.track, table.ann.coin_tokens, table.asked) == (0, {}, ("Ann", "movement"))


@card("atomic-theory")
def test_a_capital_cannot_be_struck():
    table = Table("movement").player("Ann", techs=["atomic-theory"], hand=["village-uranium"])
    assert table.offered == ["done"]


@card("atomic-theory")
def test_two_uranium_pay_for_both_abilities_in_one_turn():
    table = Table().player("Ann", techs=["atomic-theory"], hand=["village-uranium"] * 2)
    table.player("Bo", cities=["h9"]).use("atomic-theory:actions", "village-uranium")
    table.pass_until("movement").choose("use:atomic-theory:strike").pay("village-uranium")
    assert (len(table.bo.cities), table.ann.hand) == (1, ())
