"""What a phone is sent and what its taps do, without a browser."""

import json
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from civboard import games
from civboard.engine.decision import Secrecy
from civboard.engine.driver import Driver
from civboard.host import Host
from civboard.serve.phone.page import PhonePage
from tests.every_game import tables
from tests.serve.phones import (
    PlainPhone,
    answers_of,
    keen_on_cards,
    middle_of_a_game,
    play_together,
    rows_of,
    shared_screen,
)
from tests.tui.civilization.positions import BOTH, battle, driver_of, mid_game, responses
from tests.tui.clash.positions import assault, late_game, twin_claims
from tests.tui.sitting import sit

GAMES = [pytest.param(listed.load(), id=listed.id) for listed in games.GAMES]


@pytest.fixture(autouse=True)
def own_directory(tmp_path, monkeypatch):
    """A host with guests writes a file beside its save."""
    monkeypatch.chdir(tmp_path)


def phones_at(driver):
    journal = SimpleNamespace(driver=driver, notices=(), error="", path=Path("game.jsonl"))
    host = Host(journal)
    return [PhonePage(host.join(seat, phone=True)) for seat in range(len(host.names))]


def row(phone, answer):
    return next(each for each in rows_of(phone.draw()) if answers_of(each)[-1] == answer)


def offer(phone, label):
    return next(each for each in phone.draw()["offers"] if each["label"] == label)


def faces(phone):
    groups = phone.draw()["hand"]
    return {face["name"]: face for group in groups for card in group["cards"] for face in card}


def words(line):
    return "".join(span["text"] for span in line)


def research():
    """Ann and Bo can afford a tech."""
    driver = driver_of(mid_game("research"))
    return Driver(games.load(driver.rules.name).rules, driver.position)


def test_everybody_researches_at_once_and_an_early_answer_can_be_changed():
    driver = research()
    ann, bo, _ = phones_at(driver)
    seen_by_ann = ann.draw()
    assert bo.tap(row(bo, "research:pottery")["id"])
    assert offer(bo, "Change")["text"] == "Your answer: Pottery."
    assert ann.draw() == seen_by_ann

    assert bo.tap(offer(bo, "Change")["id"])
    assert bo.tap(row(bo, "research:writing")["id"])
    assert ann.tap(row(ann, "research:navigation")["id"])
    assert "navigation" in driver.state.players[0].techs
    assert {"writing", "pottery"} & set(driver.state.players[1].techs) == {"writing"}


def test_a_tech_shows_its_preview_before_it_is_taken_and_can_be_taken_back():
    driver = research()
    ann, bo, _ = phones_at(driver)
    tech, nothing = row(ann, "research:currency"), rows_of(ann.draw())[-1]
    assert "Known by Cy." in map(words, tech["notes"])
    assert tech["confirmed"] and nothing["passes"] and nothing["confirmed"]
    assert any(each["label"] == "Space Flight" for each in ann.draw()["question"]["refused"])

    ann.tap(tech["id"])
    assert not bo.draw()["offers"]
    assert ann.tap(offer(ann, "Take back")["id"])
    assert driver.decision.seat == 0 and not driver.state.players[0].research


def test_a_late_or_doubled_tap_does_nothing_and_neither_does_another_seats_button():
    driver = research()
    ann, bo, _ = phones_at(driver)
    button = row(ann, "research:navigation")["id"]
    assert not bo.tap(button)
    assert ann.tap(button)
    made = len(driver.steps)
    assert not ann.tap(button)
    assert len(driver.steps) == made


def test_a_unit_is_confirmed_and_a_battle_can_be_left_to_the_computer():
    ann, bo, cy = phones_at(battle())
    plays = rows_of(ann.draw())
    assert plays and all(each["confirmed"] and "undone" in each["warning"] for each in plays)
    assert len(ann.draw()["hand"][0]["cards"]) == 3
    assert not any(each["question"] or each["offers"] for each in (bo.draw(), cy.draw()))

    ann.tap(offer(ann, "Auto-battle")["id"])
    assert not ann.draw()["question"]
    ann.tap(offer(ann, "Take over")["id"])
    assert rows_of(ann.draw()) == plays


def asked_to_respond():
    driver = responses()
    while driver.decision.kind != "respond":
        driver.choose(driver.decision.options[0].id)
    return driver


def test_a_phone_asks_for_a_response_whether_or_not_its_player_has_one():
    _, bo, cy = phones_at(asked_to_respond())
    assert [len(rows_of(phone.draw())) for phone in (bo, cy)] == [2, 1]
    assert bo.draw()["question"]["whole"] and cy.draw()["question"]["whole"]
    assert bo.draw()["status"] == cy.draw()["status"]


def test_a_standing_answer_is_on_show_until_it_is_ended():
    driver = asked_to_respond()
    _, bo, _ = phones_at(driver)
    about_this, about_all = bo.draw()["question"]["less"]
    assert (about_this["title"], about_all["title"]) == (
        "Not about city actions",
        "Not about anything",
    )
    bo.tap(about_this["rows"][1]["id"])
    again = offer(bo, "Ask me again")
    assert again["text"] == "You are not asked about city actions for this turn."
    assert driver.decision.seat == 2
    bo.tap(again["id"])
    assert driver.decision.seat == 1


