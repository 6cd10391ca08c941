"""What the screens say of a card that shortens a battle, shares a half, or was kept."""

import pytest

from civboard.tui.clash import screens
from civboard.tui.clash.previews.forecasts import percent
from tests.clash.cards.civilizations.test_aztecs import aztecs
from tests.clash.cards.scenes import army, attack, draws, front
from tests.clash.table import Table
from tests.tui.clash.positions import twin_claims
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL


@pytest.fixture
def at(tmp_path):
    """Ann is the only person, so her cards are on show."""

    def alone(table, size=SMALL):
        table.driver.hand_over(1, "easy")
        return sit(table.driver, tmp_path, size)

    return alone


def eclipsed_duel():
    """Of 9 rounds, 2 kill only the defender, 1 both, 2 only the attacker and 4 nobody."""
    table = front(army(1), army(1), expansion=True, ann={"hand": ["routing"]})
    return table.in_play("solar-eclipse")


def twin_tactics():
    hand = ["spies-high-morale", "militia-high-morale", "advance-routing"]
    return attack(front(army(1), army(1), ann={"hand": hand}))


def twin_top_halves():
    return Table().player("Ann", hand=["militia-high-morale", "militia-wedge-formation"], culture=1)


def statesman():
    table = Table().player("Ann", advances=["writing", "philosophy"], hand=["great-statesman"])
    return table.choose("play:great-statesman")


def labels(ann):
    return [row.label for row in ann.rows if row.option and row.option.secret]


async def test_an_attack_under_a_solar_eclipse_shows_the_odds_of_one_round(at):
    async with at(eclipsed_duel(), LARGE) as ann:
        await ann.press("5", "4")
        assert "22% win 11% all die 22% lose" in ann.prompt
        assert "44% retreat after one round (Solar Eclipse)" in ann.prompt
        await ann.press("enter")
        assert "One round, with no more cards:" in ann.text
        assert "67% B holds" in ann.text
        assert "22% to win in one round." in ann.prompt


def test_a_remote_chance_is_not_shown_as_a_certainty():
    assert (percent(1 - 1e-10), percent(1e-10), percent(sum([0.1] * 10))) == (">99%", "<1%", "100%")


async def test_a_claim_names_the_half_that_is_given_up(at):
    async with at(twin_claims()) as ann:
        assert labels(ann) == ["Great Battle / City Planner", "Great Battle / Consulates"]
        await ann.point_at(1)
        assert "You give up Consulates:" in ann.prompt


async def test_only_tactics_that_share_a_name_are_listed_with_their_top_halves(at):
    async with at(twin_tactics()) as ann:
        assert labels(ann) == ["Routing", "High Morale / Militia", "High Morale / Spies"]


async def test_top_halves_that_share_a_name_are_listed_with_their_tactics(at):
    async with at(twin_top_halves()) as ann:
        await ann.press("9")
        assert labels(ann) == ["Militia / High Morale", "Militia / Wedge Formation"]


async def test_a_great_person_played_from_the_hand_is_no_event(at):
    async with at(statesman()) as ann:
        assert "Which advance do you gain?" in ann.prompt
        assert not isinstance(ann.app.screen, screens.EventScreen)
        assert "Event ·" not in ann.text
        assert "barbarians" not in ann.prompt


async def test_a_great_person_who_is_drawn_is_an_event_with_its_icon(at):
    async with at(draws(Table().player("Ann", culture=1), "great-statesman"), LARGE) as ann:
        assert "Event · Great Statesman" in ann.text
        assert "First, barbarians nearby march" in ann.prompt


async def test_an_event_that_stayed_in_play_is_offered_without_its_icon(at):
    table = front(army(1), army(1), city="", expansion=True, ann={"wood": 1, "culture": 1})
    async with at(attack(table.in_play("trojan-horse")), LARGE) as ann:
        assert "Trojan Horse:" in ann.prompt
        assert "barbarians" not in ann.prompt


async def test_an_event_that_could_still_be_cancelled_is_an_event(at):
    async with at(aztecs("rituals", captives=1).event("great-statesman"), LARGE) as ann:
        assert "give up a captive" in ann.prompt
        assert "Event · Great Statesman" in ann.text
