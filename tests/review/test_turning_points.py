"""How the swings of a curve become turning points."""

from types import SimpleNamespace

from civboard.civilization.game import GAME
from civboard.engine.events import Event
from civboard.review.findings import Luck, Point
from civboard.review.turning_points import turning_points


def told(chances, turns, luck=()):
    """Ann's chances, with one choice, a city founded, between each two."""
    events = [Event("city-founded", turn, 0, f"Deed {n}.") for n, turn in enumerate(turns)]
    replay = SimpleNamespace(
        names=("Ann", "Bo"),
        moments=[SimpleNamespace(turn=turn) for turn in turns],
        steps=[SimpleNamespace(events=[event]) for event in events],
    )
    curve = [Point(at, (chance, 1 - chance)) for at, chance in enumerate(chances)]
    return turning_points(replay, GAME.commentary(), curve, luck)


def test_the_largest_swing_comes_first_and_a_ripple_is_none():
    found = told([0.5, 0.625, 0.63, 0.62, 0.25, 0.25], [1, 2, 3, 4, 5, 6])
    assert [(story.seat, story.text) for story in found] == [(1, "Deed 3."), (0, "Deed 0.")]
    assert found[0].chances == (0.38, 0.75)


def test_a_swing_that_is_soon_reversed_is_one_story():
    (story,) = told([0.5, 0.8, 0.8, 0.52, 0.78], [3, 3, 3, 4, 4])
    assert (story.at, story.end, story.chances) == (0, 4, (0.5, 0.8, 0.52, 0.78))
    assert story.text.count("But then") == 2


def test_a_swing_that_is_reversed_turns_later_is_two():
    assert len(told([0.5, 0.8, 0.8, 0.8, 0.5], [1, 2, 3, 4, 5])) == 2


def test_a_run_of_gains_is_one_story():
    (story,) = told([0.2, 0.4, 0.6, 0.8], [1, 1, 1, 1])
    assert (story.chances, story.text) == ((0.2, 0.8), "Deed 0. Deed 1. Deed 2.")


def test_a_swing_is_put_down_to_luck_if_luck_made_half_of_it():
    def cause(gain):
        return told([0.5, 0.9], [1, 1], [Luck(0, (gain, -gain), "a tile")])[0].cause

    assert [cause(0.3), cause(0.1), cause(-0.3)] == ["a tile", "choices", "choices"]
    assert told([0.5, 0.9], [1, 1], None)[0].cause == ""
