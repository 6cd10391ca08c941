"""The review's word on one choice of a replay: a mistake, the best options, or a second try."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from civboard.engine.decision import Decision
from civboard.review import words
from civboard.review.background import BackgroundReview
from civboard.review.findings import Advice
from civboard.tui.shell.drawing.canvas import Span
from civboard.tui.shell.widgets.picker import Picker

_BAD: Final = "✗", "error"
_GOOD: Final = "✓", "success"
_NEW: Final = "►", "accent"
_OTHER: Final = "·", "muted"


class Coach(Vertical):
    """It is hidden while it has nothing to say."""

    DEFAULT_CSS = """
    Coach { display: none; height: 1fr; }
    Coach VerticalScroll { height: 1fr; scrollbar-size-vertical: 1; }
    Coach Picker { display: none; height: 1fr; }
    Coach.-asking VerticalScroll { height: auto; max-height: 50%; }
    Coach.-asking Picker { display: block; }
    """

    @dataclass
    class Changed(Message):
        """What it marks on the map has changed."""

    def __init__(self, background: BackgroundReview) -> None:
        super().__init__()
        self.background, self._review = background, background.review
        self._text, self._picker = Static(), Picker()
        self._scroll = VerticalScroll(self._text)
        self._index = 0
        self._decision: Decision | None = None
        self.marks: dict[int, Span] = {}
        """For the map, by place."""
        self.seat: int | None = None
        """During a second try, the seat whose secrets alone are shown."""
        self.new_choice: str | None = None
        """The option that a second try has picked."""

    def compose(self) -> ComposeResult:
        yield self._scroll
        yield self._picker

    def close(self) -> None:
        self.workers.cancel_node(self)
        self.display, self.marks, self.seat, self.new_choice = False, {}, None, None
        self.screen.set_focus(None)

    def tell(self, index: int) -> None:
        """Show the choice at an index if it is a mistake or a good move."""
        if (verdict := self._review.verdict_at(index)) is None:
            return
        self.close()
        played, other = (_BAD, _GOOD) if verdict.is_mistake else (_GOOD, _OTHER)
        name, ink = self._review.replay.names[verdict.seat], f"bold ${played[1]}"
        # A choice that moves nothing is marked where the other would have moved from.
        made, instead = verdict.played.deed, verdict.other.deed
        pair = (played, made.places or instead.origins), (other, instead.places or made.origins)
        self._say(
            Content.assemble((f"{name}: ", "bold"), (words.title(verdict), ink)),
            _line(played, "Played", verdict.played.deed.text),
            _line(other, "Better" if verdict.is_mistake else "Instead of", verdict.other.deed.text),
            Content.assemble(("Why: ", "bold"), verdict.reason),
            Content.styled(f"The question was: {verdict.prompt}", "$faint"),
            marked=pair,
        )

    def advise(self, index: int, decision: Decision) -> None:
        self.close()
        self._index, self._decision = index, decision
        self._think(self._show_best)

    def ask_again(self, index: int, decision: Decision) -> None:
        self.close()
        self._index, self._decision, self.seat = index, decision, decision.seat
        self._say(Content.styled(decision.prompt, "bold"), asking=True)
        rows = [
            Content.assemble(one.label, "  ", (f"{one.cost}  {one.detail}".strip(), "$muted"))
            for one in decision.options
        ]
        self._picker.show(rows)

    def on_picker_moved(self, event: Picker.Moved) -> None:
        event.stop()
        if self._decision and self.display and self.has_class("-asking"):
            option = self._decision.options[event.index]
            place = self._decision.place if option.place is None else option.place
            self.marks = {} if place is None else {place: _NEW}
            self.post_message(self.Changed())

    def on_picker_picked(self, event: Picker.Picked) -> None:
        event.stop()
        if self._decision and self.display and self.has_class("-asking"):
            self.new_choice = self._decision.options[event.index].id
            verdict = self._review.verdict_at(self._index)
            better = [verdict.other.option] if verdict and verdict.is_mistake else []
            self._think(self._show_comparison, self.new_choice, *better)

    def _think(self, show: Callable[[Advice], None], *options: str) -> None:
        self._say(Content.styled("Thinking…", "$muted"))
        self._wait_for(show, options)

    @work(exclusive=True)
    async def _wait_for(self, show: Callable[[Advice], None], options: Sequence[str]) -> None:
        found = await self.background.advise(self._index, *options)
        if isinstance(found, Advice):
            show(found)
        elif found is None:
            self._say(Content("The search cannot judge this kind of choice."))
        else:
            self._say(Content(words.FAULT))

    def _show_best(self, advice: Advice) -> None:
        assert self._decision is not None
        replay = self._review.replay
        played = replay.steps[self._index].option
        marks = [(str(rank), "accent") for rank in range(1, len(advice.tried) + 1)]
        marks[3:] = [_OTHER] * len(marks[3:])
        lines = []
        for mark, one in zip(marks, advice.tried, strict=True):
            heading = words.percent(one.chance) + ", played" * (one.option == played)
            lines.append(_line((f"[{mark[0]}]", mark[1]), heading, one.deed.text))
        places = [one.deed.places for one in advice.tried]
        self._say(
            Content.styled(f"{replay.names[self._decision.seat]}'s best options", "bold"),
            *lines,
            Content(advice.reason or words.TOO_CLOSE),
            marked=zip(marks, places, strict=True) if len(set(places)) > 1 else (),
        )

    def _show_comparison(self, advice: Advice) -> None:
        tried = {one.option: one for one in advice.tried}
        assert self.new_choice is not None
        played = self._review.replay.steps[self._index].option
        new, old = tried.pop(self.new_choice), tried.pop(played, None)
        shown = [(_NEW, "Now", new)]
        shown += [(_OTHER, "Then", old)] if old else []
        shown += [(_GOOD, "Suggested", one) for one in tried.values()]
        self._say(
            Content.styled(words.second_try(new, old, advice.noise), "bold"),
            *(
                _line(mark, f"{title}, {words.percent(one.chance)}", one.deed.text)
                for mark, title, one in shown
            ),
            Content(advice.reason),
            marked=[(mark, one.deed.places) for mark, _, one in shown],
        )

    def _say(
        self,
        *lines: Content,
        marked: Iterable[tuple[Span, Sequence[int]]] = (),
        asking: bool = False,
    ) -> None:
        self.marks = {}
        for (sign, ink), places in marked:
            for place in dict.fromkeys(places):
                # A place has room for two signs, and the first gives its colour.
                signs, first_ink = self.marks.get(place, ("", ink))
                self.marks[place] = (signs + sign)[:2], first_ink
        self._text.update(Content("\n").join(filter(None, lines)))
        self.display = True
        self.set_class(asking, "-asking")
        self._scroll.scroll_home(animate=False)
        self.screen.set_focus(self._picker if asking else self._scroll)
        self.post_message(self.Changed())


def _line(mark: Span, heading: str, text: str) -> Content:
    sign, ink = mark
    return Content.assemble((f"{sign} {heading}: ", f"bold ${ink}"), text)
