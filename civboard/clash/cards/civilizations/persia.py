"""Persia: Cyrus, Darius and Xerxes."""

from collections.abc import Iterator, Sequence

from civboard.clash.cards.civilizations.common import READY, builds_here, city_of, may_recruit
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ARMY, BARREN, ELEPHANT, LEADER, RESOURCES, TOKENS
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Attempt, Fight, Target
from civboard.clash.hooks.prices import Bill, price
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import battle, cities, routes, tactics, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask
from civboard.clash.rules.payment import can_pay, pay
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain, gain_mix, gain_one_of
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import confirm, declining


def _next_to_barren(use: Use, city: City) -> bool:
    return any(use.state.terrain[s] == BARREN for s in use.state.shape.neighbours[city.space])


may_recruit("persian-elephants", ELEPHANT, _next_to_barren)


@combat.ENEMY_BONUS_CAP.on("persian-elephants")
def elephants(use: Use, fight: Fight) -> int:
    return use["cap"] if fight.on_land and fight.first_round and fight.count(ELEPHANT) else 0


@combat.BEFORE_ROLL.on("immortals")
def immortals(use: Use, fight: Fight) -> Flow[None]:
    state, player = use.state, use.player
    options = [
        Option(
            f"amount:{n}",
            f"+{n} combat value",
            cost=f"{n} culture",
            value=n,
            price=((n, "culture"),),
        )
        for n in range(1, use["most"] + 1)
        if fight.reversed.fighters and can_pay(state, player, price(culture=n))
    ]
    prompt = f"{use.name}: pay culture for combat value?"
    if amount := (
        yield from ask(
            player, DecisionKind.AMOUNT, prompt, [declining("No"), *options], use.card.id
        )
    ):
        yield from pay(state, player, price(culture=amount), use.name)
        fight.add_bonus(use.card.id, amount)


@stats.INFLUENCE_TARGETS.on("zoroastrianism")
def zoroastrianism(use: Use) -> Iterator[Target]:
    state, player = use.state, use.player
    found = {
        (unit.space, unit.owner, unit.kind)
        for unit in state.units
        if unit.owner != player.seat and unit.kind in ARMY - {LEADER}
        if unit.space in state.geography.land and unit.space not in state.city_at
    }
    for space, owner, kind in sorted(found):
        fights = len(state.units_at(space)) > 1
        barred = fights and routes.attack_obstacle(state, player, (), space)
        if not barred and spare(state, player.seat, kind) > 0:
            toll = battle.toll(state, player, space) if fights else ()
            yield Target(space, owner, kind, use.card.id, _convert, toll)


def _convert(state: State, player: Player, target: Target) -> Flow[None]:
    space = target.space
    fights = len(state.units_at(space)) > 1
    if fights:
        yield from battle.pay_to_attack(state, player, space)
    units.remove(state, [unit for unit in state.units_at(space) if unit.kind == target.piece][:1])
    units.add(state, player.seat, target.piece, space)
    if fights:
        battle.begin(state, player.seat, space)


@triggers.TURN_BEGINS.on("banking")
def banking(use: Use) -> Flow[None]:
    if use.player.goods["gold"]:
        yield from gain_one_of(use.state, use.player, use.card.id, {"gold": 1}, {"culture": 1})


@ability(
    "cyrus",
    action=True,
    needs=READY,
    label="King of Persia",
    detail="activate his city for a token for each of your regions",
)
def king_of_persia(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, city_of(use)
    regions = {state.shape.region_of[other.space] for other in state.cities_of(player.seat)}
    yield from commit(use)
    yield from gain_mix(state, player, use.card.id, min(len(regions), city.size), TOKENS)
    cities.activate(state, player, city, use.card.id)


@combat.CARDS_REVEALED.on("cyrus")
def strategist(use: Use, fight: Fight) -> Flow[None]:
    if not fight.led:
        return
    tactic = tactics.tactic_of(use.state, fight.side.card).name
    prompt, instead = f"{use.name}: give up {tactic}?", f"Take +{use['bonus']} combat value"
    if not (yield from confirm(use.player, prompt, f"Keep {tactic}", instead, use.card.id)):
        fight.side.cancelled = True
        fight.add_bonus(use.card.id, use["bonus"])


@triggers.INFLUENCED.on("darius")
def cultural_unity(use: Use, attempt: Attempt) -> None:
    if use.here and attempt.origin.space == use.here.space:
        gain(use.state, use.player, use.name, mood=use["mood"])


builds_here("darius", "Architect", buildings=True, once=True)


@stats.STACK_LIMIT.on("xerxes")
def mighty_army(use: Use, kinds: Sequence[str]) -> int:
    return use["stack"] - units.STACK if LEADER in kinds else 0


@combat.NO_CARD.on("xerxes")
@combat.NO_CLASH.on("xerxes")
def unwieldy(use: Use, fight: Fight) -> bool:
    return fight.led and len(fight.fighters) >= use["stack"]


@stats.WONDER_PRICE.on("xerxes")
def great_builder(use: Use, bill: Bill) -> None:
    if bill.city is use.here:
        bill.knock_off(use["discount"], (*RESOURCES, "culture"))
