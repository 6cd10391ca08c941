"""A terminal at the far end of a connection, and the application that runs on it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any, Final

from textual import constants, events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from civboard.tui.remote.internals import PlacedStrip, StripsApp, XTermParser
from civboard.tui.remote.painter import Painter
from civboard.tui.shell.app import Shell
from civboard.tui.shell.internals import KEEP_TITLE, RESTORE_TITLE
from civboard.tui.shell.settings import DEPTHS

# Take the other screen, hide the cursor, wrap no line, and report the mouse and pastes.
_ENTER: Final = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
_LEAVE: Final = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_RESIZE_PAUSE: Final = 0.1
"""Seconds between two new layouts, which cost more than any key does."""
_MOST_MOUSE_EVENTS: Final = 32
"""With more events than this waiting, the wheel and the mouse's movements are left out."""


class RemoteTerminal:
    """Turns what a guest types into events, and an application's frames into text to send."""

    def __init__(self, send: Callable[[str], None], size: tuple[int, int], depth: str) -> None:
        """`depth` is Rich's name for the colours that the terminal seems to have, or "none"."""
        self.send, self.size, self.depth = send, Size(*size), depth
        self.unparsed = 0
        """How many characters have come since the last event. Only a paste makes it large."""
        self._resized = False
        self._parser = XTermParser()
        self._events: deque[Message] = deque()
        self._arrived = asyncio.Event()
        self._escape: asyncio.TimerHandle | None = None

    @property
    def backlog(self) -> int:
        """How many events wait for the application."""
        return len(self._events)

    def type(self, text: str) -> None:
        if not text:  # The parser would take it for the end of the input.
            return
        self.unparsed += len(text)
        self._parse(lambda: iter(self._parser.feed(text)))
        # Escape alone differs from the start of a sequence only by the silence after it.
        if self._escape:
            self._escape.cancel()
        self._await_silence(perf_counter() + constants.ESCAPE_DELAY)

    def _await_silence(self, end: float) -> None:
        # On Windows a timer can ring 16 ms early by the parser's clock, so it is set again.
        if (left := end - perf_counter()) > 0:
            self._escape = asyncio.get_running_loop().call_later(left, self._await_silence, end)
        else:
            self._parse(lambda: iter(self._parser.tick()))

    def resize(self, size: tuple[int, int]) -> None:
        """Note a new size. Even the old one needs a redraw, as the terminal may have lost cells."""
        self.size, self._resized = Size(*size), True
        self._arrived.set()

    def _parse(self, found: Callable[[], Iterator[Message]]) -> None:
        try:
            for event in found():
                self.unparsed = 0
                if self._is_wanted(event):
                    self._events.append(event)
                    self._arrived.set()
        except (ValueError, ArithmeticError):
            # A sequence with a number that no terminal sends ends Textual's parser.
            self._parser = XTermParser()

    def _is_wanted(self, event: Message) -> bool:
        """Accept keys, pastes and the mouse only. Other reports could set any window size."""
        if not isinstance(event, events.MouseEvent):
            return isinstance(event, events.Key | events.Paste)
        is_click = isinstance(event, events.MouseDown | events.MouseUp)
        in_window = self.size.contains(event.x, event.y)
        return in_window and (is_click or self.backlog < _MOST_MOUSE_EVENTS)

    async def run(self, app: "RemoteApp", until: asyncio.Event) -> None:
        """Run the application until it ends by itself, or the event is set."""
        app.attach(self)
        self._resized = False
        feeding = asyncio.create_task(self._feed(app, until))
        ending = asyncio.create_task(self._end(app, until))
        try:
            await app.run_async(size=self.size)
        finally:
            feeding.cancel()
            ending.cancel()

    async def _feed(self, app: "RemoteApp", until: asyncio.Event) -> None:
        """Post events one at a time, so that a burst of keys holds up no other guest."""
        await app.ready.wait()
        while not until.is_set():
            if self._resized:
                self._resized = False
                app.post_message(events.Resize(self.size, self.size))
                await _handled(app)
                await asyncio.sleep(_RESIZE_PAUSE)
            if self._events and not until.is_set():
                app.post_message(self._events.popleft().set_sender(app))
                await _handled(app)
            elif not self._resized:
                self._arrived.clear()
                await self._arrived.wait()

    async def _end(self, app: "RemoteApp", until: asyncio.Event) -> None:
        await until.wait()
        await app.ready.wait()
        app.exit()


async def _handled(app: Shell) -> None:
    done = asyncio.Event()
    app.call_later(done.set)
    await done.wait()


class RemoteApp(StripsApp, Shell):
    """Mix this into an application to run it on a `RemoteTerminal`."""

    def attach(self, terminal: RemoteTerminal) -> None:
        self.terminal = terminal
        self.ready = asyncio.Event()
        self.driver_class = _RemoteDriver
        self._painter: Painter | None = None
        self._painted_for: tuple[Size, str] | None = None
        self.use_colours(DEPTHS.get(self.settings.colours, terminal.depth))

    def change_setting(self, name: str, value: Any) -> None:
        if name == "colours":
            self.use_colours(DEPTHS.get(value, self.terminal.depth))
            self.refresh_css(animate=False)
        super().change_setting(name, value)

    def on_ready(self) -> None:
        self.ready.set()

    def show_pieces(self, pieces: Iterator[PlacedStrip]) -> None:
        wanted = self.size, self.console.color_system or "standard"
        if self._painter is None or wanted != self._painted_for:
            self._painter, self._painted_for = Painter(*wanted), wanted
        if text := self._painter.paint(pieces):
            self.terminal.send(text)

    def on_resize(self) -> None:
        # A terminal that has been resized may have moved or lost any cell.
        self._painter = None
        self.screen.refresh()


class _RemoteDriver(Driver):
    def __init__(self, app: RemoteApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._send = app.terminal.send

    def write(self, data: str) -> None:
        self._send(data)

    def start_application_mode(self) -> None:
        self._send(KEEP_TITLE + _ENTER)

    def disable_input(self) -> None:
        """Do nothing: `RemoteTerminal` stops posting events when the application ends."""

    def stop_application_mode(self) -> None:
        self._send(_LEAVE + RESTORE_TITLE)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Do nothing: Textual would open a guest's link in the host's browser."""
