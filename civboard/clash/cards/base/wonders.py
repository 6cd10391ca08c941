"""The wonders. The Mausoleum and the Pyramid are plain data, and the Library has its own module."""

from collections.abc import Sequence
from functools import partial

from civboard.clash.cards.common import hand_options
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import (
    BARBARIANS,
    OBJECTIVE,
    PLAINS,
    RESOURCES,
    SHIP,
    TOKENS,
    Mood,
)
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Activation, Collection, Fight, Route
from civboard.clash.hooks.prices import Bill, either
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import combat, decks, dice, drawing, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask, ask_about_hand, space_option
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain_action
from civboard.clash.state.battle import Part
from civboard.clash.state.pieces import CROSSED_PLAINS, City, Unit
from civboard.engine.decision import Flow
from civboard.kit.ask import declining
from civboard.kit.piles import without


@stats.ANY_PRICE.on("great-arena")
def great_arena(use: Use, bill: Bill) -> None:
    if bill.subject not in use.state.catalog.wonders:
        bill.spend_as("mood", "culture")
        bill.spend_as("culture", "mood")


@hooks.AFTER_ROLL.on("great-arena")
def arena_cheers(use: Use, fight: Fight) -> Flow[None]:
    card, roll, against = use.card.id, fight.roll, fight.reversed.roll
    better = roll._replace(bonuses=(*roll.bonuses, Part(card, 1)))
    scores = dice.hits(better, against) > dice.hits(roll, against)
    if not (scores and combat.hit_matters(fight.reversed) and fight.on_land):
        return
    if card in fight.side.used:
        return
    gives = "get +1 combat value, for one more hit"
    if (yield from may_pay(use.state, use.player, either(1, *TOKENS), card, gives)):
        fight.side.used += (card,)
        fight.add_bonus(card, 1)


@stats.COLLECT_SOURCES.on("great-gardens")
def great_gardens(use: Use, collection: Collection) -> None:
    if use.card.id in collection.city.wonders:
        plains = [s for s in collection.sources if use.state.terrain[s.space] == PLAINS]
        collection.sources += [s._replace(good=good) for s in plains for good in RESOURCES]


@triggers.ENTERED.on("great-gardens", always=True)
def mark_the_plains(use: Use, group: Sequence[Unit], route: Route) -> None:
    state = use.state
    if use.card.id in state.builders and use.card.id not in use.player.wonders:
        spaces = [space for space in (route.via, group[0].space) if space is not None]
        if any(state.terrain[space] == PLAINS for space in spaces):
            units.mark(state, units.fresh(state, group), CROSSED_PLAINS)


@stats.ATTACK_BARRED.on("great-gardens", always=True)
def gardens_bar_the_way(use: Use, group: Sequence[Unit], space: int) -> str:
    city = use.state.city_at.get(space)
    guarded = city and use.card.id in city.wonders
    tired = any(unit.marks & CROSSED_PLAINS for unit in group)
    return f"no attack on the {use.name} after plains" if guarded and tired else ""


@triggers.BUILT.on("great-lighthouse")
def lighthouse_built(use: Use, city: City, built: str) -> None:
    if built == use.card.id:
        city.this_turn += (built,)


@triggers.ACTIVATED.on("great-lighthouse")
def great_lighthouse(use: Use, activation: Activation) -> Flow[None]:
    state, player, card, city = use.state, use.player, use.card.id, activation.booked
    if card in activation.city.this_turn:
        activation.city.this_turn = without(activation.city.this_turn, card)
        return
    if card not in city.wonders or spare(state, player.seat, SHIP) <= 0:
        return
    ship = [Unit(0, player.seat, SHIP, city.space)]
    options = [
        space_option("space", space)
        for space in sorted(state.geography.sea, key=lambda space: (space != city.port, space))
        if not units.has_enemy_units(state, player.seat, space)
        and not stats.ENTRY_BARRED.first(state, player, ship, space)
    ]
    prompt = f"{use.name}: where do you put a free ship?"
    space = yield from ask(
        player, DecisionKind.SPACE, prompt, [*options, declining("No ship")], card
    )
    if space is not None:
        units.place_free(state, player, SHIP, space, use.name)


@triggers.GAINED.on("great-statue")
def statue_built(use: Use) -> Flow[None]:
    return drawing.draw(use.state, use.player, OBJECTIVE, use.name)


@ability(
    "great-statue",
    once=True,
    price=(),
    needs={"needs an objective card": lambda use: use.player.hand[OBJECTIVE]},
    detail="discard an objective card for 1 more action",
)
def great_statue(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    yield from commit(use)
    options = partial(hand_options, state, player, [OBJECTIVE])
    deck, card = yield from ask_about_hand(
        player, DecisionKind.CARD, "Discard which card?", options, use.card.id
    )
    decks.discard_from_hand(state, player, deck, card, use.name)
    gain_action(state, player, use.name)


@hooks.ENEMY_COMBAT_VALUE.on("great-wall")
def great_wall(use: Use, fight: Fight) -> int:
    city = fight.battle.city
    holds = city and city.mood is Mood.HAPPY and not fight.attacking and fight.first_round
    return -use["penalty"] if holds else 0


@hooks.BATTLE_OPENS.on("great-wall")
def wall_against_barbarians(use: Use, fight: Fight) -> None:
    if fight.battle.city and not fight.attacking and fight.foe.seat == BARBARIANS:
        combat.kill(fight.reversed, fight.reversed.units, use.name)
        combat.decide(fight.battle, fight.side.seat)
