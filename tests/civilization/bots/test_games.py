"""Whole games: every level finishes them, under any rules and from any position."""

import random
from pathlib import Path

import pytest

from civboard import api, games
from civboard.civilization.bots import card_values, decide, map_cards, roads, timed_cards
from civboard.civilization.bots.plans import EXPERT
from civboard.civilization.content.catalog import catalog
from civboard.civilization.game import GAME
from civboard.kit.matches import Fixture, fixtures, play_out
from civboard.storage.folder import SavesFolder
from tests.civilization.table import FAME, WISDOM

SAVES = Path(__file__).parents[3] / "saves"
BOTH = (FAME, WISDOM)


def played(game):
    driver = api.start(
        game.players(), seed=game.seed, expansions=game.expansions, variants=game.variants
    )
    return play_out(GAME, driver, game)


@pytest.mark.parametrize(
    "game",
    [
        Fixture(1, ("easy",) * 4, max_turns=25),
        Fixture(2, ("easy", "normal"), (FAME,), ("advanced-setup", "original-loot"), 25),
        Fixture(3, ("normal", "easy", "easy"), (WISDOM,), ("tie-breaker",), 25),
        Fixture(4, ("normal",) * 5, BOTH, ("great-person-deck", "investments"), 20),
        Fixture(5, ("normal", "normal"), max_turns=17),
    ],
    ids=lambda game: ",".join(game.seats),
)
def test_bots_bring_a_game_to_a_victory(game):
    outcome = played(game)
    assert (outcome.error, bool(outcome.winners)) == ("", True)


def test_bots_end_a_learning_game_by_founding_a_third_city():
    outcome = played(Fixture(1, ("easy", "normal"), (), ("learning",), 20))
    assert (outcome.error, outcome.victory) == ("", None)
    assert outcome.turns < 20


def test_easy_beats_random_from_either_seat():
    outcomes = [played(game) for game in fixtures(["easy", "random"], 4, 1)]
    assert [outcome.winners for outcome in outcomes] == [(0,), (1,), (0,), (1,)]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_can_take_over_at_any_decision(level):
    """Random play reaches half-made deals, detours and cards that a bot would never start."""
    driver = api.start(["Ann", "Bo", "Cy"], seed=2, expansions=BOTH, variants=["great-person-deck"])
    chance, kinds = random.Random(2), set()
    while driver.decision and len(driver.steps) < 700:
        decision = driver.decision
        kinds.add(decision.kind)
        choice = decide(driver, level)
        assert decision.find(choice), decision
        driver.choose(choice if chance.random() < 0.5 else chance.choice(decision.options).id)
    assert {"deal-draft", "deal-answer", "moving", "city-action"} <= kinds


def test_the_sample_games_show_every_victory_and_both_expansions():
    samples = {entry.path.stem: entry for entry in SavesFolder(games.BY_ID, SAVES).entries()}
    for victory in ("culture", "technology", "economic", "military"):
        assert samples[f"{victory}-victory"].result.victory == victory
    large = api.load(SAVES / "five-players-both-expansions.jsonl")
    state = large.view(None).state
    assert (len(state.players), state.expansions) == (5, BOTH)
    assert large.result.winners


KINDS_OF_THING = {"army", "unit", "wonder", "hut", "village", "settler", "gatherer"}


def test_every_card_that_the_bots_have_an_opinion_of_exists():
    cards = [card for sets in ((), BOTH) for card in catalog(sets).cards.values()]
    known = {name for card in cards for name in (card.id, f"{card.set}/{card.id}")}
    named = {*card_values.WORTH, *card_values.WONDERS, *card_values.COIN_EASE, *roads.LEANINGS}
    rules = {*timed_cards.MOMENTS, *map_cards.MOVERS, *card_values.GIVES_A_COIN}
    assert named | {*EXPERT.likes} - KINDS_OF_THING | rules <= known
    events = {card.id for card in cards if card.kind == "event"}
    assert events == set(card_values.EVENTS)
