"""Who played, and with which expansions and variants, for setting up the same table again."""

from contextlib import suppress
from itertools import islice
from typing import Any, Final, NamedTuple

from pydantic import BaseModel, ValidationError

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError, SetupError
from civboard.kit.seats import Seat
from civboard.storage.folder import SavesFolder
from civboard.storage.summary import setup_of

_LOOKED_AT: Final = 20
"""How many of the latest saves are searched for a lineup."""


class Lineup(NamedTuple):
    game: str = games.DEFAULT
    seats: tuple[Seat, ...] = ()
    """The players, or empty for the game's default."""
    expansions: tuple[str, ...] = ()
    variants: tuple[str, ...] | None = None
    """The variants' ids, or None for the game's default."""

    def start(self) -> Driver[Any]:
        """A new game, with a new seed."""
        return games.load(self.game).start(self.seats, None, self.expansions, self.variants or ())


class _Saved(BaseModel):
    players: tuple[Seat, ...]
    expansions: tuple[str, ...]
    variants: tuple[str, ...]


def lineup_of(game_id: str, setup: object) -> Lineup | None:
    """The lineup in a save's set-up, or None if the game does not allow it."""
    with suppress(ValidationError, SetupError):
        saved = _Saved.model_validate(setup)
        checked = games.load(game_id).setup.check(
            saved.players, 0, saved.expansions, saved.variants
        )
        return Lineup(game_id, checked.seats, checked.expansions, checked.variants)
    return None


def last_lineup(folder: SavesFolder) -> Lineup:
    """The lineup of the latest game, skipping guided games, whose lineup nobody chose."""
    for entry in islice(folder.latest_first(), _LOOKED_AT):
        with suppress(SaveError):
            lineup = (
                None if entry.error else lineup_of(entry.game, setup_of(entry.path, games.BY_ID))
            )
            guided = lineup and games.load(lineup.game).guided
            if lineup and not (guided and guided.seats == lineup.seats):
                return lineup
    return Lineup()
