"""Games that format 1 saved in the middle of an action go on under today's order of steps.

Commit 7dd910e wrote the files in `saves/`, from positions built with `Table`.
"""

import shutil
from pathlib import Path

import pytest

from civboard.clash.ruleset import RULES
from civboard.storage.journal import Journal
from civboard.storage.loading import load

SAVES = Path(__file__).parent / "saves"


@pytest.fixture
def resumed(tmp_path):
    """Plays on in a copy of the file, which must load with no notice after every choice."""

    def play(name, *choices):
        path = Path(shutil.copy(SAVES / f"{name}.jsonl", tmp_path))
        for choice in choices:
            with Journal.open(RULES, path) as journal:
                assert journal.notices == ()
                journal.driver.choose(choice)
        loaded = load(RULES, path)
        assert loaded.notices == ()
        return loaded.driver

    return play


def asked(driver):
    return driver.decision.seat, driver.decision.kind


def test_japan_is_still_asked_about_inspiration_for_fishing(resumed):
    driver = resumed("subterfuge-open")
    assert asked(driver) == asked(driver.copy()) == asked(driver.redeal(1, 1)) == (1, "respond")
    assert [event.text for event in driver.events()] == ["Ann plays Inspiration for Fishing."]


def test_if_japan_passes_the_advance_that_was_named_is_gained(resumed):
    driver = resumed("subterfuge-open", "pass")
    assert (asked(driver), driver.state.players[0].owns("fishing")) == ((0, "turn"), True)


def test_if_japan_cancels_the_card_it_is_not(resumed):
    driver = resumed("subterfuge-open", "discard:leadership-archers")
    assert (asked(driver), driver.state.players[0].owns("fishing")) == ((0, "turn"), False)


def test_a_card_that_japan_has_let_pass_goes_on_where_it_stopped(resumed):
    assert asked(resumed("subterfuge-passed")) == (0, "gain")
    state = resumed("subterfuge-passed", "gain:1-mood").state
    assert [city.has("temple") for city in state.cities_of(0)] == [False, True]


def test_a_card_whose_use_was_yet_to_be_chosen_is_announced_first(resumed):
    assert asked(resumed("subterfuge-unused")) == (1, "respond")
    assert resumed("subterfuge-unused", "pass", "advance:fishing").state.players[0].owns("fishing")


def test_a_leader_who_has_been_paid_for_is_chosen(resumed):
    ann = resumed("new-leader", "leader:imhotep").state.players[0]
    assert (ann.leader, ann.goods["culture"], ann.goods["mood"]) == ("imhotep", 1, 0)


def test_captives_that_were_not_offered_in_a_raid_are_kept(resumed):
    driver = resumed("raid")
    ann = driver.state.players[0]
    assert (asked(driver), len(ann.captives), ann.goods["wood"]) == ((1, "lose"), 1, 0)


def test_the_great_library_that_was_not_offered_in_a_battle_stays_unused(resumed):
    driver = resumed("library")
    assert (asked(driver), driver.state.players[0].lasting) == ((1, "offer"), ())
