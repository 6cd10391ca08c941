"""Bringing a game saved in an older format up to today's rules."""

from typing import Final

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules.production import FIRST_BY_ITSELF, SPLIT
from civboard.civilization.state.game import State
from civboard.engine.decision import Decision
from civboard.engine.ruleset import Json


def _from_format_1(state: Json) -> Json:
    for player in state["players"]:
        player.update(received=[], passed_up=[], refused=[])
        # Greece then had the ability that is now a variant.
        if "greece" in (player["civilization"], *player["offered"]):
            state["variants"] = sorted({*state["variants"], "advanced-greece"})
    for square, stack in state["board"]["stacks"].items():
        seat, sends_to = stack[0], stack[5]
        chosen_here = (
            sends_to is not None and state["players"][seat]["sent"].get(square) == sends_to
        )
        stack.append(int(square) if chosen_here else None)
    if state["battle"]:
        state["battle"]["ends_move"] = state["phase"] == "movement"
    if state["second_item"]:
        state["second_item"] += [None, ""]
    elif state["phase"] == "city-management":
        # The answers to a first half, declared by itself, may be pending.
        active = state["players"][(state["first"] + state["finished"]) % len(state["players"])]
        if "engineering" in active["techs"] and SPLIT not in active["used"]:
            active["used"].append(FIRST_BY_ITSELF)
    state["recalled"] = []
    return state


MIGRATIONS: Final = {1: _from_format_1}


def unasked(state: State, decision: Decision, more_answers: bool) -> str | None:
    """The answer that format 1's rules took for granted, if this question is new since."""
    options = decision.options
    if due := {option.topic: option.id for option in options if verb_of(option) is Verb.COLLECT}:
        cards = powers(state, state.players[decision.seat]).cards
        return next(due[card.id] for card in cards if card.id in due and card.kind != "expansion")
    if decision.kind == DecisionKind.RESPOND:
        return "pass" if more_answers else None
    # One's own wonder was always among the targets.
    old = [
        option for option in options if not option.unwise or option.topic in state.catalog.wonders
    ]
    return old[0].id if len(old) == 1 < len(options) and not decision.rest else None
