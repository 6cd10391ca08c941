"""Japan."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from civboard.clash.cards.civilizations.common import HERE, city_of, combat_bonus, may_recruit
from civboard.clash.cards.common import hand_options
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, ARMY, CAVALRY
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Announced, Collection, Fight, Levy
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import printed
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import abilities, advances, cities, combat, decks, drawing
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask, ask_about_hand, card_option
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain
from civboard.clash.state.battle import Part
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option
from civboard.engine.responses import offer_responses
from civboard.kit.log import tell
from civboard.kit.piles import distinct

_DRAFTED_A_CARD: Final = "shogunate:draft"


@triggers.COLLECTED.on("pottery")
def pottery(use: Use, collection: Collection) -> None:
    if collection.goods.get("food", 0) >= use["food"] and not use.spent:
        use.spend()
        gain(use.state, use.player, use.name, culture=use["culture"])


may_recruit("horsemanship", CAVALRY, lambda _, city: city.has("fortress"))


@hooks.CLASH_BONUS.on("horsemanship")
def horsemanship(use: Use, fight: Fight) -> tuple[str, int] | None:
    return (CAVALRY, use["bonus"]) if combat.fortress(fight) else None


@triggers.MAY_CANCEL.on("subterfuge")
def has_spies_near(use: Use, rival: Player) -> bool:
    state, own, seat = use.state, use.player.seat, rival.seat
    if not use.player.hand[ACTION]:
        return False
    posts = [city.space for city in state.cities_of(own)]
    posts += [unit.space for unit in state.units_of(own) if unit.kind in ARMY]
    theirs = [city.space for city in state.cities_of(seat)] + [
        u.space for u in state.units_of(seat)
    ]
    return any(state.geography.within(use["within"], post, s) for post in posts for s in theirs)


@triggers.CARD_ANNOUNCED.on("subterfuge")
def subterfuge(use: Use, announced: Announced) -> Flow[None]:
    state, player, name = use.state, use.player, use.state.catalog.name(announced.card)

    def options(_seat: int) -> Iterator[Option]:
        for option in hand_options(state, player, [ACTION]):
            yield option._replace(label=f"{use.name}: discard {option.label}")

    def cancel(_seat: int, option: Option) -> Flow[None]:
        yield from ()
        decks.discard_from_hand(state, player, ACTION, option.value[1], use.name)
        announced.cancelled = True
        text = f"{state.names[announced.seat]}'s card {name} is cancelled."
        tell(state, player, "cancelled", text, topic=announced.card)

    yield from offer_responses(
        f"{announced.text} Discard an action card to cancel it?",
        asked=lambda: [player.seat],
        options=options,
        respond=cancel,
        cancelled=lambda: announced.cancelled,
        topic=use.card.id,
    )


@ability(
    "shogunate",
    needs={
        "already used this turn": lambda use: not use.spent,
        "needs a card that takes an action": lambda _: False,
    },
    from_hand=abilities.action_cards_made_free,
    detail="play a card that takes an action, for no action",
)
def shogunate(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    cards = partial(abilities.action_cards_made_free, use)
    chosen = yield from ask_about_hand(
        player, DecisionKind.CARD, "Play which card?", cards, use.card.id
    )
    if chosen is None:
        return
    yield from commit(use)
    if (yield from abilities.use_ability(state, player, chosen, free=True)).took_effect:
        use.spend()


@stats.ENLISTMENTS.on("shogunate")
def draft_a_card(use: Use, levy: Levy) -> None:
    if _DRAFTED_A_CARD not in use.player.this_turn and decks.can_draw(use.state, ACTION):
        drafts = [offer for offer in levy.offers if offer.source == "draft"]
        levy.offers += [offer._replace(kind="", instead=use.card.id) for offer in drafts]


@triggers.RECRUITED.on("shogunate")
def draw_the_drafted_card(use: Use, levy: Levy) -> Flow[None]:
    if any(offer.instead == use.card.id for offer in levy.taken):
        use.player.this_turn += (_DRAFTED_A_CARD,)
        yield from drawing.draw(use.state, use.player, ACTION, use.name)


@hooks.DECLARATIONS.on("go-toba")
def way_of_the_sword(use: Use, fight: Fight) -> Flow[None]:
    cost, gives = printed(use.card.price), f"get +{use['bonus']} combat value in every round"
    if fight.led and (yield from may_pay(use.state, use.player, cost, use.card.id, gives)):
        fight.side.lasting += (Part(use.card.id, use["bonus"]),)


@triggers.AFTER_BUILDING.on("go-toba")
def scholar(use: Use, city: City, built: str) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    if built not in ("academy", "observatory") or city is not use.here:
        return
    among = advances.affordable(state, player, card)
    if advance := (yield from advances.choose_to_buy(state, player, among, card, decline="None")):
        yield from advances.buy(state, player, advance, card)


@hooks.COMBAT_VALUE.on("jimmu")
def fortified(use: Use, fight: Fight) -> int:
    state, battle, leader = use.state, fight.battle, use.leader
    if not leader or fight.attacking or not cities.fortified(state, battle.city):
        return 0
    near = state.geography.within(use["within"], leader.space, battle.space)
    return use["bonus"] if near else 0


@hooks.BATTLE_ENDED.on("jimmu")
def mythical(use: Use, fight: Fight) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    played = [c for c in distinct(fight.side.played) if c in state.decks[ACTION].discards]
    if not (played and fight.on_land and combat.leader_survived(fight)):
        return
    gives = "take back a card played in the battle"
    if not (yield from may_pay(state, player, printed(use.card.price), card, gives)):
        return
    options = [card_option(state, "take", one) for one in played]
    taken = yield from ask(player, DecisionKind.CARD, "Take back which card?", options, card)
    deck = state.decks[ACTION]
    state.decks[ACTION] = deck._replace(discards=tuple(c for c in deck.discards if c != taken))
    decks.hold(player, ACTION, taken)
    text = f"{player.name} takes back {state.catalog.name(taken)} ({use.name})."
    tell(state, player, "card", text, topic=taken)


def _foreign_buildings(use: Use) -> list[str]:
    state, seat = use.state, use.player.seat
    return [
        kind
        for kind, colour in city_of(use).buildings
        if colour != seat and not state.catalog.buildings[kind].steadfast
        if spare(state, seat, kind) > 0
    ]


def _has_state_religion(use: Use) -> bool:
    return uses(use.state, use.player, "state-religion")


_WINS_BACK: Final = {**HERE, "no building there can be won back": _foreign_buildings}


@ability(
    "suiko",
    action=True,
    needs={"it is a free action for you": lambda use: not _has_state_religion(use), **_WINS_BACK},
    label="Buddhism",
    detail="win back a building in her city",
)
@ability(
    "suiko",
    needs={"needs State Religion": _has_state_religion, **_WINS_BACK},
    key="free",
    label="Buddhism",
    detail="win back a building in her city",
)
def buddhism(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, city_of(use)
    options = [card_option(state, "building", kind) for kind in _foreign_buildings(use)]
    prompt = "Which building returns to your colour?"
    kind = yield from ask(player, DecisionKind.CHOICE, prompt, options, use.card.id, city.space)
    aim = f"to win back the {state.catalog.name(kind)} at {space_name(city.space)}"
    yield from commit(use, aim, (city.space,))
    cities.recolour(city, kind, player.seat)


combat_bonus("suiko", lambda _, fight: not fight.attacking)
