"""The base of every application. It applies the settings, and has the keys that always work."""

import asyncio
import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar, cast

from rich.console import Console
from textual import events
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.filter import LineFilter, Monochrome
from textual.geometry import Size
from textual.notifications import SeverityLevel
from textual.screen import Screen

from civboard.storage.location import settings_path
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.faults import SurvivingApp
from civboard.tui.shell.drawing.plain_terminals import Ascii, Colourless, SixteenColours
from civboard.tui.shell.internals import PatchedApp, current_app
from civboard.tui.shell.key_names import without_keypad
from civboard.tui.shell.settings import CHOICES, Settings, load_settings, store_setting
from civboard.tui.shell.themes import THEMES, Colours, build_theme
from civboard.tui.shell.too_small import cover_if_too_small, is_roomy

T = TypeVar("T")
ARROWS = ("up", "down", "left", "right")
_CHOOSERS_LEAD = 0.05
INTERRUPTED = 130
"""The exit status after Ctrl+C."""


class Shell(PatchedApp, SurvivingApp):
    """The base of the host's and the guests' applications."""

    CSS = """
    * { scrollbar-size-vertical: 1; }
    Input { background: $panel; }
    Toast { background: $panel; }
    """
    SETTINGS: ClassVar[Sequence[str]] = tuple(CHOICES)
    """The settings that this application lets its user change."""
    WORDING: ClassVar[Sequence[keys.KeyAction]] = ()
    """Actions that have another label and help in this application."""
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    NOTIFICATION_TIMEOUT = 6
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.HELP.bind(priority=True),
        keys.PALETTE.bind(show=False, priority=True),
        keys.SETTINGS.bind(show=False, priority=True),
        keys.QUIT.bind(show=False, priority=True),
    ]

    def __init__(
        self,
        actions: Sequence[keys.KeyAction],
        colours: Callable[[str], Colours],
        ascii_only: bool,
        settings: Settings | None = None,
    ) -> None:
        """`colours` gives the named colours for a colour system.

        If `settings` are given, no settings file is read or written.
        """
        super().__init__()
        self.animation_level = "none"
        self.settings_path = path = None if settings else settings_path()
        self.settings, self._warnings = (
            load_settings(path, actions) if path else (settings or Settings(), [])
        )
        if ascii_only:
            self.settings = replace(self.settings, ascii=True)
        self.use_keymap(self.settings.keys)
        self._colours = colours
        self._register_themes()

    def use_colours(self, depth: str) -> None:
        """Draw for a guest's terminal. `depth` is Rich's name for its colours, or "none"."""
        self.no_color = depth == "none"
        self.console = Console(
            color_system=cast(Any, "truecolor" if self.no_color else depth),
            file=io.StringIO(),
            force_terminal=True,
            highlight=False,
            emoji=False,
            legacy_windows=False,
            safe_box=False,
        )
        self._register_themes()

    def _register_themes(self) -> None:
        named = self._colours(self.console.color_system or "")
        for name in THEMES:
            self.register_theme(build_theme(name, named))
        self._apply_settings()

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._check_size(self.size))
        for warning in self._warnings:
            self.notify(warning, title="Settings", severity="warning", timeout=20)

    def open(self, screen: Screen[T], then: Callable[[T | None], None] | None = None) -> None:
        """Push a screen, unless one of its class is on top, as after a key pressed twice."""
        if type(self.screen) is not type(screen):
            self.push_screen(screen, then)

    def call_after_chooser(self, callback: Callable[[], object]) -> None:
        """Schedule a callback, after the application whose key caused it has drawn.

        So the player who made a choice sees its result before the other screens are drawn.
        """
        chooser = current_app()
        if chooser is None or chooser is self:
            self.call_later(callback)
            return

        def call() -> None:
            if not patience.cancelled():
                patience.cancel()
                self.call_later(callback)

        # The chooser's application may be closing and never draw, so set a time limit.
        patience = asyncio.get_running_loop().call_later(_CHOOSERS_LEAD, call)
        chooser.call_after_refresh(call)

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = replace(self.settings, **{name: value})
        self._apply_settings()
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        self.settings_changed()
        if failure := self.settings_path and store_setting(self.settings_path, name, value):
            self.notify(failure, title="Settings", severity="warning")

    def settings_changed(self) -> None:
        """Called after a setting has changed, for a subclass that must act on it."""

    def announce(self, title: str, *, ring: bool) -> None:
        """Set the window's title, and with `ring` sound the bell, to say whose turn it is."""
        self.title = title
        if ring:
            self.bell()

    def _apply_settings(self) -> None:
        self.theme = self.settings.theme
        backdrop = self.current_theme.variables["background"]
        self._plainer: list[LineFilter] = [Ascii()] if self.settings.ascii else []
        if self.no_color:
            self._plainer.append(Colourless(backdrop))
        elif self.console.color_system in ("standard", "windows"):
            self._plainer.append(SixteenColours(backdrop))

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual answers NO_COLOR with shades of grey, which are colours all the same.
        usual = (each for each in super().get_line_filters() if not isinstance(each, Monochrome))
        return [*usual, *self._plainer]

    def working_bindings(self, screen: Screen[Any]) -> list[Binding]:
        """The keys that work on a screen now. Textual omits the application's on a modal one."""
        found = [active.binding for active in screen.active_bindings.values() if active.enabled]
        if screen.is_modal:
            own = (each for each in self.BINDINGS if isinstance(each, Binding))
            found += [self._rebound(each) for each in own]
        wording = [*self.WORDING, *(screen.wording if isinstance(screen, keys.Reworded) else ())]
        reworded: dict[str | None, keys.KeyAction] = {each.name: each for each in wording}
        for index, binding in enumerate(found):
            if action := reworded.get(binding.id):
                found[index] = replace(binding, description=action.label, tooltip=action.help)
        return found

    def key_for(self, action: keys.KeyAction) -> str:
        """An action's key as the player has bound it, for showing in text."""
        return self.get_key_display(self._rebound(action.bind()))

    def _rebound(self, binding: Binding) -> Binding:
        return binding.with_key(self.keymap.get(binding.id or "", binding.key).split(",")[0])

    def get_key_display(self, binding: Binding) -> str:
        # In ASCII, the up and down arrows would read as Ctrl+V.
        if binding.key == "enter" or (self.settings.ascii and binding.key in ARROWS):
            return binding.key
        return super().get_key_display(binding)

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Show a notification, always as plain text, since it may quote a player or a file."""
        super().notify(message, title=title, severity=severity, timeout=timeout, markup=False)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize):
            self._check_size(event.size)
        elif isinstance(event, events.Key) and not self.screen_stack:
            # It was still on its way when the application began to close.
            return
        elif isinstance(event, events.Key) and not event.is_forwarded:
            event = without_keypad(event)
            if event.key == "ctrl+c" and event.key not in ",".join(self.keymap.values()).split(","):
                await self.action_quit(INTERRUPTED)
                return
            if not is_roomy(self.size):
                # A key must not answer a prompt that nobody can see.
                if event.key in self.keymap.get(keys.QUIT.name, keys.QUIT.keys).split(","):
                    await self.action_quit()
                return
        await super().on_event(event)

    async def action_quit(self, status: int = 0) -> None:
        self.exit(return_code=status)

    def _check_size(self, size: Size) -> None:
        if self.screen_stack and self.screen.is_attached:
            cover_if_too_small(self.screen_stack, size, self.key_for(keys.QUIT))


def shell_of(node: DOMNode) -> Shell:
    """A widget's application, typed as a `Shell`."""
    assert isinstance(node.app, Shell)
    return node.app
