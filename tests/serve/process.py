"""`civboard host --no-screen` on loopback, in a process of its own."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

from civboard.tui.hosting.doors import Invitation
from tests.serve.guests import LOOPBACK, SIZE

FLAGS = ["--listen", LOOPBACK, "--ssh-port", "0", "--web-port", "0"]


class HostProcess:
    def __init__(self, *arguments, same_ports=False, program=None):
        """`program` is Python's arguments for a stand-in of `-m civboard`."""
        self._program = program or ["-m", "civboard"]
        self._arguments = [*arguments, "--no-screen", "--json", *FLAGS[: 2 if same_ports else None]]
        self._guests = []

    async def __aenter__(self):
        command = [sys.executable, *self._program, "host", *self._arguments]
        self.process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
        line = await self.process.stdout.readline()
        assert line, await self.process.stderr.read()
        self.printed = json.loads(line)
        return self

    async def __aexit__(self, *exception):
        """It is killed, as by a power cut."""
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
        for guest in self._guests:
            await guest.cut()

    def invitation(self, seat):
        seats = {each["seat"]: each for each in self.printed["seats"]}
        each = seats.get(seat, self.printed["watch"])
        return Invitation(each["code"], each["ssh"], each["url"], each.get("phone_url", ""))

    async def join(self, kind, seat, size=SIZE, **how):
        guest = kind(size)
        await guest.connect(self.invitation(seat), **how)
        self._guests.append(guest)
        await guest.sees("help")
        return guest
