import re
from pathlib import Path

import pytest

from civboard.tui.shell.keys import ACTIONS
from civboard.tui.shell.settings import CHOICES, Settings, load_settings, store_setting
from tests.tui.user import LARGE, opened, with_a_save

TYPED = '# mine\ntheme = "light"\nopen_hands = true\n\n[keys]\nundo = ["x", "ctrl+z"]\n'
MEANT = Settings(theme="light", open_hands=True, keys={"undo": "x,ctrl+z"})


def load(config, content):
    config.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings(config, ACTIONS)


def test_no_file_means_the_defaults(config):
    assert load_settings(config, ACTIONS) == (Settings(), [])


@pytest.mark.parametrize(
    "content",
    [
        TYPED,
        TYPED.replace("\n", "\r\n"),
        TYPED.replace("\n", "\r"),
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.replace("mine", "Zoë's").encode("cp1252"),
        TYPED.replace('"light"', '"Light "').replace("true", '"TRUE"').replace("ctrl", "Ctrl"),
    ],
    ids=["plain", "crlf", "cr", "bom", "utf-16", "cp1252", "letter-case"],
)
def test_a_file_as_editors_save_it(config, content):
    assert load(config, content) == (MEANT, [])


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ('ascii = false\ntheme = "pink"', "line 2: theme must be one of dark, light"),
        ("# them = 1\n\nthem = 1", "line 3: there is no setting 'them' (did you mean theme?)"),
        ("\nascii = 3", "line 2: ascii must be one of false, true"),
        ("ascii = true\ntheme = light\n", "line 2: Invalid value"),
        ('ascii = true\ntheme = "light', "line 2: Unterminated string"),
        ('[keys]\nundoo = "x"', "line 2: there is no action 'undoo' (did you mean undo?)"),
        ('[keys]\ntheme = "light"', "line 2: there is no action 'theme'; a setting goes above"),
        ('[keys]\nundo = "cntrl+z"', "line 2: 'cntrl+z' is not the name of a key"),
        ('[keys]\nundo = "enter"', "line 2: 'enter' cannot be rebound"),
        ('[keys]\nundo = "C"', "line 2: 'C' cannot be rebound"),
        ('[keys]\nundo = "m"', "line 2: 'm' is already the key for market"),
        ('[keys]\nundo = "?"', "line 2: '?' is already the key for help"),
        ("[keys]\nundo = []", "line 2: undo needs a key in quotes"),
        ("keys = 1", "line 1: keys must be a table"),
        ('"\\u001b[2J" = 1', "there is no setting '\\x1b[2J'"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param("#" * 100_000, "larger than 64 KB", id="large"),
    ],
)
def test_a_mistake_names_its_line_and_gives_the_default(config, content, warning):
    settings, warnings = load(config, content)
    assert settings == Settings()
    assert len(warnings) == 1
    assert warning in warnings[0]


def test_one_mistake_leaves_the_other_settings(config):
    assert load(config, f"bot_pace = 7\n{TYPED}")[0] == MEANT


def test_two_actions_can_swap_keys(config):
    settings, warnings = load(config, '[keys]\nundo = "m"\nmarket = "u"')
    assert (settings.keys, warnings) == ({"undo": "m", "market": "u"}, [])


def test_no_default_keys_clash():
    for one in ACTIONS:
        for other in ACTIONS:
            if one is not other and one.places & other.places:
                assert not set(one.keys.split(",")) & set(other.keys.split(",")), (one, other)


def test_a_change_keeps_the_rest_of_the_file(config):
    config.write_text("# mine\n'theme'='light' # by day\n\n[keys]\nundo = 'x'")
    assert store_setting(config, "theme", "dark") == store_setting(config, "ascii", True) == ""
    assert config.read_text() == (
        "# mine\n'theme'=\"dark\" # by day\nascii = true\n\n[keys]\nundo = 'x'"
    )


def test_a_file_that_cannot_be_parsed_is_not_overwritten(config):
    config.write_text("theme = light\n")
    assert "line 1" in store_setting(config, "ascii", True)
    assert config.read_text() == "theme = light\n"


def test_the_manual_lists_every_setting_and_action():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    listed = set(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE))
    assert listed == {*CHOICES, *(action.name for action in ACTIONS)}


async def test_the_screen_changes_a_setting_and_remembers_it(saves):
    async with opened(saves) as user:
        await user.press("f2", "enter")
        assert user.app.theme == "light"
    async with opened(saves) as user:
        assert user.app.theme == "light"


async def test_a_rebound_key_works_and_is_shown(saves, config):
    config.write_text('volume = 11\n[keys]\nrename_game = "x"\nhelp = "f5"')
    with_a_save(saves)
    async with opened(saves, LARGE) as user:
        assert "line 1" in user.notices[0]
        await user.pick("Load")
        assert "x rename" in user.text
        await user.press("n")
        assert user.screen == "SavesScreen"
        await user.press("x")
        assert user.screen == "AskName"
        assert "f5 help" in user.text
