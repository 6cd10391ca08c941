"""The page: the result, the review, the charts, and each turn's map and log."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from string import Template
from typing import Any, Final

from textual.geometry import Size

from civboard.engine.events import Event
from civboard.kit.wording import listing
from civboard.review import words
from civboard.review.review import Review
from civboard.storage.replay import Replay
from civboard.storage.text import printable
from civboard.tui.export.pictures import Studio, painted
from civboard.tui.game_screens import Screens, screens_of
from civboard.tui.play.scene import Scene
from civboard.tui.shell.drawing.canvas import Canvas
from civboard.tui.shell.themes import colours
from civboard.tui.victory.charts import Chart, figure, lines_of
from civboard.tui.victory.win_chances import CurveChart

MOST_TURNING_POINTS: Final = 8
MOST_MAPS: Final = 60
"""A game of more turns gets a map at even intervals, so that its page stays small."""
_CHART, _CURVE = Size(48, 13), Size(98, 18)

_PAGE: Final = Template("""\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>$title</title>
<style>
:root { color-scheme: dark; $colours }
body { max-width: 78rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif;
  background: var(--background); color: var(--foreground); }
h1, h2 { color: var(--accent); }
h3 { margin: .8rem 0 0; font-size: 1rem; color: var(--muted); }
a { color: var(--link); }
.told li { margin-bottom: .6rem; max-width: 60rem; }
.told span { color: var(--muted); }
ul { margin: 0; padding: 0; list-style: none; }
th, td { padding: .1rem .6rem; text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
thead th { font-weight: normal; color: var(--muted); }
summary { margin-top: .5rem; cursor: pointer; color: var(--link); }
.wide { overflow-x: auto; }
.charts { display: flex; flex-wrap: wrap; gap: 0 .5rem; }
pre { margin: .3rem 0; font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace;
  font-size: min(13px, calc((min(100vw, 80rem) - 3rem) / var(--columns) / .61));
  line-height: 1.16; }
pre span, pre i, pre u { display: inline-block; vertical-align: top; }
pre i { width: 1ch; font-style: normal; }
pre u { width: 2ch; text-decoration: none; }
$styles
</style>
</head>
<body>
$body
</body>
</html>
""")


def page_of(
    replay: Replay[Any],
    title: str,
    *,
    reveal: bool,
    ascii_only: bool = False,
    review: Review | None = None,
    judged: Sequence[int] = (),
) -> str:
    """The game as the whole table saw it, or with every secret. Raises `SaveError`.

    With a finished game's review, it tells the mistakes of the `judged` seats too.
    """
    screens, studio = screens_of(replay.rules.name), Studio(ascii_only)
    standings, events = screens.game.standings, list(replay.events())

    def scene_at(index: int) -> Scene[Any]:
        return screens.scene(screens.game.view(replay.state(index), None, reveal=reveal), 0)

    end, figures = scene_at(replay.choices), standings.figures(events)
    calendar = end.CALENDAR
    charts = [
        painted(Chart(measure.title, end.letters, lines_of(figures, index), calendar), _CHART)
        for index, measure in enumerate(standings.measures)
    ]
    ends = _ends_of_turns(replay)
    names = {event.turn: event.text for event in events if event.kind == "turn"}
    maps = [studio.map_of(screens, scene_at(last)) for last in ends.values()]
    canvases = [*charts, *maps, studio.legend()]
    if review:
        curve = CurveChart(review, end.letters, calendar)
        curve.update()
        canvases.append(painted(curve, _CURVE))
    drawn, styles = studio.as_html(canvases)
    pictures = list(map(_picture, canvases, drawn))
    reviewed = [pictures.pop(), *_review(review, judged, end)] if review else []
    legend = pictures.pop()
    map_at = dict(zip(ends, pictures[len(charts) :], strict=True))

    over = end.view.state.result is not None
    body = [
        f"<h1>{_text(screens.verdict(end) if over else 'A game in progress')}</h1>",
        f"<p>{_text(title)}, {'with every secret' if reveal else 'as the table saw it'}.</p>",
        *_scores(screens, end, figures[max(figures)] if figures else {}),
        *reviewed,
        f"<h2>{calendar.STEP.capitalize()} by {calendar.STEP}</h2>",
        f'<div class="charts">{"".join(pictures[: len(charts)])}</div>',
        f"<h2>Legend of the maps</h2>{legend}",
    ]
    for turn, told in groupby(events, key=lambda event: event.turn):
        body += [
            f'<h2 id="turn-{turn}">{_text(names.get(turn, "Set-up"))}</h2>',
            map_at.pop(turn, ""),
            "<details><summary>What happened</summary><ul>",
            *_log(list(told), end, reveal),
            "</ul></details>",
        ]
    with studio.as_current():
        named = " ".join(f"--{name}: {value};" for name, value in colours(studio).items())
    heading = _text(f"{title}: {listing(replay.names)}")
    return _PAGE.substitute(title=heading, colours=named, styles=styles, body="\n".join(body))


def _ends_of_turns(replay: Replay[Any]) -> dict[int, int]:
    """For each turn that gets a map, the index at which it is over."""
    firsts: dict[int, int] = {}
    for index, moment in enumerate(replay.moments):
        firsts.setdefault(moment.turn, index)
    lasts = [*list(firsts.values())[1:], replay.choices]
    spans = list(zip(firsts, lasts, strict=True))
    return dict(reversed(spans[:: len(spans) // -MOST_MAPS]))


def _review(review: Review, judged: Sequence[int], scene: Scene[Any]) -> Iterator[str]:
    def dated(turn: int, seat: int, figures: str) -> str:
        link = f'<a href="#turn-{turn}">{review.date(turn)}</a>'
        return f"<li>{link} {_letter(scene, seat)}<b>{figures}</b><br>"

    yield '<h2>Turning points</h2><ul class="told">'
    for point in review.turning_points(MOST_TURNING_POINTS):
        yield dated(point.turn, point.seat, words.swing(point))
        yield f"{_text(point.text)} <span>{words.cause(point)}</span></li>"
    yield '</ul><h2>Luck</h2><ul class="told">'
    for seat in review.seats:
        yield f"<li>{_letter(scene, seat)}{_text(words.luck_line(review, seat))}</li>"
    yield f"<li><span>{words.LUCK_MEANS}</span></li></ul>"
    if habits := [habit for seat in review.seats for habit in review.habits(seat)]:
        yield '<h2>Habits</h2><ul class="told">'
        for habit in habits:
            turn = review.replay.moments[habit.at].turn
            yield f"{dated(turn, habit.seat, habit.title)}{_text(habit.text)}</li>"
        yield f"<li><span>{words.HABITS_MEAN}</span></li></ul>"
    for seat in judged:
        yield f'<h2>The choices of {_text(review.replay.names[seat])}</h2><ul class="told">'
        if not (mistakes := review.mistakes(seat)):
            yield f"<li>{words.NO_MISTAKE}</li>"
        for one in (*mistakes, *review.good_moves(seat)):
            lines = (f"<span>{head}:</span> {_text(text)}" for head, text in words.comparison(one))
            yield f"{dated(one.turn, seat, words.title(one))}{'<br>'.join(lines)}</li>"
        yield "</ul>"


def _text(text: str) -> str:
    return escape(printable(text))


def _picture(canvas: Canvas, code: str) -> str:
    return f'<pre style="--columns: {canvas.width}">{code}</pre>'


def _letter(scene: Scene[Any], seat: int | None) -> str:
    if seat is None:
        return ""
    return f'<b style="color: var(--seat-{seat})">{_text(scene.letters[seat])}</b> '


def _scores(
    screens: Screens, scene: Scene[Any], final: Mapping[int, Sequence[float]]
) -> Iterator[str]:
    titles = "".join(f"<th>{_text(each.title)}</th>" for each in screens.game.standings.measures)
    yield f'<div class="wide"><table><thead><tr><th>Player</th>{titles}</tr></thead>'
    for seat in scene.ranking():
        who = ", ".join(filter(None, (scene.view.state.names[seat], scene.civilization(seat))))
        values = "".join(f"<td>{figure(value)}</td>" for value in final.get(seat, ()))
        yield f"<tr><th>{_letter(scene, seat)}{_text(who)}</th>{values}</tr>"
    yield "</table></div>"


def _log(events: Sequence[Event], scene: Scene[Any], reveal: bool) -> Iterator[str]:
    """A phase in which nothing is told is left out."""
    heading = ""
    for event in events:
        text = _text(event.told_to(None, reveal=reveal))
        if event.kind == "phase":
            heading = f"<li><h3>{text}</h3></li>"
        elif text and event.kind != "turn":
            yield f"{heading}<li>{_letter(scene, event.seat)}{text}</li>"
            heading = ""
