"""Bringing a game saved in an older format up to today's rules."""

from typing import Final

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules import city_actions, production, splitting, turn
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.game import FirstItem, SecondItem, State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow
from civboard.engine.ruleset import Json
from civboard.kit.piles import without

_FIRST_BY_ITSELF: Final = "first-by-itself"
"""A key in `Player.used` of a game from format 1: its next split is declared item by item."""


def _from_format_1(state: Json) -> Json:
    for player in state["players"]:
        player.update(received=[], passed_up=[], refused=[])
        # In format 1, Greece had the ability that is now the variant "advanced-greece".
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
        # The save may be in the middle of a split, whose first item format 1 declared by itself.
        active = state["players"][(state["first"] + state["finished"]) % len(state["players"])]
        if "engineering" in active["techs"] and production.SPLIT not in active["used"]:
            active["used"].append(_FIRST_BY_ITSELF)
    state["recalled"] = []
    return state


MIGRATIONS: Final = {1: _from_format_1}


def assumed_answer(state: State, decision: Decision, more_answers: bool) -> str | None:
    """The answer that format 1's rules took for granted, if this question is new since."""
    options = decision.options
    if due := {option.topic: option.id for option in options if verb_of(option) is Verb.COLLECT}:
        cards = powers(state, state.players[decision.seat]).cards
        return next(due[card.id] for card in cards if card.id in due and card.kind != "expansion")
    if decision.kind == DecisionKind.RESPOND:
        return "pass" if more_answers else None
    # Format 1 offered no unwise target but a wonder. If that left one option, it took that.
    old = [
        option for option in options if not option.unwise or option.topic in state.catalog.wonders
    ]
    return old[0].id if len(old) == 1 < len(options) and not decision.rest else None


def step(state: State) -> Flow[None]:
    """The next piece of the game: `turn.step`, unless a split from format 1 is under way.

    Format 1 declared each item of a split by itself, so a rival may already have responded to the
    first. Such a split is finished by the old procedure.
    """
    if (split := state.second_item) and not (state.unsettled or state.battle or split.chosen):
        if split.first is None:
            return _second_by_itself(state, state.active, split)
        if _FIRST_BY_ITSELF in state.active.used:
            return _first_by_itself(state, state.active, split, split.first)
    return turn.step(state)


def _first_by_itself(
    state: State, player: Player, split: SecondItem, first: FirstItem
) -> Flow[None]:
    player.used, state.second_item = without(player.used, _FIRST_BY_ITSELF), None
    if (yield from production.declare_action(state, player, player.city_at(split.city), first)):
        state.second_item = split._replace(first=None)
        yield from production.deliver(state, player, first.id, first.square)


def _second_by_itself(state: State, player: Player, split: SecondItem) -> Flow[None]:
    item = yield from splitting.choose_second(state, player, split)
    if item is None:
        return
    city, kind = player.city_at(split.city), city_actions.PRODUCE
    square = yield from production.choose_site(state, player, city, item.id)
    player.used += (production.SPLIT,)
    doing = f"also produces {production.described_at(state, item.id, square)}"
    final = production.draws(state, player, item.id, square)
    if (
        yield from city_actions.announce(state, player, city, kind, doing, split.sure, final=final)
    ):
        gain_trade(state, player, -item.rushed, "rushing")
        yield from production.deliver(state, player, item.id, square)
