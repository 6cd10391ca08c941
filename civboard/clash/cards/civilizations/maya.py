"""The Maya: K'inich Janaab Pakal, Siyaj K'ak' and Wak Chanil Ajaw."""

from collections.abc import Sequence

from civboard.clash.cards.civilizations.common import combat_bonus
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import EVENT, LEADER, RESOURCES, SETTLER, Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Fight, Levy
from civboard.clash.hooks.prices import Bill, added, printed
from civboard.clash.hooks.registry import Timing, Use, ability
from civboard.clash.rules import abilities, cities, construct, decks, influence, recruit
from civboard.clash.rules.abilities import commit, price_of
from civboard.clash.rules.ask import ask
from civboard.clash.rules.payment import can_pay
from civboard.clash.rules.tasks import sequel
from civboard.clash.rules.treasury import gain_one_of
from civboard.clash.state.game import Move
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import declining
from civboard.kit.log import tell


@stats.IGNORES_MOUNTAINS.on("terracing")
def terracing(_use: Use, unit: Unit, _group: Sequence[Unit]) -> bool:
    return unit.kind in (SETTLER, LEADER)


def _stela(use: Use) -> Flow[None]:
    yield from gain_one_of(use.state, use.player, use.card.id, {"culture": 1}, {"ideas": 1})


triggers.FOUNDED.on("stelas")(lambda use, _city, _founder: _stela(use))
combat.CITY_CAPTURED.on("stelas")(lambda use, _fight: _stela(use))
triggers.BUILT.on("stelas")(lambda use, _, built: _stela(use) if built == "obelisk" else None)


def _one_more_matters(use: Use) -> bool:
    state, player, action = use.state, use.player, use.occasion
    if not isinstance(action, Levy):
        return bool(action.repeats or len({s.space for s in action.sources}) > action.count)
    offers = [o for o in action.offers if not recruit.levy_obstacle(state, player, action, [o])]
    return any(can_pay(state, player, added((offer.price, price_of(use)))) for offer in offers)


@ability(
    "ballcourts",
    at=(Timing.COLLECTING, Timing.RECRUITING),
    needs={
        "already used for this action": lambda use: use.card.id not in use.occasion.cards,
        "the city is Angry": lambda use: (
            cities.acting_mood(use.state, use.player, use.occasion.city) > Mood.ANGRY
        ),
        "there is nothing more to take": _one_more_matters,
    },
    detail="take 1 more",
)
def ballcourts(use: Use) -> Flow[None]:
    yield from commit(use)
    use.occasion.count += 1


@stats.ADVANCE_PRICE.on("ballcourts")
def sacred_games(use: Use, bill: Bill) -> None:
    if (
        use.state.catalog.advances[bill.subject].category == "category-spirituality"
        and not use.spent
    ):
        bill.discount("food", 1, spends=use.card.id)


def _knows_the_top(use: Use) -> bool:
    deck = use.state.decks[EVENT]
    return bool(deck.top) and deck.seen_by == use.player.seat


def _look(use: Use) -> None:
    state, player = use.state, use.player
    if card := decks.take_top(state, EVENT):
        deck = state.decks[EVENT]
        state.decks[EVENT] = deck._replace(top=(card, *deck.top), seen_by=player.seat)
        event = state.catalog[card]
        text, secret = (
            f"{player.name} looks at the next event.",
            f"Next event: {event.name}. {event.text}",
        )
        tell(state, player, "peek", text, secret=secret, barrier="an event was seen")


@ability(
    "calendar",
    price=(),
    needs={
        "you have seen the next event": lambda use: not _knows_the_top(use),
        "no event is left": lambda use: decks.can_draw(use.state, EVENT),
    },
    key="look",
    label="look",
    detail="see the next event",
)
def calendar(use: Use) -> Flow[None]:
    yield from commit(use)
    _look(use)


@ability(
    "calendar",
    needs={"look at the next event first": _knows_the_top},
    key="bury",
    label="bury",
    detail="put the next event at the bottom, and see the one after",
)
def bury_the_event(use: Use) -> Flow[None]:
    yield from commit(use, "to put the next event at the bottom")
    deck = use.state.decks[EVENT]
    use.state.decks[EVENT] = deck._replace(top=deck.top[1:], bottom=(*deck.bottom, deck.top[0]))
    _look(use)


@combat.CANCELS.on("pakal")
def sun_shield(use: Use, fight: Fight) -> int:
    city = fight.battle.city
    shielded = city is not None and city.colour_of("obelisk") == use.player.seat
    return int(shielded and fight.led and fight.first_round and not fight.attacking)


@stats.BUILDING_PRICE.on("pakal")
def art_and_architecture(use: Use, bill: Bill) -> None:
    if bill.city is use.here:
        bill.knock_off(use["resources"], RESOURCES, paying=printed(use.card.price))


@combat.COMBAT_VALUE.on("siyaj-kak")
def fire_is_born(_use: Use, fight: Fight) -> int:
    city = fight.battle.city
    return city.size if city and fight.led and fight.attacking and fight.first_round else 0


@triggers.AFTER_BUILDING.on("siyaj-kak")
def cultural_influx(use: Use, city: City, _built: str) -> Flow[None]:
    state, player = use.state, use.player
    if city is not use.here or influence.INFLUENCED in player.this_turn:
        return
    origins = [origin for origin in influence.origins(state, player) if origin.city is city]
    by_card = abilities.could_surprise(state, player, Timing.INFLUENCING, origins)
    if by_card or any(influence.attempts(state, player, origins)):
        yield from influence.influence(state, player, origins, decline="Make no free attempt")


def _new_dynasty(use: Use, fight: Fight) -> bool:
    within, space = use.state.geography.within, fight.battle.space
    return any(within(use["within"], space, c.space) for c in use.state.cities_of(use.player.seat))


combat_bonus("wak-chanil-ajaw", _new_dynasty)


@triggers.MOVE_ENDED.on("wak-chanil-ajaw")
def rebuilding(use: Use, move: Move) -> None:
    for city_id in move.led_captures:
        _rebuild.later(use, city_id)


@sequel("rebuilding")
def _rebuild(use: Use, city_id: int) -> Flow[None]:
    state, player, name = use.state, use.player, use.state.catalog.name
    city = state.city(city_id)
    if city is None or stats.BUILDING_BARRED.first(state, player):
        return
    options = [
        Option(
            f"rebuild:{old}:{new.id}",
            f"{new.name} for the {name(old)}",
            new.text,
            value=(old, new.id),
        )
        for old, colour in city.buildings
        for new in construct.buildings(state, player)
        if colour == player.seat and not construct.work_obstacle(state, player, city, new)
    ]
    prompt = f"{use.name}: replace a building at {space_name(city.space)}?"
    chosen = yield from ask(
        player, DecisionKind.CHOICE, prompt, [*options, declining("No")], use.card.id, city.space
    )
    if chosen:
        old, new = chosen
        cities.remove_building(state, city, old)
        yield from construct.add_piece(
            state, player, city, state.catalog.buildings[new], use.card.id
        )
        yield from triggers.BUILT.fire(state, player, city, new)
