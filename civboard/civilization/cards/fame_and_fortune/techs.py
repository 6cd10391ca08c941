"""Mysticism, Ecology and Plastics."""

from civboard.civilization.cards import common
from civboard.civilization.content.cards import TrackSpace
from civboard.civilization.content.ground import TERRAINS
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import figures, geography, production, units
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_rival, choose_square
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose


@action(
    "mysticism",
    at=Timing.CITY_MANAGEMENT,
    does="a rival discards a coin token",
    needs=common.A_RIVAL_WITH_COINS,
)
def spy_on_a_treasury(use: Use) -> Flow[None]:
    prompt = "Who discards a coin token?"
    rival = yield from choose_rival(
        use.state, use.player, prompt, common.with_coins(use), use.card.id
    )
    if (yield from commit(use, f"against {rival.name}", [rival])):
        yield from common.discard_coin_of(use, rival)


@stats.STEP_TRADE.on("ecology")
def cheaper_steps(use: Use, space: TrackSpace) -> int:
    return -common.per_coins(use)


def _reshapable(use: Use) -> list[int]:
    empty = geography.empty_squares(use.state)
    return [square for square in empty if geography.terrain(use.state, square) != "mountain"]


@action(
    "ecology",
    at=Timing.START_OF_TURN,
    does="change an empty square's terrain",
    needs={"no square is empty": _reshapable},
)
def reshape_the_land(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    square = yield from choose_square(
        state, player, "Change which square?", _reshapable(use), topic=topic
    )
    options = [
        Option(f"terrain:{terrain}", terrain.title(), value=terrain)
        for terrain in TERRAINS.values()
        if terrain not in ("mountain", geography.terrain(state, square))
    ]
    to = yield from choose(player, DecisionKind.TERRAIN, "Into what?", options, topic)
    if (yield from commit(use, f"on {square_name(square)}", places=(square,))):
        geography.change_terrain(state, player, square, to, use.name)


action(
    "plastics",
    at=Timing.CITY_MANAGEMENT,
    does="+{production} production in one city",
    needs=common.A_READY_CITY,
)(common.boost_a_city)


def _anything(use: Use) -> list[str]:
    state, player = use.state, use.player
    spare = [figure for figure in figures.FIGURES if production.free_sites(state, player, figure)]
    return [*common.free_buildings(use), *spare, *units.buildable_units(state, player)]


@action(
    "plastics",
    at=Timing.START_OF_TURN,
    does="a free unit, figure or building",
    key="build",
    label="free item",
    free=True,
    needs={"nothing can be built": _anything},
)
def build_anything(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from production.build_free(use.state, use.player, _anything(use), use.name)
