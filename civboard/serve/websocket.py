"""A websocket to one of our pages. `websocket.js` is its other end.

A text message is a JSON list that starts with its kind. The page's first is
`["hello", {"code": …}]`, and the server's last is `["end", {"why": …, "again": …}]`.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Final, cast

from aiohttp import WSMessage, WSMsgType, web

from civboard.serve.admission.visit import BUG, Visit
from civboard.serve.errors import Refused
from civboard.serve.limits import Limits

NOT_UNDERSTOOD: Final = "Your browser sent something that the game does not understand."
_GOODBYE_SECONDS: Final = 2
_FRAMING: Final = 16
"""About how many bytes of JSON wrap a key. They are not counted as input, to match SSH."""


class Link:
    def __init__(self, request: web.Request, limits: Limits) -> None:
        self._request = request
        self.socket = web.WebSocketResponse(
            heartbeat=limits.keepalive_seconds * 2,
            max_msg_size=limits.message_bytes,
            autoping=False,  # Pings must count against the input limit too.
        )
        self.hello: dict[str, Any] = {}
        """The page's first message, with its code. Like every message, it is not to be trusted."""
        self.on_message: Callable[[str, Any], None] = lambda kind, value: None
        """Called with each later message's kind and value. Set it before the first `await`."""
        self._outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._unsent = 0

    async def open(self) -> None:
        await self.socket.prepare(self._request)

    async def hear_code(self) -> str:
        """The code in the page's first message. Raises `Refused` if it has none."""
        match _decoded(await self.socket.receive()):
            case ["hello", {"code": str(code)} as hello]:
                self.hello = cast(dict[str, Any], hello)
                return code
        raise Refused(NOT_UNDERSTOOD)

    @asynccontextmanager
    async def carrying(self, visit: Visit) -> AsyncIterator[None]:
        """Carry messages both ways, within the visit's limits."""
        self._visit = visit
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._deliver())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            for outcome in await asyncio.gather(*tasks, return_exceptions=True):
                if isinstance(outcome, Exception):
                    raise outcome

    def send(self, kind: str, value: object) -> None:
        """Queue a message for the page. It never waits, so a stalled guest holds up nobody."""
        self._post(json.dumps([kind, value]))

    def send_bytes(self, data: bytes) -> None:
        self._post(data)

    def _post(self, message: bytes | str) -> None:
        if not self._visit.ended.is_set() and self._visit.may_send(self._unsent):
            self._unsent += len(message)
            self._outbox.put_nowait(message)

    async def _deliver(self) -> None:
        try:
            while True:
                message = await self._outbox.get()
                if isinstance(message, bytes):
                    await self.socket.send_bytes(message)
                else:
                    await self.socket.send_str(message)
                self._unsent -= len(message)
        except ConnectionError:
            self._visit.end(may_return=True)

    async def _listen(self) -> None:
        visit = self._visit
        # The server's coroutine has not set `on_message` yet if tasks start eagerly.
        await asyncio.sleep(0)
        try:
            async for message in self.socket:
                if message.type is WSMsgType.ERROR:
                    return
                if not visit.may_hear(max(1, len(message.data) - _FRAMING)):
                    return
                if message.type is WSMsgType.PING:
                    await self.socket.pong(message.data)
                elif message.type is not WSMsgType.PONG:
                    self._hear(_decoded(message))
        except ConnectionError:
            visit.end(may_return=True)
        except Exception:
            visit.end(BUG)
            raise
        finally:
            if self.socket.closed:
                visit.end(may_return=True)

    def _hear(self, message: object) -> None:
        match message:
            case ["ping"]:
                self.send("pong", None)
            case [str(kind), value]:
                self.on_message(kind, value)
            case _:
                self._visit.end(NOT_UNDERSTOOD)

    async def close(self, why: str, *, may_return: bool) -> None:
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self.socket.send_json(["end", {"why": why, "again": may_return}])
                await self.socket.close()
                return
        if transport := self._request.transport:
            transport.abort()


def _decoded(message: WSMessage) -> object:
    try:
        return json.loads(message.data) if message.type is WSMsgType.TEXT else None
    except (ValueError, RecursionError):
        return None
