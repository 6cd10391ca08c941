"""The settings file: reading it forgivingly, and changing one line of it."""

import codecs
import json
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from platformdirs import user_config_path
from textual.keys import Keys, key_to_character

from civboard.storage.text import printable
from civboard.tui.shell.keys import PLAY, Action
from civboard.tui.shell.themes import THEMES

LARGEST_FILE = 64 * 1024
BOT_PAUSES = {"instant": 0.0, "fast": 0.15, "normal": 0.5, "slow": 1.2}


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    ascii: bool = False
    open_hands: bool = False
    bot_pace: str = "normal"
    guide: bool = True
    keys: Mapping[str, str] = field(default_factory=dict)
    """The actions that have been rebound, each with its keys between commas."""

    @property
    def bot_pause(self) -> float:
        """Seconds between two choices of a computer player."""
        return BOT_PAUSES[self.bot_pace]


class Choice(NamedTuple):
    label: str
    values: Sequence[str | bool]
    help: str


CHOICES = {
    "theme": Choice("Theme", THEMES, "Light text on dark, or dark text on light."),
    "ascii": Choice("ASCII only", (False, True), "For a font or a terminal that lacks the signs."),
    "open_hands": Choice(
        "Open hands", (False, True), "A friendly game: no curtains between the players."
    ),
    "bot_pace": Choice(
        "Computer's pace", tuple(BOT_PAUSES), "How long a computer player's choices stay in view."
    ),
    "guide": Choice(
        "Guide", (False, True), "In a learning game, explain each idea when it first comes up."
    ),
}

_NAMED_KEYS = {key.value for key in Keys}
_RESERVED = {"enter", "escape", *"0123456789"}
_RESERVED_IN_PLAY = {"up", "down", "left", "right", *ascii_uppercase}


def settings_path() -> Path:
    chosen = os.environ.get("CIVBOARD_CONFIG")
    return Path(chosen) if chosen else user_config_path("civboard", False) / "settings.toml"


def load_settings(path: Path, actions: Sequence[Action]) -> tuple[Settings, list[str]]:
    """The settings, with the default in place of each mistake, and a warning for each."""
    text = ""
    try:
        text = _read(path)
        data = tomllib.loads(text)
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), [f"{path.name}{_cause(error, text)}. The defaults are used."]
    values: dict[str, Any] = {}
    mistakes = list(_take_values(data, actions, values))
    warnings = [
        f"{path.name}, line {_line_of(name, text)}: {mistake}. The default is used."
        for name, mistake in mistakes
    ]
    return Settings(**values), warnings


def store_setting(path: Path, name: str, value: str | bool) -> str:
    """Change one setting and keep the rest of the file as it is. Returns why not, if it fails."""
    text = ""
    try:
        text = _read(path)
        changed = _with_value(text, name, value)
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
        draft.write_text(changed, encoding="utf-8")
        draft.replace(target)
    except (OSError, ValueError, RecursionError) as error:
        return f"{path.name}{_cause(error, text)}. The change lasts until you quit."
    return ""


def _with_value(text: str, name: str, value: str | bool) -> str:
    before, written = tomllib.loads(text), json.dumps(value)
    if name in before:
        line = rf"""(?m)^([ \t]*["']?{name}["']?[ \t]*=[ \t]*)("[^"]*"|'[^']*'|[^\s#]+)"""
        text = re.sub(line, rf"\g<1>{written}", text, count=1)
    else:
        head, *tables = re.split(r"(?m)(?=^[ \t]*\[)", text, maxsplit=1)
        text = "\n".join([f"{head.rstrip()}\n{name} = {written}\n".lstrip(), *tables])
    if tomllib.loads(text) != {**before, name: value}:
        raise ValueError(f"{name} could not be changed in it")
    return text


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return ""
    if len(raw) > LARGEST_FILE:
        raise ValueError(f"it is larger than {LARGEST_FILE // 1024} KB")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Every valid value is ASCII, so a comment in another encoding does no harm.
    text = raw.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _cause(error: Exception, text: str) -> str:
    if isinstance(error, OSError):
        return f": {error.strerror}"
    if isinstance(error, RecursionError):
        return ": it is nested too deeply"
    last_line = text.rstrip().count("\n") + 1
    message = printable(error).replace("at end of document", f"at line {last_line}")
    if found := re.fullmatch(r"(.*?) \(?at line (\d+).*", message):
        return f", line {found[2]}: {found[1]}"
    return f": {message}"


