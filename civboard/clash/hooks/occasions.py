"""What the rules hand to cards while an action is under way. All of it is public."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from civboard.clash.content.cards import Advance
from civboard.clash.content.terms import ARMY, LEADER, Mood
from civboard.clash.hooks.prices import Price
from civboard.clash.state.battle import Battle, Part, Roll, Side
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow


@dataclass(slots=True)
class Announced:
    """A card that has been announced, with any player that it targets, but not yet used."""

    seat: int
    card: str
    text: str
    cancelled: bool = False


@dataclass(slots=True)
class Gain:
    """An advance being gained."""

    advance: Advance
    from_tracker: bool
    paid: dict[str, int] | None = None
    """What was paid for the advance, or None if it was not bought."""


@dataclass(slots=True)
class Activation:
    """A city's activation, once its action has resolved."""

    city: City
    what: str
    """The action: `collect`, `construct`, `recruit`, `wonder`, or the id of a card."""
    size: int
    mood: Mood
    led: bool
    """Whether the leader was in the city. Like `size` and `mood`, it is from before the action."""
    booked: City
    """The city that counts as activated: `city`, unless a card has named another."""


class Source(NamedTuple):
    """One thing that a Collect may take."""

    space: int
    good: str
    quota: str = ""
    """The limit in `Collection.quotas` that this source counts against."""


@dataclass(slots=True)
class Collection:
    """A Collect action in progress."""

    city: City
    count: int
    sources: list[Source] = field(default_factory=list)
    quotas: dict[str, int] = field(default_factory=dict)
    repeats: bool = False
    """Whether a land space may be collected from more than once."""
    cards: tuple[str, ...] = ()
    """The cards that have been used on this Collect."""
    taken: tuple[Source, ...] = ()
    goods: dict[str, int] = field(default_factory=dict)
    """The goods that the Collect brings, before the player's caps apply."""
    bonuses: list[str] = field(default_factory=list)
    """For the log, what cards have added, such as "+1 food from Canals"."""
    limits: list[Callable[[Sequence[Source]], bool]] = field(default_factory=list)
    """Further tests that the picked sources must pass."""


class Enlistment(NamedTuple):
    """One way to get one unit in a Recruit."""

    kind: str
    """The kind of unit, or "" if something other than a unit is bought."""
    price: Price
    source: str = ""
    """The card that allows this enlistment, if any."""
    quota: str = ""
    """A Recruit may take only one of the enlistments that name the same quota."""
    instead: str = ""
    """If no unit is bought, the card that gives something instead."""


@dataclass(slots=True)
class Levy:
    """A Recruit action in progress."""

    city: City
    count: int
    offers: list[Enlistment] = field(default_factory=list)
    cards: tuple[str, ...] = ()
    """The cards that have been used on this Recruit."""
    led: bool = False
    """Whether the leader was in the city when the Recruit began."""
    musters: tuple[int, ...] = ()
    """The spaces besides the city where new land units, other than a leader, may be placed."""
    taken: tuple[Enlistment, ...] = ()
    paid: dict[str, int] = field(default_factory=dict)
    units: tuple[Unit, ...] = ()


class Cheer(NamedTuple):
    """One way to raise one city in an Increase happiness action."""

    city: City
    mood: Mood
    price: Price
    source: str = ""


class Route(NamedTuple):
    """Somewhere that a group can go."""

    to: int
    via: int | None = None
    """The space that the group passes just before `to`, if it moves more than one space."""
    price: Price = ()
    source: str = ""
    """The card that allows this route, if any."""
    ignores_terrain: bool = False
    attack: bool = False
    navigated: bool = False
    shore: tuple[int, ...] = ()
    """For ships that explore: the sea spaces from which they could sail in."""
    by_rim: bool = False
    """For ships that explore: whether they come round the edge of the map."""
    travel: "Callable[[State, Player, Sequence[Unit], Route], Flow[list[Unit]]] | None" = None
    """A card's own way to move the group and log the move. It returns the units that arrive."""


