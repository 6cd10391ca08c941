"""Files as people really have them: reformatted, cut short, damaged, or no save at all."""

import json
import pickle
import random

import pytest

from civboard.engine.errors import SaveError
from civboard.storage import files
from civboard.storage.errors import DamagedSave
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from tests.storage.edits import edit_line, mutated, records_of, rewrite
from tests.storage.toy import RULES, outline, start

CHOICES = ("walk", "pick", "pear", "keep", "roll", "walk", "pick")
"""Lines 3 to 6, a snapshot, lines 8 and 9, a snapshot, and line 11."""


@pytest.fixture
def saved(path):
    save(start(*CHOICES), path)
    return path


def reordered(text):
    lines = [json.loads(line) for line in text.splitlines()]
    return "".join(json.dumps(line, sort_keys=True, ensure_ascii=False) + "\n" for line in lines)


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \t\n\n")).encode(),
    "indented and padded": lambda text: text.replace("\n", " \n\t").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "reordered keys and raw accents": lambda text: reordered(text).encode(),
    "UTF-16": lambda text: reordered(text).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_reformatted_save_loads_the_same_and_can_be_played_on(saved, form):
    saved.write_bytes(FORMS[form](saved.read_text()))
    with Journal.open(RULES, saved) as journal:
        assert journal.notices == ()
        assert outline(journal.driver) == outline(start(*CHOICES))
        journal.driver.choose("plum")
    assert outline(load(RULES, saved).driver) == outline(start(*CHOICES, "plum"))


def test_a_cut_at_any_byte_loads_the_choices_before_it_or_is_refused(saved):
    data = saved.read_bytes()
    first_snapshot_ends = len(b"\n".join(data.splitlines()[:2]))
    for size in range(len(data)):
        saved.write_bytes(data[:size])
        if size < first_snapshot_ends:
            with pytest.raises(DamagedSave, match=r", line [12]: "):
                load(RULES, saved)
            continue
        whole = data[: size + 1].split(b"\n")[:-1]
        choices = sum(b'"choice"' in line for line in whole)
        loaded = load(RULES, saved)
        assert outline(loaded.driver) == outline(start(*CHOICES[:choices]))
        assert bool(loaded.notices) == (b"\n" not in data[size - 1 : size + 1])


@pytest.mark.parametrize(
    "tail",
    [b'{"type":"cho\r\n\n', b"\0" * 512, b'{"text":"\xc3'],
    ids=["torn", "zeros", "half a letter"],
)
def test_what_a_crash_leaves_at_the_end_is_dropped_with_a_notice(saved, tail):
    saved.write_bytes(saved.read_bytes() + tail)
    loaded = load(RULES, saved)
    assert len(loaded.driver.steps) == len(CHOICES)
    assert "line 12: the last line was cut short" in loaded.notices[0]


