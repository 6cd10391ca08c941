"""How `tests/released` reads a settings file. That folder never changes; this follows the code."""

from dataclasses import asdict

from textual.keys import key_to_character

from civboard.tui.shell.keys import ACTIONS
from civboard.tui.shell.settings import load_settings


def in_effect(path):
    """The settings by name, each action's keys as the manual writes them, and the warnings."""
    settings, warnings = load_settings(path, ACTIONS)
    keys = {
        action.name: {_written(k) for k in settings.keys.get(action.name, action.keys).split(",")}
        for action in ACTIONS
    }
    return asdict(settings), keys, warnings


def _written(key):
    character = {"slash": "/", "plus": "+", "minus": "-"}.get(key) or key_to_character(key)
    return character if character and character.isprintable() and character != " " else key
