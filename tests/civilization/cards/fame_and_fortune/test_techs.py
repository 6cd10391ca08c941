"""Agriculture and the metropolis, Mysticism, Ecology and Plastics."""

import pytest

from tests.civilization.scenes import FAME_CARDS, FameTable, facedown
from tests.civilization.table import sq

card = pytest.mark.card
METROPOLIS = ("b2", "c2")


def learn_agriculture(table):
    return table.play("research:agriculture", "pass")


@pytest.mark.parametrize(
    ("tech", "trade"),
    [
        pytest.param(tech, trade, marks=card(tech))
        for tech, trade in (
            ("agriculture", 6),
            ("mysticism", 11),
            ("ecology", 16),
            ("plastics", 21),
        )
    ],
)
def test_each_tech_needs_its_levels_trade(tech, trade):
    below = ["pottery", "writing", "sailing", "monarchy", "banking", "biology"]
    below += ["masonry", "currency", "navigation", "philosophy", "chivalry", "democracy"]
    for held in (trade - 1, trade):
        table = FameTable("research").player("Ann", techs=below, trade=held)
        assert (f"research:{tech}" in table.offered) is (held == trade)
    assert not (
        FAME_CARDS[tech].unlocks
        or FAME_CARDS[tech].ranks
        or FAME_CARDS[tech].modifiers.get("coins")
    )


@card("agriculture")
def test_the_rulebooks_metropolis_avoids_the_edge_and_a_rival_and_covers_a_harbor():
    table = FameTable("research", land={"c4": "W"})
    table.player("Ann", capital="b4", trade=6, markers={"c4": "harbor"}).player("Bo", armies=["b5"])
    assert learn_agriculture(table).offered == ["square:b3", "square:c4"]
    table.play("square:c4")
    assert table.ann.capital.centres == (sq("b4"), sq("c4"))
    assert table.marker("c4") is None


@card("agriculture")
@pytest.mark.parametrize(
    "obstacle",
    [
        lambda table: table.token("d1", "hut-spy"),
        lambda table: table.token("d3", "village-iron"),
        lambda table: table.landmark("d2", "atlantis"),
        lambda table: table.player("Bo", cities=["e2"]),
        lambda table: table.player("Bo", scouts=["c2"]),
    ],
    ids=["hut", "village", "relic", "outskirts", "figure"],
)
def test_a_metropolis_must_grow_the_only_way_that_is_free(obstacle):
    table = obstacle(FameTable("research").player("Ann", trade=6))
    assert learn_agriculture(table).ann.capital.centres == (sq("b2"), sq("b3"))


@card("agriculture")
def test_a_metropolis_cannot_reach_into_an_undiscovered_tile():
    table = FameTable("research", facedown=["e1"]).player("Ann", capital="c3", trade=6)
    assert learn_agriculture(table).squares == {"c2", "b3", "c4"}


@card("agriculture")
def test_a_capital_that_could_not_grow_does_so_at_the_first_start_of_turn_that_it_can():
    table = FameTable("research").player("Ann", trade=6).player("Bo", armies=["c2", "b3"])
    learn_agriculture(table).pass_until("movement", "Bo").play("move:c2", "square:e2")
    assert table.ann.capital.centres == (sq("b2"),)
    assert table.next_turn().ann.capital.centres == (sq("b2"), sq("c2"))


@card("agriculture")
def test_figures_step_aside_and_a_great_person_goes_to_the_reserve_with_its_card():
    table = FameTable("research").player("Ann", trade=6, armies=["c2"], **facedown("valmiki", "c2"))
    learn_agriculture(table).play("square:c2")
    assert table.squares == {"b1", "c1", "d1", "d2", "b3", "c3", "d3"}
    assert table.play("square:d2").figures("d2") == ("Ann", 1, 0)
    assert (table.ann.reserve, table.ann.hand) == (("artist",), ("valmiki",))


@card("agriculture")
def test_a_wonder_under_the_metropolis_is_lost():
    table = FameTable("research").player("Ann", trade=6, markers={"c2": "chichen-itza"})
    learn_agriculture(table).play("square:c2")
    assert table.productions(table.ann) == [0]
    assert "chichen-itza" in table.boxed


@card("agriculture", "fame-and-fortune")
def test_a_metropolis_works_ten_squares_and_its_arts_start_at_two():
    table = FameTable(land="M M M M M\n" * 4).player("Ann", capital=METROPOLIS, cities=["h8"])
    assert table.productions(table.ann) == [10, 0]
    assert table.play("city:b2", "arts").ann.culture == 2
    assert table.play("city:h8", "arts").ann.culture == 2 + 1


@card("agriculture", "fame-and-fortune")
@pytest.mark.parametrize(
    ("walls", "square", "defence"), [([], "n15", 14), ([], "o15", 14), (["o15"], "n15", 18)]
)
def test_a_metropolis_defends_both_its_squares_with_two_more(walls, square, defence):
    table = FameTable("movement").player("Ann", armies=["n14"])
    table.player("Bo", capital=("o15", "n15"), walls=walls)
    assert table.play("move:n14", f"square:{square}").stand_off().score == (0, defence)


