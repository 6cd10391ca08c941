"""A plan, and why it is better than another, in the game's own words."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Final

from civboard.clash.bots import reach
from civboard.clash.content.terms import ARMY, RESOURCES, Mood
from civboard.clash.rules import scoring
from civboard.clash.rules.words import points_text
from civboard.clash.state.game import State
from civboard.clash.state.spaces import space_name
from civboard.kit.bots import BotQuestion
from civboard.kit.search.strategy import Estimate
from civboard.kit.wording import count

CHANCY: Final = frozenset({"roll", "influence-roll", "explored", "draw", "card-roll", "look"})
"""The kinds of event after which a rollout depends on luck."""
_DEEDS: Final = frozenset(
    {"advance", "collect", "built", "recruit", "move", "founded", "wonder", "ability", "government"}
)
_MOST_DEEDS: Final = 3
_LIKELY: Final = 0.3
"""The least difference between two plans' samples that is worth a word."""
_SLIGHT: Final = "it is a little better in the long run"


def plan(view: State, seat: int, estimate: Estimate[State]) -> str:
    """What the seat goes on to do this turn, up to the first thing that rests on luck."""
    name, deeds = view.names[seat], list[str]()
    for event in estimate.ends[0].outbox:
        if event.kind in ("phase", "turn"):
            break
        if event.kind == "influence-roll" and event.seat == seat:
            deeds.append(f"tries to influence {space_name(event.places[-1])}")
        elif event.kind == "explored" and event.seat == seat:
            deeds.append("explores")
        elif event.kind == "battle" and event.seat == seat:
            deeds[-1:] = [f"attacks {space_name(event.places[0])}"]
        elif event.kind == "mood" and event.seat == seat and not event.text.endswith(")."):
            deeds.append(f"cheers {space_name(event.places[0])}")
        elif event.kind in _DEEDS and event.text.startswith(f"{name} "):
            deeds.append(event.text.removeprefix(f"{name} ").rstrip("."))
        if event.kind in CHANCY:
            break
    return ", then ".join(deeds[:_MOST_DEEDS])


def _lead(
    better: Estimate[State], worse: Estimate[State], measure: Callable[[State], float]
) -> float:
    samples = min(len(better.ends), len(worse.ends))
    ours, theirs = (fmean(map(measure, one.ends[:samples])) for one in (better, worse))
    return ours - theirs


def _cities_held(
    view: State, seat: int, better: Estimate[State], worse: Estimate[State]
) -> Iterator[tuple[float, str]]:
    def holds(space: int) -> Callable[[State], float]:
        return lambda end: space in end.city_at and end.city_at[space].owner == seat

    for city in view.cities:
        if (more := _lead(better, worse, holds(city.space))) >= _LIKELY:
            fate = "could fall otherwise" if city.owner == seat else "can be taken"
            yield 2 * more * (city.size + 1), f"{space_name(city.space)} {fate}"


def _differences(
    view: State, seat: int, better: Estimate[State], worse: Estimate[State]
) -> Iterator[tuple[float, str]]:
    """What the better plan has more of in the end, each with roughly its worth in points."""
    lead = partial(_lead, better, worse)
    yield from _cities_held(view, seat, better, worse)
    if view.players[seat].leader:
        yield 3 * lead(lambda end: bool(end.players[seat].leader)), "the leader is safer"
    yield 2.5 * lead(lambda end: len(end.players[seat].claims)), "it completes an objective"
    yield 5 * lead(lambda end: len(end.players[seat].wonders)), "it leads to a wonder"
    yield 2 * lead(lambda end: len(end.cities_of(seat))), "it leads to one more city"
    if (points := lead(lambda end: scoring.score(end, end.players[seat]))) >= 0.5:
        yield points, f"it scores about {points_text(round(2 * points) / 2)} VP more"
    rivals = [rival.seat for rival in view.rivals(view.players[seat])]
    harm = -lead(lambda end: max(scoring.score(end, end.players[other]) for other in rivals))
    yield harm, "it holds the strongest rival back"
    soldiers = lead(lambda end: sum(unit.kind in ARMY for unit in end.units_of(seat)))
    if soldiers >= 1:
        yield 0.5 * soldiers, f"it leaves {count(round(soldiers), 'more army unit')}"
    goods = lead(lambda end: sum(end.players[seat].goods[good] for good in RESOURCES))
    if goods >= 1:
        yield 0.3 * goods, f"it leaves {count(round(goods), 'more resource')}"
    harvest = lead(lambda end: sum(map(reach.capacity, end.cities_of(seat))))
    yield 0.5 * harvest, "the cities collect more"
    angry = lead(lambda end: sum(city.mood is Mood.ANGRY for city in end.cities_of(seat)))
    yield -angry, "fewer cities are Angry"


def explain(question: BotQuestion[State], better: Estimate[State], *worse: Estimate[State]) -> str:
    """The plan, and the plainest way in which it beats any of the alternatives."""
    view, seat = question.view().state, question.decision.seat
    # If every alternative does the same in another order, the plan is set against doing nothing.
    idle = Estimate[State](better.candidate, ends=[view] * len(better.ends))
    differences = [one for other in worse for one in _differences(view, seat, better, other)]
    differences += _cities_held(view, seat, better, idle)
    ranked = (max(differences, default=(0, "")), max(_differences(view, seat, better, idle)))
    reason = next((words for worth, words in ranked if worth >= _LIKELY), _SLIGHT)
    deeds = plan(view, seat, better)
    return f"{deeds}; {reason}" if deeds else reason
