"""The people at one screen: whose secrets show, and which of them is being asked.

A session draws nothing. After each call, `screen_state` and `asking` say what the screen is to
show. They stay as they are until the next call, whatever happens at other screens meanwhile.
"""

from collections.abc import Container, Set
from enum import Enum, auto
from typing import Final

from civboard.engine.decision import Decision, Option, Refusal, Secrecy
from civboard.engine.events import Event
from civboard.engine.responses import RESPOND
from civboard.host.access import Access, Deciding
from civboard.host.asking import Asking, Ticket, passing_option
from civboard.host.standing_answers import Until
from civboard.host.undo import Rewind
from civboard.tui.play.hand_habit import Habits


class ScreenState(Enum):
    """What a screen's prompt is doing now."""

    CURTAIN = auto()
    """The keyboard is changing hands, and no secret shows."""
    PROMPT = auto()
    """One person at this screen is asked."""
    ROUND = auto()
    """Several people at this screen are asked at once, and any of them may answer."""
    COMPUTER = auto()
    """A computer is playing."""
    WAITING = auto()
    """People decide at other screens, or on their phones."""
    OVER = auto()


WATCHING: Final = ScreenState.COMPUTER, ScreenState.WAITING
"""The states in which nobody at this screen is asked anything."""


class Session:
    """Decides who at a screen is asked, whose secrets show, and when the curtain falls."""

    def __init__(self, access: Access, *, resumed: bool = False, turn_kind: str = "") -> None:
        """`turn_kind` is the kind of decision that opens a turn, if hands are played from there."""
        self.access = access
        self.people = sorted(access.seats)
        """The seats that are played at this screen."""
        self.deciding: Deciding | None = None
        self.awaited: list[int] = []
        """The people whom the game waits for, here or elsewhere."""
        self.asking: Asking | None = None
        """The question in the prompt or behind the curtain. In a round, the first seat's."""
        self.opening_answers: tuple[str, ...] = ()
        """Answers not yet given. The prompt opens on the question that they lead to."""
        self._habits = Habits(turn_kind)
        self._open: list[Asking] = []
        """Every question that somebody here could answer."""
        self._followed: object = None
        self._taken: Ticket | None = None
        """The question that a player chose to answer here, out of a round or off their phone."""
        self._chooser: int | None = None
        """The seat that last chose or lifted the curtain, and so probably has the keyboard."""
        self._showing: int | None = None
        """The seat whose secrets are on the shared screen."""
        self._browsing: int | None = None
        """The seat that asked to see its hand, which therefore stays on show after a choice."""
        self._alone: int | None = None
        """The seat for which the others are looking away. Its next secret needs no curtain."""
        self._trusted: int | None = None
        """The seat that may look at its hand again without a curtain.

        That lasts from lifting the curtain until another seat is asked or the phase ends.
        """
        self._curtain = False
        """Whether the asked seat's secrets wait behind the curtain."""
        self._covered = False
        """Whether the curtain is down because the game was just opened or its seats changed."""
        self.follow()
        self._covered = resumed and self.guarded and self.asking is not None

    # What is on show

    @property
    def events(self) -> list[Event]:
        return self.access.events

    @property
    def ticket(self) -> Ticket | None:
        return self.asking.ticket if self.asking else None

    @property
    def guarded(self) -> bool:
        """Whether people at this screen keep secrets from each other."""
        return len(self.people) > 1 and not self.access.open_hands

    @property
    def screen_state(self) -> ScreenState:
        if self.deciding is None:
            return ScreenState.OVER
        if self._covered or self._curtain:
            return ScreenState.CURTAIN
        if self.asking:
            return ScreenState.ROUND if len(self.asked) > 1 else ScreenState.PROMPT
        if self.awaited and (self.access.has_guests or not self.deciding.level):
            return ScreenState.WAITING
        return ScreenState.COMPUTER

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        if len(self.people) == 1:
            return None if self._covered else self.people[0]
        if self.access.open_hands:
            return self.asking.decision.seat if self.asking else None
        return self._showing

    @property
    def curtain_seat(self) -> int:
        """Who is to lift the curtain."""
        return self.asking.decision.seat if self.asking else self.people[0]

    @property
    def unveils(self) -> bool:
        """Whether lifting the curtain shows secrets."""
        return self._curtain or len(self.people) == 1

    @property
    def asked(self) -> list[int]:
        """The people here to whom the question goes, in order."""
        if self.asking is None:
            return []
        decision = self.asking.decision
        if self.asking.ticket == self._taken or decision.kind not in self.access.game.table.rounds:
            return [decision.seat]
        return [asking.decision.seat for asking in self._open]

    @property
    def round_is_final(self) -> bool:
        """Whether the game runs on to a draw or a reveal if everybody in a round passes."""
        passing = passing_option(self._open[-1].decision) if self._open else None
        return passing is not None and passing.final

    @property
    def on_phones(self) -> list[int]:
        """The people here who are asked on their phones."""
        return [asking.decision.seat for asking in self._open if self._is_on_phone(asking)]

    @property
    def options(self) -> list[Option]:
        """The options to list in the prompt. Empty unless one person here is asked."""
        asking = self.asking
        return (
            self.options_of(asking.decision)
            if asking and self.screen_state is ScreenState.PROMPT
            else []
        )

    def options_of(self, decision: Decision) -> list[Option]:
        """A decision's options that may be shown. A secret one shows its back, or not at all."""
        if self.viewer == decision.seat or decision.secrecy is Secrecy.OPEN:
            return list(decision.options)
        return [
            Option(option.id, option.facedown, final=option.final) if option.secret else option
            for option in decision.options
            if option.facedown or not option.secret
        ]

    def refusals_of(self, decision: Decision) -> list[Refusal]:
        """A decision's refusals, without the secret ones unless their owner is looking."""
        return [r for r in decision.refused if not r.secret or self.viewer == decision.seat]

    @property
    def waived(self) -> bool:
        """Whether somebody here has a standing answer."""
        return any(self.access.standing_answers(seat) for seat in self.people)

    def can_delegate(self, fighters: Container[int]) -> bool:
        """Whether the computer could play the rest of a battle for the seat that is asked."""
        return len(self.asked) == 1 and self.asked[0] in fighters and self.access.in_battle

    @property
    def delegated(self) -> list[int]:
        """The people here for whom the computer is fighting a battle."""
        return [seat for seat in self.people if self.access.is_delegated(seat)]

    # What people do

    def choose(self, *option_ids: str) -> None:
        """Answer the question, or a run of questions that counts as one choice."""
        asking, before = self.asking, self.access.now
        if asking and self.access.answer(asking.ticket, *option_ids):
            self._chose(asking.decision)
            if self.access.now != before:
                self._showing = self._trusted = None
        self.follow()

    def _chose(self, decision: Decision) -> None:
        """Note who has the keyboard, and hide a hand that came out only for a finished action."""
        if decision.kind != RESPOND:
            self._chooser = decision.seat
        following = self.access.asking(decision.seat)
        goes_on = following and not following.decision.rest
        if self._browsing != decision.seat and not goes_on:
            self._showing = None

    def take_up(self, seat: int | None) -> None:
        """Let a seat answer here. In a round, those before it pass, or with None all do."""
        in_a_round = self.screen_state is ScreenState.ROUND
        for asking in self._open:
            if asking.decision.seat == seat:
                self._taken = asking.ticket
                break
            if in_a_round and (passing := passing_option(asking.decision)):
                self.access.answer(asking.ticket, passing.id)
        self.follow()

    def leave_round(self) -> bool:
        """Reverse `take_up`: ask the table, or the phone, again. False if there is no need."""
        if self._taken is None or self.ticket != self._taken:
            return False
        self._taken = self._showing = self._alone = None
        self.follow()
        return True

    def look(self) -> None:
        """Show the asked seat's secrets, behind the curtain unless it has lifted that already."""
        self._unveil(without_curtain=self._trusted)

    def hide(self) -> None:
        """Hide the secrets. If the question cannot be answered without them, the curtain falls."""
        self._showing = self._alone = None
        self.opening_answers = ()
        self._curtain = bool(self.asking and self.guarded and self.asking.needs_secrets)

    def lift(self) -> None:
        """Lift the curtain, and show the secrets that were waiting behind it."""
        if self._curtain and self.asking:
            decision = self.asking.decision
            self._showing = self._alone = self._trusted = self._chooser = decision.seat
            self._note_look(decision)
        self._curtain = self._covered = False

    def waive(
        self, until: Until = Until.PHASE_ENDS, occasion: str = "", seats: Set[int] | None = None
    ) -> None:
        """Decline chances to respond in advance, for some seats or for everybody here."""
        self.access.waive(seats or self.access.seats, until, occasion)
        self.follow()

    def ask_again(self) -> bool:
        """Stop waiving, and go back to the chances just declined. False if there are none."""
        went_back = self.access.ask_again()
        self.follow()
        return went_back

    def delegate(self) -> None:
        """Let the computer fight this battle for the asked seat. If none is asked, stop it."""
        if self.asking:
            self.access.delegate(self.asking.decision.seat)
        else:
            for seat in self.delegated:
                self.access.delegate(seat, wanted=False)
        self.follow()

    def others_in(self, rewind: Rewind) -> list[int]:
        """The seats that would lose a choice to an undo, besides whoever is pressing the key."""
        decision = self.asking.decision if self.asking else None
        mine = decision.seat if decision and decision.kind != RESPOND else self._chooser
        if len(self.people) == 1:
            mine = self.people[0]
        return [seat for seat in rewind.seats if seat != mine]

    def undo(self) -> None:
        """Take back the last choice made here, or ask for the consent that this needs."""
        answers = self.access.undo()
        self.follow()
        self.opening_answers = answers

    def seats_changed(self) -> None:
        """Catch up after a change of seats made at this keyboard.

        No curtain falls, since whoever made the change was warned whose secrets would show.
        """
        self.follow()
        self._covered = False

    def follow(self) -> bool:
        """Catch up with the host. Returns True if the question to show has changed."""
        access, were_guarded = self.access, self.guarded
        people, self.people = self.people, sorted(access.seats)
        self.deciding, self.awaited = access.deciding, access.awaited
        # Without guests, nobody is asked early while a computer plays: all watch it.
        watching = self.deciding is None or (self.deciding.level and not access.has_guests)
        seats = [] if watching else [seat for seat in self.awaited if seat in self.people]
        self._open = [asking for seat in seats if (asking := access.asking(seat))]
        taken = [asking for asking in self._open if asking.ticket == self._taken]
        here = taken or [asking for asking in self._open if not self._is_on_phone(asking)]
        self.asking = here[0] if here else None
        if self.people != people:
            self._showing = self._alone = self._trusted = None
            # The one person who is left may not have the keyboard yet.
            self._covered = were_guarded and len(self.people) == 1
        about = self.ticket or self.deciding
        now = about, self.asked, self.people, self.guarded
        if now == self._followed:
            return False
        self._followed, self.opening_answers, self._curtain = now, (), False
        self._place_curtain()
        if self._showing is None:
            self._alone = self._browsing = None
        return True

    def _is_on_phone(self, asking: Asking) -> bool:
        seat = asking.decision.seat
        on_show = self._showing == seat
        return self.guarded and asking.needs_secrets and self.access.has_phone(seat) and not on_show

    def _place_curtain(self) -> None:
        """For a new question, hide others' secrets and drop the curtain if it is needed."""
        asking, deciding = self.asking, self.deciding
        if deciding is None or not self.guarded:
            self._showing = None
            self._covered &= deciding is not None and len(self.people) == 1
            return
        if asking is None:
            # A hand stays out only while somebody else considers a response.
            if deciding.kind != RESPOND or self.on_phones:
                self._showing = None
            self._covered = False
            return
        decision, asked = asking.decision, self.asked
        if asked != [self._showing]:
            self._showing = None
            if decision.kind == RESPOND and asked != [self._chooser]:
                self._chooser = None
        if asked != [self._trusted]:
            self._trusted = None
        taken_up = asking.ticket == self._taken and decision.secrecy is Secrecy.VEILED
        nothing_open = all(option.secret or option.passes for option in decision.options)
        wants_hand = (taken_up and nothing_open) or self._habits.expects_to_look(
            decision, self.access.now[0]
        )
        if asking.needs_secrets or (wants_hand and not self.access.has_phone(decision.seat)):
            self._unveil(without_curtain=self._alone)

    def _unveil(self, without_curtain: int | None) -> None:
        """Show the asked seat's secrets, after a curtain unless it is `without_curtain`."""
        if self.asking is None or self.viewer == (decision := self.asking.decision).seat:
            return
        if decision.seat == without_curtain:
            self._showing = self._alone = decision.seat
            self._curtain = False
            self._note_look(decision)
        else:
            self._showing, self._curtain = None, True

    def _note_look(self, decision: Decision) -> None:
        self._browsing = None if decision.secrecy is Secrecy.PRIVATE else decision.seat
        self._habits.looks(decision, self.access.now[0])
