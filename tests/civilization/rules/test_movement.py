"""Moving figures, discovering tiles, and exploring huts and villages."""

import pytest

from civboard.civilization.rules import figures
from tests.civilization.scenes import proving
from tests.civilization.table import Table

ONE_STEP = {"h7", "g8", "i8", "h9"}
TWO_STEPS = {"h6", "g7", "i7", "f8", "j8", "g9", "i9", "h10"}
FIGURES = ["armies", "scouts"]


def at_h8(figure="armies", land="", **holdings):
    return Table("movement", land=land).player("Ann", **{figure: ["h8"]}, **holdings)


def reach(table, origin="h8"):
    return table.choose(f"move:{origin}").squares


def before_a_village(token="village-iron", **holdings):
    """The barbarians will be three units of strength 2."""
    table = at_h8(**holdings).token("i8", token)
    for kind in ("infantry", "mounted", "artillery"):
        table.deck(kind, f"{kind}-2")
    return table


@pytest.mark.parametrize("figure", FIGURES)
def test_a_figure_moves_up_to_two_squares_and_never_diagonally(figure):
    assert reach(at_h8(figure)) == ONE_STEP | TWO_STEPS


def test_the_best_speed_known_applies():
    found = reach(at_h8(techs=["horseback-riding", "pottery", "sailing"]))
    assert ("l8" in found, "m8" in found) == (True, False)


def test_terrain_does_not_slow_a_figure():
    assert "j8" in reach(at_h8(land={"i8": "M", "j8": "F"}))


def test_the_map_does_not_wrap():
    table = Table("movement").player("Ann", armies=["p1"])
    assert reach(table, "p1") == {"o1", "n1", "p2", "p3", "o2"}


def test_a_figure_moves_once_a_turn_even_if_it_had_steps_left():
    table = at_h8().march("h8", "h9")
    assert (table.offered, table.refused["1 army at H9"]) == (["done"], "has moved")
    assert "move:h9" in table.pass_until("research").pass_until("movement", "Ann").offered


def test_figures_that_start_together_may_move_together_or_apart():
    table = at_h8(scouts=["h8"]).choose("move:h8")
    assert table.named("group") == {"1-armies-1-scouts", "1-armies-0-scouts", "0-armies-1-scouts"}
    table.choose("group:1-armies-0-scouts", "square:h9", "move:h8", "square:h7")
    assert (table.figures("h9"), table.figures("h7")) == (("Ann", 1, 0), ("Ann", 0, 1))


def test_a_figure_that_joins_another_does_not_move_on_with_it():
    table = Table("movement").player("Ann", armies=["h8", "h9"])
    table.march("h8", "h9").march("h9", "h11")
    assert (table.figures("h9"), table.figures("h11")) == (("Ann", 1, 0), ("Ann", 1, 0))


@pytest.mark.parametrize(("techs", "open_squares"), [([], set()), (["masonry"], {"i8", "j8"})])
def test_a_full_square_can_be_neither_entered_nor_passed(techs, open_squares):
    table = Table("movement").player("Ann", techs=techs, armies=["h8", "i8"], scouts=["i8"])
    assert reach(table) & {"i8", "j8"} == open_squares


@pytest.mark.parametrize(
    ("techs", "open_squares"), [([], set()), (["navigation"], {"j8"}), (["sailing"], {"i8", "j8"})]
)
def test_water_is_crossed_with_navigation_and_stopped_in_with_sailing(techs, open_squares):
    assert reach(at_h8(land={"i8": "W"}, techs=techs)) & {"i8", "j8"} == open_squares


def test_a_harbor_is_still_water():
    table = Table("movement", land={"c3": "W"})
    assert "c3" not in reach(table.player("Ann", armies=["d3"], markers={"c3": "harbor"}), "d3")
    assert table.refused["Cross water"] == "needs Navigation"


def test_figures_at_sea_are_safe_from_an_army_that_cannot_stop_there():
    table = at_h8(land={"i8": "W"}, techs=["navigation"])
    assert not reach(table.player("Bo", techs=["sailing"], scouts=["i8"])) & {"i8", "j8"}


def test_a_figure_passes_through_its_own_city_centre_but_cannot_stop_there():
    assert reach(at_h8(cities=["i8"])) & {"i8", "j8"} == {"j8"}


@pytest.mark.parametrize(("figure", "open_squares"), [("armies", {"i8"}), ("scouts", set())])
@pytest.mark.parametrize(
    "obstacle",
    [
        pytest.param(lambda table: table.token("i8", "hut-silk"), id="hut"),
        pytest.param(lambda table: table.token("i8", "village-iron"), id="village"),
        pytest.param(lambda table: table.player("Bo", armies=["i8"]), id="army"),
        pytest.param(lambda table: table.player("Bo", scouts=["i8"]), id="scout"),
        pytest.param(lambda table: table.player("Bo", cities=["i8"]), id="city"),
    ],
)
def test_what_ends_an_armys_move_is_closed_to_a_scout(obstacle, figure, open_squares):
    assert reach(obstacle(at_h8(figure))) & {"i8", "j8"} == open_squares


def test_an_escorted_scout_still_cannot_enter_a_hut():
    table = at_h8(scouts=["h8"]).token("i8", "hut-silk")
    assert "i8" not in table.choose("move:h8", "group:1-armies-1-scouts").squares


@pytest.mark.parametrize("figure", FIGURES)
def test_a_rivals_outskirts_are_open(figure):
    assert {"i8", "i7"} <= reach(at_h8(figure).player("Bo", cities=["j8"]))


