"""Guests who reach a host on loopback as real ones do, and read what their terminal would show."""

import asyncio
import codecs
import json
import os
import re
import struct
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from ipaddress import ip_address

import aiohttp
import asyncssh
import pyte
from yarl import URL

from civboard import api
from civboard.host import Host, TableOptions
from civboard.serve.limits import Limits
from civboard.serve.servers import Options, Servers
from civboard.storage.journal import Journal

LOOPBACK = "127.0.0.1"
SIZE = (120, 40)
PATIENCE = 30
QUICK = Limits(wrong_code_seconds=0.01)
POINTER_SHAPE = re.compile("\x1b]22;.*?\a")
KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "enter": "\r",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "escape": "\x1b[27u",  # As the kitty protocol has it, so that no delay is needed.
    "esc": "\x1b[27u",
    "space": " ",
    "backspace": "\x7f",
    "f2": "\x1bOQ",
    "ctrl+q": "\x11",
    "dollar_sign": "$",
    "slash": "/",
}


async def until(condition, what=lambda: "", pause=0.002):
    try:
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                await asyncio.sleep(pause)
    except TimeoutError:
        raise AssertionError(f"It never happened.\n{what()}") from None
    return found


class Guest:
    """A terminal. Subclasses connect it."""

    def __init__(self, size=SIZE):
        self.size, self.received, self.gone = size, "", False
        self._screen = pyte.Screen(*size)
        self._stream, self._drawn, self._lines = pyte.Stream(self._screen), 0, {}
        self._decode = codecs.getincrementaldecoder("utf-8")().decode

    def receive(self, data):
        self.received += self._decode(data)

    @property
    def screen(self):
        # pyte would take the mouse pointer's shape for a title.
        self._stream.feed(POINTER_SHAPE.sub("", self.received[self._drawn :]))
        self._drawn = len(self.received)
        return self._screen

    @property
    def text(self):
        screen = self.screen
        while screen.dirty:
            row = screen.buffer[y := screen.dirty.pop()]
            self._lines[y] = "".join(row[x].data for x in range(screen.columns))
        return "\n".join(self._lines[y] for y in range(screen.lines))

    @property
    def bells(self):
        return POINTER_SHAPE.sub("", self.received).count("\a")

    @property
    def words(self):
        return " ".join(self.text.replace("│", " ").split())

    @property
    def farewell(self):
        return self.received.rpartition("\x1b[23;0t")[2].strip()

    async def sees(self, text):
        await until(lambda: text in self.words, lambda: f"{text!r} in:\n{self.text}")

    async def is_told(self, why):
        await until(lambda: self.gone, lambda: self.text)
        assert why in self.farewell

    async def press(self, *keys):
        await self.type("".join(KEYS.get(key, key) for key in keys))

    async def resize(self, *size):
        self.size = size
        self.screen.resize(min(size[1], 200), min(size[0], 500))
        await self._send_size()


def login(invitation):
    """The port and the code in an invitation's command."""
    _, _, port, target = invitation.ssh.split()
    code, address = target.split("@")
    assert address == LOOPBACK
    return int(port), code


def ssh_connect(port, code):
    return asyncssh.connect(
        LOOPBACK,
        port,
        username=code,
        known_hosts=None,
        config=None,
        client_keys=None,
        agent_path=None,
        gss_host=None,
    )


class SshGuest(Guest):
    async def connect(self, invitation, code=None, term="xterm-256color", **session):
        guest = self

        class Session(asyncssh.SSHClientSession):
            def data_received(self, data, datatype):
                guest.receive(data)

            def connection_lost(self, exc):
                guest.gone = True

        port, own_code = login(invitation)
        self.connection = await ssh_connect(port, code or own_code)
        self.channel, _ = await self.connection.create_session(
            Session, term_type=term, term_size=self.size, encoding=None, **session
        )

    async def type(self, text):
        with suppress(BrokenPipeError):
            self.channel.write(text if isinstance(text, bytes) else text.encode())

    async def _send_size(self):
        self.channel.change_terminal_size(*self.size)

    async def cut(self):
        self.connection.abort()


