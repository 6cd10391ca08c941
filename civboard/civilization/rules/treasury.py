"""Trade, culture, coin tokens and market resources changing hands."""

from typing import Final

from civboard.civilization.content.cards import Card
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats
from civboard.civilization.rules import victory
from civboard.civilization.rules.words import good_for
from civboard.civilization.rules.yields import coins
from civboard.civilization.state.game import State
from civboard.civilization.state.player import SHEET, Player
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.piles import plus
from civboard.kit.wording import because

MAX_TRADE: Final = 27


def gain_trade(state: State, player: Player, amount: int, cause: str) -> None:
    """Add trade, or with a negative amount take it. The dial stops at 0 and at `MAX_TRADE`."""
    if amount:
        over = max(0, player.trade + amount - MAX_TRADE)
        player.trade = max(0, player.trade + amount - over)
        now = f"{player.trade}; the dial has no room for {over} more" if over else str(player.trade)
        _tell_change(state, player, EventKind.TRADE, amount - over, cause, now)


def gain_culture(state: State, player: Player, amount: int, cause: str) -> None:
    if amount:
        player.culture += amount
        _tell_change(state, player, EventKind.CULTURE, amount, cause, str(player.culture))


def _tell_change(
    state: State, player: Player, what: EventKind, by: int, cause: str, now: str
) -> None:
    verb = "gains" if by >= 0 else "gives up"
    text = f"{player.name} {verb} {abs(by)} {what}{because(cause)}, now {now}."
    tell(state, player, what, text, data=(by,))


def has_room_for_coin(state: State, player: Player, card: Card) -> bool:
    cap = card.numbers["coin_cap"] + stats.COIN_CAP(state, player)
    return player.coin_tokens.get(card.id, 0) < cap


def gain_coin(state: State, player: Player, cause: str, holder: str = SHEET) -> None:
    player.coin_tokens[holder] = player.coin_tokens.get(holder, 0) + 1
    text = f"{player.name} gains a coin{because(cause)}, now {coins(state, player)}."
    tell(state, player, EventKind.COIN, text, data=(1,))
    victory.check_coins(state, player)


def lose_coin(state: State, player: Player, holder: str, cause: str) -> None:
    player.coin_tokens[holder] -= 1
    if not player.coin_tokens[holder]:
        del player.coin_tokens[holder]
    state.unsettled = True
    text = f"{player.name} gives up a coin{because(cause)}, now {coins(state, player)}."
    tell(state, player, EventKind.COIN, text, data=(-1,))


def choose_coin(
    state: State, chooser: Player, owner: Player, holders: list[str] | None = None, topic: str = ""
) -> Flow[str]:
    """Pick one of a player's coin tokens, by the card that it lies on."""
    options = [
        Option(
            f"coin:{holder}",
            f"From {'the sheet' if holder == SHEET else state.catalog.name(holder)}",
            f"{owner.coin_tokens[holder]} there",
            value=holder,
        )
        for holder in sorted(holders or owner.coin_tokens)
    ]
    holder: str = yield from choose(
        chooser, DecisionKind.COIN, f"Which of {owner.name}'s coins?", options, topic
    )
    return holder


def in_stock(state: State) -> list[str]:
    return sorted(resource for resource, left in state.market.resources.items() if left)


def take_resource(state: State, player: Player, resource: str, cause: str) -> None:
    state.market.resources[resource] -= 1
    player.resources = plus(player.resources, resource)
    held = player.resources.count(resource)
    tell(
        state,
        player,
        EventKind.RESOURCE,
        f"{player.name} takes {resource}{because(cause)}, now {held}.",
    )


def resource_option(state: State, player: Player, verb: str, resource: str) -> Option:
    detail = (
        f"{good_for(state, player, resource)}; {state.market.resources[resource]} in the market"
    )
    return Option(f"{verb}:{resource}", resource.title(), detail, topic=resource, value=resource)


def take_any_resource(state: State, player: Player, cause: str) -> Flow[None]:
    options = [resource_option(state, player, "take", resource) for resource in in_stock(state)]
    if options:
        resource = yield from choose(
            player, DecisionKind.RESOURCE, f"{cause}: take which resource?", options
        )
        take_resource(state, player, resource, cause)
