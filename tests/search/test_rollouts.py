"""The search, on a race to a score: a walk gains a fixed step, and a roll 0 to 3."""

from dataclasses import replace
from statistics import fmean

import pytest

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver, Position
from civboard.kit.bots import question_for
from civboard.kit.search.dice import Streams
from civboard.kit.search.rollouts import Budget, shortlist, weigh
from civboard.kit.search.strategy import Candidate, Estimate, Strategy
from tests.storage.toy import RULES, Orchard

THOROUGH = Budget(candidates=3, positions=10**6, least_samples=8, most_samples=200)


def race(scores, goal=10, seed=1):
    state = Orchard(("Ann", "Bo"), Chance.seeded(seed), list(scores), [[], []], goal)
    return Driver(RULES, Position(state))


def follower(game, seat, plan):
    return lambda decision: decision.find(plan or "walk") or decision.options[0]


STRATEGY = Strategy(
    RULES,
    features=None,
    candidates=lambda question, most: [Candidate(o.id) for o in question.decision.options][:most],
    player=follower,
    horizon=lambda state, seat, depth: lambda state, decision: False,
    explain=None,
    credit=None,
)


def weighed(driver, *candidates, budget=THOROUGH):
    return weigh(STRATEGY, question_for(driver, "easy"), candidates, budget)


def test_a_sure_win_is_preferred_to_a_gamble():
    best, other = weighed(race((9, 9)), Candidate("roll"), Candidate("walk"))
    assert (best.candidate.option, best.mean, best.error) == ("walk", 1, 0)
    assert other.mean < 1


def test_a_gamble_is_preferred_to_a_sure_loss_and_its_chance_is_right():
    """Two short of the goal, a roll of 2 or 3 wins, and anything else lets the rival win."""
    every_sample = THOROUGH._replace(least_samples=200)
    best, other = weighed(race((8, 9)), Candidate("walk"), Candidate("roll"), budget=every_sample)
    assert (best.candidate.option, other.mean) == ("roll", 0)
    assert best.mean == pytest.approx(0.5, abs=0.1)
    assert best.error == pytest.approx(0.5 / 200**0.5, rel=0.05)


def test_a_plan_is_followed_after_the_first_choice():
    plans = Candidate("walk", "walk"), Candidate("walk", "roll"), Candidate("pick", "walk")
    assert weighed(race((0, 1)), *plans)[0].candidate.plan == "roll"


def test_candidates_meet_the_same_dice():
    one, two = weighed(race((0, 3)), Candidate("roll", "roll"), Candidate("roll", "roll"))
    assert one.chances == two.chances
    assert 0 < fmean(one.chances) < 1


def test_only_candidates_that_are_still_in_the_race_get_more_samples():
    found = weighed(race((6, 6)), *(Candidate(o, o) for o in ("walk", "roll", "pick")))
    samples = {estimate.candidate.option: len(estimate.chances) for estimate in found}
    assert samples["pick"] == THOROUGH.least_samples
    assert max(samples.values()) < THOROUGH.most_samples


def test_a_doubted_candidate_must_gain_more_than_its_doubt():
    found = weighed(race((8, 9)), Candidate("walk"), Candidate("roll", doubt=1))
    assert found[0].candidate.option == "walk"


def test_the_answer_does_not_depend_on_the_dice_to_come_and_changes_nothing():
    drivers = [race((8, 9), seed=seed) for seed in range(6)]
    answers = {
        weighed(d, Candidate("walk"), Candidate("roll"))[0].candidate.option for d in drivers
    }
    assert answers == {"roll"}
    assert all(d.state.scores == [8, 9] and not d.steps for d in drivers)


def test_a_lead_is_measured_on_the_samples_that_both_have():
    one = Estimate(Candidate("a"), [0.5, 0.9, 0.1])
    lead = one.lead_over(Estimate(Candidate("b"), [0.4, 0.6]))
    assert lead == pytest.approx((0.2, 0.1))


def test_a_stepper_goes_on_from_the_middle_of_an_action_and_leaves_the_game_alone():
    driver = race((0, 0))
    driver.choose("pick")
    game = driver.stepper()
    game.choose(game.decision.find("plum"))
    game.choose(game.decision.find("keep"))
    assert (game.state.baskets[0], game.decision.seat) == (["plum"], 1)
    assert (driver.state.baskets[0], driver.decision.kind) == ([], "fruit")


def test_a_hunch_gives_way_to_samples_that_agree():
    """Both candidates lose every rollout, so only the hunch tells them apart."""
    candidates = Candidate("walk"), Candidate("pick", hunch=0.1, doubt=0.04)
    for samples, chosen in ((1, "pick"), (8, "walk")):
        budget = Budget(2, 0, least_samples=samples, most_samples=samples, hunch_error=0.02)
        assert weighed(race((0, 9)), *candidates, budget=budget)[0].candidate.option == chosen


def test_a_glance_brings_in_an_option_that_the_game_ranked_last():
    listed = [Candidate("pick"), Candidate("walk")]
    strategy = replace(STRATEGY, candidates=lambda question, most: listed[:most])
    question = question_for(race((9, 9)), "easy")
    assert shortlist(strategy, question, Budget(1, 0)) == listed[:1]
    found = shortlist(strategy, question, Budget(1, 0, glances=1))
    assert found == [Candidate("pick"), Candidate("walk", hunch=1)]


def test_an_extra_draw_of_one_seat_leaves_the_luck_of_another_alone():
    def rolls(extra):
        dice = Chance.seeded(1)
        streams, seen = Streams(dice, (1, "morning", 0)), []
        for _ in range(2):
            streams.switch_to((1, "morning", 0))
            dice.shuffled(range(extra))
            streams.switch_to((1, "morning", 1))
            seen.append(dice.below(10**9))
        return seen, streams.draws

    assert rolls(3) == (rolls(0)[0], 8)
    assert len(set(rolls(0)[0])) == 2
