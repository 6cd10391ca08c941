"""Warfare."""

from civboard.clash.content.terms import INFANTRY
from civboard.clash.hooks import combat, stats
from civboard.clash.hooks.occasions import Enlistment, Fight, Levy
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import price, printed
from civboard.clash.hooks.registry import Use
from civboard.clash.rules.combat import NO_FORT_CANCEL, NO_FORT_DIE, fortress
from civboard.clash.rules.payment import may_pay
from civboard.clash.state.battle import Part
from civboard.engine.decision import Flow


@combat.ASSAULT.on("siegecraft")
def siegecraft(use: Use, fight: Fight) -> Flow[None]:
    if not fortress(fight.reversed):
        return
    parts = [("wood", NO_FORT_DIE, "deny the Fortress its die")]
    if fight.reversed.fighters:
        parts.append(("ore", NO_FORT_CANCEL, "stop the Fortress cancelling a hit"))
    for good, note, gives in parts:
        if (
            yield from may_pay(
                use.state, use.player, price(**{good: use[good]}), use.card.id, gives
            )
        ):
            fight.foe.used += (note,)


@combat.DECLARATIONS.on("steel-weapons")
def steel_weapons(use: Use, fight: Fight) -> Flow[None]:
    if not fight.on_land:
        return
    state, player = use.state, use.player
    matched = fight.rival is not None and uses(state, fight.rival, use.card.id)
    bonus = use["against-steel" if matched else "bonus"]
    free = not matched and uses(state, player, "metallurgy")
    gives = f"get +{bonus} combat value in every round"
    if free or (yield from may_pay(state, player, printed(use.card.price), use.card.id, gives)):
        fight.side.lasting += (Part(use.card.id, bonus),)


@stats.ENLISTMENTS.on("draft")
def draft(use: Use, levy: Levy) -> None:
    levy.offers.append(Enlistment(INFANTRY, printed(use.card.price), use.card.id, use.card.id))