class Origin(NamedTuple):
    """Where an influence attempt comes from."""

    space: int
    reach: int
    city: City | None = None
    influenced: bool = False
    """Whether the city is under a rival's influence. It may then target only itself, unboosted."""
    source: str = ""


class Target(NamedTuple):
    """What an influence attempt is aimed at."""

    space: int
    owner: int
    piece: str
    """A kind of building or unit, or the settlement."""
    source: str = ""
    """The card that allows this target, if any. `convert` then says what a success does."""
    convert: "Callable[[State, Player, Target], Flow[None] | None] | None" = None
    toll: Price = ()
    """An extra price for a success. The player must keep enough for it after range and boosts."""


@dataclass(slots=True)
class Attempt:
    """An influence attempt in progress."""

    origin: Origin
    target: Target
    extra_range: int
    may_boost: bool
    roll: int = 0


@dataclass(slots=True)
class March:
    """The barbarian armies that are about to move."""

    drawer: Player
    armies: list[int]
    """The armies' spaces. A card holds an army still by taking it off this list."""
    steered: bool = False
    """Whether the drawer may send the armies in any direction."""


@dataclass(slots=True)
class DrawnEvent:
    card: str
    cancelled: bool = False
    icon_only: bool = False


@dataclass(slots=True)
class Harm:
    """What an event is about to cost one player. A card spares a piece by taking it off a list."""

    event: str
    cities: list[City] = field(default_factory=list)
    """The cities whose mood falls."""
    units: list[Unit] = field(default_factory=list)
    """The units that are removed."""


@dataclass(slots=True)
class Fight:
    """A battle as one side sees it."""

    state: State
    battle: Battle
    side: Side

    @property
    def foe(self) -> Side:
        return self.battle.against(self.side)

    @property
    def reversed(self) -> "Fight":
        return Fight(self.state, self.battle, self.foe)

    @property
    def player(self) -> Player | None:
        return self.state.player(self.side.seat)

    @property
    def rival(self) -> Player | None:
        """The enemy player, or None for the barbarians or the pirates."""
        return self.state.player(self.foe.seat)

    @property
    def attacking(self) -> bool:
        return self.side is self.battle.attacker

    @property
    def on_land(self) -> bool:
        return not self.battle.naval

    @property
    def first_round(self) -> bool:
        return self.battle.round == 1

    @property
    def won(self) -> bool:
        return self.battle.winner == self.side.seat

    @property
    def lost(self) -> bool:
        return self.battle.winner == self.foe.seat

    @property
    def units(self) -> list[Unit]:
        """All that the side still has in the space, settlers and passengers too."""
        seat = self.side.seat
        return [unit for unit in self.state.units_at(self.battle.space) if unit.owner == seat]

    @property
    def fighters(self) -> list[Unit]:
        return [unit for unit in self.units if self.battle.fights(unit)]

    @property
    def began_with(self) -> int:
        return self.battle.began_with(self.side)

    @property
    def kills(self) -> list[Unit]:
        """The enemy's fighting units that have died."""
        return [unit for unit in self.foe.lost if self.battle.fights(unit)]

    @property
    def army_losses(self) -> int:
        return sum(unit.kind in ARMY for unit in self.side.lost)

    @property
    def led(self) -> bool:
        """Whether this is a land battle in which the side's leader is alive."""
        return self.on_land and self.count(LEADER) > 0

    @property
    def led_at_sea(self) -> bool:
        return self.battle.naval and self.count(LEADER) > 0

    @property
    def roll(self) -> Roll:
        return self.side.roll or Roll()

    def count(self, kind: str) -> int:
        return sum(unit.kind == kind for unit in self.units)

    def add_bonus(self, source: str, amount: int) -> None:
        """Add to this side's combat value, for this round only."""
        self.side.roll = self.roll._replace(bonuses=(*self.roll.bonuses, Part(source, amount)))

    def cancel_hit(self, source: str) -> None:
        self.side.roll = self.roll._replace(cancels=(*self.roll.cancels, Part(source, 1)))
