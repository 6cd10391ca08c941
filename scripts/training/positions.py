"""Turns recorded games into the arrays that a model is fitted to."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.records import Record
from civboard import games
from civboard.kit.board_game import BoardGame
from civboard.kit.search.strategy import Features, shares

MOST_IN_A_GAME = 44


class Positions(NamedTuple):
    """Positions of one table size. Those of a game follow each other, in the order of play."""

    features: np.ndarray
    """By position, seat and feature."""
    seeds: np.ndarray
    """The seed of each position's game."""
    won: np.ndarray
    """By position and seat, the share of the win."""
    credit: np.ndarray
    """The same as the game's `Strategy.credit` counts it."""


class Sample(NamedTuple):
    names: list[str]
    tables: dict[int, Positions]
    """By the number of seats."""

    def save(self, path: Path) -> None:
        arrays = {
            f"{size}-{field}": array
            for size, table in self.tables.items()
            for field, array in table._asdict().items()
        }
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, names=self.names, sizes=list(self.tables), **arrays)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Sample":
        with np.load(path) as arrays:
            tables = {
                size: Positions(*(arrays[f"{size}-{field}"] for field in Positions._fields))
                for size in arrays["sizes"].tolist()
            }
            return cls(arrays["names"].tolist(), tables)


def _replayed(game: BoardGame[Any], record: Record) -> tuple[list[Features], Any]:
    """Some positions of a game, each as a random seat or the table saw it, and its last state.

    That has no result if the game was cut short, or if the rules have changed since it was played.
    """
    stepper, luck = record.start(game).stepper(), random.Random(record.seed)
    state, count = stepper.state, len(record.choices)
    picked = set(luck.sample(range(count), min(count, MOST_IN_A_GAME)))
    viewers, seen = [None, *range(len(record.players))], game.strategy().seen
    settled, positions, due = game.commentary().settled, [], False
    for index, choice in enumerate(record.choices):
        decision = stepper.decision
        if not (option := decision and decision.find(choice)):
            break
        due = due or index in picked
        if due and settled(state, decision):
            positions.append(seen(state, luck.choice(viewers)))
            due = False
        stepper.choose(option)
    return positions, state


def sample_of(game_id: str, records: Iterable[Record]) -> Sample:
    game, found = games.load(game_id), defaultdict(list)
    for record in records:
        positions, end = _replayed(game, record)
        size = len(record.players)
        if end.result:
            outcome = record.seed, shares(end.result, size), game.strategy().credit(end)
            found[size] += [(seats, *outcome) for seats in positions]
    rows = [row for positions in found.values() for seats, *_ in positions for row in seats]
    names = sorted(set().union(*rows))
    columns, tables = {name: column for column, name in enumerate(names)}, {}
    for size, positions in found.items():
        features = np.zeros((len(positions), size, len(names)), np.float16)
        for index, (seats, *_) in enumerate(positions):
            for seat, row in enumerate(seats):
                features[index, seat, [columns[name] for name in row]] = list(row.values())
        _, seeds, won, credited = zip(*positions, strict=True)
        tables[size] = Positions(features, np.array(seeds), np.float32(won), np.float32(credited))
    return Sample(names, tables)


def joined(samples: Sequence[Sample], only: Sequence[str] = ()) -> Sample:
    """One sample of all the positions, with the features named in `only`, or else with all."""
    names = list(only) or sorted({name for sample in samples for name in sample.names})
    parts = defaultdict(list)
    for sample in samples:
        kept = [name in names for name in sample.names]
        columns = [names.index(name) for name in sample.names if name in names]
        for size, table in sample.tables.items():
            features = np.zeros((len(table.seeds), size, len(names)), np.float16)
            features[..., columns] = table.features[..., kept]
            parts[size].append(table._replace(features=features))
    tables = {
        size: Positions(*map(np.concatenate, zip(*tables, strict=True)))
        for size, tables in sorted(parts.items())
    }
    return Sample(names, tables)
