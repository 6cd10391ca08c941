"""Bringing a game saved in an older format up to today's rules.

Format 1 has the same state as format 2. They differ in the questions inside some actions, so only
the answers of an unfinished action need carrying over.
"""

from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.state.game import State
from civboard.engine.decision import Decision
from civboard.engine.ruleset import Json

_OFFER_MORE: Final = ("great-library", "great-lighthouse", "human-sacrifice", "marqzen")
"""The cards that today's rules offer at moments at which format 1 did not."""


def _from_format_1(state: Json) -> Json:
    return state


MIGRATIONS: Final = {1: _from_format_1}


def asked_sooner(decision: Decision) -> bool:
    """Format 1 asked about Subterfuge only once the card's player had chosen how to use it."""
    return decision.kind == DecisionKind.RESPOND and decision.topic == "subterfuge"


def assumed_answer(_state: State, decision: Decision, more_answers: bool) -> str | None:
    """The answer that format 1's rules took for granted, if this question is new since."""
    if not more_answers:
        return None
    if decision.topic in _OFFER_MORE:
        return next((option.id for option in decision.options if option.passes), None)
    old = [o for o in decision.options if not o.unwise and o.topic not in _OFFER_MORE]
    return old[0].id if len(old) == 1 < len(decision.options) else None
