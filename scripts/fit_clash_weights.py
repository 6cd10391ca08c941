"""Fits the weights of Clash of Cultures' computer players by self-play.

    python scripts/fit_clash_weights.py [--rounds N] [--games N] [--seed N] [--level LEVEL]

In each two-player game one seat has every weight nudged at random, and the other has the opposite
nudges. After a round, each weight moves the way that went with the larger margin of points.
"""

import argparse
import math
import random
from pathlib import Path

from civboard.clash.bots.values import WEIGHTS
from civboard.clash.game import GAME
from civboard.kit.seats import Seat

FILE = Path(__file__).parent.parent / "assets/clash-of-cultures/bot_weights.toml"
NUDGE = 0.3
LARGEST_MARGIN = 12


def margin(seed, level, weights):
    """Seat 0's lead at the end, with each seat using its own weights."""
    driver = GAME.start([Seat("Ann"), Seat("Bo")], seed, ["civilizations"] * (seed % 2))
    while driver.decision:
        WEIGHTS.update(weights[driver.decision.seat])
        driver.choose(GAME.decide(driver, level))
    first, second = driver.state.result.scores
    return max(-LARGEST_MARGIN, min(LARGEST_MARGIN, first - second))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--rate", type=float, default=0.07)
    args = parser.parse_args()
    chance, weights = random.Random(args.seed), dict(WEIGHTS)
    for number in range(args.rounds):
        slope = dict.fromkeys(weights, 0.0)
        for game in range(args.games):
            signs = {name: chance.choice((-1, 1)) for name in weights}
            seats = [
                {name: weights[name] * math.exp(side * NUDGE * signs[name]) for name in weights}
                for side in (1, -1)
            ]
            lead = margin(args.seed + number * args.games + game, args.level, seats)
            for name in weights:
                slope[name] += lead * signs[name] / args.games
        weights = {name: weights[name] * math.exp(args.rate * slope[name]) for name in weights}
        lines = [f"{name} = {value:.3f}" for name, value in weights.items()]
        FILE.write_text("\n".join([FILE.read_text().splitlines()[0], *lines, ""]))
        print(f"round {number + 1}: {', '.join(lines)}", flush=True)


if __name__ == "__main__":
    main()
