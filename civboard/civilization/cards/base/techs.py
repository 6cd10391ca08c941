"""The base game's techs that work in cities and on the economy."""

from civboard.civilization.cards import common
from civboard.civilization.cards.common import ROOM_FOR_A_COIN
from civboard.civilization.content.cards import Tech
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import abilities, trade, treasury, victory
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_rival
from civboard.civilization.rules.decks import cards_left
from civboard.civilization.rules.great_people import DECK, gain_great_person
from civboard.civilization.rules.treasury import gain_coin, gain_culture, gain_trade
from civboard.civilization.state.player import City
from civboard.engine.decision import Flow

action(
    "animal-husbandry",
    "construction",
    "banking",
    at=Timing.CITY_MANAGEMENT,
    does="+{production} production in one city",
    needs=common.A_READY_CITY,
)(common.boost_a_city)

triggers.BATTLE_WON.on("code-of-laws")(common.earn_coin)

for _tech, _timing in (
    ("writing", Timing.ON_CITY_ACTION),
    ("civil-service", Timing.ON_EVENT),
    ("mass-media", Timing.ON_RESOURCE_ABILITY),
):
    action(
        _tech, at=_timing, does="cancel it", needs={"it cannot be cancelled": abilities.cancellable}
    )(abilities.cancel)


@action(
    "currency", "chivalry", "metal-casting", at=Timing.CITY_MANAGEMENT, does="+{culture} culture"
)
def incense_for_culture(use: Use) -> Flow[None]:
    if (yield from commit(use)):
        gain_culture(use.state, use.player, use["culture"], use.name)


@action("horseback-riding", at=Timing.TRADE, does="+{trade} trade, and +{rival_trade} for a rival")
def silk_for_trade(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    prompt = f"Who else gains {use['rival_trade']} trade?"
    rival = yield from choose_rival(state, player, prompt, state.rivals(player), use.card.id)
    if (
        yield from commit(
            use, f"for {use['trade']} trade, and {use['rival_trade']} for {rival.name}"
        )
    ):
        gain_trade(state, player, use["trade"], use.name)
        if rival.trade < treasury.MAX_TRADE:
            trade.recall(state, [rival])
        gain_trade(state, rival, use["rival_trade"], use.name)


@action(
    "philosophy",
    at=Timing.CITY_MANAGEMENT,
    does="a great person",
    draws=True,
    needs={"no great person is left": lambda use: cards_left(use.state, DECK)},
)
def resources_for_a_great_person(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from gain_great_person(use.state, use.player, use.name)


@action("pottery", at=Timing.CITY_MANAGEMENT, does="+1 coin", needs=ROOM_FOR_A_COIN)
def resources_for_a_coin(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        gain_coin(use.state, use.player, use.name, use.card.id)


@action(
    "democracy",
    at=Timing.CITY_MANAGEMENT,
    does="+1 coin",
    pays={"trade": "trade"},
    label="buy a coin",
    needs={**ROOM_FOR_A_COIN, "not enough trade": common.has_trade},
)
def trade_for_a_coin(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        gain_trade(use.state, use.player, -use["trade"], use.name)
        gain_coin(use.state, use.player, use.name, use.card.id)


@action(
    "printing-press",
    at=Timing.CITY_MANAGEMENT,
    does="+1 coin",
    pays={"culture": "culture"},
    label="buy a coin",
    needs={**ROOM_FOR_A_COIN, "not enough culture": common.has_culture},
)
def culture_for_a_coin(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        gain_culture(use.state, use.player, -use["culture"], use.name)
        gain_coin(use.state, use.player, use.name, use.card.id)


@stats.PRODUCTION.on("military-science")
def production_from_coins(use: Use, city: City) -> int:
    return common.per_coins(use)


stats.BATTLE_HAND.on("computers")(common.per_coins)
stats.CULTURE_HAND.on("computers")(common.per_coins)


@action(
    "atomic-theory",
    at=Timing.CITY_MANAGEMENT,
    does="one more action for every city",
    key="actions",
    label="extra actions",
)
def an_extra_action_everywhere(use: Use) -> Flow[None]:
    if (yield from commit(use, "for an extra action in every city")):
        use.player.counters[use.card.id] = use.state.turn
        for city in use.player.cities:
            city.extra_actions += 1


@stats.REHARVESTS.on("atomic-theory")
def harvest_the_same_icons_again(use: Use) -> int:
    return int(use.player.counters.get(use.card.id) == use.state.turn)


@triggers.TECH_LEARNED.on("space-flight")
def reach_the_stars(use: Use, tech: Tech) -> None:
    victory.win(use.state, use.player, "technology")
