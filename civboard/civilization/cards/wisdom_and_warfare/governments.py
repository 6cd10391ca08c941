"""The replacement governments."""

from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import city_actions, figures, treasury, yields
from civboard.civilization.rules.abilities import commit
from civboard.civilization.state.player import City
from civboard.engine.decision import Flow
from civboard.kit.ask import choose


def _harvests(use: Use) -> dict[str, int]:
    return city_actions.harvestable(use.state, use.player, use.player.cities)


@action(
    "wisdom-and-warfare/feudalism-government",
    at=Timing.START_OF_TURN,
    does="a resource from any of your cities",
    label="harvest",
    needs={"nothing to harvest": _harvests},
)
def feudalism(use: Use) -> Flow[None]:
    state, player, squares = use.state, use.player, _harvests(use)
    options = [treasury.resource_option(state, player, "harvest", resource) for resource in squares]
    resource = yield from choose(
        player, DecisionKind.RESOURCE, "Harvest what?", options, use.card.id
    )
    yield from commit(use)
    city_actions.harvest(state, player, resource, squares[resource], use.name)
    player.used += (city_actions.ANY_ICON,)


@triggers.INCOME.on("wisdom-and-warfare/democracy-government")
def democracy(use: Use) -> dict[str, int]:
    return {"trade": use["trade"]}


@stats.OUTSKIRTS_PRODUCTION.on("wisdom-and-warfare/communism-government")
def communism(use: Use, city: City) -> int:
    made = {
        c.square: yields.printed_production(use.state, use.player, c) for c in use.player.cities
    }
    return max(made.values()) - made[city.square]


@triggers.INCOME.on("wisdom-and-warfare/fundamentalism-government")
def fundamentalism(use: Use) -> dict[str, int]:
    armies, _ = figures.on_map(use.state, use.player)
    return {"culture": armies}
