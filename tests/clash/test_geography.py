"""The three layouts as hexes, and distances over them."""

from itertools import combinations

import pytest

from civboard.clash.content.catalog import catalog
from civboard.clash.state.geography import Geography, shape_of
from civboard.clash.state.spaces import parse_space, space_id, space_name

every_layout = pytest.mark.parametrize("players", [2, 3, 4])


def shape(players):
    return shape_of(catalog().layouts[players])


def names(spaces):
    return " ".join("-" if space is None else space_name(space) for space in spaces)


def geography(players, sea="", facedown=""):
    """A map that is all plains, but for the named spaces."""
    terrain = list(shape(players).facedown().replace("?", "P"))
    for letter, spaces in (("S", sea), ("?", facedown)):
        for name in spaces.split():
            terrain[parse_space(name)] = letter
    return Geography(shape(players), "".join(terrain))


def test_a_space_is_named_by_its_column_and_row():
    space = parse_space(" c3 ")
    assert (space_name(space), space_id(space), parse_space("C3")) == ("C3", "c3", space)


@pytest.mark.parametrize("name", ["", "C", "3C", "C0", "L1", "C11", "C 3"])
def test_anything_else_is_not_a_space(name):
    with pytest.raises(ValueError, match="is not the name of a space"):
        parse_space(name)


@pytest.mark.parametrize(("players", "regions"), [(2, 8), (3, 12), (4, 14)])
def test_no_two_regions_overlap(players, regions):
    assert len(shape(players).regions) == players + regions
    assert len(shape(players).spaces) == 4 * (players + regions)


@every_layout
def test_a_region_is_a_rhombus_whose_left_and_right_do_not_touch(players):
    for top, left, right, bottom in shape(players).regions:
        assert {left, right, bottom} <= set(shape(players).neighbours[top])
        assert {left, right} <= set(shape(players).neighbours[bottom])
        assert right not in shape(players).neighbours[left]


@pytest.mark.parametrize(
    ("players", "space", "clockwise"),
    [
        (2, "D3", "D2 E2 E3 D4 C3 C2"),
        (2, "C3", "C2 D3 D4 C4 B4 B3"),
        (2, "D1", "- - E1 D2 C1 -"),
        (3, "D3", "D2 E3 E4 D4 C4 C3"),
        (4, "C2", "C1 D1 D2 C3 - B1"),
    ],
)
def test_neighbours(players, space, clockwise):
    assert names(shape(players).around[parse_space(space)]) == clockwise


@every_layout
def test_the_rim_is_a_clockwise_ring_of_every_space_on_the_edge(players):
    board = shape(players)
    assert sorted(board.rim) == [space for space in board.spaces if None in board.around[space]]
    steps = list(zip(board.rim, (*board.rim[1:], board.rim[0]), strict=True))
    assert all(after in board.neighbours[before] for before, after in steps)
    # With y counted downwards, a clockwise ring has a positive area by the shoelace formula.
    corners = [(*board.hex(before), *board.hex(after)) for before, after in steps]
    assert sum(x1 * y2 - x2 * y1 for x1, y1, x2, y2 in corners) > 0


@pytest.mark.parametrize(
    ("players", "starts", "distances"),
    [(2, "D2 D7", [5]), (3, "E3 G7 B6", [5, 5, 5]), (4, "C2 I2 I8 C8", [6, 9, 6, 6, 9, 6])],
)
def test_distances_between_starting_cities(players, starts, distances):
    assert names(shape(players).starts) == starts
    pairs = combinations(shape(players).starts, 2)
    assert [geography(players).distances(one)[other] for one, other in pairs] == distances


def test_regions_are_next_to_each_other_if_any_of_their_spaces_are():
    board = shape(2)
    others = [board.regions[index][0] for index in board.regions_next_to([0]) if index != 0]
    assert names(others) == "B2 F2 D3"


def test_a_distance_goes_round_an_unrevealed_region():
    d2, d5 = parse_space("D2"), parse_space("D5")
    assert geography(2).distances(d2)[d5] == 3
    assert geography(2, facedown="D3 C3 E3 D4").distances(d2)[d5] == 5


def test_a_distance_crosses_sea_unless_it_is_in_land_spaces():
    board, d2, d4 = geography(2, sea="D3"), parse_space("D2"), parse_space("D4")
    assert board.within(2, d2, d4)
    assert not board.within(2, d2, d4, by_land=True)
    assert board.within(3, d2, d4, by_land=True)


def test_a_space_with_no_revealed_path_is_neither_near_nor_far():
    board = geography(2, facedown="A4 B5 C4 D5 E4 F5 G4")
    home, rival = shape(2).starts
    assert not board.within(99, home, rival)
    assert not board.at_least(1, home, rival)
    assert geography(2).at_least(5, home, rival)
    assert not geography(2).at_least(6, home, rival)


def test_only_revealed_sea_makes_a_coast():
    board, d2 = geography(2, sea="D3", facedown="E2"), parse_space("D2")
    assert names(board.sea_next_to(d2)) == "D3"
    assert names(sorted(board.land_next_to(d2))) == "C1 C2 D1 E1"
    assert board.coastal(d2)
    assert not board.coastal(parse_space("E1"))
