"""The eight replacement governments. Nothing of the old cards carries over."""

import pytest

from civboard.civilization.rules import culture
from tests.civilization.scenes import WisdomTable, card, proving, wisdom_duel


def under(government, **holdings):
    """Ann's holdings with a government and the tech that unlocks it."""
    tech = {"republic": "code-of-laws", "feudalism": "chivalry", "fundamentalism": "theology"}
    techs = [] if government in ("despotism", "anarchy") else [tech.get(government, government)]
    return {**holdings, "government": government, "techs": techs + holdings.get("techs", [])}


@pytest.mark.parametrize(
    ("government", "production", "trade", "coins", "hand", "bonus"),
    [
        proving("despotism-government", 1, 0, 0, 3, 0),
        proving("republic-government", 0, 0, 0, 3, 0),
        proving("monarchy-government", 0, 0, 0, 3, 0),
        proving("democracy-government", 0, 2, 1, 3, 0),
        proving("feudalism-government", 0, 0, 0, 3, 0),
        proving("communism-government", 0, 0, 0, 4, 0),
        proving("fundamentalism-government", 0, 0, 0, 3, 4),
        proving("anarchy-government", 0, 0, 0, 3, 0),
    ],
)
def test_every_number_under_a_government(government, production, trade, coins, hand, bonus):
    name = government.removesuffix("-government")
    holdings = under(name, cities=["f2"], armies=["h8"], units=["artillery-1-3"] * 5)
    table = WisdomTable("start-of-turn", land="D D D").player("Ann", **holdings)
    table.player("Bo", armies=["h9"]).pass_until("city-management")
    assert table.production("f2") == production
    assert table.ann.trade == 3 + trade
    assert table.coins(table.ann) == coins
    assert culture.hand_size(table.state, table.ann) == 2 + ("theology" in table.ann.techs)
    if name != "anarchy":
        assert table.production("b2") == production
        assert table.choose("city:b2").decision.find("arts").detail == "+1 culture"
        table.choose("arts")
    table.pass_until("movement").move("h8", "h9").fight()
    assert table.outcome == ("Ann", 3 * hand + bonus, 0)


@pytest.mark.parametrize(
    ("tech", "government"),
    [
        ("code-of-laws", "republic"),
        ("chivalry", "feudalism"),
        ("democracy", "democracy"),
        ("monarchy", "monarchy"),
        ("communism", "communism"),
        ("theology", "fundamentalism"),
    ],
)
def test_the_same_techs_unlock_them(tech, government):
    table = WisdomTable("start-of-turn").player("Ann", government="anarchy", techs=[tech])
    changes = {option for option in table.offered if option.startswith("government:")}
    assert changes == {"government:despotism", f"government:{government}"}


@card("republic-government")
def test_a_republic_gives_up_an_army_for_a_city():
    table = WisdomTable("start-of-turn").player("Ann", **under("republic", armies=["h8"]))
    table.choose("found:h8")
    assert (len(table.ann.cities), table.figures("h8")) == (2, None)


@card("republic-government")
def test_the_scouts_of_a_republic_keep_out_of_huts():
    table = WisdomTable("movement").player("Ann", **under("republic", scouts=["h8"]))
    assert "square:h9" not in table.token("h9", "hut-silk").choose("move:h8").offered


@card("democracy-government")
def test_a_democracy_may_attack_a_city():
    table = wisdom_duel(under("democracy"), {"armies": [], "cities": ["h9"]})
    assert table.outcome == ("Bo", 6, 0)


@card("democracy-government")
def test_the_coin_of_democracy_can_win_the_game():
    table = WisdomTable("start-of-turn").player(
        "Ann", government="anarchy", techs=["democracy"], coins=14
    )
    assert table.choose("government:democracy").game.result.victory == "economic"


@card("democracy-government")
def test_democracy_pays_once_and_before_the_trade_phase():
    table = WisdomTable("start-of-turn").player("Ann", **under("democracy"))
    assert table.pass_until("start-of-turn", "Bo").ann.trade == 2
    assert table.pass_until("city-management").ann.trade == 2


@card("democracy-government", "rationalism")
def test_the_trade_of_democracy_can_pay_for_rationalism_at_once():
    table = WisdomTable("start-of-turn").player("Ann", **under("democracy", trade=4))
    table.choose("use:rationalism:level-1", "learn:navy")
    assert table.pass_until("start-of-turn", "Bo").ann.trade == 0


def fiefs():
    table = WisdomTable("start-of-turn", land={"a1": "Gw", "e1": "Gs"})
    return table.player("Ann", **under("feudalism", cities=["f2"]))


@card("feudalism-government")
def test_feudalism_harvests_once_from_any_city_without_an_action():
    table = fiefs().choose("use:feudalism-government")
    assert table.offered == ["harvest:silk", "harvest:wheat"]
    assert table.choose("harvest:silk").ann.resources == ("silk",)
    assert "use:feudalism-government" not in table.offered
    assert {"city:b2", "city:f2"} <= set(table.pass_until("city-management").offered)


