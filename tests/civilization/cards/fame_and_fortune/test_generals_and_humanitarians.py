"""The great generals (marker: +4 in battle) and humanitarians (1 of each icon, and a coin)."""

import pytest

from tests.civilization.scenes import FAME_CARDS, FameTable, facedown, faceup

card = pytest.mark.card
REVOLT = "the-citizens-are-revolting-1"
KING = "martin-luther-king"


def battle(ann, bo):
    """Ann's army attacks Bo's. Responses are left to the test."""
    table = (
        FameTable("movement").player("Ann", armies=["h8"], **ann).player("Bo", armies=["h9"], **bo)
    )
    return table.choose("move:h8", "square:h9")


@card("georgy-zhukov")
def test_zhukovs_wound_lands_before_the_opponent_can_heal():
    table = battle(
        {"units": ["infantry-3"], "techs": ["animal-husbandry"]},
        {"units": ["infantry-2"], **facedown("georgy-zhukov", "n14")},
    )
    table.play("play:georgy-zhukov:reveal", "play:infantry-3:front-1").stand_off()
    assert (table.ann.units, table.bo.units, table.score) == ((), (), (0, 4))


@card("georgy-zhukov")
def test_zhukovs_owner_picks_the_unit_to_wound():
    table = battle(
        {"units": ["infantry-1", "infantry-1"], **faceup("georgy-zhukov")},
        {"units": ["infantry-3", "mounted-1"]},
    )
    table.play("play:mounted-1:new-front", "play:infantry-1:new-front", "play:infantry-3:new-front")
    table.play("play:infantry-1:front-3")
    assert (table.deciding, table.offered) == ("Ann", ["front:1", "front:3"])
    assert table.play("front:1").stand_off().bo.units == ("infantry-3",)


@card("gustavus-adolphus")
def test_gustavus_replaces_the_drawn_force_with_as_many_new_units():
    table = battle({"units": ["infantry-1"] * 2, **facedown("gustavus-adolphus")}, {})
    table.play("play:gustavus-adolphus", "unit:mounted", "unit:artillery").stand_off()
    assert [FAME_CARDS[unit].type for unit in table.ann.units] == ["artillery", "mounted"]
    assert table.discards("infantry") == ("infantry-1", "infantry-1")


@card("gustavus-adolphus", "florence-nightingale")
def test_nightingale_cannot_save_the_units_that_gustavus_gave_up():
    markers = {"a1": "general", "a2": "humanitarian"}
    hand = ["gustavus-adolphus", "florence-nightingale"]
    table = battle({"units": ["infantry-1"], "markers": markers, "hand": hand}, {})
    table.play("play:gustavus-adolphus").choose("unit:mounted")
    while table.state.battle:
        assert "play:florence-nightingale" not in table.offered
        table.choose(table.offered[-1])
    assert [FAME_CARDS[unit].type for unit in table.ann.units] == ["mounted"]


@card("hannibal")
def test_hannibal_joins_figures_anywhere_within_the_stacking_limit():
    table = FameTable().player(
        "Ann", armies=["d4", "l12", "e9", "e9"], scouts=["d4"], **facedown("hannibal")
    )
    table.play("play:hannibal", "square:d4")
    assert table.offered == ["group:1-armies-0-scouts", "group:0-armies-1-scouts"]
    table.play("group:1-armies-0-scouts")
    assert (table.figures("d4"), table.figures("l12")) == (("Ann", 0, 1), ("Ann", 2, 0))
    table.pass_until("movement").play("move:l12")
    assert "group:2-armies-0-scouts" in table.offered


@card("joan-of-arc")
def test_joan_adds_the_defenders_culture_for_one_battle_without_spending_it():
    table = FameTable("movement").player("Ann", armies=["h8", "h10"])
    table.player("Bo", armies=["h9"], culture=7, **facedown("joan-of-arc", "n14"))
    table.play("move:h8", "square:h9", "play:joan-of-arc").stand_off()
    assert (table.score, table.bo.culture) == ((0, 4 + 7), 7)
    assert table.play("move:h10", "square:h9").stand_off().score == (0, 4)


