"""Every command works for every game."""

import json
from types import SimpleNamespace

import pytest

import civboard
from civboard import games
from civboard.cli import main
from civboard.storage.writing import save
from tests.every_game import tables


@pytest.fixture
def command(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def test_a_game_goes_by_its_id_its_titles_and_its_other_spellings(game):
    listed = games.BY_ID[game.id]
    for name in (listed.id, listed.title.upper(), listed.full_title, *listed.aliases):
        assert civboard.new_game(["Ann", "Bo"], 1, game=name).board_game == game.id


def test_simulate_plays_a_game_that_the_other_commands_read(game, command, tmp_path):
    table = tables.largest(game)
    result = command(
        *("simulate", "--game", game.id, "--games", 1, "--seed", 1, "--max-turns", 3, "--json"),
        *("--seats", ",".join(["random", *(game.levels[:1] or ["random"])])),
        *("--expansions", ",".join(table.expansions), "--variants", ",".join(table.variants)),
        *("--out", tmp_path / "out"),
    )
    assert (result.status, result.err) == (0, "")
    (played,), (path,) = json.loads(result.out)["games"], (tmp_path / "out").iterdir()
    assert (played["turns"], played["victory"], len(played["seats"])) == (3, None, 2)
    assert command("check", path, "--rerun").status == 0
    told, loaded = command("replay", path, "--text", "--seat", 1), civboard.load(path)
    assert (told.status, loaded.board_game) == (0, game.id)
    sentences = [line for line in loaded.log(1) if line.endswith(".")]
    assert len(sentences) > 10
    assert [line for line in sentences if line not in told.out] == []


def test_simulate_prints_a_table_of_wins(game, command):
    words = ("--games", 1, "--seed", 1, "--max-turns", 1, "--seats", "random,random")
    result = command("simulate", "--game", game.id, *words)
    assert (result.status, "random" in result.out) == (0, True)


def test_the_commands_with_a_screen_get_as_far_as_needing_one(game, command, tmp_path):
    path = tmp_path / "game.jsonl"
    save(tables.smallest(game).start(), path)
    for words in (["new", "--game", game.id, "--players", "A,B"], ["load", path], ["replay", path]):
        result = command(*words)
        assert (result.status, "terminal" in result.err) == (2, True)


def test_cards_lists_what_is_in_the_box(game, command):
    for expansions in tables.expansion_sets(game):
        words = ("cards", "--game", game.id, "--expansions", ",".join(expansions))
        listed, printed = json.loads(command(*words, "--json").out), command(*words).out
        assert [card["id"] for card in listed] == [c.id for c in game.components(expansions)]
        for card in listed:
            assert all(card[key] for key in ("kind", "name", "set", "text")), card["id"]
            assert card["copies"] >= 0
            assert card["name"] in " ".join(printed.split())


def test_rules_explains_each_expansion_and_variant(game, command):
    for extra in game.setup.everything.extras:
        result = command("rules", "--game", game.id, extra.id)
        assert (result.status, bool(result.out)) == (0, True), extra.id


def test_a_name_from_another_game_points_to_that_game(game, command):
    extras = game.setup.everything.extras
    for other in games.GAMES:
        for extra in extras:
            if not other.load().setup.has(extra.kind, extra.id):
                words = ("--players", "A,B", f"--{extra.kind}s", extra.id)
                result = command("new", "--game", other.id, *words)
                assert (result.status, f"--game {game.id}" in result.err) == (2, True)
    result = command("cards", "--game", "no-such-game")
    assert (result.status, game.id in result.err) == (2, True)
