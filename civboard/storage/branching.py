"""Starts a new game from the middle of a recorded one, with new random draws.

The branch begins at a rest point, because the answers of a half-made action may name the recorded
game's secrets and draws.
"""

from typing import Final

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver, Position
from civboard.engine.ruleset import Ruleset, S
from civboard.storage.history import History
from civboard.storage.loading import play_on

DRAWN_ANEW: Final = "the game was played on from here, with new draws"
"""The barrier on the last recorded choice of a branch. An undo would bring the old draws back."""
_LONGEST_STORY: Final = 2_000
"""The most events that a redealt branch keeps. They all go in one line of its save."""


def branch(rules: Ruleset[S], history: History, index: int, seed: int) -> Driver[S]:
    """A new game from the start of the action that was under way after `index` choices."""
    past = history.until(max(0, index - len(history.moments[index].answers)))
    # The seed of the set-up would repeat the recorded game from its start.
    past.setup = {key: value for key, value in past.setup.items() if key != "seed"}
    finished = history.moments[-1].result is not None
    return (_with_new_draws if finished else _redealt)(rules, past, seed)


def _with_new_draws(rules: Ruleset[S], past: History, seed: int) -> Driver[S]:
    """Branch a finished game. It has no secrets left, so its hands and history are kept."""
    moment = past.moments[-1]
    state = moment.state(rules, past.names)
    state.chance = Chance.seeded("branch", seed)
    past.moments[-1] = moment._replace(document=rules.dump(state), format=rules.format, answers=())
    if past.steps:
        past.steps[-1] = past.steps[-1]._replace(barrier=DRAWN_ANEW)
    return play_on(rules, past, len(past.steps))[0]


def _redealt(rules: Ruleset[S], past: History, seed: int) -> Driver[S]:
    """Branch an unfinished game. Its history holds secrets, so only the public log is kept."""
    state = past.moments[-1].state(rules, past.names)
    rules.redeal(state, None, seed)
    driver = Driver(rules, Position(state))
    events = [*past.opening, *(event for step in past.steps for event in step.events)]
    public = [
        event._replace(secret="", audience=()) for event in events if event.text or event.data
    ]
    driver.opening = tuple(public[-_LONGEST_STORY:])
    driver.setup, driver.controllers = past.setup, past.controllers
    return driver
