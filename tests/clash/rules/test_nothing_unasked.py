"""A group with one way to go is still asked, if that cannot be undone."""

from tests.clash.table import Table

AROUND_D2 = {"d1 c2 e2 c1 e1": "S"}


def test_the_only_move_is_an_attack():
    table = Table(land=AROUND_D2).player("Ann", advances=["tactics"], units={"d2": "infantry"})
    table.barbarians(units={"d3": "infantry"}).choose("move")
    assert table.offered == ["attack:d3"]
    table.driver.undo()
    assert table.state.actions == 3


def test_the_only_move_of_a_city_explores():
    table = Table(land=AROUND_D2, facedown=["d3"]).player("Ann", "huns", advances=["storage"])
    assert table.choose("move").offered == ["to:d3"]
