"""Drawing an event, and resolving its icon and then its text."""

from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARREN, EVENT, Icon
from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import DrawnEvent
from civboard.clash.hooks.powers import powers
from civboard.clash.rules import barbarians, decks, drawing, pirates, units
from civboard.clash.rules.ask import choose_space
from civboard.clash.rules.tasks import task
from civboard.clash.rules.treasury import gain
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER, Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell

GOLD_MINE: Final = 2
EXHAUSTED_MARKERS: Final = 6


def immune(state: State, player: Player, event: str) -> bool:
    return state.catalog.events[event].family in powers(state, player).immune


@task("event")
def draw(state: State, player: Player) -> Flow[None]:
    """Draw and resolve an event because the player's tracker is empty, then refill the tracker."""
    while decks.can_draw(state, EVENT):
        drawn = DrawnEvent("")
        yield from triggers.BEFORE_EVENT.fire(state, player, drawn)
        card = (yield from drawing.take_faceup(state, player, EVENT)) or decks.take_top(
            state, EVENT
        )
        assert card is not None
        event, drawn.card = state.catalog.events[card], card
        state.table += (card,)
        text = f"{player.name} draws the event {event.name}"
        text += "" if text.endswith(("?", "!")) else "."
        tell(state, player, "event", text, barrier="an event was drawn", topic=card)
        yield from triggers.EVENT_DRAWN.fire(state, player, drawn)
        if not drawn.cancelled:
            _icon.later(state, player, card)
            if not drawn.icon_only:
                _text.later(state, player, card)
            decks.discard_from_table.later(state, player, EVENT, card)
            break
        decks.take_from_table(state, card)
        decks.discard(state, EVENT, card, player)
    _refill.later(state, player)


@task("event-icon")
def _icon(state: State, player: Player, card: str) -> Flow[None]:
    match state.catalog.events[card].icon:
        case Icon.GOLD_MINE:
            gain(state, player, "gold mine", gold=GOLD_MINE)
        case Icon.EXHAUSTED_LAND:
            yield from _exhaust(state, player)
        case Icon.BARBARIANS_SPAWN:
            yield from barbarians.spawn(state, player)
        case Icon.BARBARIANS_MOVE:
            yield from barbarians.move(state, player)
        case Icon.PIRATES:
            yield from pirates.arrive(state, player)


@task("event-text")
def _text(state: State, player: Player, card: str) -> Flow[None]:
    return triggers.EVENT_TEXT.fire_for(state, player, state.catalog[card])


@task("refill-tracker")
def _refill(_state: State, player: Player) -> None:
    player.tracker = FULL_TRACKER


def _exhaust(state: State, player: Player) -> Flow[None]:
    near = {s for c in state.cities_of(player.seat) for s in state.geography.land_next_to(c.space)}
    spaces = [
        space
        for space in sorted(near)
        if state.terrain[space] != BARREN
        and space not in state.exhausted
        and units.is_empty(state, space)
    ]
    if spaces and len(state.exhausted) < EXHAUSTED_MARKERS:
        prompt = "Which land is exhausted for good?"
        space = yield from choose_space(state, player, prompt, spaces, kind=DecisionKind.EXHAUST)
        state.exhausted = tuple(sorted((*state.exhausted, space)))
        text = f"The land at {space_name(space)} is exhausted."
        tell(state, player, "exhausted", text, places=(space,))
