"""The whole table in a browser: xterm.js on a page of ours, fed by a websocket."""

from importlib.resources import files
from pathlib import Path
from typing import Any, Final

from civboard.host import Access
from civboard.serve.admission.visit import Visit
from civboard.serve.guest_screen import GuestScreen, Preferences
from civboard.serve.web_server import WebServer
from civboard.serve.websocket import NOT_UNDERSTOOD, Link

_HERE: Final = Path(__file__).parent


def add_table_page(server: WebServer, preferences: Preferences) -> None:
    xterm = Path(str(files("textual_serve"))) / "static"
    server.add_file("/", _HERE / "table.html")
    for file in (
        _HERE / "table.css",
        _HERE / "table.js",
        xterm / "css" / "xterm.css",
        xterm / "js" / "textual.js",
    ):
        server.add_file(f"/{file.name}", file)

    async def serve(link: Link, visit: Visit, access: Access) -> None:
        def send(text: str) -> None:
            link.send_bytes(text.encode(errors="replace"))

        screen = GuestScreen(visit, send, "truecolor")

        def hear(kind: str, value: Any) -> None:
            match kind, value:
                case "stdin", str(text):
                    screen.type(text)
                case "resize", {"width": int(columns), "height": int(rows)}:
                    screen.resize(columns, rows)
                case _:
                    visit.end(NOT_UNDERSTOOD)

        link.on_message = hear
        hear("resize", link.hello.get("size"))
        await screen.run(access, preferences)

    server.add_socket("/table", "browser", serve)
