"""Great people: events that are bought, held as action cards, and played for an action."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.action_cards.advances import room_for_ideas
from civboard.clash.cards.base.action_cards.cities import choose_frontier, frontier, unhappy_cities
from civboard.clash.cards.base.events import effects
from civboard.clash.content.cards import Advance
from civboard.clash.content.terms import ACTION, Mood
from civboard.clash.hooks import combat
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import price
from civboard.clash.hooks.registry import Test, Use, ability
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import (
    advances,
    cities,
    construct,
    decks,
    drawing,
    exploration,
    founding,
    movement,
)
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import choose_space, offer_city
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.hooks import Reaction
from civboard.kit.log import tell

DRAWERS_PRICE: Final = price(culture=1)
OTHERS_PRICE: Final = price(culture=2)
OwnEffect = Callable[[Use, bool], Reaction]
"""A great person's own effect, which is optional if the player has taken the advance."""


def find_patron(use: Use) -> Flow[Player | None]:
    """Offer a great person round the table. Returns the player who paid for the card, if any."""
    state, card = use.state, use.card.id
    for player in effects.everyone(use):
        cost = DRAWERS_PRICE if player is use.player else OTHERS_PRICE
        if (yield from may_pay(state, player, cost, card, "take this card")):
            decks.take_from_table(state, card)
            tell(state, player, "card", f"{player.name} takes the {use.name}.", topic=card)
            return player
    return None


def join_a_hand(use: Use) -> Flow[None]:
    """Offer a great person round the table, and put it in the hand of whoever pays."""
    if patron := (yield from find_patron(use)):
        decks.hold(patron, ACTION, use.card.id)


def great_person(card: str, *categories: str, possible: Test) -> Callable[[OwnEffect], OwnEffect]:
    """Register a great person who gives a free advance of these categories, an effect, or both."""

    def on_offer(use: Use) -> list[Advance]:
        return [a for a in advances.available(use.state, use.player) if a.category in categories]

    def register(deed: OwnEffect) -> OwnEffect:
        needs = {"it would do nothing now": lambda use: on_offer(use) or possible(use)}

        @ability(card, played=True, action=True, needs=needs)
        def play(use: Use) -> Flow[None]:
            state, player, prompt = use.state, use.player, "Which advance do you gain?"
            decline = "Take no advance" if possible(use) else ""
            advance = yield from advances.choose(
                state, player, prompt, on_offer(use), card, decline=decline
            )
            yield from commit(use, f"for {advance.name}" if advance else "")
            if advance:
                yield from advances.take(state, player, advance, card, from_tracker=False)
            if possible(use):
                yield from deed(use, advance is not None) or ()

        EVENT_TEXT.on(card)(join_a_hand)
        return deed

    return register


@great_person("great-discoverer", "category-maritime", possible=frontier)
def great_discoverer(use: Use, optional: bool) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    region = yield from choose_frontier(use, optional=optional)
    if region is None:
        return
    yield from exploration.reveal(state, player, region)
    sites = [s for s in state.shape.regions[region] if not founding.site_obstacle(state, player, s)]
    cost, gives = price(food=use["food"]), "found a city in this region"
    if sites and (yield from may_pay(state, player, cost, card, gives, sites[0])):
        space = yield from choose_space(state, player, "Where do you found it?", sites, card)
        yield from founding.found(state, player, space, None)


@great_person("great-artist", "category-culture", possible=unhappy_cities)
def great_artist(use: Use, optional: bool) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    prompt, decline = "Which city becomes Happy?", "No city" if optional else ""
    if city := (yield from offer_city(state, player, prompt, unhappy_cities(use), card, decline)):
        cities.set_mood(state, city, Mood.HAPPY, use.name)


def _plans(use: Use, kinds: Sequence[str], city: City) -> Iterator[construct.Work]:
    """What the city could build without being activated: these kinds, or any if none is given."""
    state, player = use.state, use.player
    works = [work for work in construct.buildings(state, player) if not kinds or work.id in kinds]
    return construct.buildable(state, player, city, works, use.card.id, activates=False)


def _sites(use: Use, kinds: Sequence[str] = ()) -> list[City]:
    return [city for city in use.state.cities_of(use.player.seat) if any(_plans(use, kinds, city))]


def _build(use: Use, optional: bool, kinds: Sequence[str] = ()) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    prompt, decline = "Which city builds, at the usual price?", "Build nothing" if optional else ""
    if city := (yield from offer_city(state, player, prompt, _sites(use, kinds), card, decline)):
        offer = partial(_plans, use, kinds, city)
        work = yield from construct.choose_work(state, player, city, offer, card)
        assert work is not None
        yield from construct.build(state, player, city, work, card, activates=False)


@great_person("great-prophet", "category-spirituality", possible=lambda u: _sites(u, ["temple"]))
def great_prophet(use: Use, optional: bool) -> Flow[None]:
    return _build(use, optional, ["temple"])


@great_person("great-engineer", "category-construction", possible=_sites)
def great_engineer(use: Use, optional: bool) -> Flow[None]:
    return _build(use, optional)


def _cards_are_left(use: Use) -> bool:
    return decks.can_draw(use.state, ACTION)


def _draw_cards(use: Use) -> Flow[None]:
    for _ in range(use["cards"]):
        yield from drawing.draw(use.state, use.player, ACTION, use.name)


@great_person("great-philosopher", "category-education", possible=room_for_ideas)
def great_philosopher(use: Use, _optional: bool) -> None:
    gain(use.state, use.player, use.name, ideas=use["ideas"])


@great_person(
    "great-scientist",
    "category-science",
    possible=lambda use: room_for_ideas(use) or _cards_are_left(use),
)
def great_scientist(use: Use, _optional: bool) -> Flow[None]:
    gain(use.state, use.player, use.name, ideas=use["ideas"])
    yield from _draw_cards(use)


@great_person(
    "great-statesman",
    "category-democracy",
    "category-autocracy",
    "category-theocracy",
    possible=_cards_are_left,
)
def great_statesman(use: Use, _optional: bool) -> Flow[None]:
    return _draw_cards(use)


@great_person(
    "great-warlord",
    "category-warfare",
    possible=lambda use: not movement.obstacle(use.state, use.player),
)
def great_warlord(use: Use, _optional: bool) -> None:
    movement.begin(use.state, use.player, use.card.id)


@combat.COMBAT_VALUE.on("great-warlord", always=True)
def great_warlord_leads_the_first_battle(use: Use, fight: Fight) -> int:
    move = use.state.move
    leads = move and move.source == use.card.id and not move.battles and fight.attacking
    return use["value"] if leads else 0


def _has_routes(use: Use) -> bool:
    state, player = use.state, use.player
    return uses(state, player, trade_routes.CARD) and trade_routes.most_routes(state, player) > 0


@great_person("great-merchant", "category-economics", possible=_has_routes)
def great_merchant(use: Use, _optional: bool) -> Reaction:
    return trade_routes.income(use)
