"""A settings file written for release 1.1 means the same, and so do that release's new keys."""

from pathlib import Path

import pytest

from tests.settings_seam import in_effect

OWN = Path(__file__).parent / "settings.toml"
KEYS = {"legend": "k", "regroup": "g", "pay": "$"}


def test_without_a_file_the_defaults_hold(tmp_path):
    values, keys, warnings = in_effect(tmp_path / "absent.toml")
    assert (values["proposals"], warnings) == (True, [])
    assert all(key in keys[action] for action, key in KEYS.items())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_with_own_keys_means_the_same(tmp_path, encoding):
    path = tmp_path / "settings.toml"
    path.write_text(OWN.read_text("utf-8"), encoding)
    values, keys, warnings = in_effect(path)
    assert [values[name] for name in ("theme", "bot_pace", "proposals")] == ["light", "slow", False]
    expected = {
        "zoom": {"k"},
        "hint": {"g"},
        "recap": {"$"},
        "undo": {"x", "ctrl+y"},
        "legend": {"ctrl+k"},
        "regroup": {"ctrl+g"},
        "pay": {"f3"},
    }
    assert ({action: keys[action] for action in expected}, warnings) == (expected, [])


@pytest.mark.parametrize("action", KEYS)
def test_each_new_action_can_be_rebound(tmp_path, action):
    path = tmp_path / "settings.toml"
    path.write_text(f'[keys]\n{action} = "x"')
    _, keys, warnings = in_effect(path)
    assert (keys[action], warnings) == ({"x"}, [])
