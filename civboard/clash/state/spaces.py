"""A space of the map is a number: ten times its column, plus its row. `C3` is 22."""

from typing import Final

COLUMNS: Final = "ABCDEFGHIJK"
SPACES: Final = 10 * len(COLUMNS)
_NAMES: Final = tuple(f"{COLUMNS[space // 10]}{space % 10 + 1}" for space in range(SPACES))
_IDS: Final = tuple(name.lower() for name in _NAMES)
_BY_ID: Final = {name: space for space, name in enumerate(_IDS)}


def space_name(space: int) -> str:
    return _NAMES[space]


def space_id(space: int) -> str:
    """A space's name as option ids spell it, such as "c3"."""
    return _IDS[space]


def parse_space(name: str) -> int:
    """The space with a name such as "C3". Raises `ValueError` for any other text."""
    try:
        return _BY_ID[name.strip().lower()]
    except KeyError:
        raise ValueError(f"{name!r} is not the name of a space") from None
