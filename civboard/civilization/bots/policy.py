"""Which rule of thumb answers which kind of decision."""

from collections.abc import Callable, Sequence
from typing import Final

from civboard.civilization.bots import (
    building,
    deals,
    fighting,
    learning,
    lookahead,
    marching,
    race,
    settling,
    stores,
)
from civboard.civilization.bots.mind import Mind
from civboard.civilization.rules import great_people
from civboard.engine.decision import Option

# How near victory must be, in turns, for a search of the race; and how much it visits.
RESEARCH_SIGHT, RESEARCH_POSITIONS, RESEARCH_WIDTH = 9, 900, 3
ACTION_SIGHT, ACTION_POSITIONS = 5.5, 350


def answer(mind: Mind) -> Option:
    return _RULES.get(mind.decision.kind, _unknown)(mind)


def _unknown(mind: Mind) -> Option:
    return lookahead.best_of(mind, answer, lookahead.shortlist(mind))


def _first(mind: Mind) -> Option:
    return mind.options[0]


def _last(mind: Mind) -> Option:
    return mind.options[-1]


def _finish(mind: Mind, tried: Sequence[Option] | None = None) -> Option:
    """Play any card that does good, or else end the player's part."""
    cards = lookahead.worth_trying(mind.options if tried is None else tried)
    reveals = [option for option in cards if option.id.endswith(":reveal")]
    if reveals:
        return reveals[0]
    return lookahead.best_ability(mind, answer, cards) or mind.passing or mind.options[0]


def _start_of_turn(mind: Mind) -> Option:
    return (
        settling.best_founding(mind)
        or learning.better_government(mind)
        or _placing(mind)
        or _gift(mind)
        or _finish(mind)
    )


def _placing(mind: Mind) -> Option | None:
    for option in mind.having("place:"):
        works, squares = building.Works(mind), great_people.sites(mind.state, mind.me, option.value)
        if any(works.marker_gain(option.value, square) > 1 for square in squares):
            return option
    return None


def _gift(mind: Mind) -> Option | None:
    """What a wonder, a government or a hut gives for nothing. A beginner swaps techs, too."""
    for option in mind.having("use:", "play:"):
        card = mind.state.catalog[option.value[0]]
        if not option.cost and card.kind in ("wonder", "government", "tech", "hut"):
            return option
        if "level" in card.numbers and not mind.level.looks_ahead:
            # A rival who may refuse is asked only once, so this cannot go on for ever.
            return option
    return None


def _trade(mind: Mind) -> Option:
    for option in mind.having("use:"):
        card = mind.state.catalog[option.value[0]]
        if "trade" in card.numbers and card.cost:
            price = 0.8 * stores.Stores(mind).loss(card.cost[0]) + 2 / len(mind.rivals)
            if stores.trade_gain(mind, card.numbers["trade"]) > price:
                return option
    return _finish(mind, mind.having("play:"))


def _city_management(mind: Mind) -> Option:
    """Cities act before resources are spent, so that a harvest counts in the same turn."""
    if cities := mind.having("city:"):
        return building.best_boost(mind) or stores.culture_step(mind) or cities[0]
    abilities = mind.having("use:", "play:")
    return (
        stores.best_spending(mind, abilities)
        or stores.culture_step(mind)
        or _finish(mind, [option for option in abilities if not stores.is_bargain(mind, option)])
    )


def _movement(mind: Mind) -> Option:
    return marching.next_group(mind) or _finish(mind)


def _research(mind: Mind) -> Option:
    cards = lookahead.worth_trying(mind.options)
    if ability := lookahead.best_ability(mind, answer, cards):
        return ability
    ranking = learning.research_ranking(mind)
    if race.in_sight(mind, RESEARCH_SIGHT):
        return race.fastest(mind, answer, ranking[:RESEARCH_WIDTH], RESEARCH_POSITIONS)
    return ranking[0]


def _city_action(mind: Mind) -> Option:
    ranking = building.action_ranking(mind)
    if race.in_sight(mind, ACTION_SIGHT):
        return race.fastest(mind, answer, building.varied(ranking), ACTION_POSITIONS)
    return ranking[0]


def _respond(mind: Mind) -> Option:
    state, responses = mind.state, lookahead.worth_trying(mind.options)
    if responses and (state.battle or responses[0].id.endswith(":reveal")):
        return responses[0]
    if state.move and not state.table:
        # Killing figures can wait for the player's own turn, unless they are at the gate.
        stormed = mind.decision.place in mind.me.capital.centres
        return responses[0] if responses and stormed else mind.options[0]
    return lookahead.best_of(mind, answer, [mind.options[0], *responses])


def _pick_city(mind: Mind) -> Option:
    card = mind.state.catalog.cards.get(mind.decision.topic)
    if card and "production" in card.numbers:
        return building.choose_boosted_city(mind, card.numbers["production"])
    return _unknown(mind)


def _group(mind: Mind) -> Option:
    return _first(mind) if mind.decision.topic or mind.state.table else marching.choose_group(mind)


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
    "city-action": _city_action,
    "second-item": lambda mind: building.action_ranking(mind)[0],
    "free-item": building.choose_free_item,
    "unit": building.choose_unit,
    "pick-city": _pick_city,
    "place-marker": building.choose_marker_square,
    "place-figure": marching.choose_figure_square,
    "pay": stores.choose_payment,
    "resource": stores.choose_resource,
    "keep": stores.choose_keep,
    "discard": stores.choose_discard,
    "advance": _last,
    "movement": _movement,
    "group": _group,
    "moving": marching.choose_step,
    "battle-turn": fighting.choose_play,
    "front": fighting.choose_front,
    "loot": fighting.choose_loot,
    "research": _research,
    "respond": _respond,
    "civilization": _first,
    "settler": _last,
    "save-unit": _first,
    "row": _first,
    "coin": stores.choose_coin,
    "learn": learning.choose_tech,
}
