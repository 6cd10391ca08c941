"""The replay viewer: a recorded game on the same table as play."""

from functools import partial
from itertools import takewhile
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer

from civboard.engine.decision import Decision
from civboard.engine.errors import SaveError
from civboard.engine.view import View
from civboard.kit.standings import BATTLE
from civboard.review.background import BackgroundReview
from civboard.storage.replay import Replay
from civboard.storage.text import printable
from civboard.tui.game_screens import screens_of
from civboard.tui.play.scene import Stage
from civboard.tui.reference.screen import ReferenceScreen
from civboard.tui.reference.viewpoint import Viewpoint
from civboard.tui.replay.mistakes_and_advice import Coach
from civboard.tui.replay.play_on import ask_to_play_on
from civboard.tui.replay.playhead import Playhead
from civboard.tui.replay.side_panel import Controls
from civboard.tui.replay.timeline import Timeline
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.widgets.dialogs import Ask
from civboard.tui.shell.widgets.key_bar import KeyBar
from civboard.tui.victory.screen import VictoryScreen

SPEEDS = (1, 2, 4, 8, 16)
"""Choices a second."""
_AFTER_THE_END = ("charts", "mistake", "best_options", "try_again")
"""The actions that an unfinished game lacks, since its win chances would tell its secrets."""


