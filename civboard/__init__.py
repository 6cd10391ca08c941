"""The public API: the names in `__all__`, as `docs/api.md` describes them."""

from typing import TYPE_CHECKING

from civboard.engine.errors import CivboardError, IllegalChoice, SaveError, SetupError
from civboard.version import __version__

if TYPE_CHECKING:
    from civboard.api import Game, load, new_game

__all__ = [
    "CivboardError",
    "Game",
    "IllegalChoice",
    "SaveError",
    "SetupError",
    "__version__",
    "load",
    "new_game",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The rules load on first use, so that `civboard --help` answers at once.
        if name not in __all__:
            raise AttributeError(f"module 'civboard' has no attribute {name!r}")
        from civboard import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted(__all__)
