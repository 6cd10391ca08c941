"""Somebody at the real application, who presses keys and reads the screen."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from textual import events
from textual.keys import key_to_character

from civboard.resources import shipped
from civboard.tui.app import CivboardApp
from tests.tui.internals import notices_of, strips_of

LARGE = (120, 40)
SMALL = (80, 24)
FROZEN = Path(str(shipped("saves"))) / "format-1.jsonl"
"""Ann, Zoë and a computer in turn 5. The file never changes."""


def with_a_save(folder, name="evening"):
    folder.mkdir(exist_ok=True)
    return Path(shutil.copy(FROZEN, folder / f"{name}.jsonl"))


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def mash(self, *keys):
        """Press keys faster than the screen can answer them."""
        for key in keys:
            self.app.post_message(events.Key(key, key_to_character(key)))
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            await self.mash(key)

    async def type(self, text):
        for letter in text:
            self.app.post_message(events.Key(letter, letter))
        await self.settle()

    async def settle(self):
        """Wait until no message is on its way. `Pilot.press` waits far longer, for the clock."""
        calm = 0
        while calm < 2:
            await self.pilot.pause(0)
            screen = self.app.screen
            nodes = [self.app, *screen.walk_children(with_self=True)]
            busy = any(node.message_queue_size for node in nodes) or not screen.is_mounted
            calm = 0 if busy and self.app.is_running and not self.app.failure else calm + 1

    async def pick(self, label):
        """Go down a list to the row that starts so, and press Enter."""
        picker = self.app.screen.query("Picker").last()
        row = next(n for n, row in enumerate(picker.rows) if row.plain.strip().startswith(label))
        await self.mash(*["down"] * ((row - picker.index) % len(picker.rows)))
        await self.press("enter")

    async def until(self, done):
        async with asyncio.timeout(60):
            while not done():
                await asyncio.sleep(0.005)
        await self.settle()

    async def click(self, text, within=None):
        """Click where the screen shows this text, if need be within its first columns."""
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line[:within])
        await self.pilot.click(offset=(line.index(text), y))
        await self.settle()

    @property
    def strips(self):
        return strips_of(self.app.screen)

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen without its frames and line breaks."""
        return " ".join(self.text.replace("│", " ").split())

    def words_in(self, widget):
        """The words inside a widget's border, without their line breaks."""
        x, y, width, height = widget.region
        inside = self.strips[y + 1 : y + height - 1]
        return " ".join(" ".join(line.crop(x + 1, x + width - 1).text for line in inside).split())

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def notices(self):
        return notices_of(self.app)


@asynccontextmanager
async def opened(folder, size=SMALL, **options):
    app = CivboardApp(folder, **options)
    async with app.run_test(size=size) as pilot:
        user = User(pilot)
        await user.settle()
        try:
            yield user
        finally:
            if app.journal:
                app.journal.close()
