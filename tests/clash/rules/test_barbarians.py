"""The icons of events: gold, exhausted land, barbarians and pirates."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, discards, moods
from tests.clash.rules.scenes import cities, colours, go, hits, items, values
from tests.clash.table import Table, sp

BARBARIANS = 9
SPAWN, MOVE, EXHAUST, PIRATES = "fine-year-you", "famine", "good-year-everyone", "prosperous-year"


def icon(table, card):
    """Only the icon takes effect."""
    return table.edit(lambda state: setattr(state, "variants", ("no-events",))).event(card)


def spaces(table):
    return " ".join(sorted(option[-2:] for option in table.offered))


def test_the_icon_concerns_only_the_drawer_and_comes_before_the_text():
    table = ann().event(EXHAUST, seat=1)
    assert (table.deciding, table.decision.kind, table.goods()) == ("Bo", "exhaust", {})
    assert table.default().goods() == {"food": 2}


def test_an_empty_deck_is_rebuilt_from_its_discards():
    def discard_all(state):
        deck = state.decks["action"]
        state.decks["action"] = deck._replace(cards=(), discards=deck.cards)

    table = ann(food=2).edit(discard_all).choose("advance", "advance:writing")
    assert (len(table.state.decks["action"].cards), discards(table, "action")) == (41, [])


def test_exhausted_land_is_empty_fertile_land_beside_a_city():
    table = ann(land={"d1": "B", "c1": "S", "e1": "M"}, units={"c2": "settler"}, cities=["d2"])
    table.player("Bo", cities=["e2"], food=1)
    assert spaces(icon(table, EXHAUST)) == "d3 e1"
    assert table.choose("space:e1").state.exhausted == (sp("e1"),)


def test_there_are_only_six_markers():
    marked = tuple(sorted(map(sp, cities(6))))
    table = ann().edit(lambda state: setattr(state, "exhausted", marked))
    assert (icon(table, EXHAUST).decision.kind, table.state.exhausted) == ("turn", marked)


def test_barbarians_settle_exactly_2_land_spaces_away_and_not_beside_any_players_city():
    assert spaces(icon(ann(), SPAWN)) == "b2 b3 c3 d4 e3 f2 f3"
    table = ann(land={"b2": "B", "d3": "S"}, units={"f2": "settler"}).player("Bo", cities=["b4"])
    assert spaces(icon(table, SPAWN)) == "e3 f3"


def test_failing_that_they_settle_beside_the_city():
    table = ann(facedown=["b2", "d3", "f2"], land={"d1": "B"})
    assert spaces(icon(table, SPAWN)) == "c1 e1"


def test_a_spawn_places_a_city_with_an_infantry_and_then_one_more_unit_in_any_of_their_cities():
    table = icon(ann().barbarians(["a6", "g6"], {"g6": army(4)}), SPAWN).choose("space:d4")
    assert (moods(table, "d4"), table.units("d4")) == ("neutral", ["infantry"])
    assert sorted(table.offered) == ["add:a6:infantry", "add:d4:infantry"]
    assert table.choose("add:a6:infantry").units("a6") == ["infantry"]


def test_cavalry_or_an_elephant_may_join_a_city_that_has_infantry():
    table = icon(ann(expansion=True).barbarians(["a6"]), SPAWN).choose("space:d4")
    kinds = ["a6:infantry", "d4:cavalry", "d4:elephant", "d4:infantry"]
    assert sorted(table.offered) == [f"add:{kind}" for kind in kinds]


TEN = ["a4", "a6", "b5", "b6", "b7", "g4", "g6", "f5", "f6", "f7"]


def test_with_ten_settlements_out_none_is_placed():
    assert icon(ann().barbarians(TEN), SPAWN).decision.kind == "barbarian-unit"


def test_with_no_army_near_a_move_only_places_a_settlement():
    table = icon(ann().barbarians(["d5"], {"d5": army(1)}), MOVE).choose("space:b2")
    assert (table.units("b2"), table.units("d5"), table.decision.kind) == (
        ["infantry"],
        ["infantry"],
        "turn",
    )


def test_near_armies_step_whole_towards_the_nearest_city_and_near_cities_are_reinforced():
    table = ann(land={"d3": "M"}).barbarians(["d4", "a6"], {"d4": army(2), "a6": army(1)})
    assert [len(icon(table, MOVE).units("d3")), len(table.units("d4")), len(table.units("a6"))] == [
        2,
        1,
        1,
    ]


def test_an_army_that_is_near_only_across_the_sea_stays():
    table = icon(ann(land={"d3": "S"}).barbarians(["d4"], {"d4": army(1)}), MOVE)
    assert (table.units("d4"), len(table.state.cities_of(BARBARIANS))) == (["infantry"] * 2, 1)


def test_the_drawer_breaks_ties_of_city_and_of_path():
    table = icon(ann(cities=["d2", "d6"]).barbarians(units={"d4": army(1)}), MOVE)
    assert spaces(table) == "d3 d5"
    assert spaces(icon(ann().barbarians(units={"c3": army(1)}), MOVE)) == "c2 d3"


def test_an_army_that_joins_another_does_not_go_on_with_it():
    table = icon(ann().barbarians(units={"d4": army(1), "d3": army(2)}), MOVE)
    table.choose("step:d4:d3")
    assert (table.units("d3"), table.units("d2")) == (["infantry"], ["infantry"] * 2)


def test_a_step_that_would_stack_5_is_not_allowed():
    table = ann(units={"d2": army(4)}).barbarians(units={"d4": army(3), "d3": army(2)})
    icon(table.dice(1, 1, 5, 5, 5, 5), MOVE)
    assert (len(table.units("d3")), table.units("d4"), table.goods()) == (3, [], {"gold": 1})


def test_barbarians_fight_any_player_in_their_way_and_never_retreat():
    table = ann().player("Bo", units={"d3": army(1)}).barbarians(units={"d4": army(1)})
    icon(table.dice("3I 1 1 5"), MOVE)
    assert (values(table, 4), table.goods("Bo")) == ([4, 1, 1, 5], {"gold": 1})


def test_the_next_player_picks_the_barbarians_casualties():
    table = Table(expansion=True).player("Ann", advances=["tactics"], units={"d4": army(1)})
    table.player("Bo").player("Cy").barbarians(units={"d5": "infantry cavalry"})
    assert (attack(table, "5 1 1").deciding, table.decision.kind) == ("Bo", "casualties")


def test_barbarians_swap_only_the_settlement_and_the_loser_gets_a_settler():
    table = ann(cities={"d2": "happy temple", "a6": ""}).barbarians(units={"d3": army(1)})
    icon(table, MOVE)
    assert (table.city("d2").owner, moods(table, "d2")) == (BARBARIANS, "angry")
    assert (colours(table, "d2"), table.units("a6")) == ({"temple": 0}, ["settler"])


def test_with_no_settlement_left_barbarians_remove_the_city():
    assert icon(ann().barbarians(TEN, {"d3": army(1)}), MOVE).city("d2") is None


@pytest.mark.parametrize(("garrison", "gold"), [("", 1), (army(1), 2)])
def test_a_barbarian_city_gives_1_gold_and_its_army_another(garrison, gold):
    table = ann(advances=["tactics"], units={"d4": army(1)})
    attack(table.barbarians({"d5": "temple@1 academy@1"}, {"d5": garrison}), "5 1")
    assert (table.goods(), moods(table, "d5")) == ({"gold": gold}, "angry")
    assert (table.city("d5").owner, colours(table, "d5")) == (0, {"academy": 1, "temple": 1})


def test_barbarians_use_a_fortress():
    table = ann(advances=["tactics"], units={"d4": army(2)})
    attack(table.barbarians({"d5": "fortress@1"}, {"d5": army(1)}), "4 4 3 2")
    assert hits(table) == [0, 1]


def coast(**holdings):
    return ann(expansion=True, land={"d3 d4 d5 d6 a2": "S"}, **holdings)


def test_one_of_two_pirates_appears_beside_the_drawers_city_and_none_on_a_players_ship():
    table = icon(coast(units={"d5": "ship"}), PIRATES)
    assert (table.units("d3"), spaces(table)) == (["ship"], "a2 d3 d4 d6")


def test_every_player_beside_a_pirate_loses_a_good_or_else_some_mood():
    table = coast(wood=1, culture=1).player("Bo", advances=["myths"])
    icon(table, PIRATES).choose("space:d6").pick("lose:culture")
    assert (table.goods(), moods(table, "d2", "d7")) == ({"wood": 1}, "happy neutral")


def test_a_short_supply_of_pirates_is_made_up_from_the_map():
    table = icon(coast().barbarians(units={"a2": "ship ship", "d5": "ship"}), PIRATES)
    table.pick("unit:d5:ship").choose("space:d3")
    assert [len(table.units(space)) for space in ("a2", "d5", "d3")] == [2, 0, 2]


@pytest.mark.parametrize(("pirate", "fish"), [("d3", False), ("d4", False), ("d5", True)])
def test_pirates_block_collecting_in_their_sea_and_the_next(pirate, fish):
    table = coast(advances=["fishing"]).barbarians(units={pirate: "ship"}).choose("collect")
    assert ("d3:food" in items(table)) is fish


def test_each_pirate_sunk_gives_gold_and_a_token_even_in_defeat():
    table = coast(units={"d3": "ship"}).barbarians(units={"d5": "ship ship"})
    assert go(table, "d3").offered == ["to:d4", "attack:d5"]
    table.dice(5, 5, 1).choose("attack:d5").pick("gain:culture")
    assert (table.goods(), table.units("d5")) == ({"gold": 1, "culture": 1}, ["ship"])
