"""Who sits at the table: reading `Ann:rome@hard`, and what a name may be."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Set
from typing import Final, NamedTuple

from civboard.engine.errors import SetupError
from civboard.kit.wording import as_id, quoted

LONGEST_NAME: Final = 24
# Direction overrides and the like: invisible, and able to disguise the text around them.
_DISGUISES: Final = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Seat(NamedTuple):
    name: str
    civilization: str | None = None
    """None to have one drawn."""
    level: str | None = None
    """A computer's level, or None for a person."""


def as_list(words: Iterable[str], what: str) -> list[str]:
    """The words as a list. A lone string is refused, since it would be split into letters."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise SetupError(f"The {what} must be a list of strings, not {quoted(words)}.")
    return list(words)


def parse_seat(text: str) -> Seat:
    """Read `NAME`, `NAME:CIVILIZATION`, or either with `@LEVEL`."""
    if not isinstance(text, str):
        raise SetupError(f"A player is a string such as 'Ann' or 'Bo@easy', not {quoted(text)}.")
    rest, at, level = text.rpartition("@") if "@" in text else (text, "", "")
    name, colon, civilization = rest.partition(":")
    return Seat(name.strip(" "), civilization if colon else None, as_id(level) if at else None)


def parse_seats(players: Iterable[str], parse: Callable[[str], Seat] = parse_seat) -> list[Seat]:
    if isinstance(players, Set):
        raise SetupError("The players must be a list, in seat order, not a set.")
    return [parse(player) for player in as_list(players, "players")]


def check_names(names: Iterable[str]) -> None:
    """Raise `SetupError` unless each name is short, printable and looks unlike the others."""
    seen: set[str] = set()
    for name in names:
        if len(name) > LONGEST_NAME:
            raise SetupError(
                f"The name {quoted(name)} is too long; use at most {LONGEST_NAME} characters."
            )
        if not _as_seen(name):
            raise SetupError("A player needs a name.")
        controls = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
        if controls or _DISGUISES.search(name):
            raise SetupError(f"The name {name!r} has a control character; use printable ones only.")
        if _as_seen(name) in seen:
            raise SetupError(f"The name {name!r} is used twice; give each player their own.")
        seen.add(_as_seen(name))


def _as_seen(name: str) -> str:
    letters = (c for c in unicodedata.normalize("NFC", name) if unicodedata.category(c) != "Cf")
    return "".join(letters).strip().casefold()
