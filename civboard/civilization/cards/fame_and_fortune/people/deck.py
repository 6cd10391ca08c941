"""Drawing, revealing and losing great person cards."""

from typing import Final, Unpack

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.hook_types import Hook
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import (
    ANY_PHASE,
    RESPONSES,
    AbilityFields,
    Declared,
    Timing,
    Use,
    played,
)
from civboard.civilization.rules import culture, decks, figures, great_people
from civboard.civilization.rules.words import with_use
from civboard.civilization.state.player import City
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import plus, without

VARIANT: Final = "great-person-deck"
CARDS: Final = "great-person-card"
ANY_TIME: Final = (*ANY_PHASE, Timing.CITY_ACTION, Timing.MOVING, Timing.BATTLE_TURN, *RESPONSES)
ARTS_EVERYWHERE = Hook[[], Flow[City | None]]("arts-everywhere")
"""Every city is about to be devoted to the arts.

A card may replace one city's yield, and returns that city.
"""
_KEPT: Final = "put it in play for good"


@triggers.DRAW_GREAT_PERSON.on(VARIANT)
def draw_a_card(use: Use, draws: int) -> Flow[str | None]:
    state, player, market = use.state, use.player, use.state.market
    people, markers = state.catalog.people, market.decks[great_people.DECK]

    def any_valid() -> bool:
        left = (*market.decks[CARDS], *market.discards.get(CARDS, ()))
        return any(people[card].marker in markers for card in left)

    while len(player.drawn) < draws and any_valid():
        card = decks.draw(state, CARDS)
        assert card is not None
        if people[card].marker in markers:
            player.drawn = plus(player.drawn, card)
        else:
            decks.discard_openly(state, player, card)
    if not player.drawn:
        return None
    person = people[(yield from culture.keep_one(state, player, "Keep which great person?"))]
    market.decks[great_people.DECK] = without(markers, person.marker)
    tell(
        state,
        player,
        EventKind.CARD_DRAWN,
        "",
        secret=f"{player.name}'s card is {with_use(state, player, person.id)}.",
    )
    return person.marker


@triggers.GREAT_PERSON_KILLED.on(VARIANT)
def lose_a_card(use: Use, marker: str) -> None:
    state, player, people = use.state, use.player, use.state.catalog.people
    cards = [c for c in (*player.cards, *player.hand) if c in people and people[c].marker == marker]
    if len(cards) > great_people.owned(state, player).count(marker):
        card = state.chance.pick(cards)
        if card in player.cards:
            player.cards = without(player.cards, card)
            player.counters.pop(card, None)
        else:
            player.hand = without(player.hand, card)
        decks.discard_openly(state, player, card)


def reveal(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    decks.take_from_table(state, player, use.card.id)
    player.cards += (use.card.id,)
    state.unsettled = True
    text = f"{player.name} reveals {use.name}."
    tell(state, player, EventKind.ABILITY, text, barrier="a card was revealed", topic=use.card.id)
    yield from ()


def kept(*cards: str, brings: Change = Change.NOTHING) -> None:
    """Register cards that their owner reveals in any phase, and then keeps faceup."""
    played(*cards, at=ANY_PHASE, does=_KEPT, key="reveal", label="reveal", brings=brings)(reveal)


def revealed_in_answer(card: str, *at: Timing, **terms: Unpack[AbilityFields]) -> None:
    """Let a kept card also be revealed as a response, at the moment when it would matter."""
    terms["key"] = terms["label"] = "reveal"
    played(card, at=at, does=_KEPT, **terms)(reveal)


def now_or_never(use: Use) -> bool:
    """Whether the game should stop to offer a card that can be played at any time.

    It stops in the owner's own menus. It also stops for whatever a rival aims at the owner, because
    losing the great person's marker would switch the card off.
    """
    player, at = use.player, use.occasion
    if not isinstance(at, Declared):
        return at is None and use.state.battle is None
    home = [s for city in player.cities for s in (*city.centres, *city.outskirts)]
    if at.seat in (None, player.seat):
        return False
    return player.seat in at.targets or any(square in home for square in at.places[-1:])


def last_this_turn(use: Use) -> None:
    """Keep the card's effect in force until the end of the turn."""
    use.player.lasting += (use.card.id,)


def armies_at_home(use: Use) -> int:
    """How many of the player's armies are not on the map."""
    return figures.unbuilt(use.state, use.player)["army"]
