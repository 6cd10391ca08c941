"""Shows an event card or a combat round that was over before any person was asked anything."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Final

from civboard.clash.content.cards import EventCard
from civboard.clash.content.terms import Icon
from civboard.clash.state.spaces import space_name
from civboard.engine.events import Event
from civboard.kit.standings import BATTLE_RESULT
from civboard.tui.clash.previews import changes
from civboard.tui.clash.prompt import look_ahead, missed_combat
from civboard.tui.clash.prompt.look_ahead import ClashQuestion
from civboard.tui.clash.prompt.missed_combat import Round
from civboard.tui.clash.scene import ROLL, ClashScene
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.rows import Menu, MenuRow, numbered
from civboard.tui.play.scene import Stage
from civboard.tui.shell.drawing.canvas import Line

_DRAWN: Final = "event"
_AFTERWARDS: Final = frozenset({"turn", "phase"})
_NO_LONGER_THE_EVENT: Final = _AFTERWARDS | {_DRAWN, "advance", "draw"}
"""The kinds of log event that mean that an event card is resolved.

In the status phase, only the next free advance or drawn card shows that.
"""
_ICONS: Final[dict[str, str]] = {
    Icon.GOLD_MINE: "a gold mine pays out",
    Icon.EXHAUSTED_LAND: "a land space is exhausted",
    Icon.BARBARIANS_SPAWN: "barbarians settle and grow",
    Icon.BARBARIANS_MOVE: "barbarians nearby march, or else new ones settle",
    Icon.PIRATES: "pirates appear, and raid the cities beside them",
}


def card_text(scene: ClashScene, card: EventCard, reader: int | None = None) -> list[Line]:
    """An event card's icon and text. The text says "you", so others are told who drew it."""
    drawn = (e for e in reversed(scene.story.events) if e.kind == _DRAWN and e.topic == card.id)
    drawer = next((event.seat for event in drawn), None)
    lines: list[Line] = []
    if reader is not None and drawer is not None and drawer != reader:
        lines.append([(f"{scene.view.state.names[drawer]} drew it.", "muted")])
    if not card.icon:
        return [*lines, [(card.text, "foreground")]]
    first = [(f"First, {_ICONS[card.icon]}.", "warning")]
    return [*lines, first, [("Then: ", "warning"), (card.text, "foreground")]]


def unread(question: ClashQuestion) -> Pointer[ClashScene] | None:
    """A prompt that reports an unseen event card or combat round, if there is one."""
    if question.opening_answers:
        return None
    scene, fought = question.scene, missed_combat.unseen(question)
    # A person's own event is shown even if computers have played since.
    own, later = question.since_own_choice()
    if drawn := _from_the_last_card(own):
        drawn += takewhile(lambda event: event.kind not in _NO_LONGER_THE_EVENT, later)
    drawn = drawn or _from_the_last_card(question.last_events)
    drawn = list(takewhile(lambda event: event.kind not in _AFTERWARDS, drawn))
    card = drawn[0].topic if drawn else ""
    if card in scene.view.state.catalog.events and card != scene.event:
        return _event(question, drawn, fought)
    return _battle(question, fought) if fought else None


def _from_the_last_card(events: Sequence[Event]) -> list[Event]:
    start = max((i for i, event in enumerate(events) if event.kind == _DRAWN), default=len(events))
    return list(events[start:])


def _told(scene: ClashScene, events: Sequence[Event]) -> list[Line]:
    """The events' sentences, except the rolls, which the battle panel draws as dice."""
    sentences = (scene.story.sentence(event) for event in events if event.kind != ROLL)
    return [changes.coloured(text, "success") for text in sentences if text]


class _Report(Pointer[ClashScene]):
    """A report to go on from. It shows the last combat round, with a row for each earlier one."""

    def __init__(
        self, question: ClashQuestion, menu: Menu, topic: str, fought: Sequence[Round]
    ) -> None:
        self._fought, scene = fought, question.scene
        rows = [
            MenuRow(
                "Go on", action=partial(look_ahead.show, look_ahead.descend(question)), topic=topic
            )
        ]
        for index, (_, battle, _) in enumerate(fought[:-1], 1):
            label = f"See round {battle.round} at {space_name(battle.space)}"
            rows.append(MenuRow(label, action=partial(self._see, index), topic="battle"))
        menu.rows = [rows[0], *numbered(rows[1:])]
        scene.in_action = scene.reporting = True
        scene.stage = Stage.BATTLE if fought else Stage.MAP
        super().__init__(scene, menu)

    def _see(self, index: int) -> None:
        """Show an earlier round, or the next if this one is on show already."""
        self.point((index + 1) % len(self.menu.rows) if index == self.menu.index else index)

    def preview(self, row: MenuRow) -> Sequence[Line]:
        if not self._fought:
            return ()
        index = self.menu.index or 0
        shown = self._fought[index - 1]
        self.scene.glimpse = shown.view
        if not index:
            return ()
        return _told(self.scene, shown.events) or [[("Nobody is lost.", "muted")]]


def _event(question: ClashQuestion, events: Sequence[Event], fought: Sequence[Round]) -> _Report:
    scene, (drawn, *results) = question.scene, events
    card = scene.view.state.catalog.events[drawn.topic]
    title = [("Event", "accent bold"), (f" · {card.name}", "muted")]
    told = _told(scene, results) or [[("Nothing comes of it.", "muted")]]
    scene.drawn = card.id
    scene.ticked = frozenset(place for event in scene.on_map(results) for place in event.places)
    menu = Menu(title, drawn.text, notes=[*card_text(scene, card), (), *told])
    return _Report(question, menu, card.id, fought)


def _battle(question: ClashQuestion, fought: Sequence[Round]) -> _Report:
    _, battle, events = fought[-1]
    result = next((event for event in events if event.kind == BATTLE_RESULT), None)
    notes = _told(question.scene, [event for event in events if event is not result])
    over = f"Round {battle.round} at {space_name(battle.space)} is over."
    menu = Menu([("Battle", "accent bold")], result.text if result else over, notes=notes)
    return _Report(question, menu, "battle", fought)
