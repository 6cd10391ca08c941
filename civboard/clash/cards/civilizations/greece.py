"""Greece: Alexander the Great, Leonidas and Pericles."""

from collections.abc import Iterator
from functools import partial

from civboard.clash.cards.base.advances.culture import ARTS_NEEDS, arts, card_could_influence
from civboard.clash.cards.civilizations.common import READY, city_of, combat_bonus, patron
from civboard.clash.cards.common import gain_afterwards
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Activation, Fight, Levy, Origin
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import Bill, price
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import abilities, cities
from civboard.clash.rules.abilities import price_of
from civboard.clash.rules.ask import ask, ask_about_hand, space_option
from civboard.clash.rules.treasury import gain
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.ask import declining
from civboard.kit.log import tell


@triggers.RECRUITED.on("formal-training")
def formal_training(use: Use, levy: Levy) -> None:
    if levy.city.has("academy"):
        gain(use.state, use.player, use.name, ideas=use["ideas"])


@stats.UNIT_PRICE.on("spartans")
def spartan_draft(_use: Use, bill: Bill) -> None:
    if bill.source == "draft":
        bill.accept("culture", "mood")


@combat.ENEMY_NO_CARD.on("spartans")
def spartans(_use: Use, fight: Fight) -> bool:
    return fight.on_land and len(fight.fighters) < len(fight.reversed.fighters)


@stats.INFLUENCE_ORIGINS.on("hellenization")
def hellenization(use: Use) -> Iterator[Origin]:
    seat = use.player.seat
    for city in use.state.cities:
        if city.owner != seat and any(building.colour == seat for building in city.buildings):
            yield Origin(city.space, city.size, city, source=use.card.id)


ability(
    "hellenization",
    price=lambda use: price(mood=use["mood"]),
    needs={"needs Arts": lambda use: uses(use.state, use.player, "arts"), **ARTS_NEEDS},
    from_hand=card_could_influence,
    label="Arts",
    detail="attempt influence",
)(arts)


@triggers.BOOKING.on("city-states")
def city_states(use: Use, activation: Activation) -> Flow[None]:
    state, player, city = use.state, use.player, activation.city
    if use.spent or city.activations != 1 or city.mood is Mood.ANGRY:
        return
    peers = [
        other
        for other in cities.ready(state, player)
        if other is not city and other.size >= activation.size and other.mood >= activation.mood
    ]
    options = [
        space_option("city", other.space, cities.drop_warning(other) or "keeps its mood")
        for other in sorted(peers, key=lambda other: (other.activations, other.size))
    ]
    prompt = f"{use.name}: book this activation of {space_name(city.space)} to another city?"
    keep = declining("No", f"{space_name(city.space)} {cities.drop_warning(city)}")
    space = yield from ask(player, DecisionKind.CITY, prompt, [*options, keep], use.card.id)
    if space is not None:
        use.spend()
        activation.booked = state.city_at[space]
        activation.booked.spent |= activation.booked.mood is Mood.ANGRY
        text = f"{player.name} books the activation to {space_name(space)} ({use.name})."
        tell(state, player, "ability", text, places=(space,), topic=use.card.id)


@ability(
    "alexander",
    needs={**READY, "needs a card that costs an action": lambda _: False},
    from_hand=lambda use: abilities.action_cards_made_free(use, price_of(use)),
    label="Charismatic",
    detail="activate his city to play a card for no action",
)
def charismatic(use: Use) -> Flow[None]:
    state, player, city, cost = use.state, use.player, city_of(use), price_of(use)
    before, options = city.copy(), partial(abilities.action_cards_made_free, use, cost)
    if chosen := (
        yield from ask_about_hand(
            player, DecisionKind.CARD, "Play which card?", options, use.card.id
        )
    ):
        played = yield from abilities.use_ability(state, player, chosen, free=True, surcharge=cost)
        if played.took_effect:
            cities.activate(state, player, city, use.card.id, before)


@combat.COMBAT_VALUE.on("alexander")
def known_world(use: Use, fight: Fight) -> int:
    state, seat = use.state, use.player.seat
    regions = {state.shape.region_of[city.space] for city in state.cities_of(seat)}
    return len(regions - {state.shape.region_of[state.shape.starts[seat]]}) if fight.led else 0


@triggers.RECRUITED.on("leonidas")
def spartan(use: Use, levy: Levy) -> None:
    stayed = all(unit.kind != "leader" for unit in levy.units)
    if levy.led and stayed and any(offer.source == "draft" for offer in levy.taken):
        gain_afterwards.later(use, use["culture"], "culture")


@combat.COMBAT_VALUE.on("leonidas")
def brave(use: Use, fight: Fight) -> int:
    outnumbered_by = len(fight.reversed.fighters) - len(fight.fighters)
    return use["bonus"] * max(0, outnumbered_by) if fight.led else 0


patron("pericles", "category-education")
combat_bonus("pericles", lambda *_: True, at_sea=True)
