"""Egypt. Flood Plains and Man God are plain data."""

from civboard.clash.cards.civilizations.common import HERE, city_of, combat_bonus
from civboard.clash.content.terms import BARBARIANS, RESOURCES
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Activation, Fight
from civboard.clash.hooks.prices import Bill, Price, price
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.collect import COLLECT
from civboard.clash.rules.treasury import gain, gain_one_of
from civboard.clash.state.pieces import City
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell


@stats.BUILDING_PRICE.on("architecture")
@stats.WONDER_PRICE.on("architecture")
def architecture(_use: Use, bill: Bill) -> None:
    bill.accept("mood", *RESOURCES, "culture")


@combat.BATTLE_ENDED.on("embalming")
def embalm_the_fallen(use: Use, _fight: Fight) -> None:
    if use.player.goods["culture"] <= use["holding"]:
        gain(use.state, use.player, use.name, culture=use["culture"])


@stats.LEADER_LOST.on("embalming")
def embalm_the_leader(use: Use) -> None:
    gain(use.state, use.player, use.name, culture=use["culture"])


@stats.INFLUENCE_RANGE.on("cleopatra")
def legendary(use: Use, city: City) -> int:
    return use["range"] if city is use.here else 0


@ability(
    "cleopatra",
    once=True,
    needs=HERE,
    label="Beloved",
    detail="attacking her city costs 1 more culture",
)
def beloved(use: Use) -> Flow[None]:
    city = city_of(use)
    yield from commit(use, f"at {space_name(city.space)}", (city.space,))
    city.notes += (use.card.id,)


@stats.TOLL.on("cleopatra", always=True)
def price_of_an_attack(use: Use, space: int) -> Price:
    city = use.state.city_at.get(space)
    return price(culture=city.notes.count(use.card.id)) if city else ()


def _clear(use: Use, city: City | None) -> None:
    if city and use.card.id in city.notes:
        city.notes = tuple(note for note in city.notes if note != use.card.id)
        text = f"{use.name}'s culture leaves the city at {space_name(city.space)}."
        tell(use.state, use.state.player(city.owner), "loss", text, places=(city.space,))


@triggers.ATTACKING.on("cleopatra", always=True)
def an_attack_clears_it(use: Use, space: int) -> None:
    _clear(use, use.state.city_at.get(space))


@stats.LEADER_LOST.on("cleopatra")
def it_goes_with_her(use: Use) -> None:
    for city in use.state.cities:
        _clear(use, city)


@triggers.ACTIVATED.on("imhotep")
def innovator(use: Use, activation: Activation) -> None:
    elsewhere = activation.booked is not activation.city
    led = activation.booked is use.here if elsewhere else activation.led
    if led and activation.what != COLLECT:
        gain(use.state, use.player, use.name, ideas=use["ideas"])


@stats.BUILDING_PRICE.on("imhotep")
def physician(use: Use, bill: Bill) -> None:
    if bill.subject in ("academy", "observatory") and bill.city is use.here:
        bill.discount("food")
        bill.discount("wood")


@triggers.BUILT.on("ramses")
def monumental(use: Use, city: City, built: str) -> Flow[None]:
    if built == "obelisk" and city is use.here:
        lots = {"culture": use["culture"]}, {"ideas": use["ideas"]}
        yield from gain_one_of(use.state, use.player, use.card.id, *lots)


def _attacks_a_coastal_city(use: Use, fight: Fight) -> bool:
    battle = fight.battle
    return fight.attacking and bool(battle.city) and use.state.geography.coastal(battle.space)


combat_bonus("ramses", _attacks_a_coastal_city)
combat_bonus("ramses", lambda _, fight: fight.foe.seat == BARBARIANS, at_sea=True)
