"""The eight governments of the base game."""

import pytest

from tests.civilization.scenes import (
    BASE_CARDS,
    BELOW_II,
    TWO_GENERALS,
    battle_hand,
    culture_hand,
    duel,
    proving,
)
from tests.civilization.table import Table

card = pytest.mark.card
REPUBLIC = {"government": "republic", "techs": ["code-of-laws"]}
MONARCHY = {"government": "monarchy", "techs": ["monarchy"]}
DEMOCRACY = {"government": "democracy", "techs": ["democracy"]}
FEUDALISM = {"government": "feudalism", "techs": ["chivalry"]}
COMMUNISM = {"government": "communism", "techs": ["communism"]}
FUNDAMENTALISM = {"government": "fundamentalism", "techs": ["theology"]}


@pytest.mark.parametrize(
    ("government", "holdings", "trade", "made", "arts", "coin", "events", "units"),
    [
        proving("despotism-government", {}, 3, (2, 0), (1, 1), 0, 2, 3),
        proving("republic-government", REPUBLIC, 3, (2, 0), (1, 1), 0, 2, 3),
        proving("monarchy-government", MONARCHY, 3, (2, 0), (2, 1), 0, 3, 3),
        proving("democracy-government", DEMOCRACY, 5, (2, 0), (1, 1), 0, 2, 3),
        proving("feudalism-government", FEUDALISM, 3, (2, 0), (1, 1), 1, 2, 3),
        proving("communism-government", COMMUNISM, 3, (4, 2), (0, 1), 0, 2, 3),
        # The third event is Theology's own.
        proving("fundamentalism-government", FUNDAMENTALISM, 1, (2, 0), (1, 1), 0, 3, 4),
    ],
)
def test_what_a_government_changes(government, holdings, trade, made, arts, coin, events, units):
    table = Table("trade", land="D D D\nF", begin=True).player("Ann", cities=["f2"], **holdings)
    assert table.ann.government == government
    assert (table.ann.trade, table.coins(table.ann)) == (trade, coin)
    table.pass_until("city-management")
    assert (table.production("b2"), table.production("f2")) == made
    assert table.devote().ann.culture == arts[0]
    assert table.devote("f2").ann.culture == sum(arts)
    assert (culture_hand(holdings), battle_hand(holdings)) == (events, units)


@card("monarchy-government")
def test_only_monarchy_is_marked_unconfirmed():
    assert [g.id for g in BASE_CARDS.governments.values() if g.unconfirmed] == [
        "monarchy-government"
    ]
    assert len(BASE_CARDS.governments) == 8


@card("fundamentalism-government")
def test_fundamentalism_never_takes_saved_trade():
    table = Table("trade", land="D", begin=True).player("Ann", trade=5, **FUNDAMENTALISM)
    assert table.ann.trade == 5


@card("anarchy-government")
def test_a_capital_in_anarchy_yields_trade_but_takes_no_action():
    table = Table("trade", land="D D", begin=True)
    table.player("Ann", cities=["f2"], government="anarchy").pass_until("city-management")
    assert table.ann.trade == 2
    assert table.offered == ["city:f2", "done"]


@card("anarchy-government", "despotism-government")
def test_a_late_change_costs_one_turn_of_anarchy():
    table = Table("start-of-turn").player("Ann", techs=["monarchy", "chivalry"])
    assert [o for o in table.offered if o.startswith("government:")] == ["government:anarchy"]
    assert table.choose("government:anarchy").offered == ["done"]
    table.pass_until("research").pass_until("start-of-turn", "Ann")
    wanted = {"government:despotism", "government:monarchy", "government:feudalism", "done"}
    assert set(table.offered) == wanted


@pytest.mark.parametrize(
    ("tech", "government"),
    [
        proving("code-of-laws", "republic"),
        proving("monarchy", "monarchy"),
        proving("democracy", "democracy"),
        proving("chivalry", "feudalism"),
        proving("communism", "communism"),
        proving("theology", "fundamentalism"),
    ],
)
def test_a_researched_government_can_be_adopted_directly_at_the_next_start_only(tech, government):
    below = [*BELOW_II, "pottery", "irrigation", "sailing"]
    below += ["writing"] if BASE_CARDS.techs[tech].level < 3 else []
    table = Table("research").player("Ann", "rome", techs=below, trade=16)
    table.choose(f"research:{tech}").pass_until("start-of-turn", "Ann")
    adopting = table.game.copy()
    adopting.choose(f"government:{government}")
    assert adopting.view(0).state.players[0].government == f"{government}-government"
    table.pass_until("research").pass_until("start-of-turn", "Ann")
    assert f"government:{government}" not in table.offered


