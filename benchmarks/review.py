"""Measures how well and how fast the review of a finished game works.

    python -m benchmarks.review planted   [--game GAME] [--games 50] [--seats master,hard]
    python -m benchmarks.review agreement [--game GAME] [--mistakes 100] [--seats normal,normal]
    python -m benchmarks.review speed     [--game GAME] [--jobs 2]

`docs/review.md` gives the method. Nothing was tuned on seeds from 2,000,000.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.match import LAST_TURN, play, share, tables
from benchmarks.records import Record
from civboard import games
from civboard.cli import workers
from civboard.engine.chance import Chance
from civboard.engine.driver import Driver
from civboard.kit.board_game import BoardGame
from civboard.kit.bots import question_for
from civboard.kit.search.rollouts import Budget, weigh
from civboard.kit.search.strategy import Candidate, Estimate, Strategy, shares
from civboard.review import jobs
from civboard.review.mistakes import Judge
from civboard.review.review import Review
from civboard.storage.history import history_of
from civboard.storage.replay import Replay

LARGE = 0.15
"""The least loss of a planted blunder, in the games played out."""
SURE = 2.5
"""The standard errors at which games that are played out have settled which choice is better."""
SEATS = {
    "planted": "master,hard",
    "agreement": "normal,normal",
    "speed": "normal,normal,normal,normal",
}
_PROPOSING = 1000
"""A series of redeals and dice that no review uses."""


def finished(args: argparse.Namespace, record: Record) -> Replay[Any] | None:
    """The game played on to its end, or None if it has no winner in time."""
    game = games.load(args.game)
    driver = play(game.id, "", record).record.replayed(game)
    return None if driver.decision else Replay(game.rules, history_of(driver), Path())


def complete(review: Review, seats: Sequence[int], processes: int = 1, kind: str = "seat") -> None:
    """Do the jobs of "curve", of "luck", or those that judge each "seat"."""
    kinds = ("suspects", "verdict") if kind == "seat" else (kind,)
    while parts := [part for part in review.parts_left(seats) if part.kind in kinds]:
        with closing(workers.results(jobs.do, map(review.job, parts), processes)) as results:
            for done in results:
                assert not done.fault, done.fault
                review.record(done)


def played_out(
    strategy: Strategy[Any], driver: Driver[Any], candidates: Sequence[Candidate], pairs: int
) -> list[Estimate[Any]]:
    """How often the deciding seat wins after each candidate. No win chance plays any part.

    Each game is redealt for that seat, and the quick policy plays it to the end. The seat follows
    the candidate's plan for the rest of the turn. It stops early once one of the two is far ahead.
    """
    assert driver.decision is not None
    seat, turn = driver.decision.seat, driver.state.turn
    outcomes = [Estimate[Any](candidate) for candidate in candidates]
    for sample in range(pairs):
        deal = driver.redeal(seat, Chance.seeded("played out", sample).below(2**30))
        for outcome in outcomes:
            stepper = deal.stepper()
            state, seats = stepper.state, range(len(stepper.state.names))
            policies = [strategy.player(stepper, one, None) for one in seats]
            planned = strategy.player(stepper, seat, outcome.candidate.plan)
            assert stepper.decision is not None
            stepper.choose(stepper.decision.find(outcome.candidate.option))
            while (decision := stepper.decision) and state.turn <= LAST_TURN:
                follows = (decision.seat, state.turn) == (seat, turn)
                stepper.choose((planned if follows else policies[decision.seat])(decision))
            outcome.chances.append(shares(state.result, len(seats))[seat] if state.result else 0)
        gap = outcomes[0].lead_over(outcomes[1])
        if sample % 20 == 19 and abs(gap.mean) > SURE * gap.error:
            break
    return outcomes


def blunder(game: BoardGame[Any], driver: Driver[Any], right: str, pairs: int) -> str | None:
    """An option that the search thinks much worse, and that loses `LARGE` when played out.

    It must do so with its best plan, since `master` will make the best of it.
    """
    question, strategy = question_for(driver, "master", proposals=False), game.strategy()
    depth = game.commentary().depths(question.decision).near
    budget = Budget(0, 0, depth, least_samples=2, most_samples=2, series=(_PROPOSING,))

    def best_and_worst(tried: list[Candidate]) -> tuple[Candidate, Candidate] | None:
        ranked = sorted(weigh(strategy, question, tried, budget), key=lambda one: one.mean)
        bests = {one.candidate.option: one for one in ranked}
        good, bad = bests[right], min(bests.values(), key=lambda one: one.mean)
        return (good.candidate, bad.candidate) if good.mean - bad.mean >= LARGE else None

    others = [one.id for one in question.decision.options if one.id != right]
    some = random.Random(len(driver.steps)).sample(others, min(3, len(others)))
    if both := best_and_worst([Candidate(one) for one in (right, *some)]):
        options = [one.option for one in both]
        plans = [one for one in strategy.candidates(question, 30) if one.option in options]
        both = best_and_worst([*both, *plans])
    if both is None:
        return None
    good, bad = played_out(strategy, driver, both, pairs)
    loss = good.lead_over(bad)
    return both[1].option if loss.mean >= LARGE and loss.mean > 2 * loss.error else None


def plant(args: argparse.Namespace, record: Record) -> tuple[int, str, bool] | None:
    """The seed, what the review said of the blunder, and whether that counts as found."""
    game = games.load(args.game)
    driver, seat = record.start(game), record.players.index(args.seats[0])
    turn = random.Random(record.seed).randint(2, 6)
    for index, option in enumerate(play(game.id, "", record).record.choices):
        decision = driver.decision
        assert decision is not None
        open_to_it = decision.seat == seat and driver.state.turn >= turn
        judged = len(decision.options) > 1 and decision.kind not in game.commentary().unjudged
        if open_to_it and judged and (wrong := blunder(game, driver, option, args.pairs)):
            replay = finished(args, record._replace(choices=[*record.choices[:index], wrong]))
            if replay is None:
                return None
            review = Review(replay)
            complete(review, [seat])
            found = [one.at for one in review.mistakes(seat)]
            told = f"{wrong} for {option} at {index}; mistakes at {found}"
            return record.seed, told, index in found[:3]
        driver.choose(option)
    return None


def planted(args: argparse.Namespace) -> None:
    with closing(
        workers.results(partial(plant, args), tables(args.seats, args), args.jobs)
    ) as results:
        hits = []
        for seed, told, hit in islice(filter(None, results), args.games):
            hits.append(hit)
            print(f"seed {seed}: {told}. Found: {share(sum(hits), len(hits))}", flush=True)


def check(args: argparse.Namespace, record: Record) -> list[tuple[float, float]]:
    """For each mistake of one seat in a game, its loss by the review and its loss played out."""
    if (replay := finished(args, record)) is None:
        return []
    review, seat = Review(replay), record.players.index(args.seats[0])
    complete(review, [seat])
    found = []
    for one in review.mistakes(seat):
        _, excerpt, suspect = review.job(jobs.JobId("verdict", one.at, seat))
        judge = Judge.at(excerpt, one.at)
        assert judge is not None
        assert suspect is not None
        both = [judge.candidates()[place] for place in (suspect.other, suspect.own)]
        better, played = played_out(judge.strategy, replay.at(one.at), both, args.pairs)
        real = better.lead_over(played)
        found.append((one.gap, real.mean))
        told = f"{one.gap:.0%}, played out {real.mean:.0%} (standard error {real.error:.0%})"
        print(f"seed {record.seed}, choice {one.at}: {told}", flush=True)
    return found


def agreement(args: argparse.Namespace) -> None:
    with closing(
        workers.results(partial(check, args), tables(args.seats, args), args.jobs)
    ) as results:
        said, seen = zip(*islice(chain.from_iterable(results), args.mistakes), strict=True)
    print(f"Agreed: {share(sum(one > 0 for one in seen), len(seen))}")
    print(f"Mean loss: {fmean(said):.1%} by the review, {fmean(seen):.1%} played out")


def timed(review: Review, seats: Sequence[int], processes: int, kind: str) -> str:
    began, before = time.perf_counter(), sum(os.times()[:4])
    complete(review, seats, processes, kind)
    seconds, cpu = time.perf_counter() - began, sum(os.times()[:4]) - before
    return f"{kind} {seconds:.1f} s ({cpu:.1f} s of CPU)"


def lengthened(replay: Replay[Any], times: int) -> Replay[Any]:
    """The game's positions so many times over. No rules allow a real game that long."""
    history = history_of(replay.at(0))
    steps, moments = [*replay.steps] * times, [*replay.moments[:-1]] * times
    long = replace(history, steps=steps, moments=[*moments, replay.moments[-1]])
    return Replay(replay.rules, long, Path())


