import random
import re

import pytest

from civboard import api
from civboard.clash.content.catalog import GAME, catalog, expansion_ids
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import GOODS, TERRAIN_NAMES, Icon, Mood
from civboard.clash.encyclopedia import encyclopedia
from civboard.clash.queries import spaces
from civboard.kit.articles import read_articles

every_box = pytest.mark.parametrize("expansions", [(), expansion_ids()])


def text_of(term, expansions=None):
    return " ".join(encyclopedia(expansions).find(term).paragraphs)


@every_box
def test_every_component_has_an_entry_of_its_own(expansions):
    book = encyclopedia(expansions)
    for card in catalog(expansions).cards.values():
        entry = book.get(card.id)
        assert entry.id == card.id
        assert card.kind == "expansion" or " ".join(entry.paragraphs).startswith(card.text)


def test_every_word_of_the_game_has_an_entry():
    words = (*GOODS, *TERRAIN_NAMES.values(), *Icon, *(mood.word for mood in Mood))
    assert {encyclopedia(()).get(word).kind for word in words} == {"Rule"}


@every_box
def test_every_entry_is_found_by_its_own_title(expansions):
    book = encyclopedia(expansions)
    assert [entry.title for entry in book.entries if book.find(entry.title) is not entry] == []


def test_every_link_of_the_rules_leads_somewhere():
    text = " ".join(" ".join(article.text.split()) for article in read_articles(GAME).values())
    links = [key or words for words, key in re.findall(r"\[([^]]+)](?:\(([^)]+)\))?", text)]
    assert len(links) > 250
    assert [link for link in links if not encyclopedia().get(link)] == []


@every_box
def test_every_link_of_a_component_leads_somewhere(expansions):
    for entry in encyclopedia(expansions).entries:
        if entry.kind != "Rule":
            # A paragraph alternates between plain words and links.
            assert all(link.target for spans in entry.body for link in spans[1::2]), entry.title


def test_every_entry_can_be_reached_from_the_first():
    book = encyclopedia()
    reached = ["How to play"]
    for title in reached:
        reached += [other for other in book.get(title).related if other not in reached]
    assert [entry.title for entry in book.entries if entry.title not in reached] == []


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("ACTIVATE", "Activating a city"),
        ("barbarains", "Barbarians"),
        ("Romans", "Rome"),
        ("circus and sports", "Circus & Sports"),
        ("caesar", "Gaius Julius Caesar"),
        ("great pyramids", "Great Pyramid"),
        ("trade routes", "Trade Routes"),
        ("angry", "Mood"),
        ("fort", "Fortress"),
        ("horse", "Cavalry"),
        ("food limit", "Resources"),
        ("how to win", "Victory points"),
        ("secret objective", "Objectives"),
    ],
)
def test_a_term_is_found_as_a_player_would_type_it(typed, title):
    assert encyclopedia().find(typed).title == title


@pytest.mark.parametrize(
    ("term", "fact"),
    [
        ("storage", "Needs Farming"),
        ("myths", "Bonus: 1 mood token"),
        ("voting", "Needs Philosophy"),
        ("philosophy", "Needed for Voting and Great Library"),
        ("tactics", "Aztecs: brings Captives"),
        ("ship", "Recruit it for 2 wood, in a city with a Port"),
        ("great wall", "Costs 3 food, 2 wood, 7 ore and 5 culture. Needs Siegecraft"),
        ("famine", "barbarians move"),
        ("famine", "Irrigation and Aqueducts"),
        ("martyr", "Needs an army or a ship"),
        ("conqueror", "Academic / Conqueror and Happy / Conqueror"),
        ("provinces", "any government advance"),
        ("flanking", "Not confirmed against the printed game"),
    ],
)
def test_an_entry_gives_the_printed_facts(term, fact):
    assert fact in text_of(term)


def test_namesakes_lead_to_each_other():
    book = encyclopedia()
    assert "Draft (objective)" in book.find("draft").related
    assert "Advances" in book.get("advance").related
    assert "Leaders" in book.get("leader").related


def test_the_base_game_leaves_out_the_expansions_cards():
    assert encyclopedia(()).get("hannibal") is None
    assert "Captives" not in text_of("tactics", ())


@every_box
def test_every_kind_of_question_has_an_entry(expansions):
    assert [kind for kind in DecisionKind if not encyclopedia(expansions).get(kind)] == []


@every_box
def test_every_topic_met_in_play_has_an_entry(expansions):
    met = set()
    for seed in range(3):
        players = ["Ann", "Bo", "Cy"]
        driver, chance = (
            api.start(players, game=GAME, seed=seed, expansions=expansions),
            random.Random(seed),
        )
        while decision := driver.decision:
            met |= {each.topic for each in (decision, *decision.options, *decision.refused)}
            driver.choose(chance.choice([o for o in decision.options if o.id != "trade"]).id)
        met |= {spaces.topic(driver.state, space) for space in driver.state.shape.spaces}
    assert len(met) > 100
    assert [topic for topic in met if topic and not encyclopedia(expansions).get(topic)] == []


def test_events_of_one_name_are_told_apart():
    assert "Fine Year, Fine Year (you), Fine Year (shared)" in text_of("events")
    for text in ("Everyone gains 1 food", "You gain 1 food", "another player of your choice"):
        assert text in text_of("fine year")
