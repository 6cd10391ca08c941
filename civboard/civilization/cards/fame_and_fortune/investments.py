"""Investing coins, and the four investment cards."""

from typing import Final

from civboard.civilization.cards import common
from civboard.civilization.content.cards import TrackSpace
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.hook_types import Trigger
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import (
    Timing,
    TriggerOrder,
    Use,
    action,
    forecast,
    order_of,
)
from civboard.civilization.rules import techs, treasury
from civboard.civilization.rules.abilities import mark_used
from civboard.civilization.rules.ask import all_final, card_option
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import because

VARIANT: Final = "investments"
EDUCATION: Final = "public-education"
_TECH_OWED: Final = f"{EDUCATION}:owed"
INVESTED = Trigger[[str]]("invested")
"""An investment marker has been put on a card. The argument is the card's id."""


@action(
    VARIANT,
    at=Timing.START_OF_TURN,
    does="a marker on an investment card",
    pays={"coin": 1},
    brings=lambda use: could_bring(use, 1),
    label="Invest a coin",
    needs={"you have no coin token": lambda use: use.player.coin_tokens},
)
def invest_a_coin(use: Use) -> Flow[None]:
    holder = yield from treasury.choose_coin(use.state, use.player, use.player, topic=use.card.id)
    mark_used(use)
    treasury.lose_coin(use.state, use.player, holder, "invested")
    yield from invest(use.state, use.player)


def invest(state: State, player: Player, cause: str = "") -> Flow[None]:
    options = [
        card_option(state, "invest", card)._replace(
            label=f"{state.catalog.name(card)} (has {player.counters.get(card, 0)})"
        )
        for card in state.catalog.investments
    ]
    if INVESTED.may_draw(state, player):
        options = all_final(options)
    card = yield from choose(player, DecisionKind.INVEST, "Invest in what?", options)
    if card == EDUCATION and _graduates(state, player, 1):
        player.used += (_TECH_OWED,)
    player.counters[card] = player.counters.get(card, 0) + 1
    if card not in player.cards:
        player.cards += (card,)
    name, now = state.catalog.name(card), player.counters[card]
    text = f"{player.name} invests in {name}{because(cause)}, now {now}."
    tell(state, player, EventKind.ABILITY, text, topic=card)
    yield from INVESTED.fire(state, player, card)


def _dividend(use: Use) -> int:
    """What an investment card gives: the amount for the highest threshold that it has reached."""
    card, markers = use.state.catalog.investments[use.card.id], use.player.counters[use.card.id]
    reached = [n for need, n in zip(card.thresholds, card.amounts, strict=True) if markers >= need]
    return reached[-1] if reached else 0


@stats.PRODUCTION.on("infrastructure")
def infrastructure(use: Use, city: City) -> int:
    return _dividend(use)


stats.COMBAT_BONUS.on("military-industrial-complex")(_dividend)


@stats.STEP_CULTURE.on("endowment-for-the-arts")
def endowment(use: Use, space: TrackSpace) -> int:
    return -_dividend(use)


def _graduates(state: State, player: Player, more: int) -> bool:
    """Whether `more` further markers on Public Education would earn a tech."""
    markers = player.counters.get(EDUCATION, 0)
    thresholds = state.catalog.investments[EDUCATION].thresholds
    return any(markers < need <= markers + more for need in thresholds)


def could_bring(use: Use, investments: int) -> Change:
    """Every `Change` that this many investments might bring."""
    changes = Change.TECH if _graduates(use.state, use.player, investments) else Change.NOTHING
    for card, hooked in INVESTED.hooked(use.state, use.player):
        if card.id != EDUCATION:
            changes |= forecast(order_of(hooked).brings, use)
    return changes


@INVESTED.on(
    EDUCATION,
    order=TriggerOrder(
        Change.TECH, due=lambda use: _TECH_OWED in use.player.used, does="learn any tech"
    ),
)
def public_education(use: Use, card: str) -> Flow[None]:
    use.player.used = without(use.player.used, _TECH_OWED)
    yield from techs.learn_one_of(use.state, use.player, common.learnable(use), use.name)
