"""Gaining and losing resources and tokens. `payment.py` spends them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.hooks.powers import powers
from civboard.clash.rules.ask import ask
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.words import goods_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.wording import because

_UNCAPPED = 10**6


def room(state: State, player: Player, good: str) -> int:
    """How much more of a good the player can hold."""
    return max(0, powers(state, player).caps.get(good, _UNCAPPED) - player.goods[good])


def receive(state: State, player: Player, goods: Mapping[str, int]) -> str:
    """Add goods up to the caps, without a log line. Returns them in words, with what was lost."""
    lost = {}
    for good, amount in goods.items():
        kept = min(amount, room(state, player, good))
        player.goods[good] += kept
        if kept < amount:
            lost[good] = amount - kept
    if not lost:
        return goods_text(goods)
    return f"{goods_text(goods)}, but has no room for {'it' if lost == goods else goods_text(lost)}"


def gain(state: State, player: Player, cause: str, /, **goods: int) -> None:
    if any(goods.values()):
        text = receive(state, player, goods)
        tell(state, player, "gain", f"{player.name} gains {text}{because(cause)}.")


def lose(state: State, player: Player, cause: str, /, **goods: int) -> int:
    """Take these goods from the player, as far as they have them. Returns how many were taken."""
    lost = {good: min(amount, player.goods[good]) for good, amount in goods.items()}
    for good, amount in lost.items():
        player.goods[good] -= amount
    if any(lost.values()):
        tell(state, player, "loss", f"{player.name} loses {goods_text(lost)}{because(cause)}.")
    return sum(lost.values())


def gain_action(state: State, player: Player, cause: str) -> None:
    state.actions += 1
    tell(state, player, "gain", f"{player.name} gains an action{because(cause)}.")


def keep_action(state: State, player: Player, cause: str) -> None:
    """Give back the action that is under way, which a card makes free."""
    state.actions += 1
    tell(state, player, "discount", f"{player.name} spends no action{because(cause)}.")


def apply_caps(state: State, player: Player) -> None:
    for good, cap in powers(state, player).caps.items():
        if player.goods[good] > cap:
            lose(state, player, f"the limit is {cap}", **{good: player.goods[good] - cap})


def gain_one_of(
    state: State, player: Player, card: str, *choices: Mapping[str, int]
) -> Flow[Mapping[str, int]]:
    """Have the player pick one set of goods to gain. A set with no room at all is not offered."""
    useful = [lot for lot in choices if any(room(state, player, good) for good in lot)]
    options = [
        Option(f"gain:{goods_id(lot)}", goods_text(lot), value=tuple(lot.items()))
        for lot in useful or choices[:1]
    ]
    name = state.catalog.name(card)
    goods = dict(
        (yield from ask(player, DecisionKind.GAIN, f"{name}: what do you take?", options, card))
    )
    gain(state, player, name, **goods)
    return goods


def goods_id(goods: Mapping[str, int]) -> str:
    return "+".join([f"{amount}-{good}" for good, amount in goods.items()]) or "nothing"


@cache
def _good_option(verb: str, good: str) -> Option:
    return Option(f"{verb}:{good}", good.title(), value=good)


def gain_mix(
    state: State, player: Player, card: str, amount: int, goods: Sequence[str]
) -> Flow[Mapping[str, int]]:
    """Have the player gain `amount` goods in any mix of these, as far as there is room."""
    goods = [good for good in goods if room(state, player, good)]
    limits = [min(amount, room(state, player, good)) for good in goods]
    spilled, name = max(0, amount - sum(limits)), state.catalog.name(card)
    amount -= spilled
    items = [_good_option("gain", good) for good in goods]
    picking = bounded(
        DecisionKind.GAIN_MIX, f"Take {amount}{because(name)}.", items, limits, amount, amount, card
    )
    # The default levels up the scarcest goods.
    steps = [(player.goods[g] + n, i) for i, g in enumerate(goods) for n in range(limits[i])]
    picking.default = tuple(sorted(index for _, index in sorted(steps)[:amount]))
    taken = Counter((yield from pick(player, picking)))
    gain(state, player, name, **taken)
    if spilled:
        tell(state, player, "gain", f"{player.name} has no room for {spilled} more{because(name)}.")
    return taken


def lose_mix(
    state: State, player: Player, card: str, amount: int, goods: Sequence[str]
) -> Flow[int]:
    """Have the player lose `amount` goods in any mix of these. Returns how many were lost."""
    goods = sorted((good for good in goods if player.goods[good]), key=lambda g: -player.goods[g])
    limits = [player.goods[good] for good in goods]
    amount, name = min(amount, sum(limits)), state.catalog.name(card)
    items = [_good_option("lose", good) for good in goods]
    prompt = f"Give up {amount} of these{because(name)}."
    picking = bounded(DecisionKind.LOSE, prompt, items, limits, amount, amount, card)
    return lose(state, player, name, **Counter((yield from pick(player, picking))))
