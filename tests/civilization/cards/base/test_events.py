"""The base game's culture events, and the track that deals them."""

import pytest

from tests.civilization.scenes import BASE_CARDS, BELOW_III, proving
from tests.civilization.table import Table, sq

card = pytest.mark.card
SOT, CITIES, MOVES = "start-of-turn", "city-management", "movement"
MOUNTAINS = ["o14", "p14", "n15", "p15", "n16", "o16", "p16"]
EVENTS = [
    proving("a-gift-from-afar", 1, 3, None),
    proving("bread-and-circuses", 1, 2, None),
    proving("defection", 1, 2, MOVES),
    proving("disoriented", 1, 1, CITIES),
    proving("drought", 1, 2, SOT),
    proving("exchange-of-ideas", 1, 3, SOT),
    proving("sabotage", 1, 2, SOT),
    proving("the-citizens-are-revolting-1", 1, 1, SOT),
    proving("we-love-the-despot-day", 1, 3, CITIES),
    proving("a-generous-gift", 2, 3, None),
    proving("catastrophe", 2, 1, SOT),
    proving("deforestation", 2, 2, SOT),
    proving("jousting-tourney", 2, 2, None),
    proving("knowledge-shared", 2, 3, SOT),
    proving("lost", 2, 1, CITIES),
    proving("mass-defection", 2, 2, MOVES),
    proving("the-citizens-are-revolting-2", 2, 1, SOT),
    proving("we-love-the-queen-day", 2, 2, CITIES),
    proving("a-princely-gift", 3, 2, None),
    proving("disaster", 3, 1, SOT),
    proving("out-of-position", 3, 1, CITIES),
    proving("primetime-tv", 3, 2, None),
    proving("think-tank", 3, 2, SOT),
    proving("we-love-the-president-day", 3, 1, CITIES),
    proving("wholesale-defection", 3, 2, MOVES),
]


def test_the_decks_hold_19_17_and_11_events():
    decks = Table().state.market.decks
    assert [len(decks[f"event-{level}"]) for level in (1, 2, 3)] == [19, 17, 11]


@pytest.mark.parametrize(("event", "level", "copies", "phase"), EVENTS)
def test_an_events_deck_copies_and_phase(event, level, copies, phase):
    table = Table(SOT, land="F").player("Ann", hand=[event], armies=["m13"])
    table.player("Bo", techs=["pottery"], armies=["l13"], markers={"n14": "library"})
    assert table.state.market.decks[f"event-{level}"].count(event) == copies - 1
    for now in (SOT, "trade", CITIES, MOVES, "research"):
        assert (f"play:{event}" in table.pass_until(now, "Ann").offered) == (now == phase)


@pytest.mark.parametrize("space", range(1, 22))
def test_the_price_and_the_reward_of_each_space_of_the_track(space):
    level = (space - 1) // 7 + 1
    table = Table().player("Ann", track=space - 1, culture=7, trade=6).choose("advance")
    spent = (7 - table.ann.culture, 6 - table.ann.trade)
    assert (table.ann.track, spent) == (space, {1: (3, 0), 2: (5, 3), 3: (7, 6)}[level])
    if space == 21:
        assert table.game.result.victory == "culture"
    elif space in (3, 7, 12, 18):
        assert (len(table.ann.reserve), table.ann.hand) == (1, ())
    else:
        assert [BASE_CARDS[event].level for event in table.ann.hand] == [level]


@pytest.mark.parametrize(
    ("event", "extra"),
    [
        proving("we-love-the-despot-day", 4),
        proving("we-love-the-queen-day", 6),
        proving("we-love-the-president-day", 8),
    ],
)
def test_a_celebration_adds_production_to_one_city_and_is_discarded(event, extra):
    table = Table().player("Ann", cities=["f2"], hand=[event]).choose(f"play:{event}", "city:f2")
    assert (table.production("b2"), table.production("f2"), table.ann.hand) == (0, extra, ())
    assert table.state.market.discards == {BASE_CARDS[event].deck: (event,)}