def exploring(origin, figure="armies", land="", **holdings):
    """East of column H lies a facedown tile."""
    table = Table("movement", land=land, facedown=["i5"]).deck("tile", "tile-09")
    return table.player("Ann", **{figure: [origin]}, **holdings).choose(f"move:{origin}")


def test_a_facedown_tile_cannot_be_entered_or_discovered_across_a_corner():
    table = exploring("h4")
    assert "i5" not in table.squares
    assert table.named("discover") == {"i5-from-i4", "i5-from-h5"}


@pytest.mark.parametrize("figure", FIGURES)
def test_discovering_takes_a_step_and_leaves_the_figure_where_it_is(figure):
    table = exploring("h6", figure).choose("discover:i6-from-h6")
    assert table.figures("h6")
    assert table.squares == {"h5", "g6", "i6", "h7"}


def test_a_figure_may_walk_up_to_a_tile_and_discover_it_with_its_last_step():
    table = exploring("g6").choose("discover:i6-from-h6")
    assert (table.figures("h6"), table.offered) == (("Ann", 1, 0), ["done"])
    assert not exploring("f6").named("discover")


def test_a_discovery_must_not_strand_a_figure_in_water():
    assert not exploring("g6", land={"h6": "W"}, techs=["navigation"]).named("discover")
    table = exploring("g6", land={"h6": "W"}, techs=["navigation", "horseback-riding"])
    assert "stop" not in table.choose("discover:i6-from-h6").offered


@pytest.mark.parametrize(
    ("token", "techs"),
    [
        proving("hut-wheat", ["animal-husbandry"]),
        proving("hut-silk", ["horseback-riding"]),
        proving("hut-incense", ["currency"]),
        proving("hut-iron", ["metalworking"]),
        proving("hut-spy", ["communism"]),
        proving("village-iron", ["metalworking"]),
        proving("village-spy", ["communism"]),
        proving("village-uranium", ["atomic-theory"]),
    ],
)
def test_a_token_is_taken_by_an_army_spent_as_its_resource_and_leaves_the_game(token, techs):
    table = Table("movement").token("i8", token)
    table.player("Ann", armies=["h8"], units=["aircraft-7"] * 2, techs=techs)
    table.player("Bo", armies=["j8"])
    table.march("h8", "i8").stand_off()
    assert (table.ann.hand, table.figures("i8")) == ((token,), ("Ann", 1, 0))
    assert not table.state.board.tokens
    assert "move:i8" not in table.offered
    if techs == ["metalworking"]:
        table.pass_until("research").pass_until("movement", "Ann").march("i8", "j8")
    while token in table.ann.hand or table.state.table:
        eager = [o for o in table.offered if o.startswith(("use:", "pay:"))]
        passes = [option.id for option in table.decision.options if option.passes]
        assert table.game.turn <= 3
        table.choose([*eager, *passes, *table.offered][0])
    assert table.boxed == (token,)
    assert set(table.state.market.resources.values()) == {2}


@pytest.mark.card("village-great-person")
def test_a_village_may_hold_a_great_person_instead():
    table = before_a_village("village-great-person", units=["aircraft-7"])
    table.deck("great-person", "artist").march("h8", "i8").stand_off().choose("square:a1")
    assert (table.marker("a1"), table.ann.hand) == ("artist", ())
    assert table.boxed == ("village-great-person",)


def test_the_player_to_the_left_defends_a_village_with_one_new_unit_of_each_ground_type():
    table = Table("movement").player("Ann").player("Bo").player("Cy", armies=["h8"])
    table.token("i8", "village-spy").pass_until("movement", "Cy").march("h8", "i8")
    assert table.deciding == "Ann"
    hand = table.state.battle.defender.hand
    assert [unit.split("-")[0] for unit in hand] == ["artillery", "infantry", "mounted"]


def test_barbarians_have_none_of_their_leaders_ranks_bonuses_or_abilities():
    table = before_a_village(units=["infantry-1"]).player(
        "Bo",
        techs=["metalworking", "gunpowder"],
        resources=["iron"],
        units=["aircraft-7"],
        markers={"n14": "academy", "o14": "himeji-samurai-castle"},
    )
    assert not table.march("h8", "i8").named("use")
    assert table.stand_off().outcome == ("The barbarian side", 6, 1)
    assert table.bo.units == ("aircraft-7",)


def test_losing_to_barbarians_costs_the_whole_group_and_nothing_else():
    table = Table("movement").token("i8", "village-iron")
    table.player("Ann", armies=["h8", "h8"], units=["infantry-1"], trade=9, culture=9)
    table.march("h8", "i8").stand_off()
    assert figures.unbuilt(table.state, table.ann)["army"] == 6
    assert (table.ann.trade, table.ann.culture, table.ann.units) == (9, 9, ("infantry-1",))
    assert list(table.state.board.tokens.values()) == ["village-iron"]
    assert sum(map(len, table.state.market.discards.values())) == 3


def test_barbarians_win_a_tie():
    table = before_a_village(units=["aircraft-6"]).march("h8", "i8").stand_off()
    assert table.outcome == ("The barbarian side", 6, 6)


def test_the_barbarians_leader_makes_up_for_an_empty_deck_from_another():
    table = at_h8().token("i8", "village-iron").deck("mounted").march("h8", "i8")
    assert (table.deciding, table.named("unit")) == ("Bo", {"infantry", "artillery"})
    hand = table.choose("unit:infantry").state.battle.defender.hand
    assert [unit.split("-")[0] for unit in hand] == ["artillery", "infantry", "infantry"]
