"""Building new cities."""

import pytest

from civboard.civilization.rules import figures
from tests.civilization.table import Table, sq


def settling(site="f6", **options):
    return Table("start-of-turn", **options).player("Ann", scouts=[site])


def test_a_scout_is_given_up_for_an_unwalled_city_and_can_be_built_again():
    table = settling().choose("found:f6")
    city = table.ann.city_at(sq("f6"))
    assert (city.capital, city.walls, table.figures("f6")) == (False, False, None)
    assert figures.unbuilt(table.state, table.ann)["scout"] == 2


def test_a_new_city_trades_and_acts_at_once_but_its_centre_yields_nothing():
    table = settling(land={"f6": "F", "e5": "D", "g7": "W", "f5": "M"}, begin=True)
    table.choose("found:f6").pass_until("city-management")
    assert (table.ann.trade, table.production("f6"), table.production("b2")) == (2, 1, 0)


@pytest.mark.parametrize(
    ("scene", "site", "reason"),
    [
        (lambda: settling(land={"f6": "W"}), "F6", "water"),
        (lambda: settling().token("g6", "village-iron"), "F6", "next to a village"),
        (lambda: settling().token("g7", "hut-silk"), "F6", "next to a hut"),
        (lambda: settling("h8", facedown=["i9"]), "H8", "eight revealed squares"),
        (lambda: settling("a8"), "A8", "eight revealed squares"),
        (lambda: settling("p8"), "P8", "eight revealed squares"),
        (lambda: settling().player("Bo", armies=["f7"]), "F6", "rival's figure"),
        (lambda: settling().player("Bo", scouts=["e5"]), "F6", "rival's figure"),
        (lambda: settling("d4"), "D4", "overlap"),
        (lambda: settling().player("Bo", cities=["h7"]), "F6", "overlap"),
    ],
)
def test_an_illegal_site_is_refused_with_its_reason(scene, site, reason):
    table = scene()
    assert not table.named("found")
    assert reason in table.refused[f"Found a city at {site}"]


@pytest.mark.parametrize("site", ["e2", "e5", "b5"])
def test_three_squares_from_another_city_is_far_enough(site):
    assert settling(site).named("found") == {site}


def test_a_square_is_fair_game_once_its_village_is_gone():
    assert settling(land={"f6": "Gh", "g6": "Gv"}).named("found") == {"f6"}


def test_an_army_cannot_found_a_city():
    table = Table("start-of-turn").player("Ann", armies=["f6"])
    assert not table.named("found")
    assert "scout" in table.refused["Found a city"]


def test_two_cities_are_the_limit():
    table = Table("start-of-turn").player("Ann", scouts=["f6", "j6"]).choose("found:f6")
    assert not table.named("found")
    assert "2 cities" in table.refused["Found a city"]


def test_irrigation_allows_a_third_and_both_may_be_founded_in_one_turn():
    table = Table("start-of-turn").player("Ann", techs=["irrigation"], scouts=["f6", "j6"])
    assert len(table.choose("found:f6", "found:j6").ann.cities) == 3


def test_a_city_founded_a_moment_ago_keeps_the_next_at_a_distance():
    table = Table("start-of-turn").player("Ann", techs=["irrigation"], scouts=["f6", "h6"])
    assert not table.choose("found:f6").named("found")


def test_a_companion_steps_aside_to_a_square_where_it_could_end_a_move():
    table = Table("start-of-turn", land={"e5": "W"})
    table.player("Ann", scouts=["f6"], armies=["f6", "f7", "f7", "g6"]).choose("found:f6")
    assert table.squares == {"f5", "g5", "e6", "g6", "e7", "g7"}
    table.choose("square:g6")
    assert (table.figures("f6"), table.figures("g6")) == (None, ("Ann", 2, 0))


def test_stepping_aside_does_not_use_up_a_figures_move():
    table = Table("start-of-turn").player("Ann", scouts=["f6"], armies=["f6"])
    table.choose("found:f6", "square:g6").pass_until("movement")
    assert "move:g6" in table.offered
