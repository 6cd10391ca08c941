"""What a card allows is offered: last, and marked, if it would harm its player."""

import pytest

from tests.civilization.scenes import (
    FameTable,
    card,
    duel,
    facedown,
    faceup,
    weak_village,
)
from tests.civilization.table import Table

SOT, MOVES = "start-of-turn", "movement"


@card("sabotage", "catastrophe", "gunpowder")
@pytest.mark.parametrize(
    ("phase", "ability", "holdings"),
    [
        (SOT, "play:sabotage", {"hand": ["sabotage"]}),
        (SOT, "play:catastrophe", {"hand": ["catastrophe"]}),
        ("city-management", "use:gunpowder", {"techs": ["gunpowder"], "resources": ["iron"] * 2}),
    ],
)
def test_ones_own_building_can_be_destroyed(phase, ability, holdings):
    def seated(**bo):
        table = Table(phase).player("Ann", markers={"a1": "library"}, scouts=["m13"], **holdings)
        return table.player("Bo", **bo)

    assert seated().unwise == [ability]
    table = seated(markers={"n14": "library"}).choose(ability)
    assert (table.wise, table.unwise) == (["square:n14"], ["square:a1"])
    assert table.choose("square:a1").marker("a1") is None


@card("disaster")
def test_disaster_names_other_players_so_it_spares_its_own():
    table = Table(SOT).player("Ann", hand=["disaster"], markers={"a1": "library"})
    assert "play:disaster" not in table.offered


@card("defection", "mass-defection", "wholesale-defection")
@pytest.mark.parametrize("event", ["defection", "mass-defection", "wholesale-defection"])
def test_ones_own_figure_can_defect(event):
    table = Table(MOVES).player("Ann", hand=[event], armies=["h8"])
    assert table.unwise == [f"play:{event}"]
    assert table.choose(f"play:{event}").figures("h8") is None


@card("mass-defection")
def test_ones_own_great_person_can_defect():
    table = Table(MOVES).player("Ann", hand=["mass-defection"], markers={"a1": "artist"})
    assert table.choose("play:mass-defection").marker("a1") is None


@card("defection")
def test_a_play_that_could_only_harm_its_player_costs_no_key():
    table = Table(MOVES, pause=False).player("Ann", hand=["defection"], armies=["h8"])
    table.player("Bo", armies=["n12"]).move("h8", "h7")
    assert table.asked == ("Bo", MOVES)
    assert table.move("n12", "n11").state.turn == 3


@card("atomic-theory")
def test_ones_own_city_can_be_struck_to_kill_the_armies_around_it():
    table = Table(MOVES).player(
        "Ann", techs=["atomic-theory"], cities=["h8"], hand=["village-uranium"]
    )
    besiegers = ["g7", "h7", "i7", "g8"]
    table.player("Bo", armies=besiegers)
    assert table.unwise == ["use:atomic-theory:strike"]
    table.use("atomic-theory:strike", "village-uranium")
    assert (len(table.ann.cities), [table.figures(square) for square in besiegers]) == (
        1,
        [None] * 4,
    )


@card("combustion")
def test_an_army_can_destroy_its_owners_building_but_is_not_asked_to():
    table = Table(MOVES).player(
        "Ann", techs=["combustion"], armies=["d3"], markers={"c3": "library"}
    )
    assert table.march("d3", "c3").offered == ["done", "use:combustion"]
    assert table.choose("use:combustion").marker("c3") is None


def steaming(**figures):
    table = Table(land={"h8": "W", "h9": "W"})
    return table.player("Ann", techs=["steam-power"], resources=["silk"], **figures)


@card("steam-power")
def test_steam_power_can_start_a_battle_and_the_winners_stay_put():
    table = steaming(armies=["d4"], units=["infantry-2"]).player("Bo", armies=["h8"], trade=3)
    assert table.choose("use:steam-power").decision.find("square:h8").attack
    table.choose("square:h8").stand_off().choose("loot:trade")
    assert (table.figures("h8"), table.figures("d4"), table.ann.trade) == (("Ann", 1, 0), None, 3)
    assert table.pass_until(MOVES).offered == ["done"]


