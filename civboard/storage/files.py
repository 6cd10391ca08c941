"""File operations for saves: size limits, locks and atomic writes."""

import hashlib
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import Final, Literal

from civboard.storage.errors import PathTaken, failure, refusal

LARGEST_FILE: Final = 100_000_000

# The lock is on the save itself, so it needs no second file and ends with its process.
if sys.platform == "win32":
    import msvcrt

    def _try_lock(file: FileIO) -> bool:
        # On Windows a locked byte cannot be read, so lock one beyond the end of any save.
        file.seek(2**30)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            return not isinstance(error, PermissionError)
        finally:
            file.seek(0)
        return True

else:
    import fcntl

    def _try_lock(file: FileIO) -> bool:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # Some network file systems have no locks. A game can still be kept on them.
            return not isinstance(error, BlockingIOError)
        return True


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turn the operating system's errors into a `SaveError`."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise failure(path, doing, error) from error


def open_save(path: Path, mode: Literal["r", "r+"] = "r") -> FileIO:
    """Open a save without locking it. Refuses a folder, a device or a file that is too large."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise refusal(path, "this is a folder, not a save")
    if not stat.S_ISREG(status.st_mode):
        raise refusal(path, "this is not an ordinary file")
    if status.st_size > LARGEST_FILE:
        raise refusal(path, f"it is larger than {LARGEST_FILE // 10**6} MB, which no save is")
    return FileIO(path, mode)


def read_bytes(path: Path) -> bytes:
    with explained(path, "read"), open_save(path) as file:
        return file.readall()


def fingerprint(data: bytes) -> bytes:
    """A hash of a file's bytes, to tell later whether the file has changed."""
    return hashlib.sha256(data).digest()


def claim(path: Path, mode: Literal["r", "r+"] = "r") -> FileIO:
    """Open and lock a save. Raises `SaveError` if somebody else holds the lock."""
    file = open_save(path, mode)
    if not (_try_lock(file) and is_at(file, path)):
        file.close()
        raise refusal(path, "this game is being played; close it there first")
    return file


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Hold a save's lock while it is renamed, replaced or deleted."""
    with claim(path) as file:
        if sys.platform == "win32":
            # Windows cannot move an open file. So if somebody opens it now, the move fails safely.
            file.close()
        yield


def is_at(file: FileIO, path: Path) -> bool:
    """Whether an open file is still the one at this path."""
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except OSError:
        return False


def write_all(file: FileIO, data: bytes) -> None:
    left = memoryview(data)
    while left:
        left = left[file.write(left) :]


def flush(file: FileIO) -> None:
    """Wait until the disk has what was written. On macOS, `fsync` stops at the drive's cache."""
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        with suppress(OSError):  # Not every file system supports this.
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def create(path: Path, data: bytes, mode: int = 0o666) -> FileIO:
    """Make and claim a new file. Raises `FileExistsError` rather than overwrite one."""
    file = FileIO(path, "x", opener=lambda name, flags: os.open(name, flags, mode))
    try:
        _try_lock(file)
        write_all(file, data)
        flush(file)
    except BaseException:
        file.close()
        path.unlink(missing_ok=True)
        raise
    _sync_folder(path.parent)
    return file


def create_save(path: Path, data: bytes) -> FileIO:
    """Make and claim a new save. Raises `PathTaken`, or another `SaveError`."""
    with explained(path, "written"):
        try:
            return create(path, data)
        except FileExistsError:
            raise PathTaken(path) from None


def replace(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Give a file new contents in one step. A link to it stays a link."""
    with suppress(FileNotFoundError):
        path.stat()  # A loop of links raises `OSError` here; `resolve` differs between Pythons.
    path = path.resolve()
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    create(draft, data, mode).close()
    try:
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def date_before(copy: Path, original: Path) -> None:
    """Make a copy a little older than its original, so that "Continue" stays with the original."""
    with suppress(OSError):
        # FAT keeps times to two seconds.
        earlier = original.stat().st_mtime - 2
        os.utime(copy, (earlier, earlier))


def _sync_folder(folder: Path) -> None:
    # Makes a new name outlast a power cut, where the system lets a folder be opened.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
