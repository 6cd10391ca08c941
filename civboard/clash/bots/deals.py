"""Trades: a computer proposes a swap that helps both sides, and judges those that it is offered."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from civboard.clash.bots import stock, warfare
from civboard.clash.bots.horizon import actions_left, horizon
from civboard.clash.bots.levels import LEVELS, Level
from civboard.clash.content.kinds import Kind
from civboard.clash.content.terms import GOODS, OBJECTIVE, WONDER
from civboard.clash.rules import deals
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.picks import PickDecision
from civboard.clash.rules.treasury import room
from civboard.clash.state.game import Lot, State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option
from civboard.kit.bots import Answer, BotQuestion
from civboard.kit.deals import ACCEPT, REFUSE, Objection

_WORTH_A_WORD: Final = 0.09
"""The least that each side must gain for a swap to be proposed."""
_KEEPS: Final = {OBJECTIVE: 1.0, WONDER: 1.2}
_UNSEEN_CARD: Final = 0.15
"""The worth of a card received unseen. It is low, since players give away their poor cards."""


def _gain(state: State, player: Player, given: Iterable[str], got: Iterable[str]) -> float:
    """What a player gains by exchanging these goods, in victory points.

    Every level values goods alike here, so that a proposer can foresee the answer.
    """
    ahead, goods = horizon(state, LEVELS["normal"]), Counter(player.goods)
    goods.subtract(given)
    for good, amount in Counter(got).items():
        goods[good] = min(goods[good] + amount, player.goods[good] + room(state, player, good))
    actions = actions_left(state, player, ahead)
    after, now = (ahead.weigh(stock.goods(held, ahead, actions)) for held in (goods, player.goods))
    return after - now


def _lot_gain(state: State, player: Player, given: Lot, got: Lot) -> float:
    decks = (*given.asked, *(deck for deck, _, _ in given.cards))
    cards = _UNSEEN_CARD * (len(got.cards) + len(got.asked)) - sum(
        _KEEPS.get(d, 0.5) for d in decks
    )
    return cards + _gain(state, player, given.goods, got.goods)


def objection(state: State, given: Lot, got: Lot) -> Objection | None:
    """Why the owner of `given` would not make this trade. None if they would."""
    player, partner = state.players[given.seat], state.players[got.seat]
    gain = _lot_gain(state, player, given, got)
    if gain > max(0.0, 0.5 * warfare.spite(state) * _lot_gain(state, partner, got, given)):
        return None
    if gain > 0:
        return Objection.HELPS_RIVAL
    paid, received = (len(lot.goods) + len(lot.asked) + len(lot.cards) for lot in (given, got))
    return Objection.TOO_LITTLE if paid > received else Objection.NEEDED


def verdict(state: State, player: Player, _decision: Decision, _level: Level) -> Option:
    assert state.deal is not None
    given, got = sorted(state.deal, key=lambda lot: lot.seat != player.seat)
    return REFUSE if objection(state, given, got) else ACCEPT


def _best_swap(
    state: State, player: Player, among: Iterable[Player]
) -> tuple[int, str, str] | None:
    swaps = []
    for partner in among:
        for given in (good for good in GOODS if player.goods[good] >= 3):
            for asked in (good for good in GOODS if partner.goods[good] >= 3 > player.goods[good]):
                gain = _gain(state, player, [given], [asked])
                if (
                    gain < _WORTH_A_WORD
                    or deals.swap_key(partner.seat, given, asked) in player.refused
                ):
                    continue
                if _gain(state, partner, [asked], [given]) >= _WORTH_A_WORD:
                    swaps.append((gain, (partner.seat, given, asked)))
    return max(swaps)[1] if swaps else None


def _partners(question: BotQuestion[State], state: State, player: Player) -> list[Player]:
    return [
        one for one in state.rivals(player) if question.proposals or one.seat not in question.people
    ]


def opening(question: BotQuestion[State], state: State, level: Level) -> Answer | None:
    """Choose Trade from the turn's menu if a good swap exists, at most once a turn."""
    player = state.players[question.decision.seat]
    if (
        not level.proposes
        or question.hint
        or any(d.startswith(deals.PROPOSED) for d in player.this_turn)
    ):
        return None
    offered = question.decision.find(MainAction.TRADE)
    worthwhile = offered and _best_swap(state, player, _partners(question, state, player))
    return Answer(MainAction.TRADE.value) if worthwhile else None


def terms(question: BotQuestion[State], state: State) -> Option | None:
    """The next answer in proposing the best swap: first the partner, then the goods."""
    decision, player = question.decision, state.players[question.decision.seat]
    if decision.kind == Kind.TRADE_PARTNER:
        swap = _best_swap(state, player, _partners(question, state, player))
        return next(
            (option for option in decision.options if swap and option.value == swap[0]), None
        )
    if decision.kind != Kind.TRADE_TERMS or not isinstance(decision, PickDecision):
        return None
    partner = state.players[int(player.this_turn[-1].removeprefix(f"{deals.PROPOSED}:"))]
    if swap := _best_swap(state, player, [partner]):
        items = [item.value for item in decision.picking.items]
        picks = (
            items.index(deals.DealItem(True, swap[1])),
            items.index(deals.DealItem(False, swap[2])),
        )
        if picks[: len(decision.picked)] == decision.picked:
            return decision.find(decision.towards(picks))
    return None
