"""Reads the text of a file, and keeps it from acting on the terminal."""

import json
import re
from typing import Final

CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control characters, line separators, overrides of the writing direction, lone surrogates."""


def printable(value: object) -> str:
    """The value as text, with each control character spelled out as an escape."""
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(value))


def shortened(value: object, most: int = 300) -> str:
    text = str(value)
    return text if len(text) <= most else text[: most - 3] + "..."


def decoded(data: bytes, errors: str = "replace") -> str:
    """A file's text: UTF-8, or what its byte-order mark says. The mark is left out."""
    return data.decode(json.detect_encoding(data), errors)