@card("steam-power")
def test_steam_power_kills_lone_scouts_but_takes_no_scout_into_a_fight():
    table = (
        steaming(armies=["d4"]).player("Bo", scouts=["h8"]).choose("use:steam-power", "square:h8")
    )
    assert table.figures("h8") == ("Ann", 1, 0)
    table = steaming(armies=["d4"], scouts=["d4"]).player("Bo", scouts=["h8"])
    assert table.choose("use:steam-power").figures("h9") == ("Ann", 1, 1)


@card("steam-power")
def test_steam_power_reaches_a_hut_or_a_village_on_water():
    table = steaming(armies=["d4"]).token("h8", "hut-spy").choose("use:steam-power", "square:h8")
    assert table.ann.hand == ("hut-spy",)
    table = weak_village(steaming(armies=["d4"]), "h8").choose("use:steam-power", "square:h8")
    assert table.state.battle.target == "village"


@card("mathematics", "georgy-zhukov")
def test_up_to_three_wounds_can_be_fewer_when_a_kill_would_be_avenged():
    ann = {"techs": ["mathematics"], "resources": ["iron"], "units": ["mounted-2"] * 2}
    table = duel(ann, {"units": ["infantry-3"], **faceup("georgy-zhukov", "n14")}, FameTable)
    assert table.choose("use:mathematics").unwise == ["pass"]
    assert table.choose("pass").state.battle.defender.fronts[1].wounds == 1


@card("marco-polo", "zheng-he", "frida-kahlo")
@pytest.mark.parametrize("person", ["marco-polo", "zheng-he", "frida-kahlo"])
def test_an_any_time_card_can_be_played_before_its_marker_is_blockaded(person):
    table = FameTable(MOVES).player("Bo", armies=["m13"]).player("Ann", **facedown(person, "n14"))
    assert table.move("m13", "n14").asked == ("Ann", "respond")
    assert table.play(f"play:{person}").discards("great-person-card") == (person,)


@card("marco-polo")
def test_an_any_time_card_does_not_stop_a_move_that_is_no_threat():
    table = (
        FameTable(MOVES).player("Bo", armies=["h8"]).player("Ann", **facedown("marco-polo", "n14"))
    )
    assert table.move("h8", "h9").deciding == "Bo"


@card("marco-polo")
def test_marco_polo_can_be_played_while_choosing_what_to_rush():
    table = FameTable(land="G F F").player("Ann", **facedown("marco-polo"))
    assert table.choose("city:b2", "play:marco-polo").ann.trade == 27


@card("frida-kahlo", "bread-and-circuses")
def test_kahlo_can_draw_the_answer_to_an_event():
    table = FameTable(SOT).player("Bo", hand=["the-citizens-are-revolting-2"])
    table.player("Ann", **facedown("frida-kahlo", "n14")).deck("event-1", "bread-and-circuses")
    table.play("play:the-citizens-are-revolting-2", "play:frida-kahlo", "play:bread-and-circuses")
    assert table.ann.government == "despotism-government"


@card("adam-smith")
def test_adam_smith_can_be_the_fifteenth_coin_outside_his_players_part():
    table = (
        FameTable(MOVES)
        .player("Bo", armies=["h8"])
        .player("Ann", coins=13, **facedown("adam-smith", "n14"))
    )
    table.move("h8", "h9").choose("play:adam-smith:reveal")
    assert (table.game.result.winners, table.game.result.victory) == ((1,), "economic")


@card("jerry-garcia", "charles-darwin")
def test_darwin_can_take_one_of_garcias_cities():
    ann = {"hand": ["jerry-garcia"], "cards": ["charles-darwin"], "cities": ["h8"]}
    table = FameTable().player("Ann", markers={"a1": "artist", "a2": "scientist"}, **ann)
    table.play("play:jerry-garcia", "city:b2")
    assert (table.ann.trade, table.ann.culture) == (3, 1)


@card("martin-luther-king", "writing")
def test_the_spy_is_spent_when_dr_king_is_revealed_in_answer_to_writing():
    table = FameTable().player("Ann", **facedown("martin-luther-king"))
    table.player("Bo", techs=["writing"], hand=["hut-spy"]).devote().use("writing", "hut-spy")
    table.play("play:martin-luther-king:reveal")
    assert (table.ann.culture, table.bo.hand, table.boxed) == (2, (), ("hut-spy",))


@card("monarchy")
def test_monarchy_is_unwise_when_only_ones_own_wonder_can_be_struck():
    table = Table().player("Ann", techs=["monarchy"], resources=["silk"], markers={"a1": "oracle"})
    assert table.unwise == ["use:monarchy"]
