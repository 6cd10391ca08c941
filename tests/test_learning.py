"""The method by which the computer players are fitted. It needs the `fit` extra."""

import random

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("scipy")

from scripts.learning import Learner, Record, Row  # noqa: E402


def game(seed):
    """A library wins 5 points. A palace wins none, but is offered only to whoever is ahead."""
    chance, record = random.Random(f"world {seed}"), Record(seed)
    ahead, seat = chance.random() < 0.5, seed % 2
    record.positions.append(Row({"always": 1}, [1]))
    options = [{}, {"library": 1}, *[{"palace": 1}] * ahead]
    drawn = record.draw(seat, [0] * len(options), options.__getitem__, [1], temperature=1)
    record.outcome = (10 * ahead + 5 * (drawn == 1) + chance.gauss(0, 1)) * (-1 if seat else 1)
    return record


def test_it_learns_what_causes_a_win_and_not_what_goes_along_with_one():
    learner = Learner(1, 1, trace=1)
    learner.learn([game(seed) for seed in range(6000)], {})
    found = learner.lots.solve(1e-6 * np.eye(2))
    assert found["library"][0] == pytest.approx(5, abs=0.7)
    assert found["palace"][0] == pytest.approx(0, abs=0.9)
