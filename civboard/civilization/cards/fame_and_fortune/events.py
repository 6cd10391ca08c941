"""The culture events of Fame and Fortune."""

from civboard.civilization.cards import common, terrain
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks.registry import Timing, Use, played
from civboard.civilization.rules import units
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import rival_option
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.ask import choose, declining
from civboard.kit.wording import listing

terrain.register_disaster(
    "flooding", ("grassland", "forest", "desert", "water"), "water", spares_figures=True
)


def _drain(use: Use, rivals: list[Player]) -> Flow[None]:
    if (yield from commit(use, f"against {listing(rival.name for rival in rivals)}", rivals)):
        for rival in rivals:
            yield from common.discard_coin_of(use, rival)


@played(
    "counterfeiters",
    "depression",
    at=Timing.START_OF_TURN,
    does="make up to {rivals} of your rivals discard a coin token",
    needs=common.A_RIVAL_WITH_COINS,
)
def drain_chosen_rivals(use: Use) -> Flow[None]:
    picked: list[Player] = []
    for _ in range(use["rivals"]):
        options = [rival_option(use.state, r) for r in common.with_coins(use) if r not in picked]
        options += [declining("Nobody else")] if picked else []
        seat = yield from choose(
            use.player, DecisionKind.PLAYER, "Who discards a coin?", options, use.card.id
        )
        if seat is not None:
            picked.append(use.state.players[seat])
    yield from _drain(use, picked)


@played(
    "bank-scandal",
    at=Timing.START_OF_TURN,
    does="every rival discards a coin token",
    needs=common.A_RIVAL_WITH_COINS,
)
def drain_every_rival(use: Use) -> Flow[None]:
    yield from _drain(use, common.with_coins(use))


@played(
    "duty-and-honor",
    "nationalism",
    "patriotism",
    at=Timing.ON_MUSTER,
    does="free units, {units} at most",
    draws=True,
    needs=common.A_UNIT_TO_BUILD,
)
def rally(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from units.gain_free_units(use.state, use.player, 1, use.name)
        yield from units.gain_free_units(
            use.state, use.player, use["units"] - 1, use.name, optional=True
        )
