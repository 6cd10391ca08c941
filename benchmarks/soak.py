"""Plays many games with checks, and counts how often each ability fires.

    python -m benchmarks.soak --games 10000

Seeds go through every player count, expansion and variant. Every decision is checked for a dead
end, and every turn for conservation and limits. All checks (see `tests/random_play.py`) run at
one decision in `--sample`, and at every decision of one game in a hundred, which is also saved
and loaded.
"""

import argparse
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path

import civboard
from civboard.civilization import bots
from civboard.civilization.hooks import registry
from tests import random_play

MOST_TURNS = 500
FIRED = Counter()


def counted(name, function):
    """A modifier counts when it changes a number; anything else when it runs."""
    FIRED[name] = 0

    def run(*args):
        result = function(*args)
        FIRED[name] += result != 0
        return result

    return run


def count_abilities():
    for card, abilities in registry.ABILITIES.items():
        abilities[:] = [
            replace(ability, run=counted(f"{card} {ability.timings[0]}", ability.run))
            for ability in abilities
        ]
    for card, hooks in registry.HOOKED.items():
        hooks[:] = [
            hook._replace(function=counted(f"{card} {hook.function.__name__}", hook.function))
            for hook in hooks
        ]


def seats_for(seed, players):
    """One game in 25 is all `normal`, one in 10 all `random`, and the rest mix in `easy`."""
    chance = random.Random(seed)
    if seed % 25 == 1:
        return ["normal"] * players
    if seed % 10 == chance.randrange(10):
        return ["random"] * players
    return chance.sample(["easy", *chance.choices(["random", "easy"], k=players - 1)], players)


def play(seed, sample):
    game, chance = random_play.start(seed), random.Random(seed)
    state = random_play.state_of
    seats, thorough, turn, choices = (
        seats_for(seed, len(state(game).players)),
        seed % 101 == 0,
        0,
        0,
    )
    while (decision := game.decision) is not None:
        assert game.turn <= MOST_TURNS, "an endless game"
        if seats[decision.seat] == "random":
            option_id = chance.choice(decision.options).id
        else:
            option_id = bots.decide(game._driver, seats[decision.seat])
        if game.turn != turn:
            turn = game.turn
            random_play.check_limits(game)
        if thorough or chance.randrange(sample) == 0:
            random_play.choose_checked(game, option_id, chance)
        else:
            random_play.check_options(game)
            game.choose(option_id)
        choices += 1
    if thorough:
        with tempfile.TemporaryDirectory() as folder:
            game.save(Path(folder, "game.jsonl"))
            again = civboard.load(Path(folder, "game.jsonl"))
        assert (state(again), again.log(0)) == (state(game), game.log(0))
    played = "random" if {*seats} == {"random"} else "normal" if "normal" in seats else "easy"
    tags = [f"seats: {played}", f"victory: {game.result.victory}", f"players: {len(seats)}"]
    tags += [f"expansions: {' '.join(state(game).expansions) or 'none'}"]
    tags += [f"variant: {variant}" for variant in state(game).variants]
    tags += [f"civilization: {player.civilization}" for player in state(game).players]
    return Counter([*tags, *["checked at every step"] * thorough]) + Counter(choices=choices)


def attempt(job):
    seed, sample = job
    before = FIRED.copy()
    try:
        tally = play(seed, sample)
    except Exception:
        print(f"Seed {seed} failed:\n{traceback.format_exc()}", flush=True)
        tally = Counter(failed=1)
    return tally, FIRED - before


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    jobs = [(seed, args.sample) for seed in range(args.first, args.first + args.games)]
    tally, fired, start = Counter(), FIRED.copy(), time.monotonic()
    with Pool(args.jobs) as pool:
        for done, (counts, used) in enumerate(pool.imap_unordered(attempt, jobs, 4), 1):
            tally.update(counts)
            fired.update(used)
            if done % 250 == 0:
                print(f"{done} games, {tally['failed']} failed", file=sys.stderr, flush=True)
    print(f"{args.games} games, {tally['failed']} failed, {time.monotonic() - start:.0f} s")
    for name, count in sorted(tally.items()):
        print(f"{count:10,} {name}")
    print(f"\n{sum(map(bool, fired.values()))} of {len(fired)} abilities fired:")
    for name, count in reversed(fired.most_common()):
        print(f"{count:10,} {name}")
    return bool(tally["failed"])


count_abilities()
if __name__ == "__main__":
    sys.exit(main())
