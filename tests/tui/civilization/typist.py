"""Works out which keys play a recorded game through the screens."""

from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from civboard import games
from civboard.civilization.state.squares import coordinates, square_name, steps_between
from civboard.engine.responses import RESPOND
from civboard.host.standing_answers import Until
from civboard.tui.play.session import ScreenState


class Choice(NamedTuple):
    seat: int
    kind: str
    phase: tuple[int, str]
    option: str
    passes: bool
    occasion: str = ""
    holdings: tuple[Counter, ...] = ()
    """What each seat might have responded with."""


def record(driver, decide, until=lambda driver: False):
    """The choices that `decide` makes from here on, in a copy of the game."""
    twin, choices = driver.copy(), []
    while (decision := twin.decision) and not until(twin):
        option = decision.find(decide(twin))
        phase = twin.state.turn, twin.state.phase
        holdings = games.load(twin.rules.name).table.holdings
        held = tuple(Counter(holdings(twin.state, seat)) for seat in range(len(twin.controllers)))
        made = option.id, option.passes, decision.occasion, held
        choices.append(Choice(decision.seat, decision.kind, phase, *made))
        twin.choose(option.id)
    return choices


class Typist:
    def __init__(self, play, choices, *, shortcuts=True, waives=False):
        """Without `shortcuts` it keeps to the arrows and Enter.

        With `waives` a player who is not going to respond for a while gives a standing answer.
        """
        self.play, self.shortcuts, self.waives = play, shortcuts, waives
        self._choices, self._start = choices, play.access.choices_made

    @property
    def to_come(self):
        return self._choices[self.play.access.choices_made - self._start :]

    def next_keys(self):
        session, rows = self.play.session, self.play.pointer.menu.rows
        wanted, *_ = to_come = self.to_come
        if session.screen_state is ScreenState.CURTAIN:
            return ["enter"]
        if wanted.kind == RESPOND and self.waives and (keys := self._standing_answer(to_come)):
            return keys
        if session.screen_state is ScreenState.ROUND:
            answers = [choice.passes for choice in to_come[: len(session.asked)]]
            return self._towards(rows[0 if all(answers) else answers.index(False) + 1])
        answers = tuple(choice.option for choice in to_come[:3])
        fitting = [
            row for row in rows if row.answers and row.answers == answers[: len(row.answers)]
        ]
        if fitting:
            return self._towards(max(fitting, key=lambda row: len(row.answers)))
        if self.play.has_own_question:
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

    def _standing_answer(self, to_come):
        """The keys for the longest that suits everybody who is asked, if any does."""
        seats = self.play.session.asked

        def suits(until, occasion):
            return all(
                choice.passes
                for seat in seats
                for choice in _lasting(until, seat, to_come)
                if (choice.seat, choice.kind) == (seat, RESPOND)
                and occasion in ("", choice.occasion)
            )

        occasions = list(dict.fromkeys((to_come[0].occasion, "")))
        rows = [(until, occasion) for occasion in occasions for until in Until]
        for number, (until, occasion) in reversed(list(enumerate(rows, 1))):
            if suits(until, occasion):
                return ["n", *["1"] * (len(seats) > 1), str(number)]
        return []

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


def _lasting(until, seat, choices):
    """The choices that a standing answer would cover if it were given at the first of them."""
    goes_on = {
        Until.PHASE_ENDS: lambda one, then: one.phase == then.phase,
        Until.TURN_ENDS: lambda one, then: one.phase[0] == then.phase[0],
        Until.NEW_CARD: lambda one, then: then.holdings[seat] <= one.holdings[seat],
    }[until]
    pairs = takewhile(lambda pair: goes_on(*pair), pairwise(choices))
    return [choices[0], *(then for _, then in pairs)]


def _arrows(start, end):
    (x, y), (to_x, to_y) = coordinates(start), coordinates(end)
    across = ["right"] * (to_x - x) + ["left"] * (x - to_x)
    return across + ["down"] * (to_y - y) + ["up"] * (y - to_y)
