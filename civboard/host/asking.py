"""A decision as it is put to one person, with ways to try answers that give away no secret."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from civboard.engine.decision import Decision, Option, Secrecy
from civboard.engine.driver import Driver, Position
from civboard.engine.events import Event
from civboard.engine.glimpse import watch_barriers
from civboard.engine.ruleset import Ruleset
from civboard.engine.view import View
from civboard.host.chronicle import as_told_to


class Ticket(NamedTuple):
    """Identifies a question, so that an answer that comes late or twice is dropped.

    Another seat's answer changes the ticket only if the table is told of something. So in Research,
    where all choose in secret, everybody's ticket stays valid.
    """

    seat: int
    kind: str
    made: int
    """How many choices the seat has made."""
    told: int
    """How many public events there have been."""
    undos: int


class Trial(NamedTuple):
    """The outcome of trying some answers on a copy of the game, for a preview."""

    view: View[Any]
    decision: Decision | None
    """The next decision, if it goes to the same seat and may be shown."""
    options: Sequence[Option]
    """The options of `decision` that may be shown."""
    barrier: str
    """Why the answers could not be undone, or empty if they could.

    If there is a reason, any cards or dice in this trial are not the real ones.
    """
    events: Sequence[Event]
    drew: bool
    """Whether anything was drawn or rolled."""
    barriers: Sequence[tuple[str, View[Any]]]
    """The table at each point that undo cannot pass, as `watch_barriers` lists them."""


class Asking:
    """A decision that a person can answer now, with its ticket and ways to preview answers.

    `after` and `trial` take `looking`, which says whether the seat's own secrets may be shown.
    """

    def __init__(self, driver: Driver[Any], ticket: Ticket, *, early: bool = False) -> None:
        assert driver.decision is not None
        self.decision, self.ticket = driver.decision, ticket
        self.early = early
        """Whether earlier seats have yet to answer, so that this answer will be held."""
        self._rules: Ruleset[Any] = driver.rules
        self._position: Position[Any] = driver.position
        # A screen walks the same answers again each time that it opens a part of an action.
        self.after = cache(self._after)
        self.trial = cache(self._trial)

    @property
    def needs_secrets(self) -> bool:
        """Whether the player must see their own secrets to answer at all."""
        decision = self.decision
        if decision.secrecy is Secrecy.VEILED:
            return all(option.secret and not option.facedown for option in decision.options)
        return decision.secrecy is Secrecy.PRIVATE

    def _after(self, option_id: str, *, looking: bool) -> "tuple[Asking, View[Any]] | None":
        """What the same seat would be asked next, and the table as it would then be.

        None if the option would reveal something, or the next question is not theirs to see.
        """
        twin, seat = self._twin(), self.decision.seat
        twin.choose(option_id)
        decision = twin.decision
        if twin.steps[-1].barrier or decision is None or decision.seat != seat:
            return None
        if decision.secrecy is Secrecy.PRIVATE and not looking:
            return None
        return Asking(twin, self.ticket, early=self.early), twin.view(seat if looking else None)

    def _trial(self, *option_ids: str, looking: bool) -> Trial:
        """Try answers on a copy of the game in which all unseen cards are dealt anew."""
        seat = self.decision.seat
        redealt = self._redealt_for_seat if looking else self._redealt_for_table
        twin = redealt.copy()
        passed = watch_barriers(twin)
        for option_id in option_ids:
            twin.choose(option_id)
        barrier = next((step.barrier for step in twin.steps if step.barrier), "")
        decision = twin.decision
        if decision and (
            decision.seat != seat or (decision.secrecy is Secrecy.PRIVATE and not looking)
        ):
            decision = None
        options = [o for o in decision.options if looking or not o.secret] if decision else []
        events = as_told_to({seat}, (event for step in twin.steps for event in step.events))
        drew = twin.state.chance.draws != redealt.state.chance.draws
        viewer = seat if looking else None
        barriers = [(kind, View(self._rules, state, viewer)) for kind, state in passed]
        return Trial(twin.view(viewer), decision, options, barrier, events, drew, barriers)

    @cached_property
    def _redealt_for_seat(self) -> Driver[Any]:
        return self._twin().redeal(self.decision.seat, 0)

    @cached_property
    def _redealt_for_table(self) -> Driver[Any]:
        return self._twin().redeal(None, 0)

    def _twin(self) -> Driver[Any]:
        return Driver(self._rules, self._position)


def passing_option(decision: Decision) -> Option | None:
    """The option that passes or declines, if the decision has one."""
    return next((option for option in decision.options if option.passes), None)


def early_games(driver: Driver[Any], seats: Iterable[int]) -> Iterator[Driver[Any]]:
    """For each seat, a copy of the game in which the earlier seats passed and it is asked.

    This lets several people answer at once a question that the rules put to them in turn.
    """
    wanted, first = list(seats), driver.decision
    if not (wanted and first):
        return
    twin = Driver(driver.rules, driver.position)
    while wanted and twin.decision and (passing := passing_option(twin.decision)):
        twin.choose(passing.id)
        if twin.steps[-1].barrier or twin.decision is None or twin.decision.kind != first.kind:
            return
        if twin.decision.seat in wanted:
            wanted.remove(twin.decision.seat)
            # A decision reads its game's state, and `twin` moves on, so yield a copy.
            yield Driver(twin.rules, twin.position)
