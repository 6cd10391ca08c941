"""Habits, in two recorded games whose logs show them, and in short games with and without one."""

import gzip
from pathlib import Path

import pytest

from civboard import games
from civboard.civilization.ruleset import RULES
from civboard.engine.driver import Driver
from civboard.review import jobs
from civboard.review.review import Review
from civboard.storage.replay import Replay
from civboard.tui.export.page import page_of
from tests.civilization.table import Table as CivTable
from tests.review.games import angry_city, decline, reviewed, saved
from tests.tui.civilization.positions import driver_of


def habits(replay, seat):
    review = Review(replay)
    review.record(jobs.do(review.job(jobs.JobId("habits", 0))))
    assert review.faults == []
    return {habit.title: habit.text for habit in review.habits(seat)}


TOLD = {
    "rush": {
        "Units spent on a village": "Lost 2 of 3 units on the village at F14 in turn 3",
        "Armies sent away": "(F14 and G16) in turns 3 and 4",
        "Units that the enemy trumps": "5 of the 5 units built were infantry",
        "Coins bought under attack": "3 coins in turns 4, 5 and 6",
    },
    "exposed": {
        "Cities side by side": "D6, D7 and E6",
        "A city left Angry": "E6 stayed Angry for 10 of the 12 rounds",
        "Forces left exposed": "the leader at F4 in age 3, round 1, and the last army at C3",
        "Culture sold for a rival's wonder": "Traded 2 culture",
        "Advances for ships, and no ship": "Took 4 Maritime advances",
        "A large city left empty": "D6 (size 3)",
    },
}


@pytest.mark.parametrize("name", TOLD)
def test_a_lost_game_shows_the_losers_habits_in_order_and_none_of_the_winner(name, tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_bytes(
        gzip.decompress((Path(__file__).parent / f"saves/{name}.jsonl.gz").read_bytes())
    )
    replay = Replay.open(games.of_save(path).rules, path)
    found = habits(replay, 1)
    assert list(found) == list(TOLD[name])
    assert [title for title, words in TOLD[name].items() if words not in found[title]] == []
    assert habits(replay, 0) == {}


@pytest.mark.parametrize(
    ("beside", "turns", "told"),
    [
        ({"scouts": ["d4"]}, 3, True),
        ({"scouts": ["d4"]}, 2, False),
        ({"scouts": ["k4"]}, 3, False),
        ({"armies": ["d4"], "units": ["infantry-2", "mounted-2", "artillery-2"]}, 3, False),
    ],
)
def test_only_easy_attacks_that_were_often_passed_up_are_a_habit(beside, turns, told, tmp_path):
    table = CivTable(pause=False).player("Ann", armies=["c4"])
    table.player("Bo", techs=["pottery"], coins=14, resources=["iron", "incense"], **beside)
    driver = Driver(RULES, driver_of(table).position)
    last = driver.state.turn + turns
    while decision := driver.decision:
        wins = driver.state.turn == last and decision.find("use:pottery")
        driver.choose((wins or decline(decision)).id)
    found = habits(saved((driver, []), tmp_path / "a.jsonl"), 0)
    assert list(found) == ["Easy attacks passed up"] * told


@pytest.mark.parametrize(("turn", "told"), [(15, True), (16, False)])
def test_a_city_that_is_angry_for_no_more_than_an_age_is_no_habit(turn, told, tmp_path):
    replay = saved(angry_city(turn=turn), tmp_path / "a.jsonl")
    assert (list(habits(replay, 0)), habits(replay, 1)) == (["A city left Angry"] * told, {})


def test_the_page_tells_habits_without_judging_a_seat(tmp_path):
    replay = saved(angry_city(), tmp_path / "a.jsonl")
    page = page_of(replay, "A game", reveal=False, review=reviewed(replay, []))
    assert ("<h2>Habits</h2>" in page, "D2 stayed Angry for 4 of the 4" in page) == (True, True)
