"""The abilities that card modules register, and what each is handed when it runs."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from civboard.civilization.content.cards import Card
from civboard.civilization.hooks.order import Change
from civboard.civilization.state.battle import Battle, Side
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow
from civboard.kit.hooks import Hooked, Registry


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
    ON_MOVEMENT_END = "on-movement-end"
    ON_RESEARCH_END = "on-research-end"


ANY_PHASE: Final = (
    Timing.START_OF_TURN,
    Timing.TRADE,
    Timing.CITY_MANAGEMENT,
    Timing.MOVEMENT,
    Timing.RESEARCH,
)


RESPONSES: Final = tuple(timing for timing in Timing if timing.name.startswith("ON_"))


@dataclass(slots=True)
class Declared:
    """Something about to happen, which others may respond to. All of it is public."""

    timing: Timing
    seat: int | None
    text: str
    targets: tuple[int, ...] = ()
    """The seats that the declared action is aimed at."""
    places: tuple[int, ...] = ()
    about: str = ""
    """The kind of city action, or the harm that a card threatens."""
    steps: dict[int, int] = field(default_factory=dict)
    """For a move: the squares where it can be interrupted, and the steps to each."""
    protected: bool = False
    cancelled: bool = False
    final: bool = False
    """Whether going ahead draws or turns up something, so that it cannot be undone."""


@dataclass(slots=True)
class Use:
    """What a card's function is given: the game, the card and the player who has it."""

    state: State
    player: Player
    card: Card
    ability: "Ability | None" = None
    occasion: Declared | City | None = None
    """What the ability responds to, or the city whose action it is."""
    paid: tuple[str, ...] = ()
    announced: bool = False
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
Test: TypeAlias = Callable[[Use], object]
ExpectedChange: TypeAlias = Change | Callable[[Use], Change]
Needs: TypeAlias = Mapping[str, Test]
"""For each reason to refuse an ability, a test on public facts that must come out true."""


def forecast(change: ExpectedChange, use: Use) -> Change:
    """The `Change` that a `brings` or `awaits` stands for, given as a value or a function."""
    return change if isinstance(change, Change) else change(use)


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """An action or a response of a card. Each of its tests reads public facts only."""

    run: Effect
    timings: tuple[Timing, ...]
    does: str
    """The effect in a few words, with the names of the card's numbers in braces."""
    needs: Needs = field(default_factory=dict)
    key: str = ""
    """An id that tells apart the abilities of one card. `label` does so for the player."""
    label: str = ""
    topic: str = ""
    """The component whose text explains the ability, if that is not the card."""
    pays: Mapping[str, str | int] = field(default_factory=dict)
    """The price besides resources, for display only: an amount, or the name of a card's number."""
    draws: bool = False
    """Whether the ability draws or turns up something, so that it cannot be undone."""
    once: Literal["turn", "battle"] | None = "turn"
    free: bool = False
    """Whether the ability can be used without paying the card's resources."""
    facedown: bool = False
    brings: ExpectedChange = Change.NOTHING
    wise: Test | None = None
    """A test that is false while the ability could only harm its owner."""
    urgent: Test | None = None
    """A test of whether the game should stop just to offer this ability.

    While it is false, the ability is offered only when the player is being asked anyway.
    """
    targets: Callable[[Use], Iterable[tuple[int, int]]] | None = None
    """For a card that strikes in anybody's Movement: the rivals' squares, each with its seat."""

    @property
    def faceup_timings(self) -> tuple[Timing, ...]:
        return () if self.facedown else self.timings

    def id(self, card: Card) -> str:
        return f"{card.id}:{self.key}" if self.key else card.id

    def cost(self, card: Card) -> tuple[str, ...]:
        return () if self.free else card.cost

    def price(self, card: Card) -> tuple[tuple[int, str], ...]:
        """The ability's whole price: its resources, and what `pays` adds."""
        parts = [(n, resource) for resource, n in Counter(self.cost(card)).items()]
        parts += [
            (card.numbers[n] if isinstance(n, str) else n, what) for what, n in self.pays.items()
        ]
        return tuple(parts)

    def gain(self, card: Card) -> str:
        return self.does.format_map(card.numbers)


class TriggerOrder(NamedTuple):
    """How a trigger's effect interacts with its owner's other effects that trigger with it."""

    brings: ExpectedChange = Change.NOTHING
    awaits: ExpectedChange = Change.NOTHING
    due: Test | None = None
    """A test that is false while the effect would do nothing."""
    late: bool = False
    """Whether the effect comes after the others, unless one of them awaits it."""
    does: str = ""
    """The effect in a few words, for the list in which the player picks the order."""


_PLAIN: Final = TriggerOrder()
REGISTRY: Final = Registry[Ability]()


def order_of(hooked: Hooked) -> TriggerOrder:
    order: TriggerOrder = hooked.order or _PLAIN
    return order


class AbilityFields(TypedDict, total=False):
    """The fields of `Ability` that a card may set."""

    needs: Needs
    key: str
    label: str
    topic: str
    pays: Mapping[str, str | int]
    draws: bool
    once: Literal["turn", "battle"] | None
    free: bool
    facedown: bool
    brings: ExpectedChange
    wise: Test
    urgent: Test
    targets: Callable[[Use], Iterable[tuple[int, int]]]


def action(
    *cards: str, at: Timing | Iterable[Timing], does: str, **terms: Unpack[AbilityFields]
) -> Callable[[Effect], Effect]:
    """Register an action or a response of a card in play."""
    timings = (at,) if isinstance(at, Timing) else tuple(at)

    def register(run: Effect) -> Effect:
        REGISTRY.add_ability(cards, Ability(run, timings, does, **terms))
        return run

    return register


def played(
    *cards: str, at: Timing | Iterable[Timing], does: str, **terms: Unpack[AbilityFields]
) -> Callable[[Effect], Effect]:
    """Register what a facedown card does when it is played. It is discarded afterwards."""
    terms["once"], terms["facedown"] = None, True
    return action(*cards, at=at, does=does, **terms)
