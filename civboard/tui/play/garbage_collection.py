"""Keeps Python's garbage collector from stalling a key, and closed tables from piling up."""

import gc
from functools import cache
from typing import Final

_THRESHOLDS: Final = 2_500, 40
"""At these a collection is too short to notice, and the older objects seldom get one."""


def before_a_table_opens(game_id: str) -> None:
    """Free the tables that have closed, which only a full collection does."""
    if _freeze_imports.cache_info().currsize:
        gc.collect()
    _freeze_imports(game_id)


@cache
def _freeze_imports(game_id: str) -> None:
    """A full collection would walk all the imported code, and stall one key in twenty."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
