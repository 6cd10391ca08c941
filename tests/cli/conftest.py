import sys
from types import SimpleNamespace

import pytest

from civboard import api
from civboard.cli import console, main
from civboard.storage.writing import save
from tests.storage.toy import wander


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOARD_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture
def civboard(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def screen(monkeypatch):
    """A terminal whose screen only notes what it was opened with."""
    opened = SimpleNamespace()

    def run(**arguments):
        vars(opened).update(arguments)
        return 0

    monkeypatch.setattr(console, "has_terminal", lambda: True)
    monkeypatch.setitem(sys.modules, "civboard.tui.launch", SimpleNamespace(run=run))
    return opened


@pytest.fixture
def saved(tmp_path):
    """Forty choices of a game between Ann and 李."""
    path = tmp_path / "Friday's game é.jsonl"
    save(wander(api.start(["Ann", "李"], seed=1), 40), path)
    return path
