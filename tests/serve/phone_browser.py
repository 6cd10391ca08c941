"""A phone's page in Chromium, at the size of a common phone."""

import json
import re

from tests.serve.browser import chromium
from tests.serve.guests import PATIENCE
from tests.serve.phones import LONGEST_RUN, play_together, shared_screen

SIZE = {"width": 390, "height": 844}
_READY = "button => document.querySelector(button) && !document.querySelector('.settling')"
_FAULTS = """() => {
    const shown = (node) => node.checkVisibility();
    const within = document.querySelector("dialog[open]") ?? document;
    const faults = [...within.querySelectorAll("button, input, select, summary")]
        .filter((node) => shown(node) && Math.min(node.offsetWidth, node.offsetHeight) < 44)
        .map((node) => `too small: ${node.outerHTML}`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    return faults;
}"""


class ChromiumPhone:
    """It notes all that the host sends it, each request, and each error of its scripts."""

    async def open(self, browser, url, **context):
        self.page = page = await browser.new_page(
            viewport=SIZE, is_mobile=True, has_touch=True, reduced_motion="reduce", **context
        )
        page.set_default_timeout(PATIENCE * 1000)
        self.requests, self.errors, self._frames = [], [], []
        page.on("request", lambda request: self.requests.append(request))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        await page.add_init_script("window.buzzes = 0; navigator.vibrate = () => buzzes++")
        await page.goto(url)
        await page.get_by_role("navigation").wait_for()
        return self

    def _receive(self, frame):
        self._frames.append(json.dumps(json.loads(frame), ensure_ascii=False))

    def heard(self):
        """What has arrived since this was last called."""
        frames, self._frames = self._frames, []
        return "\n".join(frames)

    async def faults(self):
        return [*self.errors, *await self.page.evaluate(_FAULTS)]

    async def tap(self, ticket, run):
        moment = "-".join(map(str, ticket))
        ids = (f"{moment}/{'+'.join(run[:size])}" for size in range(1, LONGEST_RUN + 1))
        button = ", ".join(f'[data-id="{each}"]' for each in ids)
        await self._tap_when_ready(button)
        assert not await self.faults()
        if await self.page.get_by_role("dialog").is_visible():
            await self._tap_when_ready("#confirm")

    async def _tap_when_ready(self, selector):
        """`tap` waits too, but in steps of half a second."""
        await self.page.wait_for_function(_READY, arg=selector)
        await self.page.locator(selector).first.tap()


async def play_in_chromium(driver, choices, folder):
    """Each player opens the link that the shared screen shows them, and then all play."""
    async with shared_screen(driver, folder) as table, chromium() as browser:
        await table.press("s")
        phones = []
        for name in driver.state.names:
            await table.until(lambda name=name: f"It shows {name}'s hand" in table.text)
            link = re.search(r"http://\S+", table.text)[0]
            phones.append(await ChromiumPhone().open(browser, link))
        await table.press("escape")
        await table.until(lambda: "Invitations" not in table.text)
        counts = await play_together(table, phones, choices, check_every=4)
        assert not [fault for phone in phones for fault in await phone.faults()]
        return counts
