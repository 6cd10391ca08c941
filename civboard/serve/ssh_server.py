"""The SSH server. The user name is the code, and a session is the game and nothing else.

asyncssh refuses whatever a server does not accept by name: commands, subsystems, forwarded ports
and sockets, and tunnels. Only the agent has to be switched off.
"""

import asyncio
import logging
import socket
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final

import asyncssh

from civboard.serve.admission.code_check import Reception
from civboard.serve.admission.visit import Visit
from civboard.serve.errors import Refused
from civboard.serve.guest_screen import GuestScreen, Preferences

_TRUE_COLOUR_TERMINALS: Final = ("direct", "kitty", "alacritty", "wezterm", "ghostty", "foot")
_SIXTEEN_COLOUR_TERMINALS: Final = ("linux", "vt", "ansi", "xterm-color", "xterm-16color")
_GOODBYE_SECONDS: Final = 2
"""How long a client has to receive the farewell message and hang up."""
_HANG_UP_SECONDS: Final = 0.1
_PACKET_OVERHEAD: Final = 8
"""How many bytes a change of window size counts as, against the input limit."""


def colour_depth(term: str, environment: Mapping[str, str]) -> str:
    """Guess how many colours a terminal has from `TERM`. A guest can overrule the guess."""
    if environment.get("NO_COLOR"):
        return "none"
    told = environment.get("COLORTERM") in ("truecolor", "24bit")
    if told or any(name in term for name in _TRUE_COLOUR_TERMINALS):
        return "truecolor"
    return "standard" if term.startswith(_SIXTEEN_COLOUR_TERMINALS) else "256"


class SshServer:
    def __init__(self, reception: Reception, preferences: Preferences) -> None:
        self.reception, self.preferences = reception, preferences
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self._acceptors: list[asyncssh.SSHAcceptor] = []

    async def start(self, sockets: Sequence[socket.socket], key: asyncssh.SSHKey) -> None:
        # Below this level, asyncssh logs each user name.
        asyncssh.set_log_level(logging.WARNING)
        for listener in sockets:
            acceptor = await asyncssh.listen(
                sock=listener,
                server_factory=lambda: _Login(self),
                server_host_keys=[key],
                config=None,
                gss_host=None,
                agent_forwarding=False,
                x11_forwarding=False,
                accept_env=["COLORTERM", "NO_COLOR"],
                line_editor=False,
                errors="replace",
                max_sessions=1,
                max_startups=None,  # The lobby limits them, and prefers the newest.
                keepalive_interval=self.reception.limits.keepalive_seconds,
            )
            self._acceptors.append(acceptor)

    def stop_listening(self) -> None:
        for acceptor in self._acceptors:
            acceptor.close()

    async def close(self) -> None:
        """Wait briefly for the clients to hang up, then cut them off. End all visits first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await asyncio.gather(*(each.wait_closed() for each in self.connections))
        for connection in list(self.connections):
            connection.abort()


class _Login(asyncssh.SSHServer):
    def __init__(self, server: SshServer) -> None:
        self._server, self._lobby = server, server.reception.lobby
        self._identity: tuple[int | None, str] | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._server.connections.add(conn)
        self._lobby.enter(conn, conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self._connection)
        self._lobby.leave(self._connection)

    async def begin_auth(self, username: str) -> bool:
        """Check the user name as a code. False lets the client in.

        True asks for a password or a key, and the server accepts neither, so it refuses the client.
        """
        connection = self._connection
        try:
            address = connection.get_extra_info("peername")[0]
            self._identity = await self._server.reception.identify(username, address), username
        except Refused as refusal:
            if not connection.is_closed():
                connection.disconnect(asyncssh.DISC_ILLEGAL_USER_NAME, str(refusal))
            return True
        return False

    def session_requested(self) -> "_Session | bool":
        """Allow one session for each login."""
        identity, self._identity = self._identity, None
        return _Session(self._server, self._connection, *identity) if identity else False


class _Session(asyncssh.SSHServerSession[str]):
    def __init__(
        self,
        server: SshServer,
        connection: asyncssh.SSHServerConnection,
        seat: int | None,
        code: str,
    ) -> None:
        self._server, self._connection, self._code = server, connection, code
        self._visit = Visit(seat, "ssh", server.reception.limits)
        self._screen: GuestScreen | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        """Accept the request that plain `ssh` makes. It gets the game, and no shell runs."""
        return True

    def session_started(self) -> None:
        channel = self._channel
        if (term := channel.get_terminal_type()) is None:
            self._visit.end("The game needs a terminal. Run ssh in one, or add -t.")
            self._say_goodbye(1)
            return
        depth = colour_depth(term, channel.get_environment())
        self._screen = GuestScreen(self._visit, self._send, depth)
        self._screen.resize(*channel.get_terminal_size()[:2])
        self._playing = asyncio.create_task(self._play(self._screen))

    async def _play(self, screen: GuestScreen) -> None:
        reception = self._server.reception
        try:
            with reception.admit(self._visit, self._code) as access:
                reception.lobby.leave(self._connection)
                await screen.run(access, self._server.preferences)
        except Refused as refusal:
            self._visit.end(str(refusal))
            self._say_goodbye(1)
        else:
            self._say_goodbye(0)

    def _say_goodbye(self, status: int) -> None:
        if not self._channel.is_closing():
            self._channel.write(f"{self._visit.farewell}\r\n")
            self._channel.exit(status)
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._connection.abort)

    def _send(self, text: str) -> None:
        channel = self._channel
        # What follows the end of a visit is short, and puts the guest's terminal back in order.
        ended = self._visit.ended.is_set()
        # Output waits for the client's window, or for TCP. asyncssh has no public count of that.
        unsent = channel.get_write_buffer_size() + self._connection._deferred_bytes
        if not channel.is_closing() and (self._visit.may_send(unsent) or ended):
            channel.write(text)

    def data_received(self, data: str, datatype: int | None) -> None:
        if self._screen and self._visit.may_hear(len(data)):
            self._screen.type(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._screen and self._visit.may_hear(_PACKET_OVERHEAD):
            self._screen.resize(width, height)

    def eof_received(self) -> bool:
        """Keep the session open when input ends, so a client without a keyboard can watch."""
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._visit.end()
        # OpenSSH hangs up by itself now, and would complain if the server were first.
        asyncio.get_running_loop().call_later(_HANG_UP_SECONDS, self._connection.abort)
