import runpy
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOARD_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("CIVBOARD_CONFIG", str(tmp_path / "settings.toml"))


@pytest.fixture
def released(tmp_path):
    """Gives a scratch copy of a save that the release wrote."""
    folder = Path(__file__).parent / "saves"
    return lambda name: Path(shutil.copy(folder / f"{name}.jsonl", tmp_path))


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `python -m civboard` in this process, without a terminal."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["civboard", *map(str, words)])
        status = 0
        try:
            runpy.run_module("civboard", run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
