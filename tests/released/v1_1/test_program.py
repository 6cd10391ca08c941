"""A program written against what `docs/api.md` and `docs/commands.md` gained in release 1.1."""

import json

import pytest

import civboard
from tests.released.test_api import ids, play
from tests.released.test_commands import fails

CLASH = "clash-of-cultures"
CIVILIZATIONS = [
    *("aztecs", "babylonia", "carthage", "celts", "china", "egypt", "greece", "huns", "india"),
    *("japan", "maya", "persia", "phoenicia", "rome", "vikings"),
]
VARIANTS = [
    *("no-events", "optional-events", "shorter-game", "variable-end-roll", "variable-end-wonder"),
    *("open-wonders", "random-leaders", "alternate-history"),
]
KINDS = {
    *("advance", "wonder", "objective", "action", "event", "region", "home-region", "unit"),
    *("building", "civilization", "civilization-advance", "leader"),
}


def test_the_example_of_clash():
    game = civboard.new_game(["Ann:rome", "Bo"], seed=7, expansions=["civilizations"], game="clash")
    assert (game.board_game, game.decision.kind) == (CLASH, "turn")
    game.choose("advance")
    game.choose("advance:storage")
    assert '"storage"' in json.dumps(game.view(None).to_dict())


def test_the_game_is_the_fifth_argument_and_has_other_spellings():
    assert civboard.new_game(["Ann", "Bo"]).board_game == "civilization"
    for name in (CLASH, "clash", "Clash of Cultures"):
        assert civboard.new_game(["Ann@master", "Bo"], 1, (), (), name).board_game == CLASH


def test_clash_ends_on_points_and_civilization_has_none():
    game = play(civboard.new_game(["Ann", "Bo"], 1, variants=["shorter-game"], game=CLASH))
    result = game.result
    assert (result.victory, result.turn) == ("points", game.turn)
    assert [type(score) for score in result.scores] == [float, float]
    assert {result.scores[seat] for seat in result.winners} == {max(result.scores)}
    learning = play(civboard.new_game(["Ann", "Bo"], 1, variants=["learning"]))
    assert learning.result.scores is None


@pytest.mark.parametrize("civilization", CIVILIZATIONS)
def test_every_civilization_of_clash_can_be_led(civilization):
    game = civboard.new_game([f"Ann:{civilization}", "Bo"], 1, ["civilizations"], game=CLASH)
    assert f'"{civilization}"' in json.dumps(play(game, 10).view(None).to_dict())


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_of_clash_can_be_played_and_looked_up(command, variant):
    game = civboard.new_game(["Ann", "Bo", "Cy", "Di"], 1, ["civilizations"], [variant], CLASH)
    assert f'"{variant}"' in json.dumps(play(game, 10).snapshot())
    assert command("rules", "--game", "clash", variant).status == 0


def test_greece_has_a_variant():
    game = civboard.new_game(["Ann:greece", "Bo"], 1, ["fame-and-fortune"], ["advanced-greece"])
    assert '"advanced-greece"' in json.dumps(play(game, 10).snapshot())


@pytest.mark.parametrize(
    "setup",
    [
        {"players": ["Ann", "Bo"], "game": "chess"},
        {"players": ["Ann:rome", "Bo"]},
        {"players": ["Ann", "Bo", "Cy", "Di", "Ed"]},
        {"players": ["Ann", "Bo"], "variants": ["no-events", "optional-events"]},
        {"players": ["Ann", "Bo"], "variants": ["shorter-game", "variable-end-roll"]},
        {"players": ["Ann", "Bo"], "expansions": ["fame-and-fortune"]},
    ],
)
def test_a_bad_set_up_of_clash_is_refused_in_one_line(setup):
    with pytest.raises(civboard.SetupError, match=r"\A.+\Z"):
        civboard.new_game(**{"game": CLASH, **setup})


def test_clash_is_undone_saved_loaded_and_redealt(tmp_path):
    path, game = tmp_path / "game.jsonl", civboard.new_game(["Ann", "Bo"], 7, game=CLASH)
    before = ids(game)
    game.choose("advance")
    game.undo()
    assert ids(game) == before
    game.save(path)
    play(game, 40).save(path)
    loaded = civboard.load(path)
    assert (loaded.snapshot(), loaded.log(0)) == (game.snapshot(), game.log(0))
    other = loaded.redeal(0, seed=1)
    assert (other.view(0).to_dict(), other.log()) == (game.view(0).to_dict(), [])
    assert play(other, 60).turn > game.turn


def test_simulate_gives_the_scores_of_clash(command):
    line = "simulate --game clash --games 1 --seats random,random --seed 1 --jobs 1 --json"
    (game,) = json.loads(command(*line.split(), "--variants", "shorter-game").out)["games"]
    assert (game["victory"], len(game["scores"])) == ("points", 2)
    assert [seat["civilization"] for seat in game["seats"]] == [None, None]
    (game,) = json.loads(command(*line.split(), "--max-turns", 1).out)["games"]
    assert (game["victory"], game["scores"]) == (None, None)


def test_simulate_seats_master(command):
    line = "simulate --games 1 --seats master,easy --seed 1 --jobs 1 --max-turns 1 --json"
    (game,) = json.loads(command(*line.split()).out)["games"]
    assert [seat["player"] for seat in game["seats"]] == ["master", "easy"]


def test_cards_lists_every_kind_of_clash(command):
    line = "cards --game clash --expansions civilizations --json"
    cards = json.loads(command(*line.split()).out)
    assert {card["kind"] for card in cards} == KINDS
    for card in cards:
        assert {type(card[key]) for key in ("id", "kind", "name", "set", "text")} == {str}
        assert isinstance(card["copies"], int)


@pytest.mark.parametrize("name", ["clash-finished", "civilization-deal"])
def test_export_writes_one_new_page_without_a_script(command, released, tmp_path, name):
    path, page = released(name), tmp_path / "evening.html"
    assert command("export", path, page).status == 0
    written = page.read_text("utf-8")
    assert ("Zoë" in written, "<script" in written) == (True, False)
    assert fails(command("export", path, page, "--all")) == 1
    assert page.read_text("utf-8") == written
    assert command("export", path, tmp_path / "all.html", "--all").status == 0
