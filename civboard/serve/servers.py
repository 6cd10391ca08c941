"""Starts and stops the servers of a hosted game, and words its invitations."""

import asyncio
import contextvars
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from civboard.host import Host
from civboard.serve import addresses
from civboard.serve.addresses import SSH_PORT, WEB_PORT, Address, PortInUse
from civboard.serve.admission import codes
from civboard.serve.admission.code_check import Reception
from civboard.serve.admission.stored_secrets import Vault, hosting_dir
from civboard.serve.browser.routes import add_table_page
from civboard.serve.guest_screen import Preferences
from civboard.serve.limits import Limits
from civboard.serve.phone.routes import add_phone_page
from civboard.serve.ssh_server import SshServer
from civboard.serve.web_server import WebServer
from civboard.tui.hosting.doors import Invitation


@dataclass(frozen=True)
class Options:
    """The flags of `civboard host`. Without a port, a game keeps the one that it had."""

    listen: Address | None = None
    ssh_port: int | None = None
    web_port: int | None = None
    public_url: str = ""
    limits: Limits = field(default_factory=Limits)


class Servers:
    """The SSH server and the web server of one hosted game. The screens know it as `Doors`."""

    def __init__(self, host: Host, options: Options, report: Callable[[Exception], None]) -> None:
        """`report` is given each bug that ends a guest's visit."""
        self._host, self._options, self._report = host, options, report
        self._vault = Vault(hosting_dir())
        self.fingerprint = ""
        self.addresses: Sequence[str] = ()
        self.notices: Sequence[str] = ()

    async def open(self) -> None:
        """Start both servers. If that fails, it raises `HostingError` and leaves nothing open."""
        # A guest's tasks must not inherit the host's application from Textual's context variables.
        await asyncio.create_task(self._open(), context=contextvars.Context())

    async def _open(self) -> None:
        host, options = self._host, self._options
        key = self._vault.host_key()
        self._place = self._vault.place_of(host.path)
        guests = self._vault.read(self._place, len(host.names))
        self._plan = plan = addresses.plan(options.listen)
        self.notices = []
        with ExitStack() as undo:
            ssh = self._bind(plan.ssh, options.ssh_port, guests.ssh_port, SSH_PORT, "--ssh-port")
            for listener in ssh:
                undo.enter_context(listener)
            web = self._bind(plan.web, options.web_port, guests.web_port, WEB_PORT, "--web-port")
            for listener in web:
                undo.enter_context(listener)
            guests.ssh_port, guests.web_port = ssh[0].getsockname()[1], web[0].getsockname()[1]
            self._vault.write(self._place, guests)
            undo.pop_all()
        if not options.public_url and not all(map(addresses.is_private, plan.invited)):
            self._notice("The page is plain HTTP, so only SSH listens on a public address.")
        self.fingerprint = key.get_fingerprint()
        self.addresses = [str(each) for each in plan.invited]

        self._reception = Reception(host, guests, options.limits, self._report)
        preferences: Preferences = {}
        self._ssh = SshServer(self._reception, preferences)
        self._web = WebServer(self._reception, options.public_url)
        add_table_page(self._web, preferences)
        add_phone_page(self._web)
        await self._ssh.start(ssh, key)
        await self._web.start(web)
        host.watch(self._reception.follow_the_seats)

    def _bind(
        self, where: Sequence[Address], asked: int | None, last: int | None, usual: int, flag: str
    ) -> list[socket.socket]:
        if asked is not None:
            return addresses.bind(where, asked, flag)
        try:
            return addresses.bind(where, last or usual, flag)
        except PortInUse:
            if last:
                self._notice(f"Port {last} is in use, so the invitations name another port now.")
            return addresses.bind(where, 0, flag)

    def _notice(self, text: str) -> None:
        self.notices = [*self.notices, text]

    def close(self) -> None:
        """Take no more keys from any guest, and let go of the ports."""
        self._host.unwatch(self._reception.follow_the_seats)
        self._ssh.stop_listening()
        self._web.stop_listening()
        self._reception.lobby.clear()
        self._reception.close()

    async def wait_closed(self) -> None:
        """Wait until every guest has been told and both servers have stopped."""
        await self._reception.wait_empty()
        await asyncio.gather(self._ssh.close(), self._web.close())

    def invitation(self, seat: int | None, address: str = "") -> Invitation:
        guests, code = self._reception.guests, self._reception.code_of(seat)
        named = addresses.parse(address or self.addresses[0])
        served = named if named in self._plan.web else self._plan.web[0]
        site = self._options.public_url or f"http://{addresses.in_url(served)}:{guests.web_port}"
        ssh = f"ssh -p {guests.ssh_port} {code}@{named}"
        return Invitation(code, ssh, f"{site}/#{code}", f"{site}/phone#{code}")

    def connections(self, seat: int | None) -> Sequence[str]:
        return [visit.way for visit in self._reception.visits(seat)]

    def reissue(self, seat: int | None) -> None:
        guests = self._reception.guests.model_copy(deep=True)
        if seat is None:
            guests.watch = codes.new_code()
        else:
            guests.seats[seat] = codes.new_code()
        self._vault.write(self._place, guests)
        self._reception.guests = guests
        for visit in self._reception.visits(seat):
            visit.end("The host has replaced this code. Ask for your new invitation.")
