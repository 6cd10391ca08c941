"""City actions, and producing figures and units."""

import pytest

from tests.civilization.scenes import making
from tests.civilization.table import Table

RANKS = [
    ("infantry", [None, "democracy", "gunpowder", "replaceable-parts"]),
    ("mounted", [None, "chivalry", "railroad", "combustion"]),
    ("artillery", [None, "mathematics", "metal-casting", "ballistics"]),
]
PRICES = [
    ("army", None, 4),
    ("scout", None, 6),
    ("aircraft", "flight", 12),
    *(
        (kind, tech, price)
        for kind, techs in RANKS
        for tech, price in zip(techs, (5, 7, 9, 11), strict=True)
    ),
]


def city(made, land=None, **holdings):
    """The menu of a capital with so much production. Its wheat keeps a choice open."""
    table = Table(land=making(made, c3="Gw") | (land or {}))
    return table.player("Ann", **holdings).choose("city:b2")


def test_each_city_takes_one_action_and_two_may_take_the_same():
    table = Table(land=making(14, e1="F", f1="F", g1="F")).player("Ann", cities=["f2"])
    table.choose("city:f2", "build:infantry")
    assert table.named("city") == {"b2"}
    assert table.refused["City at F2"] == "has acted"
    table.choose("city:b2", "build:infantry")
    assert (len(table.ann.units), table.offered) == (2, ["done"])


def test_production_is_neither_pooled_nor_saved():
    table = Table(land=making(5, e1="F", f1="F")).player("Ann", cities=["f2"])
    assert table.choose("city:f2").named("build") == {"army"}
    table.choose("arts").pass_until("research").pass_until("city-management", "Ann")
    assert (table.production("b2"), table.production("f2"), table.ann.trade) == (5, 4, 0)


def test_only_figures_and_ground_units_are_unlocked_at_the_start():
    table = city(14)
    assert table.named("build") == {"army", "scout", "infantry", "mounted", "artillery"}
    assert table.refused["Aircraft"] == "needs Flight"
    assert table.refused["Granary"] == "needs Pottery"


@pytest.mark.parametrize(("item", "tech", "price"), PRICES)
def test_a_figure_or_a_unit_needs_its_price_in_production(item, tech, price):
    techs = [tech] if tech else []
    assert item in city(price, techs=techs).named("build")
    short = city(price - 1, techs=techs)
    assert item not in short.named("build")
    assert short.refused[item.title()] == f"needs {price} production, this city has {price - 1}"


@pytest.mark.parametrize(
    ("made", "trade", "left"), [(6, 10, 10), (5, 3, 0), (4, 8, 2), (0, 18, 0), (3, 27, 18)]
)
def test_three_trade_make_up_for_each_missing_production(made, trade, left):
    table = city(made, trade=trade).choose("build:scout", "square:c3")
    assert (table.figures("c3"), table.ann.trade) == (("Ann", 0, 1), left)


def test_rushing_needs_the_whole_three_trade():
    assert "scout" not in city(4, trade=5).named("build")


def test_coins_keep_no_trade_back_from_rushing():
    assert city(4, trade=3, coins=5).choose("build:infantry").ann.trade == 0


def test_a_new_figure_stands_on_land_in_its_citys_outskirts_within_the_stacking_limit():
    table = city(4, {"a3": "W"}, cities=["f2"], armies=["a1", "a1", "b1"]).choose("build:army")
    assert table.squares == {"b1", "c1", "a2", "c2", "b3", "c3"}
    assert table.choose("square:b1").figures("b1") == ("Ann", 2, 0)


@pytest.mark.parametrize(
    ("tech", "allowed"),
    [("navigation", False), ("sailing", True), ("steam-power", True), ("flight", True)],
)
def test_a_new_figure_goes_on_water_only_if_it_could_stop_there(tech, allowed):
    table = city(4, {"a3": "W"}, techs=[tech], markers={"a3": "harbor"}).choose("build:army")
    assert ("a3" in table.squares) == allowed


def test_a_player_has_six_armies_and_two_scouts():
    posts = [f"h{row}" for row in range(1, 9)]
    assert {"army", "scout"} <= city(6, armies=posts[:5], scouts=posts[7:]).named("build")
    table = city(6, armies=posts[:6], scouts=posts[6:])
    assert (table.refused["Army"], table.refused["Scout"]) == ("none left", "none left")


def test_a_new_figure_may_move_in_the_same_turn():
    table = city(4).choose("build:army", "square:c3").pass_until("movement")
    assert "move:c3" in table.offered


def test_a_unit_is_drawn_from_its_deck_into_the_standing_forces():
    table = city(5).choose("build:mounted")
    assert [unit.split("-")[0] for unit in table.ann.units] == ["mounted"]
    assert len(table.state.market.decks["mounted"]) == 14


def test_a_unit_cannot_be_built_from_an_empty_deck():
    table = Table(land=making(5)).deck("mounted").choose("city:b2")
    assert table.refused["Mounted"] == "the deck is empty"


def test_killed_units_come_back_only_when_the_rest_of_the_deck_is_used_up():
    table = Table(land=making(5, e1="F", f1="F", g1="F")).player("Ann", cities=["f2"])
    table.deck("mounted", "mounted-1", discards=["mounted-3"] * 3)
    assert table.choose("city:b2", "build:mounted").ann.units == ("mounted-1",)
    assert table.choose("city:f2", "build:mounted").ann.units == ("mounted-1", "mounted-3")


def test_ranks_may_be_skipped_and_never_fall():
    table = Table("research", land=making(14))
    table.player("Ann", "rome", techs=["pottery", "gunpowder"], rows=[1, 1], trade=11)
    table.choose("research:democracy").pass_until("city-management", "Ann").choose("city:b2")
    assert table.decision.find("build:infantry").cost == "9"


def test_a_harvest_takes_one_token_of_one_kind_however_many_icons_there_are():
    table = Table(land={"a1": "Gs", "b1": "Gs", "c1": "Mi"}).choose("city:b2")
    assert table.named("harvest") == {"silk", "iron"}
    table.choose("harvest:silk")
    assert (table.ann.resources, table.state.market.resources["silk"]) == (("silk",), 1)
    assert table.offered == ["done"]


def test_a_resource_cannot_be_harvested_when_the_market_is_out_of_it():
    table = Table(land=making(4, c3="Gs")).player("Ann").player("Bo", resources=["silk", "silk"])
    assert not table.choose("city:b2").named("harvest")
    assert "market" in table.refused["Harvest"]


@pytest.mark.parametrize("marker", ["iron-mine", "stonehenge", "builder"])
def test_a_marker_hides_the_resource_under_it_and_an_iron_mine_gives_no_iron(marker):
    table = Table(land=making(4, c3="Mi")).player("Ann", markers={"c3": marker})
    assert not table.choose("city:b2").named("harvest")


def test_a_city_cannot_harvest_another_citys_resource():
    table = Table(land=making(4, e1="Gs")).player("Ann", cities=["f2"])
    assert not table.choose("city:b2").named("harvest")