@card("joan-of-arc")
def test_joan_does_not_attack():
    table = battle({"culture": 7, "units": ["infantry-1"], **facedown("joan-of-arc")}, {})
    while table.decision.kind == "respond":
        assert table.offered == ["pass"]
        table.choose("pass")
    assert table.stand_off().score == (4 + 1, 0)


@card("khalid-ibn-al-walid")
@pytest.mark.parametrize(
    "phase", ["start-of-turn", "trade", "city-management", "movement", "research"]
)
def test_khalid_goes_first_from_any_phase_on_and_the_marker_passes_on_from_him(phase):
    table = FameTable(phase, begin=True).player("Ann").player("Bo")
    table.player("Cy", **facedown("khalid-ibn-al-walid", "n1")).player("Di")
    table.play("play:khalid-ibn-al-walid")
    order = []
    for _ in range(4):
        order.append(table.deciding)
        table.play("pass" if phase == "research" else "done")
    assert order == ["Cy", "Di", "Ann", "Bo"]
    assert table.pass_until("start-of-turn").deciding == "Di"


@card("leonidas")
@pytest.mark.parametrize(("attackers", "defenders", "bonus"), [(2, 1, 8), (1, 1, 0), (4, 3, 0)])
def test_leonidas_adds_eight_when_he_defends_with_the_smaller_force(attackers, defenders, bonus):
    table = battle(
        {"units": ["infantry-2"] * attackers},
        {"units": ["mounted-2"] * defenders, **facedown("leonidas", "n14")},
    )
    assert table.play("play:leonidas:reveal").stand_off().score[1] == 2 * defenders + 4 + bonus


@card("leonidas")
def test_leonidas_adds_nothing_to_an_attack():
    assert battle(faceup("leonidas"), {"units": ["mounted-2"]}).play().stand_off().score == (4, 2)


@card("leonidas")
def test_the_forecast_of_an_attack_counts_a_faceup_leonidas():
    table = FameTable("movement").player("Ann", armies=["h8"], units=["infantry-2"] * 3)
    table.player("Bo", armies=["h9"], units=["mounted-2"], **faceup("leonidas", "n14"))
    decision = table.play("move:h8").decision
    assert "bonus +12" in " ".join(decision.preview(decision.find("square:h9")))


@card("sun-tzu")
def test_sun_tzu_pays_three_trade_to_wait_once_in_a_battle():
    table = battle(
        {"units": ["infantry-1", "infantry-2"]},
        {"units": ["mounted-1", "mounted-2"], "trade": 7, **faceup("sun-tzu", "n14")},
    )
    table.play("use:sun-tzu:wait")
    assert (table.deciding, table.bo.trade) == ("Ann", 4)
    table.play("play:infantry-1:new-front")
    assert (table.deciding, "use:sun-tzu:wait" in table.offered) == ("Bo", False)
    assert table.stand_off().score == (3, 3 + 4)


@card("sun-tzu")
def test_sun_tzu_needs_the_trade():
    bo = {"units": ["mounted-1", "mounted-2"], "trade": 2, **faceup("sun-tzu", "n14")}
    table = battle({}, bo).play()
    assert (table.decision.kind, "use:sun-tzu:wait" in table.offered) == ("battle-turn", False)


@card(KING)
def test_dr_king_can_be_shown_to_stop_a_revolt():
    table = FameTable("start-of-turn").player("Ann", hand=[REVOLT])
    table.player("Bo", **facedown(KING, "n14")).play(f"play:{REVOLT}", f"play:{KING}:reveal")
    assert (table.bo.government, table.ann.hand) == ("despotism-government", ())


@card(KING)
def test_dr_king_changes_government_without_anarchy():
    table = FameTable("start-of-turn").player("Ann", techs=["monarchy"], **faceup(KING))
    assert table.offered == ["government:monarchy", "done"]


