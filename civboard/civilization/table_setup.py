"""This game's choices of set-up, and seating its players."""

from functools import cache
from typing import Final

from civboard.civilization.content.catalog import GAME, catalog
from civboard.civilization.rules import setup
from civboard.civilization.state.game import State
from civboard.engine.chance import Chance
from civboard.engine.errors import SetupError
from civboard.kit.assets import BASE
from civboard.kit.setup import Choices, Extra, OfferedCivilization, Setup, SetupRules


@cache
def _choices(expansions: tuple[str, ...]) -> Choices:
    cards = catalog(expansions)
    extras = [
        Extra.of(rule, usual=rule.usual)._replace(leaves_out=rule.leaves_out)
        for rule in cards.rules.values()
    ]
    sheets = [
        OfferedCivilization(
            card.id,
            card.name,
            card.text,
            card.leader,
            f"Knows {cards.name(card.tech)}.",
            card.aliases,
            needs="" if card.set == BASE else card.set,
        )
        for card in cards.civilizations.values()
    ]
    return Choices(range(min(cards.layouts), max(cards.layouts) + 1), tuple(extras), tuple(sheets))


SETUP: Final = SetupRules(GAME, _choices)


def lay_table(chosen: Setup) -> State:
    """The first state of a game."""
    seats, seed, expansions, variants = chosen
    state = setup.open_box([seat.name for seat in seats], expansions, variants, Chance.seeded(seed))
    named = [seat.civilization for seat in seats]
    sheets = state.catalog.civilizations
    allowed = _choices(expansions).civilizations_with(variants)
    left = state.chance.shuffled([key for key in allowed if key not in named])
    rules = [state.catalog.rules[variant] for variant in variants]
    widest = max(rules, key=lambda rule: rule.civilizations_drawn, default=None)
    each = widest.civilizations_drawn if widest else 1
    if widest and len(left) < each * named.count(None):
        raise SetupError(
            f"{named.count(None)} players cannot each draw {each} of {len(left)} civilizations; "
            f"name some, add an expansion, or leave out {widest.id}."
        )
    for player, civilization in zip(state.players, named, strict=True):
        if civilization or each == 1:
            setup.give_sheet(state, player, sheets[civilization or left.pop()])
        else:
            player.offered = tuple(left.pop() for _ in range(each))
    return state
