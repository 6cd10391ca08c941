"""Which rule of thumb answers which kind of decision."""

from collections.abc import Callable
from typing import Final

from civboard.civilization.bots import (
    building,
    deals,
    fighting,
    learning,
    marching,
    settling,
    stores,
)
from civboard.civilization.bots.mind import Mind
from civboard.civilization.rules import great_people
from civboard.engine.decision import Decision, Option

_NEVER: Final = ("deal", "send:", "via")


def obvious(decision: Decision) -> Option | None:
    """The answer, if it takes no look at the table."""
    options = decision.options
    if len(options) > 1 and decision.rest:
        options = tuple(option for option in options if not option.id.startswith(_NEVER))
    return options[0] if len(options) == 1 else None


def answer(mind: Mind) -> Option:
    return _RULES.get(mind.decision.kind, _first)(mind)


def _first(mind: Mind) -> Option:
    return mind.options[0]


def _last(mind: Mind) -> Option:
    return mind.options[-1]


def _finish(mind: Mind) -> Option:
    return mind.passing or mind.options[0]


def _start_of_turn(mind: Mind) -> Option:
    return (
        settling.best_founding(mind)
        or learning.better_government(mind)
        or _placing(mind)
        or _finish(mind)
    )


def _placing(mind: Mind) -> Option | None:
    for option in mind.having("place:"):
        works, squares = building.Works(mind), great_people.sites(mind.state, mind.me, option.value)
        if any(works.marker_gain(option.value, square) > 1 for square in squares):
            return option
    return None


def _trade(mind: Mind) -> Option:
    for option in mind.having("use:"):
        card = mind.state.catalog[option.value[0]]
        if "trade" in card.numbers and card.cost:
            price = 0.8 * stores.Stores(mind).loss(card.cost[0]) + 2 / len(mind.rivals)
            if learning.Purse(mind).gain(card.numbers["trade"]) > price:
                return option
    return _finish(mind)


def _city_management(mind: Mind) -> Option:
    """Cities act first, so that what they harvest can be spent in the same turn."""
    if cities := mind.having("city:"):
        return building.best_boost(mind) or cities[0]
    return (
        stores.best_spending(mind, mind.having("use:"))
        or stores.culture_step(mind)
        or _finish(mind)
    )


def _movement(mind: Mind) -> Option:
    return marching.next_group(mind) or _finish(mind)


_RULES: Final[dict[str, Callable[[Mind], Option]]] = {
    "capital": settling.choose_capital,
    "metropolis": settling.choose_metropolis,
    "start-of-turn": _start_of_turn,
    "government": learning.choose_government,
    "adopt-policy": learning.choose_listed,
    "drop-policy": learning.drop_policy,
    "invest": learning.choose_listed,
    "trade": _trade,
    "deal-draft": deals.choose_draft,
    "deal-answer": deals.choose_answer,
    "deal-pick": stores.choose_discard,
    "city-management": _city_management,
    "city-action": building.choose_action,
    "second-item": building.choose_action,
    "free-item": building.choose_free_item,
    "unit": building.choose_unit,
    "pick-city": building.choose_boosted_city,
    "place-marker": building.choose_marker_square,
    "place-figure": marching.choose_figure_square,
    "pay": stores.choose_payment,
    "resource": stores.choose_resource,
    "keep": stores.choose_keep,
    "discard": stores.choose_discard,
    "advance": _last,
    "movement": _movement,
    "group": marching.choose_group,
    "moving": marching.choose_step,
    "battle-turn": fighting.choose_play,
    "front": fighting.choose_front,
    "loot": fighting.choose_loot,
    "research": learning.choose_research,
    "learn": learning.choose_tech,
}
