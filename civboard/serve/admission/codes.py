"""The codes that let guests in."""

import re
import secrets
import unicodedata
from typing import Final

ALPHABET: Final = "23456789abcdefghjkmnpqrstvwxyz"
"""A code's characters. It lacks 0, 1, i, l, o and u, which are easily misread."""
_GROUPS: Final = 3
_GROUP: Final = 4
PATTERN: Final = "^" + "-".join([f"[{ALPHABET}]{{{_GROUP}}}"] * _GROUPS) + "$"


def new_code() -> str:
    """A random code of twelve characters out of thirty, which makes 58 bits."""
    groups = ("".join(secrets.choice(ALPHABET) for _ in range(_GROUP)) for _ in range(_GROUPS))
    return "-".join(groups)


def matches(typed: str, code: str) -> bool:
    """Whether a typed code is right, ignoring case, spaces and punctuation."""
    return secrets.compare_digest(_bare(typed), _bare(code))


def _bare(text: str) -> bytes:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text[:100])).lower().encode()
