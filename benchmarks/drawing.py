"""The soak's `--draw`: draws a game after each ability's first firing, and at sampled decisions.

An ability that no game of the soak fires gets a directed position: the cards' own tests are run,
and drawn in the same way.
"""

from collections import Counter

import pytest

from civboard import games
from civboard.engine.driver import Driver
from tests.every_game.drawing import Easel


class Painter:
    """Makes choices, and draws what follows from those that fire an ability for the first time."""

    def __init__(self, game, fired):
        """`fired` counts each ability's firings, in a game and in any copy of it."""
        self.game, self.easel, self._fired = game, Easel(game), fired
        self.abilities = set()
        """Those that were drawn after firing, at every decision up to the next rest point."""
        self._due, self._asked = set(), set()
        self._last = None

    def choose(self, driver, choose, option_id, *, sampled=False):
        before, counts = driver.position, dict(self._fired)
        choose(option_id)
        self._note(counts)
        decision = driver.decision
        asked = decision and (decision.kind, decision.topic)
        if self._due or sampled or asked not in self._asked:
            self._asked.add(asked)
            self._draw(driver, before)

    def _note(self, counts):
        self._due |= {n for n, count in self._fired.items() if count > counts[n]} - self.abilities

    def _draw(self, driver, before=None):
        due, self._due = self._due, set()
        self.easel.draw(driver, before)
        self.easel.drawn["position"] += 1
        if driver.decision is None or driver.decision.rest:
            self.abilities |= due
        else:
            self._due = due

    def new_game(self):
        self._due.clear()

    def direct(self, tests=None):
        """Run tests, by default those of the cards and rules, for the abilities yet to be drawn."""
        if tests is None:
            package = games.BY_ID[self.game.id].package
            tests = [f"tests/{package}/cards", f"tests/{package}/rules"]
        return not tests or pytest.main([*tests, "-q"], plugins=[self]) == pytest.ExitCode.OK

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        """Draw the first game that a test makes a choice in, or else the last that it sets up."""
        choose, start, played, busy = Driver.choose, Driver.__init__, [], []
        counts = Counter(self._fired)

        def started(driver, *arguments):
            start(driver, *arguments)
            if not (busy or played):
                self._last = driver

        def chosen(driver, option_id):
            played[:] = played or [driver]
            if busy or driver is not played[0] or driver.rules.name != self.game.id:
                return choose(driver, option_id)
            busy.append(self._note(counts))
            try:
                return self.choose(driver, lambda answer: choose(driver, answer), option_id)
            finally:
                busy.clear()
                counts.update(Counter(self._fired) - counts)

        self._last = None
        self.new_game()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Driver, "choose", chosen)
            patch.setattr(Driver, "__init__", started)
            result = yield
        # A card that changes a number fires when the test asks for that number.
        self._note(counts)
        if self._due and (driver := played[0] if played else self._last):
            due = set(self._due)
            self._draw(driver)
            self.abilities |= due
        return result
