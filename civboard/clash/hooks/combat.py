"""Where cards plug into a battle, in the order in which it happens. The attacker goes first.

Each function is handed its own side's `Fight`. A tactic's functions count in the round in which it
is revealed, unless it is cancelled.
"""

from typing import Final

from civboard.clash.hooks.hook_types import Hook, SideHook, SideTrigger, TacticHook, Trigger
from civboard.clash.hooks.occasions import Fight
from civboard.clash.state.battle import Battle

BATTLE_OPENS: Final = SideTrigger("battle-opens")
"""Fires even against an empty city. A card may decide the battle here, with `combat.decide`."""
ASSAULT: Final = SideTrigger("assault")
"""Fires for the attacker, if there is any resistance. Cards weaken the defence here."""
DECLARATIONS: Final = SideTrigger("declarations")
"""Players buy bonuses to combat value here. It does not fire against a fortress alone."""

COMBAT_ROUND_BEGINS: Final = SideTrigger("combat-round-begins")
NO_CARD: Final = SideHook[bool]("no-card")
ENEMY_NO_CARD: Final = SideHook[bool]("enemy-no-card")
TACTIC_BARRED: Final = TacticHook[str]("tactic-barred")
"""Why a tactic cannot be laid, beyond its forces and its role. It reads only the `Fight`."""
LAYS_FOR_BARBARIANS: Final = Hook[[Battle], bool]("lays-for-barbarians")
"""Whether a player who is not in the battle may lay an action card for the barbarians."""
CARDS_REVEALED: Final = SideTrigger("cards-revealed")
"""The laid cards have been turned up, and no tactic has acted yet."""
ON_REVEAL: Final = SideTrigger("on-reveal")
"""Fires for the revealed tactics, in the order of their `reveal`."""
BEFORE_ROLL: Final = SideTrigger("before-roll")

DICE: Final = SideHook[int]("dice")
COMBAT_VALUE: Final = SideHook[int]("combat-value")
ENEMY_COMBAT_VALUE: Final = SideHook[int]("enemy-combat-value")
CANCELS: Final = SideHook[int]("cancels")
CLASH_BONUS: Final = SideHook[tuple[str, int] | None]("clash-bonus")
"""A kind of unit, and a bonus that is added once if its clash ability triggers."""
NO_CLASH: Final = SideHook[bool]("no-clash")
ENEMY_NO_CLASH: Final = SideHook[bool]("enemy-no-clash")
ENEMY_BONUS_CAP: Final = SideHook[int]("enemy-bonus-cap")
"""The hooks from `DICE` to this one also work out a battle's odds, so they must change nothing."""

ROLLED: Final = SideTrigger("rolled")
"""Both sides have rolled. Cards that change clash abilities act here."""
AFTER_ROLL: Final = SideTrigger("after-roll")
PAID_CANCEL: Final = SideHook[bool]("paid-cancel")
"""Whether paying the card's price would cancel a hit now. Each card can do so once a battle."""
AFTER_CASUALTIES: Final = SideTrigger("after-casualties")
LOSSES_COUNTED: Final = SideTrigger("losses-counted")
"""The round's losses are final."""
FORCED_RETREAT: Final = SideHook[bool]("forced-retreat")
"""Whether the attacker must retreat if this round decides nothing. The odds ask it too."""
STALEMATE: Final = SideTrigger("stalemate")
"""Both sides still have units, and the attacker has yet to decide on a retreat."""
RETREAT_BARRED: Final = SideHook[bool]("retreat-barred")

CITY_CAPTURED: Final = SideTrigger("city-captured")
CITY_LOST: Final = SideTrigger("city-lost")
BATTLE_ENDED: Final = SideTrigger("battle-ended")
CAPTURE_SETTLED: Final = Trigger[[Fight]]("capture-settled")
"""Fires if the captured city still stands. Cards set its mood here."""
PACIFYING: Final = Trigger[[Fight]]("pacifying")
"""Fires after `CAPTURE_SETTLED`, unless the city is Happy by then."""
