"""The six wonders, and the wonder deck."""

import pytest

import civboard
from tests.civilization.scenes import BOTH, LEVEL_1, WisdomTable, card, proving, wisdom_duel
from tests.civilization.table import WISDOM

FORESTS = "F F F\nF G F\nF F F"


@pytest.mark.parametrize(
    ("wonder", "era", "price", "tech", "discounted"),
    [
        proving("great-lighthouse", 1, 15, "navigation", 10),
        proving("statue-of-zeus", 1, 15, None, 15),
        proving("leonardos-workshop", 2, 20, "mathematics", 15),
        proving("notre-dame", 2, 20, "education", 15),
        proving("internet", 3, 25, "computers", 15),
        proving("pentagon", 3, 25, "ballistics", 15),
    ],
)
def test_the_price_and_the_culture_of_a_wonder(wonder, era, price, tech, discounted):
    def shop(techs):
        table = WisdomTable(land=FORESTS, wonders=[wonder])
        return table.player("Ann", techs=techs, trade=27).choose("city:b2")

    others = [other for other in shop([]).state.catalog.techs if other != tech]
    assert shop(others).price(wonder) == price
    assert shop([tech] if tech else []).price(wonder) == discounted
    table = WisdomTable().player("Ann", markers={"a1": wonder}).choose("city:b2", "arts")
    assert (table.state.catalog.wonders[wonder].era, table.ann.culture) == (era, 1 + era)


@pytest.mark.parametrize(("expansions", "per_era"), [((WISDOM,), 6), (BOTH, 9)])
def test_the_deck_takes_four_wonders_of_each_era_and_egypt_the_first(expansions, per_era):
    game = civboard.new_game(["Ann:egypt", "Bo:china"], seed=1, expansions=expansions)
    state = game.view(None).state
    eras = {wonder.id: wonder.era for wonder in state.catalog.wonders.values()}
    assert sorted(eras.values()) == [1] * per_era + [2] * per_era + [3] * per_era
    assert [eras[wonder] for wonder in state.market.wonders] == [1, 1, 1, 2]
    assert state.market.wonder_deck == (2, 2, 2, 3, 3, 3, 3)


@card("statue-of-zeus")
def test_a_wonder_made_obsolete_in_the_market_is_replaced():
    table = WisdomTable(wonders=["statue-of-zeus", "oracle", "colossus", "stonehenge"])
    table.player("Ann", techs=["monarchy"], resources=["silk"])
    table.choose("use:monarchy", "obsolete:statue-of-zeus")
    assert "statue-of-zeus" not in table.state.market.wonders
    assert len(table.state.market.wonders) == 4


@card("great-lighthouse")
@pytest.mark.parametrize(
    ("ann", "bo", "trade"),
    [
        pytest.param({}, {}, 3 * 2, id="open water"),
        pytest.param({"armies": ["a1"]}, {}, 3 * 2, id="own figure"),
        pytest.param({"markers": {"a1": "harbor"}}, {}, 2 + 2 * 2, id="harbor"),
        pytest.param({}, {"armies": ["a1"]}, 2 * 2, id="water blockaded"),
        pytest.param({}, {"armies": ["c3"]}, 3, id="wonder blockaded"),
    ],
)
def test_the_lighthouse_adds_a_trade_to_empty_water_in_every_city(ann, bo, trade):
    table = WisdomTable("trade", land="W W G G W", begin=True)
    markers = {"c3": "great-lighthouse", **ann.get("markers", {})}
    table.player("Ann", cities=["f2"], **{**ann, "markers": markers}).player("Bo", **bo)
    assert table.ann.trade == trade


@card("great-lighthouse")
def test_the_lighthouse_counts_water_that_a_scout_gathers():
    table = WisdomTable("start-of-turn", land={"h8": "W"}, begin=True)
    table.player("Ann", techs=["sailing"], scouts=["h8"], markers={"c3": "great-lighthouse"})
    assert table.pass_until("city-management").ann.trade == 2


@card("statue-of-zeus")
def test_the_statue_of_zeus_adds_six_to_a_battle_unless_it_is_blockaded():
    zeus = {"markers": {"a1": "statue-of-zeus"}}
    assert wisdom_duel(zeus).outcome == ("Ann", 6, 0)
    assert wisdom_duel(zeus, {"armies": ["h9", "a1"]}).outcome == ("Bo", 0, 0)


