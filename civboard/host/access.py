"""All that a screen can reach of a game: what some seats may see, and their ways to act."""

from collections.abc import Callable, Container, Iterator, Sequence, Set
from typing import Any, NamedTuple

from civboard.engine.decision import Decision, Secrecy
from civboard.engine.events import Event
from civboard.engine.glimpse import glimpse, glimpses
from civboard.engine.view import View
from civboard.host.asking import Asking, Ticket
from civboard.host.chronicle import RecentStep, as_told_to
from civboard.host.computers import Computers
from civboard.host.game_in_play import GameInPlay
from civboard.host.planning import Rehearsal, rehearsals
from civboard.host.presence import Presence
from civboard.host.standing_answers import StandingAnswer, Until
from civboard.host.talk import Said, Talk
from civboard.host.undo import Rewind, UndoRequest, steps_back
from civboard.kit.bots import Answer
from civboard.kit.guide import Lesson
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay


class Deciding(NamedTuple):
    """What everybody knows of the decision that the game waits for."""

    seat: int
    kind: str
    prompt: str
    """The decision's question. Empty if only the deciding seat may read it."""
    level: str | None
    """The level of the computer that decides. None if a person does."""


class Missed(NamedTuple):
    """The table as it was at a past event, such as a roll of the dice that asked nothing."""

    view: View[Any]
    at: int
    """The event's index in `Access.events`."""
    until: int
    """The index after the last event that the same choice caused."""


class HostParts(NamedTuple):
    """The host's objects that an `Access` works with. Screens must not use them directly."""

    play: GameInPlay
    computers: Computers
    presence: Presence
    talk: Talk
    journal: Journal[Any]


