"""Keeps Python's garbage collector from stalling a key, and closed tables from piling up."""

import gc
from functools import cache
from itertools import count
from typing import Final

_THRESHOLDS: Final = 2_500, 40
"""With these thresholds a collection is too short to notice, and older objects seldom get one."""
_TABLES_BETWEEN_COLLECTIONS: Final = 5
"""Only a full collection frees a closed table, and it holds up every screen while it runs."""
_opened: Final = count(1)


def before_a_table_opens(game_id: str) -> None:
    if next(_opened) % _TABLES_BETWEEN_COLLECTIONS == 0:
        gc.collect()
    _freeze_imports(game_id)


@cache
def _freeze_imports(game_id: str) -> None:
    """Hide the imported code from the collector, which would else stall one key in twenty."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
