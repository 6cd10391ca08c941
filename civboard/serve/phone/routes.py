"""Serves the phone's page, and keeps each connected phone in step with the game."""

import asyncio
from pathlib import Path
from typing import Any, Final

from civboard.engine.ruleset import Json
from civboard.host import Access
from civboard.serve.admission.visit import Visit
from civboard.serve.phone.page import PhonePage
from civboard.serve.web_server import WebServer
from civboard.serve.websocket import NOT_UNDERSTOOD, Link
from civboard.tui import game_colours
from civboard.tui.shell import themes

_HERE: Final = Path(__file__).parent
_DELAY_SECONDS: Final = 0.04
"""A phone's wait before drawing: the shared screen goes first, and a burst draws once."""
_TAPS_WAITING: Final = 20


def add_phone_page(server: WebServer) -> None:
    server.add_file("/phone", _HERE / "phone.html")
    for name in ("phone.css", "phone.js", "parts.js"):
        server.add_file(f"/{name}", _HERE / name)
    server.add_text("/colours.css", _colours().encode(), ".css")
    server.add_socket("/hand", "phone", _serve)


def _colours() -> str:
    """The terminal's two themes, as CSS variables."""
    named = {**themes.COLOURS, **game_colours.COLOURS}
    dark, light = (
        "".join(f"--{name}:{pair[index]};" for name, pair in named.items()) for index in (0, 1)
    )
    return f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"


async def _serve(link: Link, visit: Visit, access: Access) -> None:
    page, woken = PhonePage(access), asyncio.Event()
    taps: list[str] = []

    def hear(kind: str, value: Any) -> None:
        match kind, value:
            case "tap", str(button) if len(taps) < _TAPS_WAITING:
                taps.append(button)
                woken.set()
            case "tap", str():
                visit.end(f"You sent over {_TAPS_WAITING} taps ahead of the page.")
            case "say", {"text": str(text), "to": None}:
                page.say(text, None)
            case "say", {"text": str(text), "to": int(seat)}:
                page.say(text, int(seat))
            case _:
                visit.end(NOT_UNDERSTOOD)

    link.on_message, access.on_change = hear, woken.set
    ended = asyncio.create_task(visit.ended.wait())
    ended.add_done_callback(lambda _: woken.set())
    shown: Json = {}
    try:
        while not visit.ended.is_set():
            if taps and not page.tap(taps.pop(0)):
                link.send("late", None)
            await asyncio.sleep(_DELAY_SECONDS if shown else 0)
            if not taps:
                woken.clear()
            if visit.ended.is_set():
                break
            now = page.draw()
            # Only what has changed is sent, so traffic tells nothing of the others' secrets.
            if changed := {name: part for name, part in now.items() if shown.get(name, ()) != part}:
                link.send("page", changed)
            shown = now
            await woken.wait()
    finally:
        ended.cancel()
