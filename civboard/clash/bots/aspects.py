"""Why the win chance prefers one position to another, in words for a review."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from civboard.clash.bots.strategy import STRATEGY
from civboard.clash.state.game import State
from civboard.kit.search.model import shipped_model
from civboard.kit.search.strategy import Features

_SAMPLES: Final = 12
_LEAST_GAIN: Final = 0.005
_SECOND: Final = 0.5
"""A review names a second advantage if it is worth at least this share of the first."""


class Aspect(NamedTuple):
    """One way in which a position can be better: its phrase, and the features that show it.

    The phrase is true when the features in `more` rise, or those in `less` fall.
    """

    text: str
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    of_rivals: bool = False
    along: tuple[str, ...] = ()
    """Features that hold a part of its worth, and so count with it whenever the phrase is true."""


ASPECTS: Final = (
    Aspect("scores more victory points", ("points", "points-early")),
    Aspect(
        "leaves the leader less open to attack",
        less=("leader-exposed-next", "leader-exposed-later"),
        along=("risk-next", "risk-later"),
    ),
    Aspect(
        "leaves fewer cities and armies where a rival can take them",
        less=("risk-next", "risk-later", "other-risks-next", "other-risks-later", "empty-cities"),
    ),
    Aspect("guards better against the barbarians", less=("raids",)),
    Aspect("threatens a rival's city or army", ("prize-next", "prize-later", "conquest")),
    Aspect("puts the barbarians' loot within reach", ("loot-next", "raid")),
    Aspect("keeps a larger army", ("soldiers", "soldiers-early", "soldiers-first")),
    Aspect("lets the armies move and attack", ("mobile",)),
    Aspect("leads to more or larger cities", ("cities", "cities-soon"), ("one-city", "no-city")),
    Aspect("keeps a settler for a good site", ("settlers", "settling", "on-site")),
    Aspect("leaves the cities more land to collect from", ("harvests", "fields"), ("crowding",)),
    Aspect("keeps the cities in a better mood", ("moods", "happy"), ("angry", "angry-size")),
    Aspect("leaves the cities room to grow", ("room",)),
    Aspect("leaves more resources to spend", ("resources",)),
    Aspect("keeps more mood and culture tokens", ("tokens",)),
    Aspect("gains advances that are of more use", ("powers", "advances-early")),
    Aspect("brings a wonder nearer", ("wonder-plans",)),
    Aspect("keeps more cards to play", ("cards",)),
    Aspect(
        "brings an objective nearer", ("objectives-met", "objectives-met-early", "objectives-begun")
    ),
    Aspect("saves an action", ("actions", "actions-early")),
    Aspect(
        "gives a rival less to attack",
        less=("prize-next", "prize-later", "conquest"),
        of_rivals=True,
    ),
    Aspect("keeps a rival further from a wonder", less=("wonder-plans",), of_rivals=True),
    Aspect("leaves a rival less culture and mood to spend", less=("tokens",), of_rivals=True),
    Aspect("leaves a rival fewer resources", less=("resources",), of_rivals=True),
    Aspect(
        "holds back a rival's cities and armies",
        less=("cities", "cities-soon", "harvests", "settling", "soldiers", "soldiers-early"),
        of_rivals=True,
    ),
)


def advantage(seat: int, better: Sequence[State], worse: Sequence[State]) -> str:
    """The one or two advantages of the `better` positions that add most to the win chance."""
    model = shipped_model(STRATEGY.rules.name)
    pairs = [
        (STRATEGY.seen(one, seat), STRATEGY.seen(other, seat))
        for one, other in zip(better[:_SAMPLES], worse, strict=False)
    ]
    base = fmean(model.chances(other)[seat] for _, other in pairs)
    gains = []
    for aspect in ASPECTS:
        moved = _moved(aspect, seat, pairs)
        lent = [*moved, *((seat, name) for name in aspect.along)]
        mixed = [_lent(one, other, lent) for one, other in pairs] if moved else []
        if mixed and (gain := fmean(model.chances(r)[seat] for r in mixed) - base) > _LEAST_GAIN:
            gains.append((gain, aspect.text))
    gains.sort(reverse=True)
    named = [text for gain, text in gains[:2] if gain >= _SECOND * gains[0][0]]
    return ", and ".join(named) or "is a little better in many small ways"


def _moved(
    aspect: Aspect, seat: int, pairs: Sequence[tuple[Features, Features]]
) -> list[tuple[int, str]]:
    """The features of an aspect, each with its seat, that differ in the way its phrase says."""
    seats = [one for one in range(len(pairs[0][0])) if (one != seat) == aspect.of_rivals]
    return [
        (whose, name)
        for whose in seats
        for sign, names in ((1, aspect.more), (-1, aspect.less))
        for name in names
        if sign * sum(one[whose].get(name, 0) - two[whose].get(name, 0) for one, two in pairs) > 0
    ]


def _lent(
    lender: Features, rows: Features, features: Sequence[tuple[int, str]]
) -> list[Mapping[str, float]]:
    mixed = [dict(row) for row in rows]
    for seat, name in features:
        mixed[seat][name] = lender[seat].get(name, 0)
    return [*mixed]
