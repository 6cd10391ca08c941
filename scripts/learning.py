"""Learning from self-play what the computer players misjudge. Both games' fits use it.

In these games a player draws lots among the options that look about equally good. A critic, fitted
to the same games, says how much better than expected things went afterwards. Since the lots were
random, regressing that on how the option drawn differed from the others finds causes, and not
what merely goes along with winning.
"""

import argparse
import pickle
import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import exp
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse

FIRST_TEST_SEED = 1_000_000
AGEING = 0.95
"""How much a round's games count against those of the next, which were played better."""

Amounts = Mapping[str, float]
Table = dict[str, Sequence[float]]
"""For each name, a weight for each figure of the context."""


class Row(NamedTuple):
    """Each of its amounts counts once for each figure of its context."""

    amounts: Amounts
    context: Sequence[float]


class Lot(NamedTuple):
    """A choice by lot, as the option drawn less the average of those in the draw."""

    position: int
    """The index of the last position before it."""
    seat: int
    row: Row
    worth: float


class Record:
    """A game of two. Its positions and its outcome are as the first seat sees them."""

    def __init__(self, seed: int) -> None:
        self.positions: list[Row] = []
        self.lots: list[Lot] = []
        self.outcome = 0.0
        self._chance = random.Random(seed)

    def draw(
        self,
        seat: int,
        worths: Sequence[float],
        amounts: Callable[[int], Amounts],
        context: Sequence[float],
        temperature: float,
    ) -> int:
        """The index of an option. One that is `temperature` behind has 1/e of the best's chance."""
        best = max(worths)
        near = [index for index, worth in enumerate(worths) if worth > best - 3 * temperature]
        odds = [exp((worths[index] - best) / temperature) for index in near]
        [drawn] = self._chance.choices(near, odds)
        if len(near) > 1 and self.positions:
            difference, worth = defaultdict(float), 0.0
            for index, odd in zip(near, odds, strict=True):
                share = (index == drawn) - odd / sum(odds)
                worth += share * worths[index]
                for name, amount in amounts(index).items():
                    difference[name] += share * amount
            row = Row({n: a for n, a in difference.items() if abs(a) > 1e-9}, context)
            self.lots.append(Lot(len(self.positions) - 1, seat, row, worth))
        return drawn


class Regression:
    """Least squares over any number of rounds. It keeps only their sums."""

    def __init__(self, width: int) -> None:
        self.width, self.names = width, {}
        self.prior: Table = {}
        self.squares, self.products = np.zeros((0, 0)), np.zeros(0)

    def matrix(self, rows: Sequence[Row]) -> sparse.csr_array:
        places = [(at, name) for at, row in enumerate(rows) for name in row.amounts]
        at = np.array([at for at, _ in places])
        columns = np.array([self.names.setdefault(name, len(self.names)) for _, name in places])
        amounts = np.array([amount for row in rows for amount in row.amounts.values()])
        values = amounts[:, None] * np.array([row.context for row in rows])[at]
        columns = columns[:, None] * self.width + np.arange(self.width)
        size = len(self.names) * self.width
        grown = size - len(self.products)
        self.squares = np.pad(self.squares, (0, grown))
        self.products = np.pad(self.products, (0, grown))
        indices = at.repeat(self.width), columns.ravel()
        matrix = sparse.csr_array((values.ravel(), indices), (len(rows), size))
        matrix.eliminate_zeros()
        return matrix

    def vector(self, table: Table) -> np.ndarray:
        return np.concatenate([table.get(name, np.zeros(self.width)) for name in self.names])

    def add(self, matrix: sparse.csr_array, targets: np.ndarray, trust: np.ndarray) -> None:
        weighted = sparse.csr_array(matrix.multiply(trust[:, None])).T
        self.squares = AGEING * self.squares + (weighted @ matrix).toarray()
        self.products = AGEING * self.products + weighted @ targets

    def solve(self, penalty: np.ndarray) -> Table:
        """`penalty` holds the weights near the prior ones until the games say otherwise."""
        pull = penalty @ self.vector(self.prior)
        found = linalg.solve(self.squares + penalty, self.products + pull, assume_a="pos")
        return self.prior | dict(zip(self.names, found.reshape(-1, self.width), strict=True))


class Learner:
    def __init__(self, position_width: int, lot_width: int, trace: float) -> None:
        """`trace` is how far a target trusts what happened next, and not the critic."""
        self.critic, self.lots = Regression(position_width), Regression(lot_width)
        self.trace = trace
        self.games = 0

    def _surprises(self, records: Sequence[Record]) -> list[np.ndarray]:
        """For each position of each game, how much better than expected it went from there."""
        matrix = self.critic.matrix([row for record in records for row in record.positions])
        lengths = [len(record.positions) for record in records]
        outcomes = np.repeat([record.outcome for record in records], lengths)
        self.critic.add(matrix, outcomes, np.ones(len(outcomes)))
        weights = self.critic.vector(self.critic.solve(50 * np.eye(matrix.shape[1])))
        bound = abs(outcomes).max()
        values = np.split((matrix @ weights).clip(-bound, bound), np.cumsum(lengths)[:-1])
        found = [np.diff(v, append=r.outcome) for v, r in zip(values, records, strict=True)]
        for surprises in found:
            for index in reversed(range(len(surprises) - 1)):
                surprises[index] += self.trace * surprises[index + 1]
        return found

    def learn(self, records: Sequence[Record], played: Table) -> None:
        """Add games that were played by these weights."""
        lots, gains = [], []
        for record, surprises in zip(records, self._surprises(records), strict=True):
            lots += record.lots
            gains += [surprises[lot.position] * (-1 if lot.seat else 1) for lot in record.lots]
        gains, positions = np.array(gains), np.array([lot.position for lot in lots])
        # Early in a game the surprises are larger, and so a lot tells less.
        spread = np.bincount(positions, gains**2) + 50 * gains.var()
        variances = spread / (np.bincount(positions) + 50)
        matrix = self.lots.matrix([lot.row for lot in lots])
        unexplained = gains - [lot.worth for lot in lots] + matrix @ self.lots.vector(played)
        self.lots.add(matrix, unexplained, 1 / variances[positions])
        self.games += len(records)


def arguments(description: str, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=games, help="in each round")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--sums", type=Path, help="a file to keep them in, and to go on from")
    args = parser.parse_args()
    if args.seed + args.rounds * args.games > FIRST_TEST_SEED:
        parser.error(f"the seeds from {FIRST_TEST_SEED:,} are kept for measuring")
    return args


def run(
    args: argparse.Namespace,
    learner: Learner,
    play: Callable[[int], Record],
    table: Callable[[], Table],
    refit: Callable[[Regression], None],
) -> None:
    """Rounds of games by the weights in `table`, which `refit` changes after each."""
    learner.lots.prior = dict(table())
    if args.sums and args.sums.exists():
        learner = pickle.loads(args.sums.read_bytes())
    for first in range(args.seed, args.seed + args.rounds * args.games, args.games):
        learner.learn([play(seed) for seed in range(first, first + args.games)], table())
        refit(learner.lots)
        if args.sums:
            args.sums.write_bytes(pickle.dumps(learner))
        print(f"{learner.games:,} games", flush=True)
