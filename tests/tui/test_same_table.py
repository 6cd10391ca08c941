"""The form remembers the last table, and the end of a game offers it again."""

import json

import pytest

from civboard import games
from civboard.kit.seats import Seat
from civboard.storage.journal import Journal
from tests.tui.user import opened

GAME = games.load("civilization")
SEATS = [Seat("Zoë", "rome"), Seat("Bo", None, "hard"), Seat("Cy")]


def saved(folder, driver, name):
    folder.mkdir(exist_ok=True)
    Journal.create(driver, folder / f"{name}.jsonl").close()
    return folder / f"{name}.jsonl"


def but_for_the_seed(setup):
    return {key: value for key, value in setup.items() if key != "seed"}


async def test_the_form_starts_as_the_last_table_and_passes_a_guided_game_by(saves):
    last = GAME.start(SEATS, 5, ["fame-and-fortune"], ["investments"])
    saved(saves, last, "evening")
    saved(saves, GAME.start_guided(), "a guided game")
    async with opened(saves) as user:
        await user.pick("New game")
        await user.press("ctrl+s")
        setup = user.app.journal.driver.setup
    assert but_for_the_seed(setup) == but_for_the_seed(last.setup)
    assert setup["seed"] != 5


@pytest.mark.parametrize("players", [7, [], [{"name": "Ann", "level": "god"}, {"name": "Bo"}]])
async def test_a_table_that_was_edited_into_nonsense_is_not_remembered(saves, players):
    path = saved(saves, GAME.start(SEATS), "evening")
    first, *rest = path.read_text("utf-8").splitlines()
    header = json.loads(first)
    header["setup"]["players"] = players
    path.write_text("\n".join([json.dumps(header), *rest, ""]), "utf-8")
    async with opened(saves) as user:
        await user.pick("New game")
        assert "Player 2" in user.text


@pytest.mark.parametrize("game", games.GAMES[1:], ids=lambda game: game.id)
async def test_the_players_stay_seated_when_the_form_changes_game(saves, game):
    saved(saves, GAME.start(SEATS[::2]), "evening")
    async with opened(saves) as user:
        await user.pick("New game")
        await user.press("up", "enter")
        await user.pick(game.full_title)
        assert f"Game: {game.full_title}" in user.text
        assert [name in user.text for name in ("Zoë", "Cy", "Ann", "Bo")] == [
            True,
            True,
            False,
            False,
        ]


@pytest.mark.parametrize("keys", [["p", "p"], ["up", "enter"]], ids=["key", "arrows"])
async def test_playing_again_seats_the_same_table_with_a_new_seed(saves, keys):
    driver = GAME.start([Seat("Ann", "china"), Seat("Bo")], 3, (), ["learning"])
    while driver.decision:
        driver.choose(GAME.decide(driver, "normal"))
    saves.mkdir()
    async with opened(saves, journal=Journal.create(driver, saves / "over.jsonl")) as user:
        await user.pilot.pause()
        await user.mash(*keys)
        again = user.app.journal.driver
    assert but_for_the_seed(again.setup) == but_for_the_seed(driver.setup)
    assert (again.setup["seed"] != 3, again.state.turn) == (True, 1)
    assert len(list(saves.glob("*.jsonl"))) == 2
