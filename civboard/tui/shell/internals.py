"""All that relies on Textual's private names. `tests/tui/test_internals.py` has a test for each."""

import codecs
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from typing import Any

from rich.control import Control
from textual import _compositor
from textual._context import active_app
from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Region
from textual.widget import Widget
from textual.worker import WorkerFailed

from civboard.storage.text import printable

KEEP_TITLE, RESTORE_TITLE = "\x1b[22;0t", "\x1b[23;0t"


class PatchedApp(App[None]):
    """Textual's `App` with rebindable keys, a terminal title, and no secrets in a crash."""

    keymap: Mapping[str, str] = {}
    """The rebound keys, separated by commas, for each binding's id."""
    failure: Exception | None = None
    """The bug that ended the program, if one did."""

    def use_keymap(self, keymap: Mapping[str, str]) -> None:
        """Rebind keys by their bindings' ids. Call it before any screen opens.

        Textual's `set_keymap` drops every other binding of the old key and of the new one, and
        takes a rebound letter away from a text field.
        """
        self.keymap = keymap
        _rebind(self, keymap)

    def _register(self, parent: DOMNode, *widgets: Widget, **where: Any) -> list[Widget]:
        if self.keymap:
            for widget in widgets:
                _rebind(widget, self.keymap)
        return super()._register(parent, *widgets, **where)

    def _handle_exception(self, error: Exception) -> None:
        # A worker's error comes in a wrapper that has no traceback.
        cause = error.error if isinstance(error, WorkerFailed) else error
        self.failure = self.failure or (cause if isinstance(cause, Exception) else error)
        super()._handle_exception(error)
        # Textual would print every local variable, and with them the players' secrets.
        self._exit_renderables.clear()

    def watch_title(self, old: str, title: str) -> None:
        """Set the terminal's title. Textual itself shows it only in its own header widget."""
        if title != old and self._running and self._driver:
            self._driver.write(f"\x1b]2;{printable(title)}\x1b\\")

    def as_current(self) -> AbstractContextManager[None]:
        """Lets widgets paint without a terminal, while the application is not running."""
        return self._context()


def current_app() -> App[Any] | None:
    """The application whose task is running this code, for code that has no widget at hand."""
    return active_app.get(None)


def _rebind(node: DOMNode, keymap: Mapping[str, str]) -> None:
    found: dict[str, list[Binding]] = {}
    for _, binding in node._bindings:
        for key in keymap.get(binding.id or "", binding.key).split(","):
            if (moved := binding.with_key(key)) not in found.setdefault(key, []):
                found[key].append(moved)
    for bindings in found.values():
        # Fixed keys, such as letters and arrows, come first, and then the player's own.
        bindings.sort(key=lambda each: (each.id is not None, each.id not in keymap))
    node._bindings.key_to_bindings = found


def arrange_again(widget: Widget, *stale: Region) -> None:
    """Lay a widget out again, though its size and its children are the same.

    The `stale` parts of the widget are drawn again, or else all of it.
    """
    forget_layouts(widget)
    widget.refresh(*stale, layout=True)


def forget_layouts(widget: Widget) -> None:
    """Clear the layouts that Textual has cached for a widget, one for each size."""
    widget._clear_arrangement_cache()


class _RememberedMoves(Control):
    """Caches the codes that move the cursor, which Textual builds anew for each piece."""

    move_to = staticmethod(lru_cache(maxsize=1024)(Control.move_to))


vars(_compositor)["Control"] = _RememberedMoves


def terminal_driver() -> type[Driver] | None:
    """A driver that draws on standard output and survives input that is not UTF-8.

    None on Windows, whose usual driver does both.
    """
    if sys.platform == "win32":
        return None
    from textual.drivers import linux_driver

    class TerminalDriver(linux_driver.LinuxDriver):
        def start_application_mode(self) -> None:
            self._file = sys.__stdout__
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self.write(KEEP_TITLE)

        def stop_application_mode(self) -> None:
            self.write(RESTORE_TITLE)
            super().stop_application_mode()

    vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
        codecs.getincrementaldecoder(encoding), "replace"
    )
    return TerminalDriver
