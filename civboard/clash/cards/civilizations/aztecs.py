"""The Aztecs."""

from collections import Counter
from collections.abc import Sequence

from civboard.clash.cards.civilizations.common import READY, builds_here, city_of, leader_of, push
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import (
    BARBARIANS,
    CAPTIVE,
    GOODS,
    LEADER,
    MOUNTAIN,
    PLAINS,
    RESOURCES,
    TOKENS,
    Row,
)
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Collection, DrawnEvent, Fight, Harm, Source
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import Bill, amount_of, either
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import collect, payment, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask, choose_space
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain, goods_id, lose, room
from civboard.clash.rules.words import amount_text, goods_text, owners, units_text
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Captive
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import confirm, declining
from civboard.kit.log import tell


def _room_for_captives(use: Use) -> int:
    if not uses(use.state, use.player, "captives"):
        return 0
    return use.state.catalog["captives"].numbers["most"] - len(use.player.captives)


def _keep(use: Use, taken: Sequence[Unit]) -> None:
    state, player = use.state, use.player
    if taken:
        new = [Captive(unit.colour, unit.kind) for unit in taken]
        player.captives = tuple(sorted((*player.captives, *new)))
        whom = f"{owners(state, taken[0].owner)} {units_text(unit.kind for unit in taken)}"
        text = f"{player.name} takes {whom} captive."
        tell(state, player, "captives", text, places=(taken[0].space,), topic=use.card.id)


@combat.BATTLE_ENDED.on("captives")
def captives(use: Use, fight: Fight) -> Flow[None]:
    if not (fight.won and fight.on_land):
        return
    killed = [unit._replace(marks=0) for unit in fight.kills if unit.kind != LEADER]
    if len(killed) > _room_for_captives(use):
        purpose = "to make room for new captives"
        yield from triggers.TOKENS_WANTED.fire(use.state, use.player, 1, purpose)
    if not (most := _room_for_captives(use)):
        return
    # The loser may already have put some of those pieces back on the map.
    free = [
        unit
        for same in units.alike(killed)
        for unit in same[: spare(use.state, same[0].colour, same[0].kind)]
    ]
    prompt = "Whom do you keep as captives?"
    _keep(use, (yield from units.choose_units(use.player, prompt, free, 0, most, use.card.id)))


@stats.POINTS.on("captives")
def captives_score(use: Use) -> tuple[Row, float]:
    return Row.OBJECTIVES, len(use.player.captives) / 2


@triggers.EVENT_DRAWN.on("human-sacrifice")
def human_sacrifice(use: Use, drawn: DrawnEvent) -> Flow[None]:
    state, player, event = use.state, use.player, use.state.catalog.name(drawn.card)
    prompt = f"{use.name}: accept {event}, or give up a captive to draw another event?"
    if not player.captives or (
        yield from confirm(player, prompt, "Accept it", "Cancel it", use.card.id)
    ):
        return
    yield from payment.pay(state, player, either(1, CAPTIVE), use.name)
    drawn.cancelled = True
    tell(state, player, "cancelled", f"The event {event} is cancelled.", topic=drawn.card)


@stats.ANY_PRICE.on("human-sacrifice")
def captives_as_tokens(use: Use, bill: Bill) -> None:
    if use.player.captives:
        bill.spend_as(CAPTIVE, *TOKENS)


def _sacrifices(use: Use, least: int) -> list[Option]:
    """An option for each mix of tokens that `least` or more of the captives could become."""
    lots = [
        {token: n for token, n in zip(TOKENS, (number - second, second), strict=True) if n}
        for number in range(least, len(use.player.captives) + 1)
        for second in range(number + 1)
    ]
    return [
        Option(
            f"gain:{goods_id(lot)}",
            goods_text(lot),
            cost=amount_text(sum(lot.values()), CAPTIVE),
            value=tuple(lot.items()),
            price=((sum(lot.values()), CAPTIVE),),
        )
        for lot in lots
    ]


def _sacrifice(use: Use, tokens: dict[str, int]) -> Flow[None]:
    yield from payment.pay(use.state, use.player, either(sum(tokens.values()), CAPTIVE), use.name)
    gain(use.state, use.player, use.name, **tokens)


@ability(
    "human-sacrifice",
    needs={"needs a captive": lambda use: use.player.captives},
    detail="turn captives into mood or culture",
)
def sacrifice_for_tokens(use: Use) -> Flow[None]:
    prompt = f"{use.name}: which tokens do you take?"
    tokens = yield from ask(
        use.player, DecisionKind.CHOICE, prompt, _sacrifices(use, 1), use.card.id
    )
    yield from commit(use)
    yield from _sacrifice(use, dict(tokens))


@triggers.TOKENS_WANTED.on("human-sacrifice")
def sacrifice_at_any_time(use: Use, least: int, purpose: str) -> Flow[None]:
    options = [declining("Keep your captives"), *_sacrifices(use, least)]
    prompt = f"{use.name}: turn captives into tokens, {purpose}?"
    if tokens := (yield from ask(use.player, DecisionKind.CHOICE, prompt, options, use.card.id)):
        yield from _sacrifice(use, dict(tokens))


@triggers.FOUNDED.on("aztec-gold")
def aztec_gold(use: Use, city: City, _founder: Unit | None) -> Flow[None]:
    state, player = use.state, use.player
    gain(state, player, use.name, gold=use["gold"])
    mountains = sum(state.terrain[s] == MOUNTAIN for s in state.shape.neighbours[city.space])
    most = min(mountains, room(state, player, "gold"))
    goods = [good for good in GOODS if good != "gold" and player.goods[good]]
    if not (most and goods):
        return
    items = [Option(f"turn:{good}", good.title(), value=good) for good in goods]
    limits = [player.goods[good] for good in goods]
    prompt = f"{use.name}: turn up to {most} of these into gold."
    picking = bounded(DecisionKind.CHOICE, prompt, items, limits, 0, most, use.card.id, city.space)
    picking.default = tuple(index for index in picking.default if goods[index] in RESOURCES)
    turned = lose(state, player, use.name, **Counter((yield from pick(player, picking))))
    gain(state, player, use.name, gold=turned)


