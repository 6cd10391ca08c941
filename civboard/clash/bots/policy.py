"""Answers every decision but the turn's menu, by rules of thumb and without trying anything."""

from collections.abc import Callable
from typing import Final

from civboard.clash.bots import deals, economy, evaluation, fighting, marching
from civboard.clash.bots.horizon import actions_left, goods_worth, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.content.terms import OBJECTIVE
from civboard.clash.rules import scoring
from civboard.clash.rules.ask import Kind
from civboard.clash.rules.picks import PickDecision, PickList, Picks
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option


def _gain(state: State, player: Player, decision: Decision) -> Option:
    ahead, held = horizon(state), player.goods

    def worth(option: Option) -> float:
        player.goods = held | {good: held[good] + amount for good, amount in option.value}
        total = evaluation.stock_worth(state, player, ahead)
        player.goods = held
        return total

    return max(decision.options, key=worth)


def _pay(state: State, player: Player, decision: Decision) -> Option:
    ahead = horizon(state)
    actions = actions_left(state, player, ahead)

    def left(option: Option) -> float:
        spent = dict(option.value)
        goods = {good: amount - spent.pop(good, 0) for good, amount in player.goods.items()}
        return goods_worth(goods, ahead, actions) - 0.5 * sum(spent.values())

    return max((option for option in decision.options if option.value is not None), key=left)


def _card(state: State, player: Player, decision: Decision) -> Option:
    """Of the cards to give up, the objective that is furthest from done."""
    held = [option for option in decision.options if option.topic in player.hand[OBJECTIVE]]
    ahead = horizon(state)

    def worth(option: Option) -> float:
        return evaluation.objective_worth(state, player, option.topic, ahead)

    worst = min(held, key=worth, default=decision.options[0])
    return (
        worst
        if not held or len(held) == len(decision.options) or worth(worst) < 0.3
        else decision.options[0]
    )


def _player(state: State, _player: Player, decision: Decision) -> Option:
    """Harm goes to the leader, and a gift to whoever is last."""
    seats = [option for option in decision.options if not option.passes]
    card = state.catalog.cards.get(decision.topic)
    pick = max if card is not None and card.kind == "effect" else min
    return pick(seats, key=lambda option: scoring.score(state, state.players[option.value]))


def _respond(_state: State, _player: Player, decision: Decision) -> Option:
    return decision.options[-1]


_SIMPLE: Final[dict[str, Callable[[State, Player, Decision], Option]]] = {
    Kind.GAIN: _gain,
    Kind.PAY: _pay,
    Kind.CARD: _card,
    Kind.PLAYER: _player,
    Kind.RESPOND: _respond,
    Kind.TACTIC: fighting.tactic,
    Kind.RETREAT: fighting.retreat,
    Kind.INFLUENCE: fighting.influence,
    Kind.BARBARIAN_SITE: fighting.far_from_home,
    Kind.BARBARIAN_UNIT: fighting.far_from_home,
    Kind.PIRATES: fighting.far_from_home,
    Kind.EXHAUST: fighting.far_from_home,
    Kind.TRADE_ANSWER: deals.verdict,
}
_BY_LEVEL: Final[dict[str, Callable[[State, Player, Decision, Level], Option]]] = {
    Kind.ADVANCE: economy.best_advance,
    Kind.ACTIVATE: economy.best_city,
    Kind.BUILDING: economy.best_work,
    Kind.FOUND: marching.best_site,
    Kind.MOVE: marching.next_group,
    Kind.DESTINATION: marching.destination,
}
_LISTS: Final[dict[str, Callable[[State, Player, PickList, Level], Picks]]] = {
    Kind.COLLECT: economy.harvest,
    Kind.RECRUIT: economy.recruits,
    Kind.GROUP: marching.group,
}


def picks_for(state: State, decision: PickDecision, level: Level) -> Picks:
    choose = _LISTS.get(decision.kind)
    picks = choose(state, state.players[decision.seat], decision.picking, level) if choose else ()
    return picks if picks and decision.picking.legal(picks) else decision.picking.default


def step_towards(decision: PickDecision, picks: Picks) -> Option:
    if not decision.picked and decision.kind == Kind.COLLECT:
        # A card is worth playing on a Collect that could use more.
        cards = [option for option in decision.options if option.secret]
        if cards and len(picks) == decision.picking.most:
            return cards[0]
    on_course = picks and picks[: len(decision.picked)] == decision.picked
    option = decision.find(decision.towards(picks)) if on_course else None
    return option or decision.options[0]


def answer(state: State, decision: Decision, level: Level) -> Option:
    """The rules put a sensible default first, which answers whatever is not listed here."""
    player = state.players[decision.seat]
    if isinstance(decision, PickDecision):
        return step_towards(decision, picks_for(state, decision, level))
    if decision.kind in _BY_LEVEL:
        return _BY_LEVEL[decision.kind](state, player, decision, level)
    if decision.kind in _SIMPLE:
        return _SIMPLE[decision.kind](state, player, decision)
    return decision.options[0]
