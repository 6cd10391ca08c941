"""Chromium, for the tests that need a real browser. They carry the marker `browser`."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.serve.guests import LOOPBACK, PATIENCE
from tests.serve.programs import CHROMIUM

_FLAGS = [
    "--disable-gpu",
    "--disable-3d-apis",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
]
_KEYS = {"esc": "Escape", "shift+tab": "Shift+Tab", "dollar_sign": "$", "slash": "/", "f2": "F2"}
_TEXT = """() => window.terminal ? Array.from({length: terminal.rows},
    (_, y) => terminal.buffer.active.getLine(y).translateToString()).join("\\n") : ''"""


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    """The table's page. It notes each request, and each error of its scripts."""

    async def open(self, browser, url, size=(1280, 720)):
        self.page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
        self.page.set_default_timeout(PATIENCE * 1000)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        await self.page.goto(url)
        return self

    async def text(self):
        return await self.page.evaluate(_TEXT)

    async def size(self):
        return tuple(await self.page.evaluate("[terminal.cols, terminal.rows]"))

    async def sees(self, text):
        await self.page.wait_for_function(f"text => ({_TEXT})().includes(text)", arg=text)

    async def press(self, *keys):
        for key in keys:
            name = f"Arrow{key.title()}" if key in ("up", "down", "left", "right") else key
            await self.page.keyboard.press(
                _KEYS.get(key) or name[0].upper() + name[1:] if key[1:] else key
            )

    async def click(self, text):
        await self.sees(text)
        lines = (await self.text()).split("\n")
        y = next(y for y, line in enumerate(lines) if text in line)
        box, (columns, rows) = await self.box(), await self.size()
        await self.page.mouse.click(
            box["x"] + (lines[y].index(text) + 0.5) * box["width"] / columns,
            box["y"] + (y + 0.5) * box["height"] / rows,
        )

    async def box(self):
        return await self.page.locator(".xterm-screen").bounding_box()
