"""Opens the game on the host's table to guests, and closes it to them again."""

import asyncio
from collections.abc import Callable

from civboard.engine.errors import CivboardError
from civboard.host import Host
from civboard.tui.hosting.doors import Doors, MakeDoors
from civboard.tui.shell.app import Shell
from civboard.tui.shell.widgets.dialogs import Ask


class Hosting:
    def __init__(self, app: Shell, make_doors: MakeDoors | None) -> None:
        self._app, self._make_doors = app, make_doors
        self._doors: Doors | None = None
        self._closing: set[asyncio.Task[None]] = set()

    async def open(self, host: Host) -> Doors:
        """Start the servers, unless they run. Raises `CivboardError`."""
        if self._make_doors is None:
            raise CivboardError("This screen was started without its servers.")
        if self._doors is None:
            doors = self._make_doors(host, self._warn)
            await doors.open()
            self._doors = doors
        return self._doors

    async def invite(self, host: Host, *, phones: bool = False) -> bool:
        """Start the servers and show the invitations. On failure, show why and return False."""
        from civboard.tui.hosting.invitations import InvitationsScreen

        try:
            doors = await self.open(host)
        except CivboardError as error:
            self._app.open(Ask("Guests cannot be invited", str(error)))
            return False
        self._app.open(InvitationsScreen(host, doors, phones=phones))
        return True

    def ask_who_is_here(self, host: Host) -> None:
        """Ask who plays at the host's keyboard. Until then no seat does, so no hand shows."""
        people = host.people
        here = [*([seat] for seat in people), [], people]
        answers = [*(host.names[seat] for seat in people), "Nobody"]
        answers += ["Everybody, until they join from a screen of their own"] * (len(people) > 1)

        def seat(answer: int | None) -> None:
            if answer is not None:
                host.set_remote(host.remote - set(here[answer]))

        if people:
            self._app.open(Ask("Hosting", "Who plays at this keyboard?", answers), seat)

    def unless_guests(self, host: Host | None, go: Callable[[], object]) -> None:
        """Ask before guests are sent away from a game that is not over."""
        if not host or host.over or not any(map(host.connected, (None, *host.people))):
            go()
            return
        text = (
            "Your guests will be sent away. Their invitations work when you host this game again."
        )

        def answered(index: int | None) -> None:
            if index == 1:
                go()

        self._app.open(Ask("Stop hosting?", text, ["Stay", "Stop hosting"]), answered)

    def close(self) -> None:
        if doors := self._doors:
            self._doors = None
            doors.close()
            task = asyncio.create_task(doors.wait_closed())
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

    async def wait_closed(self) -> None:
        await asyncio.gather(*self._closing)

    def _warn(self, text: str) -> None:
        self._app.notify(text, severity="error", timeout=20)
