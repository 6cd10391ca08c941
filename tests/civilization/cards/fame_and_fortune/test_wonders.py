"""The nine wonders, and the deck of four from each era."""

import pytest

import civboard
from tests.civilization.scenes import FAME_CARDS, INVEST, FameTable, faceup
from tests.civilization.table import FAME

card = pytest.mark.card
PRINTED = [
    ("chichen-itza", 1, 15, "currency", 10),
    ("great-wall", 1, 15, "masonry", 10),
    ("pyramids", 1, 15, "pottery", 10),
    ("brandenburg-gate", 2, 15, "writing", 15),
    ("machu-picchu", 2, 20, "irrigation", 15),
    ("taj-mahal", 2, 20, "chivalry", 15),
    ("big-ben", 3, 25, "banking", 20),
    ("cristo-redentor", 3, 25, "mass-media", 15),
    ("kremlin", 3, 25, "communism", 20),
]


@pytest.mark.parametrize(
    ("wonder", "era", "price", "tech", "discounted"),
    [pytest.param(*row, marks=card(row[0])) for row in PRINTED],
)
def test_a_wonders_price_discount_and_culture(wonder, era, price, tech, discounted):
    for techs, cost in (([], price), ([tech], discounted)):
        table = FameTable(wonders=[wonder]).player("Ann", techs=techs, trade=12).play("city:b2")
        assert table.refused[FAME_CARDS.name(wonder)].startswith(f"needs {cost} production")
    table = FameTable(land="F F F\n" * 3, wonders=[wonder]).player("Ann", techs=[tech], trade=27)
    table.play("city:b2", f"build:{wonder}", "square:a1")
    assert (table.marker("a1"), table.ann.trade) == (wonder, 27 - 3 * max(0, discounted - 16))
    table = FameTable().player("Ann", markers={"a1": wonder}).play("city:b2", "arts")
    assert (FAME_CARDS[wonder].era, table.ann.culture) == (era, 1 + era)


@card("fame-and-fortune")
@pytest.mark.parametrize(("first", "eras"), [("rome", [1, 1, 1, 1]), ("egypt", [1, 1, 1, 2])])
def test_the_deck_has_four_wonders_of_each_era_and_egypt_takes_the_top_one(first, eras):
    seen = set()
    for seed in range(8):
        game = civboard.new_game([f"Ann:{first}", "Bo:china"], seed=seed, expansions=[FAME])
        market = game._driver.state.market
        assert [FAME_CARDS[wonder].era for wonder in market.wonders] == eras
        assert market.wonder_deck == (2,) * (4 - eras.count(2)) + (3,) * 4
        seen.update(market.wonders)
    assert seen >= {"chichen-itza", "great-wall", "pyramids", "oracle"}


def obsolete(wonder, **holdings):
    """Ann makes Bo's wonder obsolete."""
    table = FameTable().player("Ann", techs=["gunpowder"], resources=["iron", "iron"])
    table.player("Bo", markers={"n14": wonder}, **holdings)
    table.player("Cy", markers={"n1": "oracle"}).play("use:gunpowder")
    return table.play(next(option for option in table.offered if wonder in option))


@card("chichen-itza")
@pytest.mark.parametrize(("blockade", "production"), [([], [3, 3]), (["a1"], [0, 0])])
def test_chichen_itza_adds_three_production_everywhere(blockade, production):
    table = FameTable().player("Ann", cities=["f2"], markers={"a1": "chichen-itza"})
    assert table.player("Bo", scouts=blockade).productions(table.ann) == production


@card("chichen-itza")
def test_an_obsolete_chichen_itza_keeps_only_its_culture():
    table = obsolete("chichen-itza").play("done", "city:o15", "arts")
    assert (table.productions(table.bo), table.bo.culture) == ([0], 2)


@card("great-wall")
def test_the_great_wall_walls_one_city_each_turn():
    table = FameTable("start-of-turn").player("Ann", cities=["f2"], markers={"a1": "great-wall"})
    table.play("use:great-wall", "square:f2")
    assert [city.walls for city in table.ann.cities] == [False, True]
    assert "use:great-wall" not in table.offered
    assert table.next_turn().play("use:great-wall").ann.capital.walls


@card("great-wall")
@pytest.mark.parametrize(
    ("wall", "blockade", "target", "loot"),
    [
        ("n14", [], "h9", 0),
        ("n14", [], "j8", 1),
        ("n14", ["n14"], "h9", 1),
        ("k7", [], "j8", 2),
    ],
    ids=["figures", "city", "blockaded", "destroyed-with-the-city"],
)
def test_whoever_beats_the_great_walls_owner_wins_one_loot_less(wall, blockade, target, loot):
    table = FameTable("movement").player("Ann", armies=["h8", *blockade], units=["aircraft-7"])
    table.player("Bo", cities=["j8"], scouts=["h9"], markers={wall: "great-wall"}, trade=9)
    table.play("move:h8", f"square:{target}").stand_off()
    while "loot:trade" in table.offered:
        table.play("loot:trade")
    assert table.ann.trade == 3 * loot


