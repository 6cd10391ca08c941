"""A run of answers counts as one choice, and can be tried first."""

from civboard.tui.play.prompt.question import Question
from tests.civilization.table import sq
from tests.tui.civilization.positions import driver_of, mid_game
from tests.tui.sitting import sit


def question_at(table):
    return Question(table.play, table.play.scene, table.session.asking)


async def test_one_undo_takes_back_a_whole_run(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        question_at(table).choose("city:f3", "arts")
        question_at(table).choose("city:b2", "build:army", "square:a1")
        assert question_at(table).last_choice()[1] == ["city:b2", "build:army", "square:a1"]
        await table.press("u")
        assert table.chosen == ["city:f3", "arts"]
        question_at(table).choose_instead("city:b2", "arts")
        assert table.chosen == ["city:b2", "arts"]


async def test_a_trial_shows_the_outcome_and_changes_nothing(tmp_path):
    async with sit(driver_of(mid_game("city-management")), tmp_path) as table:
        trial = question_at(table).trial("city:b2", "build:army", "square:a1")
        assert trial.view.state.board.stacks[sq("a1")].armies == 1
        assert "city:f3" in [option.id for option in trial.options]
        assert (trial.barrier, table.chosen) == ("", [])


async def test_a_trial_tells_no_secret(tmp_path):
    trials = []
    for hut in ("hut-silk", "hut-iron"):
        position = mid_game("movement").token("g5", hut)
        (folder := tmp_path / hut).mkdir()
        driver = driver_of(position, "move:g6", "group:2-armies-0-scouts")
        async with sit(driver, folder, open_hands=True) as table:
            trials.append(question_at(table).trial("square:g5"))
    assert trials[0].barrier == "a hut was explored"
    assert trials[0].view == trials[1].view
