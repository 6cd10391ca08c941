"""Fits the weights of Clash of Cultures' `hard` and `master` players by self-play.

    pip install -e '.[fit]'
    python -m scripts.fit_clash_weights [--rounds N] [--games N] [--seed N] [--records FOLDER]

Each round plays some games by the file as it stands, and then fits the weights so that a position's
worth foretells the points that its player goes on to win: temporal-difference learning, with a
ridge penalty that holds a weight near its judged value until the games say otherwise.
"""

import argparse
import pickle
import statistics
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy import linalg, sparse

from civboard.clash.bots import weights
from civboard.clash.bots.weights import FITTED, JUDGED, KNOTS
from civboard.clash.content.catalog import catalog
from civboard.clash.content.terms import GOODS
from civboard.clash.game import GAME
from scripts import clash_self_play

FILE = Path(__file__).parent.parent / "assets/clash-of-cultures/fitted_weights.toml"
TRACE = 0.6
"""How far a target trusts what happened next, and not the next position's worth."""
DOUBT, FAMILY_DOUBT = 0.3, 0.5
"""How far off one judged weight may be, and by what share a whole family of them."""
KNOT_LIKENESS = 0.85
AGEING = 0.9
"""How much a round's games count against those of the next, which were played better."""
STEP = 0.5
"""The share of the fit that is kept. All of it plays no better than none: a search seeks out
the weights that came out too high by chance."""


def matrix(positions, columns):
    """A row for each position, and the positions' worth by the judged weights."""
    rows, places, values, judged = [], [], [], np.zeros(len(positions))
    for row, (turns_left, counts) in enumerate(positions):
        parts = [(knot, part) for knot, part in enumerate(weights.shares(turns_left)) if part]
        for name, amount in counts:
            judged[row] += JUDGED.get(name, 0.0) * amount
            for knot, part in parts if amount else ():
                rows.append(row)
                places.append(columns[name] * len(KNOTS) + knot)
                values.append(amount * part)
    shape = len(positions), len(columns) * len(KNOTS)
    rounds = [(row, left) for row, (left, _) in enumerate(positions) if left >= 0]
    constants = sparse.csr_array(
        (np.ones(len(rounds)), tuple(zip(*rounds, strict=True))), (len(positions), KNOTS[-1] + 1)
    )
    counted = sparse.csr_array((values, (rows, places)), shape)
    return sparse.hstack([counted, constants], format="csr"), judged


def family(name):
    cards = catalog(GAME.setup.expansions)
    if name in cards.advances or name in cards.goals:
        return cards[name].kind
    stem = name.split("-")[0]
    return "goods" if stem in GOODS else "size" if name.endswith("-size") else stem


def penalty(names):
    """The inverse of how the errors of judgement are expected to vary. Constants are free."""
    judged, families = np.array([JUDGED.get(n, 0.0) for n in names]), [*map(family, names)]
    akin = np.equal.outer(families, families)
    spread = np.diag(DOUBT**2 + (0.15 * judged) ** 2)
    spread += akin * (FAMILY_DOUBT**2 * np.outer(judged, judged) + DOUBT**2)
    knots = linalg.toeplitz(KNOT_LIKENESS ** np.arange(len(KNOTS)))
    inverse = np.kron(np.linalg.inv(spread), np.linalg.inv(knots))
    return linalg.block_diag(inverse, 1e-6 * np.eye(KNOTS[-1] + 1))


def variance(counts):
    """Roughly, of a turn's target. War makes it far larger."""
    return 10 + 3 * sum(n for name, n in counts if name.startswith(("risk", "conquest")))


def fit(rounds):
    starts, ends, gains, goes_on, trust = [], [], [], [], []
    for age, runs in enumerate(reversed(rounds)):
        for turns in runs:
            for turn, following in pairwise(turns):
                starts.append((turn.turns_left, turn.nudged))
                ends.append((following.turns_left, following.reached))
                gains.append(following.gain)
                goes_on.append(following is not turns[-1])
                trust.append(AGEING**age / variance(turn.nudged))
    names = sorted({name for _, counts in starts + ends for name, _ in counts})
    columns = {name: column for column, name in enumerate(names)}
    (here, judged_here), (there, judged_there) = matrix(starts, columns), matrix(ends, columns)
    weighted = sparse.csr_array(here.multiply(np.array(trust)[:, None])).T
    solver = linalg.cho_factor((weighted @ here).toarray() + penalty(names))
    found = np.zeros(here.shape[1])
    for _ in range(40):
        errors = (gains + judged_there + there @ found - judged_here - here @ found).tolist()
        for row in reversed(range(len(errors) - 1)):
            errors[row] += TRACE * goes_on[row] * errors[row + 1]
        found = linalg.cho_solve(solver, weighted @ (here @ found + errors))
    table = (STEP * found[: len(names) * len(KNOTS)]).reshape(-1, len(KNOTS)).round(3) + 0.0
    return {
        name: row.tolist() for name, row in zip(names, table, strict=True) if abs(row).max() > 0.01
    }


def write(fitted):
    FITTED.clear()
    FITTED.update(fitted)
    weights.weights.cache_clear()
    heading = [line for line in FILE.read_text().splitlines() if line.startswith("#")]
    lines = [f"{name} = {figures}" for name, figures in fitted.items()]
    FILE.write_text("\n".join([*heading, *lines, ""]))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", default="hard")
    parser.add_argument(
        "--records", type=Path, help="keeps the games, for a later run to go on from"
    )
    args = parser.parse_args()
    kept = sorted(args.records.glob("*.pickle")) if args.records else []
    rounds = [pickle.loads(file.read_bytes()) for file in kept]
    for first in range(args.seed, args.seed + args.rounds * args.games, args.games):
        games = [clash_self_play.play(first + n, args.level) for n in range(args.games)]
        rounds.append([turns for runs, _ in games for turns in runs])
        if args.records:
            (args.records / f"{first:07}.pickle").write_bytes(pickle.dumps(rounds[-1]))
        write(fit(rounds))
        mean = statistics.fmean(score for _, scores in games for score in scores)
        print(f"seeds from {first}: {mean:.1f} points a player", flush=True)


if __name__ == "__main__":
    main()
