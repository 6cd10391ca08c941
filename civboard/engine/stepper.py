"""Runs the rules on one state, with no history, undo or checks. Searches play their games on it."""

from typing import Generic

from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.engine.errors import RulesFault
from civboard.engine.ruleset import GameOver, Ruleset, S

_MOST_STEPS_WITHOUT_A_DECISION = range(10_000)


class Stepper(Generic[S]):
    """A game that only goes forward. Its events pile up in `state.outbox`."""

    __slots__ = ("_flow", "decision", "rules", "state")

    def __init__(self, rules: Ruleset[S], state: S) -> None:
        """Take over the state of a rest point, and change it in place from now on."""
        self.rules, self.state = rules, state
        self._flow: Flow[None] | None = None
        self.decision: Decision | None = None
        self.choose(None)

    def choose(self, answer: Option | None) -> None:
        """Answer with one of the decision's options, and play on until somebody has to decide."""
        state, flow = self.state, self._flow
        for _ in _MOST_STEPS_WITHOUT_A_DECISION:
            if state.result is not None:
                self._flow = self.decision = None
                return
            try:
                if flow is None or answer is None:
                    flow = self.rules.step(state)
                    decision = next(flow, None)
                    if decision is None:
                        flow = None
                        continue
                else:
                    decision = flow.send(answer)
            except (StopIteration, GameOver):
                flow = None
                continue
            options = decision.options
            if not options:
                raise RulesFault(f"{decision} offers nothing to choose.")
            if len(options) == 1 and not decision.insists and decision.secrecy is Secrecy.OPEN:
                answer = options[0]
                continue
            self._flow, self.decision = flow, decision
            return
        raise RulesFault(
            f"The rules took {len(_MOST_STEPS_WITHOUT_A_DECISION):,} steps without asking anybody."
        )