@card("pyramids")
def test_the_pyramids_allow_any_government_without_anarchy():
    table = FameTable("start-of-turn").player("Ann", markers={"a1": "pyramids"})
    governments = ("republic", "monarchy", "democracy", "feudalism", "communism", "fundamentalism")
    assert set(table.offered) == {"done", *(f"government:{name}" for name in governments)}
    assert table.play("government:communism").productions(table.ann) == [2]


@card("pyramids")
def test_no_revolt_can_be_raised_against_the_pyramids():
    table = FameTable("start-of-turn").player("Ann", hand=["the-citizens-are-revolting-1"])
    table.player("Bo", markers={"n14": "pyramids"})
    assert "play:the-citizens-are-revolting-1" not in table.offered


@card("pyramids")
@pytest.mark.parametrize(("techs", "government"), [([], "anarchy"), (["monarchy"], "monarchy")])
def test_a_government_that_only_the_pyramids_unlocked_falls_with_them(techs, government):
    table = obsolete("pyramids", government="monarchy", techs=techs)
    assert table.bo.government == f"{government}-government"


@card("pyramids")
def test_a_blockade_of_the_pyramids_brings_anarchy_until_the_next_turn():
    table = FameTable("movement").player("Ann", armies=["m14"])
    table.player("Bo", markers={"n14": "pyramids"}, government="communism", techs=["monarchy"])
    assert table.play("move:m14", "square:n14").bo.government == "anarchy-government"
    assert set(table.next_turn("Bo").offered) >= {"government:despotism", "government:monarchy"}
    assert "government:communism" not in table.offered


@card("pyramids")
@pytest.mark.parametrize(("last", "government"), [("square:n13", "communism"), ("stop", "anarchy")])
def test_only_stopping_on_the_pyramids_blockades_them(last, government):
    table = FameTable("movement").player("Ann", armies=["m14"])
    table.player("Bo", markers={"n14": "pyramids"}, government="communism")
    table.play("move:m14", "via", "square:n14", last)
    assert table.bo.government == f"{government}-government"


@card("pyramids", "martin-luther-king")
def test_dr_king_can_be_revealed_as_the_pyramids_fall():
    table = FameTable("movement").player("Ann", armies=["m14"])
    lying = {"n14": "pyramids", "p16": "humanitarian"}
    table.player("Bo", government="communism", markers=lying, hand=["martin-luther-king"])
    table.choose("move:m14", "square:n14", "play:martin-luther-king:reveal")
    assert table.bo.government == "despotism-government"


def at_the_gate(*armies, **defenders):
    table = FameTable("movement").player("Ann", armies=armies, techs=["sailing"])
    return table.player("Bo", cities=["h8"], markers={"g8": "brandenburg-gate"}, **defenders)


CLOSED = {"g7", "h7", "i7", "g8", "i8", "g9", "h9", "i9"}


@card("brandenburg-gate")
def test_rivals_cross_the_gates_outskirts_and_attack_its_city_but_not_its_figures():
    table = at_the_gate("f7", scouts=["g9"])
    table.play("move:f7")
    assert not CLOSED & table.squares
    assert {"j7", "h8"} <= table.squares


@card("brandenburg-gate")
def test_the_gate_closes_the_outskirts_of_all_its_owners_cities():
    assert not {"n14", "n15"} & at_the_gate("m14").play("move:m14").squares


@card("brandenburg-gate")
def test_a_figure_inside_the_gates_outskirts_must_leave():
    table = at_the_gate("h7")
    assert table.offered == ["move:h7"]
    assert "stop" not in table.play("move:h7").offered
    assert "done" in table.play("square:h6").offered


@card("brandenburg-gate")
def test_a_figure_that_blockades_the_gate_may_stay():
    assert "done" in at_the_gate("g8").offered


@card("brandenburg-gate")
def test_crossing_the_gates_own_square_does_not_open_the_outskirts():
    table = at_the_gate("f8").play("move:f8", "via")
    table.play("square:g8" if "g8" in table.squares else "square:g7")
    assert "stop" not in table.offered
    assert not CLOSED & table.squares


