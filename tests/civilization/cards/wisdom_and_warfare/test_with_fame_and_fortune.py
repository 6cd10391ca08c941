"""Where the two expansions meet."""

import pytest

from tests.civilization.scenes import BOTH, LEVEL_1, WisdomTable, card, wisdom_duel

PEOPLE = ["great-person-deck"]


def both(phase="city-management", **options):
    return WisdomTable(phase, expansions=BOTH, **options)


@card("city-state-culture")
def test_a_metropolis_has_a_held_city_state_besides_its_ten_squares():
    table = both(land="M M M M\nM G G M\nM M M M").landmark("h8", "city-state-culture")
    table.player("Ann", capital=("b2", "c2"), techs=["agriculture"], armies=["h8"])
    assert table.production() == 10 + 1
    assert table.choose("city:b2", "arts").ann.culture == 2 + 3


@pytest.mark.parametrize("landmark", ["city-state-trade", "attilas-village"])
def test_a_metropolis_does_not_grow_up_to_a_city_state_or_a_relic(landmark):
    table = both("research").landmark("h6", landmark).player("Ann", capital="f6", trade=6)
    table.choose("research:agriculture", "pass")
    assert sorted(table.offered) == ["square:e6", "square:f5", "square:f7"]


@card("building-program")
def test_a_program_doubles_a_metropolis_but_no_caravan_wonder_or_investment():
    table = both(land="M M M M\nM G G M", variants=["investments"], wonders=["internet"])
    table.player(
        "Ann",
        capital=("b2", "c2"),
        markers={"a3": "chichen-itza"},
        cards=["infrastructure"],
        counters={"infrastructure": 2},
    )
    table.edit(lambda s: setattr(s.players[0].capital, "markers", ("building-program", "caravan")))
    assert table.production() == 6 * 2 + 1 + 3 + 2
    table.choose("city:b2", "use:fame-and-fortune:caravan", "build:mounted")
    assert table.said("now 20")
    assert table.ann.capital.markers == ()


@card("organized-religion")
def test_greece_with_organized_religion_picks_among_three_markers():
    table = both().player("Ann", "greece", cards=["organized-religion"], track=2, culture=3)
    table.deck("great-person", "artist", "builder", "general", "scientist").choose("advance")
    assert len(table.offered) == 3
    table.choose(table.offered[0], "pass")
    assert (len(table.ann.reserve), len(table.state.market.decks["great-person"])) == (1, 3)


@card("organized-religion")
@pytest.mark.parametrize(("civilization", "drawn"), [("", 2), ("greece", 3)])
def test_organized_religion_draws_one_more_great_person_card_in_secret(civilization, drawn):
    table = both(variants=PEOPLE)
    table.player("Ann", civilization, cards=["organized-religion"], track=2, culture=3)
    assert len(table.choose("advance").offered) == drawn
    assert set(table.game.view(1).state.players[0].drawn).isdisjoint(table.ann.drawn)
    assert len(table.choose(table.offered[0], "pass").ann.hand) == 1


