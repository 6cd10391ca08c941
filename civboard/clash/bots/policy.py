"""Answers every decision but the turn's menu, by rules of thumb and without trying anything."""

from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from civboard.clash.bots import aims, deals, economy, fighting, marching, stock
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import OBJECTIVE
from civboard.clash.rules import scoring
from civboard.clash.rules.picks import PickDecision, PickList, Picks
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option

Wish: TypeAlias = str | Picks
"""An option's id, or all the picks from a list."""


def _with_goods(
    state: State, player: Player, change: Iterable[tuple[str, int]], level: Level
) -> float:
    held = player.goods
    player.goods = held | {good: held[good] + amount for good, amount in change if good in held}
    ahead = horizon(state)
    total = stock.worth(state, player, ahead)
    for card in aims.hoards(state, player) if level.seeks_objectives else ():
        total += aims.card_worth(state, player, card, ahead)
    player.goods = held
    return total


def _gain(state: State, player: Player, decision: Decision, level: Level) -> Option:
    return max(decision.options, key=lambda o: _with_goods(state, player, o.value, level))


def _pay(state: State, player: Player, decision: Decision, level: Level) -> Option:
    def left(option: Option) -> float:
        pieces = sum([amount for good, amount in option.value if good not in player.goods])
        spent = [(good, -amount) for good, amount in option.value]
        # In the last round nothing is worth keeping, except for the actions that are left.
        wild = 0.01 * dict(spent).get("gold", 0)
        return float(_with_goods(state, player, spent, level) - 0.5 * pieces + wild)

    return max((option for option in decision.options if option.value is not None), key=left)


def _card(state: State, player: Player, decision: Decision, level: Level) -> Option:
    """Of the cards to give up, the objective that is furthest from done."""
    held = [option for option in decision.options if option.topic in player.hand[OBJECTIVE]]
    ahead = horizon(state)

    def worth(option: Option) -> float:
        return aims.card_worth(state, player, option.topic, ahead)

    worst = min(held, key=worth, default=decision.options[0])
    return (
        worst
        if not held or len(held) == len(decision.options) or worth(worst) < 0.3
        else decision.options[0]
    )


def _player(state: State, _player: Player, decision: Decision, _level: Level) -> Option:
    """The player to aim a card at: the one with most points for harm, and fewest for a gift."""
    seats = [option for option in decision.options if not option.passes]
    card = state.catalog.cards.get(decision.topic)
    pick = max if card is not None and card.kind == "effect" else min
    return pick(seats, key=lambda option: scoring.score(state, state.players[option.value]))


def _respond(_state: State, _player: Player, decision: Decision, _level: Level) -> Option:
    return decision.options[-1]


_BEST: Final[dict[str, Callable[[State, Player, Decision, Level], Option]]] = {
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
    Kind.FOUND: marching.best_site,
}
_RANKED: Final[dict[str, Callable[[State, Player, Decision, Level], Iterable[Option]]]] = {
    Kind.ADVANCE: economy.ranked_advances,
    Kind.ACTIVATE: economy.ranked_cities,
    Kind.BUILDING: economy.ranked_works,
    Kind.MOVE: marching.next_groups,
    Kind.DESTINATION: marching.destinations,
}
_LISTS: Final[dict[str, Callable[[State, Player, PickList, Level], Iterable[Picks]]]] = {
    Kind.COLLECT: economy.harvests,
    Kind.RECRUIT: economy.levies,
    Kind.GROUP: marching.groups,
}


def _ranked(state: State, decision: Decision, level: Level) -> Iterable[Wish]:
    player, kind = state.players[decision.seat], decision.kind
    if isinstance(decision, PickDecision):
        picking, picked = decision.picking, decision.picked
        lists = _LISTS[kind](state, player, picking, level) if kind in _LISTS else ()
        return (p for p in lists if p and p[: len(picked)] == picked and picking.legal(p))
    if kind in _RANKED:
        return (option.id for option in _RANKED[kind](state, player, decision, level))
    return [_BEST[kind](state, player, decision, level).id] if kind in _BEST else ()


def choice(state: State, decision: Decision, level: Level) -> Wish:
    """The rules put a sensible default first, which answers what has no rule of thumb."""
    default = decision.default if isinstance(decision, PickDecision) else decision.options[0].id
    return next(iter(_ranked(state, decision, level)), default)


def option_for(decision: Decision, choice: Wish) -> Option:
    """The option that makes a choice. For picks from a list, it is the next pick."""
    if isinstance(choice, str) or not isinstance(decision, PickDecision):
        return decision.find(str(choice)) or decision.options[0]
    if not decision.picked and decision.kind == Kind.COLLECT:
        # A card is worth playing on a Collect that could use more.
        cards = [option for option in decision.options if option.secret]
        if cards and len(choice) == decision.picking.most:
            return cards[0]
    return (decision.find(decision.towards(choice)) if choice else None) or decision.options[0]


def answer(state: State, decision: Decision, level: Level) -> Option:
    return option_for(decision, choice(state, decision, level))
