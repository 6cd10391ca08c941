"""What the tests of the core rules share: small maps, and ways to read and hurry a game."""

import pytest

from civboard.civilization.rules import yields

LEVEL_1 = ["pottery", "writing", "currency", "philosophy", "navigation"]
LEVEL_2 = ["irrigation", "construction", "monarchy", "chivalry"]
LEVEL_3 = ["banking", "theology", "biology"]
LEVEL_4 = ["ballistics", "replaceable-parts"]
FOURTEEN_TECHS = LEVEL_1 + LEVEL_2 + LEVEL_3 + LEVEL_4


def proving(card, *values):
    """A row of parameters that proves the component which it starts with."""
    return pytest.param(card, *values, marks=pytest.mark.card(card), id=card)


def drawn(rows):
    """A map from A1, with slashes between its rows."""
    return rows.replace("/", "\n")


def making(amount, **others):
    """Land that gives a capital at B2 so much production. C3 is the last square to be used."""
    codes = ["F"] * (amount // 2) + ["M"] * (amount % 2)
    squares = ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"][: len(codes)]
    return dict(zip(squares, codes, strict=True)) | others


def production(table, city="b2"):
    """As the City Management menu states it."""
    return int(table.decision.find(f"city:{city}").detail.split()[0])


def coins(table, player):
    return yields.coins(table.state, player)


def named(table, verb):
    """What follows the verb in each option that has it."""
    return {o.partition(":")[2] for o in table.offered if o.startswith(f"{verb}:")}


def squares(table):
    return named(table, "square")


def devote(table, city="b2"):
    """The culture from the arts. A city that can do nothing else turns to them unasked."""
    player = table.state.players[table.decision.seat]
    before = player.culture
    table.choose(f"city:{city}")
    if table.decision.kind != "city-management":
        table.choose("arts")
    return player.culture - before


def march(table, origin, to):
    """Move everything on a square together. Nobody responds."""
    table.choose(f"move:{origin}")
    if table.decision.kind == "group":
        table.choose(table.offered[0])
    table.choose(f"square:{to}")
    while table.decision and table.decision.kind == "respond":
        table.choose("pass")
    return table


def stand_off(table):
    """Finish a battle with every unit on a front of its own, so that none is hurt."""
    while table.decision and table.state.battle:
        table.choose(next(o for o in table.offered if o.endswith(("new-front", "done", "pass"))))
    return table


def score(table):
    """The winner and the totals of the last battle, as the log gives them."""
    line = next(line for line in reversed(table.game.log()) if " wins the battle, " in line)
    winner, totals = line.removesuffix(".").split(" wins the battle, ")
    return winner, *map(int, totals.split(" to "))
