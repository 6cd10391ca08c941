"""The turning points: the curve's largest swings, each told as what happened and why."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple

from civboard.kit.commentary import Commentary, Headline
from civboard.review.findings import Luck, Point
from civboard.storage.replay import Replay

_LEAST_SWING: Final = 0.05
_NOTABLE, _ALWAYS = 0.08, 3
"""The `_ALWAYS` largest turning points are told, and any other whose weight reaches `_NOTABLE`."""
_SAME_SWING: Final = 0.4
"""A swing in win chance takes in the next or previous change, if that is this share of its size."""
_REVERSAL: Final = 0.5
"""If this share of a swing is undone within a turn, both are told as one turning point."""
_MOST_LEGS: Final = 3
_MOST_HEADLINES: Final = 3
_OWN_NEWS: Final = 1.5
"""Added to the weight of a headline about the seat whose chance a turning point follows."""
_REVERSED_WEIGHT: Final = 0.5
"""What the part of a swing that was taken back counts for, in ranking turning points."""


class TurningPoint(NamedTuple):
    at: int
    """How many choices had been made when the turning point began."""
    end: int
    turn: int
    seat: int
    """The seat whose win chance the turning point follows."""
    chances: tuple[float, ...]
    """That seat's win chance at the start, at each reversal, and at the end."""
    text: str
    cause: str
    """What caused it, such as "the dice" or "choices". Empty until the luck is measured."""

    @property
    def weight(self) -> float:
        lasting = abs(self.chances[-1] - self.chances[0])
        return lasting + _REVERSED_WEIGHT * (max(self.chances) - min(self.chances) - lasting)


class Swing(NamedTuple):
    seat: int
    corners: tuple[int, ...]
    """The numbers of the points at which it starts, turns back and ends."""


def swings(curve: Sequence[Point], turns: Sequence[int]) -> Iterator[Swing]:
    """The large changes in win chance, the largest first.

    `turns` has the turn of each point of the curve. Span n leads from point n to the next.
    """
    moves = [
        [after - before for before, after in zip(one.chances, other.chances, strict=True)]
        for one, other in pairwise(curve)
    ]
    free = set(range(len(moves)))
    for span in sorted(free, key=lambda span: -max(map(abs, moves[span]))):
        seats = range(len(moves[span]))
        # A swing is the gainer's, unless one seat's loss is shared among the others.
        seat = max(seats, key=lambda seat: max(moves[span][seat], -0.6 * moves[span][seat]))
        if span in free and abs(moves[span][seat]) >= _LEAST_SWING:
            corners = _corners(span, curve, seat, free, turns)
            free.difference_update(range(corners[0], corners[-1]))
            yield Swing(seat, corners)


def _corners(
    span: int, curve: Sequence[Point], seat: int, free: set[int], turns: Sequence[int]
) -> tuple[int, ...]:
    def move(start: int, end: int) -> float:
        return curve[end].chances[seat] - curve[start].chances[seat]

    size, first, last = move(span, span + 1), span, span + 1
    while first - 1 in free and move(first - 1, first) / size >= _SAME_SWING:
        first -= 1
    while last in free and move(last, last + 1) / size >= _SAME_SWING:
        last += 1
    corners = [first, last]

    def reversal(corner: int, step: int, leg: float) -> int | None:
        """The point within a turn of a corner at which most of a leg is undone, if enough is."""
        reached, point = list[int](), corner
        while min(point, point + step) in free and abs(turns[point + step] - turns[corner]) <= 1:
            point += step
            reached.append(point)

        def undone(point: int) -> float:
            return -step * move(corner, point) / leg

        best = max(reached, key=undone, default=None)
        enough = best is not None and undone(best) * abs(leg) >= _REVERSAL * abs(size)
        return best if enough else None

    while len(corners) <= _MOST_LEGS:
        if (later := reversal(corners[-1], 1, move(*corners[-2:]))) is not None:
            corners.append(later)
        elif (earlier := reversal(corners[0], -1, move(*corners[:2]))) is not None:
            corners.insert(0, earlier)
        else:
            break
    return tuple(corners)


def turning_points(
    replay: Replay[Any], words: Commentary[Any], curve: Sequence[Point], luck: Sequence[Luck] | None
) -> list[TurningPoint]:
    """The game's turning points, the largest first. `luck` is in the order of the game."""

    def headlines(start: Point, end: Point) -> Iterable[Headline]:
        events = [event for step in replay.steps[start.at : end.at] for event in step.events]
        return words.headlines(events, replay.names)

    turns, told = [replay.moments[point.at].turn for point in curve], []
    for seat, corners in swings(curve, turns):
        points = [curve[corner] for corner in corners]
        legs = list(pairwise(points))
        texts = [_happened(headlines(*leg), seat, len(legs)) for leg in legs]
        causes = [] if luck is None else [_cause(luck, seat, *leg) for leg in legs]
        told.append(
            TurningPoint(
                points[0].at,
                points[-1].at,
                turns[corners[0]],
                seat,
                tuple(point.chances[seat] for point in points),
                " But then: ".join(filter(None, texts)),
                ", then ".join(dict.fromkeys(causes)),
            )
        )
    ranked = sorted((each for each in told if each.text), key=lambda each: -each.weight)
    return ranked[:_ALWAYS] + [each for each in ranked[_ALWAYS:] if each.weight >= _NOTABLE]


def _happened(found: Iterable[Headline], seat: int, legs: int) -> str:
    """The text for a swing: its main headlines in order, without those far below the greatest."""
    told = [(one.weight + _OWN_NEWS * (one.seat == seat), one.text) for one in found]
    bar = max((weight for weight, _ in told), default=0) / 2
    ranked = sorted(range(len(told)), key=lambda number: -told[number][0])
    kept = sorted(ranked[: _MOST_HEADLINES - (legs > 1)])
    return " ".join(told[number][1] for number in kept if told[number][0] >= bar)


def _cause(luck: Sequence[Luck], seat: int, start: Point, end: Point) -> str:
    """The main source of luck, if luck made at least half of the swing."""
    swing = end.chances[seat] - start.chances[seat]
    first, last = (bisect_left(luck, point.at, key=lambda one: one.at) for point in (start, end))
    shares = [(one.gains[seat] / swing, one.source) for one in luck[first:last]]
    return max(shares)[1] if sum(share for share, _ in shares) >= 0.5 else "choices"
