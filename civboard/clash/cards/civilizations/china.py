"""China: Wu Zetian, Qin Shi Huang and Sun Tzu."""

from collections.abc import Sequence

from civboard.clash.cards.civilizations.common import champion, combat_bonus, patron
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import INFANTRY, PLAINS, SETTLER
from civboard.clash.hooks import combat, triggers
from civboard.clash.hooks.occasions import Collection, Fight
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import movement, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.picks import Picks, bounded, pick
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain
from civboard.clash.rules.words import units_text
from civboard.clash.state.pieces import City, Unit
from civboard.engine.decision import Flow

_SWAPPED = {SETTLER: INFANTRY, INFANTRY: SETTLER}


@triggers.HARVESTING.on("rice-paddies")
def rice_paddies(use: Use, collection: Collection) -> None:
    state = use.state
    settled = {unit.space for unit in state.units_of(use.player.seat) if unit.kind == SETTLER}
    plains = {source.space for source in collection.taken if state.terrain[source.space] == PLAINS}
    if food := min(use["most"], len(settled & plains - {collection.city.space})):
        collection.goods["food"] = collection.goods.get("food", 0) + food
        collection.bonuses.append(f"+{food} food from {use.name}")


@triggers.AFTER_RECRUITING.on("sprawling")
def sprawling(use: Use, _city: City, recruits: Sequence[Unit]) -> None:
    state, seat = use.state, use.player.seat
    if any(unit.kind == SETTLER for unit in recruits):
        at_home = [
            u for u in state.units_of(seat) if u.kind == SETTLER and u.space in state.city_at
        ]
        movement.begin(state, use.player, use.card.id, only=at_home)


@combat.PAID_CANCEL.on("fireworks")
def fireworks(_use: Use, fight: Fight) -> bool:
    return fight.first_round


def _bands(use: Use) -> list[list[Unit]]:
    return units.alike(
        unit for unit in use.state.units_of(use.player.seat) if unit.kind in _SWAPPED
    )


def _can_swap(use: Use, chosen: Sequence[Unit]) -> bool:
    state, seat = use.state, use.player.seat
    armed = sum(1 if unit.kind == SETTLER else -1 for unit in chosen)
    if armed > spare(state, seat, INFANTRY) or -armed > spare(state, seat, SETTLER):
        return False
    return all(
        units.stack_holds(
            state,
            seat,
            [_SWAPPED[u.kind] if u in chosen else u.kind for u in state.units_at(space)],
        )
        for space in {unit.space for unit in chosen} & state.geography.land
    )


def _any_swap(use: Use) -> bool:
    first = [same[0] for same in _bands(use)]
    pairs = [[one, other] for one in first for other in first if one.space != other.space]
    return any(_can_swap(use, chosen) for chosen in (*([one] for one in first), *pairs))


@ability(
    "fighting-bands",
    action=True,
    once=True,
    needs={"nothing can be swapped": _any_swap},
    detail="swap settlers for infantry, and infantry for settlers",
)
def fighting_bands(use: Use) -> Flow[None]:
    sets = _bands(use)

    def chosen(picks: Picks) -> list[Unit]:
        return [unit for index, same in enumerate(sets) for unit in same[: picks.count(index)]]

    def legal(picks: Picks) -> bool:
        return 0 < len(picks) == len(chosen(picks)) and _can_swap(use, chosen(picks))

    def viable(picks: Picks) -> bool:
        # Infantry come first in the list, so only settlers can be added to make up for them.
        if legal(picks) or len(picks) != len(chosen(picks)):
            return legal(picks)
        later = range(picks[-1], len(sets))
        return any(viable((*picks, index)) for index in later if sets[index][0].kind == SETTLER)

    items = [units.unit_option(same[0], with_space=True) for same in sets]
    limits = [len(same) for same in sets]
    picking = bounded(
        DecisionKind.UNITS, "Which units change?", items, limits, 1, sum(limits), use.card.id
    )
    picking.legal, picking.viable, picking.default = legal, viable, ()
    picked = yield from pick(use.player, picking)
    swapped = [unit for same in sets for unit in same[: picked.count(same[0])]]
    places = tuple(sorted({unit.space for unit in swapped}))
    yield from commit(use, f"on {units_text(unit.kind for unit in swapped)}", places)
    units.replace(use.state, [unit._replace(kind=_SWAPPED[unit.kind]) for unit in swapped])


patron("wu-zetian", "category-agriculture")
combat_bonus("wu-zetian", lambda _, fight: len(fight.fighters) >= len(fight.reversed.fighters))

champion("qin-shi-huang", "great-wall")


@combat.PAID_CANCEL.on("qin-shi-huang")
def tactician(_use: Use, fight: Fight) -> bool:
    return fight.led


patron("sun-tzu", "category-warfare")


@combat.BATTLE_ENDED.on("sun-tzu")
def swift_war(use: Use, fight: Fight) -> None:
    if fight.led and fight.won and fight.first_round and fight.reversed.began_with:
        gain(use.state, use.player, use.name, mood=1, culture=1)