@card("agriculture")
def test_a_metropolis_bridges_water_but_nobody_stops_on_it():
    table = FameTable("movement", land={"c1": "W", "c2": "W", "c3": "W"})
    table.player("Ann", capital=METROPOLIS, techs=["horseback-riding"], armies=["d2"])
    assert "b1" in table.play("move:d2").squares
    assert not {"b2", "c2", "c1"} & table.squares


@card("agriculture")
def test_agriculture_taken_as_loot_grows_the_capital_at_once():
    table = FameTable("movement").player("Ann", armies=["h8"], units=["aircraft-7"])
    table.player("Bo", cities=["h9"], techs=["agriculture"]).play(
        "move:h8", "square:h9"
    ).stand_off()
    assert table.play("loot:tech", "square:b3").ann.capital.centres == (sq("b2"), sq("b3"))


@card("mysticism")
def test_mysticism_draws_two_events_and_keeps_one_in_secret():
    table = FameTable().player("Ann", techs=["mysticism"], culture=3)
    table.deck("event-1", "drought", "sabotage").play("advance")
    assert table.offered == ["keep:drought", "keep:sabotage"]
    assert table.game.view(1).state.players[0].drawn == ("event-1", "event-1")
    table.play("keep:drought")
    assert (table.ann.hand, table.discards("event-1")) == (
        ("drought",),
        ("sabotage",),
    )
    assert "Drought" not in " ".join(table.game.log(1))


@card("mysticism")
def test_mysticisms_spy_discards_the_coin_token_that_its_user_picks_once_a_turn():
    table = FameTable().player("Ann", techs=["mysticism"], hand=["hut-spy", "hut-spy"])
    table.player("Bo", techs=["pottery"], coins={"pottery": 1, "sheet": 1})
    table.play("use:mysticism", "pay:hut-spy")
    assert table.deciding == "Ann"
    assert table.play("coin:pottery").bo.coin_tokens == {"sheet": 1}
    assert "use:mysticism" not in table.offered


@card("mysticism")
def test_mysticism_cannot_touch_a_printed_coin():
    table = FameTable().player("Ann", techs=["mysticism"], hand=["hut-spy"])
    assert "use:mysticism" not in table.player("Bo", techs=["railroad"]).offered


@card("ecology")
@pytest.mark.parametrize(
    ("track", "coins", "trade"), [(7, 2, 3), (7, 3, 2), (7, 12, 0), (14, 8, 4), (0, 6, 0)]
)
def test_ecology_takes_a_trade_off_each_step_for_every_three_coins(track, coins, trade):
    table = FameTable().player(
        "Ann", techs=["ecology"], track=track, coins=coins, culture=7, trade=9
    )
    assert table.play("advance").ann.trade == 9 - trade


@card("ecology")
def test_a_blockaded_coin_does_not_count_for_ecology():
    table = FameTable(land="G$").player(
        "Ann", techs=["ecology"], track=7, coins=2, culture=5, trade=3
    )
    assert table.player("Bo", armies=["a1"]).play("advance").ann.trade == 0


@card("ecology")
def test_ecology_changes_any_empty_square_but_a_mountain_into_any_terrain_but_mountain():
    table = FameTable("start-of-turn", land={"a1": "Dw", "b1": "M"})
    table.player("Ann", techs=["ecology"], resources=["wheat"], armies=["e5"])
    table.player("Bo", markers={"n14": "library"}).token("f6", "hut-spy").landmark("g7", "atlantis")
    table.play("use:ecology")
    assert not {"b1", "b2", "e5", "f6", "g7", "n14"} & table.squares
    assert "p16" in table.squares
    assert set(table.play("square:a1").offered) == {
        f"terrain:{terrain}" for terrain in ("grassland", "forest", "water")
    }
    table.play("terrain:forest").pass_until("city-management").play("city:b2")
    assert table.productions(table.ann) == [2 + 1]
    assert "harvest:wheat" not in table.offered


@card("plastics")
def test_plastics_builds_one_unlocked_item_free_each_start_of_turn():
    table = FameTable("start-of-turn").player("Ann", techs=["plastics", "writing"])
    items = ("library", "army", "scout", "infantry", "mounted", "artillery")
    assert set(table.play("use:plastics:build").offered) == {f"build:{item}" for item in items}
    assert table.play("build:scout", "square:a1").figures("a1") == ("Ann", 0, 1)
    assert "use:plastics:build" not in table.offered
    assert len(table.next_turn().play("use:plastics:build", "build:mounted").ann.units) == 1


@card("plastics")
def test_plastics_turns_wheat_into_ten_production_for_one_city_and_one_turn():
    table = FameTable().player("Ann", techs=["plastics"], resources=["wheat"], cities=["f2"])
    assert table.play("use:plastics", "city:f2").productions(table.ann) == [0, 10]
    assert table.next_turn().productions(table.ann) == [0, 0]
