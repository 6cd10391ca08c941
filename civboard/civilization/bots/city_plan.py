"""Planning the actions of all of a player's cities together."""

from itertools import product
from typing import Final, NamedTuple

from civboard.civilization.bots.build_values import BuildValues
from civboard.civilization.bots.coin_plan import BY_CULTURE
from civboard.civilization.bots.spending import coin_worth
from civboard.civilization.rules import city_actions, yields
from civboard.civilization.state.player import City
from civboard.engine.decision import Option

NEXT_TURN: Final = 0.5
"""The share of a coin's worth that its price in culture has a turn early."""


class Action(NamedTuple):
    """What one city's action brings: the worth of what it builds, or culture, or resources.

    Culture and resources are priced later, since their worth depends on what the other cities do.
    """

    worth: float = 0
    culture: int = 0
    resources: tuple[str, ...] = ()


class CityPlan:
    """Values one city's options by the best turn that the cities still to act can make of each."""

    def __init__(self, values: BuildValues, city: City) -> None:
        self._values, self._city = values, city
        ready = city_actions.ready_cities(values.state, values.me)
        others = [self._actions(other) for other in ready if other is not city]
        self._rests = [_together(*actions) for actions in product(*others)]
        self._harvests: dict[tuple[str, ...], float] = {}
        self._idle = self._best_turn(Action())

    def _actions(self, city: City) -> list[Action]:
        state, me = self._values.state, self._values.me
        return [
            Action(self._values.best_product(city, 0)),
            Action(culture=yields.arts(state, me, city)),
            *(Action(resources=(kind,)) for kind in city_actions.harvest_choices(state, me, city)),
        ]

    def worth(self, option: Option) -> float:
        values = self._values
        if option.id == city_actions.ARTS:
            action = Action(culture=yields.arts(values.state, values.me, self._city))
        elif option.id.startswith("harvest:"):
            action = Action(resources=(option.value,))
        else:
            return values.action(self._city, option)
        return self._best_turn(action) - self._idle

    def _best_turn(self, action: Action) -> float:
        turns = [_together(action, rest) for rest in self._rests]
        return max(t.worth + self._culture(t.culture) + self._harvest(t.resources) for t in turns)

    def _harvest(self, resources: tuple[str, ...]) -> float:
        if resources not in self._harvests:
            stock = self._values.state.market.resources
            taken = [r for i, r in enumerate(resources) if resources[:i].count(r) < stock[r]]
            self._harvests[resources] = self._values.resource_values.exchange((), taken)
        return self._harvests[resources]

    def _culture(self, gained: int) -> float:
        bot, me = self._values.bot, self._values.me
        worth, room = gained * bot.prices.culture, bot.mine.coin_room(BY_CULTURE)
        if BY_CULTURE not in me.techs or room <= 0:
            return worth
        price, held = bot.state.catalog[BY_CULTURE].numbers["culture"], me.culture + gained
        coins = 0.0
        if BY_CULTURE not in me.used and held >= price:
            coins, held, room = min(90, coin_worth(bot, BY_CULTURE)), held - price, room - 1
        if room:
            coins += NEXT_TURN * bot.prices.coin * min(1, held / price)
        return coins + worth / 2


def _together(*actions: Action) -> Action:
    return Action(
        sum(action.worth for action in actions),
        sum(action.culture for action in actions),
        tuple(sorted(kind for action in actions for kind in action.resources)),
    )
