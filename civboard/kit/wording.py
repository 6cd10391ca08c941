"""English for log lines, prompts and messages."""

import re
import reprlib
from collections.abc import Iterable

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60


def a(noun: str) -> str:
    """The noun with its indefinite article: "an army", "a university"."""
    return f"{'an' if noun[0] in 'aeioAEIO' else 'a'} {noun}"


def count(number: float, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 scout", "2 armies"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    """The items as "a, b and c", or "nothing" if there are none."""
    *others, final = [*items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def because(cause: str) -> str:
    """A cause in brackets for the end of a sentence, or nothing if it is empty."""
    return f" ({cause})" if cause else ""


def as_id(word: object) -> str:
    """A typed word in the form of an id: "The Fame and_Fortune" gives "fame-and-fortune"."""
    return re.sub(r"[\s_]+", "-", str(word).strip().casefold()).removeprefix("the-")


def quoted(value: object) -> str:
    """What somebody gave, for a message: in quotes, escaped, and cut short if it is long."""
    return _SHORT.repr(value)
