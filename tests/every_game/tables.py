"""Set-ups and positions of any game, worked out from what it lets its players choose."""

import random
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from civboard import games
from civboard.engine.errors import SetupError
from civboard.kit.seats import Seat

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
MOST_TURNS = 500


class Table(NamedTuple):
    game: str
    players: int
    expansions: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()

    def start(self, seed=1, game=None):
        """`game` is a changed `BoardGame`, to play in place of the listed one."""
        seats = [Seat(name) for name in NAMES[: self.players]]
        return (game or games.load(self.game)).start(seats, seed, self.expansions, self.variants)

    def plus(self, variant):
        """With one more variant, or None if the game refuses that."""
        table = self._replace(variants=(*self.variants, variant))
        try:
            table.start()
        except SetupError:
            return None
        return table

    def __str__(self):
        return "-".join([self.game, str(self.players), *self.expansions, *self.variants[-1:]])


def expansion_sets(game):
    names = game.setup.expansions
    return [sets for size in range(len(names) + 1) for sets in combinations(names, size)]


def usual(game, expansions, players):
    """With the variants that the new-game form ticks."""
    variants = game.setup.choices(expansions).variants.values()
    return Table(game.id, players, expansions, tuple(v.id for v in variants if v.usual))


def smallest(game):
    return usual(game, (), game.setup.choices(()).players[0])


def largest(game):
    return usual(game, game.setup.expansions, game.setup.everything.players[-1])


def _teaching(game):
    """The variants of the guided game. They cut a game short, so they are seldom drawn."""
    return game.guided.variants if game.guided else ()


def covering(game):
    """A few tables that between them have every expansion, number of players and variant."""
    tables = [smallest(game)]
    for expansions in expansion_sets(game)[1:]:
        counts = game.setup.choices(expansions).players
        tables.append(usual(game, expansions, counts[len(tables) % len(counts)]))
    for count in {*game.setup.everything.players} - {table.players for table in tables}:
        tables.append(usual(game, game.setup.expansions, count))
    for variant in game.setup.everything.variants.values():
        if any(variant.id in table.variants for table in tables):
            continue
        hosts = [] if variant.id in _teaching(game) else tables[1:]
        if host := min(filter(lambda t: t.plus(variant.id), hosts), key=_size, default=None):
            tables[tables.index(host)] = host.plus(variant.id)
        else:
            needs = (variant.needs,) if variant.needs else ()
            tables.append(Table(game.id, tables[0].players, needs, (variant.id,)))
    return tables


def _size(table):
    return len(table.variants)


def every_table():
    """Parameters for a test: each game's covering tables."""
    tables = [table for listed in games.GAMES for table in covering(listed.load())]
    return [pytest.param(table, id=str(table)) for table in tables]


def drawn(game, seed, only=None):
    """A table that goes through all expansions and numbers of players as the seed counts up."""
    chance, sets = random.Random(seed), expansion_sets(game) if only is None else [(*only,)]
    expansions = sets[seed % len(sets)]
    choices = game.setup.choices(expansions)
    table = Table(game.id, choices.players[seed // len(sets) % len(choices.players)], expansions)
    for variant in chance.sample([*choices.variants.values()], len(choices.variants)):
        odds = 0.02 if variant.id in _teaching(game) else 0.7 if variant.usual else 0.2
        if chance.random() < odds:
            table = table.plus(variant.id) or table
    return table


def wander(driver, choices=None, seed=1):
    """Make so many random choices, or else play to the end."""
    chance, first = random.Random(seed), len(driver.steps)
    while driver.decision and len(driver.steps) - first != choices:
        assert driver.state.turn <= MOST_TURNS, "an endless game"
        driver.choose(chance.choice(driver.decision.options).id)
    return driver


@cache
def positions(table, choices=1200):
    """Real choices from a random game: the first of each kind, and one in fifty. Change none."""
    driver, chance, kinds, found = table.start(), random.Random(1), set(), []
    driver.checks_rest_points = False
    while (decision := driver.decision) and len(driver.steps) < choices:
        if len(decision.options) > 1 and (decision.kind not in kinds or chance.random() < 0.02):
            kinds.add(decision.kind)
            found.append(driver.copy())
        driver.choose(chance.choice(decision.options).id)
    return found


def spread(items, most):
    """At most so many, evenly spaced, and ending with the last."""
    return items[:: -max(1, -(-len(items) // most))][::-1]
