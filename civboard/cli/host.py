"""`civboard host`: a game that friends join over SSH or in a browser."""

import asyncio
import json
import signal
from argparse import Namespace
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from civboard import games
from civboard.cli import console, play
from civboard.cli.console import UsageError
from civboard.cli.guests import make_doors
from civboard.cli.screen import open_screen
from civboard.engine.errors import CivboardError, SaveError
from civboard.host import Host, TableOptions
from civboard.storage.companions import delete_companion
from civboard.storage.journal import Journal
from civboard.storage.location import settings_path
from civboard.storage.rescue import rescue
from civboard.storage.text import printable
from civboard.tui.shell import keys
from civboard.tui.shell.settings import load_settings

if TYPE_CHECKING:
    from civboard.serve.servers import Servers

_SET_UP = ("players", "game", "seed", "expansions", "variants", "save")
_ENDINGS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")


def run(args: Namespace) -> int:
    _check_flags(args)
    if not args.no_screen:
        console.need_terminal("Add --no-screen to host without one.")
    args.game = args.game or games.DEFAULT
    journal = play.open_save(args) if args.file else play.create_save(args, play.set_up(args))
    if journal is None:
        return 1
    try:
        with journal:
            if args.no_screen:
                return asyncio.run(_serve(args, journal))
            return open_screen(args, journal=journal, hosted=True)
    except CivboardError:
        # Delete the empty save of a game that could not be hosted, so that a retry can use its
        # name.
        if not (args.file or journal.driver.steps or journal.error):
            journal.path.unlink(missing_ok=True)
            delete_companion(journal.path)
        raise


def _check_flags(args: Namespace) -> None:
    given = [flag for flag in _SET_UP if getattr(args, flag) not in (None, [])]
    if args.file and given:
        raise UsageError(f"--{given[0]} is for a new game, so it cannot go with a saved one.")
    if not args.file and args.players is None:
        raise UsageError("Name a saved game, or give --players for a new one.")
    if args.json and not args.no_screen:
        raise UsageError("--json works only with --no-screen.")


async def _serve(args: Namespace, journal: Journal[Any]) -> int:
    """Host without a screen until a signal comes. A save that cannot be written is an error."""
    if journal.error:
        raise SaveError(journal.error)
    console.complain(*journal.notices)
    stop = _stop_on_signals()
    host = Host(journal, _table_options())
    doors = make_doors(args, host, console.complain)
    await doors.open()
    try:
        host.set_remote(range(len(host.names)))
        host.watch(_SaveWatch(host).check)
        console.complain(*doors.notices)
        print(_as_json(host, doors) if args.json else _as_text(host, doors), flush=True)
        host.start()
        await stop.wait()
    finally:
        # Ctrl+C also ends the computers' processes, which must not count as their failure.
        host.stop()
        doors.close()
        await doors.wait_closed()
        if rescued := rescue(journal):
            console.complain(rescued)
        host.close()
    return 1 if rescued else 0


def _table_options() -> TableOptions:
    settings, warnings = load_settings(settings_path(), keys.ACTIONS)
    console.complain(*warnings)
    return TableOptions(pause=settings.bot_pause, proposals=settings.proposals)


class _SaveWatch:
    """Says when the save starts to lag behind the game, and when it has caught up."""

    def __init__(self, host: Host) -> None:
        self._host, self._error = host, ""

    def check(self) -> None:
        if self._host.error != self._error:
            self._error = self._host.error
            console.complain(self._error or "The save is whole again.")


def _stop_on_signals() -> asyncio.Event:
    """An event that is set by any signal to stop. A signal ignored by `nohup` stays ignored."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def _as_json(host: Host, doors: "Servers") -> str:
    seats = [
        {"seat": seat, "name": host.names[seat], **asdict(doors.invitation(seat))}
        for seat in host.people
    ]
    watch = asdict(doors.invitation(None))
    del watch["phone_url"]
    return json.dumps({"save": str(host.path), "seats": seats, "watch": watch})


def _as_text(host: Host, doors: "Servers") -> str:
    lines = [f"The game is kept in {printable(host.path)}. Give each player their own lines only."]
    for seat in (*host.people, None):
        invitation = doors.invitation(seat)
        lines += ["", "Spectators" if seat is None else printable(host.names[seat])]
        lines += [f"  Terminal  {invitation.ssh}", f"  Browser   {invitation.url}"]
        lines += [] if seat is None else [f"  Phone     {invitation.phone_url}"]
    lines += ["", f"The first time, ssh should show this key: {doors.fingerprint}"]
    if others := doors.addresses[1:]:
        lines.append(f"This machine can also be reached at {', '.join(others)}.")
    return "\n".join([*lines, "Ctrl+C stops the host. The invitations work again after a restart."])