@card("statue-of-zeus")
def test_an_obsolete_statue_of_zeus_keeps_only_its_culture():
    table = WisdomTable().player("Ann", techs=["monarchy"], resources=["silk"], armies=["h8"])
    table.player("Bo", markers={"n14": "statue-of-zeus"}, armies=["h9"])
    table.choose("use:monarchy", "done", "city:o15", "arts")
    assert table.bo.culture == 2
    assert table.pass_until("movement").move("h8", "h9").outcome == ("Bo", 0, 0)


@card("leonardos-workshop")
@pytest.mark.parametrize(("blockade", "prices"), [([], [5, 5, 5, 6]), (["a1"], [11, 5, 12, 6])])
def test_leonardos_workshop_holds_every_unit_to_five(blockade, prices):
    table = WisdomTable(land=FORESTS)
    table.player("Ann", techs=["flight", "combustion"], markers={"a1": "leonardos-workshop"})
    table.player("Bo", armies=blockade).choose("city:b2")
    assert [table.price(item) for item in ("mounted", "infantry", "aircraft", "scout")] == prices


def cathedral_school(trade, tech, civilization="rome", blockade=(), coins=0):
    table = WisdomTable("research")
    known = [*LEVEL_1, "irrigation"]
    table.player(
        "Ann", civilization, techs=known, trade=trade, coins=coins, markers={"a1": "notre-dame"}
    )
    return table.player("Bo", armies=blockade).choose(f"research:{tech}", "pass")


@card("notre-dame")
def test_notre_dame_sells_a_second_tech_of_that_level_or_lower_for_six_more():
    table = cathedral_school(17, "sailing")
    assert {"learn:navy", "learn:logistics", "pass"} <= set(table.offered)
    assert "learn:banking" not in table.offered
    table.choose("learn:logistics")
    assert (table.ann.techs[-2:], table.ann.trade) == (("sailing", "logistics"), 0)
    assert table.decision.kind == "start-of-turn"


@card("notre-dame")
@pytest.mark.parametrize(
    ("trade", "civilization", "blockade", "offered"),
    [(12, "", [], True), (11, "", [], False), (9, "japan", [], True), (12, "", ["a1"], False)],
)
def test_when_notre_dame_offers_a_second_tech(trade, civilization, blockade, offered):
    table = cathedral_school(trade, "navy", civilization, blockade)
    assert ("learn:navigation" in table.offered) == offered


@card("notre-dame")
@pytest.mark.parametrize(("coins", "kept"), [(4, 4), (10, 6)])
def test_coins_keep_trade_out_of_what_notre_dame_leaves(coins, kept):
    assert cathedral_school(12, "navy", coins=coins).choose("learn:navigation").ann.trade == kept


@card("internet")
@pytest.mark.parametrize("tech", ["pottery", "democracy", "printing-press"])
@pytest.mark.parametrize(
    ("held", "blockade", "room"), [(5, [], True), (6, [], False), (5, ["a1"], False)]
)
def test_the_internet_lets_a_tech_hold_six_coins(tech, held, blockade, room):
    means = {"trade": 6, "culture": 5, "resources": ["silk", "silk"]}
    table = WisdomTable().player(
        "Ann", techs=[tech], coins={tech: held}, markers={"a1": "internet"}, **means
    )
    table.player("Bo", armies=blockade)
    assert (f"use:{tech}" in table.offered) == room
    assert table.coins(table.ann) == held


@card("internet", "education")
def test_the_internet_makes_room_on_the_techs_that_earn_coins_by_themselves():
    holdings = {"techs": ["code-of-laws"], "coins": {"code-of-laws": 4}}
    table = wisdom_duel(bo={**holdings, "markers": {"n14": "internet"}})
    assert table.bo.coin_tokens == {"code-of-laws": 5}
    table = WisdomTable(land=FORESTS, wonders=["internet"])
    table.player("Ann", techs=["education", "computers"], coins={"education": 4})
    table.choose("city:b2", "build:internet", "square:a1")
    assert table.ann.coin_tokens == {"education": 5}


@card("pentagon")
@pytest.mark.parametrize(
    ("unit", "blockade", "outcome"),
    [
        pytest.param("mounted-2-2", [], ("Bo", 0, 0), id="not trumped"),
        pytest.param("artillery-2-2", [], ("Ann", 2, 0), id="still trumps"),
        pytest.param("mounted-2-2", ["a1"], ("Bo", 2, 0), id="blockaded"),
    ],
)
def test_nothing_trumps_the_units_of_the_pentagon(unit, blockade, outcome):
    table = wisdom_duel(
        {"units": [unit], "markers": {"a1": "pentagon"}},
        {"units": ["infantry-2-2"], "armies": ["h9", *blockade]},
    )
    assert table.fight().outcome == outcome
