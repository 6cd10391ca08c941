"""The settings file: reading it forgivingly, and changing one line of it."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from civboard.storage.text import decoded, printable, shortened
from civboard.tui.shell.key_rebinding import guess, quoted, read_keymap
from civboard.tui.shell.keys import KeyAction
from civboard.tui.shell.themes import THEMES

MOST_WARNINGS = 5
LARGEST_FILE = 64 * 1024
BOT_PAUSES = {"instant": 0.0, "fast": 0.15, "normal": 0.5, "slow": 1.2}
_LOOK_ALIKES = {
    **dict.fromkeys("“”„‘’", 'it has curly quotes, where TOML needs straight ones (")'),
    "\N{NO-BREAK SPACE}": "it has a no-break space, where TOML needs an ordinary one",
}
"""Characters that word processors put in, which look right but break TOML."""
_KEEP_BYTES = "surrogateescape"
"""The error handler with which a comment in another encoding is written back unchanged."""


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    ascii: bool = False
    open_hands: bool = False
    bot_pace: str = "normal"
    guide: bool = True
    proposals: bool = True
    colours: str = "auto"
    """A guest's number of colours, since the host cannot examine their terminal."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The actions that have been rebound, each with its keys between commas."""

    @property
    def bot_pause(self) -> float:
        """Seconds between two choices of a computer player."""
        return BOT_PAUSES[self.bot_pace]


class Setting(NamedTuple):
    """How the settings screen offers one setting."""

    label: str
    values: Sequence[str | bool]
    help: str


CHOICES = {
    "theme": Setting("Theme", THEMES, "Light text on dark, or dark text on light."),
    "ascii": Setting("ASCII only", (False, True), "For a font or a terminal that lacks the signs."),
    "open_hands": Setting(
        "Open hands", (False, True), "A friendly game: no curtains between the players."
    ),
    "bot_pace": Setting(
        "Computer's pace", tuple(BOT_PAUSES), "How long a computer player's choices stay in view."
    ),
    "guide": Setting(
        "Guide", (False, True), "In a learning game, explain each idea when it first comes up."
    ),
    "proposals": Setting(
        "Computer's deals", (False, True), "Computer players may propose deals to people."
    ),
}
DEPTHS = {"full": "truecolor", "256": "256", "16": "standard", "none": "none"}
GUESTS_CHOICES = {
    "colours": Setting("Colours", ("auto", *DEPTHS), "Take the most at which the map looks right.")
}
"""The settings that only guests have. No file holds them."""


def load_settings(path: Path, actions: Sequence[KeyAction]) -> tuple[Settings, list[str]]:
    """The settings, with the default in place of each mistake, and a warning for each."""
    text = ""
    try:
        text, _ = _read(path)
        data = tomllib.loads(text)
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), [f"{path.name}{_cause(error, text)}. The defaults are used."]
    values: dict[str, Any] = {}
    mistakes = list(_take_values(data, actions, values))
    warnings = [
        f"{path.name}, line {_line_of(name, text)}: {mistake}. The default is used."
        for name, mistake in mistakes[:MOST_WARNINGS]
    ]
    if len(mistakes) > MOST_WARNINGS:
        warnings.append(f"{path.name} has {len(mistakes)} mistakes in all.")
    return Settings(**values), warnings


def store_setting(path: Path, name: str, value: str | bool) -> str:
    """Change one setting and keep the rest of the file as it is. Returns why not, if it fails."""
    # Both are slow to import, and only a change needs them.
    import tomlkit

    from civboard.storage import files

    text = ""
    try:
        text, line_end = _read(path)
        if name in tomllib.loads(text):
            document = tomlkit.parse(text)
            document[name] = value
            changed = document.as_string()
        else:
            # Anywhere else, a new line might come between a comment and what it is about.
            changed = tomlkit.dumps({name: value}) + text
        if tomllib.loads(changed).get(name) != value:
            raise ValueError(f"{name} could not be changed in it")
        target = path.resolve()
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise ValueError("it cannot be written to")
        target.parent.mkdir(parents=True, exist_ok=True)
        files.replace(target, changed.replace("\n", line_end).encode("utf-8", _KEEP_BYTES))
    except (OSError, ValueError, RecursionError, tomlkit.exceptions.TOMLKitError) as error:
        return f"{path.name}{_cause(error, text)}. The change lasts until you quit."
    return ""


def _read(path: Path) -> tuple[str, str]:
    """The file's text with plain line ends, and the line end that its editor uses."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raw = b""
    if len(raw) > LARGEST_FILE:
        raise ValueError(f"it is larger than {LARGEST_FILE // 1024} KB")
    text = decoded(raw, _KEEP_BYTES)
    line_end = next((end for end in ("\r\n", "\r") if end in text), "\n")
    return re.sub("\r\n?", "\n", text), line_end


def _cause(error: Exception, text: str) -> str:
    if isinstance(error, OSError):
        return f": {error.strerror}"
    if isinstance(error, RecursionError):
        return ": it is nested too deeply"
    last_line = text.rstrip().count("\n") + 1
    message = printable(error).replace("at end of document", f"at line {last_line}")
    if found := re.fullmatch(r"(.*?) \(?at line (\d+).*", message):
        line = "".join(text.split("\n")[int(found[2]) - 1 :][:1]).partition("#")[0]
        odd = next((cause for sign, cause in _LOOK_ALIKES.items() if sign in line), None)
        return f", line {found[2]}: {odd or shortened(found[1])}"
    return f": {shortened(message)}"


def _take_values(
    data: Mapping[str, Any], actions: Sequence[KeyAction], values: dict[str, Any]
) -> Iterator[tuple[str, str]]:
    """Put what is valid into `values`, and yield each other name with its mistake."""
    for name, value in data.items():
        if name == "keys" and isinstance(value, dict):
            values["keys"], mistakes = read_keymap(value, actions, list(CHOICES))
            yield from mistakes
        elif name == "keys":
            yield name, "keys must be a table, headed [keys]"
        elif name not in CHOICES:
            yield name, f"there is no setting {quoted(name)}{guess(name, [*CHOICES, 'keys'])}"
        else:
            allowed = {str(each).lower(): each for each in CHOICES[name].values}
            typed = str(value).strip().lower() if isinstance(value, str | bool) else ""
            if typed in allowed:
                values[name] = allowed[typed]
            else:
                yield name, f"{name} must be one of {', '.join(allowed)}"


def _line_of(name: str, text: str) -> int:
    """Where a name is given a value. `tomllib` keeps no positions."""
    pattern = re.compile(rf"""^[^#]*?(?<![\w-])["']?{re.escape(name)}["']?\s*[=.\]]""")
    lines = enumerate(text.split("\n"), 1)
    return next((number for number, line in lines if pattern.match(line)), 1)
