"""Construction."""

from collections.abc import Iterator, Sequence

from civboard.clash.content.terms import PLAINS, SETTLER, WONDER
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Enlistment, Levy, Route
from civboard.clash.hooks.prices import printed
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import drawing, movement, payment, routes, units
from civboard.clash.state.pieces import CROSSED_PLAINS, IN_FOREST, IN_MOUNTAINS, Unit
from civboard.engine.decision import Flow


@triggers.GAINED.on("engineering", "monuments")
def draw_a_wonder(use: Use) -> Flow[None]:
    return drawing.draw(use.state, use.player, WONDER, use.name)


@stats.ENLISTMENTS.on("sanitation")
def sanitation(use: Use, levy: Levy) -> None:
    levy.offers.append(Enlistment(SETTLER, printed(use.card.price), use.card.id, use.card.id))


@stats.ROUTES.on("roads")
def roads(use: Use, group: Sequence[Unit]) -> Iterator[Route]:
    state, seat, start = use.state, use.player.seat, group[0].space
    geography, cost = state.geography, printed(use.card.price)
    if start not in geography.land or not payment.can_pay(state, use.player, cost):
        return
    own = {city.space for city in state.cities_of(seat)}
    kinds, near = [unit.kind for unit in group], geography.land_next_to(start)
    through = [
        s
        for s in near
        if units.enemy_in(state, seat, s) is None and units.fits(state, seat, s, kinds)
    ]
    # Plains come last, since crossing them can bar a later attack.
    through.sort(key=lambda space: state.terrain[space] == PLAINS)
    legs: list[tuple[int, int | None]] = [(end, None) for end in near if _helps(use, group, end)]
    legs += [
        (e, via) for via in through for e in geography.land_next_to(via) if e not in (start, *near)
    ]
    reached: set[int] = set()
    for end, via in legs:
        if end in reached or own.isdisjoint((start, end)):
            continue
        crossed = CROSSED_PLAINS if via is not None and state.terrain[via] == PLAINS else 0
        going = [unit._replace(marks=unit.marks | crossed) for unit in group] if crossed else group
        if not routes.land_obstacle(
            state, use.player, going, end, ignores_terrain=True, price=cost
        ):
            attack = units.enemy_in(state, seat, end) is not None
            # Only an attack needs every way to a space, because it may retreat along the way.
            reached.update(() if attack else (end,))
            yield Route(end, via, cost, use.card.id, ignores_terrain=True, attack=attack)


def _helps(use: Use, group: Sequence[Unit], end: int) -> bool:
    """Whether Roads does anything for a move of one space."""
    attack = units.enemy_in(use.state, use.player.seat, end) is not None
    hindered = IN_MOUNTAINS | (IN_FOREST if attack else 0)
    if any(unit.marks & hindered for unit in group):
        return True
    return not attack and bool(movement.terrain_marks(use.state, end))
