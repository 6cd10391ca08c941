"""What card modules register, and what each function is handed when it runs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Final, TypeAlias

from civboard.clash.content.cards import Card
from civboard.clash.content.terms import LEADER
from civboard.clash.hooks.prices import Price
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.hooks import Registry


class Timing(StrEnum):
    """When an ability is offered. The note under a member says what `Use.occasion` then holds."""

    TURN = "turn"
    COLLECTING = "collecting"
    """A `Collection`, before its spaces are picked."""
    RECRUITING = "recruiting"
    """A `Levy`, before its units are picked."""
    MOVING = "moving"
    """Between the groups of `state.move`."""
    INFLUENCING = "influencing"
    """A list of `Origin`. The ability is listed with the targets, and replaces the attempt."""
    AFTER_CAPTURE = "after-capture"
    """The `Battle` in which a city was captured."""


@dataclass(slots=True)
class Use:
    """What a card's function is given: the game, the card and the player who has it."""

    state: State
    player: Player
    card: Card
    ability: "Ability | None" = None
    occasion: Any = None
    held: str = ""
    """The card in hand that is played, of which `card` may be one half."""
    free: bool = False
    """Whether another card has waived the action that this one costs."""
    surcharge: Price = ()
    """What the card that waived the action adds to the price."""
    paid: dict[str, int] | None = None
    took_effect: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def leader(self) -> Unit | None:
        for unit in self.state.units_of(self.player.seat):
            if unit.kind == LEADER:
                return unit
        return None

    @property
    def here(self) -> City | None:
        """The player's own city in which their leader stands, if any."""
        leader = self.leader
        city = self.state.city_at.get(leader.space) if leader else None
        return city if city and city.owner == self.player.seat else None

    @property
    def spent(self) -> bool:
        """Whether `spend` was called for this card in this turn."""
        return self.card.id in self.player.this_turn

    def spend(self) -> None:
        self.player.this_turn += (self.card.id,)

    def __getitem__(self, number: str) -> int:
        """One of the numbers printed on the card."""
        return self.card.numbers[number]


Effect: TypeAlias = Callable[[Use], Flow[None]]
Test: TypeAlias = Callable[[Use], object]
Needs: TypeAlias = Mapping[str, Test]
"""For each reason to refuse an ability, a test on public facts that must come out true."""


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    run: Effect
    timings: tuple[Timing, ...]
    needs: Needs
    key: str
    label: str
    detail: str
    action: bool
    once: bool
    price: Price | Callable[[Use], Price] | None
    from_hand: Test | None
    played: bool
    aimed: bool

    @property
    def faceup_timings(self) -> tuple[Timing, ...]:
        return () if self.played else self.timings

    def id(self, card_id: str) -> str:
        return f"{card_id}:{self.key}" if self.key else card_id


REGISTRY: Final = Registry[Ability]()


def ability(
    *cards: str,
    at: Timing | Iterable[Timing] = Timing.TURN,
    action: bool = False,
    once: bool = False,
    needs: Needs | None = None,
    price: Price | Callable[[Use], Price] | None = None,
    key: str = "",
    label: str = "",
    detail: str = "",
    from_hand: Test | None = None,
    played: bool = False,
    aimed: bool = False,
) -> Callable[[Effect], Effect]:
    """Register something that a player may choose to do with a card.

    `action` costs one of the turn's actions, and `once` is once a turn. `price` replaces the
    card's own. `key`, `label` and `detail` tell apart the abilities of one card. `from_hand` is a
    test on the player's secret cards, which allows the ability although the last of `needs` fails.
    `played` is for the top half of a card in hand, which is discarded afterwards. It is
    announced before it runs, unless it is `aimed` at a player: then it calls `announce_on` itself.
    """
    timings = (at,) if isinstance(at, Timing) else tuple(at)

    def register(run: Effect) -> Effect:
        made = Ability(
            run,
            timings,
            needs or {},
            key,
            label,
            detail,
            action,
            once,
            price,
            from_hand,
            played,
            aimed,
        )
        REGISTRY.add_ability(cards, made)
        return run

    return register
