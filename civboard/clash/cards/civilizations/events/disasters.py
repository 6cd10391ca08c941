"""The expansion's diseases, famines and fire."""

from collections.abc import Iterator
from functools import partial

from civboard.clash.cards.base.events import effects
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, BARREN, FOREST, GOODS, OBJECTIVE
from civboard.clash.hooks.registry import Use
from civboard.clash.hooks.triggers import EVENT_TEXT, TOKENS_WANTED
from civboard.clash.rules import decks, units
from civboard.clash.rules.ask import ask_about_hand, card_option, choose_city
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.treasury import lose
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option


@EVENT_TEXT.on("pandemic")
def pandemic(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        number = len(use.state.cities_of(player.seat)) // use["cities"]
        if number and not effects.protected(use, player):
            yield from _lose_anything(use, player, number)


def _lose_anything(use: Use, player: Player, number: int) -> Flow[None]:
    """Have a player lose `number` goods, cards or units of their choice.

    The list is public, so it names only the decks. The cards are picked afterwards.
    """
    state, sets = use.state, units.alike(use.state.units_of(player.seat))
    yield from TOKENS_WANTED.fire(state, player, 1, f"to lose them to {use.name}")
    goods = [good for good in GOODS if player.goods[good]]
    goods.sort(key=lambda good: -player.goods[good])
    hands = [deck for deck in (ACTION, OBJECTIVE) if player.hand[deck]]
    items = [Option(f"lose:{good}", good.title(), value=good) for good in goods]
    items += [Option(f"lose:{deck}-card", f"{deck.title()} card", value=deck) for deck in hands]
    items += [units.unit_option(same[0], with_space=True) for same in sets]
    limits = [player.goods[good] for good in goods]
    limits += [len(player.hand[deck]) for deck in hands] + [len(same) for same in sets]
    number = min(number, sum(limits))
    prompt = f"{use.name}: lose {number} of these."
    picked = yield from pick(
        player, bounded(DecisionKind.CHOICE, prompt, items, limits, number, number, use.card.id)
    )
    lose(state, player, use.name, **{good: picked.count(good) for good in goods})
    for deck in hands:
        yield from _discard(use, player, deck, picked.count(deck))
    doomed = [unit for same in sets for unit in same[: picked.count(same[0])]]
    yield from effects.remove(use, player, doomed)


def _hand_options(use: Use, player: Player, deck: str) -> Iterator[Option]:
    return (card_option(use.state, "discard", card, secret=True) for card in player.hand[deck])


def _discard(use: Use, player: Player, deck: str, number: int) -> Flow[None]:
    prompt, options = f"{use.name}: discard which card?", partial(_hand_options, use, player, deck)
    for left in range(number, 0, -1):
        card = player.hand[deck][0]
        if len(player.hand[deck]) > left:
            card = yield from ask_about_hand(
                player, DecisionKind.CARD, prompt, options, use.card.id
            )
        decks.discard_from_hand(use.state, player, deck, card, use.name)


@EVENT_TEXT.on("black-death")
def black_death(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        own = use.state.units_of(player.seat)
        if number := len(own) // use["units"]:
            number += effects.contagion(use, player)
            effects.award(use, player, (yield from effects.remove_some(use, player, own, number)))


@EVENT_TEXT.on("pests")
def pests(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        if player.owns("storage") and not effects.protected(use, player):
            yield from effects.starve(use, player, use["food"], use.state.cities_of(player.seat))


@EVENT_TEXT.on("drought")
def drought(use: Use) -> Flow[None]:
    state, player = use.state, use.player

    def barren(city: City) -> set[int]:
        around = (city.space, *state.shape.neighbours[city.space])
        return {space for space in around if state.terrain[space] == BARREN}

    dry = [city for city in state.cities_of(player.seat) if barren(city)]
    if dry and not effects.protected(use, player):
        spaces = {space for city in dry for space in barren(city)}
        yield from effects.starve(use, player, min(use["most"], len(spaces)), dry)


@EVENT_TEXT.on("wildfire")
def wildfire(use: Use) -> Flow[None]:
    state, geography = use.state, use.state.geography
    forest = {space for space in geography.land if state.terrain[space] == FOREST}
    own = [city for city in state.cities_of(use.player.seat) if city.space in forest]
    if not own:
        lose(state, use.player, use.name, wood=use["wood"])
        return
    # Cities in one forest burn together, so only one of each forest is offered.
    by_forest: dict[int, City] = {}
    for city in effects.calm(own) or own:
        by_forest.setdefault(min(geography.paths(city.space, forest)), city)
    prompt = f"{use.name}: which city's forest burns?"
    start = yield from choose_city(state, use.player, prompt, by_forest.values(), use.card.id)
    burning = geography.paths(start.space, forest)
    for player in effects.everyone(use):
        caught = [city for city in state.cities_of(player.seat) if city.space in burning]
        yield from effects.lower(use, player, caught)
