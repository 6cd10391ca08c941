"""The warning before a player passes with something unused, such as a city's action."""

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.state.squares import square_name
from civboard.kit.wording import listing
from civboard.tui.civilization.prompt import look_ahead
from civboard.tui.civilization.prompt.look_ahead import CivQuestion


def may_leave_anarchy(question: CivQuestion) -> bool:
    state, decision = question.scene.view.state, question.decision
    return (
        decision.kind == DecisionKind.START_OF_TURN
        and state.players[decision.seat].government == state.catalog.anarchy
        and any(verb_of(option) is Verb.GOVERNMENT for option in decision.options)
    )


def unused_by_passing(question: CivQuestion) -> str:
    """The warning of what a player would waste by passing. Empty if no warning is needed."""
    decision = question.decision
    idle = [square_name(o.place) for o in look_ahead.ready_pieces(question) if o.place is not None]
    if decision.kind == DecisionKind.CITY_MANAGEMENT and idle:
        cities = "The city at {} has" if len(idle) == 1 else "The cities at {} have"
        return f"{cities.format(listing(idle))} yet to act."
    if decision.kind == DecisionKind.MOVEMENT and len(idle) > 1:
        return f"The figures at {listing(idle)} have yet to move."
    if decision.kind == DecisionKind.RESEARCH and any(
        not o.passes and not o.secret for o in decision.options
    ):
        return "You can afford a tech."
    if may_leave_anarchy(question):
        return "You would stay in Anarchy, and your capital would take no action."
    return ""
