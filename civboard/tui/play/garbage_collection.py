"""Keeps Python's garbage collector from stalling a key, and closed tables from piling up."""

import gc
from functools import cache
from typing import Final

_THRESHOLDS: Final = 2_500, 40
"""For `gc.set_threshold`: each collection is short, and old objects are seldom walked."""


def before_a_table_opens(game_id: str) -> None:
    """Free the tables that have closed, which only a full collection does."""
    if _freeze_imports.cache_info().currsize:
        gc.collect()
    _freeze_imports(game_id)


@cache
def _freeze_imports(game_id: str) -> None:
    """Exempt the imported code from collections: walking it would stall one key in twenty."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
