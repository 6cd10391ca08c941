"""Plays many games with checks, and counts how often each ability fires.

    python -m benchmarks.soak --game civilization --games 10000

Seeds go through every player count, expansion and variant. Every decision is checked for a dead
end, and every turn for conservation and limits. All checks (see `tests/every_game/checks.py`) run
at one decision in `--sample`, and at every decision of one game in a hundred, which is also saved
and loaded. With `--recorded`, it goes through the games that training kept, which is quicker.

With `--draw`, the sampled decisions are drawn instead, as is each ability after its first firing:
every panel, prompt, page and hint for every seat, and each game's export. The first seeds have
every expansion and variant between them. The cards' tests then give positions for the abilities
that no game has fired.
"""

import argparse
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import cache
from inspect import isgeneratorfunction
from itertools import combinations
from multiprocessing import Pool
from pathlib import Path

from benchmarks.records import kept_games
from civboard import games
from civboard.kit.bots import RANDOM
from civboard.storage.loading import load
from civboard.storage.writing import save
from tests.every_game import tables
from tests.every_game.checks import Referee, own_check

FIRED = Counter()
MET = "met:"


def counted(name, function):
    """A modifier counts when it changes a number; anything else when it runs."""
    FIRED[name] = 0

    def run(*args, **named):
        result = function(*args, **named)
        FIRED[name] += result != 0
        return result

    def flow(*args, **named):
        FIRED[name] += 1
        return (yield from function(*args, **named))

    # The rules order a card's effects by whether they ask questions.
    return flow if isgeneratorfunction(function) else run


@cache
def watched_game(name):
    """The game, with its abilities counted in this process."""
    game = games.load(name)
    own_check(game, "watch_abilities")(counted)
    return game


@cache
def painter_of(name):
    from benchmarks.drawing import Painter

    return Painter(watched_game(name), FIRED)


def seats_for(game, seed, players, always):
    """One game in 25 is all `normal`, one in 10 all `random`, and the rest mix in `easy`."""
    chance = random.Random(seed)
    if seed % 25 == 1 and "normal" in game.levels:
        return ["normal"] * players
    if (seed % 10 == chance.randrange(10) and not always) or "easy" not in game.levels:
        return [RANDOM] * players
    return chance.sample(["easy", *chance.choices([RANDOM, "easy"], k=players - 1)], players)


def fresh(game, seed, args):
    """A new game, who sits in it, and a function from the referee to the next choice."""
    table = tables.drawn(game, seed, args.expansions)
    if args.draw and seed < len(covering := tables.covering(game)):
        table = covering[seed]
    for variant in args.variants:
        table = table._replace(variants=(*{*table.variants, variant},))
    seats = (
        [RANDOM] * table.players if args.random else seats_for(game, seed, table.players, args.bots)
    )
    if args.strong:
        seats[seed % table.players] = game.levels[-1 - seed % 2]
    driver, lean = table.start(seed), random.Random(seed)
    # Where the game can, most random play is eager, and half of that starts rich.
    eager = own_check(game, "eager_option") if lean.random() < 0.8 else lambda *_: None
    if eager(driver, lean) and lean.random() < 0.5:
        driver = own_check(game, "head_start")(driver, lean)

    def choice(referee):
        assert driver.state.turn <= tables.MOST_TURNS, "an endless game"
        if (level := seats[driver.decision.seat]) == RANDOM:
            return eager(driver, lean) or referee.any_option()
        return game.decide(driver, level)

    return driver, seats, choice


def recorded(game, record):
    """The same for a game that training kept. One that was cut short runs out of choices."""
    choices = iter(record.choices)
    return record.start(game), record.players, lambda _: next(choices, None)


