import pytest

from civboard.tui import launch


@pytest.mark.parametrize(("terminal", "exits"), [(True, []), (False, [1])])
def test_the_program_ends_once_its_terminal_is_gone(terminal, exits, monkeypatch):
    statuses = []
    with monkeypatch.context() as patch:
        patch.setattr(launch.os, "isatty", lambda descriptor: terminal)
        patch.setattr(launch.os, "_exit", statuses.append)
        launch._end_if_abandoned()
    assert statuses == exits
