"""The great artists (marker: 1 trade, 2 culture) and builders (2 production, 1 coin)."""

import pytest

from tests.civilization.scenes import FAME_CARDS, FameTable, facedown, faceup

card = pytest.mark.card
WRITING = {"techs": ["writing"], "hand": ["hut-spy"]}
TWAIN = facedown("mark-twain", "n14")


@card("akira-kurosawa")
def test_kurosawa_gains_a_culture_for_each_of_a_rivals_arts_from_the_moment_he_is_shown():
    table = (
        FameTable().player("Ann", cities=["f2"]).player("Bo", **facedown("akira-kurosawa", "n14"))
    )
    table.play("city:b2", "arts", "play:akira-kurosawa:reveal", "city:f2", "arts")
    assert table.bo.culture == 2
    assert table.play("done", "city:o15", "arts").bo.culture == 2 + 3


@card("akira-kurosawa")
def test_kurosawa_gains_nothing_from_cancelled_arts():
    table = FameTable().player("Ann").player("Bo", **WRITING, **faceup("akira-kurosawa", "n14"))
    assert table.play("city:b2", "arts", "use:writing", "pay:hut-spy").bo.culture == 0


@card("akira-kurosawa", "jerry-garcia")
def test_kurosawa_can_be_shown_in_answer_to_garcia():
    table = FameTable().player("Ann", cities=["f2"], **facedown("jerry-garcia"))
    table.player("Bo", **facedown("akira-kurosawa", "n14"))
    assert table.play("play:jerry-garcia", "play:akira-kurosawa:reveal").bo.culture == 2


@card("frida-kahlo")
@pytest.mark.parametrize(("track", "level"), [(0, 1), (7, 1), (8, 2), (14, 2), (15, 3)])
def test_kahlo_refills_the_hand_from_the_deck_of_the_markers_section(track, level):
    holdings = facedown("frida-kahlo", hand=["counterfeiters", "flooding", "hut-spy"])
    table = FameTable("trade").player("Ann", track=track, techs=["pottery"], **holdings)
    table.play("play:frida-kahlo", "discard:flooding", "pass")
    drawn = list(table.ann.hand)
    for kept in ("counterfeiters", "hut-spy"):
        drawn.remove(kept)
    assert [FAME_CARDS[event].level for event in drawn] == [level, level]


@card("jerry-garcia")
def test_garcia_devotes_every_city_for_the_capitals_action_and_cannot_be_cancelled():
    table = FameTable().player("Ann", cities=["f2"], **facedown("jerry-garcia"))
    table.player("Bo", techs=["writing"], **facedown("mark-twain", "n14", ["hut-spy"]))
    table.choose("play:jerry-garcia")
    while table.decision.kind == "respond":
        assert table.offered == ["pass"]
        table.choose("pass")
    assert (table.ann.culture, table.ann.hand) == (3 + 1, ())
    assert [option for option in table.offered if option.startswith("city:")] == ["city:f2"]


@card("jerry-garcia")
def test_garcia_needs_a_capital_that_can_still_act():
    table = FameTable().player("Ann", government="anarchy", **facedown("jerry-garcia"))
    assert "play:jerry-garcia" not in table.offered
    table = FameTable().player("Ann", **facedown("jerry-garcia")).play("city:b2", "arts")
    assert "play:jerry-garcia" not in table.offered


@card("mark-twain")
def test_twain_cancels_a_city_action_and_the_city_takes_no_other():
    table = FameTable(land="F F").player("Ann", trade=3).player("Bo", **TWAIN)
    table.play("city:b2", "build:infantry", "play:mark-twain")
    assert (table.ann.units, table.ann.trade, table.offered) == ((), 3, ["done"])
    assert (table.bo.hand, table.discards("great-person-card")) == (
        (),
        ("mark-twain",),
    )


@card("mark-twain")
def test_twain_cancels_a_resource_ability_whose_resource_stays_spent():
    table = (
        FameTable().player("Ann", techs=["currency"], resources=["incense"]).player("Bo", **TWAIN)
    )
    table.play("use:currency", "play:mark-twain")
    assert (table.ann.culture, table.ann.resources) == (0, ())


@card("mark-twain")
@pytest.mark.parametrize(("techs", "production"), [([], 0), (["mass-media"], 4)])
def test_twain_cancels_an_event_unless_mass_media_protects_it(techs, production):
    table = FameTable().player("Ann", techs=techs, hand=["we-love-the-despot-day"])
    table.player("Bo", **TWAIN).choose("play:we-love-the-despot-day")
    table.play(*{"play:mark-twain"} & set(table.offered))
    assert table.productions(table.ann) == [production]


@card("mark-twain")
def test_twain_saves_his_owners_action_by_cancelling_the_cancel():
    table = FameTable().player("Ann", **facedown("mark-twain")).player("Bo", **WRITING)
    table.play("city:b2", "arts", "use:writing", "pay:hut-spy", "play:mark-twain")
    assert (table.ann.culture, table.bo.hand) == (3, ())


@card("michelangelo")
def test_michelangelo_takes_five_more_off_one_wonder():
    table = FameTable(land={"b1": "F", "c1": "F", "c2": "M"}, wonders=["pyramids", "stonehenge"])
    table.player("Ann", techs=["pottery"], cities=["f2"], trade=12, **facedown("michelangelo"))
    table.play("play:michelangelo", "city:b2", "build:pyramids", "square:a2", "city:f2")
    assert (table.marker("a2"), table.ann.trade) == ("pyramids", 12)
    assert table.refused["Stonehenge"].startswith("needs 10 production")


@card("valmiki")
def test_valmiki_can_be_shown_instead_of_discarding():
    table = FameTable().player(
        "Ann", culture=3, **facedown("valmiki", hand=["drought", "sabotage"])
    )
    table.play("advance", "play:valmiki:reveal")
    assert (len(table.ann.hand), table.decision.kind) == (3, "city-management")


