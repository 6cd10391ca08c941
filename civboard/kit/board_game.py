"""A game as one object: all that the API, the commands and the menu know of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from civboard.engine.driver import Driver, Position
from civboard.engine.ruleset import Ruleset, S
from civboard.engine.view import View
from civboard.kit.assets import Component
from civboard.kit.bots import Answer, Answerer, ask_bot
from civboard.kit.commentary import Commentary
from civboard.kit.encyclopedia import Encyclopedia
from civboard.kit.guide import GuidedGame, Lesson, read_lessons
from civboard.kit.search.strategy import Strategy
from civboard.kit.seats import Seat
from civboard.kit.setup import Setup, SetupRules
from civboard.kit.standings import Standings
from civboard.kit.table_rules import TableRules


@dataclass(frozen=True)
class BoardGame(Generic[S]):
    """Everything that shared code needs from one game. Each has one: `GAME` in its `game.py`."""

    rules: Ruleset[S]
    setup: SetupRules
    lay_table: Callable[[Setup], S]
    """The first state of a game. It may raise a `SetupError` of its own."""
    check: Callable[[S], None]
    """Raises a `ValueError` for a state that no game could reach."""
    where: Callable[[int, str], str]
    """A turn and a phase in words, such as "Turn 4, Trade"."""
    victories: tuple[str, ...]
    """The values of `Result.victory`."""
    civilization_of: Callable[[S, int], str | None]
    """The id of a seat's civilization, if it has one."""
    components: Callable[[tuple[str, ...]], Sequence[Component]]
    """What is in the box with these expansions."""
    encyclopedia: Callable[[tuple[str, ...] | None], Encyclopedia]
    """With the cards of a game with these expansions, or with None every card there is."""
    standings: Standings
    table: TableRules[S]
    bot: Answerer[S]
    strategy: Callable[[], Strategy[S]]
    """Returns what the search needs from the game. A function, so that it imports on use."""
    commentary: Callable[[], Commentary[S]]
    """Returns the game's wording for a review. A function, so that it imports on use."""
    guided: GuidedGame | None = None
    scored: bool = False
    """Whether the game is won on points, so that its results have `scores`."""

    @property
    def id(self) -> str:
        return self.rules.name

    @property
    def levels(self) -> tuple[str, ...]:
        return self.setup.levels

    def start(
        self,
        seats: Sequence[Seat],
        seed: int | None = None,
        expansions: Iterable[str] = (),
        variants: Iterable[str] = (),
    ) -> Driver[S]:
        """A new game. Raises `SetupError`."""
        setup = self.setup.check(seats, seed, expansions, variants)
        driver = Driver(self.rules, Position(self.lay_table(setup)))
        driver.controllers = tuple(seat.level for seat in setup.seats)
        driver.setup = {
            "players": [seat._asdict() for seat in setup.seats],
            "seed": setup.seed,
            "expansions": list(setup.expansions),
            "variants": list(setup.variants),
        }
        return driver

    def start_guided(self) -> Driver[S]:
        assert self.guided is not None
        driver = self.start(self.guided.seats, self.guided.seed, (), self.guided.variants)
        driver.setup["guided"] = True
        return driver

    def lessons_for(self, driver: Driver[S]) -> tuple[Lesson, ...]:
        """The guide's lessons if this is a guided game, and otherwise none."""
        guided = self.guided
        if guided and (driver.setup.get("guided") or guided.marked_by in driver.state.variants):
            return read_lessons(self.id)
        return ()

    def view(self, state: S, seat: int | None, *, reveal: bool = False) -> View[S]:
        return View(self.rules, state, seat, reveal=reveal)

    def decide(self, driver: Driver[S], level: str, *, proposals: bool = True) -> str:
        """The id of the option that a computer of that level picks for the deciding seat."""
        return ask_bot(self.bot, self.levels, driver, level, proposals=proposals).option

    def hint(self, driver: Driver[S], level: str = "master") -> Answer:
        """What a computer would pick, and why."""
        return ask_bot(self.bot, self.levels, driver, level, proposals=False, hint=True)

    def win_chances(self, state: S, seat: int | None = None) -> tuple[float, ...]:
        """Each seat's chance to win, judged from what `seat`, or with None everybody, can see."""
        return self.strategy().win_chances(state, seat)
