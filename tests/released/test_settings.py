"""A settings file written for release 1.0 means the same, and so do the default keys."""

from pathlib import Path

import pytest

from tests.settings_seam import in_effect

OWN = Path(__file__).parent / "settings.toml"
# The default comes first.
VALUES = {
    "theme": ["dark", "light"],
    "ascii": [False, True],
    "open_hands": [False, True],
    "bot_pace": ["normal", "instant", "fast", "slow"],
    "guide": [True, False],
}
KEYS = {
    "help": {"?", "f1"},
    "palette": {"ctrl+p"},
    "settings": {"f2"},
    "quit": {"ctrl+q"},
    "leave": {"q"},
    "look_up": {"e"},
    "log": {"l"},
    "sheets": {"c"},
    "pyramids": {"t"},
    "market": {"m"},
    "tracks": {"v"},
    "inspect": {"i"},
    "zoom": {"z"},
    "undo": {"u", "ctrl+z"},
    "save_as": {"ctrl+s"},
    "pass": {"p"},
    "waive": {"w"},
    "wait": {"!"},
    "recap": {"r"},
    "peek": {"h"},
    "hand_over": {"b"},
    "hint": {"a"},
    "hurry": {"space"},
    "overlay": {"o"},
    "square": {"/"},
    "next_piece": {"tab"},
    "previous_piece": {"shift+tab"},
    "forward": {"right"},
    "backward": {"left"},
    "next_phase": {"down"},
    "previous_phase": {"up"},
    "next_turn": {"pagedown"},
    "previous_turn": {"pageup"},
    "first": {"home"},
    "last": {"end"},
    "autoplay": {"space"},
    "faster": {"+", "="},
    "slower": {"-"},
    "search": {"/"},
    "watch_as": {"w"},
    "charts": {"s"},
    "play_on": {"p"},
    "next_battle": {"b"},
    "previous_battle": {"B"},
    "replay_game": {"r"},
    "rename_game": {"n"},
    "copy_game": {"c"},
    "delete_game": {"d", "delete"},
}


def test_without_a_file_the_defaults_hold(tmp_path):
    values, keys, warnings = in_effect(tmp_path / "absent.toml")
    assert {name: values[name] for name in VALUES} == {n: v[0] for n, v in VALUES.items()}
    assert [action for action in KEYS if not KEYS[action] <= keys[action]] == []
    assert warnings == []


def test_a_file_with_own_keys_means_the_same():
    values, keys, warnings = in_effect(OWN)
    assert [values[name] for name in VALUES] == ["light", True, True, "instant", False]
    own = {
        "undo": {"x", "ctrl+z"},
        "market": {"f5"},
        "quit": {"ctrl+x"},
        "sheets": {"m"},
        "hint": {"g"},
        "faster": {"=", "f"},
        "hurry": {"pageup"},
        "rename_game": {"f6"},
    }
    assert {action: keys[action] for action in own} == own
    assert [action for action in KEYS.keys() - own if not KEYS[action] <= keys[action]] == []
    assert warnings == []


@pytest.mark.parametrize(("name", "value"), [(n, v) for n in VALUES for v in VALUES[n]])
def test_every_value_is_understood(tmp_path, name, value):
    path = tmp_path / "settings.toml"
    path.write_text(f"{name} = {repr(value).lower()}")
    values, _, warnings = in_effect(path)
    assert (values[name], warnings) == (value, [])


def test_every_action_can_be_rebound(tmp_path):
    path = tmp_path / "settings.toml"
    for action in KEYS:
        path.write_text(f'[keys]\n{action} = "x"')
        _, keys, warnings = in_effect(path)
        assert (keys[action], warnings) == ({"x"}, []), action


def test_a_mistake_costs_only_its_own_line(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('bot_pace = "fast"\ntheme = "plaid"\n')
    values, _, warnings = in_effect(path)
    assert (values["bot_pace"], values["theme"], len(warnings)) == ("fast", "dark", 1)