def _take_values(
    data: Mapping[str, Any], actions: Sequence[Action], values: dict[str, Any]
) -> Iterator[tuple[str, str]]:
    """Put what is valid into `values`, and yield each other name with its mistake."""
    for name, value in data.items():
        if name == "keys" and isinstance(value, dict):
            values["keys"] = {}
            yield from _take_keys(value, actions, values["keys"])
        elif name == "keys":
            yield name, "keys must be a table, headed [keys]"
        elif name not in CHOICES:
            yield name, f"there is no setting {name!a}{_hint(name, [*CHOICES, 'keys'])}"
        else:
            allowed = {str(each).lower(): each for each in CHOICES[name].values}
            if (typed := str(value).strip().lower()) in allowed:
                values[name] = allowed[typed]
            else:
                yield name, f"{name} must be one of {', '.join(allowed)}"


def _take_keys(
    table: Mapping[str, Any], actions: Sequence[Action], keymap: dict[str, str]
) -> Iterator[tuple[str, str]]:
    known = {action.name: action for action in actions}
    for name, value in table.items():
        if name not in known:
            above = "; a setting goes above [keys]" if name in CHOICES else _hint(name, list(known))
            yield name, f"there is no action {name!a}{above}"
            continue
        try:
            listed = value if isinstance(value, list) and value else [value]
            keymap[name] = ",".join(_key(each, known[name]) for each in listed)
        except ValueError as error:
            yield name, str(error)
    taken = {key for bound in keymap.values() for key in bound.split(",")}
    for action in actions:
        if action.spare and action.keys in taken:
            keymap.setdefault(action.name, action.spare)
    # Dropping one binding brings its default back, which may clash in its turn.
    while clash := next(_clashes(keymap, known), None):
        del keymap[clash[0]]
        yield clash


def _key(typed: object, action: Action) -> str:
    if not isinstance(typed, str):
        raise ValueError(f'{action.name} needs a key in quotes, such as "x" or "ctrl+x"')
    key = typed.strip()
    if len(key) != 1:
        key = key.lower()
    elif key == ",":
        key = "comma"
    if key in _RESERVED or (key in _RESERVED_IN_PLAY and action.places & PLAY):
        raise ValueError(f"{key!a} cannot be rebound")
    character = key_to_character(key)
    if key not in _NAMED_KEYS and not (character and character.isprintable()):
        raise ValueError(f"{typed!a} is not the name of a key")
    return key


def _clashes(keymap: Mapping[str, str], known: Mapping[str, Action]) -> Iterator[tuple[str, str]]:
    def keys(name: str) -> set[str]:
        return {
            key_to_character(key) or key for key in keymap.get(name, known[name].keys).split(",")
        }

    for name in reversed(list(keymap)):
        for other in known.values():
            meet = other.name != name and other.places & known[name].places
            if meet and (shared := keys(name) & keys(other.name)):
                yield name, f"{min(shared)!a} is already the key for {other.name}"


def _hint(name: str, names: Sequence[str]) -> str:
    close = get_close_matches(name.lower(), names, 1)
    return f" (did you mean {close[0]}?)" if close else ""


def _line_of(name: str, text: str) -> int:
    """Where a name is given a value. `tomllib` keeps no positions."""
    pattern = re.compile(rf"""^[^#]*?(?<![\w-])["']?{re.escape(name)}["']?\s*[=.\]]""")
    lines = enumerate(text.split("\n"), 1)
    return next((number for number, line in lines if pattern.match(line)), 1)
