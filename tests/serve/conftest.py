import pytest

from tests.serve import programs


@pytest.fixture(autouse=True)
def needed_programs(request):
    for marker, (name, path) in programs.BY_MARKER.items():
        if request.node.get_closest_marker(marker):
            programs.require(name, path)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Keep every test away from the real settings, saves and codes."""
    monkeypatch.setenv("CIVBOARD_CONFIG", str(tmp_path / "config" / "settings.toml"))
    monkeypatch.setenv("CIVBOARD_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("CIVBOARD_HOSTING", str(tmp_path / "hosting"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
