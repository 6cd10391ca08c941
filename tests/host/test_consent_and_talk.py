"""Undo between screens, and what the players say to each other."""

import pytest

from civboard import games
from civboard.storage.companions import companion
from civboard.storage.folder import SavesFolder
from tests.host.tables import answer, chosen, hosted, reopened
from tests.tui.civilization.positions import driver_of, mid_game


@pytest.fixture
def table(tmp_path):
    host, guests = hosted(driver_of(mid_game("city-management")), tmp_path)
    yield host, guests
    host.close()


@pytest.fixture
def both_chose(table):
    _, (ann, bo, _) = table
    answer(ann, "done")
    answer(bo, "city:n14")
    return table


def test_ones_own_last_choice_needs_no_consent(both_chose):
    host, (_, bo, _) = both_chose
    assert bo.undo() == ("city:n14",)
    assert chosen(host) == [(0, "done")]


def test_anothers_choice_goes_back_only_with_their_consent(both_chose):
    host, (ann, bo, cy) = both_chose
    ann.undo()
    for not_asked in (ann, cy, host.join(None)):
        not_asked.consent(True)
    assert (len(chosen(host)), bo.undo_request.awaited) == (2, {1})
    bo.consent(True)
    assert (chosen(host), bo.undo_request) == ([], None)


def test_a_refusal_stands(both_chose):
    host, (ann, bo, _) = both_chose
    ann.undo()
    bo.consent(False)
    bo.consent(True)
    assert (len(chosen(host)), ann.undo_request.refused_by) == (2, 1)


def test_a_request_lapses_when_the_game_goes_on(both_chose):
    host, (ann, bo, cy) = both_chose
    ann.undo()
    answer(cy, "done")
    bo.consent(True)
    assert len(chosen(host)) == 3


def heard(access):
    return [said.text for said in access.talk]


def test_a_whisper_stays_with_its_two_players_and_is_kept_with_the_game(table):
    host, (ann, _, _) = table
    ann.say(0, "Peace?")
    ann.say(0, "Let us both go for Cy.", to=1)
    host, (ann, bo, cy) = reopened(host)
    assert heard(ann) == heard(bo) == ["Peace?", "Let us both go for Cy."]
    assert heard(cy) == heard(host.join(None)) == ["Peace?"]
    host.close()


def test_talk_is_one_line_of_plain_text(table):
    _, (ann, bo, _) = table
    ann.say(0, "a\x1b[2J\nb\u202ec" + "d" * 1000)
    ann.say(0, " \x07 ")
    (line,) = heard(bo)
    assert line.startswith("a [2J b cddd")
    assert len(line) <= 300


def test_talk_follows_a_renamed_save_and_goes_with_a_deleted_one(table, tmp_path):
    host, (ann, _, _) = table
    ann.say(0, "Peace?")
    host.close()
    folder = SavesFolder(games.BY_ID, tmp_path)
    renamed = folder.rename(host.path, "Friday")
    assert "Peace?" in companion(renamed).read_text("utf-8")
    folder.delete(renamed)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"game": "another", "talk": [[0, "Hi"]]}'])
def test_a_game_opens_whatever_lies_beside_its_save(table, damage):
    host, _ = table
    companion(host.path).write_bytes(damage)
    host, (ann, _, _) = reopened(host)
    assert (heard(ann), ann.awaited) == ([], [0])
    host.close()
