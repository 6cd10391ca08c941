"""Maritime."""

from civboard.clash.hooks import combat, triggers
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.registry import Use
from civboard.clash.rules.treasury import gain
from civboard.clash.state.game import Move


@combat.CANCELS.on("warships")
def warships(use: Use, fight: Fight) -> int:
    from_ships = fight.battle.naval or (fight.attacking and fight.battle.landing)
    return use["cancels"] if from_ships and fight.first_round else 0


@triggers.MOVE_ENDED.on("cartography")
def cartography(use: Use, move: Move) -> None:
    if move.sailed:
        culture = use["culture"] if move.navigated else 0
        gain(use.state, use.player, use.name, ideas=use["ideas"], culture=culture)
