"""The letter that goes with each player's colour."""

import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase


def seat_letters(names: Sequence[str], civilizations: Sequence[str]) -> dict[int, str]:
    """A player's own initial, unless another player has it too.

    Those players, and those whose initial is no Latin letter, get the first letter of their
    civilization, or else of their name, that is nobody's initial and is still free.
    """
    initials = [_capitals(name.strip()[:1])[:1] for name in names]
    letters, taken = {}, set(initials)
    for seat, initial in enumerate(initials):
        if not initial or initials.count(initial) > 1:
            wanted = _capitals(civilizations[seat] + names[seat]) + ascii_uppercase
            initial = next(letter for letter in wanted if letter not in taken)
            taken.add(initial)
        letters[seat] = initial
    return letters


def _capitals(text: str) -> str:
    """A text's Latin letters without their accents, which every terminal draws in one cell."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).upper() if c in ascii_uppercase)
