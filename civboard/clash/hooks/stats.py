"""The numbers, prices and permissions that cards change. No hook here may ask a question."""

from collections.abc import Iterable, Sequence
from typing import Final

from civboard.clash.content.terms import Mood, Row
from civboard.clash.hooks.hook_types import Hook, PriceHook, Stat
from civboard.clash.hooks.occasions import Cheer, Collection, Levy, Origin, Route, Target
from civboard.clash.hooks.prices import Bill, Price
from civboard.clash.state.pieces import City, Unit

AGES: Final = Stat[[]]("ages")
STARTING_SETTLERS: Final = Stat[[]]("starting-settlers")
FREE_ADVANCES: Final = Stat[[]]("free-advances")
POINTS: Final = Hook[[], tuple[Row, float]]("points")
"""Victory points that depend on the position, and the row that they count in."""

ADVANCE_PRICE: Final = PriceHook("advance-price")
BUILDING_PRICE: Final = PriceHook("building-price")
WONDER_PRICE: Final = PriceHook("wonder-price")
UNIT_PRICE: Final = Hook[[Bill], None]("unit-price")
"""Edits the price of one unit.

`Bill.source` is the card that allows it. Only `terms[0]` is used.
"""
HAPPINESS_PRICE: Final = Hook[[Bill], None]("happiness-price")
"""Edits the price of raising one city's mood. Only `terms[0]` is used."""
ANY_PRICE: Final = Hook[[Bill], None]("any-price")
"""Adds substitutes that work on every price. It runs after the other price hooks."""

ACTING_MOOD: Final = Hook[[City], Mood | None]("acting-mood")
"""The mood in which a city collects, recruits and builds, if that is better than its own."""
COUNT: Final = Stat[[City]]("count")
"""Added to how much a city collects and recruits."""
ACTIVATION_BARRED: Final = Hook[[City], str]("activation-barred")
BUILDING_BARRED: Final = Hook[[], str]("building-barred")
"""Why the player can build neither buildings nor wonders."""
FOUNDING_BARRED: Final = Hook[[int, Unit], str]("founding-barred")
"""Asked of every rival: why this seat's settler cannot found a city."""
FOUNDS_FREELY: Final = Hook[[Unit], bool]("founds-freely")
"""Whether founding a city with this unit costs no action."""
WONDER_IS_FREE: Final = Hook[[City], bool]("wonder-is-free")
"""Whether building a wonder in this city costs no action."""
STEADFAST: Final = Hook[[str], bool]("steadfast")
"""Whether this kind of the player's buildings resists influence and capture, in any city."""
COLLECT_BARRED: Final = Hook[[], str]("collect-barred")
COLLECT_SOURCES: Final = Hook[[Collection], None]("collect-sources")
ENLISTMENTS: Final = Hook[[Levy], None]("enlistments")
MUSTERS: Final = Hook[[Levy], Iterable[int]]("musters")
"""Spaces other than the city where its new land units may be placed."""
CHEERS: Final = Hook[[City], Iterable[Cheer]]("cheers")

STACK_LIMIT: Final = Stat[[Sequence[str]]]("stack-limit")
"""Added to the limit of a stack of these kinds of unit."""
SHIP_CAPACITY: Final = Stat[[]]("ship-capacity")
ROUTES: Final = Hook[[Sequence[Unit]], Iterable[Route]]("routes")
"""Further ways for a group to go."""
ENTRY_BARRED: Final = Hook[[Sequence[Unit], int], str]("entry-barred")
"""Why a group may not end its move in a space. Ships that attack are not asked."""
ATTACK_BARRED: Final = Hook[[Sequence[Unit], int], str]("attack-barred")
"""Why these units may not start a battle in a space. For new recruits, the group is empty."""
TOLL: Final = Hook[[int], Price]("toll")
"""What the player must pay before attacking a space."""
IGNORES_MOUNTAINS: Final = Hook[[Unit, Sequence[Unit]], bool]("ignores-mountains")
"""Whether a unit, moving in this group, is spared the mountain penalty."""
UNITS_CHANGED: Final = Hook[[], None]("units-changed")
"""Called for every player after any task in which units came, went or moved."""
LEADER_LOST: Final = Hook[[], None]("leader-lost")
"""The leader is dying or being replaced, and is still in play."""

INFLUENCE_ORIGINS: Final = Hook[[], Iterable[Origin]]("influence-origins")
INFLUENCE_TARGETS: Final = Hook[[], Iterable[Target]]("influence-targets")
INFLUENCE_RANGE: Final = Stat[[City]]("influence-range")
INFLUENCE_ROLL: Final = Stat[[]]("influence-roll")
CANNOT_REACH: Final = Hook[[Origin, Target], bool]("cannot-reach")
BARS_BOOSTS: Final = Hook[[City], bool]("bars-boosts")
BARS_INFLUENCE: Final = Hook[[City], bool]("bars-influence")
"""Whether a city cannot be influenced. Like `BARS_BOOSTS`, it is asked of the city's owner."""
