"""The great merchants (marker: 2 culture, 1 coin) and scientists (1 production, 2 trade)."""

import pytest

from tests.civilization.scenes import INVEST, FameTable, facedown, faceup
from tests.civilization.table import sq

card = pytest.mark.card
NEWTON = "sir-isaac-newton"


@card("a-p-giannini")
def test_giannini_gives_an_unlocked_building_for_each_investment():
    table = FameTable("start-of-turn").player(
        "Ann",
        coins=1,
        techs=["writing"],
        markers={"a1": "industrialist"},
        cards=["a-p-giannini", "seven-cities-of-gold"],
    )
    for first, square in (([], "b1"), ([], "c1"), ([INVEST], "a2")):
        table.play(*first, "invest:infrastructure")
        assert table.offered == ["build:library", "pass"]
        assert table.play("build:library", f"square:{square}").marker(square) == "library"


@card("adam-smith")
def test_revealing_adam_smith_can_win_the_game():
    table = FameTable("movement").player("Ann", coins=13, **facedown("adam-smith"))
    assert table.game.result is None
    assert table.play("play:adam-smith:reveal").game.result.victory == "economic"


@card("adam-smith")
def test_lifting_the_blockade_of_adam_smith_can_win_the_game():
    table = FameTable("movement").player("Ann", armies=["n14"])
    table.player("Bo", coins=13, **faceup("adam-smith", "n14")).play("move:n14", "square:m14")
    assert table.game.result.winners == (1,)


@card("andrew-carnegie")
@pytest.mark.parametrize(("tokens", "steps"), [(2, 1), (4, 1), (5, 2)])
def test_carnegie_takes_a_free_step_for_every_three_coins(tokens, steps):
    table = FameTable().player("Ann", coins=tokens, track=7, **facedown("andrew-carnegie"))
    table.play("play:andrew-carnegie")
    assert (table.ann.track, len(table.ann.hand)) == (7 + steps, steps)


@card("captain-james-cook")
def test_cook_doubles_the_whole_speed_for_the_rest_of_the_turn():
    table = FameTable("movement").player(
        "Ann", "spain", armies=["h8"], **facedown("captain-james-cook")
    )
    table.play("play:captain-james-cook", "move:h8")
    assert ("h2" in table.squares, "h1" in table.squares) == (True, False)
    assert table.next_turn().speed(table.ann) == 3


@card("lorenzo-de-medici")
@pytest.mark.parametrize(("tokens", "culture"), [(1, 0), (2, 1), (7, 2)])
def test_medici_gives_a_culture_for_every_three_coins_each_turn(tokens, culture):
    table = FameTable("start-of-turn").player("Ann", coins=tokens, **facedown("lorenzo-de-medici"))
    assert table.play("play:lorenzo-de-medici:reveal").ann.culture == culture
    assert table.next_turn().ann.culture == 2 * culture


@card("marco-polo")
@pytest.mark.parametrize(
    "phase", ["start-of-turn", "trade", "city-management", "movement", "research"]
)
def test_marco_polo_fills_the_trade_dial_in_any_phase(phase):
    table = (
        FameTable(phase).player("Ann", trade=5, **facedown("marco-polo")).play("play:marco-polo")
    )
    assert (table.ann.trade, table.ann.hand) == (27, ())


@card("zheng-he")
def test_zheng_he_shows_every_hut_and_village_to_his_owner_alone():
    table = FameTable("movement").player("Ann", **facedown("zheng-he"))
    table.player("Bo", hand=["village-uranium", "drought"]).player("Cy")
    table.token("h8", "hut-teacher").play("play:zheng-he")
    mine, theirs = (" ".join(table.game.log(seat)) for seat in (0, 2))
    assert ("Teacher" in mine, "Uranium" in mine, "Drought" in mine) == (True, True, False)
    assert ("Teacher" in theirs, "Uranium" in theirs) == (False, False)
    tokens = [table.game.view(seat).state.board.tokens[sq("h8")] for seat in (0, 1, None)]
    assert tokens == ["hut-teacher", "hut", "hut"]
    hands = [table.game.view(seat).state.players[1].hand for seat in (0, 2)]
    assert hands == [("event-1", "village-uranium"), ("event-1", "village")]
    assert table.game.redeal(0, seed=1).view(0) == table.game.view(0)
    assert not table.game.can_undo


@card("alan-turing")
@pytest.mark.parametrize(("armies", "gain"), [([], 3), (["h8"], 2), (["h8", "h8", "h9"], 1)])
def test_turing_pays_for_every_two_armies_off_the_map(armies, gain):
    table = FameTable("start-of-turn").player("Ann", armies=armies, **faceup("alan-turing"))
    assert (table.ann.trade, table.ann.culture) == (gain, gain)


@card("albert-einstein")
@pytest.mark.parametrize(
    ("gain", "amount", "after"), [("culture", 9, (0, 14)), ("trade", 4, (13, 1))]
)
def test_einstein_converts_one_for_one_in_one_direction(gain, amount, after):
    table = FameTable().player("Ann", trade=9, culture=5, **facedown("albert-einstein"))
    table.play("play:albert-einstein", f"gain:{gain}", f"amount:{amount}")
    assert ((table.ann.trade, table.ann.culture), table.ann.hand) == (after, ())


