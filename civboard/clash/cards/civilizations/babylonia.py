"""Babylonia: Hammurabi, Nabopolassar and Nebuchadnezzar II."""

from collections.abc import Iterator

from civboard.clash.cards.civilizations.common import champion, combat_bonus
from civboard.clash.content.terms import ACTION, INFANTRY, RESOURCES, Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Attempt, Cheer, Collection, DrawnEvent, Fight
from civboard.clash.hooks.prices import Bill, printed
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import drawing, units
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain_one_of
from civboard.clash.state.pieces import City
from civboard.engine.decision import Flow


@triggers.HARVESTING.on("canals")
def canals(use: Use, collection: Collection) -> None:
    if collection.goods.get("food") == 1:
        collection.goods["food"] += use["food"]
        collection.bonuses.append(f"+{use['food']} food from {use.name}")


@triggers.INFLUENCED.on("code-of-laws")
def code_of_laws(use: Use, _attempt: Attempt) -> Flow[None]:
    if len(use.player.hand[ACTION]) <= use["hand"]:
        yield from drawing.draw(use.state, use.player, ACTION, use.name)


@triggers.BEFORE_EVENT.on("star-catalogues")
def star_catalogues(use: Use, _drawn: DrawnEvent) -> Flow[None]:
    yield from gain_one_of(use.state, use.player, use.card.id, {"ideas": 1}, {"culture": 1})


@stats.BUILDING_PRICE.on("ziggurats")
def ziggurats(_use: Use, bill: Bill) -> None:
    if bill.subject == "temple":
        bill.accept("ideas", *RESOURCES)


@stats.CHEERS.on("hammurabi")
def lawgiver(use: Use, city: City) -> Iterator[Cheer]:
    if city is use.here:
        yield Cheer(city, Mood.HAPPY, printed(use.card.price), use.card.id)


@stats.BUILDING_PRICE.on("hammurabi")
def guardian(use: Use, bill: Bill) -> None:
    if bill.subject == "fortress" and bill.city is use.here:
        bill.discount("food")
        bill.discount("wood")


def _liberator(use: Use, fight: Fight) -> bool:
    cities = use.state.cities_of
    return fight.rival is not None and len(cities(fight.foe.seat)) >= len(cities(use.player.seat))


combat_bonus("nabopolassar", _liberator)


@combat.CITY_LOST.on("nabopolassar")
def revolt(use: Use, _fight: Fight) -> Flow[None]:
    state, player, leader = use.state, use.player, use.leader
    if leader is None or spare(state, player.seat, INFANTRY) <= 0:
        return
    if leader.space in state.geography.sea:
        joins = units.berths(state, player.seat, leader.space) > 0
    else:
        joins = units.fits(state, player.seat, leader.space, [INFANTRY])
    if joins:
        units.place_free(state, player, INFANTRY, leader.space, use.name)
    else:
        yield from units.free_unit_in_a_city(state, player, INFANTRY, use.card.id)


def _iconoclast(_use: Use, fight: Fight) -> bool:
    return fight.attacking and fight.battle.city is not None and fight.battle.city.has("temple")


champion("nebuchadnezzar", "great-gardens")
combat_bonus("nebuchadnezzar", _iconoclast)
