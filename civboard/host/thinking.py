"""Has a computer player think in another process, so that no screen stutters meanwhile."""

import asyncio
import json
import sys
import traceback
from collections.abc import Callable
from contextvars import Context
from dataclasses import replace
from functools import cache, partial
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple, TypeVar

from civboard import games
from civboard.engine.disguise import START_AGAIN, disguised
from civboard.engine.driver import Driver, Position
from civboard.engine.errors import IllegalChoice
from civboard.engine.ruleset import Json
from civboard.kit.bots import Answer, Answerer, BotQuestion, question_for
from civboard.kit.cores import cores

if TYPE_CHECKING:
    from anyio import CapacityLimiter

    from civboard.kit.search.crew import Crew

T = TypeVar("T")
_GRACE: Final = 0.3
"""Seconds that cancelled work gets to finish before its process is killed.

Waiting is cheaper than starting a new process.
"""


class BotFault(Exception):
    """A computer player failed. Its notes hold the traceback, and may name secrets."""


class Problem(NamedTuple):
    """A decision for a computer, as plain data that can be sent to another process."""

    game: str
    state: Json
    answers: tuple[str, ...]
    controllers: tuple[str | None, ...]
    level: str | None
    """The computer's level, or None for a hint."""
    proposals: bool

    @classmethod
    def of(cls, driver: Driver[Any], level: str | None, *, proposals: bool = False) -> "Problem":
        position, rules = driver.position, driver.rules
        state = rules.dump(position.state)
        return cls(rules.name, state, position.answers, driver.controllers, level, proposals)

    def position(self) -> Position[Any]:
        return Position(games.load(self.game).rules.parse(self.state), self.answers)

    def driver(self) -> Driver[Any]:
        driver = Driver(games.load(self.game).rules, self.position())
        driver.controllers = self.controllers
        return driver

    def question(self) -> BotQuestion[Any]:
        """For a helper, which plays rollouts of it."""
        return question_for(self.driver(), self.level or "", proposals=self.proposals)

    def recipe(self) -> str:
        """A script that reproduces a failure, for the crash report.

        The save would not do, since the game goes on and the position may be undone.
        """
        rules = games.load(self.game).rules
        position = disguised(rules, self.position())
        answers = tuple(answer for answer in position.answers if answer != START_AGAIN)
        call = f"decide(driver, {self.level!r}, proposals={self.proposals})"
        return f"""
To reproduce it, run the lines below. They hold every secret of the game.

import json
from civboard import games
from civboard.engine.driver import Driver, Position
game = games.load({self.game!r})
state = game.rules.parse(json.loads({json.dumps(rules.dump(position.state))!r}))
driver = Driver(game.rules, Position(state, {answers!r}))
driver.controllers = {self.controllers!r}
game.{call if self.level else "hint(driver)"}"""


class Thinker:
    """Runs one job at a time in a worker process. Cancelling a job may kill the process."""

    most_processes: ClassVar[int] = min(cores(), 3)
    """How many share a search. A fourth would take a full table's memory over 400 MB."""

    def __init__(self) -> None:
        self._limiter: CapacityLimiter | None = None

    async def solve(self, problem: Problem) -> Answer:
        """The computer's answer. Raises `BotFault`."""
        answer = await self.run(partial(_solve, helpers=self.most_processes - 1), problem)
        if isinstance(answer, Answer):
            return answer
        fault = BotFault("A computer player failed.")
        fault.add_note(answer + problem.recipe())
        raise fault

    async def warm_up(self, game_id: str) -> None:
        """Start the process and load the rules, so that the first answer comes at once."""
        await self.run(_load, game_id)

    async def run(self, job: Callable[[Any], T], argument: object) -> T | str:
        """The job's result, or why its process could not give one."""
        # A game between people never needs anyio, so it is imported on use.
        from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

        limiter = self._limiter = self._limiter or CapacityLimiter(1)

        async def elsewhere() -> T | str:
            try:
                return await to_process.run_sync(job, argument, cancellable=True, limiter=limiter)
            except (BrokenWorkerProcess, OSError):
                return traceback.format_exc()

        task = asyncio.create_task(elsewhere(), context=Context())
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(_GRACE, task.cancel)
            raise


def _load(game_id: str) -> None:
    games.load(game_id)


def _solve(problem: Problem, helpers: int) -> Answer | str:
    """The answer, or else the traceback as text: an exception would lose it between processes."""
    try:
        game, driver = games.load(problem.game), problem.driver()
        if helpers:
            game = replace(game, bot=partial(_helped, game.bot, problem, _crew(helpers)))
        if problem.level is None:
            answer = game.hint(driver)
        else:
            answer = Answer(game.decide(driver, problem.level, proposals=problem.proposals))
        if not (driver.decision and driver.decision.find(answer.option)):
            raise IllegalChoice(f"The computer chose {answer.option!r}, which is not on offer.")
    except Exception:
        return traceback.format_exc()
    return answer


@cache
def _crew(helpers: int) -> "Crew":
    from civboard.kit.search.crew import Crew

    # anyio removes the main module if that has no file, and multiprocessing needs there to be one.
    sys.modules.setdefault("__main__", ModuleType("__main__"))
    return Crew(helpers)


def _helped(
    bot: Answerer[Any], problem: Problem, crew: "Crew", question: BotQuestion[Any]
) -> Answer:
    return bot(replace(question, share=partial(crew.share, problem.question)))
