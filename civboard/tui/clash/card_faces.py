"""What a player's cards say, for the terminal's page and for the phone."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final, NamedTuple

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, HAND, HIDDEN, OBJECTIVE, WONDER
from civboard.clash.hooks.prices import printed
from civboard.clash.rules import construct
from civboard.clash.rules.words import price_text
from civboard.engine.decision import Option
from civboard.tui.clash.previews import changes, forecasts
from civboard.tui.clash.scene import ClashScene
from civboard.tui.shell.drawing.canvas import Line, Span
from civboard.tui.shell.drawing.reference_lines import Face

_HEADINGS: Final = {OBJECTIVE: "Objectives", ACTION: "Action cards", WONDER: "Wonders"}


class CardGroup(NamedTuple):
    """Cards under one heading. `holder` is the seat that has them."""

    title: Span
    holder: int
    cards: Sequence[str]


def groups(scene: ClashScene, seat: int) -> Iterator[CardGroup]:
    """A seat's hand in groups: a rival's cards that it may see, new cards, then each deck."""
    state = scene.view.state
    player = state.players[seat]
    if state.looking and state.looking[0] == seat:
        other = state.players[state.looking[1]]
        seen = [card for deck in HAND for card in other.hand[deck] if card != HIDDEN]
        yield CardGroup((f"In {other.name}'s hand", "warning bold"), other.seat, seen)
    lately = takewhile(lambda event: event.turn >= state.turn - 1, reversed(scene.story.events))
    new = scene.drawn_cards(lately)
    yield CardGroup(("New", "success bold"), seat, new)
    for deck, heading in _HEADINGS.items():
        held = [*player.hand[deck], *player.drawn * (deck == OBJECTIVE)]
        yield CardGroup(
            (heading, "accent bold"), seat, [c for c in held if c not in (HIDDEN, *new)]
        )


def other_half(scene: ClashScene, seat: int, kind: str, option: Option) -> Face | None:
    """For an option that uses one half of a card, the half that is given up with it."""
    card = scene.view.state.catalog.cards.get(option.topic)
    if card is None or not card.halves:
        return None
    # The value of a claim or of an ability names its half. A tactic is always the bottom one.
    used = card.halves[1:] if kind == DecisionKind.TACTIC else option.value
    both = zip(card.halves, faces(scene, seat, card.id), strict=True)
    unused = [face for half, face in both if not isinstance(used, tuple) or half not in used]
    return unused[0] if len(unused) == 1 else None


def faces(scene: ClashScene, seat: int, card_id: str) -> Iterator[Face]:
    """Each half of a card, with an objective's progress and what a wonder needs."""
    state = scene.view.state
    catalog, card = state.catalog, state.catalog[card_id]
    for number, half in enumerate(catalog[each] for each in card.halves or (card_id,)):
        note: Line = ()
        if half.id in catalog.goals:
            note = forecasts.objective(state, seat, half.id)
        elif wonder := catalog.wonders.get(half.id):
            cost = f"{price_text(printed(wonder.price))}; with {catalog.name(wonder.needs)}. "
            why = construct.nearest_obstacle(
                state, state.players[seat], [wonder], state.cities_of(seat)
            )
            now = (f"Not now: {why}.", "warning") if why else ("✓ It can be built.", "success")
            note = [*changes.coloured(cost, "muted"), now]
        lead = "In battle:" if half.id in catalog.tactics else "or" * bool(number)
        yield Face(half.name, half.text, note, lead)
