"""The moments outside battles at which cards act. `hooks/combat.py` has those inside."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.cards import Wonder
from civboard.clash.hooks.kinds import Hook, Trigger
from civboard.clash.hooks.occasions import (
    Activation,
    Announced,
    Attempt,
    Collection,
    DrawnEvent,
    Gain,
    Harm,
    Levy,
    March,
    Route,
)
from civboard.clash.state.game import Move
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player

ROUND_BEGINS: Final = Trigger[[]]("round-begins")
ROUND_ENDS: Final = Trigger[[]]("round-ends")
"""Both fire for the first player only."""
TURN_BEGINS: Final = Trigger[[]]("turn-begins")
INCOME: Final = Trigger[[]]("income")
TURN_ENDS: Final = Trigger[[]]("turn-ends")

MAY_CANCEL: Final = Hook[[Player], bool]("may-cancel")
"""Whether, on public knowledge, the player could cancel a card that this rival plays."""
CARD_ANNOUNCED: Final = Trigger[[Announced]]("card-announced")
"""Fires for each player who may cancel the card."""
DRAWS_WONDER: Final = Hook[[], str]("draws-wonder")
"""The wonder that the player must take in place of a draw, wherever it is."""

TOKENS_WANTED: Final = Trigger[[int, str]]("tokens-wanted")
"""The player could use so many more tokens, or more, for a purpose other than a price."""
FOOD_SPILLS: Final = Trigger[[]]("food-spills")
"""An event is about to give the player more food than they can hold."""

TAKING_CUBE: Final = Trigger[[Gain]]("taking-cube")
GAINED: Final = Trigger[[]]("gained")
"""Fires for the advance, building or wonder itself, as it is gained or built."""
ADVANCE_GAINED: Final = Trigger[[Gain]]("advance-gained")
ADVANCE_SETTLED: Final = Trigger[[Gain]]("advance-settled")
"""After any civilization advance that it brings, and before any event."""

FOUNDED: Final = Trigger[[City, Unit | None]]("founded")
"""With the unit that was given up for it, if any."""
HARVESTING: Final = Trigger[[Collection]]("harvesting")
"""The spaces are picked, and `goods` may still change."""
COLLECTED: Final = Trigger[[Collection]]("collected")
BUILT: Final = Trigger[[City, str]]("built")
"""With the id of the building or wonder."""
RECRUITED: Final = Trigger[[Levy]]("recruited")
"""The units are placed and paid for. Any naval battle is yet to be fought."""
WAIVES_NEEDS: Final = Hook[[Wonder], bool]("waives-needs")
"""Whether the player may build a wonder without its own advance."""
BOOKING: Final = Trigger[[Activation]]("booking")
"""Before the mood drops. A card may book the activation to another city."""
ACTIVATED: Final = Trigger[[Activation]]("activated")
AFTER_BUILDING: Final = Trigger[[City, str]]("after-building")
AFTER_RECRUITING: Final = Trigger[[City, Sequence[Unit]]]("after-recruiting")
"""Both come after the activation, for the free actions that follow one."""

ATTACKING: Final = Trigger[[int]]("attacking")
"""Any toll for attacking this space has been paid."""
ENTERED: Final = Trigger[[Sequence[Unit], Route]]("entered")
"""A group has arrived, and any battle is yet to begin."""
MOVE_ENDED: Final = Trigger[[Move]]("move-ended")

INFLUENCE_ROLLED: Final = Trigger[[Attempt]]("influence-rolled")
INFLUENCED: Final = Trigger[[Attempt]]("influenced")

BEFORE_EVENT: Final = Trigger[[DrawnEvent]]("before-event")
"""The card is not yet drawn."""
EVENT_DRAWN: Final = Trigger[[DrawnEvent]]("event-drawn")
EVENT_TEXT: Final = Trigger[[]]("event-text")
"""Fires for the event itself, and its drawer."""
EVENT_HARM: Final = Trigger[[Harm]]("event-harm")
"""Fires for the player who is about to suffer it. An icon's harm does not fire it."""
HOLDS_BARBARIANS: Final = Trigger[[March]]("holds-barbarians")
"""Fires for every player, before any barbarians move for any reason."""
STEERS_BARBARIANS: Final = Trigger[[March]]("steers-barbarians")
"""Then this fires for the drawer of the icon."""