class ReplayScreen(keys.Reworded, Screen[None]):
    HELP = """
    Step through a recorded game, or let it play. On the timeline the numbers are turns, or ages
    in a game that has them, and each × is a battle; click it to jump. Enter on a line of the log
    jumps to that moment.

    A finished game is reviewed while you watch. The curve is each player's chance to win, and each
    ? is a mistake, which the map shows with ✗ for what was played and ✓ for what was better. At
    any choice you can ask for the best options, or make it yourself and play on from there.

    You can watch as the whole table saw it, as one player did, or with every secret shown. A game
    that is not over asks before it shows any secret. Playing on starts a new game from this moment,
    with new draws, and leaves the recorded one as it is.
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "aim(-1, 0)", "aim", priority=True),
        Binding("up", "aim(0, -1)", "aim", priority=True),
        Binding("down", "aim(0, 1)", "aim", priority=True),
        Binding("right", "aim(1, 0)", "aim", priority=True),
        Binding("escape", "close_legend", show=False, priority=True),
        Binding("escape", "aim_no_more", "back", priority=True),
        Binding("escape", "close_coach", "back", priority=True),
        keys.BACKWARD.bind("step('choice', -1)"),
        keys.FORWARD.bind("step('choice', 1)"),
        keys.NEXT_MISTAKE.bind("mistake(1)"),
        keys.PREVIOUS_MISTAKE.bind("mistake(-1)", show=False),
        keys.TRY_AGAIN.bind(),
        keys.BEST_OPTIONS.bind(),
        keys.PREVIOUS_PHASE.bind("step('phase', -1)"),
        keys.NEXT_PHASE.bind("step('phase', 1)"),
        keys.AUTOPLAY.bind(),
        keys.CHARTS.bind(),
        keys.PREVIOUS_TURN.bind("step('turn', -1)"),
        keys.NEXT_TURN.bind("step('turn', 1)"),
        keys.NEXT_BATTLE.bind("step('battle', 1)"),
        keys.PREVIOUS_BATTLE.bind("step('battle', -1)", show=False),
        keys.WATCH_AS.bind(),
        keys.SEARCH.bind(),
        keys.PLAY_ON.bind(),
        keys.FASTER.bind("speed(1)"),
        keys.SLOWER.bind("speed(-1)"),
        keys.FIRST.bind(show=False),
        keys.LAST.bind(show=False),
        keys.INSPECT.bind(),
        keys.ZOOM.bind(show=False),
        keys.LEGEND.bind(show=False),
        *keys.REFERENCE,
        keys.LOOK_UP.bind("app.look_up", show=False),
        keys.LEAVE.bind("dismiss", show=False),
        Binding("escape", "dismiss", "back"),
    ]

    def __init__(
        self,
        replay: Replay[Any],
        seat: int | None = None,
        index: int | None = None,
        *,
        own: bool = True,
    ) -> None:
        """It opens as `seat` saw it, if one is given, and at an index with its verdict.

        A guest's replay is not their `own`: it names no file, and starts no new game.
        """
        super().__init__()
        self._own = own
        self.replay, self.playhead = replay, Playhead(replay)
        self._screens = screens_of(replay.rules.name)
        self.wording = self._screens.wording
        self.playhead.index = index or 0
        self._sent_here = index is not None
        self._seat = seat if replay.result else None
        self._wanted_seat = None if replay.result else seat
        self._reveal = seat is None and replay.result is not None
        self._speed = 1
        self._aiming, self._zoom = False, 0
        self._cursor: int | None = None
        self._timer: Timer | None = None
        self._marks = {
            "choice": range(replay.choices + 1),
            "phase": self.playhead.phases,
            "turn": self.playhead.turns,
            "battle": self.playhead.marks(BATTLE),
        }
        self._coach = Coach(BackgroundReview.of(replay)) if replay.result else None
        self._set_scene(self.playhead.index)
        self._controls = Controls(self.playhead, self._marks["battle"], self.scene, self._coach)
        self._table = self._screens.table(self._controls, self._inspect)

    @property
    def viewpoint(self) -> Viewpoint:
        head, scene = self.playhead, self.scene
        told = len(head.story)
        return Viewpoint(self._screens, scene.view, head.events, scene.seat, self._eyes[1], told)

    @property
    def topic(self) -> str:
        scene = self.scene
        if self._cursor is not None:
            return scene.grid.topic(self._cursor, scene.active)
        return "battle" if scene.fighters else scene.phase

    def compose(self) -> ComposeResult:
        yield self._table
        yield KeyBar()

    def on_mount(self) -> None:
        name = f" · {printable(self.replay.path.stem)}" if self._own else ""
        self._controls.border_title = Content(f"Replay{name}")
        self._draw()
        if self._wanted_seat is not None:
            self.call_after_refresh(self._watch_as, self._wanted_seat + 1)
        if self._sent_here:
            self._tell_verdict()

    def on_screen_suspend(self) -> None:
        self._pause()

    @property
    def _eyes(self) -> tuple[int | None, bool]:
        """Whose secrets show, and whether everybody's do. A second try shows only its seat's."""
        if self._coach and self._coach.seat is not None:
            return self._coach.seat, False
        return self._seat, self._reveal

    def _view_at(self, index: int) -> View[Any]:
        seat, reveal = self._eyes
        return self._screens.game.view(self.replay.state(index), seat, reveal=reveal)

    def _view_during(self, index: int, kind: str) -> View[Any] | None:
        state = self.replay.state_during(index, kind)
        seat, reveal = self._eyes
        return state and self._screens.game.view(state, seat, reveal=reveal)

    def _set_scene(self, index: int) -> None:
        view, head = self._view_at(index), self.playhead
        head.index = index
        scene = self.scene = self._screens.scene(view, 0, status="Game over")
        scene.tell(head.story, head.fresh, reveal=self._eyes[1])
        scene.seat = scene.active if view.seat is None else view.seat
        scene.focus = self._action()
        if self._coach and self._coach.display:
            scene.lit, scene.lit_are_keys = self._coach.marks, False
            scene.focus = next(iter(scene.lit), scene.focus)
            scene.seat = self.replay.steps[index].seat if view.seat is None else view.seat
        elif index:
            scene.look_back(self.replay.steps[index - 1].events, partial(self._view_during, index))
        scene.stage = Stage.BATTLE if scene.fighters or scene.glimpse else Stage.MAP
        if view.state.result is None:
            scene.deciding, scene.status = (*scene.fighters, scene.active)[0], "to play"

    def _action(self) -> int:
        """The last place at which anything happened in this phase, or else its player's home."""
        scene = self.scene
        phase = takewhile(lambda event: event.kind != "phase", reversed(scene.story.events))
        seen = scene.on_map(filter(scene.story.sentence, [*reversed(scene.story.news), *phase]))
        return seen[0].places[-1] if seen else scene.grid.home(scene.active)

    def _present(self) -> None:
        scene = self.scene
        scene.zoom, scene.cursor, scene.aiming = self._zoom, self._cursor, self._cursor is not None
        self._table.present(scene)

    def _inspect(self, place: object) -> None:
        if place is None or isinstance(place, int):
            self._cursor = place
            self._present()

    def seek(self, index: int) -> None:
        if self._coach and self._coach.display:
            self._coach.close()
        self._show(index)

    def on_coach_changed(self) -> None:
        self._show(self.playhead.index)

    def _show(self, index: int) -> None:
        coaching = bool(self._coach and self._coach.display)
        if coaching != self._controls.has_class("-coaching"):
            self._controls.set_class(coaching, "-coaching")
            self.refresh_bindings()
        try:
            self._set_scene(index)
        except SaveError as error:
            self._pause()
            self.notify(str(error), severity="error")
            return
        self._draw()

    def seek_event(self, event: int | None) -> None:
        if event is not None:
            self.seek(self.playhead.index_of(event))

    def _draw(self) -> None:
        story, fresh = self.playhead.story, self.playhead.fresh
        self._present()
        told = [e.told_to(self._seat, reveal=self._reveal) for e in story[len(story) - fresh :]]
        self._controls.tell(told)
        self._draw_status()

    def _draw_status(self) -> None:
        motion = (
            f"► {SPEEDS[self._speed]} a second"
            if self._timer
            else f"Paused, speed {SPEEDS[self._speed]}"
        )
        status = Content.assemble(
            "Choice ",
            (str(self.playhead.index), "bold"),
            (f" of {self.playhead.end}\n", "$muted"),
            (self._ways_to_watch()[self._watching], "$muted"),
        )
        self._controls.status.update(status, layout=False)
        self._controls.border_subtitle = motion
        if self._coach and self._coach.display:
            onward = keys.PLAY_ON if self._coach.new_choice and self._own else keys.TRY_AGAIN
            self._controls.border_subtitle = f"{shell_of(self).key_for(onward)} {onward.label}"

    def _ways_to_watch(self) -> list[str]:
        seats = [f"As {name} saw it" for name in self.replay.names]
        return ["As the table saw it", *seats, "With everything shown"]

    @property
    def _watching(self) -> int:
        if self._reveal:
            return len(self.replay.names) + 1
        return 0 if self._seat is None else self._seat + 1

    def action_step(self, unit: str, direction: int) -> None:
        self._pause()
        head, marks = self.playhead, self._marks[unit]
        index = head.after(marks) if direction > 0 else head.before(marks)
        if index is not None:
            self.seek(index)
        elif unit == "battle":
            self.notify(f"There is no {'later' if direction > 0 else 'earlier'} battle.")
        else:
            self.seek(head.end if direction > 0 else 0)

    def action_first(self) -> None:
        self.seek(0)

    def action_last(self) -> None:
        self.seek(self.playhead.end)

    def on_timeline_sought(self, event: Timeline.Sought) -> None:
        self.seek(event.index)
        self._tell_verdict()

    def action_autoplay(self) -> None:
        if self._timer:
            self._pause()
            return
        if self.playhead.index == self.playhead.end:
            self.seek(0)
        self._timer = self.set_interval(1 / SPEEDS[self._speed], self._advance)
        self._draw_status()

    def _advance(self) -> None:
        """A choice that this viewer hears nothing of gets no time of its own."""
        head, steps = self.playhead, self.replay.steps
        index = min(head.index + 1, head.end)
        while index < head.end and not any(
            event.told_to(self._seat, reveal=self._reveal) for event in steps[index - 1].events
        ):
            index += 1
        self.seek(index)
        if index == head.end:
            self._pause()

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None
            self._draw_status()

    def action_speed(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(SPEEDS) - 1))
        if self._timer:
            self._pause()
            self.action_autoplay()
        self._draw_status()

    def action_watch_as(self) -> None:
        question = Ask("Watch", "Whose secrets are shown?", self._ways_to_watch(), self._watching)
        shell_of(self).open(question, self._watch_as)

    def _watch_as(self, way: int | None) -> None:
        """Change to one of the ways to watch, after a warning if it gives a live game away."""
        if way is None or way == self._watching:
            return
        reveal = way > len(self.replay.names)
        seat = None if reveal or way == 0 else way - 1

        def watch(agreed: int | None) -> None:
            if agreed:
                self._seat, self._reveal = seat, reveal
                self.seek(self.playhead.index)

        if way and (warning := self.replay.secrets_warning(seat)):
            answers = ["Keep them hidden", "Show them"]
            shell_of(self).open(Ask("Show secrets?", warning, answers), watch)
        else:
            watch(True)

    def action_search(self) -> None:
        shell_of(self).open(ReferenceScreen(self.viewpoint, "log"), self.seek_event)

    def action_inspect(self) -> None:
        """Give the arrows to the map's cursor, or take them back."""
        self._aiming = not self._aiming
        if self._aiming:
            self.action_aim(0, 0)
        else:
            self._inspect(None)
        self.refresh_bindings()

    def action_aim_no_more(self) -> None:
        self.action_inspect()

    def action_aim(self, across: int, down: int) -> None:
        grid = self.scene.grid
        start = grid.centre if self._cursor is None else self._cursor
        self._inspect(grid.step(start, across, down))

    def action_legend(self) -> None:
        self.scene.legend = not self.scene.legend
        self._present()

    def action_close_legend(self) -> None:
        self.action_legend()

    def action_zoom(self) -> None:
        self._zoom += 1
        self._present()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "play_on":
            return self._own
        if action == "close_coach":
            return bool(self._coach and self._coach.display)
        if action == "legend":
            return self._screens.scene.HAS_LEGEND
        if action == "close_legend":
            return self.scene.legend
        if action in ("aim", "aim_no_more"):
            return self._aiming
        return action not in _AFTER_THE_END or self.replay.result is not None

    def action_charts(self) -> None:
        def chosen(index: int | None) -> None:
            if index is not None:
                self.seek(index)
                self._tell_verdict()

        try:
            shell_of(self).open(VictoryScreen(self.replay, own=self._own), chosen)
        except SaveError as error:
            self.notify(str(error), severity="error")

    def action_close_coach(self) -> None:
        self.seek(self.playhead.index)

    def action_mistake(self, direction: int) -> None:
        """To any seat's, or only to those of the seat that it is watched as."""
        assert self._coach is not None
        self._pause()
        found = self._controls.timeline.mistakes.items()
        marks = sorted(index for index, seat in found if self._seat in (None, seat))
        head = self.playhead
        index = head.after(marks) if direction > 0 else head.before(marks)
        if head.index in marks and not self._coach.display:
            index = head.index
        if index is None:
            yet = " so far. The review goes on" if self._coach.background.progress < 1 else ""
            self.notify(f"There is no {'later' if direction > 0 else 'earlier'} mistake{yet}.")
        else:
            self.seek(index)
            self._tell_verdict()

    def _tell_verdict(self) -> None:
        if self._coach:
            self._coach.tell(self.playhead.index)

    def action_best_options(self) -> None:
        if self._coach and (decision := self._open_choice()):
            self._coach.advise(self.playhead.index, decision)

    def action_try_again(self) -> None:
        if self._coach and (decision := self._open_choice()):
            self._coach.ask_again(self.playhead.index, decision)

    def _open_choice(self) -> Decision | None:
        """The decision at the playhead if it has several options. Otherwise it says why not."""
        self._pause()
        decision = self.replay.at(self.playhead.index).decision
        if decision is None:
            self.notify("The game is over here. Step back to a choice.")
        elif len(decision.options) == 1:
            self.notify("There was only one option here.")
        else:
            return decision
        return None

    def action_play_on(self) -> None:
        if self.scene.view.state.result:
            self.notify("The game is over here. Step back to play on.")
        else:
            choice = self._coach.new_choice if self._coach else None
            ask_to_play_on(self, self.replay, self.scene, self.playhead.index, choice)