def speed(args: argparse.Namespace) -> None:
    replay = finished(args, next(tables(args.seats, args)))
    assert replay is not None, "take another seed"
    for times in args.lengths:
        review = Review(lengthened(replay, times))
        parts = (timed(review, [0], args.jobs, kind) for kind in args.parts)
        print(f"{review.replay.choices} choices: {', '.join(parts)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {"planted": planted, "agreement": agreement, "speed": speed}
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--game", default=games.DEFAULT, type=lambda name: games.find(name).id)
    parser.add_argument("--seats", help="the players, with commas. The first is reviewed")
    parser.add_argument("--keep", type=Path, help="a match's folder, to take whole games from")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--mistakes", type=int, default=100)
    parser.add_argument("--pairs", type=int, default=200, help="the most games for a choice")
    parser.add_argument("--lengths", type=int, nargs="+", default=[1, 10], help="for speed")
    parts = ["curve", "luck", "seat"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts, help="for speed")
    parser.add_argument("--seed", type=int, default=2_000_000)
    parser.add_argument("--jobs", type=int, default=workers.how_many(None))
    args = parser.parse_args()
    args.seats = tuple((args.seats or SEATS[args.measure]).split(","))
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CIVBOARD_CACHE"] = cache
        measures[args.measure](args)


if __name__ == "__main__":
    main()
