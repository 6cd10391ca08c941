"""The Celts."""

from collections.abc import Iterable
from typing import Final

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.civilizations.common import combat_bonus, leader_of, push
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARBARIANS, SETTLEMENT, SETTLER, Row
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Fight, Levy, March, Target
from civboard.clash.hooks.prices import printed
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import barbarians, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import choose_space, space_option
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.supply import spare
from civboard.clash.rules.words import units_text
from civboard.clash.state.battle import Battle
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.wording import listing

DRUIDS: Final = "druidic-influence"


def _near(use: Use, space: int, pieces: Iterable[City | Unit]) -> int:
    return sum(use.state.geography.within(use["within"], space, one.space) for one in pieces)


@combat.COMBAT_VALUE.on("tribal-warfare")
def tribal_warfare(use: Use, fight: Fight) -> int:
    if not (fight.rival and fight.on_land and fight.reversed.began_with):
        return 0
    return min(use["most"], _near(use, fight.battle.space, use.state.cities_of(BARBARIANS)))


def _could_spawn(use: Use) -> bool:
    state = use.state
    settles = spare(state, BARBARIANS, SETTLEMENT) > 0 and barbarians.sites(state, use.player)
    return bool(settles) or any(barbarians.recruits(state, c) for c in state.cities_of(BARBARIANS))


@ability(
    "tribal-allies",
    action=True,
    once=True,
    price=(),
    needs={"there is no room for barbarians": _could_spawn},
    detail="barbarians spawn",
)
def call_the_tribes(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from barbarians.spawn(use.state, use.player)


@triggers.STEERS_BARBARIANS.on("tribal-allies")
def hold_the_tribes(use: Use, march: March) -> Flow[None]:
    state, player, card, armies = use.state, use.player, use.card.id, march.armies
    gives = "hold any of the barbarian armies still"
    if not armies or not (yield from may_pay(state, player, printed(use.card.price), card, gives)):
        return
    items = [space_option("hold", s, units_text(u.kind for u in state.units_at(s))) for s in armies]
    prompt, each = "Which armies stay where they are?", [1] * len(items)
    held = yield from pick(
        player, bounded(DecisionKind.CHOICE, prompt, items, each, 1, len(items), card)
    )
    march.armies = [space for space in armies if space not in held]
    text = f"The barbarians at {listing(map(space_name, held))} stay where they are ({use.name})."
    tell(state, player, "barbarians", text, places=tuple(held), topic=card)


@stats.INFLUENCE_TARGETS.on(DRUIDS)
def druidic_influence(use: Use) -> list[Target]:
    return [
        Target(city.space, BARBARIANS, SETTLEMENT, DRUIDS, _mark)
        for city in use.state.cities_of(BARBARIANS)
        if DRUIDS not in city.notes
    ]


def _mark(state: State, player: Player, target: Target) -> None:
    state.city_at[target.space].notes += (DRUIDS,)
    card, where = state.catalog[DRUIDS], space_name(target.space)
    text = f"{player.name} marks {where}, for {card.numbers['points']} VP ({card.name})."
    tell(state, player, "points", text, places=(target.space,), topic=DRUIDS)


@stats.POINTS.on(DRUIDS)
def marks_score(use: Use) -> tuple[Row, float]:
    return Row.OBJECTIVES, use["points"] * sum(DRUIDS in city.notes for city in use.state.cities)


@trade_routes.PARTNERS.on("tribal-trade")
def tribal_trade(use: Use) -> list[City]:
    return use.state.cities_of(BARBARIANS)


def _fearless(use: Use, fight: Fight) -> bool:
    def warfare(player: Player) -> int:
        return sum(player.owns(a.id) for a in use.state.catalog.in_category["category-warfare"])

    return fight.rival is not None and warfare(fight.rival) > warfare(use.player)


combat_bonus("boudica", _fearless)


@triggers.FOUNDED.on("boudica")
def great_numbers(use: Use, city: City, founder: Unit | None) -> Flow[None]:
    state, player, cost = use.state, use.player, printed(use.card.price)
    if not (founder and founder.kind == SETTLER and city is use.here):
        return
    if (yield from may_pay(state, player, cost, use.card.id, "keep the settler", city.space)):
        settler = units.place_free(state, player, SETTLER, city.space, use.name)
        units.mark(state, [settler], founder.marks)


@combat.COMBAT_VALUE.on("vercingetorix")
def warrior_people(use: Use, fight: Fight) -> int:
    settlers = (unit for unit in use.state.units_of(use.player.seat) if unit.kind == SETTLER)
    return _near(use, fight.battle.space, settlers) if fight.led else 0


@stats.MUSTERS.on("vercingetorix")
def swift_levy(use: Use, levy: Levy) -> list[int]:
    state = use.state
    land = state.geography.land_next_to(levy.city.space) if levy.city is use.here else []
    return [space for space in land if units.enemy_in(state, use.player.seat, space) is None]


@combat.COMBAT_ROUND_BEGINS.on("viriatus")
def terror(use: Use, fight: Fight) -> Flow[None]:
    state, player, card, battle = use.state, use.player, use.card.id, fight.battle
    enemies = fight.reversed.fighters
    empty = [s for s in state.geography.land_next_to(battle.space) if units.is_empty(state, s)]
    if fight.first_round or not (fight.led and enemies and empty):
        return
    cost, gives = printed(use.card.price), "push an enemy unit out of the battle"
    if not (yield from may_pay(state, player, cost, card, gives, battle.space)):
        return
    (unit,) = yield from units.choose_units(player, "Whom do you push?", enemies, 1, topic=card)
    empty.sort(key=lambda space: space == battle.origin)
    space = yield from choose_space(state, player, f"Where is the {unit.kind} pushed?", empty, card)
    push(use, unit, space)
    if fight.attacking and space == battle.origin:
        # The pushed unit now blocks the retreat.
        battle.origin = None


@combat.LAYS_FOR_BARBARIANS.on("viriatus")
def loyalty(use: Use, battle: Battle) -> bool:
    return not battle.naval and bool(_near(use, battle.space, [leader_of(use)]))