@card("charles-darwin")
def test_darwin_takes_one_citys_arts_as_trade_each_turn():
    table = FameTable(land="G Gc Gc").player("Ann", cities=["f2"], **faceup("charles-darwin"))
    table.play("city:b2", "use:charles-darwin:arts")
    assert (table.ann.trade, table.ann.culture, "city:b2" in table.offered) == (3, 0, False)
    assert table.play("city:f2").ann.culture == 1  # The arts are all that is left to it.


@card("charles-darwin")
def test_darwins_arts_are_a_city_action_that_can_be_cancelled():
    table = FameTable().player("Ann", **faceup("charles-darwin"))
    table.player("Bo", **facedown("mark-twain", "n14"))
    assert table.play("city:b2", "use:charles-darwin:arts", "play:mark-twain").ann.trade == 0


@card("galileo-galilei")
def test_galileo_sends_figures_from_the_edge_to_an_empty_edge_square_where_they_rest():
    table = FameTable(land={"p9": "W"}).player(
        "Ann", armies=["a8", "h8"], scouts=["a8"], **facedown("galileo-galilei")
    )
    table.player("Bo", scouts=["p5"]).token("p6", "hut-spy").play("play:galileo-galilei")
    assert {"p8", "h1", "h16"} <= table.squares
    assert not {"p5", "p6", "p9", "a1", "o8"} & table.squares
    assert table.play("square:p8").figures("p8") == ("Ann", 1, 1)
    assert table.pass_until("movement").offered == ["move:h8", "done"]


@card("galileo-galilei")
def test_the_hole_in_the_five_player_map_is_no_outer_edge():
    galileo = facedown("galileo-galilei", "e8")
    table = FameTable(map_for=5).player("Ann", capital="f9", armies=["a8", "l11"], **galileo)
    for name, capital in {"Bo": "n6", "Cy": "v9", "Di": "t16", "Ed": "h16"}.items():
        table.player(name, capital=capital)
    table.play("play:galileo-galilei")
    assert "m1" in table.squares
    assert not {"l10", "m8", "q11", "n15"} & table.squares


@card("louis-pasteur")
@pytest.mark.parametrize(("blockade", "room"), [([], True), (["a1"], False)])
def test_pasteur_adds_one_to_the_stacking_limit(blockade, room):
    table = FameTable("movement").player(
        "Ann", techs=["masonry"], armies=["h8", "h9", "h9", "h9"], **faceup("louis-pasteur")
    )
    assert ("h9" in table.player("Bo", armies=blockade).play("move:h8").squares) is room


@card("marie-curie")
def test_curie_pays_any_resource_for_one_uranium():
    table = FameTable().player(
        "Ann", techs=["atomic-theory"], resources=["silk"], **facedown("marie-curie")
    )
    table.play("use:atomic-theory:actions", "exchange:marie-curie")
    assert (table.ann.resources, table.ann.hand, table.ann.capital.extra_actions) == ((), (), 1)
    assert table.discards("great-person-card") == ("marie-curie",)


@card("marie-curie")
@pytest.mark.parametrize(("resources", "blockade"), [([], []), (["silk"], ["a1"])])
def test_curie_needs_a_resource_and_her_marker(resources, blockade):
    table = FameTable().player(
        "Ann", techs=["atomic-theory"], resources=resources, **facedown("marie-curie")
    )
    table.player("Bo", armies=blockade)
    assert not [option for option in table.offered if option.startswith("use:")]


@card("marie-curie")
def test_curie_makes_no_spy():
    table = FameTable().player(
        "Ann", techs=["mysticism"], resources=["silk"], **facedown("marie-curie")
    )
    assert "use:mysticism" not in table.player("Bo", coins=1).offered


@card(NEWTON)
def test_newton_fills_a_legal_space_and_research_still_follows():
    techs = ["pottery", "writing", "masonry", "sailing"]
    table = FameTable("research").player("Ann", techs=techs, trade=16, **facedown(NEWTON))
    assert table.play(f"play:{NEWTON}").offered == ["row:2", "row:1"]
    table.play("row:2", "research:banking", "pass")
    assert (table.ann.rows, table.discards("great-person-card")) == (
        (1, 1, 1, 2, 2, 3),
        (),
    )


@card(NEWTON)
def test_newton_cannot_be_the_top_of_the_pyramid():
    techs = "pottery writing masonry currency navigation sailing monarchy chivalry democracy"
    techs += " banking biology theology flight computers"
    table = FameTable("research").player("Ann", techs=techs.split(), **facedown(NEWTON))
    assert (table.play(f"play:{NEWTON}").ann.rows[-1], table.game.result) == (1, None)


@card(NEWTON)
def test_newton_outlives_his_marker_and_cannot_be_copied():
    table = FameTable("research").player("Ann", **facedown(NEWTON))
    table.player("Bo", **facedown("thomas-edison", "n14", ["wholesale-defection"]))
    table.play(f"play:{NEWTON}").next_turn("Bo")
    assert "play:thomas-edison" not in table.offered
    table.pass_until("movement", "Bo").play("play:wholesale-defection", "square:a1")
    assert (table.marker("a1"), table.ann.techs) == (None, (NEWTON,))
