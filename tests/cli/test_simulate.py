import json

import pytest

from civboard import load
from civboard.kit.board_game import BoardGame

QUICK = ("--seed", 7, "--max-turns", 2, "--jobs", 1)


def games(run):
    return json.loads(run.out)["games"]


def test_json_has_the_promised_keys_and_the_seats_rotate(civboard):
    run = civboard("simulate", "--games", 3, "--seats", "random,easy,normal", "--json", *QUICK)
    assert (run.status, run.err, set(json.loads(run.out))) == (0, "", {"games", "seconds"})
    first = games(run)[0]
    assert set(first) == {"seed", "turns", "decisions", "victory", "winners", "seats"}
    assert set(first["seats"][0]) == {"player", "civilization"}
    assert [game["seats"][0]["player"] for game in games(run)] == ["random", "easy", "normal"]
    assert [game["seed"] for game in games(run)] == [7, 8, 9]


def test_a_game_that_is_cut_off_has_no_victory(civboard):
    [game] = games(civboard("simulate", "--games", 1, "--seats", "easy,easy", "--json", *QUICK))
    assert (game["turns"], game["victory"], game["winners"]) == (2, None, [])


def test_any_number_of_jobs_plays_the_same_games(civboard):
    words = ("simulate", "--games", 3, "--seats", "random,easy", "--json", *QUICK)
    assert games(civboard(*words)) == games(civboard(*words, "--jobs", 2))


def test_the_table_counts_wins_and_out_keeps_the_games(civboard, tmp_path):
    out = tmp_path / "new" / "folder"
    words = ("--games", 2, "--seats", "easy,random", "--seed", 1, "--jobs", 1, "--out", out)
    run = civboard("simulate", *words)
    rows = {row[0]: row[1:] for line in run.out.splitlines() if (row := line.split())}
    results = [load(path).result for path in sorted(out.iterdir())]
    assert [result.winners for result in results] == [(0,), (1,)]
    kinds = ("culture", "technology", "economic", "military")
    by_kind = [str(sum(result.victory == kind for result in results)) for kind in kinds]
    assert rows["easy"] == ["2", "2", "100%", *by_kind]
    assert rows["random"] == ["2", "0", "0%", "0", "0", "0", "0"]
    civilization = load(out / "game-1.jsonl").snapshot()["players"][0]["civilization"]
    assert int(rows[civilization.title()][1]) >= 1


def test_out_never_overwrites(civboard, tmp_path):
    (tmp_path / "game-7.jsonl").write_text("mine")
    civboard("simulate", "--games", 1, "--seats", "easy,easy", "--out", tmp_path, *QUICK)
    assert (tmp_path / "game-7.jsonl").read_text() == "mine"
    assert len(list(tmp_path.glob("*.jsonl"))) == 2


def failing(monkeypatch, error):
    """The second game stops in its second turn."""
    decide = BoardGame.decide

    def faulty(game, driver, level):
        if driver.setup["seed"] == 8 and driver.state.turn == 2:
            raise error
        return decide(game, driver, level)

    monkeypatch.setattr(BoardGame, "decide", faulty)


def test_a_failed_game_is_reported_and_saved_and_the_rest_go_on(civboard, monkeypatch, saves):
    failing(monkeypatch, KeyError("lost"))
    run = civboard("simulate", "--games", 3, "--seats", "easy,easy", "--json", *QUICK)
    assert (run.status, [game["seed"] for game in games(run)]) == (1, [7, 9])
    assert "seed 8" in run.err
    assert "KeyError('lost')" in run.err
    assert "failed-8.jsonl" in run.err
    assert load(saves / "failed-8.jsonl").turn == 2


def test_an_interrupt_reports_the_games_so_far(civboard, monkeypatch):
    failing(monkeypatch, KeyboardInterrupt())
    run = civboard("simulate", "--games", 3, "--seats", "easy,easy", "--json", *QUICK)
    assert (run.status, len(games(run))) == (130, 1)
    assert "1 of 3 games. Seeds not played: 8 to 9." in run.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--seats", "easy,brutal"), "'brutal'"),
        (("--seats", "easy"), "2 to 4 players"),
        (("--seats", "easy,easy,easy,easy,easy"), "fame-and-fortune"),
        (("--seats", "easy,easy", "--expansions", "moon"), "'moon'"),
        (("--seats", "easy,easy", "--variants", "investments"), "needs the expansion"),
    ],
)
def test_a_bad_set_up_is_refused_before_any_game(civboard, words, cause):
    run = civboard("simulate", "--games", 2, *words)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_an_out_folder_that_cannot_be_made_is_refused(civboard, tmp_path):
    (tmp_path / "file").write_text("")
    run = civboard("simulate", "--games", 1, "--seats", "easy,easy", "--out", tmp_path / "file")
    assert (run.status, run.out) == (1, "")
    assert "Cannot make the folder" in run.err
