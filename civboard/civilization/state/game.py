"""The whole state of a game."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from civboard.civilization.content.catalog import Catalog, catalog
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.board import Board, Market
from civboard.civilization.state.player import Player
from civboard.engine.chance import Chance
from civboard.engine.events import Event
from civboard.engine.ruleset import Result


class Phase(StrEnum):
    SETUP = "setup"
    START_OF_TURN = "start-of-turn"
    TRADE = "trade"
    CITY_MANAGEMENT = "city-management"
    MOVEMENT = "movement"
    RESEARCH = "research"

    @cached_property
    def heading(self) -> str:
        """The phase's name as the rulebook prints it, such as "Start of Turn"."""
        if self is Phase.SETUP:
            return "Set-up"
        return self.value.replace("-", " ").title().replace(" Of ", " of ")


class Move(NamedTuple):
    """Figures part of the way through their move. On the map they already count as moved."""

    square: int
    armies: int
    scouts: int
    left: int


class FirstItem(NamedTuple):
    """The first item of a split production, chosen but not yet paid for."""

    id: str
    square: int | None
    rushed: int


class SecondItem(NamedTuple):
    """A city's production in the middle of being split between two items."""

    city: int
    production: int
    sure: bool = False
    """Whether the city's action cannot be cancelled."""
    first: FirstItem | None = None
    """The first item, or None once it has been delivered."""
    chosen: str = ""
    """The second item, once it is paid for and only has to be delivered."""


class Lot(NamedTuple):
    """What one side of a deal hands over. Its tokens and cards lie here until the deal ends."""

    seat: int
    trade: int = 0
    culture: int = 0
    resources: tuple[str, ...] = ()
    facedown: tuple[str, ...] = ()
    """Cards and tokens that only their owner sees, and the other side once they are `shown`."""
    asked: tuple[str, ...] = ()
    """The backs of facedown items that this side has yet to pick."""
    shown: bool = False
    """Whether the other side has seen the facedown items."""

    def is_empty(self) -> bool:
        return not (self.trade or self.culture or self.resources or self.facedown or self.asked)

    def showing(self) -> "Lot":
        """The lot as it is put to the other side. Items still to be picked stay unseen."""
        seat, trade, culture, resources, facedown, asked, _ = self
        return Lot(seat, trade, culture, resources, facedown, asked, not asked)


class Working:
    """What a state carries while the rules run, and a snapshot leaves out."""

    catalog: Catalog
    outbox: list[Event]
    unsettled: bool
    """Whether something has changed, so that victories and limits must be checked again."""
    printed_coins: tuple[int, int]
    """A cache for `rules/yields.py`: how many squares were revealed, and the coins on them."""


@dataclass(slots=True)
class State(Working):
    expansions: tuple[str, ...]
    variants: tuple[str, ...]
    chance: Chance
    players: list[Player]
    board: Board
    market: Market
    turn: int = 1
    phase: Phase = Phase.SETUP
    stage: Literal["begin", "play", "end"] = "begin"
    first: int = 0
    finished: int = 0
    """How many players have finished their part of this phase."""
    move: Move | None = None
    second_item: SecondItem | None = None
    battle: Battle | None = None
    deal: tuple[Lot, Lot] | None = None
    """The proposer's lot, then the partner's."""
    table: tuple[tuple[int, str], ...] = ()
    """Cards and tokens that are being played, faceup, with the seat playing each."""
    result: Result | None = None
    recalled: tuple[int, ...] = ()
    """The seats that have finished their part of Trade, but are owed another go."""

    def __post_init__(self) -> None:
        self.catalog = catalog(self.expansions)
        self.outbox = []
        self.unsettled = False
        self.printed_coins = 0, 0

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([player.name for player in self.players])

    @property
    def active(self) -> Player:
        """The player whose part of the phase it is."""
        if self.recalled and self.finished == len(self.players):
            return self.players[self.recalled[0]]
        return self.players[(self.first + self.finished) % len(self.players)]

    def in_turn_order(self) -> list[Player]:
        return self.players[self.first :] + self.players[: self.first]

    def rivals(self, player: Player) -> list[Player]:
        """The other players, starting on the player's left."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def copy(self) -> "State":
        return State(
            self.expansions,
            self.variants,
            Chance(self.chance.key, self.chance.draws),
            [player.copy() for player in self.players],
            self.board.copy(),
            self.market.copy(),
            self.turn,
            self.phase,
            self.stage,
            self.first,
            self.finished,
            self.move,
            self.second_item,
            self.battle.copy() if self.battle else None,
            self.deal,
            self.table,
            self.result,
            self.recalled,
        )
