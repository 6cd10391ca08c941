"""Social policies: adopting, losing and switching them, and what each does."""

from collections.abc import Iterable

from civboard.civilization.cards import common
from civboard.civilization.cards.relics import WISDOM
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.hook_types import Stat
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import Timing, TriggerOrder, Use, action
from civboard.civilization.rules import culture, decks, figures, techs, territory, units
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import card_option
from civboard.civilization.rules.treasury import gain_culture, gain_trade
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow
from civboard.kit.ask import choose, declining
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import because

POLICIES = Stat[[]]("policies")


def adopted(state: State, player: Player) -> list[str]:
    return [card for card in player.cards if card in state.catalog.policies]


def _adopt(state: State, player: Player, cause: str = "", but: Iterable[str] = ()) -> Flow[str]:
    options = [
        card_option(state, "adopt", policy.id)
        for policy in state.catalog.policies.values()
        if {policy.id, policy.reverse}.isdisjoint(player.cards) and policy.id not in but
    ]
    policy: str = yield from choose(
        player, DecisionKind.ADOPT_POLICY, "Adopt which social policy?", options
    )
    player.cards += (policy,)
    state.unsettled = True
    text = f"{player.name} adopts {state.catalog.name(policy)}{because(cause)}."
    tell(state, player, EventKind.POLICY, text, topic=policy)
    return policy


def _drop(
    state: State, player: Player, among: list[str], *, optional: bool = False
) -> Flow[str | None]:
    options = [card_option(state, "drop", policy) for policy in among]
    options += [declining("No more")] if optional else []
    policy: str | None = yield from choose(
        player, DecisionKind.DROP_POLICY, "Give up which social policy?", options
    )
    if policy:
        player.cards = without(player.cards, policy)
        tell(
            state, player, EventKind.POLICY, f"{player.name} gives up {state.catalog.name(policy)}."
        )
    return policy


@triggers.SETTLING.on(WISDOM)
def one_policy_to_a_city(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    most = len(player.cities) + POLICIES(state, player)
    while (held := len(adopted(state, player))) != most:
        if held < most:
            yield from _adopt(state, player)
        else:
            yield from _drop(state, player, adopted(state, player))


@triggers.CITY_FOUNDED.on(
    WISDOM,
    order=TriggerOrder(Change.POLICY, late=True, does="adopt one for the new city"),
    label="A social policy",
)
def a_policy_for_the_city(use: Use, city: City) -> Flow[None]:
    yield from one_policy_to_a_city(use) or ()


def switch(use: Use) -> Flow[None]:
    """Switch up to as many policies as the card's number "switches" allows."""
    state, player = use.state, use.player
    if not (yield from commit(use)):
        return
    unswitched = adopted(state, player)
    for done in range(min(use["switches"], len(unswitched))):
        old = yield from _drop(state, player, unswitched, optional=done > 0)
        if old is None:
            return
        unswitched.remove(old)
        yield from _adopt(state, player, use.name, but=[old])


def _register_rationalism(level: int) -> None:
    def on_offer(use: Use) -> list[str]:
        fitting = techs.learnable(use.state, use.player, up_to=level)
        return [tech for tech in fitting if use.state.catalog.techs[tech].level == level]

    @action(
        "rationalism",
        at=Timing.START_OF_TURN,
        does=f"learn a level {'I' * level} tech",
        pays={"trade": f"level_{level}"},
        brings=Change.TECH,
        key=f"level-{level}",
        label=f"buy a level {'I' * level} tech",
        needs={
            "not enough trade": lambda use: use.player.trade >= use[f"level_{level}"],
            "no such tech fits your pyramid": on_offer,
        },
    )
    def buy_a_tech(use: Use) -> Flow[None]:
        state, player = use.state, use.player
        tech = yield from techs.choose_tech(state, player, use.name, on_offer(use))
        yield from commit(use, quiet=True)
        gain_trade(state, player, -use[f"level_{level}"], use.name)
        yield from techs.learn(state, player, state.catalog.techs[tech], use.name)


_register_rationalism(1)
_register_rationalism(2)


def _events_left(use: Use) -> int:
    return decks.cards_left(use.state, f"event-{culture.track_level(use.state, use.player)}")


@action(
    "patronage",
    at=Timing.START_OF_TURN,
    does="draw a culture event",
    pays={"culture": "culture"},
    brings=Change.EVENT,
    draws=True,
    needs={"not enough culture": common.has_culture, "the deck is empty": _events_left},
)
def patronage(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    yield from commit(use, quiet=True)
    gain_culture(state, player, -use["culture"], use.name)
    yield from culture.draw_events(state, player, culture.track_level(state, player), 1, use.name)


@stats.TRAVEL_SPEED.on("natural-religion")
def natural_religion(use: Use, armies: int, scouts: int) -> int:
    return use["speed"] if (armies, scouts) == (1, 0) else 0


@triggers.INCOME.on("expansionism")
def expansionism(use: Use) -> dict[str, int]:
    return {"trade": len(use.player.cities) + len(territory.outposts_held(use.state, use.player))}


def _developed(use: Use, city: City) -> bool:
    catalog, markers = use.state.catalog, use.state.board.markers
    lying = {
        markers.get(square) for square in territory.counted_squares(use.state, use.player, city)
    }
    return sum(m in catalog.buildings or m in catalog.wonders for m in lying) >= use["different"]


@stats.PRODUCTION.on("urban-development")
def urban_production(use: Use, city: City) -> int:
    return use["production"] if _developed(use, city) else 0


@stats.ARTS.on("urban-development")
def urban_arts(use: Use, city: City) -> int:
    return use["culture"] if _developed(use, city) else 0


@triggers.INCOME.on("pacifism")
def pacifism(use: Use) -> dict[str, int]:
    _, scouts = figures.on_map(use.state, use.player)
    return {"culture": 1 + bool(scouts)}


@triggers.ARMY_BUILT.on("military-tradition")
def military_tradition(use: Use, first: bool) -> Flow[None]:
    if first:
        yield from units.gain_free_units(use.state, use.player, 1, use.name)
