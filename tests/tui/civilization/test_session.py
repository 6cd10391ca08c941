"""The curtain, the rounds and undo, without a screen."""

from pathlib import Path

from civboard.host import Host, TableOptions
from civboard.storage.journal import Journal
from civboard.tui.play.session import ScreenState, Session
from tests.civilization.table import Table
from tests.tui.civilization.positions import driver_of, mid_game, responses


def session_of(driver, open_hands=False, resumed=False):
    host = Host(Journal(driver, Path("unsaved.jsonl")), TableOptions(open_hands))
    session = Session(host.keyboard(), resumed=resumed)
    session.driver = driver
    return session


def offered(session):
    return [option.id for option in session.options]


def arts(session, city="b2"):
    session.choose(f"city:{city}")
    session.choose("arts")


def test_an_open_decision_needs_no_curtain_and_shows_no_secret():
    session = session_of(driver_of(mid_game("movement")))
    assert (session.screen_state, session.viewer) == (ScreenState.PROMPT, None)


def test_each_player_researches_behind_a_curtain():
    session = session_of(driver_of(mid_game("research")))
    for seat in (0, 1):
        assert (session.screen_state, session.viewer, session.options) == (
            ScreenState.CURTAIN,
            None,
            [],
        )
        session.lift()
        assert (session.screen_state, session.viewer) == (ScreenState.PROMPT, seat)
        session.choose("pass")


def test_a_veiled_menu_hides_the_cards_until_their_owner_looks():
    session = session_of(
        driver_of(Table(land="F F").player("Ann", hand=["we-love-the-despot-day"]))
    )
    assert session.screen_state is ScreenState.PROMPT
    assert "play:we-love-the-despot-day" not in offered(session)
    session.look()
    assert session.screen_state is ScreenState.CURTAIN
    session.lift()
    assert "play:we-love-the-despot-day" in offered(session)


def test_a_second_look_needs_no_curtain_while_the_keyboard_stays():
    session = session_of(driver_of(mid_game("city-management")))
    session.look()
    session.lift()
    session.hide()
    session.look()
    assert (session.screen_state, session.viewer) == (ScreenState.PROMPT, 0)


def test_secrets_go_away_when_the_keyboard_passes():
    session = session_of(driver_of(mid_game("city-management")))
    session.look()
    session.lift()
    session.choose("done")
    assert (session.driver.decision.seat, session.viewer) == (1, None)


def test_one_person_among_computers_sees_no_curtain():
    driver = driver_of(mid_game("research"), controllers=(None, "easy", "easy"))
    session = session_of(driver, resumed=True)
    assert (session.screen_state, session.viewer) == (ScreenState.PROMPT, 0)
    session.choose("pass")
    assert (session.screen_state, session.viewer, session.options) == (ScreenState.COMPUTER, 0, [])


def test_open_hands_have_no_curtain():
    session = session_of(driver_of(mid_game("research")), open_hands=True, resumed=True)
    assert (session.screen_state, session.viewer) == (ScreenState.PROMPT, 0)


def test_a_resumed_game_opens_behind_a_curtain_that_shows_nothing_when_lifted():
    session = session_of(driver_of(mid_game("movement")), resumed=True)
    assert session.screen_state is ScreenState.CURTAIN
    session.lift()
    assert (session.screen_state, session.viewer) == (ScreenState.PROMPT, None)


def test_one_answer_declines_for_the_whole_table():
    session = session_of(responses())
    arts(session)
    assert (session.screen_state, session.asked) == (ScreenState.ROUND, [1, 2])
    session.take_up(None)
    assert session.driver.state.players[0].culture == 1


def test_taking_a_response_up_looks_the_same_with_and_without_the_card():
    for seat, has_spy in ((1, True), (2, False)):
        session = session_of(responses())
        arts(session)
        session.take_up(seat)
        assert (session.screen_state, session.driver.decision.seat) == (ScreenState.CURTAIN, seat)
        session.lift()
        assert ("use:writing" in offered(session)) == has_spy


def test_waiving_lasts_until_wait_goes_back_to_the_last_chance():
    session = session_of(responses())
    arts(session)
    session.waive()
    arts(session, "f2")
    assert session.driver.state.players[0].culture == 2
    assert session.ask_again()
    assert (session.screen_state, session.driver.state.players[0].culture) == (ScreenState.ROUND, 1)


def test_waiving_ends_with_the_phase():
    session = session_of(responses())
    arts(session)
    session.waive()
    while session.driver.state.phase == "city-management":
        session.choose("done")
    assert not session.waived


def test_undo_takes_declined_responses_back_with_the_choice():
    session = session_of(responses())
    arts(session)
    session.take_up(None)
    rewind = session.access.rewind()
    assert (rewind.steps, session.others_in(rewind)) == (3, [])
    session.undo()
    assert "arts" in offered(session)
    assert session.events == list(session.driver.events())


def test_undoing_a_secret_choice_of_another_player_goes_behind_their_curtain():
    session = session_of(driver_of(mid_game("research")))
    session.lift()
    session.choose("research:sailing")
    session.lift()
    assert session.others_in(session.access.rewind()) == [0]
    session.undo()
    assert (session.screen_state, session.viewer) == (ScreenState.CURTAIN, None)


def test_trade_is_one_question_for_the_table():
    session = session_of(driver_of(mid_game("trade")))
    assert session.asked == [0, 1, 2]
    session.take_up(1)
    assert (session.screen_state, session.driver.decision.seat) == (ScreenState.PROMPT, 1)
    assert "deal" in offered(session)
