"""Plays recorded choices by keys, through connections to a host in this process.

The typists work out each key from a guest's application, so each application is noted as it starts.
"""

import asyncio
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from textual import events

from civboard.api import start
from civboard.games import load
from civboard.serve.guest_screen import RemoteGuestApp
from tests.serve.guests import until
from tests.tui.civilization import typist as civilization
from tests.tui.clash import typist as clash

TYPISTS = {"civilization": civilization.Typist, "clash-of-cultures": clash.Typist}


def recording(game, players=("Ann", "Bo"), seed=1, level="easy", **setup):
    """A new game, and the choices with which computers would finish it."""
    driver = start(players, seed=seed, game=game, **setup)
    driver.checks_rest_points = False
    decide = load(driver.rules.name).decide
    return driver, civilization.record(driver, lambda twin: decide(twin, level))


class Screens:
    def __init__(self):
        self.apps, self.keys_handled = [], Counter()

    def of(self, seat):
        return next(app for app in reversed(self.apps) if app.play.access.seats == {seat})

    async def press(self, guest, app, key):
        handled = self.keys_handled[app]
        await guest.press(key)
        await until(lambda: self.keys_handled[app] > handled or app.failure, pause=0)
        await self.settle()

    async def settle(self):
        """Until no message is on its way."""
        calm = 0
        while calm < 3:
            await asyncio.sleep(0)
            calm = 0 if any(_is_busy(app) for app in self.apps if app.is_running) else calm + 1

    async def play(self, guests, choices, **habits):
        """Each seat's guest types that seat's choices. Yields the seat and each key after it."""
        apps = {seat: self.of(seat) for seat in guests}
        typists = {
            seat: TYPISTS[app.play.game.id](app.play, choices, **habits)
            for seat, app in apps.items()
        }
        pressed = 0
        await self.settle()
        while to_come := next(iter(typists.values())).to_come:
            seat = to_come[0].seat
            for key in typists[seat].next_keys():
                await self.press(guests[seat], apps[seat], key)
                assert not apps[seat].failure and (pressed := pressed + 1) < 30 * len(choices)
                yield seat, key


def _is_busy(app):
    if app.play and app.play.catching_up:
        return True
    screen = app.screen
    nodes = [app, *screen.walk_children(with_self=True)]
    return not screen.is_mounted or any(n.message_queue_size for n in nodes)


@contextmanager
def watched_screens():
    screens, attach, handle = Screens(), RemoteGuestApp.attach, RemoteGuestApp.on_event

    def note(app, terminal):
        screens.apps.append(app)
        attach(app, terminal)

    async def count(app, event):
        is_new_key = isinstance(event, events.Key) and not event.is_forwarded
        await handle(app, event)
        screens.keys_handled[app] += is_new_key

    with patch.multiple(RemoteGuestApp, attach=note, on_event=count):
        yield screens
