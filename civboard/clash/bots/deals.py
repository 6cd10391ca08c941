"""How a computer proposes a trade, and what `easy` and `normal` take one to be worth."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple

from civboard.clash.bots import stock, warfare
from civboard.clash.bots.horizon import actions_left, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.content.kinds import DecisionKind as Kind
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


class Swap(NamedTuple):
    partner: int
    given: str
    """A good, or the deck of a card."""
    asked: str

    def lots(self, player: Player) -> tuple[Lot, Lot]:
        goods, cards = ((self.given,), ()) if self.given in GOODS else ((), (self.given,))
        return Lot(player.seat, goods, cards), Lot(self.partner, (self.asked,))


def _gain(state: State, player: Player, given: Iterable[str], got: Iterable[str]) -> float:
    """By `normal`'s yardstick, which also serves any proposer to foresee the answer."""
    ahead, goods = horizon(state), Counter(player.goods)
    goods.subtract(given)
    for good, amount in Counter(got).items():
        goods[good] = min(goods[good] + amount, player.goods[good] + room(state, player, good))
    actions = actions_left(state, player, ahead)
    after, now = (ahead.weigh(stock.goods(held, ahead, actions)) for held in (goods, player.goods))
    return after - now


def lot_gain(state: State, player: Player, given: Lot, got: Lot, *, keeping: bool = True) -> float:
    """With `keeping`, the player's own cards are taken to be good ones."""
    decks = (*given.asked, *(deck for deck, _, _ in given.cards))
    cards = _UNSEEN_CARD * (len(got.cards) + len(got.asked))
    cards -= sum(_KEEPS.get(deck, 0.5) if keeping else _UNSEEN_CARD for deck in decks)
    return cards + _gain(state, player, given.goods, got.goods)


def objection(state: State, given: Lot, got: Lot) -> Objection | None:
    """Why the owner of `given` would not make this trade. None if they would."""
    player, partner = state.players[given.seat], state.players[got.seat]
    gain = lot_gain(state, player, given, got)
    if gain > max(0.0, 0.5 * warfare.spite(state) * lot_gain(state, partner, got, given)):
        return None
    if gain > 0:
        return Objection.HELPS_RIVAL
    paid, received = (len(lot.goods) + len(lot.asked) + len(lot.cards) for lot in (given, got))
    return Objection.TOO_LITTLE if paid > received else Objection.NEEDED


def verdict(state: State, player: Player, _decision: Decision, _level: Level) -> Option:
    assert state.deal is not None
    given, got = sorted(state.deal, key=lambda lot: lot.seat != player.seat)
    return REFUSE if objection(state, given, got) else ACCEPT


def swaps(state: State, player: Player, among: Iterable[Player]) -> Iterator[tuple[float, Swap]]:
    """The swaps of one good for another by which both sides gain, each with the player's gain."""
    for partner in among:
        for given in (good for good in GOODS if player.goods[good] >= 3):
            for asked in (good for good in GOODS if partner.goods[good] >= 3 > player.goods[good]):
                gain = _gain(state, player, [given], [asked])
                if (
                    gain >= _WORTH_A_WORD
                    and deals.swap_key(partner.seat, given, asked) not in player.refused
                    and _gain(state, partner, [asked], [given]) >= _WORTH_A_WORD
                ):
                    yield gain, Swap(partner.seat, given, asked)


def best_swap(state: State, player: Player, among: Iterable[Player]) -> Swap | None:
    return max(swaps(state, player, among), default=(0.0, None))[1]


def proposal(
    question: BotQuestion[State], find: Callable[[State, Player, list[Player]], Swap | None]
) -> Answer | None:
    """The next step of the one proposal that a computer makes in a turn, if it finds a swap."""
    state, decision = question.view().state, question.decision
    player = state.players[decision.seat]
    partners = [
        one for one in state.rivals(player) if question.proposals or one.seat not in question.people
    ]
    if decision.kind == Kind.TURN:
        proposed = any(deed.startswith(deals.PROPOSED) for deed in player.this_turn)
        free = decision.find(MainAction.TRADE) and not (proposed or question.hint)
        return Answer(MainAction.TRADE.value) if free and find(state, player, partners) else None
    if decision.kind == Kind.TRADE_PARTNER and (swap := find(state, player, partners)):
        return next(Answer(o.id) for o in decision.options if o.value == swap.partner)
    if decision.kind != Kind.TRADE_TERMS or not isinstance(decision, PickDecision):
        return None
    partner = state.players[int(player.this_turn[-1].removeprefix(f"{deals.PROPOSED}:"))]
    if swap := find(state, player, [partner]):
        items = [item.value for item in decision.picking.items]
        picks = (
            items.index(deals.DealItem(True, swap.given)),
            items.index(deals.DealItem(False, swap.asked)),
        )
        if picks[: len(decision.picked)] == decision.picked:
            return Answer(decision.towards(picks))
    return None
