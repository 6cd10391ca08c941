"""The quick policy, and the threats that it sees."""

import pytest

from civboard.clash.bots import reach
from civboard.clash.bots.quick.player import QuickPlayer
from civboard.clash.game import GAME
from civboard.clash.rules.odds import attack_odds
from civboard.kit.matches import Fixture
from tests.clash.table import Table, sp


def threat_at(table, space):
    state = table.state
    threat = reach.threats(state, reach.posts_of(state), state.players[1]).get(sp(space))
    return threat.soldiers if threat else 0


def with_bo(land="", **holdings):
    holdings = {"advances": ["tactics"], "cities": {"d7": "", "d5": "happy temple"}} | holdings
    return Table(land=land).player("Ann").player("Bo", **holdings)


def test_a_threat_counts_what_a_recruit_could_pay_for():
    assert threat_at(with_bo(food=2, ore=5), "d3") == 2


def test_three_moves_leave_no_action_for_a_recruit():
    assert threat_at(with_bo(food=2, ore=2, units={"d5": "infantry"}), "d2") == 1


def test_buying_tactics_takes_one_of_the_actions():
    table = with_bo(advances=[], food=2, units={"d5": "infantry"})
    assert (threat_at(table, "d3"), threat_at(table, "d2")) == (1, 0)


@pytest.mark.parametrize(("advance", "soldiers"), [("tactics", 0), ("roads", 3)])
def test_only_roads_lead_an_attack_through_a_forest(advance, soldiers):
    table = with_bo(
        {"b3 b4 c3 c4 d4 e3 e4 f3 f4": "F"},
        advances=sorted({"tactics", advance}),
        food=1,
        ore=1,
        units={"d5": "infantry infantry"},
    )
    assert threat_at(table, "d3") == soldiers


@pytest.mark.parametrize(("attackers", "defenders", "walls"), [(1, 1, 0), (3, 2, 1), (2, 0, 1)])
def test_the_quick_odds_of_infantry_are_the_exact_ones(attackers, defenders, walls):
    table = Table().player("Ann", advances=["tactics"], units={"d6": "infantry " * attackers})
    table.player("Bo", cities={"d7": "fortress" * walls}, units={"d7": "infantry " * defenders})
    exact = attack_odds(table.state, 0, table.state.units_of(0), sp("d7"))
    quick = reach.battle(attackers, 0, defenders, 0, bool(walls))
    assert (quick.win, quick.losses) == pytest.approx((exact.win, exact.losses))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_quick_policy_plays_a_whole_game(players):
    fixture = Fixture(players, ("easy",) * players, GAME.setup.expansions, ("shorter-game",))
    game = fixture.start(GAME).stepper()
    seats = [QuickPlayer(game.state, seat) for seat in range(players)]
    while decision := game.decision:
        game.choose(seats[decision.seat](decision))
    assert max(game.state.result.scores) > 12
