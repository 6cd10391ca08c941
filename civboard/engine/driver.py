"""Runs a ruleset one choice at a time, and copies, undoes and redeals it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Generic, NamedTuple

from civboard.engine.decision import Decision, Option, Refusal
from civboard.engine.errors import IllegalChoice, RulesFault
from civboard.engine.events import Event
from civboard.engine.ruleset import Json, Ruleset, S
from civboard.engine.stepper import Stepper
from civboard.engine.view import View

REDEAL = "~redeal:"
"""The prefix of `~redeal:SEAT:SEED`, which records a redeal among a position's answers.

No option id starts with it.
"""
AHEAD = "~ahead:"
"""The prefix of an answer in an old save whose question today's rules ask later.

The driver holds that answer, and gives it once the question that now comes first is passed.
"""
_UNREAD_BEFORE_SKIPPING = 12
_MOST_ANSWERS_SKIPPING = 60
"""Copying the state at each rest point is slow.

After `_UNREAD_BEFORE_SKIPPING` choices in which nobody read `Driver.position`, the driver copies it
only about once in this many answers.
"""


@dataclass(slots=True)
class Position(Generic[S]):
    """A moment of a game: the state at a rest point, and the answers given since.

    A generator cannot be copied or saved, so this is how a half-made action is kept.
    The state is shared and never changed.
    """

    state: S
    answers: tuple[str, ...] = ()


class Step(NamedTuple):
    """One choice that was made, with the events that followed it up to the next decision."""

    seat: int
    option: str
    events: tuple[Event, ...]
    barrier: str
    """Why the choice cannot be undone. Empty if it can."""


_plain_step = lru_cache(maxsize=4096)(Step)
"""Most choices log nothing. Their steps are shared, which spares memory and its collector."""


class Driver(Generic[S]):
    """A running game: its state, the pending decision, and the history of its choices."""

    checks_rest_points = False
    """Whether to verify each rest point by rebuilding it. It is slow, so only tests do."""

    def __init__(self, rules: Ruleset[S], position: Position[S]) -> None:
        """Start at a position. Raises `IllegalChoice` if the rules refuse its answers."""
        self.rules = rules
        self._refused_at = partial(_refused_at, rules)
        self._position: Position[S] | None = None
        self._unread: int = 0
        """How many choices have been made since anybody read `position`."""
        self._skipped: bool = False
        """Whether `_position` starts before the last rest point."""
        self.opening = self._restore(position)
        """The events before the first choice."""
        self.steps: list[Step] = []
        self.trail: list[Position[S]] = []
        """The position before each choice that can still be undone, the latest last."""
        self.origin = position
        self.origin_index = 0
        """The number of choices made before `origin`. Only later ones can be played again."""
        self.past: object = None
        """The stored `History` of the choices before `origin`. Only `storage` reads it."""
        self.setup: Json = {}
        """How the game was set up, for a save's header."""
        self.controllers: tuple[str | None, ...] = (None,) * len(position.state.names)
        """For each seat, the kind of computer player in it, or None for a person."""
        self.listeners: list[Callable[[], None]] = []
        """Called after each choice, undo and change of controller."""

    @property
    def position(self) -> Position[S]:
        """The state at the last rest point, and the answers given since."""
        self._unread = 0
        if self._skipped and self._position is not None:
            way, self._skipped = self._position, False
            self._position = None if self._at_rest() else Driver(self.rules, way).position
        return self._way_here()

    def _way_here(self) -> Position[S]:
        """Like `position`, but it may start from an earlier rest point, which spares a copy."""
        if self._position is None:
            self._position = Position(self.state.copy())
        return self._position

    def view(self, seat: int | None, *, reveal: bool = False) -> View[S]:
        return View(self.rules, self.state, seat, reveal=reveal)

    def choose(self, option_id: str) -> None:
        decision = self.decision
        if decision is None or (option := decision.find(option_id)) is None:
            raise self._illegal(option_id)
        before = self._position or self._way_here()
        self._unread += 1
        state = self.state
        draws = state.chance.draws
        try:
            self._answer(decision, option, before)
            if self.checks_rest_points and self._at_rest():
                self._check_rest_point(Position(before.state, (*before.answers, option_id)))
        except BaseException:
            # A fault in the rules, or Ctrl+C, must not leave the state half changed.
            self._restore(before)
            raise
        barrier = "" if state.chance.draws == draws else "something was drawn at random"
        if state.outbox:
            events = tuple(state.outbox)
            state.outbox.clear()
            for event in events:
                if event.barrier:
                    barrier = event.barrier
                    break
            self.steps.append(tuple.__new__(Step, (decision.seat, option.id, events, barrier)))
        else:
            self.steps.append(_plain_step(decision.seat, option.id, (), barrier))
        if barrier:
            self.trail.clear()
        else:
            self.trail.append(before)
        if self.listeners:
            self._notify()

    @property
    def undo_refusal(self) -> str:
        """Why undo is not possible now. Empty if it is."""
        if self.trail:
            return ""
        if not self.steps:
            return "nothing has been chosen yet"
        return self.steps[-1].barrier or "the rules have changed since that choice"

    def undo(self) -> None:
        if not self.trail:
            raise IllegalChoice(f"Cannot undo: {self.undo_refusal}.")
        position = self.trail.pop()
        self._restore(position)
        self.steps.pop()
        if len(self.steps) < self.origin_index:
            self.origin, self.origin_index = position, len(self.steps)
        self._notify()

    def hand_over(self, seat: int, controller: str | None) -> None:
        """Give a seat to a computer of that level, or with None to a person."""
        self.controllers = (*self.controllers[:seat], controller, *self.controllers[seat + 1 :])
        self._notify()

    def events(self) -> Iterator[Event]:
        yield from self.opening
        for step in self.steps:
            yield from step.events

    def copy(self) -> "Driver[S]":
        twin = Driver(self.rules, self.position)
        twin.opening, twin.steps, twin.trail = self.opening, self.steps[:], self.trail[:]
        twin.origin, twin.origin_index, twin.past = self.origin, self.origin_index, self.past
        twin.setup, twin.controllers = self.setup, self.controllers
        return twin

    def stepper(self) -> Stepper[S]:
        """A copy of the game that only goes forward, which is quicker to play on."""
        return Driver(self.rules, self.position)._stepper

    def redeal(self, seat: int | None, seed: int) -> "Driver[S]":
        """A game without a history, in which all that the seat cannot see is dealt anew."""
        here = self.position
        if here.answers or not self._at_rest():
            entry = f"{REDEAL}{'' if seat is None else seat}:{seed}"
            position = Position(here.state, (*here.answers, entry))
        else:
            position = Position(here.state.copy())
            self.rules.redeal(position.state, seat, seed)
        twin = Driver(self.rules, position)
        twin.opening = ()
        twin.controllers = self.controllers
        return twin

    def _at_rest(self) -> bool:
        return self.decision is None or self.decision.rest

    def _check_rest_point(self, way_here: Position[S]) -> None:
        """Raise `RulesFault` unless rebuilding from the last rest point and from this one agree."""
        for position in (way_here, Position(self.state)):
            twin = Driver(self.rules, position)
            same_state = twin.state.copy() == self.position.state
            if twin.decision != self.decision or not same_state:
                raise RulesFault(
                    f"The state alone does not determine a rest point. After {way_here.answers} "
                    f"the game is at {self.decision}, but rebuilt from "
                    f"{'the last one' if position is way_here else 'its state'} it is at "
                    f"{twin.decision}{'' if same_state else ' in another state'}."
                )

    def _illegal(self, option_id: str) -> IllegalChoice:
        if self.decision is None:
            return IllegalChoice("The game is over, so there is nothing to choose.")
        if isinstance(option_id, Option):
            return IllegalChoice(f"Choose an option by its id, such as {option_id.id!r}.")
        offered = _listed([option.id for option in self.decision.options])
        return IllegalChoice(f"{option_id!r} is not on offer. Choose one of: {offered}.")

    def _restore(self, position: Position[S]) -> tuple[Event, ...]:
        self.state: S = position.state.copy()
        self._unread, self._skipped = 0, False
        self._ahead: tuple[str, ...] = ()
        self._stepper: Stepper[S] = Stepper(self.rules, self.state)
        self.decision: Decision | None = self._stepper.decision
        self._position = Position(position.state)
        if self.state.outbox and self._at_rest():
            self._position = None
        self._repeat(position.answers)
        events = tuple(self.state.outbox)
        self.state.outbox.clear()
        return events

    def _repeat(self, answers: Iterable[str]) -> None:
        for answer in answers:
            before = self.position
            if answer.startswith(REDEAL) and self.decision is not None:
                self.rules.redeal(self.state, *redeal_entry(answer, len(self.state.names)))
                self.decision.reoffer()
                self._position = Position(before.state, (*before.answers, answer))
            elif answer.startswith(AHEAD) and not self._at_rest():
                self._ahead += (answer.removeprefix(AHEAD),)
                self._position = Position(before.state, (*before.answers, answer))
            elif self.decision and (option := self.decision.find(answer)):
                self._answer(self.decision, option, before)
            else:
                raise self._illegal(answer)

    def _answer(self, decision: Decision, option: Option, before: Position[S]) -> None:
        decision.close(self._refused_at, before)
        self._stepper.choose(option)
        if self._ahead:
            self._answer_ahead(option)
        self.decision = asked = self._stepper.decision
        at_rest = asked is None or asked.rest
        if at_rest and (
            self._unread < _UNREAD_BEFORE_SKIPPING or len(before.answers) >= _MOST_ANSWERS_SKIPPING
        ):
            self._position, self._skipped = None, False
        else:
            self._position = Position(before.state, before.answers + (option.id,))  # noqa: RUF005
            self._skipped |= at_rest

    def _answer_ahead(self, last: Option) -> None:
        answers, self._ahead = self._ahead, ()
        for answer in answers if last.passes else ():
            decision = self._stepper.decision
            if decision is None or decision.rest or not (option := decision.find(answer)):
                return
            self._stepper.choose(option)

    def _notify(self) -> None:
        for listener in self.listeners:
            listener()


def redeal_entry(entry: str, seats: int) -> tuple[int | None, int]:
    """The seat and the seed that a `REDEAL` entry names."""
    seat, _, seed = entry.removeprefix(REDEAL).partition(":")
    try:
        return range(seats)[int(seat)] if seat else None, int(seed)
    except (ValueError, IndexError):
        raise IllegalChoice(f"{entry!r} does not name a seat and a seed.") from None


def _refused_at(rules: Ruleset[S], position: Position[S]) -> Sequence[Refusal]:
    decision = Driver(rules, position).decision
    return decision.refused if decision else ()


def _listed(ids: Sequence[str], most: int = 12) -> str:
    more = f" and {len(ids) - most} more" if len(ids) > most else ""
    return ", ".join(ids[:most]) + more
