"""The script that trains a model."""

import numpy as np
import pytest

from benchmarks.records import kept_games
from civboard.games import GAMES
from civboard.kit.search.model import Model
from scripts import train_model
from scripts.training import fitting
from scripts.training.positions import Positions


@pytest.mark.parametrize("game", GAMES, ids=lambda listed: listed.id)
def test_training_makes_a_model_from_nothing_and_goes_on_where_it_was_stopped(game, tmp_path):
    model, kept = tmp_path / "model.json", tmp_path / "games.jsonl"
    words = f"--game {game.id} --league easy --jobs 1 --epochs 2".split()
    words += ["--folder", str(tmp_path), "--model", str(model)]
    train_model.main([*words, "--games", "2"])
    assert Model.read(model).chances([{}, {}, {}]) == pytest.approx([1 / 3] * 3)
    first, second = kept_games(tmp_path)
    kept.write_text(kept.read_text()[:-40])
    assert kept_games(tmp_path) == [first]
    train_model.main([*words, "--games", "2"])
    assert kept_games(tmp_path) == [first, second]


def test_the_fit_learns_what_only_a_rivals_feature_tells():
    """Seat 0 wins when its amount and its rival's have the same sign, which no sum can say."""
    amounts = np.random.default_rng(1).choice([-1.0, 1.0], (4000, 2))
    features = np.float16(np.stack([amounts, np.broadcast_to([1, 0], amounts.shape)], axis=-1))
    same = amounts[:, 0] == amounts[:, 1]
    won = np.float32(np.column_stack([same, ~same]))
    games = Positions(features, np.arange(len(won)), won, won)
    model = fitting.fit(["amount", "first"], [games], fitting.Settings(epochs=30, rate=0.02))
    for own, rivals in ((1, 1), (-1, -1), (1, -1), (-1, 1)):
        chance, _ = model.chances([{"amount": own, "first": 1}, {"amount": rivals}])
        assert chance == pytest.approx(float(own == rivals), abs=0.1)


def test_a_feature_that_can_only_help_is_not_blamed_for_losses_that_came_with_it():
    """Whoever holds the token won only 99 games in 200."""
    holder = np.arange(4000) % 2
    features = np.float16(np.eye(2)[holder][..., None])
    won = np.float32(np.eye(2)[np.where(np.arange(4000) % 400 < 198, holder, 1 - holder)])
    games, settings = [Positions(features, np.arange(4000), won, won)], fitting.Settings(decay=0)

    def holders_chance(direction):
        return fitting.fit(["token"], games, settings, direction).chances([{"token": 1}, {}])[0]

    assert holders_chance(None) == pytest.approx(0.495, abs=0.002)
    assert holders_chance(lambda name: 1) == pytest.approx(0.5, abs=0.002)


def test_averaged_networks_give_the_mean_of_their_scores():
    draw = np.random.default_rng(2).standard_normal
    models = [Model(("a", "b"), draw((2, 7)), draw(3), draw(3)) for _ in range(2)]
    table = draw((4, 2))
    mean = (models[0].scores(table) + models[1].scores(table)) / 2
    assert fitting.averaged(models).scores(table) == pytest.approx(mean)
