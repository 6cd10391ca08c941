"""A few hundred seeded cases of what `benchmarks/fuzz.py` runs by the thousand."""

import random
from collections import Counter

import pytest

import civboard
from civboard import games
from civboard.storage.patches import patched
from tests.storage import fuzzing

every_game = pytest.mark.parametrize("game_id", games.BY_ID)


@every_game
def test_a_changed_save_is_refused_by_its_line_or_is_a_game_that_plays_on(game_id, path):
    game, excerpts, seen = games.load(game_id), fuzzing.excerpts(game_id, 300), Counter()
    for seed in range(300):
        text, kind = fuzzing.mutated(excerpts[seed % len(excerpts)], seed)
        path.write_text(text)
        driver = fuzzing.loaded(path)
        seen[kind, driver is None] += 1
        if driver:
            fuzzing.replay_through(game, path)
            fuzzing.play_on(game, driver, seed, 10)
    assert len(seen) >= 7, "each kind of change is refused, and most can pass"


@every_game
def test_the_saves_that_are_changed_load_as_they_are(game_id, path):
    for lines in fuzzing.excerpts(game_id, 300)[::4]:
        path.write_text("\n".join(lines))
        assert fuzzing.loaded(path)


def test_a_random_patch_is_applied_or_refused_and_never_changes_the_old_document():
    chance, refused = random.Random(1), 0
    parts = ["a", "b", "0", "1", "2", "-", "-1", "01", "1_0", "٣", "~0", "~", "", "9" * 30]
    for _ in range(3000):
        document = {"a": [1, {"b": [2]}, "c"], "b": {"0": None}, "~": 3}
        before = repr(document)
        operation = {
            "op": chance.choice(["add", "remove", "replace"] * 3 + ["move", None, []]),
            "path": "".join(f"/{chance.choice(parts)}" for _ in range(chance.randrange(4))),
            "value": chance.choice(fuzzing.ODD_VALUES),
        }
        if chance.random() < 0.2:
            operation[chance.choice(["op", "path"])] = chance.choice(fuzzing.ODD_VALUES)
        try:
            patched(document, [operation])
        except ValueError as error:
            assert "does not fit" in str(error)
            refused += 1
        assert repr(document) == before
    assert 1500 < refused < 2900


@every_game
def test_a_random_list_of_players_starts_a_game_or_gets_one_short_line(game_id, path):
    chance, setup, started = random.Random(1), games.load(game_id).setup, 0
    words = [
        "Ann",
        "ann",
        "Bo",
        "Cy",
        "李",
        "e\u0301",
        "é",
        "👩‍🚀",
        "[b]",
        "{x}",
        "\\",
        "\u200b",
        " ",
    ]
    odd = [":", "@", "\n", "\x1b", "\0", "\u202e", "\udc80", "x" * 5000, "@EASY", "@random", ":x"]
    odd += [f":{sheet.name}" for sheet in setup.everything.civilizations[:3]]
    for _ in range(400):
        players = [
            "".join(chance.choices(words, k=chance.randrange(1, 3)))
            + (chance.choice(odd) if chance.random() < 0.3 else "")
            for _ in range(chance.randrange(7))
        ]
        try:
            game = civboard.new_game(players, 1, chance.choice([(), setup.expansions]), (), game_id)
        except civboard.SetupError as error:
            assert str(error).isprintable()
            assert len(str(error)) < 400
        else:
            started += 1
            if started % 4 == 0:
                game.save(path, replace=True)
                assert civboard.load(path).log() == game.log()
    assert 20 < started < 300