@card("william-shakespeare")
def test_shakespeare_may_jump_rivals_and_pays_and_collects_only_where_he_lands():
    table = FameTable().player("Ann", track=5, culture=5, trade=3, **faceup("william-shakespeare"))
    table.player("Bo", track=6).player("Cy", track=7).player("Di", track=9)
    steps = [option for option in table.offered if option.startswith("advance")]
    assert steps == ["advance", "advance:7", "advance:8"]
    table.play("advance:8")
    assert (table.ann.track, table.ann.culture, table.ann.trade, table.ann.reserve) == (8, 0, 0, ())
    assert [FAME_CARDS[event].level for event in table.ann.hand] == [2]


@card("ada-lovelace")
@pytest.mark.parametrize(("government", "own_action"), [("despotism", True), ("anarchy", False)])
def test_lovelace_gives_an_extra_action_that_cannot_be_cancelled(government, own_action):
    table = FameTable(land="G F").player("Ann", government=government, **facedown("ada-lovelace"))
    table.player("Bo", techs=["writing"], **facedown("mark-twain", "n14", ["hut-spy"]))
    table.play("play:ada-lovelace", "city:b2").choose("arts")
    while table.decision.kind == "respond":
        assert table.offered == ["pass"]
        table.choose("pass")
    assert (table.ann.culture, "city:b2" in table.offered) == (1, own_action)


@card("ada-lovelace")
def test_lovelaces_action_reuses_neither_a_bonus_nor_a_harvested_icon():
    holdings = facedown("ada-lovelace", hand=["we-love-the-despot-day"])
    table = FameTable().player("Ann", **holdings)
    table.play(
        "play:we-love-the-despot-day", "city:b2", "build:infantry", "play:ada-lovelace", "city:b2"
    )
    assert "build:infantry" not in table.offered
    table = FameTable(land="G Gw F").player("Ann", **holdings)
    table.play("city:b2", "harvest:wheat", "play:ada-lovelace", "city:b2")
    assert table.offered == ["build:army", "arts"]


@card("ada-lovelace")
def test_lovelaces_action_can_be_boosted_even_in_anarchy():
    holdings = facedown("ada-lovelace", hand=["we-love-the-despot-day"])
    table = FameTable().player("Ann", government="anarchy", **holdings)
    table.play("play:ada-lovelace", "play:we-love-the-despot-day", "city:b2")
    assert "build:army" in table.offered


@card("archimedes")
@pytest.mark.parametrize(
    ("known", "pick", "culture"),
    [([], "research:masonry", 3), ([], "research:writing", 0), (["writing"], "pass", 0)],
)
def test_archimedes_rewards_research_that_no_rival_has_or_shares(known, pick, culture):
    table = FameTable("research").player("Ann", trade=6, **facedown("archimedes"))
    table.player("Bo", techs=known, trade=6).play("play:archimedes:reveal", "research:writing")
    assert table.ann.culture == 0
    assert table.play(pick).ann.culture == culture


@card("frank-lloyd-wright")
def test_frank_lloyd_wright_counts_buildings_and_walls_in_all_cities():
    markers = {"a1": "builder", "b1": "library", "c1": "oracle", "e1": "granary", "f1": "temple"}
    table = FameTable().player(
        "Ann", cities=["f2"], walls=["f2"], markers=markers, hand=["frank-lloyd-wright"]
    )
    table.play("play:frank-lloyd-wright")
    assert (table.ann.trade, table.ann.culture) == (4, 4)


@card("henry-ford")
def test_ford_adds_to_the_best_speed():
    table = FameTable("movement").player(
        "Ann", techs=["sailing"], armies=["h8"], **faceup("henry-ford")
    )
    assert ("h3" in table.play("move:h8").squares, "h2" in table.squares) == (True, False)


@card("nikola-tesla")
def test_tesla_puts_a_tech_one_row_lower_at_its_full_price():
    table = FameTable("research").player(
        "Ann", techs=["pottery", "writing"], trade=16, **facedown("nikola-tesla")
    )
    assert "research:banking" not in table.offered
    table.play("play:nikola-tesla", "research:banking", "pass")
    assert (table.ann.techs[-1], table.ann.rows) == ("banking", (1, 1, 2))
    table = FameTable("research").player(
        "Ann", techs=["pottery", "writing"], trade=15, **facedown("nikola-tesla")
    )
    assert "research:banking" not in table.play("play:nikola-tesla").offered


@card("nikola-tesla")
def test_tesla_does_not_lower_space_flight():
    techs = "pottery writing masonry currency sailing monarchy chivalry banking biology"
    table = FameTable("research").player(
        "Ann", techs=techs.split(), trade=27, **facedown("nikola-tesla")
    )
    assert "research:space-flight" not in table.play("play:nikola-tesla").offered


@card("orville-wright")
def test_orville_wright_builds_an_aircraft_without_flight():
    table = FameTable("start-of-turn").player("Ann", **facedown("orville-wright"))
    table.play("play:orville-wright")
    assert ([FAME_CARDS[unit].type for unit in table.ann.units], table.ann.hand) == (
        ["aircraft"],
        (),
    )


@card("thomas-edison")
def test_edison_copies_a_rivals_tech_that_fits_for_free():
    table = FameTable("start-of-turn").player("Ann", trade=9, **facedown("thomas-edison"))
    table.player("Bo", techs=["writing", "sailing"]).player("Cy", techs=["masonry"])
    assert set(table.play("play:thomas-edison").offered) == {"learn:writing", "learn:masonry"}
    assert (table.play("learn:masonry").ann.techs, table.ann.trade) == (("masonry",), 9)
