"""The parts of a combat round that cards use too: strength, casualties and ending a battle."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import LEADER
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.prices import Price, printed
from civboard.clash.rules import dice, units
from civboard.clash.rules.cities import fortified
from civboard.clash.rules.payment import can_pay, may_pay
from civboard.clash.rules.words import owner_name, owners
from civboard.clash.state.battle import Battle, Part, Roll
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.log import tell

_CANCEL: Final = "cancel 1 hit"
NO_FORT_DIE: Final = "no-fort-die"
NO_FORT_CANCEL: Final = "no-fort-cancel"
"""Keys in the defender's `Side.used`, by which a card takes away a fortress's die or cancel."""


class Strength(NamedTuple):
    """What a side brings to a roll."""

    dice: tuple[Part, ...]
    """The number of dice, by source. The units' own come first, with no source."""
    clashing: tuple[str, ...]
    roll: Roll
    """The roll's bonuses and cancelled hits, without any dice yet."""

    @property
    def number(self) -> int:
        return max(0, sum(part.amount for part in self.dice))


def fights(state: State, battle: Battle) -> tuple[Fight, Fight]:
    """The battle as the attacker sees it, and as the defender does."""
    return Fight(state, battle, battle.attacker), Fight(state, battle, battle.defender)


def fortress(fight: Fight) -> str:
    """The building that defends for this side in this round, if one does."""
    if fight.attacking or not fight.first_round:
        return ""
    return fortified(fight.state, fight.battle.city)


def stands(fight: Fight) -> bool:
    """Whether a side still has a fighting unit, or a fortress that defends."""
    return bool(fight.fighters or fortress(fight))


def strength(fight: Fight) -> Strength:
    """The dice, bonuses and cancelled hits that a side brings to this round's roll."""
    enemy, side, fighters = fight.reversed, fight.side, fight.fighters
    extra = [Part(*said) for said in hooks.DICE.said(fight)]
    cancels = [*fight.roll.cancels, *(Part(*said) for said in hooks.CANCELS.said(fight))]
    if fort := fortress(fight):
        extra += [] if NO_FORT_DIE in side.used else [Part(fort, 1)]
        cancels += [] if NO_FORT_CANCEL in side.used else [Part(fort, 1)]
    changes = (*hooks.COMBAT_VALUE.said(fight), *hooks.ENEMY_COMBAT_VALUE.said(enemy))
    bonuses = (*side.lasting, *fight.roll.bonuses, *(Part(*said) for said in changes))
    cap = min((cap for _, cap in hooks.ENEMY_BONUS_CAP.said(enemy)), default=None)
    muted = fight.battle.naval or hooks.NO_CLASH.said(fight) or hooks.ENEMY_NO_CLASH.said(enemy)
    clashing = () if muted else tuple(sorted(unit.kind for unit in fighters))
    keen = [(said[0], Part(card, said[1])) for card, said in hooks.CLASH_BONUS.said(fight) if said]
    roll = Roll((), bonuses, tuple(cancels), cap, tuple(keen))
    return Strength((Part("", len(fighters)), *extra), clashing, roll)


def hits_taken(fight: Fight) -> int:
    """The hits that this side suffers after cancelling. Both sides must have rolled."""
    return dice.hits(fight.reversed.roll, fight.roll)


def _cancels_for_sale(fight: Fight) -> list[tuple[str, Price]]:
    state, player = fight.state, fight.player
    cards = [card for card, _ in hooks.PAID_CANCEL.said(fight) if card not in fight.side.used]
    offers = [(card, printed(state.catalog[card].price)) for card in cards]
    return [(card, cost) for card, cost in offers if player and can_pay(state, player, cost)]


def _saves_a_unit(fight: Fight, cancels: int) -> bool:
    hits = hits_taken(fight)
    return max(0, hits - cancels) < min(hits, len(fight.fighters))


def cancel_matters(fight: Fight) -> bool:
    """Whether cancelling one more hit could save a unit, counting cancels that can be bought."""
    return _saves_a_unit(fight, 1 + len(_cancels_for_sale(fight)))


def hit_matters(fight: Fight) -> bool:
    """Whether one more hit could cost this side a unit."""
    standing = len(fight.fighters)
    return standing > 0 and hits_taken(fight) < standing + len(_cancels_for_sale(fight))


def buy_cancels(fight: Fight) -> Flow[None]:
    """Offer each card that cancels a hit for a price, if that could save a unit."""
    offers, player = _cancels_for_sale(fight), fight.player
    for index, (card, cost) in enumerate(offers):
        wanted = _saves_a_unit(fight, len(offers) - index)
        if player and wanted and (yield from may_pay(fight.state, player, cost, card, _CANCEL)):
            fight.side.used += (card,)
            fight.cancel_hit(card)


def commander(fight: Fight) -> Player:
    """The player who decides for a side. For barbarians, it is the player after their enemy."""
    return fight.player or fight.state.rivals(fight.state.players[fight.foe.seat])[0]


def side_name(fight: Fight) -> str:
    return owner_name(fight.state, fight.side.seat, at_sea=fight.battle.naval)


def choose_casualties(fight: Fight, number: int) -> Flow[list[Unit]]:
    """Pick the units that a side loses. Borrowed units go first, and the owner picks the rest."""
    fighters = fight.fighters
    borrowed = [unit for unit in fighters if unit.borrowed][:number]
    others, number = [unit for unit in fighters if not unit.borrowed], number - len(borrowed)
    if number <= 0 or len({unit.kind for unit in others}) == 1:
        return [*borrowed, *others[:number]]
    # Ignore the units' marks: once they have fought, no mark makes a difference.
    others = [unit._replace(marks=0) for unit in others]
    whose = "your" if fight.player else owners(fight.state, fight.side.seat)
    prompt = f"Remove {number} of {whose} units."
    chosen = yield from units.choose_units(
        commander(fight), prompt, others, number, kind=DecisionKind.CASUALTIES
    )
    return [*borrowed, *chosen]


def kill(fight: Fight, dead: Sequence[Unit], cause: str = "") -> None:
    """Remove these units of this side, as losses to its enemy."""
    fight.side.lost += tuple(dead)
    fight.side.round_losses += len(dead)
    units.destroy(fight.state, dead, cause, fight.rival)


def take_hits(fight: Fight, number: int, cause: str) -> Flow[None]:
    """Deal this side hits from a card. They cannot be cancelled."""
    kill(fight, (yield from choose_casualties(fight, number)), cause)


def decide(battle: Battle, winner: int | None) -> None:
    """End the battle with this winner, or with None for no winner."""
    battle.over, battle.winner = True, winner


def forced_retreat(state: State, battle: Battle) -> str:
    """The name of the card that makes this round the last, if one does."""
    said = hooks.FORCED_RETREAT.said(Fight(state, battle, battle.attacker))
    return state.catalog.name(said[0][0]) if said else ""


def retreat(state: State, battle: Battle, cause: str = "") -> None:
    """End the battle with the attacker's retreat. Nobody wins."""
    assert battle.origin is not None
    attacker = Fight(state, battle, battle.attacker)
    battle.over = battle.retreated = True
    who = f"{attacker.player.name} retreats" if attacker.player else "The barbarians retreat"
    text = f"{who}{f' ({cause})' if cause else ''}."
    tell(state, attacker.player, "retreat", text, places=(battle.space, battle.origin))


def leader_survived(fight: Fight) -> bool:
    """After a battle, whether the side's leader was in it, or aboard, and is still alive."""
    return bool(fight.side.leader) and all(unit.kind != LEADER for unit in fight.side.lost)
