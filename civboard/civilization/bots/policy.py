"""Which rule of thumb answers which kind of decision."""

from collections.abc import Callable, Sequence
from typing import Final

from civboard.civilization.bots import (
    battles,
    building,
    deals,
    detours,
    lookahead,
    map_cards,
    movement,
    research,
    settling,
    spending,
    timed_cards,
)
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import GIVES_A_COIN, GIVES_TRADE
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.rules.deals import TOPIC as DEAL
from civboard.engine.decision import Option


def answer(bot: Bot) -> Option:
    """The option that the rules of thumb pick. Without a rule, the likeliest options are tried."""
    if bot.decision.kind in _MENUS:
        bot.options = tuple(o for o in bot.options if not spending.needs_a_costly_gift(bot, o))
        if option := timed_cards.due(bot):
            return option
    return _RULES.get(bot.decision.kind, _unknown)(bot)


def _unknown(bot: Bot) -> Option:
    searched = (*map_cards.MOVERS, map_cards.LANDSCAPER)
    if bot.decision.topic in searched and bot.level.looks_ahead:
        return map_cards.choose(bot)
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
    ability = lookahead.best_ability(bot, answer, cards) or map_cards.best_ability(bot)
    return ability or bot.passing or bot.options[0]


def _start_of_turn(bot: Bot) -> Option:
    return (
        settling.best_founding(bot)
        or research.better_government(bot)
        or building.best_placing(bot)
        or building.best_sending(bot)
        or _gift(bot)
        or next(iter(bot.having("collect:")), None)
        or _finish(bot)
    )


def _gift(bot: Bot) -> Option | None:
    """A free ability of a wonder, government, tech or hut. A beginner also swaps techs."""
    for option in bot.having("use:", "play:"):
        card = bot.state.catalog[option.value[0]]
        if not option.price and card.kind in ("wonder", "government", "tech", "hut"):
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
            gain = spending.trade_gain(bot, card.numbers["trade"]) - price
            if gain > 0:
                return option
    return deals.proposal(bot) or _finish(bot, bot.having("play:"))


def _city_management(bot: Bot) -> Option:
    """Pick the next step of City Management.

    Cities act before resources are spent, so that a harvest counts in the same turn.
    """
    abilities = bot.having("use:", "play:")
    if bot.having("city:"):
        return (
            spending.winning_coin(bot, abilities)
            or building.best_boost(bot)
            or spending.culture_step(bot)
            or _next_city(bot)
        )
    return (
        spending.best_spending(bot, abilities)
        or spending.culture_step(bot)
        or _finish(bot, [option for option in abilities if not spending.is_bargain(bot, option)])
    )


def _next_city(bot: Bot) -> Option:
    square = building.next_city(bot).square
    return next(option for option in bot.having("city:") if option.value == square)


def _movement(bot: Bot) -> Option:
    return movement.next_group(bot) or _finish(bot)


def _research(bot: Bot) -> Option:
    cards = lookahead.worth_trying(bot.options)
    if ability := lookahead.best_ability(bot, answer, cards):
        return ability
    return research.best_research(bot)


def _respond(bot: Bot) -> Option:
    state, responses = bot.state, lookahead.worth_trying(bot.options)
    if responses and (state.battle or responses[0].id.endswith(":reveal")):
        return responses[0]
    if state.move and not state.table:
        # Killing figures can wait for the player's own turn, unless they are at the gate.
        stormed = bot.decision.place in bot.me.capital.centres
        responses += [option for option in bot.options if option.topic == timed_cards.HALT]
        return responses[0] if responses and stormed else bot.options[0]
    return lookahead.best_of(bot, answer, [bot.options[0], *responses])


def _pick_city(bot: Bot) -> Option:
    if bot.decision.topic == "gathering" and bot.decision.place is not None:
        return building.choose_receiving_city(bot, bot.decision.place)
    if bot.decision.topic == detours.DISBANDING:
        return detours.choose_disbanding_city(bot)
    card = bot.state.catalog.cards.get(bot.decision.topic)
    if card and "production" in card.numbers:
        return building.choose_boosted_city(bot)
    return _unknown(bot)