@card("mongolia")
@pytest.mark.parametrize(("civilization", "taken"), [("mongolia", 3), ("", 0)])
def test_mongolia_and_the_great_wall_cancel_out(civilization, taken):
    table = wisdom_duel(
        {"civilization": civilization, "markers": {"a1": "barracks"}},
        {"markers": {"n14": "great-wall"}, "trade": 9},
        expansions=BOTH,
    )
    table.choose(*["loot:trade"] * (taken // 3))
    assert (table.ann.trade, table.decision.kind) == (taken, "movement")


@card("aztecs")
def test_the_school_of_confucius_brings_the_aztecs_their_units():
    table = both("movement").landmark("h9", "school-of-confucius")
    table.player("Ann", "aztecs", armies=["h8"]).move("h8", "h9")
    table.choose("pass", "unit:infantry", "unit:infantry")
    assert (len(table.ann.reserve), len(table.ann.units)) == (1, 2)


@card("attilas-village")
def test_a_relic_pays_once_with_both_expansions():
    table = both("movement").landmark("h9", "attilas-village").player("Ann", armies=["h8"])
    table.move("h8", "h9").choose("unit:infantry", "unit:infantry")
    assert table.decision.kind == "movement"


def test_lone_scouts_are_barred_from_the_relics_of_both_boxes():
    table = both("movement").landmark("h9", "seven-cities-of-gold").player("Ann", scouts=["h8"])
    assert "square:h9" not in table.choose("move:h8").offered


def test_steam_power_puts_no_lone_scout_on_atlantis():
    table = both(land={"h9": "W", "k9": "W", "l9": "W"}).landmark("h9", "atlantis")
    table.player("Ann", techs=["steam-power"], resources=["silk"], scouts=["d5"])
    assert table.choose("use:steam-power").offered == ["square:k9", "square:l9"]


@card("military-tradition")
def test_an_army_from_a_friendly_barbarian_counts_for_military_tradition():
    table = both("movement").token("h9", "hut-friendly-barbarian")
    table.player("Ann", cards=["military-tradition"], armies=["h8"]).move("h8", "h9")
    table.choose("build:army", "unit:mounted")
    assert (table.figures("h9"), table.types(table.ann)) == (("Ann", 2, 0), ["mounted"])


@card("natural-religion")
def test_captain_cook_doubles_the_speed_of_natural_religion():
    table = both("movement", variants=PEOPLE).player(
        "Ann",
        cards=["natural-religion"],
        hand=["captain-james-cook"],
        markers={"a1": "industrialist"},
        armies=["h2"],
    )
    table.choose("play:captain-james-cook", "move:h2")
    assert "square:h8" in table.offered
    assert "square:h9" not in table.offered


@card("patronage")
def test_mysticism_picks_among_two_events_of_patronage():
    table = both("start-of-turn").deck("event-1", "drought", "migrants")
    table.player("Ann", cards=["patronage"], techs=["mysticism"], culture=1)
    assert table.choose("use:patronage", "keep:migrants").ann.hand == ("migrants",)


@card("notre-dame")
@pytest.mark.parametrize(
    ("holdings", "culture"),
    [({"civilization": "greece"}, 2), ({"cards": ["archimedes"]}, 3)],
    ids=["greece rewards learning", "archimedes only research"],
)
def test_the_second_tech_of_notre_dame_is_learned_and_not_researched(holdings, culture):
    markers = {"a1": "notre-dame", "b1": "builder"}
    table = both("research", variants=[*PEOPLE, "advanced-greece"])
    table.player("Ann", techs=LEVEL_1, trade=12, markers=markers, **holdings)
    assert table.choose("research:navy", "pass", "learn:navigation").ann.culture == culture


@card("education")
def test_education_pays_arabia_for_four_resources_and_takes_any_four_from_india():
    table = both()
    table.player(
        "Ann", "arabia", techs=["education"], resources=["incense", "iron", "silk", "wheat"]
    )
    assert table.choose("use:education").pay_anyhow().ann.culture == 8
    table = both().player("Ann", "india", techs=["education"], resources=["iron", "silk"] * 2)
    assert "use:education" in table.offered


@card("democracy-government")
def test_greece_has_the_new_democracy():
    table = both("start-of-turn").player(
        "Ann", "greece", government="democracy", techs=["democracy"]
    )
    table.pass_until("city-management")
    assert (table.coins(table.ann), table.ann.trade) == (1, 2)


@card("anarchy-government", "organized-religion")
def test_a_blockade_of_the_pyramids_takes_the_government_and_the_policies_with_it():
    table = both("movement").player("Ann", armies=["m14"])
    table.player(
        "Bo", government="democracy", cards=["organized-religion"], markers={"n14": "pyramids"}
    )
    assert table.coins(table.bo) == 2
    assert table.move("m14", "n14").coins(table.bo) == 0


@card("anarchy-government")
def test_anarchy_leaves_investments_and_great_people_alone():
    table = both(variants=["investments", *PEOPLE]).player(
        "Ann",
        government="anarchy",
        cities=["f2"],
        cards=["infrastructure", "susan-b-anthony"],
        counters={"infrastructure": 1},
        markers={"a1": "humanitarian"},
    )
    assert table.production("f2") == 1 + 2


@card("monarchy-government")
def test_a_monarchs_capital_repeats_no_kind_of_action_even_with_ada_lovelace():
    table = both(variants=PEOPLE).player(
        "Ann",
        government="monarchy",
        techs=["monarchy"],
        hand=["ada-lovelace"],
        markers={"a1": "builder"},
    )
    table.choose("play:ada-lovelace", "city:b2", "arts", "city:b2")
    assert "arts" not in table.offered
    table.choose("use:wisdom-and-warfare:building-program", "city:b2")
    # Only producing is left, and an army is all that it can afford.
    assert (table.ann.culture, table.decision.kind) == (1, "place-figure")


@card("shipyard")
def test_spain_may_take_a_shipyard_as_its_free_building():
    table = both("movement", land="W", facedown=["e9"]).player("Ann", "spain", armies=["h8"])
    table.choose("move:h8", "discover:h9-from-h8", "build:shipyard")
    assert table.marker("a1") == "shipyard"


@card("roaming-horde")
def test_a_fortified_metropolis_meets_the_horde_with_all_its_bonuses():
    table = both("movement").token("h5", "village-iron").player("Ann", hand=["roaming-horde"])
    table.player("Bo", capital=("h10", "h9"))
    table.edit(lambda state: setattr(state.players[1].capital, "markers", ("fortification",)))
    assert table.choose("play:roaming-horde").fight().outcome[:2] == ("Bo", 14 + 2)
    assert table.bo.capital.markers == ()


def test_zhukov_can_finish_a_unit_that_is_wounded_on_an_engaged_front():
    table = wisdom_duel(
        {"units": ["infantry-1-3", "infantry-2-2"]},
        {
            "units": ["infantry-1-3", "infantry-3-1"],
            "cards": ["georgy-zhukov"],
            "markers": {"n14": "general"},
        },
        expansions=BOTH,
        variants=PEOPLE,
    )
    table.choose("play:infantry-1-3:new-front", "play:infantry-2-2:front-1")
    table.choose("play:infantry-1-3:front-2")
    assert (table.ann.units, table.outcome) == ((), ("Bo", 1 + 4, 0))


@pytest.mark.parametrize(("ann", "bo", "outcome"), [(1, 0, ("Bo", 12, 3)), (0, 1, ("Ann", 4, 3))])
def test_leonidas_helps_only_in_defence(ann, bo, outcome):
    def side(units, square):
        general = {"cards": ["leonidas"], "markers": {square: "general"}}
        return {"units": ["infantry-1-3"]} if units else general

    table = wisdom_duel(side(ann, "a1"), side(bo, "n14"), expansions=BOTH, variants=PEOPLE)
    assert table.fight().outcome == outcome
