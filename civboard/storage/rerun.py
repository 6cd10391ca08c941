"""Plays a recorded game through today's rules, to see whether they still agree with it."""

from itertools import zip_longest
from typing import NamedTuple

from civboard.engine.driver import Driver, Step
from civboard.engine.events import Event
from civboard.engine.ruleset import S
from civboard.storage.branching import DRAWN_ANEW
from civboard.storage.history import StoredMoment
from civboard.storage.patches import difference
from civboard.storage.replay import Replay


class Difference(NamedTuple):
    choice: int
    """The number of the choice, counted from 1."""
    line: int
    what: str


def first_difference(replay: Replay[S]) -> Difference | None:
    """The first choice at which today's rules depart from a recorded game, if any."""
    driver = replay.at(0)
    for choice, step in enumerate(replay.steps, 1):
        moment = replay.moments[choice]
        if step.barrier == DRAWN_ANEW:
            driver = replay.at(choice)
        elif what := _play(driver, step) or _compare(driver, step, moment):
            return Difference(choice, moment.line, what)
    return None


def _play(driver: Driver[S], step: Step) -> str:
    decision = driver.decision
    if decision is None:
        return "the game is already over"
    if decision.seat != step.seat:
        return f"seat {decision.seat} is asked, not seat {step.seat}"
    if decision.find(step.option) is None:
        return f"{step.option!r} is not on offer"
    try:
        driver.choose(step.option)
    except Exception as error:
        return f"{step.option!r} makes the rules fail ({error!r})"
    return ""


def _compare(driver: Driver[S], step: Step, moment: StoredMoment) -> str:
    rules = driver.rules
    if not (moment.answers or driver.position.answers):
        stored = moment.migrated(rules, rules.format).document
        if changes := difference(stored, rules.dump(driver.state)):
            return f"{step.option!r} leads to another state, at {changes[0]['path']}"
    elif not moment.answers:
        return f"{step.option!r} no longer ends its action"
    elif not driver.position.answers:
        return f"{step.option!r} now ends its action"
    for then, now in zip_longest(step.events, driver.steps[-1].events):
        if then != now:
            return f"{step.option!r} is logged as {_told(now)}, where the save has {_told(then)}"
    return ""


def _told(event: Event | None) -> str:
    return repr(event.told_to(None, reveal=True) or event.kind) if event else "nothing"
