"""Which row or square the highlight starts on, so that Enter alone is a sensible answer."""

from collections.abc import Sequence
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.queries import reach
from civboard.civilization.rules.geography import facedown_squares
from civboard.civilization.state.squares import steps_between
from civboard.engine.decision import Decision
from civboard.kit.ask import AMOUNT, UNCHANGED
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.prompt.rows import MenuRow

_PHASES: Final = (
    DecisionKind.START_OF_TURN,
    DecisionKind.TRADE,
    DecisionKind.CITY_MANAGEMENT,
    DecisionKind.MOVEMENT,
)


def first_offered(scene: CivScene, decision: Decision, rows: Sequence[MenuRow]) -> int:
    """The index of the row to highlight first.

    In a phase's menu it is the first that spends nothing, and for an amount the one already set.
    For a marker it is the square that covers the least, and for a new figure the square nearest to
    its goals.
    """
    if decision.kind == AMOUNT:
        return next((index for index, row in enumerate(rows) if row.detail == UNCHANGED), 0)
    if decision.kind in _PHASES:
        return next((index for index, row in enumerate(rows) if not _spends(row)), 0)
    placed = {index: row.place for index, row in enumerate(rows) if row.place is not None}
    if decision.kind == DecisionKind.PLACE_MARKER:
        return min(placed, key=lambda at: reach.covered(scene.view, placed[at]), default=0)
    if decision.kind != DecisionKind.PLACE_FIGURE:
        return 0
    goals = _goals(scene, decision)

    def drawbacks(index: int) -> tuple[bool, int]:
        steps = min((steps_between(placed[index], goal) for goal in goals), default=0)
        return rows[index].final, steps

    return min(placed, key=drawbacks, default=0)


def _spends(row: MenuRow) -> bool:
    return row.option is not None and (bool(row.option.price) or verb_of(row.option) is Verb.PLAY)


def _goals(scene: CivScene, decision: Decision) -> list[int]:
    """The squares to head for: city sites for a scout, huts and villages for an army.

    If there are none, it is the facedown tiles, and then the rivals' cities.
    """
    state = scene.view.state
    if decision.topic == "scout":
        first = [*reach.city_sites(scene.view, decision.seat)]
    else:
        first = [*state.board.tokens]
    rivals = state.rivals(state.players[decision.seat])
    cities = [city.square for rival in rivals for city in rival.cities]
    return first or [*facedown_squares(state.board.facedown)] or cities