def test_a_hand_has_each_cards_text_and_each_objectives_progress():
    driver = late_game().driver
    catalog, held = driver.state.catalog, driver.state.players[0].hand
    shown = faces(phones_at(driver)[0])
    for card in (*held["action"], *held["objective"]):
        for half in (catalog[each] for each in catalog[card].halves or (card,)):
            assert shown[half.name]["text"] == half.text
            assert bool(shown[half.name]["note"]) == (card in held["objective"])


def test_a_battle_card_shows_its_odds_and_laying_it_tells_only_its_player_which():
    driver = assault().driver
    ann, *others = phones_at(driver)
    card = row(ann, "tactic:heroic-general-high-morale")
    assert "to win" in words(card["notes"][0])
    ann.tap(card["id"])
    assert ann.draw()["secret"] == "Ann lays High Morale."
    assert not any("Ann lays High" in json.dumps(other.draw()) for other in others)


def test_two_objectives_that_share_a_half_are_told_apart():
    rows = rows_of(phones_at(twin_claims().driver)[0].draw())[:2]
    for each, other in zip(rows, ("City Planner", "Consulates"), strict=True):
        assert each["label"] == f"Great Battle / {other}"
        assert words(each["notes"][0]).startswith(f"You give up {other}: ")


def test_two_cards_for_a_collect_that_share_a_half_are_told_apart():
    hand = ["focused-collection-peltasts", "focused-collection-tactical-retreat"]
    rows = rows_of(phones_at(late_game(hand=hand).driver)[0].draw())
    assert {each["label"] for each in rows} == {
        "Focused Collection / Peltasts",
        "Focused Collection / Tactical Retreat",
    }


def test_a_card_for_a_collect_is_offered_for_each_city_before_the_action_is_chosen():
    driver = late_game(hand=["focused-collection"]).driver
    ann = phones_at(driver)[0]
    question = ann.draw()["question"]
    assert not question["whole"]
    assert ann.draw()["status"]["text"] == "You are asked on the shared screen."
    places = {section["title"].split(" · ")[1][:2] for section in question["sections"]}
    assert places == {"C2", "D3", "C4"}  # E4 collects from one space, so it has no use for it.

    ann.tap(rows_of(ann.draw())[0]["id"])
    assert not driver.state.players[0].hand["action"]


def test_a_card_that_can_be_played_at_any_time_is_offered_once_and_no_open_option_is():
    held = {"hand": ["charles-darwin"], "markers": {"a2": "scientist"}}
    table = mid_game("city-management", expansions=BOTH[:1], **held)
    ann = phones_at(driver_of(table))[0]
    assert [*map(answers_of, rows_of(ann.draw()))] == [("play:charles-darwin:reveal",)]


async def test_the_shared_screen_points_to_the_phone_and_the_curtain_returns_without_it(tmp_path):
    async with sit(assault().driver, tmp_path) as table:
        phone = PlainPhone(table.app.host, 0)
        await table.press("enter")
        assert "your cards are on your phone" in table.text
        assert "High Morale" not in table.text
        phone.access.close()
        await table.press("h")
        assert "shows Ann's secrets" in table.text


def positions_with_secrets(game, choices=500):
    """Of each kind of question, the first three that are not open."""
    driver, decide = tables.usual(game, game.setup.expansions, 3).start(2), keen_on_cards(game, 2)
    driver.checks_rest_points, kinds = False, Counter()
    while (decision := driver.decision) and len(driver.steps) < choices:
        if decision.secrecy is not Secrecy.OPEN and kinds[decision.kind] < 3:
            kinds[decision.kind] += 1
            yield Driver(driver.rules, driver.position)
        driver.choose(decide(driver))


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_has_every_secret_option_and_nothing_that_depends_on_another_hand(game):
    kinds = set()
    for driver in positions_with_secrets(game):
        decision = driver.decision
        kinds.add(decision.kind)
        private = decision.secrecy is Secrecy.PRIVATE
        needed = {(option.id,) for option in decision.options if option.secret or private}
        assert needed <= set(map(answers_of, rows_of(phones_at(driver)[decision.seat].draw())))
        for seat in range(3):
            one, other = (phones_at(driver.redeal(seat, seed))[seat].draw() for seed in (7, 8))
            assert one == other
    assert len(kinds) >= 3


@pytest.mark.parametrize("game", GAMES)
async def test_three_phones_leave_the_shared_screen_without_a_curtain(game, tmp_path):
    driver, choices = middle_of_a_game(game, 40)
    async with shared_screen(driver, tmp_path) as table:
        phones = [PlainPhone(table.app.host, seat) for seat in range(3)]
        await table.settle()
        counts = await play_together(table, phones, choices, check_every=4)
    assert counts["taps"] >= 2 and counts["secrets looked for"]
