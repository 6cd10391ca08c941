"""What a distant terminal needs of Textual's private names. `tests/serve/` has a test for each."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext, redirect_stderr, redirect_stdout
from typing import Any

import textual.app
from rich.console import RenderableType
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._xterm_parser import XTermParser
from textual.screen import Screen
from textual.strip import Strip

from civboard.tui.shell.internals import PatchedApp

__all__ = ["PlacedStrip", "StripsApp", "XTermParser"]

PlacedStrip = tuple[int, int, Strip]
"""A strip, after the column and the row where it starts."""


class StripsApp(PatchedApp):
    """Hands each frame to `show_pieces` as strips, instead of writing it to its driver as text."""

    def show_pieces(self, pieces: Iterator[PlacedStrip]) -> None:
        raise NotImplementedError

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if self._running and not self._closed and not self._batch_count:
            self.show_pieces(_pieces(renderable))
        self.post_display_hook()


def _pieces(update: object) -> Iterator[PlacedStrip]:
    if isinstance(update, LayoutUpdate):
        for y, line in enumerate(update.strips, update.region.y):
            x = update.region.x
            for strip in line:
                if strip is not None:
                    yield x, y, strip
                    x += strip.cell_length
    elif isinstance(update, ChopsUpdate):
        for y, left, right in update.spans:
            for end, (x, chop) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
                if chop is not None and x < right and end > left:
                    yield x, y, chop if end <= right else chop.crop(0, right - x)


def _unless_remote(
    redirect: Callable[[Any], AbstractContextManager[Any]],
) -> Callable[[Any], AbstractContextManager[Any]]:
    """Keep a guest's application from redirecting the process's output, as Textual would.

    Guests leave in any order, so the last of them would restore another guest's redirection.
    """
    return lambda capture: (
        nullcontext() if isinstance(capture.app, StripsApp) else redirect(capture)
    )


vars(textual.app)["redirect_stdout"] = _unless_remote(redirect_stdout)
vars(textual.app)["redirect_stderr"] = _unless_remote(redirect_stderr)