@card("we-love-the-despot-day", "communism-government", "military-science", "construction")
def test_all_the_sources_of_production_add_up():
    table = Table(land="F F").player(
        "Ann",
        government="communism",
        techs=["communism", "military-science", "construction"],
        coins=3,
        resources=["wheat"],
        hand=["we-love-the-despot-day"] * 2,
    )
    table.player("Bo", armies=["a1"]).use("construction", "wheat")
    table.choose("play:we-love-the-despot-day", "play:we-love-the-despot-day")
    assert table.production() == 2 + 2 + 1 + 5 + 4 + 4


@pytest.mark.parametrize(
    ("gift", "uranium"),
    [
        proving("a-gift-from-afar", False),
        proving("a-generous-gift", False),
        proving("a-princely-gift", True),
    ],
)
def test_what_a_gift_stands_in_for(gift, uranium):
    techs = ["banking", "monarchy", "currency", "atomic-theory", "communism", "mathematics"]
    table = Table().player("Ann", hand=[gift], techs=techs, armies=["h8"])
    table.player("Bo", units=["infantry-2"], armies=["h9"])
    abilities = {option for option in table.offered if option.startswith("use:")}
    assert abilities - {"use:atomic-theory:actions"} == {"use:banking", "use:monarchy"}
    assert ("use:atomic-theory:actions" in abilities) == uranium
    assert "use:communism" in table.pass_until(MOVES).offered
    assert "use:mathematics" in table.choose("move:h8", "square:h9").offered


@pytest.mark.parametrize("gift", [proving("a-generous-gift"), proving("a-princely-gift")])
def test_a_gift_pays_part_of_any_two_and_gives_nobody_a_coin(gift):
    table = Table().player("Ann", hand=[gift], techs=["pottery"], resources=["incense"])
    table.use("pottery", gift, "incense")
    assert (table.coins(table.ann), table.coins(table.bo), table.ann.hand) == (1, 0, ())
    assert set(table.state.market.resources.values()) == {2}


@card("a-gift-from-afar")
def test_a_gift_from_afar_puts_a_coin_on_the_sheet_of_a_chosen_rival():
    table = Table().player("Ann", hand=["a-gift-from-afar"], techs=["banking"]).player("Bo")
    table.player("Cy").use("banking", "a-gift-from-afar").choose("player:2")
    assert (table.production(), table.bo.coin_tokens, table.cy.coin_tokens) == (7, {}, {"sheet": 1})


@card("a-gift-from-afar")
def test_a_gift_from_afar_can_hand_a_rival_the_game():
    table = Table().player("Ann", hand=["a-gift-from-afar"], techs=["banking"])
    table.player("Bo", coins=14).choose("use:banking").pay("a-gift-from-afar")
    assert table.game.result.winners == (1,)


@pytest.mark.parametrize(
    ("event", "level"),
    [proving("exchange-of-ideas", 1), proving("knowledge-shared", 2), proving("think-tank", 3)],
)
def test_both_players_pick_a_tech_of_the_other_up_to_the_events_level(event, level):
    below = [*BELOW_III, "currency", "metalworking", "code-of-laws", "construction", "engineering"]
    anns = ["writing", "pottery", "monarchy", "biology", "flight"]
    bos = ["horseback-riding", "animal-husbandry", "democracy", "banking", "computers"]
    table = Table(SOT).player("Ann", "rome", hand=[event], techs=below + anns, trade=4)
    table.player("Bo", "america", techs=below + bos).choose(f"play:{event}")
    assert set(table.offered) == {f"learn:{tech}" for tech in bos[: level + 1]}
    assert table.choose(f"learn:{bos[level]}").deciding == "Bo"
    assert set(table.offered) == {f"learn:{tech}" for tech in anns[: level + 1]}
    table.choose("learn:writing")
    assert (table.ann.techs[-1], table.bo.techs[-1], table.ann.trade) == (bos[level], "writing", 4)


