"""Each seat's win chance over the game, and how much of it each draw and roll made."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, Final

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver
from civboard.engine.ruleset import GameState
from civboard.engine.stepper import Stepper
from civboard.kit.board_game import BoardGame
from civboard.kit.search.dice import SpreadChance
from civboard.kit.search.strategy import shares
from civboard.review.excerpt import Excerpt
from civboard.review.findings import Luck, Point

_REDRAWS: Final = 8
_LONGEST_ACTION: Final = 200
_DIGITS: Final = 4


def hindsight(game: BoardGame[Any], state: GameState) -> tuple[float, ...]:
    """The win chances with every hand faceup, so that a good draw counts when it is made."""
    if state.result is not None:
        return shares(state.result, len(state.names))
    from civboard.kit.search.model import shipped_model

    return shipped_model(game.id).chances(game.strategy().features(state, None))


def points(excerpt: Excerpt) -> Iterator[Point]:
    """The points of the win-chance curve: one as each phase, or a seat's part of one, begins."""
    game, words = excerpt.game, excerpt.game.commentary()

    def part(index: int) -> object:
        moment = excerpt.moment(index)
        seat = excerpt.steps_from(index)[0].seat if moment.phase in words.taken_in_turns else None
        return moment.turn, moment.phase, seat

    last: object = None
    for index in excerpt.indexes:
        if excerpt.moment(index).answers or part(index) == last:
            continue
        driver = excerpt.driver(index)
        if driver and driver.decision and words.settled(driver.state, driver.decision):
            if last is not None or index == 0:
                yield Point(index, _rounded(hindsight(game, driver.state)))
            last = part(index)


def luck(excerpt: Excerpt) -> Iterator[Luck]:
    """Each choice that drew on chance is made again with other draws, and the two are compared."""
    game = excerpt.game
    sources = game.commentary().chance_words
    for index, step in zip(excerpt.indexes, excerpt.steps, strict=False):
        driver = excerpt.driver(index) if step.barrier else None
        if driver is None:
            continue
        if _after(driver, step.option).state.chance.draws == driver.state.chance.draws:
            continue
        real, usual = list[Sequence[float]](), list[Sequence[float]]()
        draws_again = True
        for sample in range(_REDRAWS):
            other = _after(driver, step.option, SpreadChance.of_sample(sample, "luck", index))
            usual.append(_settled(game, other, sample)[0])
            if draws_again:
                chances, draws_again = _settled(game, _after(driver, step.option), sample)
                real.append(chances)
        gains = [one - other for one, other in zip(_mean(real), _mean(usual), strict=True)]
        kinds = {event.kind for event in step.events}
        source = next((word for kind, word in sources.items() if kind in kinds), "a draw")
        yield Luck(index, _rounded(gains), source)


def _after(driver: Driver[Any], option: str, chance: Chance | None = None) -> Stepper[Any]:
    stepper = driver.stepper()
    assert stepper.decision is not None
    stepper.state.chance = chance or stepper.state.chance
    stepper.choose(stepper.decision.find(option))
    return stepper


def _settled(
    game: BoardGame[Any], stepper: Stepper[Any], sample: int
) -> tuple[tuple[float, ...], bool]:
    """The chances once the quick policy has finished the action, and whether that drew again."""
    state, strategy, settled = stepper.state, game.strategy(), game.commentary().settled
    state.chance = SpreadChance.of_sample(sample, "rest of the action")
    policies = [strategy.player(stepper, seat, None) for seat in range(len(state.names))]
    for _ in range(_LONGEST_ACTION):
        decision = stepper.decision
        if decision is None or settled(state, decision):
            break
        stepper.choose(policies[decision.seat](decision))
    return hindsight(game, state), state.chance.draws > 0


def _mean(samples: Sequence[Sequence[float]]) -> list[float]:
    return [fmean(column) for column in zip(*samples, strict=True)]


def _rounded(numbers: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(number, _DIGITS) for number in numbers)
