"""Helpers change how soon a search answers, and nothing else."""

import os
import signal
import sys
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from multiprocessing import active_children
from multiprocessing.context import SpawnProcess

import pytest

from civboard.host.thinking import Problem
from civboard.kit.bots import question_for
from civboard.kit.search import crew as crews
from civboard.kit.search.crew import Crew
from civboard.kit.search.rollouts import Budget, shortlist, weigh
from civboard.kit.search.strategy import Candidate
from tests.every_game import tables
from tests.every_game.conftest import game  # noqa: F401

NUMBERS = range(12)
SQUARES = [number * number for number in NUMBERS]


def squarer(mishap, parent):
    """`mishap` befalls a helper that is given a 1, which is the first task to be handed out."""

    def square(number):
        if number == 1 and os.getpid() != parent:
            mishap()
        return number * number

    return square


def nothing():
    pass


def squares(crew, mishap=nothing, numbers=NUMBERS):
    return crew.share(os.getppid, os.getpid(), partial(squarer, mishap), numbers)


def until_it_helps(crew, work):
    deadline, before = time.monotonic() + 60, crew.delivered
    while crew.delivered == before:
        assert time.monotonic() < deadline
        work()
        time.sleep(0.05)


@pytest.fixture
def crew():
    with closing(Crew(1)) as crew:
        until_it_helps(crew, lambda: squares(crew))
        yield crew


def searched(strategy, question):
    budget = Budget(3, 150, depth=0, most_samples=4, glances=6, hunch_error=0.02)
    found = weigh(strategy, question, shortlist(strategy, question, budget), budget)
    return [
        (one.candidate, one.chances, one.drew, one.events, [end.outbox for end in one.ends])
        for one in found
    ]


@pytest.mark.parametrize("processes", [2, 4])
def test_the_answers_are_those_of_one_process(game, processes):  # noqa: F811
    driver = tables.smallest(game).start()
    while driver.state.turn < 2 or len(driver.decision.options) < 4:
        driver.choose(game.decide(driver, "normal"))

    def helped(question):
        return replace(question, share=partial(crew.share, Problem.of(driver, "master").question))

    strategy = game.strategy()
    team = replace(game, bot=lambda question: game.bot(helped(question)))
    with closing(Crew(processes - 1)) as crew:
        first = helped(question_for(driver, "master"))
        twins = [Candidate(first.decision.options[0].id)] * processes
        until_it_helps(crew, partial(weigh, strategy, first, twins, Budget(0, 0, 0)))
        before = crew.delivered
        for _ in range(8):
            question = question_for(driver, "master")
            assert searched(strategy, helped(question)) == searched(strategy, question)
            hint = game.hint(driver)
            assert team.hint(driver) == hint
            driver.choose(hint.option)
        assert crew.delivered > before


def fail():
    raise KeyError


@pytest.mark.parametrize(
    "mishap", [partial(os._exit, 1), fail, partial(time.sleep, 600)], ids=["dies", "fails", "hangs"]
)
def test_a_helper_that_is_lost_in_a_task_changes_no_result(crew, mishap, capfd):
    assert squares(crew, mishap) == SQUARES
    assert squares(crew) == SQUARES
    assert capfd.readouterr().err == ""


def test_a_result_that_comes_late_is_not_taken_for_another_tasks(crew):
    assert squares(crew, partial(time.sleep, 0.5)) == SQUARES

    def others():
        assert squares(crew, numbers=[20, 30, 40]) == [400, 900, 1600]

    until_it_helps(crew, others)


def test_a_task_that_fails_here_too_is_raised_and_the_crew_works_on(crew):
    with pytest.raises(TypeError):
        squares(crew, numbers=["nine", 2, 3])

    def again():
        assert squares(crew) == SQUARES

    until_it_helps(crew, again)


def test_a_helper_that_was_killed_is_replaced(crew, monkeypatch):
    (helper,) = active_children()
    helper.kill()
    helper.join()
    assert squares(crew) == SQUARES
    monkeypatch.setattr(crews, "_BETWEEN_STARTS", 0)
    until_it_helps(crew, lambda: squares(crew))


@pytest.mark.skipif(sys.platform == "win32", reason="it would kill the process")
def test_a_helper_ignores_ctrl_c(crew):
    (helper,) = active_children()
    os.kill(helper.pid, signal.SIGINT)
    until_it_helps(crew, lambda: squares(crew))
    assert active_children() == [helper]


def test_if_no_process_can_be_started_the_work_is_done_here(monkeypatch):
    def start(process):
        raise BlockingIOError

    monkeypatch.setattr(SpawnProcess, "start", start)
    assert squares(Crew(2)) == SQUARES
