"""Computer players. `docs/clash-of-cultures/bots.md` says how each level plays."""

from civboard.clash.bots import deals, search
from civboard.clash.bots.levels import LEVELS
from civboard.clash.content.kinds import Kind
from civboard.clash.state.game import State
from civboard.kit.bots import Answer, BotQuestion


def answer(question: BotQuestion[State]) -> Answer:
    decision, level = question.decision, LEVELS[question.level]
    if len(decision.options) == 1:
        return Answer(decision.options[0].id, "nothing else is possible")
    state = question.view().state
    if decision.kind == Kind.TURN:
        return deals.opening(question, state, level) or search.best_action(question, state, level)
    option = deals.terms(question, state) or search.best_detail(question, state, level)
    return Answer(option.id, option.detail if question.hint else "")