def test_a_government_looted_in_movement_needs_no_anarchy():
    table = Table("movement").player("Ann", armies=["h8"], markers=TWO_GENERALS)
    table.player("Bo", cities=["h9"], techs=["code-of-laws"])
    table.choose("move:h8", "square:h9", "loot:tech").pass_until("start-of-turn", "Ann")
    assert "government:republic" in table.offered


@card("exchange-of-ideas")
def test_a_government_learned_after_ones_own_start_of_turn_can_be_adopted_in_that_phase():
    table = Table("start-of-turn").player("Ann", techs=["pottery"])
    table.player("Bo", techs=["code-of-laws"], hand=["exchange-of-ideas"])
    table.choose("done", "play:exchange-of-ideas", "done", "government:republic")
    assert (table.ann.government, table.decision.kind) == ("republic-government", "trade")


@card("republic-government")
def test_a_republic_gives_up_an_army_to_found_a_city():
    assert "found:f6" not in Table("start-of-turn").player("Ann", armies=["f6"]).offered
    table = Table("start-of-turn").player("Ann", armies=["f6"], **REPUBLIC).choose("found:f6")
    assert (len(table.ann.cities), table.figures("f6")) == (2, None)


@card("republic-government")
def test_the_scouts_of_a_republic_explore_huts_but_not_villages():
    table = Table("movement").player("Ann", scouts=["f6"], **REPUBLIC)
    table.token("f7", "hut-silk").token("f5", "village-iron").choose("move:f6")
    assert "f5" not in table.squares
    assert table.choose("square:f7").ann.hand == ("hut-silk",)


@card("democracy-government")
def test_a_democracy_attacks_figures_and_villages_and_blockades_but_spares_cities():
    table = Table("movement").player("Ann", armies=["f6"], **DEMOCRACY)
    table.player("Bo", cities=["f8"], armies=["g6"]).token("e6", "village-iron").choose("move:f6")
    assert {"g6", "e6", "f7"} <= table.squares
    assert "f8" not in table.squares


@card("democracy-government")
def test_a_democracy_defends_as_usual():
    table = duel({}, {"units": ["infantry-2"], **DEMOCRACY})
    assert (table.figures("h8"), table.figures("h9")) == (None, ("Bo", 1, 0))


@card("feudalism-government")
def test_feudal_cities_harvest_each_others_icons_but_each_icon_once():
    table = Table(land="Gw").player("Ann", cities=["f2"], **FEUDALISM)
    assert table.choose("city:f2", "harvest:wheat").ann.resources == ("wheat",)
    assert table.state.market.resources["wheat"] == 1
    table.choose("city:b2")
    assert "harvest:wheat" not in table.offered


@card("feudalism-government")
def test_feudalism_does_not_reach_a_blockaded_icon():
    table = Table(land="Gw").player("Ann", cities=["f2"], **FEUDALISM)
    table.player("Bo", armies=["a1"]).choose("city:f2")
    assert "harvest:wheat" not in table.offered


@card("feudalism-government")
def test_the_feudal_coin_can_be_the_fifteenth():
    table = Table("start-of-turn").player("Ann", government="anarchy", techs=["chivalry"], coins=14)
    assert table.choose("government:feudalism").game.result.victory == "economic"


@card("feudalism-government", "anarchy-government")
def test_the_feudal_coin_goes_with_the_government():
    table = Table("start-of-turn").player("Ann", **FEUDALISM).choose("government:anarchy")
    assert table.coins(table.ann) == 0


@card("monarchy-government", "anarchy-government")
def test_leaving_monarchy_forces_a_discard():
    hand = ["drought", "lost", "disaster"]
    table = Table("start-of-turn").player("Ann", hand=hand, **MONARCHY)
    table.choose("government:anarchy", "discard:lost")
    assert table.ann.hand == ("disaster", "drought")


@card("communism-government")
def test_communism_adds_its_production_to_a_blockaded_city():
    table = Table(land="F F").player("Ann", **COMMUNISM).player("Bo", armies=["a1", "b1"])
    assert table.production() == 2
