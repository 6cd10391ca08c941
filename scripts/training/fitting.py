"""Fits a model by temporal differences, and measures it on games that it has not seen."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from civboard.kit.search.model import Model, softmax
from scripts.training.positions import Positions, Sample

HELD_OUT = 10
"""One game in so many is kept out of the fit."""
BATCH = 256
RARE = 0.5
"""No feature is scaled as if it varied less than this, so that rare ones get small weights."""


class Settings(NamedTuple):
    units: int = 24
    epochs: int = 12
    trace: float = 0.6
    """The lambda of TD(lambda): 1 learns from results alone, and 0 from the next position alone."""
    rate: float = 0.003
    decay: float = 3.0
    """How strongly weights are drawn to 0."""


def split(sample: Sample) -> tuple[list[Positions], list[Positions]]:
    """The positions to learn from, and those to measure by."""
    parts: tuple[list[Positions], list[Positions]] = [], []
    for table in sample.tables.values():
        held = table.seeds % HELD_OUT == 0
        for part, chosen in zip(parts, (~held, held), strict=True):
            if chosen.any():
                part.append(Positions(*(array[chosen] for array in table)))
    return parts


def _targets(model: Model, table: Positions, trace: float) -> np.ndarray:
    """For each position, a mix of the game's result and the model's view of the positions after it.

    A result is one noisy figure for a whole game. The later positions tell which part of it had
    already been decided.
    """
    chances, targets = softmax(model.scores(table.features)), table.credit.copy()
    goes_on = np.append(table.seeds[1:] == table.seeds[:-1], False)
    places = np.flatnonzero(~goes_on)
    while len(places := places[goes_on[places - 1]] - 1):
        targets[places] = (1 - trace) * chances[places + 1] + trace * targets[places + 1]
    return targets


def _gradients(model: Model, features: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
    """Of the cross-entropy, for the model's arrays in the order of its fields."""
    rows = features.reshape(-1, features.shape[-1])
    error = (softmax(model.scores(rows).reshape(targets.shape)) - targets).ravel() / len(targets)
    units = model.units(rows)
    back = np.outer(error, model.output) * (units > 0)
    return [error @ rows, rows.T @ back, back.sum(axis=0), error @ units]


def fit(names: list[str], tables: list[Positions], settings: Settings) -> Model:
    """AdamW on standardized features. The model that comes back takes them as they are."""
    rows = np.concatenate([table.features[::5].reshape(-1, len(names)) for table in tables])
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), RARE)
    tables = [table._replace(features=(table.features - mean) / spread) for table in tables]
    luck, shape = np.random.default_rng(0), (len(names), settings.units)
    hidden = luck.standard_normal(shape, np.float32) * (0.25 / len(names)) ** 0.5
    zeros = [np.zeros(size, np.float32) for size in (*shape, settings.units)]
    weights = [zeros[0], hidden, *zeros[1:]]
    model = Model(tuple(names), *weights)
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in weights]
    step = 0
    for epoch in range(settings.epochs):
        batches = []
        for table in tables:
            targets = _targets(model, table, settings.trace if epoch else 1)
            order = luck.permutation(len(targets))
            for chosen in np.array_split(order, 1 + len(order) // BATCH):
                batches.append((table.features, targets, chosen))
        for done, index in enumerate(luck.permutation(len(batches))):
            features, targets, chosen = batches[index]
            step += 1
            rate = settings.rate * (1 - (epoch + done / len(batches)) / settings.epochs)
            gradients = _gradients(model, features[chosen], targets[chosen])
            for array, gradient, (first, second) in zip(weights, gradients, moments, strict=True):
                first += 0.1 * (gradient - first)
                second += 0.001 * (gradient**2 - second)
                move = first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.999**step)) + 1e-8)
                array -= rate * (move + settings.decay * array)
    hidden = model.hidden / spread[:, None]
    return replace(
        model, direct=model.direct / spread, hidden=hidden, bias=model.bias - mean @ hidden
    )


def log_loss(model: Model, tables: list[Positions]) -> float:
    losses = [
        -(table.won * np.log(softmax(model.scores(table.features)) + 1e-9)).sum(axis=1)
        for table in tables
    ]
    return float(np.concatenate(losses).mean())


def calibrated(model: Model, tables: list[Positions]) -> Model:
    """The model made surer or less sure, whichever fits who really won."""
    scaled = [
        replace(model, direct=model.direct * factor, output=model.output * factor)
        for factor in np.geomspace(0.5, 3, 25, dtype=np.float32)
    ]
    return min(scaled, key=lambda one: log_loss(one, tables))


def calibration(model: Model, tables: list[Positions]) -> list[tuple[float, float, int]]:
    """For each tenth of the win chance: the mean forecast, how often it came true, and a count."""
    chances = np.concatenate([softmax(model.scores(table.features)).ravel() for table in tables])
    won = np.concatenate([table.won.ravel() for table in tables])
    tenths = np.minimum(9, (10 * chances).astype(int))
    return [
        (float(chances[inside].mean()), float(won[inside].mean()), int(inside.sum()))
        for inside in (tenths == tenth for tenth in range(10))
        if inside.any()
    ]
