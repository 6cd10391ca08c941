"""A game can be saved at any decision, and comes back whole."""

import pytest

import civboard
from civboard import games
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from civboard.storage.rerun import first_difference
from civboard.storage.writing import save
from tests.every_game import tables
from tests.every_game.tables import wander

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def position(driver):
    return driver.rules.dump(driver.state), driver.decision


def whole(driver):
    return position(driver), list(driver.events()), len(driver.trail)


def test_the_file_of_a_game_in_play_holds_every_decision(game, path):
    driver = tables.largest(game).start()
    seen = [position(driver)]
    with Journal.create(driver, path):
        while driver.decision and len(seen) < 400:
            seen.append(position(wander(driver, 1, seed=len(seen))))
    assert whole(load(game.rules, path).driver) == whole(driver)
    replay = Replay.open(game.rules, path)
    for index, expected in enumerate(seen):
        assert position(replay.at(index)) == expected, f"after {index} choices"
    assert first_difference(replay) is None


def test_a_game_that_is_saved_and_loaded_at_every_decision_is_the_same_game(game, path):
    straight = tables.smallest(game).start()
    reloaded = straight.copy()
    for seed in range(40):
        save(wander(reloaded, 1, seed), path)
        reloaded = load(game.rules, path).driver
        assert whole(reloaded) == whole(wander(straight, 1, seed))


def test_a_finished_game_loads_with_its_result_and_its_standings(game, path):
    driver = tables.smallest(game).start()
    driver.checks_rest_points = False
    save(wander(driver), path)
    loaded = civboard.load(path)
    assert (loaded.board_game, loaded.decision) == (game.id, None)
    assert (loaded.result, loaded.snapshot()) == (driver.state.result, position(driver)[0])
    figures = game.standings.figures(loaded._driver.events())
    assert set(figures) >= set(range(1, loaded.turn))
    assert {len(seats) for seats in figures.values()} == {len(driver.state.names)}


def test_the_list_of_games_says_where_a_game_stands(game):
    listed, seen = games.BY_ID[game.id], tables.positions(tables.largest(game))
    places = {(driver.state.turn, str(driver.state.phase)) for driver in seen}
    assert all(listed.where(*place) == game.where(*place) != "" for place in places)
    assert len({game.where(*place) for place in places}) > 1