@card("think-tank")
def test_an_exchange_needs_a_pyramid_space_for_its_player_but_not_for_the_rival():
    table = Table(SOT).player("Ann", hand=["think-tank"], techs=["pottery"])
    assert "play:think-tank" not in table.player("Bo", techs=["sailing"]).offered
    table = Table(SOT).player("Ann", hand=["think-tank"], techs=["sailing"])
    table.player("Bo", techs=["pottery"]).choose("play:think-tank")
    assert (table.ann.techs, table.bo.techs) == (("sailing", "pottery"), ("pottery",))


@card("exchange-of-ideas")
def test_a_starting_tech_keeps_its_own_level_for_others():
    table = Table(SOT).player("Ann", hand=["exchange-of-ideas"], techs=BELOW_III)
    table.player("Bo", "russia", techs=["communism"], rows=[1])
    assert "play:exchange-of-ideas" not in table.offered


@pytest.mark.parametrize(
    "event", [proving("the-citizens-are-revolting-1"), proving("the-citizens-are-revolting-2")]
)
def test_a_revolt_idles_a_rivals_capital_until_the_next_turn(event):
    table = Table(SOT).player("Ann", hand=[event])
    table.player("Bo", government="communism", techs=["communism"], cities=["h9"])
    assert table.choose(f"play:{event}", "done").offered == ["done"]
    assert table.pass_until(CITIES, "Bo").offered == ["city:h9", "done"]
    assert table.production("h9") == 0
    assert "government:communism" in table.pass_until(SOT, "Bo").offered


@pytest.mark.parametrize(("event", "steps"), [proving("sabotage", 4), proving("catastrophe", 6)])
def test_a_building_is_destroyed_within_range_of_a_figure(event, steps):
    markers = {"h8": "library", "h9": "granary", "h10": "library", "g8": "louvre"}
    table = Table(SOT).player("Ann", hand=[event], scouts=[f"h{9 - steps}"])
    table.player("Bo", cities=["g9"], markers={**markers, "f8": "library"})
    assert table.choose(f"play:{event}").squares == {"h8", "h9"}
    assert table.choose("square:h9").marker("h9") is None
    assert table.marker("h8") == "library"


@card("sabotage")
@pytest.mark.parametrize(("square", "reached"), [("f2", True), ("f3", False)])
def test_range_is_also_counted_from_a_citys_centre_without_diagonals(square, reached):
    table = Table(SOT).player("Ann", hand=["sabotage"])
    table.player("Bo", cities=["g2"], markers={square: "library"})
    assert ("play:sabotage" in table.offered) == reached


@card("catastrophe", "mass-defection")
@pytest.mark.parametrize(("event", "phase"), [("catastrophe", SOT), ("mass-defection", MOVES)])
@pytest.mark.parametrize("facedown", [[], ["e5"]])
def test_range_does_not_cross_an_undiscovered_tile(event, phase, facedown):
    table = Table(phase, facedown=facedown).player("Ann", hand=[event], armies=["d6"])
    table.player("Bo", cities=["j6"], markers={"i6": "library"}, armies=["i6"])
    assert (f"play:{event}" in table.wise) == (not facedown)


@card("disaster")
def test_a_disaster_destroys_up_to_two_buildings_of_any_rivals_anywhere():
    table = Table(SOT).player("Ann", hand=["disaster"], markers={"a1": "library"})
    table.player("Bo", markers={"n14": "library", "o14": "granary"}).player("Cy", walls=["o2"])
    assert table.choose("play:disaster").squares == {"n14", "o14", "o2"}
    assert "pass" in table.choose("square:n14").offered
    table.choose("square:o2")
    assert (table.marker("n14"), table.marker("o14")) == (None, "granary")
    assert (table.cy.capital.walls, table.asked) == (False, ("Ann", SOT))


def blighted(event, land, **bo):
    table = Table(SOT, land=land).player("Ann", hand=[event])
    return table.player("Bo", **bo)