def test_a_slip_in_a_whole_last_line_is_damage_and_is_not_cut_off(saved):
    saved.write_bytes(saved.read_bytes().removesuffix(b"}\n") + b",}\n")
    with pytest.raises(DamagedSave, match="line 11: it is not valid JSON"):
        Journal.open(RULES, saved)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"Dear Ann,\n", "not a save: it is not valid JSON"),
        (b'{"name": "a package"}\n', "not a save"),
        (b"[1, 2]", "not a save"),
        (b'{\n  "type": "header"\n}', "not a save"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a save: it is binary"),
        (random.Random(1).randbytes(999), "not a save: it is binary"),
        (b'{"type": "header", "game": "chess"}', "a save of 'chess'"),
        (
            b'{"type": "header", "game": "orchard", "format": 2, "novelty": 1}',
            "format 2, newer than",
        ),
        (b'{"type": "header", "game": "orchard", "format": 0}', "there is no format 0"),
        (b'{"type": "header"}', "the field 'game' is missing"),
        (b"[" * 100_000, "nested more than 32 levels"),
        (b"[" * 33 + b"]" * 33, "nested more than 32 levels"),
        (b"1" * 10_000, "too many digits"),
        (b"x" * 1_000_001, "longer than 1,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_save_is_refused_at_line_1(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(DamagedSave, match=cause) as refused:
        Journal.open(RULES, path)
    assert str(refused.value).startswith(f"{path}, line 1: ")
    assert not refused.value.recoverable
    assert path.read_bytes() == data


def test_a_file_past_the_size_limit_is_refused_unread(saved, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_FILE", saved.stat().st_size - 1)
    with pytest.raises(SaveError, match="larger than"):
        load(RULES, saved)


@pytest.mark.parametrize(
    ("line", "old", "new", "cause", "kept"),
    [
        (4, b'"pick"}', b'"pi', "not valid JSON", 1),
        (4, b'"pick"', b'"p\xffck"', "not UTF-8", 1),
        (4, b'"n":3', b'"n":2', "out of order", 1),
        (4, b'"seat":1', b'"seat":2', "no seat 2", 1),
        (4, b'"seat":1', b'"seat":"1"', "the field 'seat' is wrong", 1),
        (4, b'"seat":1', b'"seat":1,"cheat":1', "the field 'cheat' is unknown", 1),
        (4, b'"choice"', b'"move"', "not a snapshot, a choice", 1),
        (6, b'"audience":[1]', b'"audience":[5]', "no seat 5", 3),
        (6, b"a fruit", rb"\u001b[2J", "control character U.001B", 3),
        (6, b"a fruit", "\u202e".encode(), "control character U.202E", 3),
        (6, b"a fruit", b"\x7f", "control character U.007F", 3),
        (6, b'"value":"pear"', b'"value":"durian"', "no fruit 'durian'", 3),
        (6, b"/baskets/1/0", b"/baskets/9/0", "does not fit", 3),
        (7, b'"goal":1000', b'"goal":-1', "not a count", 4),
        (7, b'"goal":1000', b'"goal":999', "disagree about /goal", 4),
        (7, b'"goal":1000,', b"", "malformed", 4),
        (7, b'"Ann"', b'"Eve"', "not the ones that the header names", 4),
        (10, b"}\n", b"}", "not valid JSON", 6),
    ],
)
def test_damage_is_named_by_line_and_the_game_before_it_is_recovered(
    saved, tmp_path, line, old, new, cause, kept
):
    edit_line(saved, line, old, new)
    damaged = saved.read_bytes()
    with pytest.raises(DamagedSave, match=cause) as refused:
        Journal.open(RULES, saved)
    assert (refused.value.line, refused.value.recoverable) == (line, True)
    with Journal.recover(RULES, saved, tmp_path / "new") as journal:
        assert f"line {line}" in journal.notices[0]
    assert outline(load(RULES, tmp_path / "new").driver) == outline(start(*CHOICES[:kept]))
    assert saved.read_bytes() == damaged


def test_a_missing_line_shows_and_blank_lines_count(saved):
    lines = saved.read_bytes().splitlines()
    del lines[3]
    saved.write_bytes(b"\r\n\r\n".join(lines))
    with pytest.raises(DamagedSave, match="line 7: a line is missing before it"):
        load(RULES, saved)


def test_damage_to_the_first_snapshot_leaves_nothing_to_recover(saved, tmp_path):
    edit_line(saved, 2, b'"goal":1000', b'"goal":-1')
    with pytest.raises(DamagedSave, match="line 2") as refused:
        Journal.recover(RULES, saved, tmp_path / "new")
    assert not refused.value.recoverable
    assert not (tmp_path / "new").exists()


def test_an_undo_of_choices_that_were_never_made_is_damage(saved):
    undo = {"type": "undo", "n": 11, "turn": 1, "phase": "morning", "choices": 8}
    rewrite(saved, [*records_of(saved), undo])
    with pytest.raises(DamagedSave, match="line 12: it undoes more choices"):
        load(RULES, saved)


def test_a_state_that_the_rules_trip_over_is_damage(path):
    save(start("walk"), path)
    edit_line(path, 3, b'"/seat","value":1', b'"/seat","value":9')
    with pytest.raises(DamagedSave, match="line 3: the rules cannot go on"):
        load(RULES, path)


def test_a_message_holds_no_control_character_and_crosses_processes(tmp_path):
    damage = DamagedSave(tmp_path / "a\x1b[2Jb", 3, "bad\nnews")
    assert str(pickle.loads(pickle.dumps(damage))).endswith(r"a\x1b[2Jb, line 3: bad\nnews.")


def test_a_mutated_save_is_a_game_or_a_save_error(saved):
    data, refused = saved.read_bytes(), 0
    for seed in range(500):
        saved.write_bytes(mutated(data, seed))
        try:
            game = load(RULES, saved).driver
            replay = Replay.open(RULES, saved)
            while game.trail:
                game.undo()
            assert all(replay.at(index).decision for index in range(replay.choices))
        except SaveError as error:
            assert str(error).startswith(f"{saved}, line ")
            refused += 1
    assert 250 < refused < 500


def test_an_unknown_id_is_found_even_if_the_next_choice_removes_it(path):
    save(start("walk", "walk", "walk"), path)
    records = records_of(path)
    records[2]["patch"].append({"op": "add", "path": "/baskets/0/0", "value": "durian"})
    records[3]["patch"].append({"op": "remove", "path": "/baskets/0/0"})
    rewrite(path, records)
    with pytest.raises(DamagedSave, match="line 3: there is no fruit 'durian'"):
        load(RULES, path)
