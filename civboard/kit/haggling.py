"""How a computer turns down an offer: it counters with terms that it would take, or says why."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from civboard.engine.decision import Option
from civboard.engine.ruleset import S
from civboard.kit.bots import Answer, BotQuestion
from civboard.kit.deals import COUNTER, REFUSALS, REFUSE, L, Objection


class Haggler(ABC, Generic[S, L]):
    """A computer answering one question of a deal. `L` is the game's lot."""

    def __init__(self, question: BotQuestion[S], given: L, taken: L) -> None:
        self.question, self.given, self.taken = question, given, taken

    @abstractmethod
    def objection(self, given: L, taken: L) -> Objection | None:
        """Why the computer would refuse these terms, or None if it would take them."""

    @abstractmethod
    def better_terms(self) -> Iterable[tuple[L, L]]:
        """The terms with one thing changed in the computer's favour, the smallest change first."""

    @abstractmethod
    def step_towards(self, given: L, taken: L) -> Option | None:
        """The answer that brings the draft closer to these terms, or proposes them."""

    def counter_offer(self) -> tuple[L, L] | None:
        return next((terms for terms in self.better_terms() if not self.objection(*terms)), None)

    def turn_down(self, *, may_counter: bool) -> Answer:
        objection = self.objection(self.given, self.taken)
        offered = may_counter and self.question.decision.find(COUNTER.id)
        if offered and objection and self.counter_offer():
            return Answer(COUNTER.id)
        return Answer(REFUSALS[objection or Objection.NEEDED].id)

    def redraft(self) -> Answer:
        """Take the next step in drafting the counter-offer.

        A bot remembers nothing between questions, so it works out the counter-offer again.
        """
        current = self.given, self.taken
        terms = self.counter_offer() if self.objection(*current) else current
        decision, step = self.question.decision, terms and self.step_towards(*terms)
        option = step or decision.find(REFUSE.id) or decision.options[0]
        return Answer(option.id, "that makes it worth your while" if step else "it is a poor deal")
