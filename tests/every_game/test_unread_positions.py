"""A driver whose position nobody reads skips copies, and nothing else differs."""

import random

import pytest

import civboard
from civboard import games
from civboard.engine.driver import Driver


@pytest.mark.parametrize("game_id", games.BY_ID)
def test_position_undo_and_refusals_are_as_if_every_rest_point_were_copied(game_id, monkeypatch):
    monkeypatch.setattr(Driver, "checks_rest_points", False)
    read, unread = (civboard.new_game(["A", "B"], 5, game=game_id)._driver for _ in range(2))
    chance, skipped = random.Random(5), 0
    for number in range(700):
        if read.decision is None:
            break
        asked, refused = unread.decision, list(read.decision.refused)
        option = chance.choice(asked.options).id
        read.choose(option)
        unread.choose(option)
        position = read.position
        skipped += unread._skipped
        if number % 53 == 0:
            assert list(asked.refused) == refused
            assert unread.position == position
        elif number % 71 == 0 and read.trail:
            read.undo()
            unread.undo()
            assert (unread.state, unread.decision) == (read.state, read.decision)
    assert skipped > 100
