"""The whole state of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, NamedTuple

from civboard.clash.content.catalog import Catalog, catalog
from civboard.clash.state.battle import Battle, Fought
from civboard.clash.state.geography import Geography, Shape, geography_of, shape_of
from civboard.clash.state.pieces import City, Unit, UnitIndex
from civboard.clash.state.player import Player
from civboard.engine.chance import Chance
from civboard.engine.events import Event
from civboard.engine.ruleset import Result

ROUNDS: Final = 3
_NO_UNITS: Final = UnitIndex(())


class Phase(StrEnum):
    TURNS = "turns"
    STATUS = "status"


class Task(NamedTuple):
    """A queued piece of the game, which `rules/tasks.py` runs. Every seat may see the queue."""

    step: str
    seat: int
    args: tuple[int | str, ...] = ()


class Deck(NamedTuple):
    """A deck. A draw takes from `top`, else one of `cards` at random, else from `bottom`."""

    cards: tuple[str, ...]
    discards: tuple[str, ...] = ()
    """The faceup discard pile. The last card is on top."""
    faceup: tuple[str, ...] = ()
    """Cards that lie on the table for anybody to take or build."""
    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    seen_by: int | None = None
    """The seat that has looked at the cards on this deck's `top` and `bottom`, if any has."""


class Move(NamedTuple):
    """A Move action in progress."""

    seat: int
    groups: int
    """How many more groups may move."""
    only: tuple[int, ...] | None = None
    """The ids of the units that may move, if not all may."""
    source: str = ""
    """The card that granted this Move, if any."""
    moved: tuple[int, ...] = ()
    """The ids of the units, and cities, that have moved."""
    sailed: bool = False
    navigated: bool = False
    battles: int = 0
    led_captures: tuple[int, ...] = ()
    """The ids of the cities captured with the leader there."""


class Lot(NamedTuple):
    """What one side of a trade hands over. Its cards lie here until the trade ends."""

    seat: int
    goods: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    """The decks of the cards that this side has yet to pick."""
    cards: tuple[tuple[str, str, bool], ...] = ()
    """Each card's deck and id, and whether the other side gets to see it."""
    offered: bool = False

    def showing(self) -> "Lot":
        """The lot as it is put to the other side. It is on offer once all its cards are picked."""
        seat, goods, asked, cards, _ = self
        return Lot(seat, goods, asked, cards, not asked)


class Promise(NamedTuple):
    """A facedown objective card that replaces a player's next draw."""

    seat: int
    card: str
    seen_by: int


class Working:
    """The fields of `State` that matter only while the rules run, and are never saved."""

    catalog: Catalog
    shape: Shape
    outbox: list[Event]
    city_at: dict[int, City]
    index: UnitIndex
    sums: dict[int, tuple[Any, ...]]
    """A cache for `hooks/powers.py`: each seat's last `Powers`, and the cards that it came from."""
    floor: int
    """The index in `tasks` at which the running task inserts the tasks that it queues."""


@dataclass(slots=True)
class State(Working):
    expansions: tuple[str, ...]
    variants: tuple[str, ...]
    chance: Chance
    players: list[Player]
    terrain: str
    """The terrain letter of each space."""
    regions: tuple[str, ...]
    """The region tiles not yet revealed. One is drawn when it is explored."""
    decks: dict[str, Deck]
    cities: list[City] = field(default_factory=list)
    units: tuple[Unit, ...] = ()
    next_id: int = 0
    exhausted: tuple[int, ...] = ()
    builders: dict[str, int] = field(default_factory=dict)
    """The seat that built each wonder."""
    in_play: tuple[str, ...] = ()
    """Events that stay in play and work for everybody."""
    table: tuple[str, ...] = ()
    """The cards that lie faceup while they are resolved."""
    promised: tuple[Promise, ...] = ()
    looking: tuple[int, int] | None = None
    """While one seat looks at another's hand: the seat that looks, and the other."""
    turn: int = 1
    """The round, counted from the start of the game."""
    phase: Phase = Phase.TURNS
    first: int = 0
    active: int = 0
    """The seat whose turn it is, or whose part of the status phase."""
    actions: int = 0
    tasks: list[Task] = field(default_factory=list)
    """The stack of tasks that are waiting to be played. The last runs first."""
    move: Move | None = None
    battle: Battle | None = None
    battles: tuple[Fought, ...] = ()
    """The battles that have ended this turn."""
    deal: tuple[Lot, Lot] | None = None
    result: Result | None = None

    def __post_init__(self) -> None:
        self.catalog = catalog(self.expansions)
        self.shape = shape_of(self.catalog.layouts[len(self.players)])
        self.outbox = []
        self.city_at = {city.space: city for city in self.cities}
        self.index = _NO_UNITS
        self.sums = {}
        self.floor = len(self.tasks)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([player.name for player in self.players])

    @property
    def age(self) -> int:
        return (self.turn - 1) // ROUNDS + 1

    @property
    def round(self) -> int:
        """The round within the age, counted from 1."""
        return (self.turn - 1) % ROUNDS + 1

    @property
    def geography(self) -> Geography:
        return geography_of(self.shape, self.terrain)

    def player(self, owner: int) -> Player | None:
        """The player with this seat, or None for the barbarians."""
        return self.players[owner] if owner < len(self.players) else None

    def has_turn(self, player: Player) -> bool:
        return self.phase is Phase.TURNS and self.active == player.seat

    def starting_with(self, seat: int) -> list[Player]:
        return self.players[seat:] + self.players[:seat]

    def rivals(self, player: Player) -> list[Player]:
        """The other players, clockwise."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def cities_of(self, owner: int) -> list[City]:
        return [city for city in self.cities if city.owner == owner]

    def city(self, city_id: int) -> City | None:
        """The city with this id, or None if it has left the map."""
        return next((city for city in self.cities if city.id == city_id), None)

    def units_at(self, space: int) -> Sequence[Unit]:
        if self.index.units is not self.units:
            self.index = UnitIndex(self.units)
        return self.index.by_space.get(space, ())

    def units_of(self, owner: int) -> Sequence[Unit]:
        if self.index.units is not self.units:
            self.index = UnitIndex(self.units)
        return self.index.by_owner.get(owner, ())

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.expansions = self.expansions
        twin.variants = self.variants
        twin.chance = Chance(self.chance.key, self.chance.draws)
        twin.players = [player.copy() for player in self.players]
        twin.terrain = self.terrain
        twin.regions = self.regions
        twin.decks = self.decks.copy()
        twin.cities = [city.copy() for city in self.cities]
        twin.units = self.units
        twin.next_id = self.next_id
        twin.exhausted = self.exhausted
        twin.builders = self.builders.copy()
        twin.in_play = self.in_play
        twin.table = self.table
        twin.promised = self.promised
        twin.looking = self.looking
        twin.turn = self.turn
        twin.phase = self.phase
        twin.first = self.first
        twin.active = self.active
        twin.actions = self.actions
        twin.tasks = self.tasks.copy()
        twin.move = self.move
        twin.battle = self.battle.copy() if self.battle else None
        twin.battles = self.battles
        twin.deal = self.deal
        twin.result = self.result
        twin.catalog, twin.shape, twin.index = self.catalog, self.shape, self.index
        twin.outbox, twin.floor, twin.sums = [], self.floor, self.sums.copy()
        twin.city_at = {city.space: city for city in twin.cities}
        return twin
