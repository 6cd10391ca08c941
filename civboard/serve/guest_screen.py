"""A guest's whole table: the same application and the same limits over SSH and in a browser."""

from collections.abc import Callable

from civboard.host import Access
from civboard.serve.admission.visit import Visit
from civboard.tui.guest_app import GuestApp
from civboard.tui.remote.terminal import RemoteApp, RemoteTerminal
from civboard.tui.shell.settings import Settings


class RemoteGuestApp(GuestApp, RemoteApp):
    """A guest's application on a distant terminal."""

    SETTINGS = (*GuestApp.SETTINGS, "colours")


Preferences = dict[int, Settings]
"""What each seat's guest last chose on their screen, so that a dropped connection keeps it."""


class GuestScreen:
    """Runs a guest's application for one visit, and holds their input to its limits."""

    def __init__(self, visit: Visit, send: Callable[[str], None], depth: str) -> None:
        self._visit = visit
        self._terminal = RemoteTerminal(send, (80, 24), depth)

    def type(self, text: str) -> None:
        terminal, limits = self._terminal, self._visit.limits
        terminal.type(text)
        if terminal.backlog > limits.keys_waiting:
            self._visit.end(f"You sent over {limits.keys_waiting} keys ahead of the screen.")
        elif terminal.unparsed > limits.message_bytes:
            self._visit.end(f"You pasted more than {limits.message_bytes} characters.")

    def resize(self, columns: int, rows: int) -> None:
        limits = self._visit.limits
        if columns > limits.columns or rows > limits.rows:
            largest = f"{limits.columns}x{limits.rows}"
            self._visit.end(f"Your window is {columns}x{rows}. The largest is {largest}.")
        elif columns > 0 and rows > 0:  # SSH sends zeros for a size that it does not know.
            self._terminal.resize((columns, rows))

    async def run(self, access: Access, preferences: Preferences) -> None:
        """Run until the guest leaves or the visit ends. A bug that ends it is raised."""
        visit = self._visit
        if visit.ended.is_set():
            return
        settings = None if visit.seat is None else preferences.get(visit.seat)
        app = RemoteGuestApp(access, settings=settings)
        await self._terminal.run(app, until=visit.ended)
        if visit.seat is not None and app.settings != (settings or Settings()):
            preferences[visit.seat] = app.settings
        if app.failure:
            raise app.failure
        visit.end("You have left the table. The same invitation leads back to it.")
