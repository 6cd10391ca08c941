"""Appends lines to the save of a game in play, and flushes them to the disk."""

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from io import FileIO
from pathlib import Path

from civboard.storage import files
from civboard.storage.errors import refusal


class Tail:
    """The end of an open save, where lines are added.

    Lines are written at once, which outlasts a crash. A thread then flushes them to the disk, which
    outlasts a power cut. What cannot be written or flushed is kept for the next try.
    """

    def __init__(self, file: FileIO, whole: int) -> None:
        """`whole` counts the bytes that are known to be good. Any beyond them are a torn line."""
        self.file = file
        self.unwritten = ""
        self.flush_failure: OSError | None = None
        """Why the disk may lack lines that were written. The flushing thread sets it."""
        self._whole = self._flushed = whole
        self._size = file.tell()
        self._unflushed: deque[tuple[int, bytes]] = deque()
        """Each write that the disk has not confirmed, with its place in the file."""
        self._flusher = ThreadPoolExecutor(1, "flush")
        self._last_flush: Future[None] | None = None

    def append(self, lines: str, path: Path) -> None:
        """Write the lines, and start flushing them. Raises `SaveError`."""
        self.unwritten += lines
        data = self.unwritten.encode()
        with files.explained(path, "written"):
            if not files.is_at(self.file, path) or self._measured() != self._size:
                raise refusal(path, "another program has moved, changed or deleted it")
            try:
                if self._size != self._whole:
                    self.file.truncate(self._whole)
                if self.flush_failure:
                    self._write_again()
                self.file.seek(self._whole)
                files.write_all(self.file, data)
            finally:
                self._size = self._measured()
        while self._unflushed and self._unflushed[0][0] < self._flushed:
            self._unflushed.popleft()
        self._unflushed.append((self._whole, data))
        self._whole, self.unwritten = self._size, ""
        if self._last_flush:
            # If the previous flush has not started, the new one covers its lines too.
            self._last_flush.cancel()
        self._last_flush = self._flusher.submit(self._flush, self._whole)

    def wait(self) -> None:
        """Return once every line that was written has been flushed, or has failed to be."""
        if self._last_flush:
            self._last_flush.result()

    def close(self) -> None:
        self._flusher.shutdown()
        with suppress(OSError):
            self.file.close()

    def _flush(self, size: int) -> None:
        try:
            files.flush(self.file)
        except OSError as error:
            self.flush_failure = error
        else:
            if not self.flush_failure:
                self._flushed = size

    def _write_again(self) -> None:
        """Rewrite and flush every line that the disk has not confirmed.

        After a failed flush, a system may drop the data and report the next flush as good.
        """
        self.wait()
        for place, data in self._unflushed:
            self.file.seek(place)
            files.write_all(self.file, data)
        files.flush(self.file)
        self._flushed, self.flush_failure = self._whole, None

    def _measured(self) -> int:
        return os.fstat(self.file.fileno()).st_size
