import re

import pytest
from rich.cells import cell_len
from rich.color import ColorType
from rich.segment import Segment
from textual import events
from textual.color import Color

from civboard import games
from civboard.kit.seats import Seat
from civboard.storage.journal import Journal
from civboard.tui.civilization.signs import TERRAIN
from civboard.tui.game_colours import COLOURS
from civboard.tui.shell.drawing.plain_terminals import Ascii
from civboard.tui.shell.themes import THEMES, build_theme
from tests.tui.user import LARGE, opened, with_a_save


async def tour(user):
    """The segments of the menu, the table and a reference page."""
    seen = []
    for keys in ((), ("enter", "enter"), ("v",)):
        await user.press(*keys)
        seen += [segment for strip in user.strips for segment in strip if segment.style]
    assert user.screen == "ReferenceScreen"
    return seen


async def test_ascii_mode_draws_nothing_else(saves):
    with_a_save(saves)
    async with opened(saves, ascii_only=True) as user:
        assert "".join(segment.text for segment in await tour(user)).isascii()
        assert "Zoe" in user.text


def test_each_terrain_keeps_a_sign_of_its_own_in_ascii():
    (plain,) = Ascii().apply(
        [Segment("".join(s.unicode for s in TERRAIN.values()))], Color(0, 0, 0)
    )
    assert len(set(plain.text)) == len(TERRAIN)


def test_an_ascii_stand_in_is_as_wide_as_its_original():
    text = "╭─ Zoë 李 e\u0301 ½ ⣿ 🙂 ►"
    (plain,) = Ascii().apply([Segment(text)], Color(0, 0, 0))
    assert plain.text.startswith("+- Zoe ?? e ")
    assert plain.text.isascii()
    assert len(plain.text) == cell_len(text)


@pytest.mark.parametrize(
    ("drawn", "plain"),
    [
        ("│ Ann 4½   Bo 5 │", "| Ann 4.5  Bo 5 |"),
        ("│   Score 9½→10½ │  │", "| Score 9.5>10.5 |  |"),
        ("Trade Rout… ", "Trade Rout~ "),
    ],
)
def test_in_ascii_a_half_is_a_decimal_and_a_cut_is_no_full_stop(drawn, plain):
    segments = Ascii().apply([Segment(drawn)], Color(0, 0, 0))
    assert "".join(segment.text for segment in segments) == plain


async def test_no_color_sends_no_colour_and_keeps_the_marks(saves, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with_a_save(saves)
    async with opened(saves) as user:
        seen = await tour(user)
    assert not any(segment.style.color or segment.style.bgcolor for segment in seen)
    assert any(segment.style.reverse and "Victory" in segment.text for segment in seen)


@pytest.mark.parametrize("theme", THEMES)
async def test_sixteen_colours_hide_no_text(saves, config, monkeypatch, theme):
    config.write_text(f'theme = "{theme}"')
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    with_a_save(saves)
    async with opened(saves) as user:
        styles = {segment.style for segment in await tour(user)}
    assert {style.color.type for style in styles} == {ColorType.STANDARD}
    assert all(style.color.number != style.bgcolor.number for style in styles)


def luminance(colour):
    linear = [((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    named = build_theme(theme, COLOURS).variables
    seats = [f"seat-{seat}" for seat in range(5)]
    pairs = [(name, "background") for name in ("foreground", "muted", "accent", "link", *seats)]
    for front, back in [*pairs, *(("ink", seat) for seat in seats)]:
        darker, lighter = sorted((luminance(named[front]), luminance(named[back])))
        assert lighter / darker >= 4.5, (front, back)


async def test_a_small_window_asks_for_room_and_loses_nothing(saves):
    async with opened(saves) as user:
        await user.pick("New game")
        await user.type("Ann")
        await user.pilot.resize_terminal(79, 24)
        await user.press("x", "escape")
        assert user.words == "Please make the window larger. It is 79x24; 80x24 will do. ^q quits."
        await user.pilot.resize_terminal(80, 24)
        await user.type("e")
        assert "Anne " in user.text


@pytest.mark.parametrize(
    ("own", "key", "status"), [("", "ctrl+q", 0), ('quit = "f9"', "f9", 0), ("", "ctrl+c", 130)]
)
async def test_quitting_works_in_a_small_window(saves, config, own, key, status):
    config.write_text(f"[keys]\n{own}")
    async with opened(saves, size=(40, 10)) as user:
        user.app.manager.load(with_a_save(saves))
        await user.settle()
        await user.app.on_event(events.Key(key, None))
        assert user.app.return_code == status


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("game_id", games.BY_ID)
async def test_wide_names_shift_no_border(tmp_path, game_id, ascii_only):
    async def borders(names, folder):
        folder.mkdir()
        driver = games.load(game_id).start([Seat(name) for name in names], 1, (), ())
        journal, found = Journal.create(driver, folder / "game.jsonl"), []
        async with opened(folder, LARGE, journal=journal, ascii_only=ascii_only) as user:
            for key in ("enter", "v", "l"):
                await user.press(key)
                for line in (strip.text for strip in user.strips):
                    assert cell_len(line) == LARGE[0], line
                    found.append([cell_len(line[: m.start()]) for m in re.finditer("[│|╮╯]", line)])
        return found

    wide = ["A李明", "B❤\ufe0f👍🏽", "C👩\u200d🚀e\u0301e"]
    plain = ["Aaaaa", "Bbbbb", "Ccccc"]
    assert await borders(wide, tmp_path / "wide") == await borders(plain, tmp_path / "plain")


async def test_the_cover_lies_over_every_layer_of_the_menu(saves):
    async with opened(saves, size=(70, 20)) as user:
        assert user.words.startswith("Please make the window larger. It is 70x20;")
        assert "New game" not in user.words


async def test_a_game_that_opens_in_a_small_window_is_covered(saves):
    with_a_save(saves)
    async with opened(saves, size=(30, 8)) as user:
        user.app.manager.load(saves / "evening.jsonl")
        await user.pilot.pause()
        assert user.words.startswith("Please make the window larger.")


async def test_a_key_that_arrives_while_the_application_closes_is_dropped(tmp_path):
    async with opened(tmp_path) as user:
        pass
    assert not user.app.screen_stack
    await user.app.on_event(events.Key("enter", None))
    assert user.app.failure is None
