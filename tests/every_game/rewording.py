"""A game in which every prompt, label and line of the log says the same meaningless thing."""

from copy import copy
from dataclasses import replace

NONSENSE = "Rhubarb"


def _garbled(record, *names):
    return record._replace(**{name: NONSENSE for name in names if getattr(record, name)})


def _garbled_decision(decision):
    def options():
        return tuple(_garbled(o, "label", "detail", "cost", "section") for o in decision.options)

    def offer_again():
        decision.reoffer()
        return options()

    def refusals():
        return [_garbled(r, "label", "reason", "cost", "section") for r in decision.refused]

    garbled = copy(decision)
    garbled.prompt, garbled.options = NONSENSE, options()
    garbled._offer, garbled._refuse = offer_again, refusals
    garbled._preview = lambda option: [NONSENSE] * len(decision.preview(decision.find(option.id)))
    return garbled


def reworded(game):
    def step(state):
        flow, answer = game.rules.step(state), None
        while True:
            try:
                decision = flow.send(answer)
            except StopIteration:
                return
            finally:
                state.outbox[:] = [_garbled(event, "text", "secret") for event in state.outbox]
            answer = decision.find((yield _garbled_decision(decision)).id)

    return replace(game, rules=replace(game.rules, step=step))
