"""What every command has in common."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from civboard import __version__, games
from civboard.cli import cards
from civboard.cli.arguments import parser

COMMANDS = ["new", "load", "replay", "check", "simulate", "cards", "rules"]


def python(*words, **environment):
    return subprocess.Popen(
        [sys.executable, *words],
        cwd=Path(__file__).parents[2],
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(civboard, command):
    assert command in civboard("--help").out
    helped = civboard(command, "--help")
    assert helped.status == 0
    assert helped.out.startswith(f"usage: civboard {command}")


def test_the_help_names_every_expansion_and_variant(civboard):
    text = "".join(civboard("new", "--help").out.split())
    for listed in games.GAMES:
        setup = listed.load().setup
        assert all(name in text for name in (*setup.expansions, *setup.everything.variants))


def test_the_help_of_cards_lists_only_what_it_takes(civboard):
    text = civboard("cards", "--help").out
    assert "expansions: civilizations" in text
    assert "variants" not in text and "levels" not in text


def test_version(civboard):
    assert civboard("--version").out == f"civboard {__version__}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "invalid choice"),
        ("new", "--players"),
        ("new --players A,B --seed x", "--seed"),
        ("load", "FILE"),
        ("rules", "TERM"),
        ("cards --js", "unrecognized"),
        ("cards \x1b[2J", r"\x1b[2J"),
        ("simulate --games 0 --seats random,random", "from 1 up"),
    ],
    ids=ascii,
)
def test_bad_usage_is_one_line_and_status_2(civboard, words, cause):
    result = civboard(*words.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


@pytest.mark.parametrize("words", ["--ascii --saves-dir d load f", "load f --ascii --saves-dir d"])
def test_global_flags_go_before_or_after_the_command(words):
    args = parser().parse_args(words.split())
    assert (args.ascii, args.saves_dir) == (True, Path("d"))


def test_help_imports_neither_the_game_nor_a_library():
    out, imports = python("-X", "importtime", "-m", "civboard", "--help").communicate()
    assert b"usage: civboard" in out
    for heavy in (b"textual", b"rich", b"pydantic", b"civboard.civilization"):
        assert b" " + heavy not in imports


def test_a_narrow_encoding_spells_out_what_it_lacks(saved):
    process = python("-m", "civboard", "replay", saved, "--text", PYTHONIOENCODING="ascii")
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert rb"\u674e" in out


@pytest.mark.parametrize("word", ["cards", "--help"])
def test_a_closed_pipe_ends_the_output_quietly(word):
    with python("-m", "civboard", word) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_a_bug_goes_to_a_file_instead_of_the_terminal(civboard, saves, monkeypatch):
    monkeypatch.setattr(cards, "_listing", lambda cards: 1 / 0)
    result = civboard("cards")
    (report,) = saves.iterdir()
    assert result.status == 1
    assert str(report) in result.err
    assert "Traceback" not in result.err
    assert "Traceback" in report.read_text()
