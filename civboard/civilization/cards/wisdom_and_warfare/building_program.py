"""The fourth city action: a building program doubles the next production."""

from typing import Final

from civboard.civilization.cards import common
from civboard.civilization.cards.relics import WISDOM
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import city_actions, yields
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import without

PROGRAM: Final = "building-program"


@action(
    WISDOM,
    at=Timing.CITY_ACTION,
    does="double this city's outskirts when it next produces",
    key=PROGRAM,
    label="Building program",
    topic=PROGRAM,
    once=None,
    needs={
        "this city has one": lambda use: PROGRAM not in use.city.markers,
        **common.city_may(PROGRAM),
    },
)
def start(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, use.city
    if (yield from city_actions.begin(state, player, city, PROGRAM, "starts a building program")):
        city.markers += (PROGRAM,)
        yield from city_actions.finish(state, player, city, PROGRAM)


@stats.PRODUCTION.on(WISDOM, label="building program")
def double_the_outskirts(use: Use, city: City) -> int:
    return (
        yields.outskirts_production(use.state, use.player, city) if PROGRAM in city.markers else 0
    )


@triggers.CITY_ACTED.on(WISDOM)
def use_it_up(use: Use, actor: Player, city: City, kind: str) -> None:
    if actor is use.player and kind == city_actions.PRODUCE and PROGRAM in city.markers:
        city.markers = without(city.markers, PROGRAM)
        text = f"The building program of {actor.name}'s {city.name} is used up."
        tell(use.state, actor, EventKind.NOTE, text, places=(city.square,), topic=PROGRAM)
