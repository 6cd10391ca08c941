"""The wonders of Fame and Fortune."""

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.investments import INVESTED
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import MARKET_RESOURCES
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import Timing, TriggerOrder, Use, action
from civboard.civilization.rules import culture, production, treasury
from civboard.civilization.rules.abilities import commit, first_this_turn
from civboard.civilization.rules.decks import cards_left
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose


@action(
    "great-wall",
    at=Timing.START_OF_TURN,
    does="walls for one city",
    label="free walls",
    needs={"all your cities have walls": lambda use: not all(c.walls for c in use.player.cities)},
)
def free_walls(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from production.build_free(use.state, use.player, ["city-walls"], use.name)


@INVESTED.on("machu-picchu")
def a_resource_for_investing(use: Use, card: str) -> Flow[None]:
    if first_this_turn(use):
        yield from treasury.take_any_resource(use.state, use.player, use.name)


@action(
    "taj-mahal",
    at=Timing.START_OF_TURN,
    does="a free building",
    needs={"no building fits": common.free_buildings},
)
def a_free_building(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from production.build_free(
            use.state, use.player, common.free_buildings(use), use.name
        )


@triggers.INCOME.on("big-ben")
def one_of_each_resource(use: Use) -> dict[str, int]:
    return dict.fromkeys(sorted(MARKET_RESOURCES), 1)


@triggers.TURN_STARTS.on(
    "cristo-redentor",
    order=TriggerOrder(
        Change.EVENT,
        lambda use: common.helps_a_draw(use, use["events"]),
        does="draw culture events",
    ),
)
def events_of_any_level(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    options = [
        Option(f"deck:{level}", f"Level {'I' * level}", value=level, final=True)
        for level in (3, 2, 1)
        if cards_left(state, f"event-{level}")
    ]
    if options:
        level = yield from choose(
            player, DecisionKind.DECK, f"{use.name}: draw from which deck?", options
        )
        yield from culture.draw_events(state, player, level, use["events"], use.name)
