"""A user's function in a seat of `simulate`."""

import json
import re
from pathlib import Path

import pytest

from civboard import load

DOCS = Path(__file__).parents[2] / "docs" / "api.md"
QUICK = ("--seed", 7, "--max-turns", 1, "--jobs", 1, "--json")


@pytest.fixture
def simulate(civboard, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(source, *words, seats="easy,My_bot:choose", games=2):
        (tmp_path / "My_bot.py").write_text(source, encoding="utf-8")
        ran = civboard("simulate", "--games", games, "--seats", seats, *QUICK, *words)
        ran.games = json.loads(ran.out)["games"] if ran.out else []
        return ran

    return run


def test_the_example_of_the_docs_plays_and_its_save_names_no_code(simulate, tmp_path):
    [example] = re.findall(r"```python\n(def choose.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    run = simulate(example, "--out", tmp_path / "out", games=1)
    assert (run.status, run.err, run.games[0]["victory"]) == (0, "", None)
    assert [seat["player"] for seat in run.games[0]["seats"]] == ["easy", "My_bot:choose"]
    [save] = (tmp_path / "out").iterdir()
    assert load(save).turn == 2
    assert "my_bot" not in save.read_text("utf-8").lower()


def test_it_gets_a_redealt_game_may_change_it_and_may_print(simulate, tmp_path):
    source = """
import json
def choose(game):
    print("thinking")
    json.dump(game.snapshot()["chance"], open("seen.json", "w"))
    option = game.decision.options[-1].id
    game.choose(option)
    return option
"""
    run = simulate(source, "--game", "clash", "--out", tmp_path / "out", games=1)
    assert (run.status, "forfeit" in run.games[0]) == (0, False)
    [save] = (tmp_path / "out").iterdir()
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert seen["key"] != load(save).snapshot()["chance"]["key"]


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return 1 / 0", "it raised ZeroDivisionError('division by zero') at My_bot.py:2"),
        ("return 'pass go'", "it returned 'pass go', which is not the id of an option"),
        ("return None", "it returned None, which is not the id of an option"),
        ("import os; os._exit(3)", "its process ended"),
    ],
)
def test_a_bot_that_fails_loses_its_game_and_the_run_goes_on(simulate, body, says):
    run = simulate(f"def choose(game):\n    {body}\n")
    assert [(game["victory"], game["winners"]) for game in run.games] == [
        ("forfeit", [0]),
        ("forfeit", [1]),
    ]
    assert f"game with seed 8, My_bot:choose in seat 0 forfeits: {says}." in run.err
    assert (run.status, "Traceback" in run.err) == (0, False)


def test_a_bot_that_hangs_loses_its_game(simulate):
    run = simulate("def choose(game):\n    while True: pass\n", "--bot-seconds", 1, games=1)
    assert run.games[0]["forfeit"].endswith("it gave no answer within 1 s.")


@pytest.mark.parametrize(
    ("seat", "source", "says"),
    [
        ("nobody:choose", "", "there is no module 'nobody'"),
        ("My_bot:pick", "pick = 3", "My_bot has no function 'pick'"),
        ("My_bot:choose", "def choose(", "SyntaxError"),
        ("bots/My_bot.py:choose", "", "such as my_bot:choose"),
    ],
)
def test_a_bot_that_cannot_be_found_is_refused_before_any_game(simulate, seat, source, says):
    run = simulate(source, seats=f"easy,{seat}")
    assert (run.status, run.games, run.err.count("\n")) == (2, [], 1)
    assert says in run.err
