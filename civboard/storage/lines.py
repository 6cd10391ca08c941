"""The text of a save as lines of JSON, within the limits on their length and depth."""

import json
import math
import re
from collections.abc import Collection, Iterator
from typing import Any, Final

from civboard.storage.text import CONTROL, shortened

LONGEST_LINE: Final = 1_000_000
DEEPEST_NESTING: Final = 32
LARGEST_NUMBER: Final = 10**9
LINE: Final = re.compile(r"[^\s\ufeff][^\r\n]*")
_UNDECODED: Final = "\N{REPLACEMENT CHARACTER}"


class NotJson(ValueError):
    """A line holds no whole JSON value, and may have been cut short."""


def numbered(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """The lines that are not blank, numbered as an editor would."""
    number, end = 1, 0
    for line in LINE.finditer(text):
        gap = text[end : line.start()]
        number += gap.count("\n") or gap.count("\r")
        end = line.end()
        yield number, line


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise OverflowError
    return number


_DECODER: Final = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
_TOO_DEEP: Final = f"it is nested more than {DEEPEST_NESTING} levels deep"


def decode(line: str) -> Any:
    """The JSON value of a line, within the limits and free of control characters."""
    if len(line) > LONGEST_LINE:
        raise ValueError(f"it is longer than {LONGEST_LINE:,} characters")
    try:
        value, end = _DECODER.raw_decode(line)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except OverflowError:
        raise ValueError("it holds a number that is not finite") from None
    except json.JSONDecodeError as error:
        fault = ValueError if _was_edited(line, error) else NotJson
        raise fault(f"it is not valid JSON (column {error.colno})") from None
    except ValueError:
        raise ValueError("it holds a number with too many digits") from None
    if line[end:].strip():
        raise ValueError(f"it is not valid JSON (column {end + 1})")
    if _UNDECODED in line:
        raise ValueError("it is not UTF-8 text")
    plain = line.isascii() and "\\" not in line and "\x7f" not in line
    if not plain or line.count("[") + line.count("{") > DEEPEST_NESTING:
        _inspect(value, DEEPEST_NESTING)
    return value


def _was_edited(line: str, error: json.JSONDecodeError) -> bool:
    """Whether bad JSON looks like a mistake in editing, rather than an interrupted write."""
    line = line.rstrip()
    cut_short = error.pos >= len(line) or error.msg.startswith("Unterminated string")
    return line.endswith("}") and not cut_short and "\0" not in line


def _inspect(value: Any, levels: int) -> None:
    if isinstance(value, str):
        if found := CONTROL.search(value):
            if "\ud800" <= found[0] <= "\udfff":
                raise ValueError("it is not UTF-8 text")
            raise ValueError(f"its text holds the control character U+{ord(found[0]):04X}")
    elif isinstance(value, dict | list):
        if not levels:
            raise ValueError(_TOO_DEEP)
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _inspect(item, levels - 1)


def header_of(line: str, games: Collection[str]) -> dict[str, Any]:
    """The first line's fields, if it is the header of a save of one of these games."""
    try:
        value = decode(line)
    except ValueError as error:
        binary = "\0" in line or _UNDECODED in line[:100]
        raise ValueError(f"this is not a save: {'it is binary' if binary else error}") from None
    if not isinstance(value, dict) or value.get("type") != "header":
        raise ValueError("this is not a save: it does not start with a save's header")
    if "game" not in value:
        raise ValueError("the field 'game' is missing")
    if not isinstance(value["game"], str) or value["game"] not in games:
        known = " or ".join(map(repr, games))
        raise ValueError(f"this is a save of {shortened(repr(value['game']), 60)}, not of {known}")
    return value
