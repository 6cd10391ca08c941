"""Words the prompt: turns what the session is asking into rows."""

import re
from functools import partial
from itertools import groupby
from typing import Final, Protocol

from civboard.civilization.hooks.registry import Timing
from civboard.civilization.queries import battles, map_facts, rounds, sheets
from civboard.civilization.rules.city_management import INSTEAD
from civboard.civilization.rules.deals import PROPOSE
from civboard.civilization.rules.geography import facedown_squares
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Option, Secrecy
from civboard.kit.wording import listing
from civboard.tui.play.scene import Scene
from civboard.tui.play.session import RESPOND, Moment, Session
from civboard.tui.shell import keys
from civboard.tui.shell.canvas import Line, Span
from civboard.tui.shell.prompt import Menu, Row, numbered

MOVING: Final = Timing.MOVING.value
CITY_ACTION: Final = Timing.CITY_ACTION.value
AMOUNT: Final = "amount"
_LATEST: Final = 3
_COUNTED: Final = re.compile(r"\b[1-8](?= (arm|scout))")
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SECTIONS: Final = ("Attack", "Explore")
"""What comes first among the ways to end a move."""


class Commands(Protocol):
    """What the rows can do."""

    session: Session[State]

    def pick(self, option: Option) -> None: ...
    def take_up(self, seat: int | None) -> None: ...
    def peek(self) -> None: ...
    def waive(self) -> None: ...
    def hurry(self) -> None: ...
    def finish(self) -> None: ...
    def key_for(self, action: keys.Action) -> str: ...


def build(play: Commands, scene: Scene) -> Menu:
    session, state = play.session, scene.view.state
    decision = session.driver.decision
    title: list[Span] = [(state.phase.heading, "accent bold")]
    if decision is None:
        rows = numbered([Row("See how it went", action=play.finish)])
        told = [event.text for event in session.events if event.kind == "victory"]
        return Menu([("Game over", "accent bold")], told[-1] if told else "", rows)
    if session.moment is Moment.COMPUTER:
        name = state.players[scene.deciding or 0].name
        told = [text for event in scene.story.news if (text := scene.story.sentence(event))]
        notes: list[Line] = [[(text, "muted")] for text in told[-_LATEST:]]
        rows = [Row("Skip the pauses", action=play.hurry)]
        return Menu(title, f"{name} is playing.", rows, notes=notes)
    if session.moment is Moment.CURTAIN:
        return Menu(title, "")
    if session.moment is Moment.ROUND:
        return _round(play, scene, decision, title)
    if decision.kind == RESPOND:
        title = [("Response", "accent bold")]
    elif state.battle:
        title = [("Battle", "accent bold")]
    elif decision.secrecy is Secrecy.PRIVATE:
        title.append((" · in secret", "accent"))
    rows = _rows(play, scene, decision)
    menu = Menu(title, decision.prompt, rows if decision.kind == AMOUNT else numbered(rows))
    menu.idle = "aim on the map"
    if decision.kind == AMOUNT:
        menu.notes = [[("Type the number, then Enter.", "muted")]]
    elif decision.kind == "place-marker":
        menu.index = _least_lost(scene, rows)
    if decision.kind == RESPOND:
        menu.question += f" Does {state.players[decision.seat].name} respond?"
    held = len(state.players[decision.seat].hand)
    if session.waived:
        menu.foot = f"{play.key_for(keys.WAIT)} asks for responses"
    elif session.guarded and session.viewer is not None:
        menu.foot = "secrets are showing"
    elif held:
        menu.foot = f"{play.key_for(keys.PEEK)}: you hold {held} facedown"
    return menu


def _rows(play: Commands, scene: Scene, decision: Decision) -> list[Row]:
    session = play.session
    options = session.options
    folded = _folded(scene, options) if decision.kind == MOVING else set()
    if decision.kind == MOVING:
        # Stopping comes before an ability, so that one Enter too many gives up no figure.
        options.sort(key=lambda o: ((*_SECTIONS, o.section).index(o.section), not o.passes))
    passing = next((option for option in options if option.passes), None)
    rows = [
        Row(
            _spelled(option.label),
            option.detail,
            option.cost,
            option.section,
            play.key_for(keys.PASS) if option is passing else "0" * (option.id == PROPOSE.id),
            partial(play.pick, option),
            option,
            option.topic,
            option.id in folded,
        )
        for option in options
    ]
    rows = [_as_play(scene, row) for row in rows]
    if decision.kind == Phase.START_OF_TURN:
        rows = _headed_once(rows)
    if decision.kind == MOVING:
        rows = [_with_target(row) for row in rows]
    elif decision.kind == CITY_ACTION:
        rows = _with_fixed_keys(rows)
    if decision.secrecy is Secrecy.VEILED and session.viewer != decision.seat:
        held = sheets.facedown_count(scene.view, decision.seat)
        rows.append(Row("Look at your hand", held, key=play.key_for(keys.PEEK), action=play.peek))
    if decision.kind == RESPOND:
        rows.append(_waiver(play))
    return rows + [
        Row(_spelled(label), reason, "" if cost in reason else cost, "Not now", topic=topic)
        for label, reason, cost, _, topic, *_ in session.refusals
    ]