def _group(bot: Bot) -> Option:
    if bot.decision.topic in map_cards.MOVERS:
        return _unknown(bot)
    return _first(bot) if bot.decision.topic or bot.state.table else movement.choose_group(bot)


def _square(bot: Bot) -> Option:
    match bot.decision.topic:
        case "route":
            return movement.choose_waypoint(bot)
        case timed_cards.HALT:
            return timed_cards.choose_halted_square(bot)
        case timed_cards.NEW_VILLAGE:
            return timed_cards.choose_village_square(bot)
    return _unknown(bot)


def _player(bot: Bot) -> Option:
    """Pick the player whom a card or a deal is for. A gift goes to whoever can do least with it."""
    topic, players = bot.decision.topic, bot.state.players
    if topic == DEAL:
        return deals.choose_partner(bot)
    if topic in GIVES_A_COIN:
        return min(bot.options, key=lambda option: spending.coin_harm(bot, players[option.value]))
    if topic in GIVES_TRADE:
        return max(bot.options, key=lambda option: bot.forecast(players[option.value]).soonest)
    return _unknown(bot)


def _amount(bot: Bot) -> Option:
    return deals.choose_amount(bot) if bot.decision.topic == DEAL else _unknown(bot)


_MENUS: Final = frozenset(
    {
        Kind.START_OF_TURN,
        Kind.TRADE,
        Kind.CITY_MANAGEMENT,
        Kind.MOVEMENT,
        Kind.RESEARCH,
        Kind.RESPOND,
    }
)
_RULES: Final[dict[str, Callable[[Bot], Option]]] = {
    Kind.CAPITAL: settling.choose_capital,
    Kind.METROPOLIS: settling.choose_metropolis,
    Kind.START_OF_TURN: _start_of_turn,
    Kind.GOVERNMENT: research.choose_government,
    Kind.ADOPT_POLICY: research.choose_listed,
    Kind.DROP_POLICY: research.drop_policy,
    Kind.INVEST: research.choose_listed,
    Kind.TRADE: _trade,
    Kind.DEAL_DRAFT: deals.choose_draft,
    Kind.DEAL_ANSWER: deals.choose_answer,
    Kind.DEAL_PICK: spending.choose_discard,
    Kind.CITY_MANAGEMENT: _city_management,
    Kind.CITY_ACTION: building.choose_action,
    Kind.SECOND_ITEM: building.choose_action,
    Kind.FREE_ITEM: building.choose_free_item,
    Kind.UNIT: building.choose_unit,
    Kind.PICK_CITY: _pick_city,
    Kind.PLACE_MARKER: building.choose_marker_square,
    Kind.PLACE_FIGURE: movement.choose_figure_square,
    Kind.PAY: spending.choose_payment,
    Kind.RESOURCE: spending.choose_resource,
    Kind.KEEP: spending.choose_keep,
    Kind.DISCARD: spending.choose_discard,
    Kind.ADVANCE: _last,
    Kind.MOVEMENT: _movement,
    Kind.GROUP: _group,
    Kind.MOVING: movement.choose_step,
    Kind.BATTLE_TURN: battles.choose_play,
    Kind.FRONT: battles.choose_front,
    Kind.LOOT: battles.choose_loot,
    Kind.RESEARCH: _research,
    Kind.RESPOND: _respond,
    Kind.CIVILIZATION: _first,
    Kind.SETTLER: _last,
    Kind.SAVE_UNIT: _first,
    Kind.ORDER: _first,
    Kind.CITY_MARKER: _first,
    Kind.SQUARE: _square,
    Kind.PLAYER: _player,
    Kind.AMOUNT: _amount,
    Kind.ROW: _first,
    Kind.COIN: spending.choose_coin,
    Kind.LEARN: research.choose_tech,
}
