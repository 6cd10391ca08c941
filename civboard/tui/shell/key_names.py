"""The names of keys: as a player writes them in the settings, and as Textual reports them."""

from typing import Final

from textual import events
from textual.binding import Binding
from textual.keys import REPLACED_KEYS, Keys, key_to_character

_NEVER_SENT: Final = ("<", "return", "ctrl-at")
_NAMED: Final = {key.value for key in Keys if not key.value.startswith(_NEVER_SENT)}
_LAST_ON_A_KEYBOARD: Final = "\u214f"
"""Characters after this one are pictures, whose names, such as "ox", are no keys."""
_KEYPAD: Final = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
}


def key_named(written: str) -> str | None:
    """Textual's name for a character, or for a key's name in any letter case. None for no key."""
    name = written.strip() or written
    if len(name) == 1:
        return _key_of(name) if name.isprintable() else None
    if (name := name.lower()) in _NAMED:
        return name
    if not (name.isascii() and name.isidentifier()):
        return None
    character = key_to_character(REPLACED_KEYS.get(name, name)) or ""
    return key_named(character) if len(character) == 1 and character < _LAST_ON_A_KEYBOARD else None


def _key_of(character: str) -> str:
    if character in ", ":  # A binding reads these two as separators.
        return "comma" if character == "," else "space"
    return next(iter(Binding.make_bindings([(character, "")]))).key


def without_keypad(event: events.Key) -> events.Key:
    """Turn a keypad's sign, which kitty's protocol names apart, into the ordinary key."""
    sign = _KEYPAD.get(event.key)
    return events.Key(_key_of(sign), sign) if sign else event
