"""`check`, `replay --text`, `cards` and `rules`."""

import io
import json
import re
from collections import Counter

import pytest

from civboard.cli.replay import story
from civboard.engine.events import Event
from civboard.resources import shipped
from tests.storage.edits import edit_line, records_of, rewrite


def test_check_says_that_a_save_is_whole(civboard, saved):
    result = civboard("check", saved, "--rerun")
    assert (result.status, result.err) == (0, "")
    assert "is whole: Ann, 李; 40 choices; turn" in result.out
    assert "play it the same way" in result.out


def test_check_passes_a_torn_save_with_a_notice(civboard, saved):
    saved.write_bytes(saved.read_bytes() + b"{")
    result = civboard("check", saved)
    assert (result.status, "cut short" in result.err) == (0, True)


def test_only_a_rerun_minds_a_choice_that_todays_rules_refuse(civboard, saved):
    records = records_of(saved)
    records[2]["option"] = "cheat"
    rewrite(saved, records)
    assert civboard("check", saved).status == 0
    result = civboard("check", saved, "--rerun")
    assert result.status == 1
    assert "line 3: today's rules differ at choice 1: 'cheat' is not on offer" in result.err


@pytest.mark.parametrize("command", ["check", "load", "replay", "replay --text"])
@pytest.mark.parametrize(
    ("line", "old", "new", "cause"),
    [
        (1, b'"format":', b'"format":99', "newer"),
        (1, b'"controllers":[null', b'"controllers":["genius"', "genius"),
        (2, b'"hand":[]', b'"hand":["joker"]', "unknown card 'joker'"),
        (2, b'"trade":0', b'"trade":28', "impossible trade"),
        (2, b'"trade":0,', b"", "its state lacks /players/"),
        (2, b'"trade":0,', b'"trade":0,"gold":9,', "the unknown field /players/"),
        (5, b'"n":4', b'"n":5', "a line is missing"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(
    civboard, saved, command, line, old, new, cause
):
    edit_line(saved, line, old, new)
    before = saved.read_bytes()
    result = civboard(*command.split(), saved)
    assert (result.status, result.out, saved.read_bytes()) == (1, "", before)
    assert result.err.startswith(f"civboard: {saved}, line {line}: ")
    assert cause in result.err


def test_a_missing_file_is_status_1(civboard, tmp_path):
    result = civboard("check", tmp_path / "absent")
    assert (result.status, "cannot be read" in result.err) == (1, True)


def test_the_story_stands_under_turns_and_phases_and_omits_silent_phases():
    events = [
        Event("note", 1, None, "Before it all."),
        Event("turn", 1, 0, "Turn 1"),
        Event("phase", 1, None, "Trade"),
        Event("note", 1, 0, "", secret="Unheard.", audience=(0,)),
        Event("phase", 1, None, "Research"),
        Event("note", 1, 0, "Ann thinks."),
    ]
    assert list(story(events, None, reveal=False)) == [
        *("  Before it all.", ""),
        *("Turn 1", "======", ""),
        *("Research", "  Ann thinks."),
    ]


@pytest.mark.parametrize(
    ("finished", "flags", "told"),
    [
        (False, [], False),
        (False, ["--seat", 0], False),
        (False, ["--seat", 1], True),
        (True, [], True),
        (True, ["--seat", 0], False),
    ],
)
def test_a_secret_is_told_to_its_seat_and_to_all_after_the_end(
    civboard, saved, finished, flags, told
):
    records = records_of(saved)[:2]
    secret = {"kind": "note", "turn": 1, "text": "Hush.", "secret": "[b]Psst.", "audience": [1]}
    records[1]["events"] = [secret]
    if finished:
        result = {"winners": [0], "victory": "culture", "turn": 1}
        records[1]["result"] = records[1]["state"]["result"] = result
    rewrite(saved, records)
    out = civboard("replay", saved, "--text", *flags).out
    assert out == ("  [b]Psst.\n" if told else "  Hush.\n")


@pytest.mark.parametrize(("answer", "flags"), [("y\n", []), ("\n", []), ("", ["--yes"])])
def test_in_a_terminal_an_unfinished_game_asks_before_its_secrets_are_written(
    civboard, screen, saved, tmp_path, monkeypatch, answer, flags
):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer * 2))
    agreed, page = answer != "\n", tmp_path / "all.html"
    told = civboard("replay", saved, "--text", "--seat", 1, *flags)
    written = civboard("export", saved, page, "--all", *flags)
    assert ("李's secrets" in told.err, "everybody's secrets" in written.err) == (not flags,) * 2
    assert (bool(told.out), page.exists()) == (agreed, agreed)
    assert told.status == written.status == (0 if agreed else 1)


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_at_the_table_is_bad_usage(civboard, saved, seat):
    result = civboard("replay", saved, "--text", "--seat", seat)
    assert (result.status, "0 (Ann), 1 (李)" in result.err) == (2, True)


def test_cards_lists_the_base_game_as_the_rulebook_counts_it(civboard):
    cards = json.loads(civboard("cards", "--json").out)
    assert all(card.keys() >= {"id", "kind", "name", "set", "copies", "text"} for card in cards)
    copies = Counter()
    for card in cards:
        copies[card["kind"]] += card["copies"]
    counted = {"civilization": 6, "wonder": 12, "event": 47, "hut": 20, "village": 10, "tile": 20}
    assert {kind: copies[kind] for kind in counted} == counted


def test_cards_follows_the_expansions(civboard):
    assert "Arabia" not in civboard("cards").out
    assert "Arabia" in civboard("cards", "--expansions", "fame-and-fortune").out
    assert civboard("cards", "--expansions", "unknown").status == 2


@pytest.mark.parametrize("term", ["pottery", "POTTERY", "potery"])
def test_rules_prints_an_entry_and_forgives_slips(civboard, term):
    result = civboard("rules", term)
    assert result.status == 0
    assert result.out.startswith("Pottery (")
    assert "Granary" in result.out


def test_rules_takes_several_words(civboard):
    assert civboard("rules", "code", "of", "laws").out.startswith("Code of Laws (")


def test_rules_says_when_it_finds_nothing(civboard):
    result = civboard("rules", "xqzzy\x1b")
    assert (result.status, result.out) == (1, "")
    assert r"No rule or card is called 'xqzzy\x1b'" in result.err


@pytest.mark.parametrize(
    ("sample", "ending"),
    [
        ("clash-base-game", r" in age 6 \(points\), "),
        ("culture-victory", r" in turn \d+ \(culture\)"),
    ],
)
def test_check_says_when_a_game_was_won_in_its_own_calendar(civboard, sample, ending):
    assert re.search(ending, civboard("check", shipped("saves") / f"{sample}.jsonl").out)
