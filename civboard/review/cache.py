"""Keeps each finished job of a review, a line each, so that a review goes on where it stopped.

Nothing here is precious: a line that cannot be written or read is worked out again.
"""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

from pydantic import ValidationError
from pydantic_core import to_json

from civboard.kit.snapshots import adapter_for
from civboard.resources import shipped
from civboard.review.jobs import Done
from civboard.storage.location import cache_dir
from civboard.storage.replay import Replay
from civboard.version import __version__

_MOST_FILES: Final = 500


def key_of(replay: Replay[Any]) -> str:
    """The key of a cached review: a hash of the game, the model and the program's version."""
    model = (shipped("assets") / replay.rules.name / "win_chance.json").read_bytes()
    ends = [(moment.document, moment.answers) for moment in (replay.moments[0], replay.moments[-1])]
    # A review quotes the recorded events, which another version may have worded differently.
    return sha256(model + to_json([__version__, ends, replay.steps])).hexdigest()[:32]


class Cache:
    def __init__(self, key: str) -> None:
        self._key = key
        self.path: Path = cache_dir() / "reviews" / f"{key}.jsonl"

    def read(self) -> Iterator[Done]:
        with suppress(OSError):
            for line in self.path.read_bytes().splitlines():
                seal, _, data = line.partition(b" ")
                if seal == self._seal(data):
                    with suppress(ValidationError):
                        yield adapter_for(Done).validate_json(data)

    def add(self, done: Done) -> None:
        data = to_json(done)
        with suppress(OSError):
            if not self.path.exists():
                self._make_room()
            with self.path.open("ab") as file:
                # The line break comes first, so that a line that was cut short spoils no other.
                file.write(b"\n" + self._seal(data) + b" " + data)

    def _seal(self, data: bytes) -> bytes:
        """A line's checksum, which shows if it was damaged or belongs to another game."""
        return sha256(self._key.encode() + data).hexdigest()[:12].encode()

    def _make_room(self) -> None:
        folder = self.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        kept = sorted(folder.glob(f"{'[0-9a-f]' * 32}.jsonl"), key=lambda f: -f.stat().st_mtime)
        for oldest in kept[_MOST_FILES - 1 :]:
            oldest.unlink()
