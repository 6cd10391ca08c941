"""Turns a decision of Civilization into the rows of the prompt."""

from functools import partial
from itertools import groupby
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.queries import battles, map_facts
from civboard.civilization.rules.choices import Group
from civboard.civilization.rules.deals import PROPOSE
from civboard.civilization.rules.geography import facedown_squares
from civboard.civilization.rules.production import Product
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Option
from civboard.kit.wording import listing
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.question import Question
from civboard.tui.shell.prompt import Menu, Row

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def build(question: Question[CivScene]) -> Menu:
    scene, kind = question.scene, question.decision.kind
    rows = [_row(question, option) for option in question.options]
    if kind == DecisionKind.START_OF_TURN:
        rows = _headed_once(rows)
    elif kind == DecisionKind.MOVING:
        rows = _for_a_move(scene, rows)
    elif kind == DecisionKind.CITY_ACTION:
        rows = _for_a_city(rows)
    menu = question.menu(rows)
    if kind == DecisionKind.PLACE_MARKER:
        menu.index = _least_lost(scene, rows)
    return menu


def _row(question: Question[CivScene], option: Option) -> Row:
    row = question.row(option)
    if option.id == PROPOSE.id:
        return row._replace(key="0")
    if option.passes and (unused := _unused(question.decision)):
        return row._replace(action=partial(question.confirm, unused, option))
    if question.decision.kind == DecisionKind.GROUP and isinstance(option.value, Group):
        return row._replace(label=_in_words(*option.value))
    if verb_of(option) is Verb.MOVE and option.place is not None:
        ready = question.scene.view.state.board.stacks[option.place].ready
        return row._replace(label=f"{_in_words(*ready)} at {square_name(option.place)}")
    if play := battles.clash(question.scene.view, option):
        # In a battle, the fronts are listed under each unit.
        label = f"Front {play.front}" if play.front else "New front"
        section = f"{play.mine.label}, {play.mine.type}"
        return row._replace(label=label, section=section, previewed=True)
    return row


def _in_words(armies: int, scouts: int) -> str:
    """Figures are counted in words, since a digit stands beside them as their key."""
    kinds = ((armies, "army", "armies"), (scouts, "scout", "scouts"))
    counted = [f"{_NUMBERS[n]} {one if n == 1 else many}" for n, one, many in kinds if n]
    return listing(counted).capitalize()


def _least_lost(scene: CivScene, rows: list[Row]) -> int:
    """A marker is first offered the square where it would cover the least."""
    lost = {
        index: map_facts.covered(scene.view, row.place)
        for index, row in enumerate(rows)
        if row.place is not None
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


def _for_a_move(scene: CivScene, rows: list[Row]) -> list[Row]:
    """Attacks, then what can be explored. Stopping comes before an ability.

    Plain moves are picked on the map, and so is all but the shortest way onto each tile.
    """
    tiles = facedown_squares(scene.view.state.board.facedown)
    shortest: dict[int, Row] = {}
    for row in sorted(rows, key=lambda row: row.price):
        if row.place in tiles:
            shortest.setdefault(tiles[row.place], row)
    ranked: list[tuple[int, Row]] = []
    for row in rows:
        assert row.option is not None
        if row.place is None:
            ranked.append((2 if row.option.passes else 3, row))
        elif row.place in tiles:
            folded = row is not shortest[tiles[row.place]]
            ranked.append((1, row._replace(label=f"{row.label} tile", folded=folded)))
        elif row.topic:
            named = row._replace(label=f"{row.label} {row.topic}", detail="")
            ranked.append((0 if row.option.attack else 1, named))
        else:
            ranked.append((3, row._replace(folded=True)))
    return [row for _, row in sorted(ranked, key=lambda pair: pair[0])]


def _for_a_city(rows: list[Row]) -> list[Row]:
    """The arts and harvests keep their keys however much can be produced. Rushing comes last."""
    digits = iter("09876")
    return [
        row._replace(key=next(digits, "")) if _produces_nothing(row) else row
        for row in sorted(rows, key=_rushed)
    ]


def _produces_nothing(row: Row) -> bool:
    return row.option is not None and verb_of(row.option) in (Verb.ARTS, Verb.HARVEST)


def _rushed(row: Row) -> bool:
    item = row.option.value if row.option else None
    return isinstance(item, Product) and bool(item.rushed)


def _unused(decision: Decision) -> str:
    """What a player would waste by passing, if it is worth asking about."""
    if decision.kind == DecisionKind.CITY_MANAGEMENT:
        idle = [o.place for o in decision.options if verb_of(o) is Verb.CITY and o.place]
        if idle:
            cities = "The city at {} has" if len(idle) == 1 else "The cities at {} have"
            return f"{cities.format(listing(map(square_name, idle)))} yet to act."
    if decision.kind == DecisionKind.RESEARCH and any(
        not o.passes and not o.secret for o in decision.options
    ):
        return "You can afford a tech."
    return ""
