"""Investing, and the four investment cards."""

import pytest

from tests.civilization.scenes import FAME_CARDS, INVEST, FameTable, faceup, invested
from tests.civilization.table import sq

card = pytest.mark.card


@card("investments")
def test_one_coin_token_can_be_invested_each_start_of_turn():
    table = FameTable("start-of-turn").player(
        "Ann", techs=["pottery"], coins={"pottery": 2, "sheet": 1}
    )
    table.play(INVEST, "coin:pottery")
    assert len(table.offered) == 4
    table.play("invest:infrastructure")
    assert (table.coins(table.ann), INVEST in table.offered) == (2, False)
    assert table.game.view(1).state.players[0].counters == {"infrastructure": 1}
    assert INVEST not in table.pass_until("city-management").offered
    assert INVEST in table.next_turn().offered


@card("investments")
def test_printed_coins_cannot_be_invested():
    table = FameTable("start-of-turn", land="G$")
    table.player("Ann", techs=["railroad"], **faceup("adam-smith", "b1"))
    assert (table.coins(table.ann), INVEST in table.offered) == (4, False)


@card("investments")
def test_nobody_invests_without_the_variant():
    assert INVEST not in FameTable("start-of-turn", variants=[]).player("Ann", coins=1).offered


@card("investments")
def test_investments_are_no_coins_and_no_loot():
    table = FameTable("movement").player("Ann", armies=["h8"], units=["aircraft-7"])
    table.player("Bo", cities=["h9"], trade=1, **invested("infrastructure", 15))
    table.play("move:h8", "square:h9").stand_off()
    assert (table.coins(table.bo), table.offered) == (0, ["loot:trade", "pass"])


@card("infrastructure")
@pytest.mark.parametrize(("markers", "production"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_infrastructure_adds_production_everywhere_even_in_anarchy(markers, production):
    table = FameTable().player(
        "Ann", cities=["f2"], government="anarchy", **invested("infrastructure", markers)
    )
    assert table.productions(table.ann) == [production] * 2


@card("military-industrial-complex")
@pytest.mark.parametrize(("markers", "bonus"), list(enumerate([0, 4, 4, 8, 8, 12, 12], 1)))
def test_only_the_highest_combat_bonus_counts_in_attack_and_defence(markers, bonus):
    complex_ = invested("military-industrial-complex", markers)
    table = FameTable("movement").player("Ann", armies=["h8"], **complex_)
    table.player("Bo", armies=["h9"], **complex_)
    assert table.play("move:h8", "square:h9").stand_off().score == (bonus, bonus)


@card("public-education")
@pytest.mark.parametrize("markers", range(1, 13))
def test_public_education_teaches_with_the_third_sixth_and_ninth_marker(markers):
    table = FameTable("start-of-turn")
    table.player("Ann", coins=1, **invested("public-education", markers - 1))
    table.play(INVEST, "invest:public-education")
    assert (table.decision.kind == "learn") is (markers in (3, 6, 9))


@card("public-education")
def test_public_education_ignores_other_investments():
    table = FameTable("start-of-turn").player("Ann", coins=1, **invested("public-education", 3))
    assert table.play(INVEST, "invest:infrastructure").decision.kind == "start-of-turn"


@card("public-education", "archimedes")
def test_public_educations_tech_must_fit_and_is_not_researched():
    table = FameTable("start-of-turn").player(
        "Ann",
        coins=1,
        trade=9,
        techs=["pottery", "writing"],
        markers={"a1": "builder"},
        cards=["archimedes", "public-education"],
        counters={"public-education": 2},
    )
    table.play(INVEST, "invest:public-education")
    assert {FAME_CARDS[option.removeprefix("learn:")].level for option in table.offered} == {1, 2}
    table.play("learn:sailing")
    assert (table.ann.trade, table.ann.culture) == (9, 0)


@card("endowment-for-the-arts")
@pytest.mark.parametrize(("markers", "discount"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_the_endowment_adds_one_to_the_hand_and_cheapens_each_step(markers, discount):
    table = FameTable().player(
        "Ann", track=7, culture=5, trade=3, **invested("endowment-for-the-arts", markers)
    )
    table.play("advance")
    assert (table.hand_size(table.ann), table.ann.culture, table.ann.trade) == (3, discount, 0)


@card("investments", "arabia", "a-p-giannini", "machu-picchu", "public-education", "agriculture")
def test_one_investment_can_set_off_a_whole_chain_of_rewards():
    table = FameTable("start-of-turn").player(
        "Ann",
        "arabia",
        coins=1,
        track=2,
        techs=["writing"],
        markers={"a1": "machu-picchu", "a2": "industrialist"},
        cards=["a-p-giannini", "public-education"],
        counters={"public-education": 2},
    )
    table.deck("great-person-card", "valmiki").play(INVEST, "invest:public-education")
    wanted = ["square:a3", "take:iron", "build:library", "square:b1", "learn:agriculture"]
    wanted += ["square:c2", "collect:arabia", "collect:a-p-giannini"]
    while table.decision.kind != "start-of-turn":
        pick = next(option for option in wanted if option in table.offered)
        wanted.remove(pick)
        assert table.game.copy().snapshot() == table.game.snapshot()
        table.play(pick)
    assert (table.ann.track, table.ann.hand, table.ann.resources) == (3, ("valmiki",), ("iron",))
    assert (table.marker("a3"), table.marker("b1")) == ("artist", "library")
    assert table.ann.capital.centres == (sq("b2"), sq("c2"))
