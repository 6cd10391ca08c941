"""A first `make play` that fails says what is missing, and the next try starts afresh."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
SCRIPT = Path(__file__).parents[1] / "scripts" / "make_venv.sh"
HALF_MADE = "mkdir -p .venv/bin; touch .venv/bin/python"


def make_venv(folder, behaviour):
    """Runs the script with a stand-in for Python, which acts on the pattern of its arguments."""
    python = folder / "python"
    python.write_text(f'#!/bin/sh\ncase "$*" in {behaviour} ;; esac\n')
    python.chmod(0o755)
    return subprocess.run(["sh", SCRIPT, python], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("-V) echo Python 3.9.2 ;; *version_info*) exit 1", "3.11 or later, and"),
        ("*ensurepip*) exit 1", "python3-venv"),
        (f"-m*) {HALF_MADE}; exit 1", "could not make .venv"),
    ],
    ids=["too old", "no venv", "fails midway"],
)
def test_a_failure_names_its_cause_and_leaves_nothing(tmp_path, behaviour, cause):
    result = make_venv(tmp_path, behaviour)
    assert (result.returncode, cause in result.stderr) == (1, True)
    assert not (tmp_path / ".venv").exists()


def test_a_broken_environment_is_made_again_and_a_good_one_is_kept(tmp_path):
    subprocess.run(["sh", "-c", HALF_MADE], cwd=tmp_path, check=True)
    for mark in ("first", "second"):
        made = f"-m*) mkdir -p .venv/bin; cp python .venv/bin; touch .venv/{mark}"
        assert make_venv(tmp_path, made).returncode == 0
    assert {path.name for path in (tmp_path / ".venv").iterdir()} == {"bin", "first"}
