"""A hint says in a line why."""

import pytest

from civboard import api
from civboard.civilization.game import GAME
from tests.civilization.table import FAME, WISDOM, Table


def hint(table):
    """The option, and the reason without the plan that ends it."""
    option, line = GAME.hint(table.game._driver)
    return option, line.partition(" (plan: ")[0]


def test_a_founding_names_what_the_city_will_yield():
    table = Table("start-of-turn", land={"d4": "F", "e4": "F", "f4": "F", "d5": "M", "f6": "D"})
    table.player("Ann", scouts=["e5"])
    assert hint(table) == ("found:e5", "founds a city with 7 production and 1 trade")


def test_a_coin_names_the_new_total():
    table = Table().player("Ann", techs=["pottery"], coins=9, resources=["iron", "silk"]).devote()
    assert hint(table) == ("use:pottery", "brings you to 10 coins")


def test_a_step_names_where_it_leads():
    table = Table("movement").player("Ann", armies=["e5"]).token("i5", "hut-silk").choose("move:e5")
    assert hint(table) == ("square:g5", "heads for I5, a hut")


def test_a_hint_ends_with_the_plan():
    coins = {"pottery": 2, "democracy": 2, "code-of-laws": 2}
    table = Table().player("Ann", techs=list(coins), coins=coins)
    assert GAME.hint(table.game._driver).reason.endswith("(plan: race for coins)")
    arms, units = ["gunpowder", "railroad"], ["infantry-3", "mounted-3"] * 3
    table = Table("movement").player("Ann", techs=arms, armies=["l13"] * 2, units=units)
    assert GAME.hint(table.game._driver).reason.endswith("(plan: take Bo's capital)")
    table = Table().player("Ann").player("Bo", techs=arms, armies=["e4"] * 2, units=units)
    assert GAME.hint(table.game._driver).reason.endswith("(plan: defend the capital)")


@pytest.mark.parametrize(("level", "every"), [("normal", 1), ("hard", 17)])
def test_every_hint_of_a_game_is_one_short_line_that_knows_no_secret(level, every):
    driver = api.start(
        ["Ann", "Bo"], seed=5, expansions=[FAME, WISDOM], variants=["great-person-deck"]
    )
    while decision := driver.decision:
        if len(driver.steps) % every == 0:
            answer = GAME.hint(driver, level)
            assert 8 < len(answer.reason) < 120, answer
            assert answer.reason.isprintable()
            if len(driver.steps) % 5 == 0:
                assert GAME.hint(driver.redeal(decision.seat, 1), level) == answer
        driver.choose(GAME.decide(driver, "normal"))