class WebGuest(Guest):
    """It speaks to the websocket as the page does."""

    ending = None

    async def connect(self, invitation, code=None, route="table"):
        url = URL(invitation.url)
        assert url.host == LOOPBACK
        self._client = aiohttp.ClientSession()
        try:
            self.socket = await self._client.ws_connect(
                url.origin() / route, origin=str(url.origin()), compress=15, max_msg_size=0
            )
        except BaseException:
            await self._client.close()
            raise
        await self.say("hello", {"code": code or url.fragment, "size": self._size()})
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.receive(message.data)
            elif message.type is aiohttp.WSMsgType.TEXT and message.json()[0] == "end":
                self.ending = message.json()[1]
        self.gone = True

    @property
    def farewell(self):
        return self.ending["why"] if self.ending else ""

    def _size(self):
        return {"width": self.size[0], "height": self.size[1]}

    async def say(self, *message):
        with suppress(ConnectionError):
            await self.socket.send_str(json.dumps(message))

    async def type(self, text):
        await self.say("stdin", text)

    async def _send_size(self):
        await self.say("resize", self._size())

    async def cut(self):
        self._reading.cancel()
        self.socket._response.close()
        await self._client.close()


def ssh_command(invitation, *flags):
    """The invitation's own command, kept away from the user's files and keys."""
    login(invitation)
    own = ["-F", "none", "-o", "UserKnownHostsFile=/dev/null", "-o", "StrictHostKeyChecking=no"]
    program, *rest = invitation.ssh.split()
    return [program, *own, "-o", "IdentityAgent=none", "-o", "LogLevel=error", *flags, *rest]


class OpenSshGuest(Guest):
    """The `ssh` program, in a pseudo-terminal."""

    async def connect(self, invitation):
        import fcntl
        import termios

        self._ours, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", *self.size[::-1], 0, 0))
        self.process = await asyncio.create_subprocess_exec(
            *ssh_command(invitation, "-e", "none"),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={**os.environ, "TERM": "xterm-256color"},
        )
        os.close(theirs)
        asyncio.get_running_loop().add_reader(self._ours, self._read)

    def _read(self):
        try:
            data = os.read(self._ours, 1 << 16)
        except OSError:
            data = b""
        self.receive(data)
        if not data:
            self.gone = True
            asyncio.get_running_loop().remove_reader(self._ours)

    async def type(self, text):
        os.write(self._ours, text.encode())

    async def cut(self):
        if self._ours is not None:
            asyncio.get_running_loop().remove_reader(self._ours)
            with suppress(ProcessLookupError):
                self.process.kill()
            await self.process.wait()
            os.close(self._ours)
            self._ours = None


class Table:
    """A hosted game, and the guests that a test has brought to it."""

    def __init__(self, host, doors, bugs, stack):
        self.host, self.doors, self.bugs, self._stack = host, doors, bugs, stack
        self.driver = host.journal.driver

    async def knock(self, kind, seat, size=SIZE, **how):
        guest = kind(size)
        await guest.connect(self.doors.invitation(seat), **how)
        self._stack.push_async_callback(guest.cut)
        return guest

    async def join(self, kind, seat, size=SIZE, **how):
        guest = await self.knock(kind, seat, size, **how)
        await guest.sees("help")
        return guest


def new_game(players=("Ann", "Bo"), game="civilization", seed=1, **setup):
    return api.start(players, seed=seed, game=game, **setup)


@asynccontextmanager
async def hosted(path, driver=None, *, options=None, **limits):
    """Host the save at the path, which is made from the driver if it is not there yet."""
    driver = driver or new_game()
    journal = Journal.open(driver.rules, path) if path.exists() else Journal.create(driver, path)
    host, bugs = Host(journal, TableOptions(pause=0)), []
    usual = Options(ip_address(LOOPBACK), 0, 0, limits=replace(QUICK, **limits))
    doors = Servers(host, replace(usual, **options or {}), bugs.append)
    try:
        await doors.open()
        host.set_remote(host.people)
        host.start()
        async with AsyncExitStack() as stack:
            try:
                yield Table(host, doors, bugs, stack)
            finally:
                doors.close()
                await doors.wait_closed()
    finally:
        host.close()
    if bugs:
        raise bugs[0]
