"""The rows under the victory screen's chart: turning points, luck, habits and judged choices."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from textual.content import Content

from civboard.review import words
from civboard.review.background import BackgroundReview
from civboard.review.findings import Verdict
from civboard.tui.play.scene import Scene
from civboard.tui.shell.drawing.columns import cell

MOST_TURNING_POINTS: Final = 6


class Finding(NamedTuple):
    id: tuple[str, int]
    """It stays the same while the review adds rows."""
    row: Content
    detail: Content
    span: tuple[int, ...] = ()
    """The first and last index of what it tells of."""


def findings(background: BackgroundReview, scene: Scene[Any]) -> Iterator[Finding]:
    review = background.review
    names, width = review.replay.names, len(review.date(scene.view.state.turn)) + 2

    def row(heading: str, seat: int, figure: str, ink: str, text: str) -> Content:
        when, who = (heading.ljust(width), "$faint"), cell(scene.letter(seat), 3)
        return Content.assemble(when, who, (figure, ink), "  " * bool(figure), text)

    if not review.curve:
        yield Finding(("curve", 0), Content.styled(words.WORKING, "$muted"), Content(), (0, 0))
    for point in review.turning_points(MOST_TURNING_POINTS):
        line = row(review.date(point.turn), point.seat, words.swing(point), "bold", point.text)
        detail = Content.assemble(point.text, " ", (words.cause(point), "$muted"))
        yield Finding(("turning point", point.at), line, detail, (point.at, point.end))
    for seat in background.seats if review.luck is not None else ():
        text = words.luck_line(review, seat)
        detail = Content.assemble(text, " ", (words.LUCK_MEANS, "$muted"))
        yield Finding(("luck", seat), row("Luck", seat, "", "", text), detail)
    for seat in background.seats:
        for habit in review.habits(seat):
            line = row("Habit", seat, habit.title, "$warning", habit.text)
            name = f"{seat}: {habit.title}", habit.at
            yield Finding(name, line, Content(habit.text), (habit.at, habit.end))
    for seat in filter(review.is_judged, background.seats):
        if not (mistakes := review.mistakes(seat)):
            text = f"{names[seat]}: {words.NO_MISTAKE}"
            yield Finding(("none", seat), row("", seat, "", "", text), Content(text))
        for one in (*mistakes, *review.good_moves(seat)):
            ink = "$error" if one.is_mistake else "$success"
            line = row(review.date(one.turn), seat, words.title(one), ink, one.played.deed.text)
            yield Finding(("verdict", one.at), line, _other_and_why(one), (one.at, one.at))


def _other_and_why(verdict: Verdict) -> Content:
    heading = "Better: " if verdict.is_mistake else "Instead of: "
    return Content.assemble((heading, "$muted"), f"{verdict.other.deed.text}. {verdict.reason}")
