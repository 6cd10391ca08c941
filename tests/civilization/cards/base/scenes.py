"""Scenes and measurements that the tests of several kinds of card share."""

import pytest

from civboard.civilization.content.catalog import catalog
from civboard.civilization.rules import yields
from tests.civilization.table import Table

CARDS = catalog(())
NINE_UNITS = ["infantry-2", "mounted-2", "artillery-2"] * 3
SEVEN_EVENTS = ["drought", "sabotage", "deforestation"] * 2 + ["catastrophe"]
TWO_GENERALS = {"a1": "general", "a2": "general"}
"""A bonus of 8: enough to win against an empty city that has no walls."""
# Bottom rows that leave a space for a tech of level II, III or IV, and upgrade no unit.
BELOW_II = ["navigation", "masonry"]
BELOW_III = [*BELOW_II, "philosophy", "irrigation", "sailing"]
BELOW_IV = [*BELOW_III, "horseback-riding", "construction", "banking", "theology"]


def row(card, *values):
    """One case of a parametrized test, which proves the card that it starts with."""
    name = "-".join([card, *(str(value) for value in values if isinstance(value, str | int))])
    return pytest.param(card, *values, marks=pytest.mark.card(card), id=name)


def production(table, city="b2"):
    """What the City Management menu says that a city can spend."""
    option = next(option for option in table.decision.options if option.id == f"city:{city}")
    return int(option.detail.split()[0])


def devote(table, city="b2"):
    """A city that can do nothing else is devoted to the arts as soon as it is picked."""
    table.choose(f"city:{city}")
    return table.choose("arts") if "arts" in table.offered else table


def price(table, item):
    return next(o.value.price for o in table.decision.options if o.id == f"build:{item}")


def coins(table, player):
    return yields.coins(table.state, player)


def squares(table):
    return {option[7:] for option in table.offered if option.startswith("square:")}


def asked(table):
    return table.deciding, table.decision.kind


def pay(table, *items):
    """Answer with these, in order, for as long as the game asks how to pay."""
    for item in items:
        if table.decision.kind == "pay" and f"pay:{item}" in table.offered:
            table.choose(f"pay:{item}")
    return table


def unopposed(table):
    """Nobody responds."""
    while table.decision and table.decision.kind == "respond":
        table.choose("pass")
    return table


def use(table, card, *items):
    return pay(table.choose(f"use:{card}"), *items)


def culture_hand(ann, bo=None):
    """How many of eight events Ann keeps after drawing the last of them."""
    table = Table().player("Ann", hand=SEVEN_EVENTS, culture=3, **ann).player("Bo", **bo or {})
    table.choose("advance")
    while table.decision.kind == "discard":
        table.choose(table.offered[0])
    return len(table.ann.hand)


def duel(ann, bo, **options):
    """Ann's army attacks Bo's at H9. Bo has the first battle turn."""
    table = Table("movement", **options)
    table.player("Ann", **{"armies": ["h8"], **ann}).player("Bo", **{"armies": ["h9"], **bo})
    return table.choose("move:h8", "square:h9")


def battle_hand(ann, bo=None):
    table = duel({"units": NINE_UNITS, **ann}, {"units": NINE_UNITS, **(bo or {})})
    return len(table.state.battle.attacker.hand)


def fight_on(table):
    """Both sides open a new front with each unit, and use no ability."""
    while table.state.battle and table.decision.kind in ("battle-turn", "respond"):
        plays = [option for option in table.offered if option.endswith(":new-front")]
        table.choose(plays[0] if plays else "done" if "done" in table.offered else "pass")
    return table


def scores(table):
    """The attacker's and the defender's totals in the last battle."""
    events = [event for event in table.game._driver.events() if event.kind == "battle-result"]
    return tuple(events[-1].data)


def wounds(side):
    return {front: fighter.wounds for front, fighter in side.fronts.items()}


def weak_village(table, square):
    """A village whose barbarians have a strength of 3 in all."""
    for unit_type in ("infantry", "mounted", "artillery"):
        table.deck(unit_type, f"{unit_type}-1")
    return table.token(square, "village-iron")
