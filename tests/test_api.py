import copy
import inspect
import json
import random
import re
from pathlib import Path

import pytest

import civboard
from tests.civilization.table import FAME, WISDOM, Table

ROOT = Path(__file__).parent.parent


def play(game, choices, seed=1):
    chance = random.Random(seed)
    for _ in range(choices):
        game.choose(chance.choice(game.decision.options).id)
    return game


def test_the_public_names_are_pinned():
    assert sorted(civboard.__all__) == [
        "CivboardError",
        "Game",
        "IllegalChoice",
        "SaveError",
        "SetupError",
        "__version__",
        "load",
        "new_game",
    ]
    assert [name for name in dir(civboard.Game) if not name.startswith("_")] == [
        "board_game",
        "can_undo",
        "choose",
        "copy",
        "decision",
        "log",
        "redeal",
        "result",
        "save",
        "snapshot",
        "suggest",
        "turn",
        "undo",
        "view",
        "win_chances",
    ]


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (civboard.new_game, "players seed expansions variants game"),
        (civboard.load, "path"),
        (civboard.Game.choose, "self option_id"),
        (civboard.Game.view, "self seat"),
        (civboard.Game.log, "self seat"),
        (civboard.Game.redeal, "self seat seed"),
        (civboard.Game.save, "self path replace"),
    ],
)
def test_the_public_arguments_are_pinned(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters.split()


@pytest.mark.parametrize("error", ["IllegalChoice", "SaveError", "SetupError"])
def test_every_error_is_a_civboard_error(error):
    assert issubclass(getattr(civboard, error), civboard.CivboardError)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_documented_examples_run(page, tmp_path, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in examples:
        exec(example, names)
    assert names["game"].result.victory


@pytest.mark.parametrize("word", ["rome", "ROME", "Romans", "the Romans", " Roman "])
def test_a_civilization_goes_by_any_of_its_names(word):
    assert "Ann leads Rome." in civboard.new_game([f"Ann:{word}", "Bo@easy"], seed=1).log()


@pytest.mark.parametrize("name", ["[red]x[/]", "Zoë", "李", "x" * 24, "👩‍🚀", "../a b"])
def test_a_name_is_kept_as_typed(name):
    assert f"{name} leads China." in civboard.new_game([f"{name}:china", "Bo"], seed=1).log()


@pytest.mark.parametrize(
    ("players", "options", "says"),
    [
        (["Ann"], {}, "2 to 4 players"),
        (list("ABCDE"), {}, "5 with the expansion fame-and-fortune"),
        (list("ABCDEF"), {"expansions": [FAME]}, "2 to 5 players"),
        (["Ann", "ann"], {}, "used twice"),
        (["Ann:rome", "Bo:Romans"], {}, "Two players chose rome"),
        (["Ann:atlantis", "Bo"], {}, "choose from america, china"),
        (["Ann:", "Bo"], {}, "Unknown civilization"),
        (["Ann:zulu", "Bo"], {"expansions": [FAME]}, f"needs the expansion {WISDOM}"),
        (["Ann@genius", "Bo"], {}, "easy, normal, hard"),
        (["", "Bo"], {}, "needs a name"),
        (["\u200b", "Bo"], {}, "needs a name"),
        (["Bo\u200b", "Bo"], {}, "used twice"),
        ({"Ann", "Bo"}, {}, "not a set"),
        (["A\x1b[31m", "Bo"], {}, "control character"),
        (["A\nB", "Bo"], {}, "control character"),
        (["A\u202eB", "Bo"], {}, "control character"),
        (["x" * 25, "Bo"], {}, "at most 24"),
        ("Ann,Bo", {}, "list of strings"),
        (["Ann", 7], {}, "is a string"),
        (["Ann", "Bo"], {"variants": ["speedy"]}, "choose from learning"),
        (["Ann", "Bo"], {"variants": ["investments"]}, f"needs the expansion {FAME}"),
        (["Ann", "Bo"], {"expansions": ["dawn"]}, f"choose from {FAME}, {WISDOM}"),
        (["Ann:egypt", "Bo"], {"variants": ["learning"]}, "leave out Egypt"),
        (list("ABCD"), {"variants": ["advanced-setup"]}, "cannot each draw 2"),
        (["Ann", "Bo"], {"seed": "7"}, "whole number"),
    ],
)
def test_a_bad_set_up_says_in_one_line_what_is_allowed(players, options, says):
    with pytest.raises(civboard.SetupError, match=says) as raised:
        civboard.new_game(players, **options)
    assert str(raised.value).isprintable()


@pytest.mark.parametrize("option_id", ["build:moon", "", "~redeal:0:1", None, 0, ["done"]])
def test_an_option_that_is_not_offered_changes_nothing(option_id):
    game = play(civboard.new_game(["Ann", "Bo"], seed=3), 30)
    before = game.snapshot(), game.decision, game.log()
    with pytest.raises(civboard.IllegalChoice, match=game.decision.options[0].id):
        game.choose(option_id)
    assert (game.snapshot(), game.decision, game.log()) == before


@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_a_seat_that_is_not_there_is_refused(seat):
    game = civboard.new_game(["Ann", "Bo"], seed=3)
    for method in (game.view, game.log, game.redeal):
        with pytest.raises(civboard.CivboardError, match="seats are 0 to 1"):
            method(seat)


def test_a_seed_and_the_choices_make_the_game():
    one, same, other = (play(civboard.new_game(list("ABC"), seed=s), 300) for s in (5, 5, 6))
    assert one.snapshot() == same.snapshot() != other.snapshot()


def test_a_copy_has_the_history_and_goes_its_own_way():
    game = play(civboard.new_game(["Ann", "Bo"], seed=3), 100)
    before, twin = game.snapshot(), game.copy()
    assert twin.log(0) == game.log(0)
    play(twin, 100)
    assert game.snapshot() == before != twin.snapshot()


def test_a_redealt_game_has_no_history():
    game = play(civboard.new_game(["Ann", "Bo"], seed=3), 100)
    other = game.redeal(0, seed=1)
    assert (other.log(0), other.log(1), other.can_undo) == ([], [], False)
    assert other.view(0).to_dict() == game.view(0).to_dict()
    assert other.snapshot() != game.snapshot()


def test_a_view_is_json_and_names_only_that_seats_units():
    game = civboard.new_game(["Ann:rome", "Bo:china"], seed=3)
    assert len(re.findall(r"infantry-\d", json.dumps(game.view(0).to_dict()))) == 1
    assert not re.search(r"infantry-\d", json.dumps(game.view(None).to_dict()))
    assert len(re.findall(r"infantry-\d", json.dumps(game.snapshot()))) == 15


def test_undo_says_why_it_cannot():
    game = civboard.new_game(["Ann", "Bo"], seed=3)
    with pytest.raises(civboard.IllegalChoice, match="nothing has been chosen"):
        game.undo()


def test_a_finished_game_takes_no_choice():
    game, chance = civboard.new_game(["Ann", "Bo"], seed=3), random.Random(1)
    while game.decision is not None:
        game.choose(chance.choice(game.decision.options).id)
    assert game.result.victory in ("culture", "technology", "economic", "military")
    assert game.redeal(0, seed=1).result == game.copy().result == game.result
    with pytest.raises(civboard.IllegalChoice, match="over"):
        game.choose("done")


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_the_standard_library_copies_a_game_too(duplicate):
    game = play(civboard.new_game(["Ann", "Bo"], seed=3), 30)
    before = game.snapshot()
    assert play(duplicate(game), 30).snapshot() != before == game.snapshot()


def test_refusals_can_be_read_after_the_game_has_moved_on():
    game = Table().game
    game.choose("done")
    decision = game.decision
    play(game, 20)
    assert ("Advance to space 1", "needs 3 culture, you have 0") in [
        (refusal.label, refusal.reason) for refusal in decision.refused
    ]