def _least_lost(scene: Scene, rows: list[Row]) -> int:
    """A marker is first offered the square where it would cover the least."""
    lost = {
        index: map_facts.covered(scene.view, row.option.place)
        for index, row in enumerate(rows)
        if row.option and row.option.place is not None
    }
    return min(lost, key=lost.__getitem__, default=0)


def _headed_once(rows: list[Row]) -> list[Row]:
    """Rows that stand apart from the rest of their section go without its heading."""
    seen: set[str] = set()
    headed: list[Row] = []
    for section, run in groupby(rows, lambda row: row.section):
        headed += [row._replace(section="" if section in seen else section) for row in run]
        seen.add(section)
    return headed


def _with_target(row: Row) -> Row:
    """Name what is on the square, in place of a detail that says no more."""
    if row.section not in _SECTIONS:
        return row
    target = "tile" if row.topic == "discovering" else row.topic
    plain = row.detail == f"{row.section.lower()} the {target}"
    return row._replace(label=f"{row.label} {target}", detail="" if plain else row.detail)


def _with_fixed_keys(rows: list[Row]) -> list[Row]:
    """The arts and harvests keep their keys however much can be produced. Rushing comes last."""
    digits = iter("09876")
    rows = sorted(rows, key=lambda row: row.section.startswith("Rush"))
    return [row._replace(key=next(digits, "")) if row.section == INSTEAD else row for row in rows]


def _spelled(label: str) -> str:
    """A label that counts figures does so in words, since a digit stands beside it as its key."""
    if not _COUNTED.match(label):
        return label
    spelled = _COUNTED.sub(lambda found: _NUMBERS[int(found[0])], label)
    return spelled[0].upper() + spelled[1:]


def _as_play(scene: Scene, row: Row) -> Row:
    """In a battle, the fronts are listed under each unit."""
    play = battles.clash(scene.view, row.option) if row.option else None
    if play is None:
        return row
    label = f"Front {play.front}" if play.front else "New front"
    return row._replace(label=label, section=f"{play.mine.label}, {play.mine.type}", previewed=True)


def _folded(scene: Scene, options: list[Option]) -> set[str]:
    """Plain moves are picked on the map, and so is all but the shortest way onto each tile."""
    tiles, listed = facedown_squares(scene.view.state.board.facedown), set()
    folded = {option.id for option in options if option.section == "Go to"}
    for option in sorted(options, key=lambda option: option.cost):
        if option.place in tiles:
            if tiles[option.place] in listed:
                folded.add(option.id)
            listed.add(tiles[option.place])
    return folded


def _waiver(play: Commands) -> Row:
    detail = f"for this phase, until {play.key_for(keys.WAIT)} is pressed"
    return Row("Stop asking", detail, key=play.key_for(keys.WAIVE), action=play.waive)


def _round(play: Commands, scene: Scene, decision: Decision, title: list[Span]) -> Menu:
    """One question for the whole table."""
    responding, players = decision.kind == RESPOND, scene.view.state.players
    nobody = "Nobody responds" if responding else "Nobody: go on"
    rows = [Row(nobody, key=play.key_for(keys.PASS), action=partial(play.take_up, None))]
    for seat in play.session.asked:
        if responding:
            detail = sheets.facedown_count(scene.view, seat)
        else:
            detail = ", ".join([f"{players[seat].trade} trade", *rounds.business(scene.view, seat)])
        rows.append(Row(players[seat].name, detail, action=partial(play.take_up, seat)))
    if responding:
        question = f"{decision.prompt} Does anybody respond?"
        return Menu([("Response", "accent bold")], question, numbered([*rows, _waiver(play)]))
    return Menu(title, "Trade is collected. Who has a deal or an ability?", numbered(rows))


def unused(decision: Decision) -> str:
    """What a player would waste by passing, if it is worth asking about."""
    if decision.kind == Phase.CITY_MANAGEMENT:
        idle = [o.place for o in decision.options if o.id.startswith("city:") and o.place]
        if idle:
            cities = "The city at {} has" if len(idle) == 1 else "The cities at {} have"
            return f"{cities.format(listing(map(square_name, idle)))} yet to act."
    if decision.kind == Phase.RESEARCH and any(
        not o.passes and not o.secret for o in decision.options
    ):
        return "You can afford a tech."
    return ""
