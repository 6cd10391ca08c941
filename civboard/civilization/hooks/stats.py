"""The derived numbers that cards change. Each stat is the sum of what a player's cards add."""

from collections.abc import Callable
from typing import Concatenate, Generic, NamedTuple, ParamSpec

from civboard.civilization.content.cards import Tech, TrackSpace
from civboard.civilization.hooks.powers import in_play, powers
from civboard.civilization.hooks.registry import Hooked, Use, add_hook
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player

P = ParamSpec("P")
STAT_NAMES: set[str] = set()


class Part(NamedTuple):
    """One term of a derived number."""

    name: str
    amount: int


def total(parts: list[Part]) -> int:
    return sum(part.amount for part in parts)


def spell_out(parts: list[Part]) -> str:
    """Such as "6 outskirts + 2 scouts - 1 government"."""
    terms = [f"{'-' if n < 0 else '+'} {abs(n)} {name}" for name, n in parts if n]
    return " ".join(terms).removeprefix("+ ") or "0"


class Stat(Generic[P]):
    def __init__(self, name: str) -> None:
        self.name = name
        STAT_NAMES.add(name)

    def __call__(self, state: State, player: Player, /, *args: P.args, **kwargs: P.kwargs) -> int:
        if self.name not in in_play(state.catalog):
            return 0
        cards = powers(state, player)
        amount = cards.flat.get(self.name, 0)
        for card, hooked in cards.hooks.get(self.name, ()):
            amount += hooked.function(Use(state, player, card), *args)
        return amount

    def parts(
        self, state: State, player: Player, /, *args: P.args, **kwargs: P.kwargs
    ) -> list[Part]:
        cards = powers(state, player)
        parts = [Part(card.name, card.modifiers.get(self.name, 0)) for card in cards.cards]
        for card, hooked in cards.hooks.get(self.name, ()):
            amount = hooked.function(Use(state, player, card), *args)
            parts.append(Part(hooked.label or card.name, amount))
        return [part for part in parts if part.amount]

    def modifier(
        self, *cards: str, name: str = ""
    ) -> Callable[[Callable[Concatenate[Use, P], int]], Callable[Concatenate[Use, P], int]]:
        """Register what these cards add, when it is not a flat number in their asset.

        `name` labels that part of the number, in place of the card's name.
        """

        def register(
            function: Callable[Concatenate[Use, P], int],
        ) -> Callable[Concatenate[Use, P], int]:
            add_hook(cards, Hooked(self.name, function, name))
            return function

        return register


ARMIES = Stat[[]]("armies")
SCOUTS = Stat[[]]("scouts")
CITY_LIMIT = Stat[[]]("city_limit")
STACKING_LIMIT = Stat[[]]("stacking_limit")
TRAVEL_SPEED = Stat[[int, int]]("travel_speed")
"""For a group of so many armies and scouts."""
SPEED_DOUBLINGS = Stat[[]]("speed_doublings")
TRADE = Stat[[]]("trade")
COINS = Stat[[]]("coins")
COIN_CAP = Stat[[]]("coin_cap")
CAPITAL_ACTIONS = Stat[[]]("capital_actions")
OUTSKIRTS_PRODUCTION = Stat[[City]]("outskirts_production")
PRODUCTION = Stat[[City]]("production")
RUSH_YIELD = Stat[[]]("rush_yield")
UNIT_PRICE = Stat[[int]]("unit_price")
"""For a unit of that printed price."""
WONDER_PRICE = Stat[[]]("wonder_price")
ARTS = Stat[[City]]("arts")
REHARVESTS = Stat[[]]("reharvests")
"""How many more times than once an icon can be harvested this turn."""
CULTURE_HAND = Stat[[]]("culture_hand")
STEP_CULTURE = Stat[[TrackSpace]]("step_culture")
STEP_TRADE = Stat[[TrackSpace]]("step_trade")
EVENT_DRAWS = Stat[[]]("event_draws")
GREAT_PERSON_DRAWS = Stat[[]]("great_person_draws")
RESEARCH_PRICE = Stat[[]]("research_price")
RESEARCH_ROW = Stat[[Tech]]("research_row")
BATTLE_HAND = Stat[[]]("battle_hand")
COMBAT_BONUS = Stat[[]]("combat_bonus")
DEFENCE_BONUS = Stat[[Battle]]("defence_bonus")
UNIT_STRENGTH = Stat[[str]]("unit_strength")
"""For a unit of that type."""
LOOT_WON = Stat[[bool]]("loot_won")
"""For the winner, who attacked or did not."""
LOOT_LOST = Stat[[]]("loot_lost")
