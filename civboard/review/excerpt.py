"""A stretch of a finished game, small enough to send to another process."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from civboard import games
from civboard.engine.driver import Driver, Step
from civboard.kit.board_game import BoardGame
from civboard.kit.habits import FinishedGame
from civboard.storage.history import StoredMoment
from civboard.storage.loading import start_at
from civboard.storage.replay import Replay

_LOOK_AHEAD: Final = 40
"""The choices after its end that it keeps, to tell how its last action went on."""


class Excerpt(NamedTuple):
    game_id: str
    names: tuple[str, ...]
    indexes: range
    moments: Sequence[StoredMoment]
    steps: Sequence[Step]

    @classmethod
    def of(cls, replay: Replay[Any], indexes: range) -> "Excerpt":
        kept = slice(indexes.start, indexes.stop + _LOOK_AHEAD)
        return cls(
            replay.rules.name, replay.names, indexes, replay.moments[kept], replay.steps[kept]
        )

    @property
    def game(self) -> BoardGame[Any]:
        return games.load(self.game_id)

    def moment(self, index: int) -> StoredMoment:
        return self.moments[index - self.indexes.start]

    def steps_from(self, index: int) -> Sequence[Step]:
        return self.steps[index - self.indexes.start :]

    def record(self) -> FinishedGame[Any]:
        """The excerpt of a whole game, for finding habits."""
        rules, dates = self.game.rules, [(moment.turn, moment.phase) for moment in self.moments]
        return FinishedGame(
            self.steps, dates, lambda at: start_at(rules, self.moment(at), self.names)[0]
        )

    def driver(self, index: int) -> Driver[Any] | None:
        """The game at an index, unless today's rules would not offer the choice that was made."""
        driver, refused = start_at(self.game.rules, self.moment(index), self.names)
        decision, steps = driver.decision, self.steps_from(index)
        if refused or decision is None or not steps:
            return None
        return driver if decision.seat == steps[0].seat and decision.find(steps[0].option) else None
