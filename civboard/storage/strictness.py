"""Compares a stored state with what the rules make of it.

A parser is lenient: it reads "1_0" as 10 and `true` as 1, and fills a lost field with its
default. Each of those would be another game, so a state must come back as it went in.
"""

import json
from collections.abc import Iterator
from typing import Any, Final

from pydantic_core import to_json

from civboard.engine.ruleset import Json
from civboard.storage.text import shortened

LARGEST_STATE: Final = 200_000
"""The most characters in a saved state. The largest real one is under a tenth of this."""


def spelled(document: Json) -> bytes:
    """The state as JSON text. Comparing texts tells 1 from `true`, which `==` does not."""
    text = to_json(document)
    if len(text) > LARGEST_STATE:
        raise ValueError(f"its state is larger than {LARGEST_STATE:,} characters")
    return text


def faults(stored: Any, parsed: Any, *, whole: bool, path: str = "") -> Iterator[str]:
    """Describe each difference between a stored state and the same state as parsed.

    Unless `whole` is set, the stored state may leave fields out.
    """
    if isinstance(stored, dict) and isinstance(parsed, dict):
        for key in sorted(stored.keys() | parsed.keys()):
            if key not in parsed:
                yield f"has the unknown field {path}/{key}"
            elif key in stored:
                yield from faults(stored[key], parsed[key], whole=whole, path=f"{path}/{key}")
            elif whole:
                yield f"lacks {path}/{key}"
    elif isinstance(stored, list) and isinstance(parsed, list) and len(stored) == len(parsed):
        for index, pair in enumerate(zip(stored, parsed, strict=True)):
            yield from faults(*pair, whole=whole, path=f"{path}/{index}")
    elif not _same(stored, parsed):
        yield f"has {_shown(stored)} at {path}, where {_shown(parsed)} belongs"


def _same(stored: Any, parsed: Any) -> bool:
    # Many JSON tools write 12.0 as 12.
    kinds = (int, float) if type(parsed) is float else (type(parsed),)
    return type(stored) in kinds and stored == parsed


def _shown(value: Any) -> str:
    return shortened(json.dumps(value), 40)
