"""Mistakes, good moves and luck, in positions where the rules give the answer."""

import pytest

from civboard import games
from civboard.clash.bots.aspects import ASPECTS, advantage
from civboard.engine.driver import Driver
from civboard.kit.search.model import Model, shipped_model
from civboard.review import words
from civboard.review.excerpt import Excerpt
from civboard.review.jobs import Query, advise
from tests.clash.table import Table
from tests.review.games import BLUNDERS, GAMES, decline, missed_coin, reviewed, saved

every_game = pytest.mark.parametrize("game_id", games.BY_ID)


@every_game
def test_a_win_that_was_passed_up_is_the_losers_mistake(game_id, tmp_path):
    review, blunder = reviewed(saved(GAMES[game_id](), tmp_path / "a.jsonl")), BLUNDERS[game_id]
    (mistake,) = review.mistakes(blunder.seat)
    assert (mistake.seat, mistake.at, mistake.played.option, mistake.other.option) == blunder
    assert (mistake.other.chance, mistake.gap > 0.9) == (1, True)
    assert "every time" in mistake.reason
    assert review.mistakes(1 - blunder.seat) == []


def test_a_choice_is_judged_the_same_whatever_the_rival_held(tmp_path):
    def advice(hand):
        replay = saved(missed_coin(hand=[hand]), tmp_path / f"{hand}.jsonl")
        return advise(Query(Excerpt.of(replay, range(1)))), reviewed(replay, [0]).mistakes(0)

    assert advice("hut-spy") == advice("hut-silk")


@every_game
def test_the_best_options_lead_with_the_win_and_include_what_was_played(game_id, tmp_path):
    replay, blunder = saved(GAMES[game_id](), tmp_path / "a.jsonl"), BLUNDERS[game_id]
    advice = advise(Query(Excerpt.of(replay, range(blunder.choice, blunder.choice + 1))))
    chances = {tried.option: tried.chance for tried in advice.tried}
    assert chances[blunder.better] == advice.tried[0].chance == 1
    assert chances[blunder.played] < 0.1
    assert list(chances.values()) == sorted(chances.values(), reverse=True)


def test_clash_judges_a_choice_by_the_rounds_after_it_too(tmp_path, monkeypatch):
    """A round before the last, Ann is too far ahead to lose. The model is made blind to that."""
    monkeypatch.setattr(Model, "chances", lambda model, features: (0.5, 0.5))
    table = Table(turn=17).player("Ann", cities=["d2", "b3", "f3", "d4", "b5", "f5"])
    driver = Driver(table.driver.rules, table.player("Bo", cities=["d7"]).driver.position)
    while decision := driver.decision:
        driver.choose(decline(decision).id)
    replay = saved((driver, []), tmp_path / "a.jsonl")
    (passing,) = advise(Query(Excerpt.of(replay, range(1)), ("end-turn",))).tried
    assert passing.chance == pytest.approx(1 / 3 * 0.5 + 2 / 3 * 1, abs=0.001)


def last_battle(seed):
    """In the last turn, Bo wins the game if his one infantry takes a city that one defends."""
    table = Table(turn=18, seed=seed)
    table.player("Ann", cities=["d2", "d4"], units={"d4": "infantry"})
    table.player("Bo", cities=["d7"], advances=["tactics"], units={"d5": "infantry"})
    table.choose("end-turn", "move")
    table.choose(next(option for option in table.offered if option.startswith("attack")))
    table.pass_until("no such kind")
    return table.driver, []


def test_the_dice_of_a_deciding_battle_are_the_winners_luck(tmp_path):
    seen = set()
    for seed in range(1, 12):
        review = reviewed(saved(last_battle(seed), tmp_path / f"{seed}.jsonl"), [])
        (winner,) = review.replay.result.winners
        seen.add(winner)
        assert {one.source for one in review.luck} == {"the dice"}
        assert sum(one.gains[winner] for one in review.luck) > 0.1
        assert " unlucky (-" in words.luck_line(review, 1 - winner)
        assert " lucky (+" in words.luck_line(review, winner)
    assert seen == {0, 1}


def test_a_game_without_a_draw_has_no_luck(tmp_path):
    review = reviewed(saved(missed_coin(), tmp_path / "a.jsonl"), [])
    assert (review.luck, words.luck_line(review, 0)) == ([], "Ann had even luck (+0%).")
    assert [story.cause for story in review.turning_points(9)] == ["choices"]


def test_every_feature_that_clash_puts_into_words_is_one_that_its_model_knows():
    known = shipped_model("clash-of-cultures").names
    assert [name for one in ASPECTS for name in (*one.more, *one.less) if name not in known] == []


def test_a_leader_who_is_left_beside_an_army_is_named_as_the_difference():
    def table(leader_at):
        position = Table(expansion=True, turn=5)
        position.player("Ann", advances=["tactics"], cities=["d2"], units={"d3": "infantry " * 3})
        position.player("Bo", "carthage", leader="hannibal", units={leader_at: "leader"})
        return position.state

    assert "leader less open to attack" in advantage(1, [table("d8")], [table("d4")])
