"""The huts, villages and relics of Fame and Fortune."""

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune import investments
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import (
    Timing,
    TriggerOrder,
    Use,
    forecast,
    order_of,
    played,
)
from civboard.civilization.rules import figures, production, techs, treasury, units
from civboard.civilization.rules.great_people import gain_great_person
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import a

played(
    "hut-teacher",
    at=Timing.START_OF_TURN,
    does="learn a level I tech",
    brings=Change.TECH,
    needs=common.A_TECH_TO_LEARN,
)(common.learn_any_tech)
played(
    "village-friendly-workers",
    at=Timing.CITY_MANAGEMENT,
    does="+{production} production in one city",
    needs=common.A_READY_CITY,
)(common.boost_a_city)


@triggers.FOUND.on("hut-native-art", "village-native-art")
def native_art(use: Use, square: int) -> None:
    treasury.gain_culture(use.state, use.player, use["culture"], "Native Art")


@triggers.FOUND.on("hut-friendly-barbarian")
def friendly_barbarian(use: Use, square: int) -> Flow[None]:
    state, player = use.state, use.player
    items = units.buildable_units(state, player)
    if figures.standing_room(state, player, [square]):
        items += [figure for figure, left in figures.unbuilt(state, player).items() if left > 0]
    item = yield from production.choose_free_item(state, player, items, use.name)
    if item in figures.FIGURES:
        text = f"{player.name} places {a(item)} at {square_name(square)} ({use.name})."
        tell(state, player, EventKind.PLACED, text, places=(square,), topic=item)
        yield from production.enlist(state, player, item, square, moved=True)
    elif item:
        units.gain_unit(state, player, item, use.name)


@triggers.FOUND.on("school-of-confucius")
def school_of_confucius(use: Use, square: int) -> Flow[None]:
    yield from gain_great_person(use.state, use.player, use.name)


@triggers.FOUND.on("atlantis", "seven-cities-of-gold")
def keep_until_next_turn(use: Use, square: int) -> None:
    use.player.cards += (use.card.id,)


@triggers.TURN_STARTS.on(
    "atlantis",
    order=TriggerOrder(
        Change.TECH, Change.TECH | Change.EVENT | Change.POLICY, late=True, does="learn any tech"
    ),
)
def atlantis(use: Use) -> Flow[None]:
    use.player.cards = without(use.player.cards, use.card.id)
    yield from techs.learn_one_of(use.state, use.player, common.learnable(use), use.name)


def _seven_cities_bring(use: Use) -> Change:
    if investments.VARIANT not in use.state.variants:
        return Change.NOTHING
    return investments.could_bring(use, use["investments"])


def _seven_cities_await(use: Use) -> Change:
    """The changes that would improve the Seven Cities' investments, if they came first."""
    if investments.VARIANT not in use.state.variants:
        return Change.NOTHING
    changes = Change.DIVIDEND | (_seven_cities_bring(use) & Change.TECH)
    for _, hooked in investments.INVESTED.hooked(use.state, use.player):
        changes |= forecast(order_of(hooked).awaits, use)
    return changes


@triggers.TURN_STARTS.on(
    "seven-cities-of-gold",
    order=TriggerOrder(_seven_cities_bring, _seven_cities_await, does="free investments"),
)
def seven_cities_of_gold(use: Use) -> Flow[None]:
    use.player.cards = without(use.player.cards, use.card.id)
    if investments.VARIANT in use.state.variants:
        for _ in range(use["investments"]):
            yield from investments.invest(use.state, use.player, use.name)
