"""Rome: Augustus, Caesar and Sulla."""

from collections.abc import Iterator, Sequence
from functools import partial

from civboard.clash.cards.civilizations.common import READY, city_of, combat_bonus, may_recruit
from civboard.clash.cards.common import hand_options
from civboard.clash.content.cards import Advance
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, CAVALRY, INFANTRY, OBJECTIVE, RESOURCES, Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Fight, March, Route
from civboard.clash.hooks.prices import Bill, printed
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import advances, cities, decks, drawing, happiness, routes, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask_about_hand
from civboard.clash.rules.payment import can_pay, may_pay
from civboard.clash.rules.treasury import gain
from civboard.clash.state.game import Move
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm
from civboard.kit.log import tell


def _sanitation(use: Use) -> Advance:
    return use.state.catalog.advances["sanitation"]


@stats.ADVANCE_PRICE.on("aqueducts")
def aqueducts(use: Use, bill: Bill) -> None:
    if bill.subject == "sanitation" and bill.source != use.card.id:
        bill.discount("food")


def _can_buy_sanitation(use: Use) -> bool:
    bill = advances.bill(use.state, use.player, _sanitation(use), use.card.id)
    return can_pay(use.state, use.player, bill)


@ability(
    "aqueducts",
    needs={
        "you have Sanitation": lambda use: not use.player.owns("sanitation"),
        "needs 2 food": _can_buy_sanitation,
    },
    detail="buy Sanitation at its usual price",
)
def sanitation_for_no_action(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from advances.buy(use.state, use.player, _sanitation(use), use.card.id)


@stats.ROUTES.on("imperial-roads")
def imperial_roads(use: Use, group: Sequence[Unit]) -> Iterator[Route]:
    state, player, start = use.state, use.player, group[0].space
    cost, kinds = printed(state.catalog["roads"].price), [unit.kind for unit in group]
    if start not in state.city_at or not can_pay(state, player, cost):
        return
    clear = {
        space
        for space in state.geography.land
        if units.enemy_in(state, player.seat, space) is None
        and units.fits(state, player.seat, space, kinds)
    }
    steps = state.geography.paths(start, clear)
    for city in state.cities_of(player.seat):
        # Plain Roads reach two spaces.
        far = 2 < steps.get(city.space, 0) <= use["spaces"]
        if far and not routes.land_obstacle(state, player, group, city.space):
            yield Route(city.space, None, cost, use.card.id, ignores_terrain=True)


@stats.BUILDING_PRICE.on("slave-economy")
def slave_economy(_use: Use, bill: Bill) -> None:
    bill.accept("mood", *RESOURCES)


@combat.BATTLE_ENDED.on("slave-economy")
def spoils(use: Use, fight: Fight) -> None:
    if fight.won:
        gain(use.state, use.player, use.name, gold=1, mood=1)


def _is_a_province(use: Use, city: City) -> bool:
    home = use.state.shape.starts[use.player.seat]
    return use.state.geography.at_least(use["distance"], home, city.space)


may_recruit("provinces", CAVALRY, _is_a_province)


@combat.PACIFYING.on("provinces")
def provinces(use: Use, fight: Fight) -> Flow[None]:
    state, city, cost = use.state, use.state.city_at[fight.battle.space], printed(use.card.price)
    gives = f"make {space_name(city.space)} Happy"
    paid = yield from may_pay(state, use.player, cost, use.card.id, gives, city.space)
    cities.set_mood(state, city, Mood.HAPPY if paid else Mood.NEUTRAL, use.name)


@ability(
    "augustus",
    action=True,
    needs=READY,
    label="Princeps",
    detail="activate his city to draw and discard an action and an objective card",
)
def princeps(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, city_of(use)
    yield from commit(use)
    for deck in (ACTION, OBJECTIVE):
        yield from drawing.draw(state, player, deck, use.name)
    for deck in (ACTION, OBJECTIVE):
        if player.hand[deck]:
            options, prompt = (
                partial(hand_options, state, player, [deck]),
                f"Discard which {deck} card?",
            )
            _, card = yield from ask_about_hand(
                player, DecisionKind.CARD, prompt, options, use.card.id
            )
            decks.discard_from_hand(state, player, deck, card, use.name)
    cities.activate(state, player, city, use.card.id)


def _imperator(use: Use, fight: Fight) -> bool:
    region_of = use.state.shape.region_of
    held = {region_of[city.space] for city in use.state.cities_of(use.player.seat)}
    return region_of[fight.battle.space] not in held


combat_bonus("augustus", _imperator)


def _can_cheer_here(use: Use) -> bool:
    return any(happiness.cheers(use.state, use.player, [city_of(use)]))


@ability(
    "caesar",
    price=(),
    needs={**READY, "his city cannot be raised": _can_cheer_here},
    label="Statesman",
    detail="activate his city to increase its happiness",
)
def statesman(use: Use) -> Flow[None]:
    city = city_of(use)
    before = city.copy()
    yield from commit(use)
    yield from happiness.increase(use.state, use.player, [city])
    cities.activate(use.state, use.player, city, use.card.id, before)


@triggers.MOVE_ENDED.on("caesar")
def proconsul(use: Use, move: Move) -> Flow[None]:
    state, player, cost = use.state, use.player, printed(use.card.price)
    for city in units.cities_with_room(state, player, INFANTRY):
        gives = f"put an infantry in {space_name(city.space)}"
        if city.id in move.led_captures and (
            yield from may_pay(state, player, cost, use.card.id, gives, city.space)
        ):
            units.place_free(state, player, INFANTRY, city.space, use.name)


@stats.BARS_INFLUENCE.on("sulla")
def dictator(use: Use, city: City) -> bool:
    return city is use.here


@triggers.HOLDS_BARBARIANS.on("sulla")
def vetoes_barbarians(use: Use, march: March) -> Flow[None]:
    state, leader = use.state, use.leader
    near = [
        s for s in march.armies if leader and state.geography.within(use["within"], leader.space, s)
    ]
    for space in near:
        prompt = f"{use.name}: hold the barbarians at {space_name(space)} still?"
        if (yield from confirm(use.player, prompt, "Hold them", "Let them move", use.card.id)):
            march.armies.remove(space)
            text = f"{use.name} holds the barbarians at {space_name(space)}."
            tell(state, use.player, "ability", text, places=(space,), topic=use.card.id)


combat_bonus("sulla", lambda _, fight: fight.rival is None)
