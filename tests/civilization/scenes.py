"""Scenes and measurements that the tests of several rules and cards share."""

import pytest

from civboard.civilization.content.catalog import catalog
from tests.civilization.table import FAME, WISDOM, Table

BASE_CARDS, FAME_CARDS = catalog(()), catalog((FAME,))
BOTH = (FAME, WISDOM)
ADDITIONS = ("great-person-deck", "investments")
INVEST = "use:investments"

LEVEL_1 = ["pottery", "writing", "currency", "philosophy", "masonry"]
LEVEL_2 = ["irrigation", "construction", "monarchy", "chivalry"]
LEVEL_3 = ["banking", "theology", "biology"]
LEVEL_4 = ["ballistics", "replaceable-parts"]
FOURTEEN_TECHS = LEVEL_1 + LEVEL_2 + LEVEL_3 + LEVEL_4
# Bottom rows that leave a space for a tech of level II, III or IV, and upgrade no unit.
BELOW_II = ["navigation", "masonry"]
BELOW_III = [*BELOW_II, "philosophy", "irrigation", "sailing"]
BELOW_IV = [*BELOW_III, "horseback-riding", "construction", "banking", "theology"]

NINE_UNITS = ["infantry-2", "mounted-2", "artillery-2"] * 3
SEVEN_EVENTS = ["drought", "sabotage", "deforestation"] * 2 + ["catastrophe"]
TWO_GENERALS = {"a1": "general", "a2": "general"}
"""A bonus of 8: enough to win against an empty city that has no walls."""
# One side of each policy card, those that least disturb a scene first.
_QUIET_POLICIES = ("rationalism", "urban-development", "military-tradition", "natural-religion")

card = pytest.mark.card


def proving(component, *values):
    """A row of a parametrized test, which proves the component that it starts with."""
    name = "-".join([component, *(str(value) for value in values if isinstance(value, str | int))])
    return pytest.param(component, *values, marks=card(component), id=name[:60])


class FameTable(Table):
    """Fame and Fortune, with its great person deck and its investments."""

    def __init__(self, phase="city-management", *, variants=ADDITIONS, **options):
        super().__init__(phase, expansions=[FAME], variants=variants, **options)


class WisdomTable(Table):
    """Everybody holds as many policies as they must: those in `cards`, then quiet ones."""

    def __init__(self, phase="city-management", expansions=(WISDOM,), **options):
        super().__init__(phase, expansions=expansions, **options)
        self.edit(_fill_policies)

    def policies(self, player):
        return {held for held in player.cards if held in self.state.catalog.policies}

    def types(self, player):
        return sorted(self.state.catalog.units[unit].type for unit in player.units)


def _fill_policies(state):
    policies = state.catalog.policies
    for player in state.players:
        most = len(player.cities) + (player.civilization == "france")
        for policy in _QUIET_POLICIES:
            room = sum(held in policies for held in player.cards) < most
            if room and {policy, policies[policy].reverse}.isdisjoint(player.cards):
                player.cards += (policy,)


def making(amount, **others):
    """Land that gives a capital at B2 so much production. C3 is the last square to be used."""
    codes = ["F"] * (amount // 2) + ["M"] * (amount % 2)
    squares = ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"][: len(codes)]
    return dict(zip(squares, codes, strict=True)) | others


def facedown(person, at="a1", hand=()):
    """Holdings: a secret great person card, with its marker on the map."""
    return {"hand": [person, *hand], "markers": {at: FAME_CARDS.people[person].marker}}


def faceup(person, at="a1"):
    return {"cards": [person], "markers": {at: FAME_CARDS.people[person].marker}}


def invested(investment, markers):
    return {"cards": [investment], "counters": {investment: markers}}


def weak_village(table, square):
    """A village whose barbarians have a strength of 3 in all."""
    for unit_type in ("infantry", "mounted", "artillery"):
        table.deck(unit_type, f"{unit_type}-1")
    return table.token(square, "village-iron")


def duel(ann=None, bo=None, at=Table, **options):
    """Ann's army at H8 attacks Bo's at H9. Bo has the first battle turn."""
    table = at("movement", **options)
    table.player("Ann", **{"armies": ["h8"], **(ann or {})})
    table.player("Bo", **{"armies": ["h9"], **(bo or {})})
    return table.move("h8", "h9")


def wisdom_duel(ann=None, bo=None, **options):
    return duel(ann, bo, WisdomTable, **options)


def wounds(side):
    return {front: fighter.wounds for front, fighter in side.fronts.items()}


def battle_hand(ann, bo=None):
    """How many of nine units Ann draws as the attacker."""
    table = duel({"units": NINE_UNITS, **ann}, {"units": NINE_UNITS, **(bo or {})})
    return len(table.state.battle.attacker.hand)


def culture_hand(ann, bo=None):
    """How many of eight events Ann keeps after drawing the last of them."""
    table = Table().player("Ann", hand=SEVEN_EVENTS, culture=3, **ann).player("Bo", **bo or {})
    table.choose("advance")
    while table.decision.kind == "discard":
        table.choose(table.offered[0])
    return len(table.ann.hand)


def culture_from_arts(table, city="b2"):
    player = table.state.players[table.decision.seat]
    before = player.culture
    table.devote(city)
    return player.culture - before