@card(KING, "mark-twain")
@pytest.mark.parametrize("cancel", [["play:mark-twain"], ["use:writing", "pay:hut-spy"]])
def test_dr_king_can_be_shown_to_save_a_city_action(cancel):
    table = FameTable().player("Ann", **facedown(KING))
    table.player("Bo", techs=["writing"], **facedown("mark-twain", "n14", ["hut-spy"]))
    table.play("city:b2", "arts", *cancel, f"play:{KING}:reveal")
    assert (table.ann.culture, len(table.bo.hand)) == (2, 1)


@card(KING)
def test_a_blockaded_dr_king_protects_nothing():
    table = FameTable().player("Ann", **faceup(KING))
    table.player("Bo", armies=["a1"], **facedown("mark-twain", "n14"))
    assert table.play("city:b2", "arts", "play:mark-twain").ann.culture == 0


@card("florence-nightingale")
def test_nightingale_returns_every_killed_unit_but_armies_are_still_lost_for_them():
    table = FameTable("movement").player(
        "Ann",
        armies=["h8", "h8"],
        units=["infantry-2", "infantry-2", "infantry-3"],
        **facedown("florence-nightingale"),
    )
    table.player("Bo", armies=["h9"], units=["infantry-2", "infantry-2"])
    table.play("move:h8", "group:2-armies-0-scouts", "square:h9", "play:infantry-2:new-front")
    table.choose("play:infantry-2:front-1", "play:infantry-2:front-2")
    table.choose("play:florence-nightingale")
    assert table.ann.units == ("infantry-2", "infantry-2", "infantry-3")
    assert (table.figures("h9"), table.bo.units) == (("Ann", 1, 0), ())


@card("jacques-cousteau")
@pytest.mark.parametrize(
    ("more", "harbors"),
    [(["build:harbor", "square:e1", "build:harbor", "square:c1"], 3), (["pass"], 1)],
)
def test_cousteau_builds_up_to_three_harbors_among_the_cities(more, harbors):
    table = FameTable("start-of-turn", land="G W W G W W")
    table.player("Ann", cities=["f2"], **facedown("jacques-cousteau"))
    table.play("play:jacques-cousteau", "square:b1", *more)
    assert list(table.state.board.markers.values()).count("harbor") == harbors
    assert table.decision.kind == "start-of-turn"


@card("jim-henson")
def test_henson_pays_each_turn_for_each_wonder_built_under_him():
    table = FameTable(land="G F F G F F F\nF G F G F G F", wonders=["oracle", "pyramids"])
    table.player(
        "Ann", cities=["f2"], techs=["pottery", "code-of-laws"], trade=3, **faceup("jim-henson")
    )
    table.play("city:b2", "build:oracle", "square:a3", "city:f2", "build:pyramids", "square:e3")
    table.next_turn()
    assert (table.ann.culture, table.ann.trade) == (2, 2)
    assert table.next_turn().ann.culture == 4


@card("mother-teresa")
def test_mother_teresa_gives_a_coin_for_a_step_once_a_turn():
    table = FameTable("start-of-turn")
    table.player("Ann", techs=["pottery"], coins={"pottery": 2}, **faceup("mother-teresa"))
    table.player("Bo").player("Cy").play("use:mother-teresa:give", "player:2")
    assert (table.ann.coin_tokens, table.cy.coin_tokens) == ({"pottery": 1}, {"sheet": 1})
    assert (table.ann.track, len(table.ann.hand)) == (1, 1)
    assert "use:mother-teresa:give" not in table.offered


@card("mother-teresa")
def test_mother_teresas_coin_can_win_the_game_for_a_rival():
    table = FameTable("start-of-turn").player("Ann", coins=1, **faceup("mother-teresa"))
    assert table.player("Bo", coins=14).play("use:mother-teresa:give").game.result.winners == (1,)


@card("st-francis-of-assisi")
@pytest.mark.parametrize(("civilization", "at_home"), [("", 4), ("russia", 5)])
def test_st_francis_gives_three_culture_for_each_army_off_the_map(civilization, at_home):
    table = FameTable().player(
        "Ann", civilization, armies=["h8", "h9"], scouts=["h8"], **facedown("st-francis-of-assisi")
    )
    assert table.play("play:st-francis-of-assisi").ann.culture == 3 * at_home
