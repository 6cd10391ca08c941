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
    """A card that its player has named, with any player that it targets, but not yet used."""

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
    """None unless it was bought."""


@dataclass(slots=True)
class Activation:
    """A city's activation, once its action has resolved."""

    city: City
    what: str
    """`collect`, `construct`, `recruit`, `wonder`, or the id of a card."""
    size: int
    mood: Mood
    led: bool
    """Size, mood and whether the leader is in it are as they were before the action."""
    booked: City
    """The city that counts as activated: `city`, unless a card has named another."""


class Source(NamedTuple):
    """One thing that a Collect may take."""

    space: int
    good: str
    quota: str = ""
    """The limit in `Collection.quotas` that it counts against."""


@dataclass(slots=True)
class Collection:
    city: City
    count: int
    sources: list[Source] = field(default_factory=list)
    quotas: dict[str, int] = field(default_factory=dict)
    repeats: bool = False
    """Land spaces may be used more than once."""
    cards: tuple[str, ...] = ()
    """The cards that have been used on it."""
    taken: tuple[Source, ...] = ()
    goods: dict[str, int] = field(default_factory=dict)
    """What it brings, before the caps."""
    bonuses: list[str] = field(default_factory=list)
    """For the log, what cards have added to it, such as "+1 food from Canals"."""
    limits: list[Callable[[Sequence[Source]], bool]] = field(default_factory=list)
    """Further tests that what is taken must pass."""


class Enlistment(NamedTuple):
    """One way to get one unit in a Recruit."""

    kind: str
    """Empty if it buys something other than a unit."""
    price: Price
    source: str = ""
    """The card that allows it."""
    quota: str = ""
    """A Recruit may take only one of those that name the same quota."""
    instead: str = ""
    """The card that hands over what it buys, if that is no unit."""


@dataclass(slots=True)
class Levy:
    """A Recruit."""

    city: City
    count: int
    offers: list[Enlistment] = field(default_factory=list)
    cards: tuple[str, ...] = ()
    """The cards that have been used on it."""
    led: bool = False
    """The leader was in the city when it began."""
    musters: tuple[int, ...] = ()
    """The spaces other than the city where its land units may be placed. Not a new leader."""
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
    """The space before the last, if that is not where it starts."""
    price: Price = ()
    source: str = ""
    """The card that allows it."""
    ignores_terrain: bool = False
    attack: bool = False
    navigated: bool = False
    shore: tuple[int, ...] = ()
    """For ships that explore: the sea spaces from which they could sail in."""
    by_rim: bool = False
    """For ships that explore: they come round the edge of the map."""
    travel: "Callable[[State, Player, Sequence[Unit], Route], Flow[list[Unit]]] | None" = None
    """Moves the group, and logs that, in place of the usual rules. Returns those who arrive."""


class Origin(NamedTuple):
    """Where an influence attempt comes from."""

    space: int
    reach: int
    city: City | None = None
    influenced: bool = False
    """It may aim only at itself, and without boosts."""
    source: str = ""


class Target(NamedTuple):
    """What an influence attempt is aimed at."""

    space: int
    owner: int
    piece: str
    """A kind of building or unit, or the settlement."""
    source: str = ""
    """The card that allows it, which then says what success does."""
    convert: "Callable[[State, Player, Target], Flow[None] | None] | None" = None
    toll: Price = ()
    """What a success will cost, which range and boosts must leave payable."""


@dataclass(slots=True)
class Attempt:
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
    """Their spaces. A card holds an army still by taking it off the list."""
    steered: bool = False
    """The drawer may send them in any direction."""


@dataclass(slots=True)
class DrawnEvent:
    card: str
    cancelled: bool = False
    icon_only: bool = False


@dataclass(slots=True)
class Harm:
    """What an event's text is about to cost one player. A card spares what it takes off a list."""

    event: str
    cities: list[City] = field(default_factory=list)
    """Those whose mood falls."""
    units: list[Unit] = field(default_factory=list)
    """Those that are removed."""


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
        """The enemy, unless it is the barbarians or the pirates."""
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
        """The side's leader is alive in this land battle."""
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
        """For this round only."""
        self.side.roll = self.roll._replace(bonuses=(*self.roll.bonuses, Part(source, amount)))

    def cancel_hit(self, source: str) -> None:
        self.side.roll = self.roll._replace(cancels=(*self.roll.cancels, Part(source, 1)))
