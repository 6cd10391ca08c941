"""City-states, and the relics of Wisdom and Warfare."""

from typing import Final

from civboard.civilization.cards.relics import WISDOM
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules import culture, decks, units
from civboard.civilization.rules.geography import city_around
from civboard.civilization.rules.treasury import gain_culture
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.wording import a

CITY_STATES: Final = tuple(
    f"city-state-{kind}" for kind in ("trade", "culture", "coin", "combat", "resource")
)


@triggers.FOUND.on("hut-city-state", "village-city-state")
def found_a_city_state(use: Use, square: int) -> None:
    state = use.state
    if city_around(state, square):
        absorb(use, square)
    elif marker := decks.draw(state, "city-state"):
        state.board.markers[square] = marker
        state.unsettled = True
        text = f"{a(state.catalog.name(marker)).capitalize()} appears at {square_name(square)}."
        tell(state, use.player, EventKind.CITY_STATE, text, places=(square,), topic=marker)


@triggers.BUILT_OVER.on(*CITY_STATES)
def absorb(use: Use, square: int) -> None:
    amount = use.state.catalog[WISDOM].numbers["absorbed"]
    gain_culture(use.state, use.player, amount, "city-state absorbed")


@stats.DEFENCE_BONUS.on(WISDOM, label="city-state")
def garrison(use: Use, battle: Battle) -> int:
    held = use.state.board.markers.get(battle.square) in use.state.catalog.outposts
    return use["garrison"] if held else 0


@triggers.FOUND.on("ark-of-the-covenant")
def ark_of_the_covenant(use: Use, square: int) -> Flow[None]:
    yield from culture.free_steps(use.state, use.player, use["steps"], use.name)


@triggers.FOUND.on("attilas-village")
def attilas_village(use: Use, square: int) -> Flow[None]:
    yield from units.gain_free_units(use.state, use.player, use["units"], use.name)
