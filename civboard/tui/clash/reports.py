"""An event or a combat round that asked nothing is shown all the same, with what it did."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Final

from civboard.clash.content.cards import EventCard
from civboard.engine.events import Event
from civboard.kit.standings import BATTLE_RESULT
from civboard.tui.clash import changes, runs
from civboard.tui.clash.runs import Asked
from civboard.tui.clash.scene import ROLL, ClashScene
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.scene import Stage
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.menu import Menu, Row

_DRAWN: Final = "event"
_AFTERWARDS: Final = frozenset({"turn", "phase"})


def card_text(card: EventCard) -> list[Line]:
    icon = [[(f"Icon: {card.icon.replace('-', ' ')}.", "warning")]] if card.icon else []
    return [*icon, [(card.text, "foreground")]]


def unread(question: Asked) -> Pointer[ClashScene] | None:
    """The report of what was over before anybody was asked, if there is any."""
    scene = question.scene
    events = () if question.opened else question.last_events
    # A person's own event is shown even if computers have played since.
    own = () if question.opened else question.last_events_of_a_person
    drawn = _from_the_last(_DRAWN, own) or _from_the_last(_DRAWN, events)
    card = drawn[0].topic if drawn else ""
    if card in scene.view.state.catalog.events and card != scene.event:
        return _event(question, drawn)
    return _battle(question, _from_the_last(ROLL, events)) if scene.glimpse else None


def _from_the_last(kind: str, events: Sequence[Event]) -> list[Event]:
    start = max((i for i, event in enumerate(events) if event.kind == kind), default=len(events))
    return list(takewhile(lambda event: event.kind not in _AFTERWARDS, events[start:]))


def _told(scene: ClashScene, events: Sequence[Event]) -> list[Line]:
    return [changes.coloured(text, "success") for text in map(scene.story.sentence, events) if text]


def _go_on(question: Asked, topic: str) -> list[Row]:
    question.scene.opened = question.scene.reporting = True
    return [Row("Go on", action=partial(runs.show, runs.descend(question)), topic=topic)]


def _event(question: Asked, events: Sequence[Event]) -> Pointer[ClashScene]:
    scene, (drawn, *results) = question.scene, events
    card = scene.view.state.catalog.events[drawn.topic]
    title = [("Event", "accent bold"), (f" · {card.name}", "muted")]
    told = _told(scene, results) or [[("Nothing comes of it.", "muted")]]
    scene.drawn, scene.stage = card.id, Stage.BATTLE if scene.glimpse else Stage.MAP
    scene.ticked = frozenset(place for event in scene.on_map(results) for place in event.places)
    notes = [*card_text(card), (), *told]
    return Pointer(scene, Menu(title, drawn.text, _go_on(question, card.id), notes=notes))


def _battle(question: Asked, events: Sequence[Event]) -> Pointer[ClashScene]:
    scene, result = question.scene, next(e for e in events if e.kind == BATTLE_RESULT)
    rows = _go_on(question, "battle")
    notes = _told(scene, [event for event in events[1:] if event is not result])
    return Pointer(scene, Menu([("Battle", "accent bold")], result.text, rows, notes=notes))
