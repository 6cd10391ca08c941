"""Which rule of thumb answers which kind of decision."""

from collections.abc import Callable, Sequence
from typing import Final

from civboard.civilization.bots import (
    battles,
    building,
    deals,
    lookahead,
    movement,
    race,
    research,
    settling,
    spending,
)
from civboard.civilization.bots.bot import Bot
from civboard.civilization.rules import great_people
from civboard.engine.decision import Option

# How near victory must be, in turns, for a search of the race; and how much it visits.
RESEARCH_SIGHT, RESEARCH_POSITIONS, RESEARCH_WIDTH = 9, 900, 3
ACTION_SIGHT, ACTION_POSITIONS = 5.5, 350


def answer(bot: Bot) -> Option:
    return _RULES.get(bot.decision.kind, _unknown)(bot)


def _unknown(bot: Bot) -> Option:
    return lookahead.best_of(bot, answer, lookahead.shortlist(bot))


def _first(bot: Bot) -> Option:
    return bot.options[0]


def _last(bot: Bot) -> Option:
    return bot.options[-1]


def _finish(bot: Bot, tried: Sequence[Option] | None = None) -> Option:
    """Play any card that does good, or else end the player's part."""
    cards = lookahead.worth_trying(bot.options if tried is None else tried)
    reveals = [option for option in cards if option.id.endswith(":reveal")]
    if reveals:
        return reveals[0]
    return lookahead.best_ability(bot, answer, cards) or bot.passing or bot.options[0]


def _start_of_turn(bot: Bot) -> Option:
    return (
        settling.best_founding(bot)
        or research.better_government(bot)
        or _placing(bot)
        or _gift(bot)
        or _finish(bot)
    )


def _placing(bot: Bot) -> Option | None:
    for option in bot.having("place:"):
        values, squares = (
            building.BuildValues(bot),
            great_people.sites(bot.state, bot.me, option.value),
        )
        if any(values.marker_gain(option.value, square) > 1 for square in squares):
            return option
    return None


def _gift(bot: Bot) -> Option | None:
    """What a wonder, a government or a hut gives for nothing. A beginner swaps techs, too."""
    for option in bot.having("use:", "play:"):
        card = bot.state.catalog[option.value[0]]
        if not option.cost and card.kind in ("wonder", "government", "tech", "hut"):
            return option
        if "level" in card.numbers and not bot.level.looks_ahead:
            # A rival who may refuse is asked only once, so this cannot go on for ever.
            return option
    return None


def _trade(bot: Bot) -> Option:
    for option in bot.having("use:"):
        card = bot.state.catalog[option.value[0]]
        if "trade" in card.numbers and card.cost:
            price = 0.8 * spending.ResourceValues(bot).loss(card.cost[0]) + 2 / len(bot.rivals)
            if spending.trade_gain(bot, card.numbers["trade"]) > price:
                return option
    return _finish(bot, bot.having("play:"))


def _city_management(bot: Bot) -> Option:
    """Cities act before resources are spent, so that a harvest counts in the same turn."""
    if cities := bot.having("city:"):
        return building.best_boost(bot) or spending.culture_step(bot) or cities[0]
    abilities = bot.having("use:", "play:")
    return (
        spending.best_spending(bot, abilities)
        or spending.culture_step(bot)
        or _finish(bot, [option for option in abilities if not spending.is_bargain(bot, option)])
    )


def _movement(bot: Bot) -> Option:
    return movement.next_group(bot) or _finish(bot)


def _research(bot: Bot) -> Option:
    cards = lookahead.worth_trying(bot.options)
    if ability := lookahead.best_ability(bot, answer, cards):
        return ability
    ranking = research.research_ranking(bot)
    if race.in_sight(bot, RESEARCH_SIGHT):
        return race.fastest(bot, answer, ranking[:RESEARCH_WIDTH], RESEARCH_POSITIONS)
    return ranking[0]


def _city_action(bot: Bot) -> Option:
    ranking = building.action_ranking(bot)
    if race.in_sight(bot, ACTION_SIGHT):
        return race.fastest(bot, answer, building.varied(ranking), ACTION_POSITIONS)
    return ranking[0]


def _respond(bot: Bot) -> Option:
    state, responses = bot.state, lookahead.worth_trying(bot.options)
    if responses and (state.battle or responses[0].id.endswith(":reveal")):
        return responses[0]
    if state.move and not state.table:
        # Killing figures can wait for the player's own turn, unless they are at the gate.
        stormed = bot.decision.place in bot.me.capital.centres
        return responses[0] if responses and stormed else bot.options[0]
    return lookahead.best_of(bot, answer, [bot.options[0], *responses])


def _pick_city(bot: Bot) -> Option:
    card = bot.state.catalog.cards.get(bot.decision.topic)
    if card and "production" in card.numbers:
        return building.choose_boosted_city(bot, card.numbers["production"])
    return _unknown(bot)


def _group(bot: Bot) -> Option:
    return _first(bot) if bot.decision.topic or bot.state.table else movement.choose_group(bot)


_RULES: Final[dict[str, Callable[[Bot], Option]]] = {
    "capital": settling.choose_capital,
    "metropolis": settling.choose_metropolis,
    "start-of-turn": _start_of_turn,
    "government": research.choose_government,
    "adopt-policy": research.choose_listed,
    "drop-policy": research.drop_policy,
    "invest": research.choose_listed,
    "trade": _trade,
    "deal-draft": deals.choose_draft,
    "deal-answer": deals.choose_answer,
    "deal-pick": spending.choose_discard,
    "city-management": _city_management,
    "city-action": _city_action,
    "second-item": lambda bot: building.action_ranking(bot)[0],
    "free-item": building.choose_free_item,
    "unit": building.choose_unit,
    "pick-city": _pick_city,
    "place-marker": building.choose_marker_square,
    "place-figure": movement.choose_figure_square,
    "pay": spending.choose_payment,
    "resource": spending.choose_resource,
    "keep": spending.choose_keep,
    "discard": spending.choose_discard,
    "advance": _last,
    "movement": _movement,
    "group": _group,
    "moving": movement.choose_step,
    "battle-turn": battles.choose_play,
    "front": battles.choose_front,
    "loot": battles.choose_loot,
    "research": _research,
    "respond": _respond,
    "civilization": _first,
    "settler": _last,
    "save-unit": _first,
    "row": _first,
    "coin": spending.choose_coin,
    "learn": research.choose_tech,
}
