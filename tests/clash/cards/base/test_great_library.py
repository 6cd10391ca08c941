"""The Great Library's advance need only be named before it is used, so also inside an action."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, draws, front, rolls

pytestmark = pytest.mark.card("great-library")
LIBRARY = {"d2": "happy great-library"}


def librarian(**holdings):
    return {"cities": LIBRARY, **holdings}


def test_tactics_between_two_groups_of_a_move():
    table = ann(**librarian(units={"d2": "settler", "d4": army(1)}))
    table.choose("move", "to:d3", "use:great-library:move", "advance:tactics")
    assert table.move("d4", "to:d5").units("d5") == ["infantry"]


def test_it_does_not_make_a_move_possible_by_itself():
    assert not ann(**librarian(units={"d4": army(1)})).offers("move")


def test_cartography_when_the_ships_have_sailed():
    table = ann(land={"d3 d4": "S"}, **librarian(units={"d3": "ship"})).choose("move")
    assert table.choose("advance:cartography").goods() == {"ideas": 1}


def test_steel_weapons_as_a_battle_begins():
    table = attack(front(army(1), army(1), ann=librarian(ore=1)), "4 1")
    assert rolls(table.choose("advance:steel-weapons", "yes"))[0] == (4 + 2, 1)


def test_metallurgy_to_make_steel_weapons_free():
    table = attack(front(army(1), army(1), ann=librarian(advances=["steel-weapons"])), "4 1")
    assert rolls(table.choose("advance:metallurgy"))[0] == (4 + 2, 1)


def test_siegecraft_against_a_fortress():
    table = attack(front(army(1), "", city="fortress", ann=librarian(wood=2)), "1 6")
    assert table.choose("advance:siegecraft", "yes").city("d5").owner == 0


def test_tactics_to_play_a_card_against_barbarians():
    table = ann(**librarian(units={"d2": army(1)}, hand=["high-morale"], advances=["irrigation"]))
    table.barbarians(units={"d3": army(1)}).event("famine").choose("advance:tactics")
    assert table.offers("tactic:high-morale")


def test_warships_once_the_dice_show_a_hit():
    table = ann(land={"d3 d4": "S"}, **librarian(units={"d3": "ship"}))
    table.player("Bo", units={"d4": "ship"}).dice(5, 5).choose("move", "attack:d4")
    assert table.choose("advance:warships").units("d4", 0) == ["ship"]


def test_storage_when_an_event_brings_too_much_food():
    table = draws(ann(**librarian(food=2)), "good-year-you")
    assert table.choose("advance:storage").goods() == {"food": 4}


def test_nothing_is_offered_in_another_players_turn():
    table = attack(front(army(1), army(1), bo={"ore": 1}, city="great-library"), "6 1")
    assert (table.city("d5").owner, table.bo.lasting) == (0, ())
