"""Works out which keys play a recorded game through the screens."""

from typing import NamedTuple

from civboard.civilization.state.squares import coordinates, square_name, steps_between
from civboard.engine.responses import RESPOND
from civboard.tui.play.session import Moment


class Choice(NamedTuple):
    seat: int
    kind: str
    phase: tuple[int, str]
    option: str
    passes: bool


def record(driver, decide, until=lambda driver: False):
    """The choices that `decide` makes from here on, in a copy of the game."""
    twin, choices = driver.copy(), []
    while (decision := twin.decision) and not until(twin):
        option = decision.find(decide(twin))
        phase = twin.state.turn, twin.state.phase
        choices.append(Choice(decision.seat, decision.kind, phase, option.id, option.passes))
        twin.choose(option.id)
    return choices


class Typist:
    def __init__(self, play, choices, *, shortcuts=True, waives=False):
        """Without `shortcuts` it keeps to the arrows and Enter.

        With `waives` it stops the asking in each phase in which nobody is going to respond.
        """
        self.play, self.shortcuts, self.waives = play, shortcuts, waives
        self._choices, self._start = choices, play.access.choices_made

    @property
    def to_come(self):
        return self._choices[self.play.access.choices_made - self._start :]

    def next_keys(self):
        session, rows = self.play.session, self.play.pointer.menu.rows
        wanted, *_ = to_come = self.to_come
        if session.moment is Moment.CURTAIN:
            return ["enter"]
        if wanted.kind == RESPOND and self.waives:
            chances = [c for c in to_come if c.phase == wanted.phase and c.kind == RESPOND]
            if all(chance.passes for chance in chances):
                return ["w"]
        if session.moment is Moment.ROUND:
            answers = [choice.passes for choice in to_come[: len(session.asked)]]
            return self._towards(rows[0 if all(answers) else answers.index(False) + 1])
        answers = tuple(choice.option for choice in to_come[:3])
        fitting = [
            row for row in rows if row.answers and row.answers == answers[: len(row.answers)]
        ]
        if fitting:
            return self._towards(max(fitting, key=lambda row: len(row.answers)))
        if self.play.asking:
            return self._towards(rows[-1])
        opened = next((row.answers[0] for row in rows if len(row.answers) > 1), None)
        offered = [option.id for option in session.options]
        if opened not in (None, wanted.option) and wanted.option in offered:
            pieces = [each for each in offered if each[:5] == opened[:5]]
            ahead = (pieces.index(wanted.option) - pieces.index(opened)) % len(pieces)
            if self.shortcuts and ahead > len(pieces) - ahead:
                return ["shift+tab"]
            return self._towards(next(row for row in rows if row.key == "tab"))
        return self._towards(next(row for row in rows if row.key == "h"))

    def _towards(self, row):
        menu, scene = self.play.pointer.menu, self.play.scene
        place = row.option.place if row.option else None
        if menu.row is row:
            return ["enter"]
        if self.shortcuts and row.key:
            return list(row.key) if row.key.isdigit() else [row.key]
        if place is not None and (scene.aiming or row.folded):
            if not scene.aiming:
                return ["right"]
            if self.shortcuts and steps_between(scene.cursor, place) > len(square_name(place)):
                return list(square_name(place))
            return _arrows(scene.cursor, place) or ["enter"]
        if scene.aiming:
            state = scene.view.state
            others = state.board.stacks.keys() - {state.move and state.move.square}
            unlit = [s for s in state.board.land if s not in scene.lit and s not in others]
            nearest = min(unlit, key=lambda square: steps_between(square, scene.cursor))
            return [*_arrows(scene.cursor, nearest), "enter"]
        offered = [index for index in menu.listed if menu.rows[index].action]
        down = (offered.index(menu.rows.index(row)) - offered.index(menu.index)) % len(offered)
        upwards = menu.rows.index(row) < menu.index or down > len(offered) - down
        return ["up" if upwards else "down"]


def _arrows(start, end):
    (x, y), (to_x, to_y) = coordinates(start), coordinates(end)
    across = ["right"] * (to_x - x) + ["left"] * (x - to_x)
    return across + ["down"] * (to_y - y) + ["up"] * (y - to_y)
