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
"""Of one player in one turn. It makes every game end, and people never come near it."""
MOST_COUNTERS: Final = 20
"""In one deal, for the same reason."""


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
    """A game's part in a deal. `L` is a lot: what one side hands over.

    The lots lie in the game's state, that of the latest offer's maker first. Players are seats.
    """

    answer_kind: str
    lots: Callable[[S], tuple[L, L]]
    redraft: Callable[[S, int], Flow[bool]]
    """Put a player's lot first, and let them change the terms. False if they give up."""
    pick_cards: Callable[[S, int], Flow[bool]]
    """A player picks the cards that their lot names by the back. True if any will be shown."""
    tell_terms: Callable[[S, str], None]
    """Log the terms after these opening words, and show each side the other's cards."""
    picked_opening: Callable[[str, str], str]
    """Those words once the partner has picked cards, from the proposer's and partner's names."""
    terms: Callable[[S], str]
    """As the whole table hears them, such as "2 food for an action card"."""
    shown_cards: Callable[[S], Sequence[str]]
    """A sentence on each card that the two sides show each other."""


class Outcome(NamedTuple, Generic[L]):
    refuser: int | None
    """None if the deal is made."""
    objection: Objection | None
    turned_down: tuple[L, L] | None
    """The first offer, unless the deal is made on those terms."""


def negotiate(rules: DealRules[S, L], state: S, proposer: int, partner: int) -> Flow[Outcome[L]]:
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
            return Outcome(None, None, first if counters else None)
        if answer is not COUNTER or not (yield from rules.redraft(state, asked)):
            return Outcome(asked, answer.value, first)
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
        secrecy=Secrecy.PRIVATE if rules.shown_cards(state) else Secrecy.OPEN,
        preview=lambda _: rules.shown_cards(state),
    )


def _last_word(
    rules: DealRules[S, L], state: S, seat: int, partner: str, answers: Sequence[Option]
) -> Decision:
    """The proposer may look at the partner's cards before agreeing, but does not have to.

    So a swap of cards needs only one curtain for each side of a shared screen.
    """
    prompt = f"You would give {partner} {rules.terms(state)}."
    return Decision(seat, rules.answer_kind, prompt, answers, secrecy=Secrecy.VEILED)
