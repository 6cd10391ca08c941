"""Why one choice is better than another: what happens more often after the one than the other."""

from collections import Counter
from typing import Any, Final

from civboard.kit.bots import BotQuestion
from civboard.kit.commentary import Commentary, Consequence
from civboard.kit.search.strategy import Estimate

_LEAST_SHARE: Final = 0.2
"""By how much of the time a consequence must be likelier, to be the reason."""


_WORTH_OF_A_GAME: Final = 7
"""A whole game's win chance, on the scale of a consequence's `worth`.

A consequence that is too small to account for the gap between two choices is not the reason.
"""
MISTAKE: Final = "the better choice", "the choice played"
GOOD_MOVE: Final = "the choice played", "the other choice"
RANKED: Final = "the best option", "the next best"
"""What a reason calls the better and the worse choice."""


def reason(
    words: Commentary[Any],
    question: BotQuestion[Any],
    better: Estimate[Any],
    worse: Estimate[Any],
    called: tuple[str, str],
) -> str:
    view, seat = question.view().state, question.decision.seat

    def how_often(estimate: Estimate[Any]) -> Counter[Consequence]:
        ends = estimate.ends
        return Counter(one for end in ends for one in set(words.consequences(view, seat, end)))

    after_better, after_worse, samples = how_often(better), how_often(worse), len(better.ends)

    def merit(consequence: Consequence) -> float:
        more = (after_better[consequence] - after_worse[consequence]) / samples
        return consequence.worth * more if abs(more) >= _LEAST_SHARE else 0

    found = max(sorted(after_better | after_worse), key=merit, default=None)
    if found is None or merit(found) <= _WORTH_OF_A_GAME * abs(better.mean - worse.mean):
        return f"{called[0].capitalize()} {words.advantage(question, better, worse)}."
    rare, common = sorted(after[found] / samples for after in (after_better, after_worse))
    often = _how_often(common) + (f", instead of {rare:.0%}" if rare > 0.05 else "")
    cause = f": {found.cause}" if found.cause else ""
    return f"After {called[found.worth < 0]}, {found.text} {often}{cause}."


def _how_often(share: float) -> str:
    return "every time" if share == 1 else f"{share:.0%} of the time"
