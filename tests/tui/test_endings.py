"""The real program in a pseudo-terminal: however it ends, the terminal and the game are whole."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import civboard

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")

PATIENCE = 120
"""Seconds. Only a failing test waits so long."""
CTRL_C, CTRL_Q, F2 = b"\x03", b"\x11", b"\x1bOQ"
MODES = (1049, 1000, 1003, 1004, 1006, 2004)
"""The other screen, the mouse, focus reports and bracketed paste."""
A_BUG = "from civboard.tui.app import CivboardApp; CivboardApp.action_settings = lambda app: 1 / 0"


class Terminal:
    def __init__(self, child, ours, theirs, before, save):
        self.child, self.ours, self.theirs, self.before = child, ours, theirs, before
        self.save, self.shown = save, b""

    def wait(self, done, keys=b""):
        """Press the keys whenever the screen has been still for a moment."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, self.shown[-2000:]
            assert self.child.poll() is None or done(), self.shown[-2000:]
            if not self.read(0.1):
                os.write(self.ours, keys)

    def read(self, seconds):
        if ready := select.select([self.ours], [], [], seconds)[0]:
            self.shown += os.read(self.ours, 65536)
        return ready

    def play(self):
        self.wait(lambda: b"Ann" in self.shown)
        self.wait(lambda: b'"choice"' in self.save.read_bytes(), b"\r")

    def ends(self):
        self.wait(lambda: self.child.poll() is not None)
        while self.read(0):
            pass
        assert termios.tcgetattr(self.theirs) == self.before
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.shown))
        assert {last[b"%d" % mode] for mode in MODES} == {b"l"}
        assert (last[b"25"], last[b"7"]) == (b"h", b"h"), "the cursor shows, and lines wrap"
        assert self.shown.count(b"\x1b[<u") == len(re.findall(rb"\x1b\[>\d+u", self.shown))
        assert b"Traceback" not in self.shown
        return self.child.returncode


@contextmanager
def opened(folder, game="civilization", *, size=(30, 100), first="pass", stderr=None, **variables):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, size)
    before, save = termios.tcgetattr(theirs), folder / "kept" / "game.jsonl"
    save.parent.mkdir()
    # A test run in the background would hand down a deafness to these signals.
    hear = "[signal.signal(number, signal.SIG_DFL) for number in (1, 2, 3)]"
    code = f"import signal, sys, civboard.cli; {hear}; {first}; sys.exit(civboard.cli.main())"
    words = ["new", "--game", game, "--players", "Ann,Bo", "--seed", "1", "--save", str(save)]
    with subprocess.Popen(
        [sys.executable, "-c", code, *words],
        env=os.environ | {"TERM": "xterm-256color", "TMPDIR": str(folder)} | variables,
        stdin=theirs,
        stdout=theirs,
        stderr=stderr or theirs,
    ) as child:
        try:
            yield Terminal(child, ours, theirs, before, save)
        finally:
            child.kill()
            for descriptor in (ours, theirs):
                with suppress(OSError):
                    os.close(descriptor)


@pytest.mark.parametrize(
    ("game", "ending", "status"),
    [
        ("civilization", CTRL_C, 130),
        ("clash", b"\xff\xe9" + CTRL_Q, 0),
        ("clash", "SIGTERM", 143),
        ("civilization", "SIGINT", 130),
        ("civilization", "SIGHUP", 129),
        ("civilization", "SIGQUIT", 131),
    ],
    ids=["ctrl-c", "not-utf-8-then-ctrl-q", "term", "int", "hup", "quit"],
)
def test_each_ending(tmp_path, game, ending, status):
    with opened(tmp_path, game) as terminal:
        terminal.play()
        if isinstance(ending, bytes):
            os.write(terminal.ours, ending)
        else:
            terminal.child.send_signal(getattr(signal, ending))
        assert terminal.ends() == status
    assert civboard.load(terminal.save).log()


def test_a_bug_with_errors_sent_to_a_file(tmp_path, saves):
    log = tmp_path / "log"
    with log.open("w") as file, opened(tmp_path, first=A_BUG, stderr=file) as terminal:
        terminal.play()
        os.write(terminal.ours, F2)
        assert terminal.ends() == 1
    assert log.read_text().startswith("The program has hit a bug: ZeroDivisionError")
    assert "Traceback" in next(saves.glob("crash-*.txt")).read_text()
    assert civboard.load(terminal.save).log()


def test_the_real_size_beats_a_stale_one(tmp_path):
    with opened(tmp_path, size=(12, 50), COLUMNS="200", LINES="60") as terminal:
        terminal.wait(lambda: b"It is 50x12" in terminal.shown)
        os.write(terminal.ours, CTRL_Q)
        assert terminal.ends() == 0


def test_a_signal_rescues_a_game_whose_file_is_failing(tmp_path):
    with opened(tmp_path) as terminal:
        terminal.play()
        terminal.save.unlink()
        terminal.save.parent.rmdir()
        terminal.save.parent.write_text("no folder any more")
        terminal.wait(lambda: b"Not saved" in terminal.shown, b"\r")
        terminal.child.terminate()
        assert terminal.ends() == 143
    rescued = Path(re.search(r"It is in (.*\.jsonl)", terminal.shown.decode())[1])
    assert civboard.load(rescued).log()


def test_a_terminal_that_is_closed_ends_the_program(tmp_path):
    with opened(tmp_path) as terminal:
        terminal.play()
        # The number stays taken, so that closing it again does no harm.
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), terminal.ours)
        terminal.child.send_signal(signal.SIGHUP)
        assert terminal.child.wait(PATIENCE) != 0
    assert civboard.load(terminal.save).log()
