"""The base game's wonders."""

from collections.abc import Mapping

from civboard.civilization.cards import common
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import city_actions, culture, figures, production, techs, treasury
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.city_actions import HARVEST
from civboard.engine.decision import Flow
from civboard.kit.ask import choose


@triggers.INCOME.on("stonehenge", "louvre", "colossus")
def printed_income(use: Use) -> Mapping[str, int]:
    return use.card.numbers


@triggers.TURN_STARTS.on("panama-canal")
def a_coin_each_turn(use: Use) -> None:
    treasury.gain_coin(use.state, use.player, use.name, use.card.id)


@triggers.TURN_STARTS.on("sydney-opera-house", order=common.A_FREE_STEP)
def a_step_each_turn(use: Use) -> Flow[None]:
    yield from culture.free_steps(use.state, use.player, 1, use.name)


def _spare_figures(use: Use) -> list[str]:
    return [figure for figure, left in figures.unbuilt(use.state, use.player).items() if left > 0]


def _room_in_the_gardens(use: Use) -> list[int]:
    return figures.standing_room(use.state, use.player, [use.player.wonders[use.card.id]])


@action(
    "hanging-gardens",
    at=Timing.START_OF_TURN,
    does="a free army or scout",
    needs={
        "all your figures are built": _spare_figures,
        "its square is full": _room_in_the_gardens,
    },
)
def a_free_figure(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    figure = yield from production.choose_free_item(state, player, _spare_figures(use), use.name)
    if figure and (yield from commit(use, quiet=True)):
        yield from production.deliver(state, player, figure, player.wonders[use.card.id], use.name)


@action(
    "statue-of-liberty",
    at=Timing.START_OF_TURN,
    does="learn a tech that a rival knows",
    brings=Change.TECH,
    needs=common.A_RIVALS_TECH,
)
def learn_from_a_rival(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from techs.learn_one_of(use.state, use.player, common.rivals_techs(use), use.name)


def _harvests(use: Use) -> dict[str, int]:
    return city_actions.harvest_choices(use.state, use.player, use.city)


@action(
    "angkor-wat",
    at=Timing.CITY_ACTION,
    does="two resources, as this city's action",
    label="harvest two",
    needs={**common.city_may(HARVEST), "nothing to harvest": _harvests},
)
def harvest_twice(use: Use) -> Flow[None]:
    state, player, city, squares = use.state, use.player, use.city, _harvests(use)
    picked: list[str] = []
    for prompt in ("Harvest which resource first?", "And which second?"):
        left = [kind for kind in squares if state.market.resources[kind] > picked.count(kind)]
        if left:
            options = [treasury.resource_option(state, player, "harvest", kind) for kind in left]
            picked.append(
                (yield from choose(player, DecisionKind.RESOURCE, prompt, options, use.card.id))
            )
    if (
        yield from city_actions.begin(
            state, player, city, HARVEST, f"harvests {' and '.join(picked)}"
        )
    ):
        yield from commit(use, quiet=True)
        player.harvested += tuple(sorted({squares[kind] for kind in picked}))
        for kind in picked:
            if state.market.resources[kind]:
                treasury.take_resource(state, player, kind, use.name)
        yield from city_actions.finish(state, player, city, HARVEST)
