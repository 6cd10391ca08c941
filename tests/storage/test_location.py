"""Where games and settings are kept on macOS, whichever platformdirs stored them."""

import sys

import platformdirs
import pytest
from platformdirs.macos import MacOS

from civboard.storage import location

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its home is not in HOME")


@pytest.mark.parametrize(
    ("find", "name"), [(location.saves_dir, "saves"), (location.settings_path, "settings.toml")]
)
def test_xdg_hides_nothing_that_was_stored_in_the_library(tmp_path, monkeypatch, find, name):
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    for variable in ("CIVBOARD_SAVES", "CIVBOARD_CONFIG"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "xdg"))
    xdg = tmp_path / "xdg/civboard" / name
    library = tmp_path / "Library/Application Support/civboard" / name
    assert find() == xdg
    for stored in (library, xdg):
        stored.parent.mkdir(parents=True)
        stored.touch()
        assert find() == stored
