"""The `[keys]` table of the settings: which keys an action may have."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from string import ascii_uppercase
from typing import Any, Final

from textual.keys import format_key

from civboard.storage.text import shortened
from civboard.tui.shell.key_names import key_named
from civboard.tui.shell.keys import PLAY, Action

_RESERVED: Final = {"enter", "escape", *"0123456789"}
_RESERVED_IN_PLAY: Final = {"up", "down", "left", "right", *ascii_uppercase}
_SPARES: Final = [f"f{number}" for number in range(3, 25)]


def read_keymap(
    table: Mapping[str, Any], actions: Sequence[Action], settings: Sequence[str]
) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """Each rebound action's keys between commas, and each other name with its mistake."""
    known = {action.name: action for action in actions}
    keymap: dict[str, str] = {}
    mistakes: list[tuple[str, str]] = []
    for name, value in table.items():
        if name not in known:
            above = "; a setting goes above [keys]" if name in settings else guess(name, [*known])
            mistakes.append((name, f"there is no action {quoted(name)}{above}"))
            continue
        try:
            listed = value if isinstance(value, list) and value else [value]
            keymap[name] = ",".join(dict.fromkeys(_key(each, known[name]) for each in listed))
        except ValueError as error:
            mistakes.append((name, str(error)))
    giving_way = [action for action in actions if action.spare and action.name not in keymap]
    firm = {name: action for name, action in known.items() if action not in giving_way}
    # Dropping one binding brings its default back, which may clash in its turn.
    while clash := next(_clashes(keymap, firm), None):
        del keymap[clash[0]]
        mistakes.append(clash)
    for action in giving_way:
        met = [keys for name, keys in keymap.items() if known[name].places & action.places]
        taken = ",".join(met).split(",")
        if action.keys in taken:
            keymap[action.name] = next((k for k in (action.spare, *_SPARES) if k not in taken), "")
    return keymap, mistakes


def _key(written: object, action: Action) -> str:
    if not isinstance(written, str):
        raise ValueError(f'{action.name} needs a key in quotes, such as "x" or "ctrl+x"')
    key = key_named(written)
    if key is None:
        raise ValueError(f"{quoted(written)} is not the name of a key")
    if key in _RESERVED or (key in _RESERVED_IN_PLAY and action.places & PLAY):
        raise ValueError(f"{key!a} cannot be rebound")
    return key


def _clashes(keymap: Mapping[str, str], known: Mapping[str, Action]) -> Iterator[tuple[str, str]]:
    def keys(name: str) -> set[str]:
        return set(keymap.get(name, known[name].keys).split(","))

    for name in reversed(list(keymap)):
        for other in known.values():
            meet = other.name != name and other.places & known[name].places
            if meet and (shared := keys(name) & keys(other.name)):
                sign = format_key(key := min(shared))
                yield (
                    name,
                    f"{sign if sign.isascii() else key!a} is already the key for {other.name}",
                )


def quoted(text: str) -> str:
    return ascii(shortened(text, 40))


def guess(name: str, names: Sequence[str]) -> str:
    close = get_close_matches(name.lower()[:40], names, 1)
    return f" (did you mean {close[0]}?)" if close else ""
