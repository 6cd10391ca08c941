"""Every test here that takes `game` runs once for each game in the list of games."""

import pytest

from civboard.games import GAMES


@pytest.fixture(params=GAMES, ids=lambda listed: listed.id, scope="session")
def game(request):
    return request.param.load()


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOARD_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("CIVBOARD_CONFIG", str(tmp_path / "settings.toml"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"
