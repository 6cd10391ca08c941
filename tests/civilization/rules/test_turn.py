"""The order of play, and what holds for every resource ability."""

from tests.civilization.scenes import LEVEL_1, making
from tests.civilization.table import Table

PHASES = ["start-of-turn", "trade", "city-management", "movement", "research"]


def test_each_phase_goes_round_the_table_and_the_first_player_moves_left_each_turn():
    table = Table("start-of-turn").player("Ann").player("Bo").player("Cy")
    for order in (["Ann", "Bo", "Cy"], ["Bo", "Cy", "Ann"], ["Cy", "Ann", "Bo"], ["Ann"]):
        for phase in PHASES if len(order) == 3 else PHASES[:1]:
            for name in order:
                assert (table.decision.kind, table.deciding) == (phase, name)
                table.choose("pass" if phase == "research" else "done")
    assert table.game.turn == 5


def test_a_resource_ability_works_once_a_turn_but_similar_ones_each_work():
    table = Table().player(
        "Ann", techs=["currency", "pottery", "chivalry"], resources=["incense"] * 3
    )
    table.player("Bo").player("Cy")
    table.choose("use:currency")
    assert table.ann.culture == 3
    assert "use:currency" not in table.offered
    assert table.refused["Currency"] == "already used this turn"
    table.choose("use:chivalry")
    assert table.ann.culture == 3 + 5
    table.pass_until("movement").pass_until("city-management", "Ann")
    assert "use:currency" in table.offered


def test_a_resource_ability_works_only_in_its_phase_and_is_no_city_action():
    table = Table("trade").player("Ann", techs=["currency"], resources=["incense"])
    assert "use:currency" not in table.offered
    table.pass_until("city-management").choose("use:currency")
    assert "city:b2" in table.offered


def test_a_spent_market_token_goes_back_to_the_market():
    table = Table().player("Ann", techs=["currency"], resources=["incense"])
    assert table.state.market.resources["incense"] == 1
    table.choose("use:currency")
    assert (table.ann.resources, table.state.market.resources["incense"]) == ((), 2)


def test_a_one_off_production_bonus_serves_only_one_of_a_citys_two_actions():
    table = Table(land=making(4)).player(
        "Ann",
        techs=[*LEVEL_1, "animal-husbandry", "atomic-theory"],
        resources=["wheat"],
        hand=["village-uranium"],
    )
    table.choose(next(o for o in table.offered if o.startswith("use:atomic-theory")))
    table.choose("pay:village-uranium", "use:animal-husbandry")
    if table.decision.kind == "pay":
        table.choose("pay:wheat")
    assert table.production() == 7
    table.choose("city:b2", "build:infantry")
    assert table.production() == 4
