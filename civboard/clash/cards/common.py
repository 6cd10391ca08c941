"""Questions and tests that cards of several decks share."""

from collections.abc import Iterable, Iterator

from civboard.clash.hooks.registry import Use
from civboard.clash.rules.ask import card_option
from civboard.clash.rules.tasks import sequel
from civboard.clash.rules.treasury import gain_one_of
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.piles import distinct


def hand_options(state: State, player: Player, decks: Iterable[str]) -> Iterator[Option]:
    """One secret option for each card in hand. Its value is the card's deck and id."""
    for deck in decks:
        for card in distinct(player.hand[deck]):
            yield card_option(state, "discard", card, secret=True)._replace(
                value=(deck, card), final=True
            )


@sequel("gain-afterwards")
def gain_afterwards(use: Use, amount: int, *goods: str) -> Flow[None]:
    """Gain `amount` of one of these goods, after any battle that has been queued."""
    yield from gain_one_of(use.state, use.player, use.card.id, *({good: amount} for good in goods))