@card("feudalism-government")
def test_the_icon_that_feudalism_took_is_not_harvested_again_that_turn():
    table = fiefs().choose("use:feudalism-government", "harvest:silk")
    assert "harvest:silk" not in table.pass_until("city-management").choose("city:f2").offered


@card("feudalism-government")
def test_a_feudal_city_harvests_only_its_own_outskirts():
    offered = fiefs().pass_until("city-management").choose("city:b2").offered
    assert [option for option in offered if option.startswith("harvest")] == ["harvest:wheat"]


@card("feudalism-government")
def test_feudalism_cannot_harvest_a_blockaded_square():
    assert "use:feudalism-government" not in fiefs().player("Bo", armies=["a1", "e1"]).offered


@card("monarchy-government")
@pytest.mark.parametrize(
    ("first", "barred"),
    [("arts", "arts"), ("harvest:wheat", "harvest:silk"), ("build:infantry", "build:army")],
)
def test_a_monarchs_capital_takes_two_actions_of_different_kinds(first, barred):
    table = WisdomTable(land="Fw Fs F").player("Ann", **under("monarchy")).choose("city:b2")
    assert barred in table.offered
    assert barred not in table.choose(first, "city:b2").offered
    table.choose("use:wisdom-and-warfare:building-program")
    assert "city:b2" not in table.offered


@card("monarchy-government")
def test_a_monarchs_other_cities_act_once():
    table = (
        WisdomTable().player("Ann", **under("monarchy", cities=["f2"])).choose("city:f2", "arts")
    )
    assert "city:f2" not in table.offered


@card("monarchy-government")
def test_a_monarch_may_start_a_program_and_use_it_in_one_turn():
    table = WisdomTable(land="F F").player("Ann", **under("monarchy"))
    table.choose("city:b2", "use:wisdom-and-warfare:building-program")
    assert table.production() == 8
    assert table.choose("city:b2", "build:mounted").types(table.ann) == ["mounted"]


@card("monarchy-government")
def test_a_capital_with_no_second_kind_of_action_is_not_a_dead_end():
    table = WisdomTable().player("Ann", **under("monarchy"))
    table.edit(lambda state: setattr(state.players[0].capital, "markers", ("building-program",)))
    # The arts are all that it can do, so they are taken without a question.
    assert table.choose("city:b2").ann.culture == 1
    if "city:b2" in table.offered:
        table.choose("city:b2")
    assert table.offered


def communes(**holdings):
    """The capital has 2 production in its outskirts, and the other city 6."""
    table = WisdomTable(land="F G G G F F F")
    return table.player("Ann", **under("communism", cities=["f2"], **holdings))


@card("communism-government")
def test_under_communism_every_city_has_the_best_outskirts_production():
    table = communes()
    assert (table.production("b2"), table.production("f2")) == (6, 6)


@card("communism-government")
def test_a_blockade_of_the_best_city_slows_all_under_communism():
    table = communes().player("Bo", armies=["e1"])
    assert (table.production("b2"), table.production("f2")) == (4, 4)


@card("communism-government", "urban-development")
def test_communism_shares_no_production_from_cards():
    table = communes(markers={"e3": "library", "f3": "temple"}, cards=["urban-development"])
    assert (table.production("b2"), table.production("f2")) == (6, 9)


@card("communism-government")
def test_communism_counts_gathered_squares_and_city_states():
    table = WisdomTable("start-of-turn", land={"h8": "F"}, begin=True).landmark(
        "k8", "city-state-coin"
    )
    table.player("Ann", **under("communism", cities=["f2"], scouts=["h8"], armies=["k8"]))
    assert table.pass_until("city-management").production("f2") == 3


@card("communism-government")
def test_a_program_doubles_the_shared_production_of_its_own_city_only():
    table = communes(hand=["we-love-the-despot-day"])
    table.edit(lambda state: setattr(state.players[0].capital, "markers", ("building-program",)))
    table.choose("play:we-love-the-despot-day", "city:b2")
    assert (table.production("b2"), table.production("f2")) == (6 * 2 + 4, 6)


@card("fundamentalism-government")
def test_fundamentalism_gains_a_culture_for_each_army_on_the_map():
    holdings = under("fundamentalism", armies=["h8", "h8", "c3"], scouts=["k8"])
    table = WisdomTable("start-of-turn").player("Ann", **holdings)
    assert table.pass_until("city-management").ann.culture == 3


@card("anarchy-government")
def test_in_anarchy_only_the_capital_is_idle():
    table = WisdomTable().player("Ann", **under("anarchy", cities=["f2"]))
    assert [option for option in table.offered if option.startswith("city:")] == ["city:f2"]


@card("anarchy-government", "fundamentalism-government")
def test_a_revolt_ends_a_governments_effects_at_once():
    table = WisdomTable("start-of-turn").player(
        "Ann", hand=["the-citizens-are-revolting-1"], armies=["h8"]
    )
    table.player("Bo", **under("fundamentalism", armies=["h9"]))
    table.choose("play:the-citizens-are-revolting-1").pass_until("movement").move("h8", "h9")
    assert (table.bo.culture, table.outcome) == (0, ("Bo", 0, 0))
