"""The `[keys]` table of the settings: which keys an action may have."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from string import ascii_lowercase, ascii_uppercase
from typing import Any, Final

from textual.keys import format_key

from civboard.storage.text import shortened
from civboard.tui.shell.key_names import key_named
from civboard.tui.shell.keys import PLAY, KeyAction

_RESERVED: Final = {"enter", "escape", *"0123456789"}
_RESERVED_IN_PLAY: Final = {"up", "down", "left", "right", *ascii_uppercase}
_WITH_CTRL: Final = set(ascii_lowercase) - set("chijm")
"""The letters that can be bound with Ctrl. The rest are interrupt, Backspace, Tab or Enter."""
_SPARES: Final = [f"f{number}" for number in range(3, 25)]


def read_keymap(
    table: Mapping[str, Any], actions: Sequence[KeyAction], settings: Sequence[str]
) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """Read the `[keys]` table. Returns the keymap, and each bad entry's name and mistake."""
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
            own = dict.fromkeys(_key(each, known[name]) for each in listed)
            _check_free(own, _in_use(known[name], keymap, actions))
            keymap[name] = ",".join(own)
        except ValueError as error:
            mistakes.append((name, str(error)))
    _make_way(keymap, actions)
    return keymap, mistakes


def _make_way(keymap: dict[str, str], actions: Sequence[KeyAction]) -> None:
    """Take the player's keys from other actions. One that is left with none gets a free key."""
    own, defaults = dict(keymap), {action.name: action.keys for action in actions}
    for action in actions:
        keys, taken = action.keys.split(","), _in_use(action, own, actions)
        kept = [key for key in keys if key not in taken]
        if action.name in own or kept == keys:
            continue
        used = _in_use(action, defaults | keymap, actions)
        spares = [f"ctrl+{key}" for key in keys if key in _WITH_CTRL] + _SPARES
        keymap[action.name] = ",".join(kept or [key for key in spares if key not in used][:1])


def lost_keys(
    action: KeyAction, keymap: Mapping[str, str], actions: Sequence[KeyAction]
) -> list[str]:
    """The action's default keys that now do something else."""
    in_use = _in_use(action, keymap, actions)
    return [key for key in action.keys.split(",") if in_use.get(key, action.name) != action.name]


def _in_use(
    action: KeyAction, keymap: Mapping[str, str], actions: Sequence[KeyAction]
) -> dict[str, str]:
    """The keymap's keys on the screens where an action works, each with the action that has it."""
    return {
        key: other.name
        for other in actions
        if other.name in keymap and other.places & action.places
        for key in keymap[other.name].split(",")
    }


def _check_free(keys: Iterable[str], in_use: Mapping[str, str]) -> None:
    for key in keys:
        if key in in_use:
            sign = format_key(key)
            shown = sign if sign.isascii() else key
            raise ValueError(f"{shown!a} is already your key for {in_use[key]}")


def _key(written: object, action: KeyAction) -> str:
    if not isinstance(written, str):
        raise ValueError(f'{action.name} needs a key in quotes, such as "x" or "ctrl+x"')
    key = key_named(written)
    if key is None:
        raise ValueError(f"{quoted(written)} is not the name of a key")
    if key in _RESERVED or (key in _RESERVED_IN_PLAY and action.places & PLAY):
        raise ValueError(f"{key!a} cannot be rebound")
    return key


def quoted(text: str) -> str:
    return ascii(shortened(text, 40))


def guess(name: str, names: Sequence[str]) -> str:
    """ " (did you mean …?)" for a misspelt name, or empty if no name is close."""
    close = get_close_matches(name.lower()[:40], names, 1)
    return f" (did you mean {close[0]}?)" if close else ""