@card("brandenburg-gate")
def test_a_figure_halted_on_the_gate_blockades_it():
    table = FameTable("movement").player("Ann", armies=["f8"], techs=["horseback-riding"])
    table.player("Bo", cities=["h8"], markers={"g8": "brandenburg-gate"})
    table.player("Cy", techs=["communism"], hand=["hut-spy"])
    table.play("move:f8", "square:h8", "use:communism", "square:g8", "pay:hut-spy")
    table.next_turn().pass_until("movement", "Ann")
    assert table.figures("g8") == ("Ann", 1, 0)
    assert "done" in table.offered


@card("machu-picchu")
def test_machu_picchu_gives_a_resource_for_investing():
    table = FameTable("start-of-turn").player("Ann", coins=1, markers={"a1": "machu-picchu"})
    assert table.play(INVEST, "invest:infrastructure", "take:silk").ann.resources == ("silk",)


@card("machu-picchu")
def test_machu_picchu_pays_once_a_turn():
    table = FameTable("start-of-turn")
    table.player("Ann", cards=["seven-cities-of-gold"], markers={"a1": "machu-picchu"})
    table.play("invest:infrastructure", "take:silk", "invest:infrastructure")
    assert (table.decision.kind, table.ann.resources) == ("start-of-turn", ("silk",))


@card("taj-mahal")
def test_the_taj_mahal_gives_one_unlocked_building_in_any_city():
    table = FameTable("start-of-turn")
    table.player("Ann", cities=["f2"], techs=["writing", "banking"], markers={"a1": "taj-mahal"})
    assert set(table.play("use:taj-mahal").offered) == {"build:library", "build:bank"}
    assert table.play("build:bank", "square:g3").marker("g3") == "bank"
    assert "use:taj-mahal" not in table.offered


@card("big-ben")
@pytest.mark.parametrize(("blockade", "taken"), [([], ("incense", "silk", "wheat")), (["a1"], ())])
def test_big_ben_takes_one_of_each_resource_that_is_left(blockade, taken):
    table = FameTable("start-of-turn").player("Ann", markers={"a1": "big-ben"})
    table.player("Bo", resources=["iron", "iron"], armies=blockade)
    assert table.ann.resources == taken


@card("cristo-redentor")
@pytest.mark.parametrize("level", [1, 2, 3])
def test_cristo_redentor_draws_two_events_of_any_one_level(level):
    table = FameTable("start-of-turn").player("Ann", markers={"a1": "cristo-redentor"})
    table.play(f"deck:{level}")
    assert [FAME_CARDS[event].level for event in table.ann.hand] == [level, level]
    assert (table.decision.kind, table.hand_size(table.ann)) == ("start-of-turn", 6)


@card("cristo-redentor")
def test_a_blockade_of_cristo_redentor_forces_a_discard():
    table = FameTable("movement").player("Ann", armies=["m14"])
    table.player("Bo", markers={"n14": "cristo-redentor"}, hand=["drought", "sabotage", "lost"])
    table.play("move:m14", "square:n14", "discard:lost")
    assert table.bo.hand == ("drought", "sabotage")


@card("kremlin")
def test_the_kremlin_makes_one_spy_a_turn_from_any_two_resources():
    table = FameTable().player(
        "Ann",
        techs=["mysticism", "writing"],
        resources=["iron", "iron", "silk", "silk"],
        markers={"a1": "kremlin"},
    )
    table.player("Bo", coins=1).play("use:mysticism", "pay:iron", "pay:silk")
    assert (table.ann.resources, table.bo.coin_tokens) == (("iron", "silk"), {})
    table.choose("done", "city:o15")
    assert (table.decision.kind, table.bo.culture) == ("city-management", 1)


@card("kremlin")
def test_the_kremlin_pays_for_a_response_in_a_rivals_turn():
    table = FameTable().player("Ann")
    table.player("Bo", techs=["writing"], resources=["iron", "iron"], markers={"n14": "kremlin"})
    table.play("city:b2", "arts", "use:writing")
    assert (table.ann.culture, table.bo.resources) == (0, ())


@card("kremlin")
def test_the_kremlin_makes_no_uranium():
    table = FameTable().player(
        "Ann", techs=["atomic-theory"], resources=["iron", "iron"], markers={"a1": "kremlin"}
    )
    assert "use:atomic-theory:actions" not in table.offered


@card("pyramids", "martin-luther-king")
def test_dr_king_turns_the_fall_of_the_pyramids_into_a_change_of_government():
    king = faceup("martin-luther-king", "p16")
    king["markers"]["n14"] = "pyramids"
    table = FameTable("movement").player("Ann", armies=["m14"])
    table.player("Bo", government="communism", **king).play("move:m14", "square:n14")
    assert table.bo.government == "despotism-government"