class Access:
    """One screen's way to see and play a game, limited to that screen's seats.

    A guest has one seat, and a spectator has none. Asking for another seat's view or question
    raises `PermissionError`.
    """

    def __init__(
        self, parts: HostParts, seats: Set[int], closed: Callable[["Access"], None]
    ) -> None:
        self._parts, self._play, self._closed = parts, parts.play, closed
        self._seats = frozenset(seats)
        self._events: list[Event] = []
        self._events_for: object = None
        self.game = parts.play.game
        self.on_change: Callable[[], object] | None = None
        """Called after any change at the table, from whichever task made it."""

    def close(self) -> None:
        self.on_change = None
        self._closed(self)

    # The table

    @property
    def seats(self) -> frozenset[int]:
        return self._seats

    @property
    def names(self) -> tuple[str, ...]:
        names: tuple[str, ...] = self._play.driver.state.names
        return names

    @property
    def levels(self) -> tuple[str | None, ...]:
        """For each seat, the level of its computer, or None for a person."""
        return self._play.driver.controllers

    @property
    def now(self) -> tuple[int, str]:
        """The turn and the phase."""
        return self._play.driver.state.turn, self._play.driver.state.phase

    @property
    def choices_made(self) -> int:
        return len(self._play.driver.steps)

    @property
    def undos(self) -> int:
        return self._play.chronicle.undos

    @property
    def open_hands(self) -> bool:
        return self._play.options.open_hands

    @property
    def has_pauses(self) -> bool:
        """Whether the computers wait between their moves."""
        return self._play.options.pause > 0

    @property
    def has_guests(self) -> bool:
        return self._parts.presence.has_guests

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """The guide's lessons for this game."""
        return self.game.lessons_for(self._play.driver)

    @property
    def unsaved(self) -> bool:
        """Whether the latest choices could not be written to the save."""
        return bool(self._parts.journal.error)

    def has_phone(self, seat: int) -> bool:
        return self._parts.presence.phones[seat] > 0

    def is_away(self, seat: int) -> bool:
        """Whether a seat is played from a screen of its own, and none is connected."""
        presence = self._parts.presence
        return seat in presence.remote and not (presence.screens[seat] or presence.phones[seat])

    def view(self, seat: int | None) -> View[Any]:
        """The table with only this seat's secrets showing, or with none for None."""
        return self._play.driver.view(self._own(seat))

    def replay(self) -> Replay[Any] | None:
        """The whole game with all its secrets. None until the game is over."""
        return None if self._play.driver.decision else self._parts.journal.replay()

    # What has happened

    @property
    def events(self) -> list[Event]:
        """Every event so far, without the secrets that these seats were not told."""
        chronicle, seats = self._play.chronicle, self.seats
        if self._events_for != (seats, chronicle.undos):
            self._events, self._events_for = [], (seats, chronicle.undos)
        self._events += as_told_to(seats, chronicle.events[len(self._events) :])
        return self._events

    def unseen(self, seat: int) -> int:
        """How many events have happened since a seat's last choice."""
        chronicle = self._play.chronicle
        return len(chronicle.events) - chronicle.seen[seat]

    @property
    def last_events(self) -> list[Event]:
        """The events that followed the last answer, whoever gave it."""
        return self._events_of(self._latest)

    @property
    def missed_events(self) -> list[Event]:
        """The events since these seats last answered, including those of that answer."""
        return self._events_of(self._missed)

    def since_own_choice(self) -> tuple[Sequence[Event], Sequence[Event]]:
        """The events of these seats' last choice, and those of others' choices since."""
        later: list[Event] = []
        for step in reversed(self._play.driver.steps):
            if step.seat in self.seats:
                return as_told_to(self.seats, step.events), as_told_to(self.seats, later)
            later[:0] = step.events
        return (), ()

    def view_at(self, kind: str, seat: int | None) -> View[Any] | None:
        """The table as it was when the last of `last_events` of this kind happened."""
        rules = self.game.rules
        for _, start, step in reversed(self._latest):
            if any(event.kind == kind for event in step.events):
                state = glimpse(rules, start, step.option, kind)
                return View(rules, state, self._own(seat)) if state else None
        return None

    def missed(self, kinds: Container[str], seat: int | None) -> Iterator[Missed]:
        """The table as it was at each of `missed_events` that has one of these kinds."""
        rules, end = self.game.rules, len(self.events) - len(self.missed_events)
        for _, start, step in self._missed:
            places = [at for at, event in enumerate(step.events, end) if event.kind in kinds]
            states = glimpses(rules, start, step.option, kinds) if places else ()
            end += len(step.events)
            for at, state in zip(places, states, strict=False):
                yield Missed(View(rules, state, self._own(seat)), at, end)

    # Questions and answers

    @property
    def deciding(self) -> Deciding | None:
        """The public facts of the decision that the game waits for. None once it is over."""
        decision = self._play.driver.decision
        if decision is None:
            return None
        prompt = "" if decision.secrecy is Secrecy.PRIVATE else decision.prompt
        return Deciding(decision.seat, decision.kind, prompt, self._play.level(decision.seat))

    @property
    def awaited(self) -> list[int]:
        """The people who have a question to answer, at any screen."""
        return self._play.awaited

    def asking(self, seat: int) -> Asking | None:
        """The question that a seat can answer now, if it has one."""
        self._own(seat)
        return self._play.asking(seat)

    def answer(self, ticket: Ticket, *option_ids: str) -> bool:
        """Answer a question and those that follow it, as one choice. False if it is too late."""
        return ticket.seat in self.seats and self._play.answer(ticket, option_ids)

    def held(self, seat: int) -> str:
        """The label of the answer that a seat has given early, while it can still be changed."""
        held = self._play.held.get(seat) if seat in self.seats else None
        return held.label if held else ""

    @property
    def answers_are_held(self) -> bool:
        """Whether anybody has answered early. The whole table can tell from who is awaited."""
        return bool(self._play.held)

    def withdraw(self, seats: Set[int]) -> bool:
        """Take back held answers, so that their questions are asked again."""
        return self._play.withdraw(self.seats & seats)

    def standing_answers(self, seat: int) -> Sequence[StandingAnswer]:
        """The chances to respond that a seat has declined in advance."""
        return tuple(self._play.standing_answers.get(seat, ())) if seat in self.seats else ()

    def waive(self, seats: Set[int], until: Until, occasion: str = "") -> None:
        """Decline chances to respond in advance: those of one occasion, or else all."""
        self._play.waive(self.seats & seats, until, occasion)

    def ask_again(self) -> bool:
        """End these seats' standing answers, and go back to the chances just declined.

        Returns False if there are none to go back to.
        """
        return self._play.ask_again(self.seats)

    @property
    def in_battle(self) -> bool:
        return self.game.table.in_battle(self._play.driver.state)

    def is_delegated(self, seat: int) -> bool:
        """Whether the computer is fighting the present battle for a person's seat."""
        return seat in self._play.delegated

    def delegate(self, seat: int, wanted: bool = True) -> None:
        """Let the computer play a seat's cards for the rest of this battle, or stop it."""
        self._own(seat)
        self._play.delegate(seat, wanted)

    def rehearse(self, seat: int) -> list[Rehearsal]:
        """The menus that a seat would have on its own turn, for planning while it waits.

        The cards that the seat cannot see are dealt anew, so the menus give nothing away.
        """
        driver = self._play.driver
        if driver.decision is None:
            return []
        return list(rehearsals(self.game, driver.redeal(self._own(seat), 0).state, seat))

    async def advise(
        self, seat: int, settled: Sequence[str], continues: Callable[[Decision, Decision], bool]
    ) -> list[Answer]:
        """A hint: what the computer would answer for a seat. Raises `BotFault`.

        `settled` and `continues` are as in `Computers.advise`.
        """
        game = self._play.game_for(seat) if self.asking(seat) else None
        return await self._parts.computers.advise(game, settled, continues) if game else []

    def linger(self, pauses: float) -> None:
        """Delay the computer's next move by so many of the table's pauses."""
        self._parts.computers.linger(pauses)

    def hurry(self) -> None:
        """Skip the computers' pauses until a person is asked."""
        self._parts.computers.hurry()

    # Undo

    def rewind(self) -> Rewind:
        """What an undo by these seats would take back. It changes nothing."""
        return self._play.rewind(self.seats)

    def last_choice(self, seat: int) -> tuple[Decision | None, list[str]]:
        """The decision and the answers of the game's last choice.

        Gives `(None, [])` if another seat made that choice, or it cannot be undone.
        """
        answers: list[str] = []
        for number, step, decision in steps_back(self._play.driver):
            if step.seat != self._own(seat):
                break
            answers.insert(0, step.option)
            if number not in self._play.chronicle.joined:
                return decision, answers
        return None, []

    def must_consent(self, rewind: Rewind) -> list[int]:
        """The people at other screens whose choices an undo would take back."""
        return [seat for seat in rewind.seats if not (self.levels[seat] or seat in self.seats)]

    def undo(self) -> tuple[str, ...]:
        """Undo these seats' last choice, and return its answers.

        If people at other screens would lose a choice too, it only asks for their consent.
        """
        play, rewind = self._play, self.rewind()
        if not rewind.steps:
            return ()
        if awaited := self.must_consent(rewind):
            play.undo_request = UndoRequest(rewind.seats[-1], rewind.steps, frozenset(awaited))
            play.changed()
            return ()
        steps = play.driver.steps[-rewind.steps :]
        play.undo(rewind.steps)
        return tuple(step.option for step in steps if step.seat in self.seats)

    @property
    def undo_request(self) -> UndoRequest | None:
        return self._play.undo_request

    def consent(self, given: bool) -> None:
        """Agree to a request to undo, or refuse it. The asker withdraws it with False."""
        play, request = self._play, self._play.undo_request
        if request is None:
            return
        if request.seat in self.seats and not given:
            play.undo_request = None
        elif asked := request.awaited & self.seats:
            awaited = request.awaited - asked if given else frozenset()
            refused_by = None if given else min(asked)
            play.undo_request = request._replace(awaited=awaited, refused_by=refused_by)
            if given and not awaited:
                play.undo(request.steps)
                return
        play.changed()

    # Talk

    @property
    def talk(self) -> list[Said]:
        return self._parts.talk.heard_by(self.seats)

    def say(self, seat: int, text: str, to: int | None = None) -> None:
        """Say a line to the table, or whisper it `to` one seat."""
        self._own(seat)
        if to is None or to in range(len(self.names)):
            self._parts.talk.add(Said(seat, text, to, self.now[0]))
            self._play.changed()

    def _own(self, seat: int | None) -> int | None:
        if seat is not None and seat not in self.seats:
            raise PermissionError(f"Seat {seat} is not played from this screen.")
        return seat

    @property
    def _latest(self) -> list[RecentStep]:
        return self._play.chronicle.since(self._play.chronicle.last_answer)

    @property
    def _missed(self) -> list[RecentStep]:
        chronicle = self._play.chronicle
        if not self.seats:
            return self._latest
        return chronicle.since(max(chronicle.answered_at.get(seat, 0) for seat in self.seats))

    def _events_of(self, steps: Sequence[RecentStep]) -> list[Event]:
        return as_told_to(self.seats, (event for each in steps for event in each.step.events))