@card("drought")
def test_where_a_drought_can_fall():
    markers = {"n14": "library", "o14": "colossus", "p14": "artist"}
    table = blighted("drought", {"h1": "M", "h2": "F", "h3": "W"}, markers=markers)
    table.token("h4", "hut-silk").token("h5", "village-iron").choose("play:drought")
    assert {"h2", "h3", "h4", "h5", "h6", "p14"} <= table.squares
    assert not {"h1", "n14", "o14"} & table.squares


@card("deforestation")
def test_where_deforestation_can_fall():
    land = dict.fromkeys(["n14", "o14", "p14", "h2", "h4"], "F")
    markers = {"n14": "temple", "o14": "colossus", "p14": "artist"}
    table = blighted("deforestation", land, markers=markers).token("h4", "hut-silk")
    assert table.choose("play:deforestation").squares == {"p14", "h2", "h4"}


@pytest.mark.parametrize(
    ("event", "trade", "fits"),
    [proving("drought", 1, "trading-post"), proving("deforestation", 0, "library")],
)
def test_a_blighted_square_loses_its_icons_and_takes_the_new_terrains_buildings(event, trade, fits):
    land = {"n14": "Fs", "h2": "F"} | dict.fromkeys(MOUNTAINS, "M")
    table = blighted(event, land, techs=["code-of-laws", "writing"], trade=12)
    table.choose(f"play:{event}", "square:n14").pass_until(CITIES, "Bo")
    assert (table.production("o15"), table.bo.trade) == (7, 12 + trade)
    assert "harvest:silk" not in table.choose("city:o15").offered
    table.choose(f"build:{fits}")
    assert table.marker("n14") == fits


@card("drought")
def test_drought_hides_what_is_printed_on_a_desert():
    table = blighted("drought", {"n14": "Dn", "o14": "Gw"}).choose("play:drought", "square:n14")
    assert table.pass_until(CITIES, "Bo").choose("city:o15").offered == ["arts", "harvest:wheat"]


@pytest.mark.parametrize("event", [proving("drought"), proving("deforestation")])
def test_a_disaster_marker_slides_under_a_hut_or_a_great_person(event):
    table = Table(SOT, land={"n14": "F", "h4": "F", "h5": "F"}).player("Ann", hand=[event] * 2)
    table.player("Bo", markers={"n14": "builder"}).token("h4", "hut-silk")
    table.choose(f"play:{event}", "square:n14", f"play:{event}", "square:h4")
    assert table.state.board.tokens == {sq("h4"): "hut-silk"}
    assert table.pass_until(CITIES, "Bo").production("o15") == 2


@pytest.mark.parametrize(
    ("event", "steps"),
    [proving("disoriented", 2), proving("lost", 3), proving("out-of-position", 4)],
)
def test_a_rivals_whole_group_is_led_astray_and_can_still_move(event, steps):
    table = Table().player("Ann", hand=[event]).player("Bo", armies=["h8"], scouts=["h8"])
    table.choose(f"play:{event}")
    assert len(table.squares) == 2 * steps * (steps + 1)
    far = f"h{8 + steps}"
    assert table.choose(f"square:{far}").figures(far) == ("Bo", 1, 1)
    assert f"move:{far}" in table.pass_until(MOVES, "Bo").offered


@card("disoriented")
def test_strays_cross_no_water_and_start_no_battle():
    table = Table(land={"h7": "W"}).player("Ann", hand=["disoriented"], armies=["g8"])
    table.player("Bo", techs=["sailing"], armies=["h8"]).token("i8", "village-iron")
    assert table.choose("play:disoriented").squares == {"h9", "h10", "g9", "i9"}


@card("disoriented")
def test_strays_end_in_no_city_and_overfill_no_square():
    table = Table().player("Ann", hand=["disoriented"], cities=["h6"])
    table.player("Bo", cities=["h10"], armies=["h8", "h8", "g8"])
    assert not {"h6", "h10", "g8"} & table.choose("play:disoriented", "square:h8").squares


