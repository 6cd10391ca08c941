"""Simple players of one style each, written to exploit the computer players.

Each game has a module named for its package. `PARTNERS` holds its players by name, and `LEAGUE` how
often each of them, or a level, takes a seat in the games that the win chance is learned from.
`NOISE` is the share of those games' choices that is drawn by lot from the search's candidates.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, TypeAlias

from benchmarks import released
from civboard import games
from civboard.engine.driver import Driver
from civboard.kit.bots import RANDOM

Contestant: TypeAlias = Callable[[Driver[Any]], str]
"""Gives the id of the option that it picks for the deciding seat."""


def module_of(game_id: str) -> ModuleType:
    return import_module(f"{__name__}.{games.find(game_id).package}")


def contestant(game_id: str, name: str) -> Contestant:
    """A level, a sparring partner, or `released-LEVEL`. Raises `KeyError` for any other name."""
    game = games.load(game_id)
    if name in (RANDOM, *game.levels):
        return partial(game.decide, level=name)
    if name.removeprefix("released-") in game.levels:
        return released.player(game.id, name.removeprefix("released-"))
    partner: Contestant = module_of(game_id).PARTNERS[name]
    return partner
