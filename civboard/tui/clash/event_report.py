"""An event that asked nothing is shown all the same, with what it did."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Final

from civboard.clash.content.cards import EventCard
from civboard.engine.events import Event
from civboard.tui.clash import changes, runs
from civboard.tui.clash.runs import Asked
from civboard.tui.clash.scene import ClashScene
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.scene import Stage
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.menu import Menu, Row

_DRAWN: Final = "event"
_AFTERWARDS: Final = frozenset({"turn", "phase"})


def card_text(card: EventCard) -> list[Line]:
    icon = [[(f"Icon: {card.icon.replace('-', ' ')}.", "warning")]] if card.icon else []
    return [*icon, [(card.text, "foreground")]]


def unread(question: Asked) -> Sequence[Event]:
    """The drawing of an event that was over before anybody was asked, and what followed it."""
    events = () if question.opened else question.last_events
    cards = question.scene.view.state.catalog.events
    drawn = [n for n, event in enumerate(events) if event.kind == _DRAWN and event.topic in cards]
    if not drawn or question.scene.event == events[drawn[-1]].topic:
        return ()
    return list(takewhile(lambda event: event.kind not in _AFTERWARDS, events[drawn[-1] :]))


def report(question: Asked, events: Sequence[Event]) -> Pointer[ClashScene]:
    scene, (drawn, *results) = question.scene, events
    card = scene.view.state.catalog.events[drawn.topic]
    go_on = Row("Go on", action=partial(runs.show, runs.descend(question)), topic=card.id)
    told = [
        changes.coloured(text, "success") for text in map(scene.story.sentence, results) if text
    ]
    title = [("Event", "accent bold"), (f" · {card.name}", "muted")]
    notes = [*card_text(card), (), *(told or [[("Nothing comes of it.", "muted")]])]
    scene.drawn, scene.opened, scene.stage = card.id, True, Stage.MAP
    scene.ticked = frozenset(place for event in scene.on_map(results) for place in event.places)
    return Pointer(scene, Menu(title, drawn.text, [go_on], notes=notes))
