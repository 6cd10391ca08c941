"""Unit cards outside battle: ranks, prices and building them."""

from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import UNIT_TYPES
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules.decks import cards_left, draw
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose, declining
from civboard.kit.log import tell
from civboard.kit.piles import plus
from civboard.kit.wording import a, because

SET_UP: Final = "set-up"


def rank(state: State, player: Player, unit_type: str) -> int:
    return powers(state, player).ranks.get(unit_type, 1)


def unit_price(state: State, player: Player, unit_type: str) -> int:
    printed = state.catalog.unit_lines[unit_type].prices[rank(state, player, unit_type) - 1]
    return printed + stats.UNIT_PRICE(state, player, printed)


def unit_name(state: State, unit_id: str, at_rank: int) -> str:
    """A unit's name at a rank, such as "Knight 3", or "Knight 3/2" with health."""
    unit = state.catalog.units[unit_id]
    name = state.catalog.unit_lines[unit.type].names[at_rank - 1]
    health = f"/{unit.health[at_rank - 1]}" if unit.health else ""
    return f"{name} {unit.strength[at_rank - 1]}{health}"


def owned_unit_name(state: State, player: Player, unit_id: str) -> str:
    return unit_name(state, unit_id, rank(state, player, state.catalog.units[unit_id].type))


def buildable_units(state: State, player: Player) -> list[str]:
    """The types of unit that the player has unlocked, and whose deck is not empty."""
    ranks = powers(state, player).ranks
    return [kind for kind in UNIT_TYPES if kind in ranks and cards_left(state, kind)]


def gain_unit(state: State, player: Player, unit_type: str, cause: str = "") -> str | None:
    unit = draw(state, unit_type)
    if unit is not None:
        player.units = plus(player.units, unit)
        gains, now = f"{player.name} gains {a(unit_type)} unit", f", now {len(player.units)}."
        secret = f"{gains}, {owned_unit_name(state, player, unit)}{because(cause)}{now}"
        text = gains + because(cause) + now
        # A city's action already has a log line, so the unit that it produces is only bookkeeping.
        kind = EventKind.UNIT if cause in ("", SET_UP) else EventKind.FREE_UNIT
        tell(state, player, kind, text, secret=secret, barrier="a unit was drawn")
    return unit


def unit_option(state: State, player: Player, unit_type: str) -> Option:
    line = state.catalog.unit_lines[unit_type]
    detail = line.names[rank(state, player, unit_type) - 1]
    if line.trumps:
        detail += f", trumps {line.trumps}"
    return Option(f"unit:{unit_type}", unit_type.title(), detail, value=unit_type, final=True)


def choose_free_unit(
    state: State, player: Player, cause: str, *, optional: bool = False
) -> Flow[str | None]:
    options = [unit_option(state, player, kind) for kind in buildable_units(state, player)]
    if not options:
        return None
    if optional:
        options.append(declining("No more"))
    unit_type: str | None = yield from choose(
        player, DecisionKind.UNIT, f"{cause}: which unit?", options
    )
    return unit_type


def gain_free_units(
    state: State, player: Player, number: int, cause: str, *, optional: bool = False
) -> Flow[None]:
    for _ in range(number):
        unit_type = yield from choose_free_unit(state, player, cause, optional=optional)
        if unit_type is None:
            return
        gain_unit(state, player, unit_type, cause)
