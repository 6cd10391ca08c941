import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Keep every test away from the real settings and saves, and from the terminal's habits."""
    monkeypatch.setenv("CIVBOARD_CONFIG", str(tmp_path / "config" / "settings.toml"))
    monkeypatch.setenv("CIVBOARD_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def config(tmp_path):
    (tmp_path / "config").mkdir()
    return tmp_path / "config" / "settings.toml"