@stats.COLLECT_SOURCES.on("tribute-empire")
def tribute_empire(use: Use, collection: Collection) -> None:
    state, player, most = use.state, use.player, _room_for_captives(use)
    gardens = "great-gardens" in collection.city.wonders
    for city in state.cities:
        space = city.space
        if city.owner == player.seat or not state.geography.within(
            use["within"], collection.city.space, space
        ):
            continue
        any_resource = gardens and state.terrain[space] == PLAINS
        goods = RESOURCES if any_resource else collect.yields(state, player, space)
        collection.sources += [Source(space, g) for g in goods if space not in state.exhausted]
        if most and units.army(state, BARBARIANS, space):
            collection.sources.append(Source(space, CAPTIVE))

    def captives_are_there(taken: Sequence[Source]) -> bool:
        wanted = Counter(source.space for source in taken if source.good == CAPTIVE)
        return wanted.total() <= most and all(
            number <= len(state.units_at(space)) for space, number in wanted.items()
        )

    collection.limits.append(captives_are_there)


@triggers.HARVESTING.on("tribute-empire")
def captives_as_tribute(use: Use, collection: Collection) -> Flow[None]:
    state = use.state
    collection.goods.pop(CAPTIVE, None)
    for space, number in Counter(s.space for s in collection.taken if s.good == CAPTIVE).items():
        army = units.army(state, BARBARIANS, space)
        prompt = f"Whom do you take captive at {space_name(space)}?"
        taken = yield from units.choose_units(use.player, prompt, army, number, topic=use.card.id)
        units.remove(state, taken)
        _keep(use, taken)


@stats.BUILDING_PRICE.on("acamapichtli")
@stats.WONDER_PRICE.on("acamapichtli")
def growth(use: Use, bill: Bill) -> None:
    if not use.player.captives or bill.city is not use.here:
        return
    owed = sum(amount_of(bill.terms[0].price, good) for good in RESOURCES)
    for _ in range(0, owed, use["resources"])[: len(use.player.captives)]:
        bill.knock_off(use["resources"], RESOURCES, paying=either(1, CAPTIVE))


@ability(
    "acamapichtli",
    once=True,
    needs={
        **READY,
        "his city is too large": lambda use: city_of(use).size <= use["size"],
        "his city cannot collect": lambda use: (
            not collect.city_obstacle(use.state, use.player, city_of(use))
        ),
    },
    label="Tribute",
    detail="Collect in his city",
)
def tribute(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from collect.collect(use.state, use.player, city_of(use))


@combat.CANCELS.on("ahuitzotl")
def expansionist(use: Use, fight: Fight) -> int:
    state, space = use.state, fight.battle.space
    far = fight.led and not any(
        state.geography.within(use["within"], space, city.space)
        for city in state.cities_of(use.player.seat)
    )
    return use["cancels"] if far else 0


builds_here(
    "ahuitzotl",
    "Mass Sacrifice",
    buildings=True,
    once=True,
    price=lambda use: either(use["captives"], CAPTIVE),
)


@triggers.EVENT_HARM.on("marqzen")
def storm_lord(use: Use, harm: Harm) -> Flow[None]:
    state, player, card, city = use.state, use.player, use.card.id, use.here
    if city is None:
        return
    doomed = [unit for unit in harm.units if unit.space == city.space and unit.kind != LEADER]
    prompt = f"{use.name}: whom do you spare from {state.catalog.name(harm.event)}?"
    saved = yield from units.choose_units(player, prompt, doomed, 0, len(doomed), card)
    harm.units = [unit for unit in harm.units if unit not in saved]
    spared = units_text(unit.kind for unit in saved) if saved else ""
    prompt = f"{use.name}: spare his city's mood from {state.catalog.name(harm.event)}?"
    if city in harm.cities and (yield from confirm(player, prompt, "Spare it", "No", card)):
        harm.cities.remove(city)
        spared = "the mood"
    if spared:
        text = f"{use.name} spares {spared} at {space_name(city.space)}."
        tell(state, player, "spared", text, places=(city.space,), topic=card)


def _ways_out(use: Use, unit: Unit) -> list[int]:
    state = use.state
    return [
        space
        for space in state.geography.land_next_to(unit.space)
        if units.enemy_in(state, unit.owner, space) is None
        and units.fits(state, unit.owner, space, [unit.kind])
    ]


def _pushable(use: Use) -> list[Unit]:
    state = use.state
    return [
        unit
        for space in state.geography.land_next_to(leader_of(use).space)
        for unit in state.units_at(space)
        if unit.owner != use.player.seat and _ways_out(use, unit)
    ]


@ability(
    "marqzen",
    action=True,
    once=True,
    needs={"no enemy unit next to him can be pushed": _pushable},
    label="Spread Terror",
    detail="push an adjacent enemy unit 1 space",
)
def spread_terror(use: Use) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    (unit,) = yield from units.choose_units(
        player, "Whom do you push?", _pushable(use), 1, topic=card
    )
    prompt = f"Where is the {unit.kind} pushed?"
    space = yield from choose_space(state, player, prompt, _ways_out(use, unit), card)
    yield from commit(use)
    push(use, unit, space)
