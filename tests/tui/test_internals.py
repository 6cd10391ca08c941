"""Each private name of Textual that `shell/internals.py` relies on still does its job.

The driver's two are proved in a real terminal, in `test_endings.py`.
"""

import re
from pathlib import Path

import pytest
from textual import _compositor
from textual.app import App
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.worker import WorkerFailed

import civboard.tui
from civboard.tui.shell.internals import PatchedApp, arrange_again, current_app


async def test_a_keymap_reaches_the_application_and_each_later_screen():
    pressed = []

    class Table(Screen):
        BINDINGS = (Binding("m", "app.note('market')", id="market"), ("m", "app.note('spell')"))

    class Program(PatchedApp):
        BINDINGS = (Binding("h", "note('help')", id="help"),)

        def action_note(self, what):
            pressed.append(what)

    app = Program()
    app.use_keymap({"market": "f5", "help": "f6,f7"})
    async with app.run_test() as pilot:
        await app.push_screen(Table())
        await pilot.press("m", "f5", "h", "f7")
    assert pressed == ["spell", "market", "help"]


async def test_a_workers_bug_is_kept_with_its_traceback_and_nothing_is_printed(capfd):
    async def work():
        secret = "the hidden card"
        raise KeyError(len(secret))

    app = PatchedApp()
    with pytest.raises(WorkerFailed):
        async with app.run_test() as pilot:
            app.run_worker(work)
            await pilot.pause()
    assert isinstance(app.failure, KeyError)
    assert app.failure.__traceback__
    assert "hidden card" not in "".join(capfd.readouterr())


def test_a_widget_finds_an_application_that_is_not_running():
    app = PatchedApp()
    with app.as_current():
        assert Widget().app is current_app() is app
    assert current_app() is None


async def test_a_layout_is_arranged_again():
    async with App().run_test() as pilot:
        await pilot.app.mount(widget := Widget())
        first = widget.arrange(Size(9, 9))
        assert widget.arrange(Size(9, 9)) is first
        arrange_again(widget)
        assert widget.arrange(Size(9, 9)) is not first


def test_textual_moves_the_cursor_by_remembered_codes():
    assert _compositor.Control.move_to(3, 4).segment.text == "\x1b[5;4H"
    assert _compositor.Control.move_to(3, 4) is _compositor.Control.move_to(3, 4)


def test_no_other_file_reaches_into_textual():
    private = re.compile(
        r"(textual|rich)[\w.]*\._|\b(app|screen|widget|super\(\))\._[a-z]|layer: _"
    )
    sources = Path(civboard.tui.__file__).parent.rglob("*.py")
    found = [path for path in sources if private.search(path.read_text("utf-8"))]
    assert sorted(f"{path.parent.name}/{path.name}" for path in found) == [
        "remote/internals.py",
        "shell/internals.py",
    ]
