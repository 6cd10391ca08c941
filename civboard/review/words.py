"""A review's sentences, which the command, the screens and the exported page share."""

from typing import Final

from civboard.review.findings import Verdict
from civboard.review.report import Review
from civboard.review.stories import Story

_LUCK: Final = ((0.3, "very "), (0.15, ""), (0.05, "a little "))
NO_MISTAKE: Final = "No mistake stands clear of the search's noise."
FAULT: Final = "A bug kept part of this game from being reviewed."


def percent(chance: float) -> str:
    """Only a game that is over is certain."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def swing(story: Story) -> str:
    return " → ".join(map(percent, story.chances))


def cause(story: Story) -> str:
    return f"Put down to {story.cause}." if story.cause else ""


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


def cost(verdict: Verdict) -> str:
    return f"{'cost' if verdict.is_mistake else 'gained'} {verdict.gap:.0%}"


def comparison(verdict: Verdict) -> list[tuple[str, str]]:
    """Three lines, each with its heading."""
    played, other = (
        f"{tried.deed.text} ({percent(tried.chance)})" for tried in (verdict.played, verdict.other)
    )
    if verdict.is_mistake:
        return [("Played", played), ("Better", other), ("Why", verdict.reason)]
    return [("Instead of", other), ("Played", played), ("Why", verdict.reason)]
