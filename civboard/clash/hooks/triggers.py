"""The moments outside battles at which cards act. `hooks/combat.py` has those inside."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.cards import Wonder
from civboard.clash.hooks.hook_types import Hook, Trigger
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
"""Like `ROUND_BEGINS`, this fires for the first player only."""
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
"""The player could use at least this many more tokens, for a purpose that is not a price."""
FOOD_SPILLS: Final = Trigger[[]]("food-spills")
"""An event is about to give the player more food than they can hold."""

TAKING_CUBE: Final = Trigger[[Gain]]("taking-cube")
GAINED: Final = Trigger[[]]("gained")
"""Fires for the advance, building or wonder itself, as it is gained or built."""
ADVANCE_GAINED: Final = Trigger[[Gain]]("advance-gained")
ADVANCE_SETTLED: Final = Trigger[[Gain]]("advance-settled")
"""Fires after any civilization advance that comes with the advance, and before any event."""

FOUNDED: Final = Trigger[[City, Unit | None]]("founded")
"""A city has been founded. The unit is the one that was given up for it, if any."""
HARVESTING: Final = Trigger[[Collection]]("harvesting")
"""A Collect's spaces have been picked, and cards may still change its `goods`."""
COLLECTED: Final = Trigger[[Collection]]("collected")
BUILT: Final = Trigger[[City, str]]("built")
"""A city has built something. The string is the id of the building or wonder."""
RECRUITED: Final = Trigger[[Levy]]("recruited")
"""The units are placed and paid for. Any naval battle is yet to be fought."""
WAIVES_NEEDS: Final = Hook[[Wonder], bool]("waives-needs")
"""Whether the player may build a wonder without the advance that it needs."""
BOOKING: Final = Trigger[[Activation]]("booking")
"""Fires before an activation lowers the mood. A card may count it against another city."""
ACTIVATED: Final = Trigger[[Activation]]("activated")
AFTER_BUILDING: Final = Trigger[[City, str]]("after-building")
AFTER_RECRUITING: Final = Trigger[[City, Sequence[Unit]]]("after-recruiting")
"""Like `AFTER_BUILDING`, this fires after the activation, for free actions that follow it."""

ATTACKING: Final = Trigger[[int]]("attacking")
"""Any toll for attacking this space has been paid."""
ENTERED: Final = Trigger[[Sequence[Unit], Route]]("entered")
"""A group has arrived, and any battle is yet to begin."""
MOVE_ENDED: Final = Trigger[[Move]]("move-ended")

INFLUENCE_ROLLED: Final = Trigger[[Attempt]]("influence-rolled")
INFLUENCED: Final = Trigger[[Attempt]]("influenced")

BEFORE_EVENT: Final = Trigger[[DrawnEvent]]("before-event")
"""An event card is about to be drawn."""
EVENT_DRAWN: Final = Trigger[[DrawnEvent]]("event-drawn")
EVENT_TEXT: Final = Trigger[[]]("event-text")
"""Fires for the event card itself, with its drawer as the player."""
EVENT_HARM: Final = Trigger[[Harm]]("event-harm")
"""Fires for a player whom an event's text is about to harm. An icon does not fire it."""
HOLDS_BARBARIANS: Final = Trigger[[March]]("holds-barbarians")
"""Fires for every player, before any barbarians move for any reason."""
STEERS_BARBARIANS: Final = Trigger[[March]]("steers-barbarians")
"""Fires after `HOLDS_BARBARIANS`, for the player who drew the icon."""
