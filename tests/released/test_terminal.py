"""The real program, in a pseudo-terminal: the commands that open a screen, and own keys."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import civboard

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

PROGRAM = [sys.executable, "-m", "civboard"]
ENTER, CTRL_Q, CTRL_X = b"\r", b"\x11", b"\x18"
PATIENCE = 120
"""Seconds. Only a failing test waits so long."""


class Terminal:
    def __init__(self, process, line):
        self.process, self.line, self.shown = process, line, b""

    def press_until(self, keys, done):
        """Press the keys about twice a second, once something is on screen."""
        deadline, pressed = time.monotonic() + PATIENCE, 0
        while not done():
            assert time.monotonic() < deadline, self.shown[-2000:]
            assert self.process.poll() is None or done(), self.shown[-2000:]
            with suppress(OSError):  # The program has closed its end.
                if select.select([self.line], [], [], 0.05)[0]:
                    self.shown += os.read(self.line, 65536)
                if len(self.shown) > 2000 and time.monotonic() > pressed + 0.5:
                    os.write(self.line, keys)
                    pressed = time.monotonic()

    def quit(self, key=CTRL_Q):
        self.press_until(key, lambda: self.process.poll() is not None)
        return self.process.returncode


@contextmanager
def opened(*words):
    ours, theirs = os.openpty()
    size = {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "30", "PYTHONUTF8": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([*PROGRAM, *map(str, words)], env=os.environ | size, **streams) as child:
        os.close(theirs)
        try:
            yield Terminal(child, ours)
        finally:
            child.kill()
            os.close(ours)


def count(path, line_type):
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return sum(json.loads(line)["type"] == line_type for line in lines)


def test_the_menu_opens_and_quits():
    with opened("--ascii") as terminal:
        assert terminal.quit() == 0
    assert terminal.shown.isascii()


def test_new_saves_every_choice_and_obeys_own_keys(tmp_path):
    own = Path(__file__).parent / "settings.toml"
    settings, path = Path(shutil.copy(own, tmp_path)), tmp_path / "friday.jsonl"
    line = "new --players Ann:rome,Bo,Cy@hard --seed 7 --expansions fame-and-fortune --variants"
    with opened(*line.split(), "investments", "--save", path) as terminal:
        terminal.press_until(ENTER + b"x", lambda: count(path, "undo"))
        assert terminal.quit(CTRL_X) == 0
    assert terminal.shown.isascii()
    assert settings.read_bytes() == own.read_bytes()
    same = civboard.new_game(["Ann:rome", "Bo", "Cy"], 7, ["fame-and-fortune"], ["investments"])
    assert civboard.load(path).log()[: len(same.log())] == same.log()


@pytest.mark.parametrize("folder", ["saves", "named"])
def test_a_new_game_goes_to_the_saves_folder(tmp_path, folder):
    flags = ["--saves-dir", tmp_path / folder] if folder == "named" else []
    with opened("new", "--players", "Ann,Bo", *flags) as terminal:
        assert terminal.quit() == 0
    (path,) = tmp_path.glob("*/*.jsonl")
    assert (path.parent.name, "Ann" in path.name, "Bo" in path.name) == (folder, True, True)


def test_load_goes_on_in_a_released_file_and_keeps_others_out(released, command):
    path = released("battle")
    before, choices, log = path.read_bytes(), count(path, "choice"), civboard.load(path).log()
    with opened("load", path) as terminal:
        terminal.press_until(ENTER, lambda: count(path, "choice") > choices)
        assert command("load", path).status == 1
        assert command("replay", path, "--text").status == 0
        with pytest.raises(civboard.SaveError):
            civboard.new_game(["Cy", "Di"]).save(path)
        assert terminal.quit() == 0
    assert path.read_bytes().startswith(before)
    assert civboard.load(path).log()[: len(log)] == log
    assert command("check", path).status == 0


def test_the_viewer_opens_a_released_file(released):
    with opened("replay", released("research-greece"), "--seat", 1) as terminal:
        terminal.press_until(b"", lambda: b"Ann" in terminal.shown)
        assert terminal.quit() == 0


def test_ctrl_c_is_status_130(tmp_path):
    line = "simulate --games 100000 --seats random,random --max-turns 2 --jobs 2 --out"
    with subprocess.Popen(
        [*PROGRAM, *line.split(), tmp_path],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A test run in the background would hand down a deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        deadline = time.monotonic() + PATIENCE
        while not any(tmp_path.glob("*.jsonl")) and time.monotonic() < deadline:
            time.sleep(0.05)
        child.send_signal(signal.SIGINT)
        assert child.wait(PATIENCE) == 130
