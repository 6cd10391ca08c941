"""What the search sees and the rules of thumb do not, and how it tells that."""

from civboard.civilization.bots import plans
from civboard.civilization.bots.strategy import STRATEGY
from civboard.civilization.game import GAME
from civboard.kit.bots import question_for
from civboard.kit.search.rollouts import Budget, weigh
from civboard.kit.search.strategy import Candidate
from tests.civilization.table import Table

FORESTS = dict.fromkeys(["a1", "b1", "c1", "a2"], "F")
RICH = {"d4": "F", "e4": "F", "f4": "F", "d5": "D", "f5": "D", "d6": "D", "f6": "D"}


def besieged():
    """Bo's five units of strength 3 beat the capital's 12 and one unit, but not walls too."""
    table = Table(land=FORESTS).player("Ann", techs=["masonry", "writing"], units=["infantry-1"])
    table.player("Bo", techs=["democracy"], armies=["d2", "d2"], units=["infantry-2"] * 5)
    return table.choose("city:b2").game._driver


def compared(driver, *options, depth):
    question = question_for(driver, "master")
    found = weigh(STRATEGY, question, [*map(Candidate, options)], Budget(0, 0, depth))
    return found[0].candidate.option, STRATEGY.explain(question, *found)


def test_walls_are_found_to_hold_a_capital_that_a_library_would_lose():
    assert compared(besieged(), "build:library", "build:city-walls", depth=1) == (
        "build:city-walls",
        "holds off Bo, who otherwise takes a capital",
    )


def test_a_reason_names_what_is_gained():
    driver = Table("start-of-turn", land=RICH).player("Ann", scouts=["e5"]).game._driver
    assert compared(driver, "done", "found:e5", depth=0) == (
        "found:e5",
        "leaves you with 1 more city",
    )


def test_a_player_under_siege_weighs_the_plan_of_defence():
    """Infantry is three moves off, and the rules of thumb take it lightly. Artillery trumps it."""
    table = Table(land=FORESTS).player("Ann", techs=["writing"], units=["infantry-2"] * 2)
    table.player("Bo", techs=["democracy"], armies=["e5", "e5"], units=["infantry-2"] * 3)
    question = question_for(table.choose("city:b2").game._driver, "master")
    listed = [(one.option, one.plan) for one in STRATEGY.candidates(question, 4)]
    assert ("build:artillery", plans.DEFENCE) in listed


def test_the_win_chance_sees_a_race_and_a_siege():
    def chance(**bo):
        table = Table().player("Ann", units=["infantry-1"]).player("Bo", **bo)
        return GAME.win_chances(table.state)[1]

    army = {"techs": ["democracy"], "units": ["infantry-2"] * 5}
    assert chance(coins=2) < chance(coins=8) < chance(coins=14)
    assert chance(armies=["m12"] * 2, **army) + 0.05 < chance(armies=["d2"] * 2, **army)
