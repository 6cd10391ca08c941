"""Lists of players as people type them: `Ann, Bo (hard) and Cy` is three seats."""

import re
from typing import Final

from civboard.engine.errors import SetupError
from civboard.kit.seats import Seat, parse_seat
from civboard.kit.setup import SetupRules
from civboard.kit.wording import as_id, listing, quoted

_BRACKETS: Final = r"\([^()]*\)|\[[^\[\]]*\]"
_ENTRY: Final = re.compile(rf"(?:{_BRACKETS}|[^,;\r\n，、；])+")
_AND: Final = re.compile(r"(?:^|\s)(?:and|&)\s", re.IGNORECASE)
_REMARK: Final = re.compile(rf"{_BRACKETS}|(?:\s[-–—]\s|=)[^:@=]+")
_RUNS_ON: Final = re.compile(r"@\w+[\s/|+.][^@]*@")
_COMPUTER: Final = {"computer", "ai", "bot", "cpu"}
_OTHER_LEVELS: Final = {"beginner", "medium", "difficult", "expert", "random"}
_LONGEST_ENTRY: Final = 200
"""A longer entry cannot be a player, so it is refused without a search for remarks."""


def split_players(text: str) -> list[str]:
    """Split a typed list of players at commas, semicolons and a last "and"."""
    entries = [entry.strip() for entry in _ENTRY.findall(text) if entry.strip()]
    for entry in entries[:-1]:
        if _AND.search(entry):
            raise SetupError(
                f"{quoted(entry)} could be one player or two. "
                "Put a comma between two players, or join the names of a team with +."
            )
    last = [part.strip() for entry in entries[-1:] for part in _AND.split(entry)]
    entries[-1:] = [part for part in last if part]
    for entry in entries:
        if _RUNS_ON.search(entry):
            raise SetupError(f"{quoted(entry)} looks like two players; put a comma between them.")
    return entries


def read_player(text: str, setup: SetupRules) -> Seat:
    """Like `parse_seat`, but `Bo (Rome, hard)` and `Bo - hard` mean what they say.

    A remark that names no level and no civilization, as in `Bo (Jr)`, is part of the name.
    """
    seat = parse_seat(text)
    if len(text) > _LONGEST_ENTRY:
        return seat
    rest, civilizations, levels = text, [], []
    for remark in _REMARK.findall(text):
        words = [as_id(word) for word in re.findall(r"\w+", remark)]
        named = [word for word in words if word in setup.levels]
        other = " ".join(word for word in words if word not in (*named, *_COMPUTER))
        is_civilization = bool(other) and setup.has("civilization", other)
        if named or {*_COMPUTER, *_OTHER_LEVELS} & {*words}:
            if not named or (other and not is_civilization):
                forms = listing((f"@{level}" for level in setup.levels), "or")
                raise SetupError(f"{quoted(text)} names no level; a computer's ends in {forms}.")
        elif not is_civilization:
            continue
        rest = rest.replace(remark, "", 1)
        levels += named
        if is_civilization:
            civilizations.append(other)
    if rest == text:
        return seat
    seat = parse_seat(rest.strip())
    return Seat(
        seat.name,
        _only([*civilizations, seat.civilization], "civilizations", text),
        _only([*levels, seat.level], "levels", text),
    )


def _only(words: list[str | None], what: str, text: str) -> str | None:
    given = {as_id(word) for word in words if word is not None}
    if len(given) > 1:
        raise SetupError(f"{quoted(text)} names two {what}; give one.")
    return given.pop() if given else None
