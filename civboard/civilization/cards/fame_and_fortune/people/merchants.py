"""The great merchants and explorers, whose marker is the industrialist."""

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.investments import INVESTED
from civboard.civilization.cards.fame_and_fortune.people import deck
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import RESPONSES, Timing, TriggerOrder, Use, played
from civboard.civilization.rules import culture, production, victory, yields
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.wording import listing

deck.kept("a-p-giannini", brings=Change.DIVIDEND)
deck.kept("adam-smith", "lorenzo-de-medici")
deck.revealed_in_answer(
    "adam-smith",
    *RESPONSES,
    urgent=lambda use: yields.coins(use.state, use.player) == victory.COINS_TO_WIN - 1,
)


@INVESTED.on(
    "a-p-giannini", order=TriggerOrder(awaits=Change.TECH | Change.CITY, does="a free building")
)
def giannini(use: Use, card: str) -> Flow[None]:
    items = common.free_buildings(use)
    yield from production.build_free(use.state, use.player, items, use.name, optional=True)


@played(
    "andrew-carnegie",
    at=Timing.CITY_MANAGEMENT,
    does="a free culture step for each {per} coins",
    needs={"too few coins": common.per_coins},
)
def carnegie(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from culture.free_steps(use.state, use.player, common.per_coins(use), use.name)


@played("captain-james-cook", at=Timing.MOVEMENT, does="double travel speed this turn")
def cook(use: Use) -> Flow[None]:
    yield from commit(use)
    deck.last_this_turn(use)


@stats.SPEED_DOUBLINGS.on("captain-james-cook")
def double_speed(use: Use) -> int:
    return 1


@triggers.INCOME.on("lorenzo-de-medici")
def medici(use: Use) -> dict[str, int]:
    return {"culture": common.per_coins(use)}


@played(
    "marco-polo",
    at=deck.ANY_TIME,
    urgent=lambda use: use.occasion is None or deck.now_or_never(use),
    does="+{trade} trade",
)
def marco_polo(use: Use) -> Flow[None]:
    yield from commit(use)
    gain_trade(use.state, use.player, use["trade"], use.name)


@played(
    "zheng-he",
    at=deck.ANY_TIME,
    urgent=deck.now_or_never,
    does="see every facedown hut and village",
)
def zheng_he(use: Use) -> Flow[None]:
    state, player, name = use.state, use.player, use.state.catalog.name
    yield from commit(use)
    tokens = sorted(state.board.tokens.items())
    player.peeked = tuple(square for square, _ in tokens)
    seen = [f"{name(token)} at {square_name(square)}" for square, token in tokens]
    for rival in state.rivals(player):
        rival.shown_to += (player.seat,)
        seen += [
            f"{rival.name}'s {name(card)}" for card in rival.hand if card in state.catalog.tokens
        ]
    tell(state, player, EventKind.PEEK, "", secret=f"{player.name} sees {listing(seen)}.")
