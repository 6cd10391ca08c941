"""Rebound keys, the keypad and typed places, at the real table of each game."""

import os
import random
import re
import string
from contextlib import asynccontextmanager

import pytest
from textual.binding import BindingsMap

from civboard import games
from civboard.civilization.ruleset import RULES
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.tui.game_screens import screens_of
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.rows import Menu
from civboard.tui.reference.screen import ReferenceScreen
from civboard.tui.replay.screen import ReplayScreen
from civboard.tui.saved_games import SavesScreen
from civboard.tui.shell.app import Shell
from civboard.tui.shell.internals import PatchedApp
from civboard.tui.shell.keys import ACTIONS
from civboard.tui.victory.screen import VictoryScreen
from tests.every_game import tables
from tests.tui.internals import bindings_of
from tests.tui.user import FROZEN, LARGE, opened

every_game = pytest.mark.parametrize("game_id", games.BY_ID)


@asynccontextmanager
async def at_table(game_id, saves):
    saves.mkdir(exist_ok=True)
    driver = tables.largest(games.load(game_id)).start()
    async with opened(saves, LARGE, journal=Journal.create(driver, saves / "game.jsonl")) as user:
        yield user


def uses(bindings):
    return [(key, each.id, each.action) for key, each in bindings]


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.name)
def test_rebinding_leaves_every_other_use_of_the_old_and_new_keys(action):
    phases = [screens_of(game_id).phases[0] for game_id in games.BY_ID]
    moved = 0
    for screen in (*phases, Shell, ReplayScreen, ReferenceScreen, SavesScreen, VictoryScreen):
        before = uses(BindingsMap(screen.BINDINGS))
        calls = {call for _, name, call in before if name == action.name}

        class Bound(PatchedApp, inherit_bindings=False):
            BINDINGS, ENABLE_COMMAND_PALETTE = screen.BINDINGS, False

        for new in ("x", "backspace", "left", "f5"):
            app = Bound()
            app.use_keymap({action.name: new})
            others = {use for use in before if use[1] != action.name}
            assert set(uses(bindings_of(app))) == others | {(new, action.name, c) for c in calls}
        moved += len(calls)
    assert moved


@every_game
@pytest.mark.parametrize("own", ['zoom = "d"', 'help = "d"', 'sheets = "f5"'])
async def test_a_place_is_typed_whatever_its_letter_is_bound_to(game_id, own, saves, config):
    config.write_text(f'open_hands = true\n[keys]\n{own}\ndelete_game = "delete"')
    async with at_table(game_id, saves) as user:
        play = user.app.screen.play
        await user.press("i")
        assert user.notices == []
        for letter in "dc":
            await user.press("slash", letter, "4")
            assert play.scene.grid.name(play.scene.cursor) == f"{letter.upper()}4"
            await user.press(*["escape"] * play.pointer.naming)
        await user.press("f5" if "f5" in own else "c")
        assert user.screen == "ReferenceScreen"


async def test_the_manuals_example_frees_the_old_key(saves, config):
    config.write_text('open_hands = true\n[keys]\nmarket = "f5"')
    async with at_table("civilization", saves) as user:
        scene = user.app.screen.play.scene
        await user.press("m", "slash", "m", "4")
        assert scene.grid.name(scene.cursor) == "M4"


async def test_a_text_field_keeps_a_letter_that_quits_elsewhere(saves, config):
    config.write_text('[keys]\nquit = "x"')
    async with opened(saves) as user:
        await user.pick("New game")
        await user.type("Max")
        assert (user.app.return_code, "Max" in user.text) == (None, True)


async def test_ctrl_c_can_be_given_to_an_action(saves, config):
    config.write_text('[keys]\nsettings = "ctrl+c"')
    async with opened(saves) as user:
        await user.press("ctrl+c")
        assert user.screen == "SettingsScreen"


async def test_the_keypad_acts_as_the_other_keys(saves):
    async with opened(saves, replay=Replay.open(RULES, FROZEN)) as user:
        await user.press("add", "add", "subtract")
        assert "speed 4" in user.text
        await user.press("divide")
        assert user.screen == "ReferenceScreen"


@every_game
def test_whatever_is_typed_leads_to_that_place_or_to_none(game_id):
    """`FUZZ_CASES=100000` makes a long run of it."""
    game, chance = games.load(game_id), random.Random(1)
    scene = screens_of(game_id).scene(game.view(tables.largest(game).start().state, None), 0)
    grid, found = scene.grid, 0
    for _ in range(int(os.environ.get("FUZZ_CASES", 500))):
        text = "".join(chance.choices("aAbcCzZ0112349 -_\n²٣ßı\0", k=chance.randrange(5)))
        if (place := grid.parse(text)) is not None and place in grid:
            assert grid.name(place) == text.strip().upper()
        pointer = Pointer(scene, Menu("", "", []))
        pointer.start_name()
        for key in chance.choices(string.ascii_uppercase + "AAC<<" + string.digits * 3, k=5):
            pointer.rub_out() if key == "<" else pointer.type(key)
            assert scene.cursor is None or scene.cursor in grid
            if pointer.named:
                found += 1
                assert grid.name(scene.cursor) == pointer.typed
        found += scene.cursor is not None
        assert re.fullmatch(r"(\w+ is not a \w+ of the map\.)?", pointer.end_name())
    assert found
