"""This game's choices of set-up, and seating its players."""

from functools import cache
from typing import Final

from civboard.clash.content.catalog import GAME, catalog
from civboard.clash.rules import setup
from civboard.clash.state.game import State
from civboard.engine.chance import Chance
from civboard.kit.setup import Choices, Extra, OfferedCivilization, Setup, SetupRules
from civboard.kit.wording import listing


@cache
def _choices(expansions: tuple[str, ...]) -> Choices:
    cards = catalog(expansions)
    extras = [
        Extra.of(rule, usual=rule.kind == "expansion")._replace(excludes=rule.excludes)
        for rule in cards.rules.values()
    ]
    sheets = []
    for key, card in cards.civilizations.items():
        advances = [a.name for a in cards.civilization_advances.values() if a.civilization == key]
        leaders = [leader.name for leader in cards.leaders.values() if leader.civilization == key]
        text, note = f"{card.text} Advances: {listing(advances)}.", f"Leaders: {listing(leaders)}."
        sheets.append(OfferedCivilization(key, card.name, text, "", note, card.aliases, card.set))
    return Choices(range(min(cards.layouts), max(cards.layouts) + 1), tuple(extras), tuple(sheets))


SETUP: Final = SetupRules(GAME, _choices)


def lay_table(chosen: Setup) -> State:
    """The first state of a game."""
    seats, seed, expansions, variants = chosen
    state = setup.open_box([seat.name for seat in seats], expansions, variants, Chance.seeded(seed))
    setup.lay_table(state, [seat.civilization for seat in seats])
    return state
