"""Questions and tests that cards of several decks share."""

from collections.abc import Iterable, Iterator

from civboard.clash.rules.ask import card_option
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Option
from civboard.kit.piles import distinct


def hand_options(state: State, player: Player, decks: Iterable[str]) -> Iterator[Option]:
    """One secret option for each card in hand. Its value is the card's deck and id."""
    for deck in decks:
        for card in distinct(player.hand[deck]):
            yield card_option(state, "discard", card, secret=True)._replace(
                value=(deck, card), final=True
            )
