"""People sharing one keyboard: whose secrets show, who is being asked, and what undo takes back.

It draws nothing. A screen reads `moment` after each call, and shows that.
"""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from civboard.engine.decision import Decision, Option, Refusal, Secrecy
from civboard.engine.driver import Driver, Position, Step
from civboard.engine.events import Event
from civboard.engine.glimpse import glimpse, glimpses
from civboard.engine.responses import RESPOND
from civboard.engine.ruleset import S
from civboard.engine.view import View
from civboard.tui.play.habits import Habits


class Moment(Enum):
    CURTAIN = auto()
    PROMPT = auto()
    ROUND = auto()
    """One question for several people, any of whom may take it up."""
    COMPUTER = auto()
    OVER = auto()


class Rewind(NamedTuple):
    """What an undo would take back."""

    steps: int
    others: tuple[int, ...] = ()
    """The other seats whose choices would go with it."""
    refusal: str = ""


class Missed(NamedTuple):
    """The table at an event that has gone by."""

    view: View[Any]
    at: int
    """The event's place among all."""
    until: int
    """Where the events of its choice end."""


@dataclass
class _Round:
    """How a question to the table was answered, while it goes from seat to seat."""

    kind: str
    seats: tuple[int, ...]
    taker: int | None


class Session(Generic[S]):
    def __init__(
        self,
        driver: Driver[S],
        *,
        open_hands: bool = False,
        resumed: bool = False,
        asked_next: Callable[[S, Decision], tuple[int, ...]] = lambda _, asked: asked.waiting,
        turn_kind: str = "",
    ) -> None:
        """`asked_next` gives the seats that get the same question if this one passes.

        `turn_kind` is the kind of decision that opens a turn, if hands are played from there.
        """
        self.driver = driver
        self.open_hands = open_hands
        self.events: list[Event] = list(driver.events())
        self._asked_next = asked_next
        self._habits = Habits(turn_kind)
        self._browsing: int | None = None
        """The seat that had its hand out already when the secret decisions began."""
        self._keyboard: int | None = None
        self._last_shown: int | None = None
        self._showing: int | None = None
        self._curtain = False
        self._round: _Round | None = None
        self._waived: tuple[int, str] | None = None
        self._seen = self._last_choices()
        self._joined: set[int] = set()
        """The steps that were answered together with the one before."""
        self._latest: list[tuple[Position[S], Step]] = []
        """The last answer and those given unasked after it, each with where it began."""
        self._unasked: list[tuple[Position[S], Step]] = []
        """The same from the last answer that a person gave."""
        self.opened: tuple[str, ...] = ()
        """Answers not yet given, whose next question the prompt is to show if it can."""
        self.settle()
        asked = driver.decision is not None and driver.decision.seat in self.people
        self._covered = resumed and self.guarded and asked

    # What is on show

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.driver.controllers) if kind is None]

    @property
    def guarded(self) -> bool:
        """Whether people keep secrets from each other."""
        return len(self.people) > 1 and not self.open_hands

    @property
    def moment(self) -> Moment:
        decision = self.driver.decision
        if decision is None:
            return Moment.OVER
        if self._covered or self._curtain:
            return Moment.CURTAIN
        if self.driver.controllers[decision.seat]:
            return Moment.COMPUTER
        return Moment.ROUND if len(self.asked) > 1 else Moment.PROMPT

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        people, decision = self.people, self.driver.decision
        if len(people) == 1:
            return people[0]
        if self.open_hands:
            return decision.seat if decision and decision.seat in people else None
        return self._showing

    @property
    def unveils(self) -> bool:
        """Whether lifting the curtain shows secrets."""
        return self._curtain

    @property
    def asked(self) -> list[int]:
        """The people to whom the question goes, in order."""
        decision = self.driver.decision
        if decision is None:
            return []
        if self._round and self._round.taker == decision.seat:
            return [decision.seat]
        seats = (decision.seat, *self._asked_next(self.driver.state, decision))
        return [seat for seat in seats if self.driver.controllers[seat] is None]

    @property
    def options(self) -> list[Option]:
        decision = self.driver.decision
        return self.options_of(decision) if decision and self.moment is Moment.PROMPT else []

    def options_of(self, decision: Decision) -> list[Option]:
        """Those that may be shown."""
        return [o for o in decision.options if not o.secret or self._in_the_open(decision)]

    def refusals_of(self, decision: Decision) -> list[Refusal]:
        return [r for r in decision.refused if not r.secret or self.viewer == decision.seat]

    @property
    def waived(self) -> bool:
        return self._waived == self._now

    @property
    def last_run(self) -> int:
        """How many steps the last choice took."""
        steps = 1
        while len(self.driver.steps) - steps in self._joined:
            steps += 1
        return steps

    @property
    def last_events(self) -> list[Event]:
        """What followed from the last answer, whoever gave it."""
        return [event for _, step in self._latest for event in step.events]

    def view_at(self, kind: str) -> View[S] | None:
        """The table as it was when the last of `last_events` of this kind happened."""
        rules = self.driver.rules
        for start, step in reversed(self._latest):
            if any(event.kind == kind for event in step.events):
                state = glimpse(rules, start, step.option, kind)
                return View(rules, state, self.viewer) if state else None
        return None

    @property
    def missed_events(self) -> list[Event]:
        """All that has followed the last answer of a person."""
        return [event for _, step in self._unasked for event in step.events]

    def missed(self, kinds: Container[str]) -> Iterator[Missed]:
        """The table at each of `missed_events` of these kinds."""
        rules, end = self.driver.rules, len(self.events) - len(self.missed_events)
        for start, step in self._unasked:
            places = [at for at, event in enumerate(step.events, end) if event.kind in kinds]
            states = glimpses(rules, start, step.option, kinds) if places else ()
            end += len(step.events)
            for at, state in zip(places, states, strict=False):
                yield Missed(View(rules, state, self.viewer), at, end)

    def unseen(self, seat: int) -> int:
        """How many events have happened since a seat's last choice."""
        return max(0, len(self.events) - self._seen.get(seat, len(self.events)))

    # What people do

    def choose(self, *option_ids: str) -> None:
        """Answer a decision, or a run of them that counts as one choice."""
        self.opened = ()
        for index, option_id in enumerate(option_ids):
            decision = self.driver.decision
            assert decision is not None
            if self.driver.controllers[decision.seat] is None and decision.kind != RESPOND:
                self._keyboard = decision.seat
            if self.driver.controllers[decision.seat] is None or not self.people:
                self._unasked = []
            if index:
                self._joined.add(len(self.driver.steps))
            before, self._latest = self._now, []
            self._answer(decision, option_id)
            private = decision.secrecy is Secrecy.PRIVATE
            if not private or self._browsing != decision.seat:
                self._browsing = None if private else self._showing
            if self._now != before or (private and self._browsing is None):
                # The others look back now. Another secret decision shows the hand again by itself.
                self._showing = None
        self.settle()

    def last_choice(self) -> tuple[list[Option], list[str]]:
        """The options at the last choice and its answers, if the deciding seat may take it back."""
        twin, decision, steps = self.driver.copy(), self.driver.decision, self.last_run
        if decision is None or len(twin.trail) < steps or twin.steps[-1].seat != decision.seat:
            return [], []
        answers = [step.option for step in twin.steps[-steps:]]
        for _ in range(steps):
            twin.undo()
        before = twin.decision
        assert before is not None
        return self.options_of(before), answers

    def take_up(self, seat: int | None) -> None:
        """Answer a round: all pass, or all who come before this seat."""
        decision = self.driver.decision
        assert decision is not None
        seats = (decision.seat, *self._asked_next(self.driver.state, decision))
        self._round, self._latest = _Round(decision.kind, seats, seat), []
        self._unasked = []
        self.settle()

    def leave_round(self) -> bool:
        """Put a question that was taken up back to the table. False if none was."""
        if self._round is None:
            return False
        self._round = self._showing = None
        self._curtain = False
        self.settle()
        return True

    def look(self) -> None:
        """Show the deciding seat's secrets, behind the curtain if somebody else may be looking."""
        decision = self.driver.decision
        if decision is None or self.viewer == decision.seat:
            return
        if self._last_shown == self._keyboard == decision.seat:
            self._showing = decision.seat
            self._habits.looks(decision, self.driver.state.turn)
        else:
            self._showing, self._curtain = None, True

    def hide(self) -> None:
        """Put the secrets away. A decision that needs them goes behind the curtain."""
        decision = self.driver.decision
        self._showing = None
        self._curtain = bool(decision and self.guarded and self._needs_secrets(decision))

    def lift(self) -> None:
        decision = self.driver.decision
        if self._curtain and decision:
            self._showing = self._last_shown = self._keyboard = decision.seat
            self._habits.looks(decision, self.driver.state.turn)
        self._curtain = self._covered = False

    def waive(self) -> None:
        """Decline every chance to respond for the rest of the phase."""
        self._waived, self._round = self._now, None
        self.settle()

    def wait(self) -> bool:
        """Stop waiving, and go back to the chances just declined. False if there are none."""
        self._waived = None
        twin, steps = self.driver.copy(), 0
        while twin.trail:
            answer = twin.steps[-1].option
            twin.undo()
            if not _declined(twin.decision, answer):
                break
            steps += 1
        if steps:
            self.undo(steps)
        return bool(steps)

    def rewind(self) -> Rewind:
        """Undo goes back to the last real choice that a person made."""
        twin, asking = self.driver.copy(), self.driver.decision
        others: list[int] = []
        mine = asking.seat if asking and asking.kind != RESPOND else self._keyboard
        if mine not in self.people:
            mine = self.people[0] if len(self.people) == 1 else self._keyboard
        steps = 0
        while twin.trail:
            step = twin.steps[-1]
            twin.undo()
            steps += 1
            decision = twin.decision
            assert decision is not None
            if _declined(decision, step.option) or len(twin.steps) in self._joined:
                continue
            by_person = step.seat in self.people
            if by_person and self._forced(decision):
                continue
            if step.seat != mine and step.seat not in others:
                others.append(step.seat)
            if by_person:
                return Rewind(steps, tuple(others))
        return Rewind(0, refusal=twin.undo_refusal)

    def undo(self, steps: int) -> None:
        self.opened = tuple(step.option for step in self.driver.steps[-steps:])
        for _ in range(steps):
            del self.events[len(self.events) - len(self.driver.steps[-1].events) :]
            self.driver.undo()
            self._joined.discard(len(self.driver.steps))
        self._seen = {seat: min(seen, len(self.events)) for seat, seen in self._seen.items()}
        self._round, self._curtain, self._latest = None, False, []
        self._unasked = []
        self.settle()

    def hand_over(self, seat: int, controller: str | None) -> None:
        self.driver.hand_over(seat, controller)
        self._round = self._showing = None
        self._curtain = False
        self.settle()

    def settle(self) -> None:
        """Give the answers that need no key, then put the curtain where it belongs."""
        while (decision := self.driver.decision) and (answer := self._automatic(decision)):
            self._answer(decision, answer)
        if decision is None or not self.guarded:
            self._showing, self._curtain, self._covered = None, False, False
            return
        if self.driver.controllers[decision.seat]:
            # Everybody watches a computer play, unless it only considers a response.
            if decision.kind != RESPOND:
                self._showing = None
            return
        if decision.seat != self._showing or len(self.asked) > 1:
            self._showing = None
            if decision.kind == RESPOND and self.asked != [self._keyboard]:
                self._keyboard = None
        taken_up = self._round is not None and self._round.taker == decision.seat
        nothing_open = all(option.secret or option.passes for option in decision.options)
        if (
            self._needs_secrets(decision)
            or (taken_up and nothing_open and decision.secrecy is Secrecy.VEILED)
            or self._habits.expects_to_look(decision, self.driver.state.turn)
        ):
            self.look()

    @property
    def _now(self) -> tuple[int, str]:
        return self.driver.state.turn, self.driver.state.phase

    def _in_the_open(self, decision: Decision) -> bool:
        return self.viewer == decision.seat or decision.secrecy is Secrecy.OPEN

    def _needs_secrets(self, decision: Decision) -> bool:
        if decision.secrecy is Secrecy.VEILED:
            return all(option.secret for option in decision.options)
        return decision.secrecy is Secrecy.PRIVATE

    def _forced(self, decision: Decision) -> bool:
        """Asking would only keep up appearances, and nobody is there to be fooled."""
        return not self.guarded and len(decision.options) == 1 and not decision.insists

    def _automatic(self, decision: Decision) -> str | None:
        current = self._round
        if current and (decision.kind != current.kind or decision.seat not in current.seats):
            current = self._round = None
        if self.driver.controllers[decision.seat]:
            return None
        if self._forced(decision):
            return decision.options[0].id
        passed_over = current is not None and current.taker != decision.seat
        if passed_over or (decision.kind == RESPOND and self.waived):
            return next((option.id for option in decision.options if option.passes), None)
        return None

    def _answer(self, decision: Decision, option_id: str) -> None:
        option, start = decision.find(option_id), self.driver.position
        self.driver.choose(option_id)
        self._latest.append((start, self.driver.steps[-1]))
        self._unasked.append(self._latest[-1])
        assert option is not None
        self.events += self.driver.steps[-1].events
        if not _declined(decision, option_id) and not (self._round and option.passes):
            self._seen[decision.seat] = len(self.events) - self._aftermath(decision.seat)
        if current := self._round:
            current.seats = tuple(seat for seat in current.seats if seat != decision.seat)
            if not (option.passes and current.seats) or current.taker == decision.seat:
                self._round = None

    def _aftermath(self, seat: int) -> int:
        """How many events of the last step its chooser is yet to be told of."""
        following = self.driver.decision
        stays = following is not None and (following.seat == seat or following.kind == RESPOND)
        return 0 if stays else len(self.driver.steps[-1].events)

    def _last_choices(self) -> dict[int, int]:
        count = len(self.driver.opening)
        seen = dict.fromkeys(range(len(self.driver.controllers)), count)
        for step in self.driver.steps:
            count += len(step.events)
            seen[step.seat] = count
        return seen


def _declined(decision: Decision | None, option_id: str) -> bool:
    option = decision.find(option_id) if decision and decision.kind == RESPOND else None
    return option is not None and option.passes