def play(game, seed, record, args):
    driver, seats, choice = recorded(game, record) if record else fresh(game, seed, args)
    sample, thorough = args.sample, seed % args.thorough == 0 and not args.draw
    referee, painter = Referee(game, driver, seed), args.draw and painter_of(args.game)
    if painter:
        painter.new_game()
    while driver.decision and (option_id := choice(referee)):
        sampled = referee.chance.randrange(sample) == 0
        if painter:
            painter.choose(driver, referee.choose, option_id, sampled=sampled)
        else:
            driver.checks_rest_points = thorough or sampled
            (referee.choose_checked if driver.checks_rest_points else referee.choose)(option_id)
    referee.check_state()
    if painter:
        painter.easel.export(driver)
    if thorough:
        with tempfile.TemporaryDirectory() as folder:
            save(driver, Path(folder, "game.jsonl"))
            again = load(game.rules, Path(folder, "game.jsonl")).driver
        assert (again.state, [*again.events()]) == (driver.state, [*driver.events()])
    state = driver.state
    tags = [f"victory: {state.result and state.result.victory}", f"players: {len(seats)}"]
    tags += [f"with a seat of: {name}" for name in {*seats}]
    tags += [f"expansions: {' '.join(state.expansions) or 'none'}"]
    tags += [f"variant: {variant}" for variant in state.variants]
    tags += [f"civilization: {game.civilization_of(state, seat)}" for seat in range(len(seats))]
    tags += ["checked at every step"] * thorough
    sides = sorted(filter(None, (game.civilization_of(state, s) for s in range(len(seats)))))
    tags += [f"{MET} {one} {other}" for one, other in combinations(sides, 2)]
    tags += [f"event: {event.kind}" for event in driver.events()]
    return Counter(tags) + Counter(choices=len(driver.steps))


def attempt(job):
    args, seed, record = job
    game = watched_game(args.game)
    before = FIRED.copy()
    try:
        tally = play(game, seed, record, args)
    except Exception:
        print(f"Seed {seed} failed:\n{traceback.format_exc()}", flush=True)
        tally = Counter(failed=1)
    return tally, FIRED - before


def draw(args, jobs):
    """In one process, so that no ability is drawn twice."""
    painter = painter_of(args.game)
    failed = 0
    for done, job in enumerate(jobs, 1):
        failed += attempt(job)[0]["failed"]
        print(f"{done} games, {failed} failed", file=sys.stderr, flush=True)
    in_games = len(painter.abilities)
    passed = painter.direct(args.directed)
    for name, count in sorted(painter.easel.drawn.items()):
        print(f"{count:10,} {name}")
    print(f"{len(jobs)} games, {failed} failed, {time.process_time():.0f} s of CPU time")
    print(f"{len(painter.abilities)} of {len(FIRED)} abilities drawn, {in_games} of them in games")
    for name in (missing := sorted(FIRED.keys() - painter.abilities)):
        print(f"Not drawn: {name}")
    return bool(failed or missing or not passed)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default=games.DEFAULT)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--thorough", type=int, default=101, help="one game in so many")
    parser.add_argument("--expansions", nargs="*", help="these in every game")
    parser.add_argument("--variants", nargs="*", default=[], help="these too in every game")
    parser.add_argument("--random", action="store_true", help="seat no computer players")
    parser.add_argument("--strong", action="store_true", help="seat hard or master in every game")
    parser.add_argument("--bots", action="store_true", help="seat one in every game")
    parser.add_argument("--draw", action="store_true", help="draw the screens, as described above")
    parser.add_argument("--directed", nargs="*", help="with --draw: the tests that give positions")
    parser.add_argument("--recorded", type=Path, help="a folder of training games to go through")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    watched_game(args.game)
    if args.recorded:
        records = kept_games(args.recorded)[args.first : args.first + args.games]
        jobs = [(args, record.seed, record) for record in records]
    else:
        jobs = [(args, seed, None) for seed in range(args.first, args.first + args.games)]
    if args.draw:
        return draw(args, jobs)
    tally, fired, start = Counter(), FIRED.copy(), time.monotonic()
    with Pool(args.jobs) as pool:
        for done, (counts, used) in enumerate(pool.imap_unordered(attempt, jobs, 4), 1):
            tally.update(counts)
            fired.update(used)
            if done % 250 == 0:
                print(f"{done} games, {tally['failed']} failed", file=sys.stderr, flush=True)
    print(f"{len(jobs)} games, {tally['failed']} failed, {time.monotonic() - start:.0f} s")
    pairs = [tally.pop(name) for name in [*tally] if name.startswith(MET)]
    tally["pairs of civilizations that met"] = len(pairs)
    for name, count in sorted(tally.items()):
        print(f"{count:10,} {name}")
    print(f"\n{sum(map(bool, fired.values()))} of {len(fired)} abilities fired:")
    for name, count in reversed(fired.most_common()):
        print(f"{count:10,} {name}")
    return bool(tally["failed"])


if __name__ == "__main__":
    sys.exit(main())
