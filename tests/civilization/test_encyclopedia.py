import random
import re
import tomllib

import pytest

import civboard
from civboard.civilization.content.catalog import catalog, expansion_ids
from civboard.civilization.encyclopedia import encyclopedia
from civboard.civilization.state.game import Phase
from civboard.resources import shipped

SETS = [(), *((name,) for name in expansion_ids()), expansion_ids()]


def text_of(term, expansions=None):
    return " ".join(encyclopedia(expansions).find(term).paragraphs)


@pytest.mark.parametrize("expansions", SETS)
def test_every_card_and_phase_has_an_entry(expansions):
    for book in (encyclopedia(expansions), encyclopedia()):
        assert [key for key in (*catalog(expansions).cards, *Phase) if not book.get(key)] == []


def test_every_link_of_the_rules_leads_somewhere():
    source = (shipped("assets") / "civilization" / "encyclopedia.toml").read_text("utf-8")
    text = " ".join(" ".join(entry["text"].split()) for entry in tomllib.loads(source).values())
    links = [key or words for words, key in re.findall(r"\[([^]]+)](?:\(([^)]+)\))?", text)]
    assert len(links) > 200
    assert [link for link in links if not encyclopedia().get(link)] == []


def test_every_topic_met_in_play_has_an_entry():
    game = civboard.new_game(["A", "B", "C"], seed=3, expansions=expansion_ids())
    chance, topics = random.Random(3), set()
    for _ in range(1500):
        if (decision := game.decision) is None:
            break
        topics |= {each.topic for each in (decision, *decision.options, *decision.refused)}
        game.choose(chance.choice(decision.options).id)
    assert len(topics) > 50
    assert [topic for topic in topics - {""} if not encyclopedia(expansion_ids()).get(topic)] == []


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("OUTSKIRTS", "Outskirts"),
        ("outskrits", "Outskirts"),
        ("libary", "Library"),
        ("hanging gardens", "The Hanging Gardens"),
        ("Romans", "Rome"),
        ("cleopatra", "Egypt"),
        ("  code_of_laws ", "Code of Laws"),
        ("chichén itzá", "Chichen Itza"),
        ("knight", "Mounted"),
        ("uranium", "Resources"),
    ],
)
def test_case_and_slips_are_forgiven(typed, title):
    assert encyclopedia().find(typed).title == title
    assert encyclopedia().search(typed)[0].title == title


@pytest.mark.parametrize("typed", ["xyzzy", "[/]", "李", "q" * 100_000])
def test_nonsense_finds_nothing(typed):
    assert encyclopedia().find(typed) is None
    assert encyclopedia().search(typed) == []


@pytest.mark.parametrize("title", ["Sailing", "Social policies", "The Oracle", "City Walls"])
def test_an_entry_stays_in_the_list_while_its_title_is_typed(title):
    for length in range(1, len(title) + 1):
        assert title in [entry.title for entry in encyclopedia().search(title[:length])]


def test_search_looks_in_the_text_too():
    assert "Atomic Theory" in [entry.title for entry in encyclopedia().search("uranium")]


def test_a_card_entry_gives_its_printed_facts():
    assert "Costs 5 production" in text_of("library")
    assert "Unlocked by Writing" in text_of("library")
    assert "University" in encyclopedia().find("library").related


def test_a_tech_and_a_government_of_one_name_lead_to_each_other():
    book = encyclopedia()
    one = book.find("democracy")
    (other,) = [book.find(title) for title in one.related if title.startswith("Democracy")]
    assert {one.kind, other.kind} == {"Tech", "Government"}
    assert one.title in other.related


def test_a_game_is_told_only_its_own_version_of_a_card():
    assert "With Wisdom and Warfare" in text_of("despotism")
    assert "Wisdom and Warfare" not in text_of("despotism", ())
    assert encyclopedia(()).get("shipyard") is None
