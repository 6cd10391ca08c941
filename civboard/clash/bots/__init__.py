"""Computer players. `docs/clash-of-cultures/bots.md` says how each level plays."""

from civboard.clash.bots import deals, planning, policy
from civboard.clash.bots.levels import LEVELS
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.state.game import State
from civboard.kit.bots import Answer, BotQuestion


def answer(question: BotQuestion[State]) -> Answer:
    decision = question.decision
    if len(decision.options) == 1:
        return Answer(decision.options[0].id, "nothing else is possible")
    if question.level not in LEVELS:
        # The search and its quick policy are loaded only for a table that seats them.
        from civboard.clash.bots import thinking

        return thinking.answer(question)
    state, level = question.view().state, LEVELS[question.level]
    if level.proposes and (proposal := deals.proposal(question, deals.best_swap)):
        return proposal
    if decision.kind == Kind.TURN:
        return planning.best_action(question, state, level)
    option = policy.answer(state, decision, level)
    return Answer(option.id, option.detail if question.hint else "")
