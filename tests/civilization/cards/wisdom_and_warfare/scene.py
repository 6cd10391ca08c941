"""A table with Wisdom and Warfare, and ways to read it as a player would."""

import re

import pytest

from civboard.civilization.rules import yields
from tests.civilization.table import FAME, WISDOM, Table, sq

card = pytest.mark.card
BOTH = (FAME, WISDOM)
LEVEL_I = ["pottery", "writing", "currency", "philosophy", "masonry"]
"""Enough to carry higher techs in a pyramid."""
# One side of each policy card, those that least disturb a scene first.
_QUIET = ("rationalism", "urban-development", "military-tradition", "natural-religion")


class Scene(Table):
    """Everybody holds as many policies as they must: those in `cards`, then quiet ones."""

    def __init__(self, phase="city-management", expansions=(WISDOM,), **options):
        super().__init__(phase, expansions=expansions, **options)
        self.edit(_fill_policies)

    def option(self, option_id):
        return next(option for option in self.decision.options if option.id == option_id)

    def production(self, city="b2"):
        """What the City Management menu says that a city has."""
        return int(self.option(f"city:{city}").detail.split()[0])

    def price(self, item):
        return self.option(f"build:{item}").value.price

    def coins(self, player):
        return yields.coins(self.state, player)

    def policies(self, player):
        return {held for held in player.cards if held in self.state.catalog.policies}

    def types(self, player):
        return sorted(self.state.catalog.units[unit].type for unit in player.units)

    def city(self, player, square):
        return player.city_at(sq(square))

    def move(self, origin, to):
        """Move a lone figure."""
        return self.choose(f"move:{origin}", f"square:{to}")

    def pay(self):
        while self.decision.kind == "pay":
            self.choose(self.offered[0])
        return self

    def fight(self):
        """Play the battle out, each side taking its first option."""
        while self.state.battle and self.decision:
            self.choose(self.offered[0])
        return self

    def said(self, words):
        return any(words in line for line in self.game.log())

    @property
    def outcome(self):
        """The winner of the last battle, with the winning and the losing score."""
        found = [re.match(r"(.+) wins the battle, (\d+) to (\d+)", t) for t in self.game.log()]
        name, high, low = [match for match in found if match][-1].groups()
        return name, int(high), int(low)


def _fill_policies(state):
    policies = state.catalog.policies
    for player in state.players:
        most = len(player.cities) + (player.civilization == "france")
        for policy in _QUIET:
            room = sum(held in policies for held in player.cards) < most
            if room and {policy, policies[policy].reverse}.isdisjoint(player.cards):
                player.cards += (policy,)


def duel(ann=None, bo=None, **options):
    """Ann's army at H8 attacks Bo's at H9."""
    table = Scene("movement", **options)
    table.player("Ann", **{"armies": ["h8"], **(ann or {})})
    table.player("Bo", **{"armies": ["h9"], **(bo or {})})
    return table.move("h8", "h9")


def case(component, *values):
    """A row of a parametrized test, which proves the component that it starts with."""
    return pytest.param(component, *values, marks=card(component), id=component)
