import os
import random
import re
import string
import sys
from dataclasses import replace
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
        ('[keys]\nundo = "ox"', "line 2: 'ox' is not the name of a key"),
        ('[keys]\nundo = "<any>"', "line 2: '<any>' is not the name of a key"),
        ('[keys]\nundo = "digit_one"', "line 2: '1' cannot be rebound"),
        ("ascii = 1_0", "line 1: ascii must be one of false, true"),
        ("[keys]\nundo = []", "line 2: undo needs a key in quotes"),
        ("ascii = true\ntheme = “light”", "line 2: it has curly quotes"),
        ('theme =\u00a0"light"', "line 1: it has a no-break space"),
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
    # Which quotes the new value gets is up to tomlkit.
    assert config.read_text().replace('"', "'") == (
        "ascii = true\n# mine\n'theme'='dark' # by day\n\n[keys]\nundo = 'x'"
    )


@pytest.mark.parametrize(
    ("written", "key"),
    [
        *(("+", "plus"), ("plus", "plus"), ("Plus_Sign", "plus"), ("minus", "minus")),
        *(("slash", "slash"), (",", "comma"), (" ", "space"), ("@", "at"), ("é", "é")),
        *(("euro_sign", "euro_sign"), ("F5", "f5")),
    ],
)
def test_a_key_by_its_character_or_its_name(config, written, key):
    settings, warnings = load(config, f'[keys]\ncopy_game = "{written}"')
    assert (settings.keys, warnings) == ({"copy_game": key}, [])


def test_a_default_key_gives_way_to_the_players_own(config):
    settings, warnings = load(config, '[keys]\nhint = ["g", "$", "k"]\nundo = ["ctrl+k", "f3"]')
    moved = [settings.keys[name] for name in ("regroup", "pay", "legend")]
    assert (moved, warnings) == (["ctrl+g", "f5", "f4"], [])


@pytest.mark.parametrize(
    ("key", "action", "moved"),
    [("t", "pyramids", "ctrl+t"), ("m", "market", "f3"), ("p", "pass", "f3"), ("?", "help", "f1")],
)
def test_an_action_keeps_its_other_key_or_moves_to_one_that_works(config, key, action, moved):
    settings, warnings = load(config, f'[keys]\nundo = "{key}"')
    assert (settings.keys[action], warnings) == (moved, [])


def test_the_second_use_of_an_own_key_is_a_mistake(config):
    settings, (warning,) = load(config, '[keys]\nundo = "x"\nhint = "x"')
    assert settings.keys == {"undo": "x"}
    assert "line 3: 'x' is already your key for undo" in warning


async def test_the_help_shows_where_a_displaced_action_went(saves, config):
    config.write_text('[keys]\nrename_game = "r"')
    with_a_save(saves)
    async with opened(saves, LARGE) as user:
        await user.pick("Load")
        await user.press("question_mark")
        assert re.search(r"\^r +Replay this game \(moved from r\)", user.text)
        await user.press("escape", "r")
        assert (user.notices, user.screen) == ([], "AskName")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_change_keeps_every_other_letter_and_writes_utf_8(config, encoding, line_end):
    text = '# Zoë: guide = true\nguide = true # hers\n\n# [mine]\n[keys]\nundo = "x"\n'
    text = text.replace("\n", line_end)
    config.write_bytes(text.encode(encoding))
    assert store_setting(config, "guide", False) == ""
    # Letters in an encoding that has no mark cannot be known, so their bytes are kept.
    written = encoding if encoding == "cp1252" else "utf-8"
    assert config.read_bytes() == text.replace("true #", "false #").encode(written)


def test_a_new_setting_leaves_each_comment_with_its_line(config):
    config.write_text('# by day\ntheme = "light"\n\n# my keys\n[keys]\nundo = "x"\n')
    assert store_setting(config, "guide", False) == ""
    assert '# by day\ntheme = "light"\n' in config.read_text()
    assert "# my keys\n[keys]\n" in config.read_text()
    assert load_settings(config, ACTIONS)[0].guide is False


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")
def test_a_change_keeps_the_files_mode_and_a_link_to_it(config, tmp_path):
    real = tmp_path / "dotfiles.toml"
    real.write_text("")
    real.chmod(0o600)
    config.symlink_to(real)
    assert store_setting(config, "guide", False) == ""
    assert (config.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert real.read_text() == "guide = false\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_loop_of_links_is_a_message(config):
    config.symlink_to(config)
    assert "symbolic links" in store_setting(config, "guide", False)
    assert "symbolic links" in load_settings(config, ACTIONS)[1][0]


def test_thousands_of_mistakes_make_a_few_warnings(config):
    _, warnings = load(config, "".join(f"a{number}=1\n" for number in range(3000)))
    assert warnings[5:] == ["settings.toml has 3000 mistakes in all."]


def mutated(chance):
    names = [*CHOICES, "keys", "keys.undo", "x.y", *(action.name for action in ACTIONS)]
    words = [*string.printable, "light", "f5", "ctrl+k", "ox", "plus", "++", "", "ß", "\\u001b[2J"]
    values = ["true", "1_0", "nan", "[]", "[[]]", "{}", '{undo = "x"}', "1979-05-27", '["x", 1]']
    lines = TYPED.splitlines()
    for _ in range(chance.randint(1, 5)):
        value = chance.choice([chance.choice(values), *[f'"{chance.choice(words)}"'] * 3])
        line = chance.choice([f"{chance.choice(names)} = {value}"] * 6 + ["[theme]", "[[keys]]"])
        at = chance.randrange(len(lines) + 1)
        lines[at : at + chance.randrange(2)] = [line]
    raw = bytearray("\n".join(lines).encode())
    if chance.random() < 0.2:
        raw[chance.randrange(len(raw))] = chance.randrange(256)
    return bytes(raw)


def test_any_file_gives_usable_settings_and_survives_a_change(config):
    """`FUZZ_CASES=100000` makes a long run of it."""
    for seed in range(int(os.environ.get("FUZZ_CASES", 300))):
        content = mutated(random.Random(seed))
        settings, warnings = load(config, content)
        assert all(getattr(settings, name) in CHOICES[name].values for name in CHOICES), seed
        assert all(w.isprintable() and w.startswith("settings.toml") for w in warnings), seed
        for place in ("play", "replay", "games"):
            bound = [settings.keys.get(a.name, a.keys) for a in ACTIONS if place in a.places]
            keys = ",".join(bound).split(",")
            assert len(set(keys)) == len(keys), seed
        if store_setting(config, "guide", False):
            assert config.read_bytes() == content, seed
        else:
            assert load_settings(config, ACTIONS)[0] == replace(settings, guide=False), seed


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


async def test_a_key_that_the_list_of_games_uses_may_still_be_given_to_an_action(saves, config):
    config.write_text('[keys]\nrename_game = "home"')
    with_a_save(saves)
    async with opened(saves, LARGE) as user:
        await user.pick("Load")
        await user.press("home")
        assert (user.notices, user.screen) == ([], "AskName")


async def test_keys_typed_ahead_change_the_setting_that_they_reach(saves):
    async with opened(saves) as user:
        await user.press("f2")
        await user.mash("down", "down", "right", "down", "enter", "down")
        await user.settle()
        settings = user.app.settings
        assert (settings.theme, settings.open_hands, settings.bot_pace) == ("dark", True, "slow")
