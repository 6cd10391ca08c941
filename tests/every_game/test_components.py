"""Every component has a test of its own and an article."""

import subprocess
import sys
from pathlib import Path

from civboard import games
from tests.every_game import tables

COLLECT = """
import pytest, sys

class Marks:
    def pytest_collection_modifyitems(self, items):
        print(*{id for item in items for mark in item.iter_markers("card") for id in mark.args})

sys.exit(pytest.main(["--co", "-qqq", "-s", "--assert=plain", sys.argv[1]], [Marks()]))
"""


def components(game):
    return {card.id for sets in tables.expansion_sets(game) for card in game.components(sets)}


def test_every_component_has_a_test_marked_with_its_id(game):
    command = [sys.executable, "-c", COLLECT, f"tests/{games.BY_ID[game.id].package}"]
    marked = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert sorted(components(game) - set(marked)) == []


def test_every_component_has_an_article(game):
    for expansions in tables.expansion_sets(game):
        cards = game.components(expansions)
        assert cards
        for book in (game.encyclopedia(expansions), game.encyclopedia(None)):
            articles = {card.id: book.get(card.id) for card in cards}
            assert [key for key, entry in articles.items() if not (entry and entry.body)] == []


def test_every_article_is_found_by_its_title_and_links_to_others(game):
    for expansions in (*tables.expansion_sets(game), None):
        book = game.encyclopedia(expansions)
        assert [entry.title for entry in book.entries if book.find(entry.title) is not entry] == []
        links = {span.target for entry in book.entries for spans in entry.body for span in spans}
        assert [link for link in links if link and not book.get(link)] == []


def test_every_topic_met_in_play_has_an_article(game):
    table = tables.largest(game)
    decisions = [driver.decision for driver in tables.positions(table)]
    topics = {each.topic for d in decisions for each in (d, *d.options, *d.refused)} - {""}
    assert len(topics) > 20
    assert sorted(t for t in topics if not game.encyclopedia(table.expansions).get(t)) == []
