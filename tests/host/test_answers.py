"""Answers that are given at once, late, twice, or in advance."""

import asyncio

import pytest

from civboard.host.standing_answers import Until
from tests.civilization.table import Table
from tests.host.tables import answer, asked, chosen, hosted, reopened
from tests.tui.civilization.positions import battle, driver_of, mid_game, responses


def research():
    table = Table("research")
    for name in ("Ann", "Bo", "Cy"):
        table.player(name, trade=6)
    return driver_of(table)


def techs(host):
    return [player.techs for player in host.journal.driver.state.players]


def test_everybody_researches_at_once_and_the_save_keeps_the_turn_order(tmp_path):
    host, (ann, bo, cy) = hosted(research(), tmp_path)
    assert ann.awaited == [0, 1, 2]
    answer(cy, "research:writing")
    answer(bo, "research:pottery")
    assert (chosen(host), ann.awaited) == ([], [0])
    answer(ann, "research:masonry")
    assert chosen(host)[:3] == [
        (0, "research:masonry"),
        (1, "research:pottery"),
        (2, "research:writing"),
    ]
    assert techs(host) == [("masonry",), ("pottery",), ("writing",)]


def test_an_early_question_outlasts_the_silent_answers_of_others(tmp_path):
    _, (ann, _, cy) = hosted(research(), tmp_path)
    ticket = asked(cy).ticket
    answer(ann, "research:masonry")
    assert cy.answer(ticket, "research:writing")


def test_a_held_answer_can_be_changed_and_only_its_seat_can_read_it(tmp_path):
    host, (ann, bo, cy) = hosted(research(), tmp_path)
    answer(cy, "research:writing")
    assert (cy.held(2), ann.held(2)) == ("Writing", "")
    assert not ann.withdraw({2})
    assert cy.withdraw({2})
    for access in (cy, bo, ann):
        answer(access, "research:pottery")
    assert techs(host)[2] == ("pottery",)


def test_a_held_answer_survives_a_restart_and_is_used_once(tmp_path):
    host, (_, bo, _) = hosted(research(), tmp_path)
    answer(bo, "research:writing")
    host, (ann, bo, _) = reopened(host)
    assert bo.held(1) == "Writing"
    answer(ann, "research:masonry")
    host, (_, bo, _) = reopened(host)
    assert chosen(host) == [(0, "research:masonry"), (1, "research:writing")]
    assert (bo.held(1), bo.awaited) == ("", [2])


def test_an_answer_that_comes_twice_or_for_another_seat_is_dropped(tmp_path):
    host, (ann, bo, _) = hosted(driver_of(mid_game("city-management")), tmp_path)
    ticket, twin = asked(ann).ticket, host.join(0)
    assert not bo.answer(ticket, "done")
    assert ann.answer(ticket, "city:b2", "arts")
    assert not twin.answer(ticket, "done")
    assert not ann.answer(asked(ann).ticket, "no such option")
    assert chosen(host) == [(0, "city:b2"), (0, "arts")]


def test_an_answer_to_a_question_that_was_undone_is_dropped(tmp_path):
    _, (ann, _, _) = hosted(driver_of(mid_game("city-management")), tmp_path)
    ticket = asked(ann).ticket
    answer(ann, "city:b2", "arts")
    ann.undo()
    assert not ann.answer(ticket, "done")


def test_going_on_in_trade_is_asked_again_after_a_deal(tmp_path):
    table = Table("trade").player("Ann", trade=5).player("Bo", trade=5).player("Cy", trade=5)
    host, (ann, bo, cy) = hosted(driver_of(table), tmp_path)
    answer(cy, "done")
    answer(ann, "deal", "player:1", "give:trade", "amount:2", "propose")
    assert cy.awaited == [1]
    answer(bo, "accept")
    assert host.journal.driver.state.players[1].trade == 7
    assert (cy.held(2), cy.awaited) == ("", [0, 1, 2])


def test_everybody_who_might_respond_is_waited_for_whatever_they_hold(tmp_path):
    host, (ann, bo, cy) = hosted(responses(), tmp_path)
    answer(ann, "city:b2", "arts")
    assert ann.awaited == [1, 2]
    assert [option.id for option in asked(cy).decision.options] == ["pass"]
    answer(cy, "pass")
    assert ann.awaited == [1]
    answer(bo, "pass")
    assert host.journal.driver.state.players[0].culture == 1


def test_an_access_reaches_no_other_seat(tmp_path):
    host, (ann, _, _) = hosted(responses(), tmp_path)
    for access in (ann, host.join(None)):
        assert "village-spy" not in str(access.view(None).to_dict()["players"])
        assert access.replay() is None
        for reach in (access.view, access.asking, access.rehearse, access.delegate):
            with pytest.raises(PermissionError):
                reach(1)


def test_a_secret_line_of_the_log_reaches_only_its_audience(tmp_path):
    _, (ann, bo, _) = hosted(driver_of(mid_game("movement")), tmp_path)
    answer(ann, "move:g6")
    answer(ann, asked(ann).decision.options[0].id)
    answer(ann, "square:h5")
    assert any("Silk" in event.secret for event in ann.events)
    assert "silk" not in str(bo.events).lower()


@pytest.mark.parametrize(
    ("occasion", "awaited"), [("city actions", [2]), ("", [2]), ("scouts moving", [1, 2])]
)
def test_a_standing_answer_declines_its_occasion_for_its_seat(tmp_path, occasion, awaited):
    _, (ann, bo, _) = hosted(responses(), tmp_path)
    bo.waive({1, 2}, Until.TURN_ENDS, occasion)
    answer(ann, "city:b2", "arts")
    assert ann.awaited == awaited


@pytest.mark.parametrize(
    ("until", "lasts"),
    [
        (Until.PHASE_ENDS, (False, False)),
        (Until.TURN_ENDS, (True, False)),
        (Until.NEW_CARD, (True, True)),
    ],
)
def test_a_standing_answer_ends_by_itself(tmp_path, until, lasts):
    _, guests = hosted(driver_of(mid_game("city-management")), tmp_path)
    guests[1].waive({1}, until)
    turn, phase = guests[1].now
    seen = []
    for reached in (lambda now: now[1] != phase, lambda now: now[0] != turn):
        while not reached(guests[1].now):
            access = guests[guests[0].awaited[0]]
            answer(access, next(o.id for o in asked(access).decision.options if o.passes))
        seen.append(bool(guests[1].standing_answers(1)))
    assert tuple(seen) == lasts


def test_a_new_card_ends_the_standing_answer_that_waited_for_one(tmp_path):
    _, (ann, _, _) = hosted(driver_of(mid_game("movement")), tmp_path)
    ann.waive({0}, Until.NEW_CARD)
    answer(ann, "move:g6")
    answer(ann, asked(ann).decision.options[0].id)
    answer(ann, "square:h5")
    assert not ann.standing_answers(0)


async def test_the_computer_plays_one_battle_and_then_gives_the_seat_back(tmp_path):
    host, guests = hosted(battle(), tmp_path)
    host.start()
    for seat in (0, 1):
        guests[seat].delegate(seat)
    async with asyncio.timeout(60):
        while not guests[0].awaited:
            await asyncio.sleep(0.01)
    host.close()
    assert any(event.kind == "battle-result" for event in guests[0].events)
    assert (guests[0].levels, guests[0].is_delegated(0)) == ((None, None, None), False)
