"""The file beside a save that keeps what is no part of the game: talk, and answers given early."""

from hashlib import blake2b
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from civboard.engine.driver import Driver
from civboard.host.game_in_play import HeldAnswer
from civboard.host.talk import Said
from civboard.storage import files
from civboard.storage.companions import companion


class CompanionFile(BaseModel):
    game: str
    """A hash of the seed, which tells this game from an earlier save of the same name."""
    held: list[HeldAnswer] = []
    talk: list[Said] = []
    remote: list[int] = []
    """The seats that are played from other screens."""

    @classmethod
    def empty(cls, driver: Driver[Any]) -> "CompanionFile":
        return cls(game=blake2b(repr(driver.setup.get("seed")).encode(), digest_size=8).hexdigest())

    @classmethod
    def read(cls, driver: Driver[Any], save: Path) -> "CompanionFile":
        """The file beside this save, or an empty one if it is missing, damaged or not its own."""
        empty = cls.empty(driver)
        try:
            kept = cls.model_validate_json(companion(save).read_bytes())
        except (OSError, ValidationError):
            return empty
        named = [*kept.remote, *(held.ticket.seat for held in kept.held)]
        named += [seat for said in kept.talk for seat in (said.seat, said.to or 0)]
        fits = set(named) <= set(range(len(driver.controllers)))
        whole = all(held.options for held in kept.held)
        return kept if kept.game == empty.game and fits and whole else empty

    def write(self, save: Path) -> None:
        """Write the file beside this save. Raises `SaveError`."""
        path = companion(save)
        with files.explained(path, "written"):
            files.replace(path, self.model_dump_json().encode())
