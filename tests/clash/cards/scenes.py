"""Positions that the tests of the three decks share.

With two players Ann's home is D2 and Bo's is D7, in one straight column. With three, the homes
are E3, G7 and B6.
"""

import pytest

from civboard.clash.content.catalog import catalog
from tests.clash.table import EXPANSION, Table

FULL = catalog(EXPANSION)
_ICON_QUESTIONS = ("barbarian-site", "barbarian-unit", "exhaust", "pirates")


def ann(*, land="", facedown=(), expansion=False, **holdings):
    return Table(land=land, facedown=facedown, expansion=expansion).player("Ann", **holdings)


def army(size, *others):
    return " ".join([*["infantry"] * size, *others])


def with_tactics(holdings):
    return {**holdings, "advances": ["tactics", *holdings.get("advances", ())]}


def front(attackers, defenders, *, city=None, ann=None, bo=None, **table):
    """Ann's units at D4 face Bo's at D5, where he may have a city."""
    ann, bo = with_tactics(ann or {}), with_tactics(bo or {})
    if city is not None:
        bo["cities"] = {"d7": "happy", "d5": city}
    table = Table(**table).player("Ann", units={"d4": attackers, **ann.pop("units", {})}, **ann)
    return table.player("Bo", units={"d5": defenders, **bo.pop("units", {})}, **bo)


def attack(table, dice="", start="d4", end="d5", group=None):
    table.dice(dice)
    if table.decision.kind == "turn":
        table.choose("move")
    table.move(start, group=group)
    return table.choose(f"attack:{end}") if table.decision.kind == "destination" else table


def rolls(table):
    """The combat value and the hits of each roll so far, the attacker's first."""
    return [event.data for event in table.driver.events() if event.kind == "roll"]


def draws(table, event, seat=0):
    """Draw an event, and give its icon the usual answers."""
    table.event(event, seat)
    return past_the_icon(table)


def past_the_icon(table):
    while table.decision.kind in _ICON_QUESTIONS:
        table.default()
    return table


def moods(table, *spaces):
    return " ".join(table.city(space).mood.word.lower() for space in spaces)


def discards(table, deck):
    return list(table.state.decks[deck].discards)


def halves(names):
    """Every card that has one of these objectives, with that objective."""
    return [
        pytest.param(card.id, name, marks=pytest.mark.card(card.id, f"goal-{name}"))
        for name in names
        for card in FULL.objectives.values()
        if f"goal-{name}" in card.goals
    ]
