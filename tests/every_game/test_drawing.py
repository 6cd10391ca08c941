"""Any position can be drawn. This is the quick part of `benchmarks.soak --draw`."""

import random

import pytest

from civboard import games
from civboard.tui.play.scene import ScenePanel
from tests.civilization.scenes import FameTable, duel, facedown
from tests.every_game import tables
from tests.every_game.checks import own_check
from tests.every_game.drawing import Easel

CHOICES = 700
MOST_DRAWN = 14


def test_a_seeded_game_is_drawn_at_each_kind_of_decision(game):
    driver, chance, easel = tables.largest(game).start(), random.Random(1), Easel(game)
    driver.checks_rest_points, kinds = False, set()
    while (decision := driver.decision) and len(driver.steps) < CHOICES:
        before, options = driver.position, decision.options
        eager = own_check(game, "eager_option")(driver, chance)
        driver.choose(eager or chance.choices(options, [1 + 30 * o.attack for o in options])[0].id)
        if driver.decision and driver.decision.kind not in kinds and len(kinds) < MOST_DRAWN:
            kinds.add(driver.decision.kind)
            easel.draw(driver, before)
    easel.export(driver)
    assert len(kinds) > 12
    assert {"Map", "Prompt", "Curtain", "Hand", "hint", "export"} <= easel.drawn.keys()


def newton():
    """He lies in a pyramid, and is no tech."""
    table = FameTable("research").player("Ann", trade=6, **facedown("sir-isaac-newton"))
    table.play("play:sir-isaac-newton")
    assert table.ann.techs == ("sir-isaac-newton",)
    return table.game._driver


def test_newton_is_drawn_in_the_pyramid():
    easel = Easel(games.load("civilization"))
    easel.draw(newton())
    assert easel.drawn["Pyramid"]


def test_a_last_unit_is_drawn_beside_an_ability():
    """Its play is on show to the whole table, though a redeal would change the unit."""
    ann = {"units": ["infantry-2", "infantry-3"], "techs": ["animal-husbandry"]}
    table = duel(ann, {"units": ["infantry-1", "mounted-1"]})
    driver, easel = table.game._driver, Easel(games.load("civilization"))
    while driver.state.battle:
        before = driver.position
        driver.choose(driver.decision.options[0].id)
        easel.draw(driver, before)
    assert easel.drawn["BattlePanel"]


def test_a_panel_that_cannot_be_drawn_is_found_out(monkeypatch):
    monkeypatch.setattr(ScenePanel, "paint", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Easel(games.load("civilization")).draw(newton())
