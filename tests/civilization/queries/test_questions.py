from civboard.civilization.game import GAME
from civboard.civilization.hooks.hook_types import total
from civboard.civilization.queries import battles, pyramids, reach, sheets, squares
from civboard.civilization.queries.standings import standings
from tests.civilization.table import Table, sq
from tests.tui.civilization.positions import battle, mid_game

FIRST_ROW = ["pottery", "writing", "currency", "masonry", "navigation"]


def test_each_number_is_the_sum_of_its_parts():
    table = Table(land="F F M\nD G W").player("Ann", techs=["horseback-riding"], coins=2)
    sheet = sheets.sheet(table.game.view(None), 0)
    values = {number.name: number.value for number in sheet.numbers}
    assert [values[name] for name in ("B2 production", "Income", "Coins", "Speed")] == [5, 2, 2, 3]
    assert all(total(number.parts) == number.value for number in sheet.numbers if number.parts)


def test_a_rival_sees_only_the_backs_of_a_hand():
    game = Table().player("Ann", hand=["drought", "hut-silk"], units=["mounted-3"]).game
    assert {h.name for h in sheets.sheet(game.view(1), 0).holdings} == {
        "level I event",
        "hut",
        "mounted",
    }
    assert "Drought" in {holding.name for holding in sheets.sheet(game.view(0), 0).holdings}


def test_units_in_a_battle_are_counted_once_from_every_seat():
    state = battle().state
    for seat in (None, 0, 1):
        assert [standing.units for standing in standings(GAME.view(state, seat))] == [3, 2, 0]


def test_a_warning_names_each_road_that_is_nearly_walked():
    table = Table().player("Ann", track=19, coins=13, armies=["o13"]).player("Bo", track=5)
    ann, bo = standings(table.game.view(1))
    assert ann.warnings == (
        "Ann is 2 steps from a culture victory.",
        "Ann is 2 coins from an economic victory.",
        "Ann's armies can reach Bo's capital.",
    )
    assert bo.warnings == ()


def test_enemy_reach_is_two_steps_without_diagonals_and_stops_at_water():
    table = Table(land={"h9": "W"}).player("Ann").player("Bo", armies=["h8"], scouts=["c12"])
    names = ["h7", "h6", "g8", "f8", "i8", "j8", "g7", "i7", "g9", "i9"]
    assert reach.threats(table.game.view(0), 0) == {sq(name): [1] for name in names}


def test_city_sites_keep_clear_of_cities_huts_water_and_the_edge():
    table = Table(land={"h8": "W", "g4": "F", "f4": "D"}).token("k8", "hut-silk")
    sites = reach.city_sites(table.game.view(0), 0)
    assert sites[sq("f5")] == (2, 1)
    assert not {sq(name) for name in ("d2", "h8", "j8", "a8")} & sites.keys()


def test_a_facedown_hut_is_described_by_its_back():
    facts = squares.describe(mid_game("movement").game.view(0), sq("h5"), 0).facts
    assert facts[0].subject == "Hut"
    assert "silk" not in repr(facts).lower()


def test_five_techs_in_the_first_row_carry_four_in_the_second():
    tiers = pyramids.tiers(Table().player("Ann", techs=FIRST_ROW).game.view(0), 0)
    assert [tier.spaces for tier in tiers[1:]] == [4, 0, 0, 0]
    assert [tier.price for tier in tiers] == [6, 11, 16, 21, 26]


def test_a_play_is_previewed_with_its_trump_and_both_scores():
    """Bo has artillery of strength 2 on the field, and a bonus of 2. Ann's knight has 4."""
    driver = battle()
    view = GAME.view(driver.state, 0)
    trump = battles.clash(view, driver.decision.find("play:mounted-3:front-1"))
    assert (trump.first_strike, trump.mine.wounds, trump.scores) == ("mine", 0, (4, 2))
    trumped = battles.clash(view, driver.decision.find("play:infantry-2:front-1"))
    assert (trumped.first_strike, trumped.theirs.wounds, trumped.scores) == ("theirs", 0, (0, 4))


def test_speed_and_stacking_name_the_tech_that_raises_them():
    table = Table().player("Ann", techs=["horseback-riding", "masonry"])
    sheet = sheets.sheet(table.game.view(None), 0)
    assert sheet.number("Speed").parts == [("base", 2), ("Horseback Riding", 1)]
    assert sheet.number("Stack").parts == [("base", 2), ("Masonry", 1)]


def test_the_race_counts_only_techs_that_carry_the_pyramids_top():
    table = Table().player("Ann", techs=[*FIRST_ROW, "philosophy", "metalworking"])
    assert standings(table.game.view(None))[0].techs.value == 5
