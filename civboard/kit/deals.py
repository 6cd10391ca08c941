"""The protocol of a deal between two players: an offer, any counter-offers, and the answer.

A game says what can be traded, how terms are drafted and how they are carried out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Final, Generic, NamedTuple, TypeVar

from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.engine.ruleset import S

MOST_PROPOSALS: Final = 50
"""The most deals that a player may propose in a turn. The limit only ensures that games end."""
MOST_COUNTERS: Final = 20
"""The most counter-offers in one deal. The limit only ensures that a deal ends."""


class Objection(Enum):
    """Why an offer is refused, as it is said to the proposer."""

    TOO_LITTLE = "You ask too much."
    NEEDED = "I need mine more than yours."
    HELPS_RIVAL = "It helps you too much."


ACCEPT: Final = Option("accept", "Accept", value=True)
COUNTER: Final = Option("counter", "Counter", "change the terms")
REFUSE: Final = Option("refuse", "Refuse", passes=True)
REFUSALS: Final = {
    objection: Option(
        f"refuse:{objection.name.lower().replace('_', '-')}",
        objection.value,
        section="Refuse, and say why",
        value=objection,
    )
    for objection in Objection
}
_ANSWERS: Final = (ACCEPT, REFUSE, COUNTER, *REFUSALS.values())
_LAST_ANSWERS: Final = (ACCEPT, REFUSE, *REFUSALS.values())

L = TypeVar("L")


@dataclass(frozen=True, slots=True)
class DealRules(Generic[S, L]):
    """What `negotiate` needs from a game. `L` is the game's lot: what one side hands over.

    The two lots lie in the game's state, and the first belongs to whoever made the latest offer.
    Each `int` is a seat.
    """

    answer_kind: str
    lots: Callable[[S], tuple[L, L]]
    redraft: Callable[[S, int], Flow[bool]]
    """Put a player's lot first, and let them change the terms. False if they give up."""
    pick_cards: Callable[[S, int], Flow[bool]]
    """Have a player pick the cards that their lot names only by kind. True if any is shown."""
    tell_terms: Callable[[S, str], None]
    """Log the terms after these opening words, and show each side the other's cards."""
    picked_opening: Callable[[str, str], str]
    """The opening words for `tell_terms` once the partner has picked cards, given both names."""
    terms: Callable[[S], str]
    """The terms as the whole table hears them, such as "2 food for an action card"."""
    shown_cards: Callable[[S], Sequence[str]]
    """A sentence on each card that the two sides show each other."""


class DealOutcome(NamedTuple, Generic[L]):
    refuser: int | None
    """The seat that refused, or None if the deal is made."""
    objection: Objection | None
    turned_down: tuple[L, L] | None
    """The first offer, if it was refused or countered. None if it was accepted as it stood."""


def negotiate(
    rules: DealRules[S, L], state: S, proposer: int, partner: int
) -> Flow[DealOutcome[L]]:
    """Put the drafted terms to the partner, and haggle until one side accepts or refuses."""
    names, first, counters = state.names, rules.lots(state), 0
    while True:
        answers = _ANSWERS if counters < MOST_COUNTERS else _LAST_ANSWERS
        offers = "counters, and offers" if counters else "offers"
        yield from rules.pick_cards(state, proposer)
        rules.tell_terms(state, f"{names[proposer]} {offers} {names[partner]}")
        asked = partner
        answer = yield _offer(rules, state, partner, f"{names[proposer]} {offers} you", answers)
        if answer is ACCEPT and (yield from rules.pick_cards(state, partner)):
            rules.tell_terms(state, rules.picked_opening(names[proposer], names[partner]))
            asked = proposer
            answer = yield _last_word(rules, state, proposer, names[partner], answers)
        if answer is ACCEPT:
            return DealOutcome(None, None, first if counters else None)
        if answer is not COUNTER or not (yield from rules.redraft(state, asked)):
            return DealOutcome(asked, answer.value, first)
        proposer, partner = asked, proposer if asked == partner else partner
        counters += 1


def _offer(
    rules: DealRules[S, L], state: S, seat: int, opening: str, answers: Sequence[Option]
) -> Decision:
    return Decision(
        seat,
        rules.answer_kind,
        f"{opening} {rules.terms(state)}.",
        answers,
        Secrecy.PRIVATE if rules.shown_cards(state) else Secrecy.OPEN,
        preview=lambda _: rules.shown_cards(state),
    )


def _last_word(
    rules: DealRules[S, L], state: S, seat: int, partner: str, answers: Sequence[Option]
) -> Decision:
    """Ask the proposer to confirm a deal after the partner has picked cards.

    The decision is not private, so a shared screen need not pass behind the curtain again. The
    proposer may still look at the cards.
    """
    prompt = f"You would give {partner} {rules.terms(state)}."
    return Decision(seat, rules.answer_kind, prompt, answers, secrecy=Secrecy.VEILED)
