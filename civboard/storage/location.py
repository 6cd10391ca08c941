"""Where games are kept. The menu asks before it shows, so this imports nothing slow."""

import os
from pathlib import Path

from platformdirs import user_data_path


def saves_dir(chosen: Path | None = None) -> Path:
    """The folder that was asked for, else `CIVBOARD_SAVES`, else the platform's data folder."""
    named = chosen or os.environ.get("CIVBOARD_SAVES")
    if not named:
        return user_data_path("civboard", appauthor=False) / "saves"
    return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's raises for an unknown user)
