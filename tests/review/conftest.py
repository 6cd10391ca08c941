import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CIVBOARD_SAVES", str(tmp_path / "saves"))
    return tmp_path / "cache" / "reviews"
