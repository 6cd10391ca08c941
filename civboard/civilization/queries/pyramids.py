"""A player's tech pyramid, row by row."""

from typing import NamedTuple

from civboard.civilization.content.cards import Card, Tech
from civboard.civilization.rules import research, techs, yields
from civboard.civilization.view import View


class Tier(NamedTuple):
    level: int
    price: int
    techs: list[Card]
    """The cards in the row. A card that only fills a space is not a `Tech`."""
    spaces: int
    """How many more techs the row can take now."""
    needed: int
    """How many techs the row must hold for the technology victory."""


def tiers(view: View, seat: int) -> list[Tier]:
    """The rows of a seat's pyramid, from the bottom up."""
    state, player = view.state, view.state.players[seat]
    placed = list(zip(player.techs, player.rows, strict=True))
    top, rows = len(research.PRICES) - 1, player.rows
    open_rows = techs.open_rows(player)
    return [
        Tier(
            level,
            research.price(state, player, level),
            [state.catalog[tech] for tech, row in placed if row == level],
            max(1, rows.count(level - 1) - rows.count(level) - 1) if level in open_rows else 0,
            top + 1 - level,
        )
        for level in range(1, top + 1)
    ]


def row_of(view: View, seat: int, tech: Tech) -> int:
    return research.row_for(view.state, view.state.players[seat], tech)


def keeps_all_trade(view: View, seat: int, tech: Tech | None) -> bool:
    """Whether this tech spends no trade if no rival picks it too. With None, whether any could."""
    state, player = view.state, view.state.players[seat]
    if tech is None:
        return research.keeps_if_first(state, player)
    return research.keeps_trade(state, player, tech)


def kept_by_coins(view: View, seat: int, tech: Tech | None) -> int:
    """The trade that coins would keep after researching, counting any coin on the tech."""
    player = view.state.players[seat]
    gained = tech.modifiers.get("coins", 0) if tech else 0
    return min(player.trade, yields.coins(view.state, player) + gained)