@pytest.mark.parametrize(
    ("event", "reached"),
    [
        proving("defection", {"h5", "h6"}),
        proving("mass-defection", {"h5", "h6", "h7", "h8"}),
        proving("wholesale-defection", {"h5", "h6", "h7", "h8", "h9", "n14"}),
    ],
)
def test_how_far_a_defection_reaches(event, reached):
    table = Table(MOVES).player("Ann", hand=[event], scouts=["h2"])
    table.player("Bo", armies=["h5", "h6", "h7", "h8", "h9"], markers={"n14": "artist"})
    assert table.choose(f"play:{event}").squares == {*reached, "h2"}
    assert table.unwise == ["square:h2"]


@pytest.mark.parametrize(
    ("event", "most", "person"),
    [
        proving("defection", 1, False),
        proving("mass-defection", 2, True),
        proving("wholesale-defection", 2, True),
    ],
)
def test_who_can_defect_from_one_square(event, most, person):
    table = Table(MOVES).player("Ann", hand=[event], scouts=["l14"])
    table.player("Bo", armies=["n14"] * 2, scouts=["n14"], markers={"n14": "artist"})
    assert ("great-person" in table.choose(f"play:{event}", "square:n14").offered) == person
    assert max(sum(option.value or ()) for option in table.decision.options) == most
    table.choose(f"group:{most - 1}-armies-1-scouts")
    assert (table.figures("n14"), table.marker("n14")) == (("Bo", 3 - most, 0), "artist")


@pytest.mark.parametrize("event", [proving("mass-defection"), proving("wholesale-defection")])
def test_a_great_person_who_defects_is_gone_for_good(event):
    table = Table(MOVES).player("Ann", hand=[event], scouts=["l14"])
    table.player("Bo", markers={"n14": "builder"}).choose(f"play:{event}", "square:n14")
    assert (table.marker("n14"), table.bo.reserve, table.coins(table.bo)) == (None, (), 0)


@card("defection")
def test_a_defection_strikes_a_passing_army_at_a_step_within_range():
    table = Table(MOVES).player("Ann", armies=["o9"], techs=["sailing"])
    table.player("Bo", hand=["defection"]).choose("move:o9", "square:o13", "play:defection")
    assert table.squares == {"o11", "o12", "o13"}
    table.choose("square:o12")
    assert (table.state.board.stacks, table.asked) == ({}, ("Ann", MOVES))


@card("defection")
def test_the_rest_of_a_group_goes_on_with_the_steps_that_it_has_left():
    table = Table(MOVES).player("Ann", armies=["o13"] * 2).player("Bo", hand=["defection"])
    table.choose("move:o13", "group:2-armies-0-scouts", "square:o15")
    table.choose("play:defection", "square:o14")
    assert table.figures("o14") == ("Ann", 1, 0)
    assert table.squares == {"o13", "n14", "p14", "o15"}


@card("defection")
def test_a_scout_whose_escort_defects_before_a_hut_cannot_explore_it():
    table = Table(MOVES).player("Ann", armies=["o11"], scouts=["o11"], techs=["horseback-riding"])
    table.player("Bo", hand=["defection"]).token("o13", "hut-silk")
    table.choose("move:o11", "group:1-armies-1-scouts", "square:o12")
    table.choose("play:defection", "square:o12", "group:1-armies-0-scouts")
    assert table.figures("o12") == ("Ann", 0, 1)
    assert "o13" not in table.squares


@card("defection")
def test_a_defection_can_clear_the_way_in_the_middle_of_ones_own_move():
    table = Table(MOVES).player("Ann", scouts=["h8"], hand=["defection"])
    table.player("Bo", armies=["h9"]).choose("move:h8", "play:defection", "square:h9")
    assert table.choose("square:h10").unopposed().figures("h10") == ("Ann", 0, 1)
