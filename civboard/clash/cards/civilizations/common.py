"""Abilities that several leaders and civilizations have in common."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from civboard.clash.content.cards import Advance
from civboard.clash.content.terms import TOKENS, Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Fight, Levy
from civboard.clash.hooks.prices import Bill, Price, either
from civboard.clash.hooks.registry import Needs, Use, ability
from civboard.clash.rules import advances, cities, construct, recruit, units
from civboard.clash.rules.abilities import commit, price_of
from civboard.clash.rules.words import owners
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.wording import a


def city_of(use: Use) -> City:
    """The leader's city, for an ability that needs `HERE`."""
    assert use.here is not None
    return use.here


def leader_of(use: Use) -> Unit:
    """The leader's figure, for one of the leader's own abilities."""
    assert use.leader is not None
    return use.leader


ABOARD: Final[Needs] = {
    "the leader is not aboard a ship": lambda use: leader_of(use).space in use.state.geography.sea
}
HERE: Final[Needs] = {"the leader is not in a city of yours": lambda use: use.here}
READY: Final[Needs] = {
    **HERE,
    "the leader's city cannot be activated": lambda use: (
        not cities.activation_obstacle(use.state, use.player, city_of(use))
    ),
}


def combat_bonus(
    leader: str, when: Callable[[Use, Fight], object], *, at_sea: bool = False
) -> None:
    """Register a leader's combat `bonus`, for each round of their battle in which `when` holds."""

    @combat.COMBAT_VALUE.on(leader)
    def bonus(use: Use, fight: Fight) -> int:
        present = fight.led_at_sea if at_sea else fight.led
        return use["bonus"] if present and when(use, fight) else 0


def may_recruit(card: str, kind: str, where: Callable[[Use, City], object]) -> None:
    """Register a card that lets some cities recruit a kind of unit without its building."""

    @stats.ENLISTMENTS.on(card)
    def waive_the_building(use: Use, levy: Levy) -> None:
        offer = recruit.usual(use.state.catalog, kind)
        if offer not in levy.offers and where(use, levy.city):
            levy.offers.append(offer)


def push(use: Use, unit: Unit, space: int) -> None:
    """Put an enemy unit on adjacent land. It is no move, so the terrain does not matter."""
    state = use.state
    units.relocate(state, [unit], space)
    text = f"{use.name} pushes {owners(state, unit.owner)} {unit.kind} "
    text += f"from {space_name(unit.space)} to {space_name(space)}."
    tell(state, use.player, "move", text, places=(unit.space, space), topic=use.card.id)


def patron(leader: str, category: str) -> None:
    """Register a leader's action: in a Happy city, pay a token for an advance of one category."""

    def open_advances(use: Use) -> list[Advance]:
        return [a for a in advances.available(use.state, use.player) if a.category == category]

    @ability(
        leader,
        action=True,
        price=either(1, *TOKENS),
        needs={
            **HERE,
            "the leader's city is not Happy": lambda use: city_of(use).mood is Mood.HAPPY,
            "no such advance is left": open_advances,
        },
        key="patron",
        label="patron",
        detail=f"gain {a(category.removeprefix('category-').title())} advance for 1 token",
    )
    def gain_an_advance(use: Use) -> Flow[None]:
        state, player = use.state, use.player
        advance = yield from advances.choose(
            state, player, "Which advance?", open_advances(use), leader
        )
        assert advance is not None
        yield from commit(use)
        yield from advances.take(state, player, advance, leader, from_tracker=True)


def builds_here(
    leader: str,
    label: str,
    *,
    buildings: bool,
    once: bool,
    price: Price | Callable[[Use], Price] | None = None,
) -> None:
    """Register a leader's free action: build a wonder, or with `buildings` any piece."""

    def works(use: Use, *, from_hand: bool, extra: Price = ()) -> Iterator[construct.Work]:
        state, player = use.state, use.player
        wonders = (construct.wonders if from_hand else construct.open_wonders)(state, player)
        among = [*(construct.buildings(state, player) if buildings else ()), *wonders]
        return construct.buildable(state, player, city_of(use), among, leader, extra=extra)

    @ability(
        leader,
        once=once,
        price=price,
        needs={
            **READY,
            "nothing can be built there": lambda use: any(
                works(use, from_hand=False, extra=price_of(use))
            ),
        },
        from_hand=lambda use: any(works(use, from_hand=True, extra=price_of(use))),
        key="build",
        label=label,
        detail=f"build {'anything' if buildings else 'a wonder'} in the leader's city",
    )
    def build(use: Use) -> Flow[None]:
        state, player, city = use.state, use.player, city_of(use)
        yield from commit(use)
        offer = partial(works, use, from_hand=True)
        if work := (
            yield from construct.choose_work(state, player, city, offer, leader, from_hand=True)
        ):
            yield from construct.build(state, player, city, work, leader)


def champion(leader: str, wonder: str) -> None:
    """Register a leader's own wonder: they draw it, and build it for `discount` less culture.

    They also build any wonder in their city without spending an action.
    """
    builds_here(leader, "build a wonder", buildings=False, once=False, price=())

    @stats.WONDER_IS_FREE.on(leader)
    def by_the_usual_action_too(use: Use, city: City) -> bool:
        return city is use.here

    @triggers.DRAWS_WONDER.on(leader)
    def must_draw(use: Use) -> str:
        return "" if wonder in use.state.builders else wonder

    @stats.WONDER_PRICE.on(leader)
    def cheaper(use: Use, bill: Bill) -> None:
        if bill.subject == wonder and bill.city is use.here:
            bill.discount("culture", use["discount"])
