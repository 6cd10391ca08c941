"""The abilities that card modules register, and what each is handed when it runs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from civboard.civilization.content.cards import Card
from civboard.civilization.state.battle import Battle, Side
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow


class Timing(StrEnum):
    """When an ability is offered: in its owner's menu, or (`ON_`) as a response."""

    START_OF_TURN = "start-of-turn"
    TRADE = "trade"
    CITY_MANAGEMENT = "city-management"
    MOVEMENT = "movement"
    RESEARCH = "research"
    CITY_ACTION = "city-action"
    MOVING = "moving"
    BATTLE_TURN = "battle-turn"
    PAYING = "paying"
    DISCARDING = "discarding"
    ON_PHASE = "on-phase"
    ON_CITY_ACTION = "on-city-action"
    ON_EVENT = "on-event"
    ON_RESOURCE_ABILITY = "on-resource-ability"
    ON_ABILITY = "on-ability"
    ON_MOVE = "on-move"
    ON_MUSTER = "on-muster"
    ON_BATTLE_START = "on-battle-start"
    ON_BATTLE_END = "on-battle-end"


ANY_PHASE: Final = (
    Timing.START_OF_TURN,
    Timing.TRADE,
    Timing.CITY_MANAGEMENT,
    Timing.MOVEMENT,
    Timing.RESEARCH,
)


@dataclass(slots=True)
class Declared:
    """Something about to happen, which others may respond to. All of it is public."""

    timing: Timing
    seat: int | None
    text: str
    targets: tuple[int, ...] = ()
    """The seats that it is aimed at."""
    places: tuple[int, ...] = ()
    about: str = ""
    """The kind of city action, or the harm that a card threatens."""
    steps: dict[int, int] = field(default_factory=dict)
    """For a move: the squares where it can be interrupted, and the steps to each."""
    protected: bool = False
    cancelled: bool = False


@dataclass(slots=True)
class Use:
    """One card at work for one player."""

    state: State
    player: Player
    card: Card
    ability: "Ability | None" = None
    occasion: Declared | City | None = None
    """What it responds to, or the city whose action it is."""
    paid: tuple[str, ...] = ()
    took_effect: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def declared(self) -> Declared:
        assert isinstance(self.occasion, Declared)
        return self.occasion

    @property
    def city(self) -> City:
        assert isinstance(self.occasion, City)
        return self.occasion

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    @property
    def side(self) -> Side:
        side = self.battle.side_of(self.player.seat)
        assert side is not None
        return side

    def __getitem__(self, number: str) -> int:
        """One of the numbers printed on the card."""
        return self.card.numbers[number]


Effect: TypeAlias = Callable[[Use], Flow[None]]
Needs: TypeAlias = Mapping[str, Callable[[Use], object]]
"""For each reason to refuse an ability, a test on public facts that must come out true."""


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    run: Effect
    timings: tuple[Timing, ...]
    needs: Needs
    key: str
    label: str
    topic: str
    once: Literal["turn", "battle"] | None
    free: bool
    facedown: bool

    def id(self, card: Card) -> str:
        return f"{card.id}:{self.key}" if self.key else card.id

    def cost(self, card: Card) -> tuple[str, ...]:
        return () if self.free else card.cost


class Hooked(NamedTuple):
    """A card's function for a stat or a trigger."""

    hook: str
    function: Callable[..., Any]
    label: str = ""
    """Names its part of a derived number, in place of the card's name."""


ABILITIES: Final[defaultdict[str, list[Ability]]] = defaultdict(list)
HOOKED: Final[defaultdict[str, list[Hooked]]] = defaultdict(list)
# Both are keyed by a card's id, or by "set/id" for one printing of a card that is replaced.


def abilities_of(card: Card) -> list[Ability]:
    return [*ABILITIES.get(card.id, ()), *ABILITIES.get(f"{card.set}/{card.id}", ())]


def hooks_of(card: Card) -> list[Hooked]:
    return [*HOOKED.get(card.id, ()), *HOOKED.get(f"{card.set}/{card.id}", ())]


def action(
    *cards: str,
    at: Timing | Iterable[Timing],
    needs: Needs | None = None,
    key: str = "",
    label: str = "",
    topic: str = "",
    once: Literal["turn", "battle"] | None = "turn",
    free: bool = False,
    facedown: bool = False,
) -> Callable[[Effect], Effect]:
    """Register an action or a response of a card in play.

    `key` and `label` tell apart the abilities of one card. `free` waives the card's resource cost.
    `topic` is the component whose text explains it, if that is not the card.
    """
    timings = (at,) if isinstance(at, Timing) else tuple(at)

    def register(run: Effect) -> Effect:
        for card in cards:
            ability = Ability(run, timings, needs or {}, key, label, topic, once, free, facedown)
            ABILITIES[card].append(ability)
        return run

    return register


def played(
    *cards: str,
    at: Timing | Iterable[Timing],
    needs: Needs | None = None,
    key: str = "",
    label: str = "",
) -> Callable[[Effect], Effect]:
    """Register what a facedown card does when it is played. It is discarded afterwards."""
    return action(*cards, at=at, needs=needs, key=key, label=label, once=None, facedown=True)
