"""Real choices a second in random four-player games, beside catanatron's in the same run.

    pip install -e '.[bench]'
    python -m benchmarks.engine --game civilization

A real choice is a decision with more than one option. Each program has a process of its own, so
that neither collects the other's garbage. They take turns in short rounds on fresh seeds, and each
is timed in CPU seconds, so that other load on the machine hits both alike.
"""

import argparse
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import civboard
from civboard import games


def civboard_game(name, expansions, seed):
    game = civboard.new_game(["Ann", "Bo", "Cy", "Di"], seed, expansions, game=name)
    chance, real = random.Random(seed), 0
    while (decision := game.decision) is not None:
        real += len(decision.options) > 1
        game.choose(chance.choice(decision.options).id)
    return real


def catanatron_game(seed):
    from catanatron import Color, Game, RandomPlayer

    class CountingPlayer(RandomPlayer):
        real = 0

        def decide(self, game, playable_actions):
            self.real += len(playable_actions) > 1
            return super().decide(game, playable_actions)

    players = [CountingPlayer(color) for color in Color]
    Game(players, seed=seed).play()
    return sum(player.real for player in players)


def rate(play, seeds):
    start = time.process_time()
    real = sum(play(seed) for seed in seeds)
    return real / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--game", default=games.DEFAULT)
    parser.add_argument("--expansions", type=lambda text: text.split(","), default=[])
    args = parser.parse_args()
    our_game = partial(civboard_game, args.game, args.expansions)
    ours, theirs = [], []
    process = partial(ProcessPoolExecutor, 1, get_context("spawn"))
    with process() as one, process() as other:
        for number in range(args.rounds + 1):
            seeds = range(1 + number * 12, 13 + number * 12)
            ours.append(one.submit(rate, our_game, seeds[:3]).result())
            theirs.append(other.submit(rate, catanatron_game, seeds).result())
    # The first round loads each program.
    del ours[0], theirs[0]
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    print(f"civboard    {statistics.median(ours):8,.0f} real choices a second")
    print(f"catanatron  {statistics.median(theirs):8,.0f}")
    print(f"ratio       {statistics.median(ratios):8.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
