"""A review's sentences, which the command, the screens and the exported page share."""

from typing import Final

from civboard.review.findings import Tried, Verdict
from civboard.review.review import Review
from civboard.review.turning_points import TurningPoint

_LUCK: Final = ((0.3, "very "), (0.15, ""), (0.05, "a little "))
NO_MISTAKE: Final = "No mistake stands clear of the search's noise."
TOO_CLOSE: Final = "The first two are too close for the search to tell apart."
LUCK_MEANS: Final = "Luck is the win chance that dice and draws gave, against average ones."
HABITS_MEAN: Final = "Habits are read from what happened. Their cost is not measured."
WORKING: Final = "Working out the win chances…"
FAULT: Final = "A bug kept part of this game from being reviewed."


def percent(chance: float) -> str:
    """A win chance as a percentage. Only a game that is over shows 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def swing(point: TurningPoint) -> str:
    return " → ".join(map(percent, point.chances))


def cause(point: TurningPoint) -> str:
    return f"Put down to {point.cause}." if point.cause else ""


def luck_line(review: Review, seat: int) -> str:
    name, luck = review.replay.names[seat], review.luck or ()
    total = sum(one.gains[seat] for one in luck)
    degree = next((word for least, word in _LUCK if abs(total) >= least), None)
    if degree is None:
        return f"{name} had even luck ({total:+.0%})."
    most = max(luck, key=lambda one: one.gains[seat] / total)
    date = review.date(review.replay.moments[most.at].turn)
    return (
        f"{name} was {degree}{'lucky' if total > 0 else 'unlucky'} ({total:+.0%}), "
        f"most of all with {most.source} in {date.lower()} ({most.gains[seat]:+.0%})."
    )


def title(verdict: Verdict) -> str:
    return f"mistake, -{verdict.gap:.0%}" if verdict.is_mistake else f"good, +{verdict.gap:.0%}"


def comparison(verdict: Verdict) -> list[tuple[str, str]]:
    """What was played, the option that it is compared with, and why, each with its heading."""
    other = "Better" if verdict.is_mistake else "Instead of", verdict.other.deed.text
    return [("Played", verdict.played.deed.text), other, ("Why", verdict.reason)]


def in_one_line(mistake: Verdict) -> str:
    played, better = mistake.played.deed.text, mistake.other.deed.text
    return f"Played: {played}. Better: {better}. {mistake.reason}"


def second_try(new: Tried, old: Tried | None, noise: float) -> str:
    """How a new choice compares with the recorded one. `old` is None if they are the same."""
    if old is None:
        return "That is what was played."
    if abs(gain := new.chance - old.chance) <= noise:
        return "About as good as what was played."
    return f"{'Better' if gain > 0 else 'Worse'} than what was played, by {abs(gain):.0%}."
