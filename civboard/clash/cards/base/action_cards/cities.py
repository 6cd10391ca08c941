"""The action cards that work on a player's own cities."""

from collections.abc import Iterator
from functools import partial

from civboard.clash.cards.base.action_cards.advances import room_for_ideas
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import INFANTRY, SETTLER, Mood
from civboard.clash.hooks.prices import price
from civboard.clash.hooks.registry import Timing, Use, ability
from civboard.clash.rules import cities, construct, exploration, payment, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask, choose_city, offer_city
from civboard.clash.rules.treasury import gain
from civboard.clash.state.battle import Fought
from civboard.clash.state.pieces import City
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import declining
from civboard.kit.wording import a, listing

_COLLECTION_CARDS = frozenset({"focused-collection", "mass-collection"})


def _victories(use: Use) -> list[Fought]:
    """The land battles that the player has won this turn."""
    return [past for past in use.state.battles if past.winner == use.player.seat and not past.naval]


def _unrewarded(use: Use, victories: list[Fought]) -> bool:
    """Whether a victory is left for this card. Each won battle allows one copy to be played."""
    return len(victories) > use.player.this_turn.count(use.card.id)


def _beat_an_army(use: Use) -> bool:
    return _unrewarded(use, [past for past in _victories(use) if past.foes_of(use.player.seat)])


def _beat_an_army_or_city(use: Use) -> bool:
    seat = use.player.seat
    return _unrewarded(use, [p for p in _victories(use) if p.captured or p.foes_of(seat)])


def unhappy_cities(use: Use) -> list[City]:
    """The player's cities that are not Happy, the largest first, since those cost most to raise."""
    unhappy = [city for city in use.state.cities_of(use.player.seat) if city.mood < Mood.HAPPY]
    return sorted(unhappy, key=lambda city: -city.size)


@ability(
    "heroic-general",
    played=True,
    needs={
        "needs a win over an army this turn": _beat_an_army,
        "every city is Happy": unhappy_cities,
    },
)
def heroic_general(use: Use) -> Flow[None]:
    state, player, card, prompt = use.state, use.player, use.card.id, "Which city is raised a step?"
    city = yield from choose_city(state, player, prompt, unhappy_cities(use), card)
    yield from commit(use, places=(city.space,))
    use.spend()
    cities.change_mood(state, city, 1, use.name)
    cost, gives = price(mood=use["mood"]), "raise a city another step"
    if unhappy_cities(use) and (yield from payment.may_pay(state, player, cost, card, gives)):
        city = yield from choose_city(state, player, prompt, unhappy_cities(use), card)
        cities.change_mood(state, city, 1, use.name)


@ability(
    "good-ideas",
    played=True,
    needs={
        "needs a capture or a win over an army this turn": _beat_an_army_or_city,
        "no room for ideas": room_for_ideas,
    },
)
def good_ideas(use: Use) -> Flow[None]:
    yield from commit(use)
    use.spend()
    gain(use.state, use.player, use.name, ideas=use["ideas"])


def _free_buildings(use: Use, city: City) -> Iterator[construct.Work]:
    works = construct.buildings(use.state, use.player)
    return construct.buildable(use.state, use.player, city, works, use.card.id, free=True)


def _can_grow(use: Use) -> list[City]:
    return [c for c in use.state.cities_of(use.player.seat) if any(_free_buildings(use, c))]


@ability("city-growth", played=True, action=True, needs={"no city can build": _can_grow})
def city_growth(use: Use) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    obstacle = partial(construct.growth_obstacle, state, player)
    able = _can_grow(use)
    city = yield from cities.choose_to_activate(state, player, construct.CONSTRUCT, able, obstacle)
    offer = partial(_free_buildings, use, city)
    work = yield from construct.choose_work(state, player, city, offer, card, free=True)
    assert work is not None
    yield from commit(use, f"for {a(work.name)}", (city.space,))
    yield from construct.build(state, player, city, work, card, free=True)


def _first_collection_card(use: Use) -> bool:
    return _COLLECTION_CARDS.isdisjoint(use.occasion.cards)


def _could_repeat_land(use: Use) -> bool:
    land = use.state.geography.land
    return use.occasion.count > 1 and any(source.space in land for source in use.occasion.sources)


@ability(
    "focused-collection",
    at=Timing.COLLECTING,
    played=True,
    needs={
        "one such card to a Collect": _first_collection_card,
        "no land could be used twice": _could_repeat_land,
    },
)
def focused_collection(use: Use) -> Flow[None]:
    yield from commit(use)
    use.occasion.repeats = True


def _has_spaces_to_spare(use: Use) -> bool:
    return bool(len({source.space for source in use.occasion.sources}) > use.occasion.count)


@ability(
    "mass-collection",
    at=Timing.COLLECTING,
    played=True,
    needs={
        "one such card to a Collect": _first_collection_card,
        "no more spaces are in reach": _has_spaces_to_spare,
    },
)
def mass_collection(use: Use) -> Flow[None]:
    yield from commit(use)
    use.occasion.count += use["count"]


def _room_for_infantry(use: Use) -> list[City]:
    return units.cities_with_room(use.state, use.player, INFANTRY)


@ability("militia", played=True, needs={"no city can take an infantry": _room_for_infantry})
def militia(use: Use) -> Flow[None]:
    state, player, prompt = use.state, use.player, "Which city gets an infantry?"
    city = yield from choose_city(state, player, prompt, _room_for_infantry(use), use.card.id)
    yield from commit(use, places=(city.space,))
    units.place_free(state, player, INFANTRY, city.space, use.name)


def frontier(use: Use) -> list[int]:
    """The facedown regions next to one in which the player has a city."""
    state, shape = use.state, use.state.shape
    settled = {shape.region_of[city.space] for city in state.cities_of(use.player.seat)}
    return [r for r in shape.regions_next_to(settled) if exploration.is_facedown(state, r)]


def choose_frontier(use: Use, *, optional: bool) -> Flow[int | None]:
    options = []
    for region in frontier(use):
        spaces = use.state.shape.regions[region]
        name, label = f"region:{space_id(spaces[0])}", listing(map(space_name, spaces))
        options.append(
            Option(name, label, place=spaces[0], places=spaces, value=region, final=True)
        )
    options += [declining("Reveal no region")] if optional else []
    return ask(use.player, DecisionKind.CHOICE, "Which region do you reveal?", options, use.card.id)


def _room_for_settler(use: Use) -> list[City]:
    return units.cities_with_room(use.state, use.player, SETTLER)


@ability(
    "explorers",
    played=True,
    action=True,
    needs={
        "no region to reveal, and no settler to place": lambda use: (
            _room_for_settler(use) or frontier(use)
        )
    },
)
def explorers(use: Use) -> Flow[None]:
    state, player, homes = use.state, use.player, _room_for_settler(use)
    region = yield from choose_frontier(use, optional=bool(homes))
    yield from commit(use)
    if region is not None:
        yield from exploration.reveal(state, player, region)
    prompt, decline = "Which city gets a settler?", "" if region is None else "Take no settler"
    if city := (yield from offer_city(state, player, prompt, homes, use.card.id, decline)):
        units.place_free(state, player, SETTLER, city.space, use.name)
