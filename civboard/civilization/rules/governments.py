"""Changing governments."""

from functools import cache
from typing import Final

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import may, may_after_move, powers
from civboard.civilization.hooks.registry import Declared, Timing
from civboard.civilization.rules import income
from civboard.civilization.rules.abilities import declare
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose, declining
from civboard.kit.log import tell
from civboard.kit.wording import because

_CHANGED: Final = "government"


def on_offer(state: State, player: Player) -> list[str]:
    """The governments that the player may change to in this Start of Turn."""
    anarchy, cards = state.catalog.anarchy, powers(state, player)
    others = [g for g in cards.governments if g != player.government]
    immune = Permit.NO_ANARCHY in cards.permits
    if player.government == anarchy:
        return others if player.governed_since < state.turn or immune else []
    fresh = [government for government in others if government in player.fresh_governments]
    if _CHANGED in player.used:
        return fresh
    if immune:
        return others
    return fresh if fresh == others else [*fresh, anarchy]


def government_option(state: State, government: str) -> Option:
    return _option(state.catalog, government)


@cache
def _option(catalog: Catalog, government: str) -> Option:
    card = catalog[government]
    return Option(
        f"government:{government.removesuffix('-government')}",
        card.name,
        card.text,
        section="Change government",
        topic=government,
        value=government,
    )


def adopt(state: State, player: Player, government: str) -> None:
    """Change government by choice. That ends the chance to adopt other newly unlocked ones."""
    player.used += (_CHANGED,)
    player.fresh_governments = ()
    change(state, player, government)


def change(state: State, player: Player, government: str, cause: str = "") -> None:
    player.government, player.governed_since = government, state.turn
    state.unsettled = True
    text = f"{player.name} is now under {state.catalog.name(government)}{because(cause)}."
    tell(state, player, EventKind.GOVERNMENT, text, topic=government)


def force_anarchy(state: State, player: Player, cause: str) -> None:
    if not may(state, player, Permit.NO_ANARCHY):
        change(state, player, state.catalog.anarchy, cause)


def offer_fresh(state: State, player: Player) -> Flow[None]:
    """Offer a government that was unlocked after the player's part of this Start of Turn."""
    fresh = [g for g in on_offer(state, player) if g in player.fresh_governments]
    if fresh:
        options = [government_option(state, government) for government in fresh]
        options.append(declining(f"Keep {state.catalog.name(player.government)}"))
        if chosen := (
            yield from choose(player, DecisionKind.GOVERNMENT, "Change government?", options)
        ):
            adopt(state, player, chosen)
            income.pay(state, player, only=chosen)
    player.fresh_governments = player.received = ()


def check_unlocked(state: State, player: Player) -> Flow[None]:
    """Force a change of government if the current one is no longer unlocked."""
    unlocked = powers(state, player).governments
    if player.government in unlocked or player.government == state.catalog.anarchy:
        return
    if may_after_move(state, player, Permit.ALL_GOVERNMENTS):
        return
    cause = f"{state.catalog.name(player.government)} is no longer unlocked"
    text = f"{player.name}'s {cause}."
    threat = Declared(Timing.ON_ABILITY, None, text, (player.seat,), about="anarchy")
    yield from declare(state, threat, [player])
    if may(state, player, Permit.NO_ANARCHY):
        options = [government_option(state, government) for government in unlocked]
        chosen = yield from choose(
            player, DecisionKind.GOVERNMENT, f"{cause}. Change to which?", options
        )
        change(state, player, chosen, cause)
    else:
        force_anarchy(state, player, cause)
