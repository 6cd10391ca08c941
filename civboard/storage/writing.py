"""Writes a whole game to a file, as `Game.save` does."""

from collections.abc import Callable, Container
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Any, Final, NamedTuple

from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Ruleset
from civboard.storage import files
from civboard.storage.errors import DamagedSave, refusal
from civboard.storage.history import History, StoredMoment, history_of
from civboard.storage.reading import read
from civboard.storage.scribe import Scribe

_ANOTHER_GAME: Final = (
    "it holds another game, or choices that this one lacks; "
    "save under another name, or pass replace=True"
)


def save(driver: Driver[Any], path: str | PathLike[str]) -> None:
    """Write a game once, over any whole save of the same board game. Raises `SaveError`."""
    Saver(driver, lambda _: driver.rules).save(Path(path), replace=True)


def save_new(driver: Driver[Any], path: Path) -> Path:
    """Write a game where no file is yet. Raises `PathTaken`, or another `SaveError`."""
    Saver(driver, lambda _: driver.rules).create(path)
    return path


class Saver:
    """Writes one game to files. Each save works out only the lines that are new since the last."""

    def __init__(
        self,
        driver: Driver[Any],
        rules_of: Callable[[Path], Ruleset[Any]],
    ) -> None:
        """`rules_of` finds the rules of a save that is in the way, which may be another game's."""
        self._driver = driver
        self._rules_of = rules_of
        self._worded: list[_Worded] = []

    def save(self, path: Path, own: Container[bytes] = (), *, replace: bool) -> bytes:
        """Write the whole history in one step. Returns its fingerprint, or raises `SaveError`.

        It overwrites an empty file, an earlier stage of this game, a file whose fingerprint is in
        `own` and, with `replace`, any whole save. It never overwrites a game that is being played.
        """
        history = self._history()
        data = self._text(history).encode()
        with files.explained(path, "written"), ExitStack() as stack:
            if path.exists():
                stack.enter_context(files.claimed(path))
                old = files.read_bytes(path)
                if old and files.fingerprint(old) not in own:
                    self._check_replaceable(path, old, history, replace)
            files.replace(path, data)
        return files.fingerprint(data)

    def create(self, path: Path) -> None:
        files.create_save(path, self._text(self._history()).encode()).close()

    def _history(self) -> History:
        driver = self._driver
        history = history_of(driver)
        # From now on, only later choices have to be played again.
        driver.past, driver.origin, driver.origin_index = (
            history,
            driver.position,
            len(driver.steps),
        )
        return history.storable(driver.rules)

    def _text(self, history: History) -> str:
        rules, moments, worded = self._driver.rules, history.moments, self._worded
        kept = 0
        for old, before, after in zip(worded, moments, moments[1:], strict=False):
            if old.before is not before or old.after is not after:
                break
            kept += 1
        del worded[kept:]
        scribe = Scribe(rules)
        beginning = scribe.beginning(history)
        scribe.written = worded[-1].written if worded else scribe.written
        for index in range(kept, len(history.steps)):
            before, after = moments[index : index + 2]
            lines = scribe.choice(before, history.steps[index], after)
            worded.append(_Worded(before, after, lines, scribe.written))
        return beginning + "".join(each.lines for each in worded)

    def _check_replaceable(self, path: Path, old: bytes, history: History, replace: bool) -> None:
        try:
            rules = self._rules_of(path)
            stored = read(rules, path, old).history
        except DamagedSave as damage:
            raise SaveError(
                f"{damage} It has not been replaced: save under another name."
            ) from None
        if not (replace or (rules is self._driver.rules and history.continues(stored, rules))):
            raise refusal(path, _ANOTHER_GAME)


class _Worded(NamedTuple):
    """The lines of one choice, and the sequence number of the last of them."""

    before: StoredMoment
    after: StoredMoment
    lines: str
    written: int
