"""The live game: it takes answers from people and computers, and puts them in the rules' order."""

from collections.abc import Callable, Sequence, Set
from typing import Any, NamedTuple

from civboard.engine.decision import Decision
from civboard.engine.driver import Driver
from civboard.engine.responses import RESPOND
from civboard.host.asking import Asking, Ticket, early_games, passing_option
from civboard.host.chronicle import Chronicle, RecentStep
from civboard.host.standing_answers import StandingAnswer, Until
from civboard.host.table_options import TableOptions
from civboard.host.undo import Rewind, UndoRequest, declined, steps_back, why_no_further
from civboard.kit.board_game import BoardGame
from civboard.kit.standings import BATTLE_RESULT

DELEGATE_LEVEL = "hard"
"""The level at which the computer plays a person's battle for them."""


class HeldAnswer(NamedTuple):
    """An answer that was given before its seat's turn came."""

    ticket: Ticket
    options: tuple[str, ...]
    label: str


class GameInPlay:
    """The live driver, with the held, standing and delegated answers that feed it.

    Each method that changes the game ends by calling `changed`.
    """

    def __init__(
        self,
        game: BoardGame[Any],
        driver: Driver[Any],
        options: TableOptions,
        changed: Callable[[], None],
    ) -> None:
        self.game, self.driver, self.options, self.changed = game, driver, options, changed
        self.chronicle = Chronicle(driver)
        self.held: dict[int, HeldAnswer] = {}
        self.standing_answers: dict[int, list[StandingAnswer]] = {}
        self.delegated: set[int] = set()
        """The people's seats for which the computer fights the present battle."""
        self.undo_request: UndoRequest | None = None
        self._games: dict[int, Driver[Any]] | None = None
        self._askings: dict[int, Asking] = {}

    # Who is asked

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.driver.controllers) if level is None]

    def level(self, seat: int) -> str | None:
        """The level of the computer that answers for a seat now, if one does."""
        return self.driver.controllers[seat] or (DELEGATE_LEVEL if seat in self.delegated else None)

    @property
    def awaited(self) -> list[int]:
        """The people who have a question to answer, in the rules' order. It is public knowledge."""
        return list(self._games_by_seat())

    def asking(self, seat: int) -> Asking | None:
        """The question that a person can answer now, though it may not be their turn yet."""
        if seat not in self._askings and (game := self.game_for(seat)) and game.decision:
            ticket = self._ticket(seat, game.decision.kind)
            self._askings[seat] = Asking(game, ticket, early=game is not self.driver)
        return self._askings.get(seat)

    def game_for(self, seat: int) -> Driver[Any] | None:
        """The game as it stands when a person is asked: the live one, or a copy that runs ahead."""
        return self._games_by_seat().get(seat)

    def _games_by_seat(self) -> dict[int, Driver[Any]]:
        driver, live = self.driver, self.driver.decision
        if self._games is None and live:
            later = self.game.table.asked_next(driver.state, live)
            games = (driver, *early_games(driver, (s for s in later if not self.level(s))))
            self._games = {}
            for game in games:
                if (decision := game.decision) and self._needs_a_key(decision):
                    self._games.setdefault(decision.seat, game)
        return self._games or {}

    def _needs_a_key(self, decision: Decision) -> bool:
        seat = decision.seat
        answered = self._holds(seat, decision) or self._waives(seat, decision)
        return not (self.level(seat) or answered or self.is_forced(decision))

    def is_forced(self, decision: Decision) -> bool:
        """Whether a decision has one option, and the host may take it unasked.

        Where people keep secrets from each other it is asked all the same: skipping it would tell
        the others that the player holds nothing to play.
        """
        watched = len(self.people) > 1 and not self.options.open_hands
        return not watched and len(decision.options) == 1 and not decision.insists

    # Answers

    def answer(self, ticket: Ticket, option_ids: Sequence[str]) -> bool:
        """Take a person's answer, or a run of them that is one choice. False if it is too late."""
        asking = self.asking(ticket.seat)
        option = asking.decision.find(option_ids[0]) if asking and option_ids else None
        if not (asking and option and asking.ticket == ticket):
            return False
        chronicle = self.chronicle
        if asking.early:
            self.held[ticket.seat] = HeldAnswer(ticket, tuple(option_ids), option.label)
            chronicle.answered_at[ticket.seat] = len(self.driver.steps)
        else:
            self._make_run(ticket.seat, option_ids)
            chronicle.last_answer = chronicle.answered_at[ticket.seat] = len(self.driver.steps) - 1
        self.settle()
        return True

    def answer_for_computer(self, option_id: str) -> None:
        self._make(option_id)
        self.chronicle.last_answer = len(self.driver.steps) - 1
        self.settle()

    def withdraw(self, seats: Set[int]) -> bool:
        """Take back these seats' held answers. False if they hold none."""
        withdrawn = [self.held.pop(seat) for seat in seats if seat in self.held]
        if withdrawn:
            self.settle()
        return bool(withdrawn)

    def waive(self, seats: Set[int], until: Until, occasion: str) -> None:
        """Give these seats a standing answer, which declines chances to respond."""
        for seat in seats:
            answer = StandingAnswer.given(self.game, self.driver.state, seat, until, occasion)
            others = [
                each for each in self.standing_answers.get(seat, ()) if each[:2] != answer[:2]
            ]
            self.standing_answers[seat] = [*others, answer]
        self.settle()

    def delegate(self, seat: int, wanted: bool) -> None:
        """Have the computer play a person's cards for the rest of a battle, or stop it."""
        (self.delegated.add if wanted else self.delegated.discard)(seat)
        self.settle()

    def hand_over(self, seat: int, level: str | None) -> None:
        """Give a seat to a computer of that level, or with None to a person."""
        self.driver.hand_over(seat, level)
        self.held.pop(seat, None)
        self.standing_answers.pop(seat, None)
        self.undo_request = None
        self.settle()

    def settle(self) -> None:
        """Give every forced, held or standing answer that is due, then call `changed`."""
        try:
            self._drop_lapsed()
            while (decision := self.driver.decision) and (run := self._ready_answer(decision)):
                self._make_run(decision.seat, run)
                self._drop_lapsed()
        finally:
            self._games, self._askings = None, {}
            self.changed()

    # Undo

    def rewind(self, seats: Set[int]) -> Rewind:
        """What an undo must take back to reach the last choice of one of these seats.

        Forced answers and declined chances to respond do not count as choices.
        """
        lost: list[int] = []
        last = len(self.driver.steps)
        for number, step, decision in steps_back(self.driver):
            if declined(decision, step.option) or number in self.chronicle.joined:
                continue
            if step.seat in self.people and self.is_forced(decision):
                continue
            if step.seat not in lost:
                lost.append(step.seat)
            if step.seat in seats:
                return Rewind(last - number, tuple(lost))
        return Rewind(0, refusal=why_no_further(self.driver))

    def undo(self, steps: int) -> None:
        for _ in range(steps):
            step = self.driver.steps[-1]
            self.driver.undo()
            self.chronicle.take_back(len(self.driver.steps), step)
        self.undo_request = None
        self.delegated.clear()
        self.settle()

    def ask_again(self, seats: Set[int]) -> bool:
        """End these seats' standing answers, and go back to the chances that they just declined.

        False if there are none to go back to.
        """
        for seat in seats:
            self.standing_answers.pop(seat, None)
        passes = {seat for seat, held in self.held.items() if held.ticket.kind == RESPOND}
        last, steps = len(self.driver.steps), 0
        for number, step, decision in steps_back(self.driver):
            if not declined(decision, step.option):
                break
            if step.seat in seats:
                steps = last - number
        if steps:
            self.undo(steps)
            return True
        if not (withdrawn := self.withdraw(passes & set(seats))):
            self.settle()
        return withdrawn

    def _ticket(self, seat: int, kind: str) -> Ticket:
        chronicle = self.chronicle
        return Ticket(seat, kind, chronicle.made[seat], chronicle.told, chronicle.undos)

    def _holds(self, seat: int, decision: Decision) -> bool:
        return seat in self.held and self.held[seat].ticket.kind == decision.kind

    def _waives(self, seat: int, decision: Decision) -> bool:
        return any(answer.declines(decision) for answer in self.standing_answers.get(seat, ()))

    def _drop_lapsed(self) -> None:
        """End the held answers, standing answers and delegations that are out of date.

        A held answer lapses with any public event, since that could change the player's mind.
        """
        game, state = self.game, self.driver.state
        self.held = {
            seat: held
            for seat, held in self.held.items()
            if held.ticket == self._ticket(seat, held.ticket.kind)
        }
        for seat, answers in self.standing_answers.items():
            answers[:] = [kept for each in answers if (kept := each.renewed(game, state, seat))]
        if not game.table.in_battle(state):
            self.delegated.clear()

    def _ready_answer(self, decision: Decision) -> Sequence[str]:
        """The held, forced or standing answer to a person's decision, if there is one."""
        if self.level(decision.seat):
            return ()
        if self._holds(decision.seat, decision):
            options = self.held.pop(decision.seat).options
            if decision.find(options[0]):
                return options
        if self.is_forced(decision):
            return (decision.options[0].id,)
        passing = passing_option(decision) if self._waives(decision.seat, decision) else None
        return (passing.id,) if passing else ()

    def _make_run(self, seat: int, option_ids: Sequence[str]) -> None:
        for index, option_id in enumerate(option_ids):
            decision = self.driver.decision
            if not (decision and decision.seat == seat and decision.find(option_id)):
                return
            self._make(option_id)
            if index:
                self.chronicle.joined.add(len(self.driver.steps) - 1)

    def _make(self, option_id: str) -> None:
        driver, chronicle = self.driver, self.chronicle
        decision, start = driver.decision, driver.position
        assert decision is not None
        option = decision.find(option_id)
        in_a_round = option and option.passes and decision.kind in self.game.table.rounds
        self._games, self._askings, self.undo_request = None, {}, None
        driver.choose(option_id)
        step = driver.steps[-1]
        chronicle.add(RecentStep(len(driver.steps) - 1, start, step))
        if any(event.kind == BATTLE_RESULT for event in step.events):
            self.delegated.clear()
        if not in_a_round:
            # A player who is asked again at once sees the outcome, so it is not news.
            following = driver.decision
            stays = following and (following.seat == step.seat or following.kind == RESPOND)
            chronicle.seen[step.seat] = len(chronicle.events) - (0 if stays else len(step.events))
