"""Where games and settings are kept. Start-up imports this, so it must import nothing slow."""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path, user_config_path, user_data_path


def saves_dir(chosen: Path | None = None) -> Path:
    """The folder that was asked for, else `CIVBOARD_SAVES`, else the platform's data folder."""
    named = chosen or os.environ.get("CIVBOARD_SAVES")
    return _typed(named) if named else _stored(user_data_path("civboard", False) / "saves")


def settings_path() -> Path:
    """The file that `CIVBOARD_CONFIG` names, else the one in the platform's settings folder."""
    named = os.environ.get("CIVBOARD_CONFIG")
    return (
        _typed(named) if named else _stored(user_config_path("civboard", False) / "settings.toml")
    )


def cache_dir() -> Path:
    """The folder that `CIVBOARD_CACHE` names, else the platform's cache folder."""
    named = os.environ.get("CIVBOARD_CACHE")
    return _typed(named) if named else user_cache_path("civboard", False)


def _typed(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises for an unknown user)


def _stored(usual: Path) -> Path:
    """The usual path, unless a Mac has files only where platformdirs before 4.6 put them.

    From 4.6 on, platformdirs obeys the `XDG_*` variables on macOS.
    """
    earlier = _typed("~/Library/Application Support/civboard") / usual.name
    if sys.platform == "darwin" and os.path.lexists(earlier) and not os.path.lexists(usual):
        return earlier
    return usual
