"""Fits a model by temporal differences, and measures it on games that it has not seen."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from civboard.kit.search.model import Model, mean_of_rivals, softmax
from scripts.training.positions import Positions, Sample

HELD_OUT = 10
"""One game in so many is kept out of the fit."""
BATCH = 256
COMMON_SENSE = 0.01
"""The weight of the penalty on a feature that counts the wrong way."""


class Settings(NamedTuple):
    networks: int = 1
    """So many are fitted from different starts and averaged, which evens out their quirks."""
    units: int = 24
    epochs: int = 16
    trace: float = 0.55
    """The lambda of TD(lambda): 1 learns from results alone, and 0 from the next position alone."""
    rate: float = 0.003
    decay: float = 0.5
    """How strongly weights are drawn to 0."""
    rare: float = 0.5
    """No feature is scaled as if it varied less than this, so that rare ones get small weights."""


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
    units, scores = model.layers(features)
    error = (softmax(scores) - targets)[..., None] / len(targets)
    back = error * model.output * (units > 0)
    sums = np.concatenate([error, back, mean_of_rivals(back)], axis=-1)
    every = (0, 1)
    return [
        np.tensordot(features, sums, (every, every)),
        back.sum(every),
        (error * units).sum(every),
    ]


def _add_common_sense(
    gradients: list[np.ndarray], model: Model, features: np.ndarray, directions: np.ndarray
) -> None:
    """Penalize each feature that moves seat 0's lead against its known direction.

    A few thousand games cannot tell a small gain from a small loss. Left alone, the fit concludes
    that a token in hand does harm, and the search believes it.
    """
    on, rivals = model.layers(features)[0] > 0, features.shape[1] - 1
    gates = np.hstack([on[:, 0], -on[:, 1:].mean(axis=1, dtype=np.float32) / rivals])
    paths = np.hstack([np.ones_like(gates[:, :1]), gates * np.tile(model.output, 2)])
    push = directions * (directions * (paths @ model.weights.T) < 0) * -COMMON_SENSE / len(paths)
    gradients[0] += push.T @ paths
    gradients[2] += (push @ model.weights[:, 1:] * gates).sum(axis=0).reshape(2, -1).sum(axis=0)


def fit(
    names: list[str],
    tables: list[Positions],
    settings: Settings,
    direction: Callable[[str], int] | None = None,
    seed: int = 0,
) -> Model:
    """AdamW on standardized features. The model that comes back takes them as they are."""
    rows = np.concatenate([table.features[::11].reshape(-1, len(names)) for table in tables])
    mean = rows.mean(axis=0, dtype=np.float32)
    spread = np.maximum((rows - mean).std(axis=0), settings.rare)
    tables = [table._replace(features=(table.features - mean) / spread) for table in tables]
    luck, units = np.random.default_rng(seed), settings.units
    first = luck.standard_normal((len(names), 1 + 2 * units), np.float32)
    first *= (0.25 / len(names)) ** 0.5
    first[:, 0] = 0
    weights = [first, np.zeros(units, np.float32), np.zeros(units, np.float32)]
    model = Model(tuple(names), *weights)
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in weights]
    step, directions = 0, np.float32([direction(name) for name in names] if direction else [])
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
            if direction:
                _add_common_sense(gradients, model, features[chosen[: BATCH // 4]], directions)
            for array, gradient, (drift, square) in zip(weights, gradients, moments, strict=True):
                drift += 0.1 * (gradient - drift)
                square += 0.001 * (gradient**2 - square)
                move = drift / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
                array -= rate * (move + settings.decay * array)
    plain = model.weights / spread[:, None]
    shift = (mean @ plain)[1:].reshape(2, units).sum(axis=0)
    return replace(model, weights=plain, bias=model.bias - shift)


def averaged(models: list[Model]) -> Model:
    """One wider network whose score is the mean of theirs."""
    direct = np.mean([model.weights[:, :1] for model in models], axis=0)
    own, lent = zip(*(np.hsplit(model.weights[:, 1:], 2) for model in models), strict=True)
    bias = np.concatenate([model.bias for model in models])
    output = np.concatenate([model.output for model in models]) / len(models)
    return Model(models[0].names, np.hstack([direct, *own, *lent]), bias, output)


def _losses(scores: np.ndarray, won: np.ndarray) -> np.ndarray:
    return -(won * np.log(softmax(scores) + 1e-9)).sum(axis=1)


def log_loss(model: Model, tables: list[Positions]) -> float:
    losses = [_losses(model.scores(table.features), table.won) for table in tables]
    return float(np.concatenate(losses).mean())


def calibrated(model: Model, tables: list[Positions]) -> Model:
    """The model made surer or less sure, whichever fits who really won."""
    scored = [(model.scores(table.features), table.won) for table in tables]

    def loss(factor: float) -> float:
        return sum(_losses(factor * scores, won).sum() for scores, won in scored)

    factor = min(np.geomspace(0.5, 3, 40).tolist(), key=loss)
    weights = model.weights.copy()
    weights[:, 0] *= factor
    return replace(model, weights=weights, output=model.output * factor)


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
