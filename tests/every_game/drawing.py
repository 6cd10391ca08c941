"""Draws all that any seat could be shown at a position. The tests and the soak both use it.

It paints on canvases without a terminal, so a position takes a fraction of a second.
"""

import random
import tempfile
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

from textual.geometry import Size

from civboard.engine.driver import Driver
from civboard.host import Host
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from civboard.tui.export.page import page_of
from civboard.tui.export.pictures import Studio, painted
from civboard.tui.game_screens import screens_of
from civboard.tui.play.controller import Play
from civboard.tui.play.panels.curtain import Curtain
from civboard.tui.play.panels.prompt import Prompt
from civboard.tui.play.scene import Stage
from civboard.tui.play.session import ScreenState

SIZES = (Size(80, 23), Size(100, 31), Size(120, 39), Size(160, 47), Size(230, 63))
"""The table's room in five windows, each less its key bar."""
MOST_ROWS = 12
"""So many of a prompt's rows are painted highlighted. Every row is previewed."""


def screenfuls(studio, screens, driver, before, seat):
    """Each pointer and curtain that a seat is shown, or with None a shared keyboard.

    This is the only function here that knows how a game is put on a screen. `before` is the
    position of the last choice, which is made again so that its outcome is shown too.
    """
    twin = driver.copy() if before is None else Driver(driver.rules, before)
    seats = range(len(twin.state.names))
    twin.controllers = tuple(None if seat in (None, each) else "easy" for each in seats)
    if before is not None:
        twin.opening, twin.steps = driver.opening, driver.steps[:-1]
    host = Host(SimpleNamespace(driver=twin, notices=(), error="", path=Path("undrawn.jsonl")))
    play = Play(studio, host.keyboard(), screens.scene, screens.prompts)
    play.start(SimpleNamespace(open=list, show=list, close=list, on_top=False))
    session = play.session
    if before is not None and len(twin.steps) < len(driver.steps):
        play.access.on_change = None
        if session.asking:
            play.change(lambda: session.choose(driver.steps[-1].option))
        else:
            play.change(lambda: host._play.answer_for_computer(driver.steps[-1].option))
    yield play.pointer, play.handover
    if session.screen_state is ScreenState.CURTAIN:
        play.change(session.lift)
        yield play.pointer, play.handover
    if session.screen_state is ScreenState.PROMPT and play.pointer.decision is None:
        play.pointer.menu.rows[0].action()
        yield play.pointer, play.handover


class Easel:
    def __init__(self, game, seed=0):
        self.game, self.screens = game, screens_of(game.id)
        self.chance, self.studio = random.Random(seed), Studio(ascii_only=False)
        self.drawn = Counter()
        """How often each kind of panel, page and so on was drawn."""
        with self.studio.as_current():
            self._prompt, self._curtain = Prompt(print, print), Curtain(print)
            self._table = self.screens.table(self._prompt, print, self._curtain)

    def draw(self, driver, before=None):
        """Every panel, prompt, page and hint, for each seat and for a shared keyboard."""
        state = driver.state.copy()
        with self.studio.as_current():
            hint = self._hint(driver)
            for seat in (None, *range(len(state.names))):
                for pointer, handover in screenfuls(
                    self.studio, self.screens, driver, before, seat
                ):
                    self._curtain.handover = handover
                    self._play(pointer, hint)
                self._pages(driver.view(seat), seat)
            self._replay(driver)
        assert driver.state == state, "drawing changed the game"

    def export(self, driver):
        """The whole game as a web page, as the table saw it and with every secret."""
        with tempfile.TemporaryDirectory() as folder:
            save(driver, Path(folder, "game.jsonl"))
            replay = Replay.open(self.game.rules, Path(folder, "game.jsonl"))
            for reveal in (False, True):
                assert "<pre" in page_of(replay, "game", reveal=reveal)
                self.drawn["export"] += 1

    def _hint(self, driver):
        if driver.decision is None:
            return ()
        self.drawn["hint"] += 1
        return (self.game.hint(driver.copy(), "normal").option,)

    def _paint(self, scene, size=None):
        self._table.present(scene)
        for panel, region in self._table.plan(size or self.chance.choice(SIZES)).items():
            painted(panel, region.size)
            self.drawn[type(panel).__name__] += 1

    def _play(self, pointer, hint):
        scene, rows = pointer.scene, range(len(pointer.menu.rows))

        def paint(size=None):
            self._prompt.show(pointer.menu)
            self._paint(scene, size)

        for size in SIZES if pointer.decision else [None]:
            paint(size)
        if scene.curtained:
            return
        shown = self.chance.sample(rows, min(len(rows), MOST_ROWS))
        for index in rows:
            pointer.point(index)
            if index in shown:
                paint()
        pointer.suggest(hint)
        for place in self._places(pointer):
            pointer.aim(place)
            pointer.grid.topic(place, scene.seat)
            paint()
        pointer.to_list()
        for scene.stage in (Stage.HAND, Stage.RECAP):
            paint()
        scene.stage, scene.legend = Stage.MAP, scene.HAS_LEGEND
        scene.zoom = self.chance.randrange(4)
        scene.overlay = self.chance.choice(["", *scene.OVERLAYS])
        paint()

    def _places(self, pointer):
        """Where the last thing happened, and somewhere near a player's home."""
        grid, scene = pointer.grid, pointer.scene
        near = grid.step(grid.home(scene.seat), *self.chance.choices((-1, 0, 1), k=2))
        news = scene.on_map(scene.story.events[-5:]) if grid is scene.grid else []
        return [near, *(event.places[-1] for event in news[-1:])]

    def _pages(self, view, seat):
        """A seat's own pages, or everybody's for whoever has no seat."""
        scene, size = self.screens.scene(view, 0), self.chance.choice(SIZES)
        entries = self.game.encyclopedia(view.state.expansions)
        for scene.seat in range(len(view.state.names)) if seat is None else [seat]:
            for name, page in self.screens.pages.items():
                for line in page.lines(scene, size.width):
                    entries.get(line.topic)
                self.drawn[f"page: {name}"] += 1
                if page.picture:
                    picture = page.picture()
                    picture.scene = scene
                    painted(picture, Size(68, size.height - 6))

    def _replay(self, driver):
        """With everything faceup, as a replay and an export may show it."""
        scene = self.screens.scene(driver.view(None, reveal=True), 0)
        scene.tell([*driver.events()], 3, reveal=True)
        self.studio.map_of(self.screens, scene)
        self._pages(scene.view, None)
        scene.seat, scene.stage = scene.active, Stage.BATTLE if scene.fighters else Stage.MAP
        self._paint(scene)
        if driver.decision is None:
            assert self.screens.verdict(scene)
