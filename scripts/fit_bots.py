"""Fits the weights of a level of Civilization's computer players by self-play.

    python -m scripts.fit_bots [--level master] [--road ROAD] [--pairs 500] [--seed 0]
                               [--step 0.01]

It goes on from the level's weights in `civboard/civilization/bots/weights.json`, and writes them
back. The method is SPSA: every weight is nudged up or down at random, that player meets its mirror
image from both seats of one game, and all weights move a little towards the one that did better.
With `--road`, only that road's weights are nudged. Both images are held to the road, and each plays
the same game against the level as it stands. That trains the roads that two players seldom take.
Seeds must stay below 1,000,000, where those of `benchmarks/ladder.py` begin.
"""

import argparse
import json
import random
from functools import partial
from math import exp
from pathlib import Path

from civboard import api
from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import WORTH
from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.levels import LEVELS, Level
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.bots.prices import RATE_NAMES
from civboard.civilization.bots.weights import FITTED, Weights
from civboard.civilization.content.catalog import catalog, expansion_ids

Factors = dict[str, float]

FIRST_TEST_SEED = 1_000_000
LAST_TURN = 20
NUDGE = 0.3
"""The logarithm of the factor by which a weight is nudged."""
ROAD_NUDGE = 0.4
LENGTH_NUDGE = 0.1
"""The same for a road's length, where a little already changes the road."""


def nudges() -> dict[str, float]:
    """Every weight that is fitted. A road's crowding is not: it has no effect on two players."""
    techs = [tech.id for tech in catalog(expansion_ids()).techs.values() if tech.level <= 3]
    cards = catalog(expansion_ids()).cards
    listed = [card for card in cards if cards[card].kind in ("government", "policy", "investment")]
    rates = [name for names in RATE_NAMES.values() for name in names]
    general = [name for name in Weights._fields if name != "details"]
    lengths = {f"{road}.length": LENGTH_NUDGE for road in Road}
    return dict.fromkeys([*general, *rates, *techs, *listed], NUDGE) | lengths


def play(levels: list[Level], seed: int) -> float:
    """From 1 to -1: who won, and by how many turns. Odd seeds have both expansions."""
    driver = api.start(["Ann", "Bo"], seed=seed, expansions=expansion_ids() if seed % 2 else ())
    while (decision := driver.decision) and driver.state.turn <= LAST_TURN:
        seat = decision.seat
        option = obvious(decision) or policy.answer(
            Bot(driver.view(seat).state, decision, partial(driver.redeal, seat), levels[seat])
        )
        driver.choose(option.id)
    state = driver.state
    if state.result is None:
        return 0
    winner = state.result.winners[0]
    conquered = state.result.victory == Road.MILITARY
    lead = 2 if conquered else min(5, Forecast(state, state.players[1 - winner]).soonest)
    return (0.25 + 0.15 * lead) * (-1 if winner else 1)


def road_nudges(road: Road) -> dict[str, float]:
    """A road's prices, and the techs that matter on it."""
    column, techs = list(Road).index(road), catalog(expansion_ids()).techs
    wanted = [tech for tech in techs.values() if tech.level == 1 or _matters(tech.id, column)]
    return dict.fromkeys([*RATE_NAMES[road], *(f"{road}.{tech.id}" for tech in wanted)], ROAD_NUDGE)


def _matters(tech: str, column: int) -> bool:
    return tech in WORTH and WORTH[tech][column] >= 12


def fit(level: Level, weights: Factors, seeds: range, step: float, road: Road | None) -> Factors:
    def player(factors: Factors) -> Level:
        held = {f"{road}.length": 0.0} if road else {}
        return level._replace(weights=Weights.from_dict(factors | held))

    sizes = road_nudges(road) if road else nudges()
    techs = catalog(expansion_ids()).techs
    for name in sizes:
        subject = name.rpartition(".")[2]
        weights.setdefault(name, weights.get(subject, 1) if subject in techs else 1)
    for seed in seeds:
        chance = random.Random(seed)
        nudge = {name: size * chance.choice((-1, 1)) for name, size in sizes.items()}
        up, down = player(_moved(weights, nudge, 1)), player(_moved(weights, nudge, -1))
        if road:
            lead = (play([up, level], seed) - play([down, level], seed)) / 2
        else:
            lead = (play([up, down], seed) - play([down, up], seed)) / 2
        weights = _moved(weights, nudge, step * lead / NUDGE)
    return weights


def _moved(weights: Factors, nudge: Factors, times: float) -> Factors:
    return {name: weight * exp(times * nudge.get(name, 0)) for name, weight in weights.items()}


def main() -> None:
    path = Path(str(FITTED))
    saved = json.loads(path.read_text(encoding="utf-8"))
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", choices=sorted(saved), default="master")
    parser.add_argument("--road", type=Road, choices=list(Road), help="fit only this road")
    parser.add_argument("--pairs", type=int, default=500, help="pairs of games")
    parser.add_argument("--seed", type=int, default=0, help="the first pair's seed")
    parser.add_argument("--step", type=float, default=0.01, help="how far one pair moves a weight")
    args = parser.parse_args()
    if args.seed + args.pairs > FIRST_TEST_SEED:
        parser.error(f"the seeds from {FIRST_TEST_SEED:,} are kept for measuring")
    # The searches cost most of the time, and the weights hardly bear on them.
    level = LEVELS[args.level]._replace(searches=False)
    seeds = range(args.seed, args.seed + args.pairs)
    weights = fit(level, saved[args.level], seeds, args.step, args.road)
    saved[args.level] = {name: round(weight, 2) for name, weight in weights.items()}
    path.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
