"""Captures the state partway through a choice, such as when the dice end a battle.

Nobody is asked anything at such a moment, so the driver keeps no copy of that state.
"""

from collections.abc import Callable, Container

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver, Position
from civboard.engine.events import Event
from civboard.engine.ruleset import Ruleset, S


class _WatchedOutbox(list[Event]):
    def __init__(self, watch: Callable[[Event], None]) -> None:
        super().__init__()
        self._watch = watch

    def append(self, event: Event) -> None:
        super().append(event)
        self._watch(event)


class _WatchedChance(Chance):
    def __init__(self, chance: Chance, watch: Callable[[], None]) -> None:
        super().__init__(chance.key, chance.draws)
        self._watch = watch

    def below(self, limit: int) -> int:
        self._watch()
        return super().below(limit)


def watch_barriers(driver: Driver[S]) -> list[tuple[str, S]]:
    """Return a list to which the driver's next choices add the state at each undo barrier.

    Each state comes with the kind of its event. The last entry is the state just before the first
    random draw, and has the kind "".
    """
    state, start, seen = driver.state, driver.state.chance.draws, list[tuple[str, S]]()

    def watch(event: Event | None = None) -> None:
        if state.chance.draws == start and (event is None or event.barrier):
            seen.append((event.kind if event else "", state.copy()))

    state.chance, state.outbox = _WatchedChance(state.chance, watch), _WatchedOutbox(watch)
    return seen


def glimpses(
    rules: Ruleset[S], start: Position[S], option_id: str, kinds: Container[str]
) -> list[S]:
    """Make a choice again, and return a copy of the state at each event of these kinds."""
    twin = Driver(rules, start)
    seen: list[S] = []

    def watch(event: Event) -> None:
        if event.kind in kinds:
            seen.append(twin.state.copy())

    twin.state.outbox = _WatchedOutbox(watch)
    twin.choose(option_id)
    return seen


def glimpse(rules: Ruleset[S], start: Position[S], option_id: str, kind: str) -> S | None:
    """Make a choice again, and return the state at its last event of this kind, if any."""
    return next(reversed(glimpses(rules, start, option_id, (kind,))), None)
