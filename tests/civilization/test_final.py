"""A player is warned before a choice that turns out to be beyond undo."""

import random

import pytest

from civboard import api
from tests.civilization.scenes import ADDITIONS, BOTH, card
from tests.civilization.table import Table

CHOICES = 1500


@pytest.mark.parametrize(
    ("seed", "expansions", "variants"), [(1, (), ()), (2, BOTH, ADDITIONS), (4, BOTH, ADDITIONS)]
)
def test_every_barrier_follows_a_final_option_of_the_same_action(seed, expansions, variants):
    driver = api.start(["Ann", "Bo", "Cy"], seed=seed, expansions=expansions, variants=variants)
    driver.checks_rest_points = False
    chance, warned, barriers = random.Random(seed), set(), 0
    while (decision := driver.decision) and len(driver.steps) < CHOICES:
        if decision.rest:
            warned.clear()
        option = chance.choice([o for o in decision.options if o.id != "deal"])
        if option.final:
            warned.add(decision.seat)
        driver.choose(option.id)
        if (barrier := driver.steps[-1].barrier) and driver.decision:
            assert decision.seat in warned, (decision.prompt, option.id, barrier)
            warned.clear()
            barriers += 1
    assert barriers > 50


@card("writing")
@pytest.mark.parametrize(("action", "final"), [("build:infantry", True), ("arts", False)])
def test_only_the_last_pass_before_a_draw_is_final(action, final):
    table = Table(land="F F F").player("Ann").player("Bo", techs=["writing"], hand=["hut-spy"])
    table.player("Cy", techs=["writing"], hand=["hut-silk"]).choose("city:b2", action)
    assert not table.decision.find("pass").final
    assert table.choose("pass").decision.find("pass").final == final


@card("germany", "statue-of-liberty")
def test_a_tech_is_final_for_germany_if_it_brings_a_unit():
    table = Table("start-of-turn").player(
        "Ann", "germany", techs=["pottery", "writing"], markers={"a1": "statue-of-liberty"}
    )
    table.player("Bo", techs=["chivalry", "sailing"]).choose("use:statue-of-liberty")
    assert [option.id for option in table.decision.options if option.final] == ["learn:chivalry"]
