"""Fitting a model, on made-up games whose true chances are known."""

import numpy as np
import pytest

from civboard.kit.search.model import Model, softmax
from scripts.training import fitting
from scripts.training.positions import Positions, Sample


def table(seats, games=1500, length=4):
    """A seat's chance is the softmax of its lead. Its colour means nothing."""
    luck = np.random.default_rng(seats)
    features = luck.standard_normal((games, seats, 2), np.float32)
    winners = (features[..., 0] + luck.gumbel(size=(games, seats))).argmax(axis=1)
    arrays = features, np.arange(games), *[np.eye(seats, dtype=np.float32)[winners]] * 2
    return Positions(*(np.repeat(array, length, axis=0) for array in arrays))


@pytest.fixture(scope="module")
def model():
    learned, held_out = fitting.split(Sample(["lead", "colour"], {2: table(2), 4: table(4)}))
    fitted = fitting.fit(["lead", "colour"], learned, fitting.Settings(units=4, rate=0.02))
    return fitting.calibrated(fitted, held_out)


@pytest.mark.parametrize("leads", [(1, 0), (0, 0, 1), (-1, 0, 1, 0.5, 0)])
def test_one_model_finds_the_true_chances_at_any_table(model, leads):
    chances = model.chances([{"lead": lead, "colour": seat % 2} for seat, lead in enumerate(leads)])
    assert chances == pytest.approx(softmax(np.array(leads)), abs=0.06)


def test_a_model_reads_back_from_its_file_and_ignores_features_it_does_not_know(model, tmp_path):
    path = tmp_path / "model.json"
    path.write_text(model.as_json())
    chances = Model.read(path).chances([{"lead": 1, "new": 9}, {}])
    assert chances == pytest.approx(model.chances([{"lead": 1}, {"lead": 0}]), abs=1e-4)
