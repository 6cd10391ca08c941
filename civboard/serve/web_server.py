"""The web server: pages that hold no secret, and websockets that need a code.

A link carries its code after the `#`. Browsers send that part nowhere, so it reaches no log of a
tunnel or proxy, and no referrer. The page's script sends it as the websocket's first message.
"""

import asyncio
import gzip
import logging
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Final, cast

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from civboard.host import Access
from civboard.serve import addresses
from civboard.serve.admission.code_check import Reception
from civboard.serve.admission.lobby import Lobby
from civboard.serve.admission.visit import Visit, Way
from civboard.serve.errors import Refused
from civboard.serve.websocket import Link

Serve = Callable[[Link, Visit, Access], Awaitable[None]]
"""Looks after a guest who has been let in, until `visit.ended` is set."""

_HEADERS: Final = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    # xterm.js makes its own style elements.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
}
_TYPES: Final = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
"""Content types. `mimetypes` would ask the Windows registry, which often gets scripts wrong."""

_SILENT: Final = logging.Logger("civboard.web", logging.CRITICAL + 1)
"""aiohttp logs each malformed request with a traceback, which would land on the host's screen."""


class WebServer:
    def __init__(self, reception: Reception, public_url: str) -> None:
        self.reception = reception
        self._public = _site(public_url) if public_url else None
        self._app = web.Application(middlewares=[self._guard])
        self._app.on_response_prepare.append(_add_headers)
        self._runner = web.AppRunner(self._app, access_log=None, logger=_SILENT, shutdown_timeout=2)
        self._servers: list[asyncio.Server] = []
        self.add_file("/websocket.js", Path(__file__).with_name("websocket.js"))

    def add_file(self, route: str, file: Path) -> None:
        """Serve a file. It needs no code, so it must hold no secret."""
        self.add_text(route, file.read_bytes(), file.suffix)

    def add_text(self, route: str, body: bytes, suffix: str) -> None:
        """Serve UTF-8 as if it were a file with that suffix."""
        kind = _TYPES[suffix]
        packed = cache(lambda: gzip.compress(body, 6))

        async def send(request: web.Request) -> web.Response:
            response = web.Response(body=body, content_type=kind, charset="utf-8")
            if "gzip" in request.headers.get("Accept-Encoding", ""):
                response.body, response.headers["Content-Encoding"] = packed(), "gzip"
            return response

        self._app.router.add_get(route, send)

    def add_socket(self, route: str, way: Way, serve: Serve) -> None:
        """A websocket behind the origin check, the code and the limits. See `websocket.js`."""
        self._app.router.add_get(route, partial(self._receive, way, serve), allow_head=False)

    async def start(self, sockets: Sequence[socket.socket]) -> None:
        await self._runner.setup()
        loop = asyncio.get_running_loop()
        for listener in sockets:
            self._servers.append(await loop.create_server(self._accept, sock=listener))

    def stop_listening(self) -> None:
        for server in self._servers:
            server.close()

    async def close(self) -> None:
        """Stop the server. End all visits first."""
        await self._runner.cleanup()

    def _accept(self) -> asyncio.Protocol:
        assert self._runner.server is not None
        return _Counted(self._runner.server(), self.reception.lobby)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse public addresses, or a forwarded port would put plain HTTP on the internet."""
        if not (request.remote and addresses.is_private(addresses.parse(request.remote))):
            raise web.HTTPForbidden(text="This page is served to private networks only.")
        return await handler(request)

    def _is_own_page(self, request: web.Request) -> bool:
        """Whether the page that opens a websocket came from this server.

        Any site can point a name of its own at this machine, so a name must be the public URL's or
        one of the local network's.
        """
        with suppress(ValueError):
            _, name, _ = origin = _site(request.headers.get("Origin", ""))
            if origin == self._public:
                return True
            if not name.endswith(".local"):
                addresses.parse(name)
            return origin == _site(f"http://{request.host}")
        return False

    async def _receive(self, way: Way, serve: Serve, request: web.Request) -> web.StreamResponse:
        if not self._is_own_page(request):
            raise web.HTTPForbidden(text="This websocket is for the game's own page.")
        reception = self.reception
        link = Link(request, reception.limits)
        await link.open()
        try:
            code = await link.hear_code()
            seat = await reception.identify(code, request.remote or "")
            visit = Visit(seat, way, reception.limits)
            with reception.admit(visit, code) as access:
                reception.lobby.leave(request.protocol)
                async with link.carrying(visit):
                    await serve(link, visit, access)
        except Refused as refusal:
            await link.close(str(refusal), may_return=False)
        else:
            await link.close(visit.farewell, may_return=visit.may_return)
        return link.socket


def _site(text: str) -> tuple[str, str, int | None]:
    url = URL(text)
    return url.scheme, url.host or "", url.port


class _Counted(asyncio.Protocol):
    """Puts each HTTP connection in the lobby, since aiohttp sets no limit on their number."""

    def __init__(self, handler: web.RequestHandler, lobby: Lobby) -> None:
        self._handler, self._lobby = handler, lobby

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._handler.connection_made(transport)
        self._lobby.enter(self._handler, cast(asyncio.Transport, transport).abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lobby.leave(self._handler)
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
