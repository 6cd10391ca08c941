"""Sits a user at the table of a prepared game."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from civboard import games
from civboard.host.thinking import Thinker
from civboard.storage.journal import Journal
from civboard.tui.app import CivboardApp
from civboard.tui.play.session import ScreenState
from tests.tui.user import LARGE, User


def application(driver, folder, **settings):
    app = CivboardApp(folder, journal=Journal.create(driver, folder / "game.jsonl"))
    app.settings = replace(app.settings, **settings)
    return app


class Sitting(User):
    """A user at the table of a game in play."""

    def __init__(self, pilot):
        super().__init__(pilot)
        self.play = self.app.play
        self.play.latch.seconds = 0
        self.session, self.driver = self.play.session, self.app.journal.driver

    async def computers(self):
        """Wait for the computer players."""
        await self.until(
            lambda: (
                self.session.screen_state is not ScreenState.COMPUTER and not any(self.app.workers)
            )
        )

    @property
    def prompt(self):
        return self.words_in(self.app.screen.prompt)

    @property
    def chosen(self):
        return [step.option for step in self.driver.steps]

    @property
    def rows(self):
        return self.play.pointer.menu.rows

    async def point_at(self, index):
        """Highlight a row: with the down arrow, or by its place's name if it is not listed."""
        menu, scene = self.play.pointer.menu, self.play.scene
        if menu.rows[index].folded:
            await self.press("slash", *scene.grid.name(menu.rows[index].place))
            return
        if scene.aiming:
            await self.press("i")
        listed = menu.listed
        steps = listed.index(index) - (listed.index(menu.index) if menu.index in listed else -1)
        await self.mash(*["down"] * (steps % len(listed) if menu.index in listed else steps))
        assert menu.index == index

    async def choose(self, option_id):
        """Highlight an option and press Enter. A city or figures are only turned to, with Tab."""
        if option_id.startswith(("city:", "move:")) and self._opened_on:
            for _ in self.session.options:
                if self._opened_on != option_id:
                    await self.press("tab")
            assert self._opened_on == option_id
            return
        await self.point_at([row.option and row.option.id for row in self.rows].index(option_id))
        await self.press("enter")

    @property
    def _opened_on(self):
        """The city or the figures whose options the prompt lists, though none is chosen yet."""
        return next((row.answers[0] for row in self.rows if len(row.answers) > 1), None)


@contextmanager
def thinking_by(rules):
    """A test's own rules cannot be sent to another process, so its computers think in this one."""
    game = games.load(rules.name)
    with ExitStack() as patches:
        if rules is not game.rules:
            own = SimpleNamespace(load=lambda _: replace(game, rules=rules))
            patches.enter_context(patch("civboard.host.thinking.games", own))
            patches.enter_context(patch.object(Thinker, "run", staticmethod(asyncio.to_thread)))
        yield


@asynccontextmanager
async def sit(driver, folder, size=LARGE, **settings):
    app = application(driver, folder, **settings)
    with thinking_by(driver.rules):
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            try:
                yield Sitting(pilot)
            finally:
                if app.host:
                    app.host.close()
