"""Printing that survives a missing stream, a reader who leaves, a full disk and any letter."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import StringIO, TextIOWrapper
from typing import Any, TextIO

# Windows reports a closed pipe as an invalid argument.
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


class OutputError(Exception):
    """Not an OSError, which argparse would swallow and a command would blame on its own file."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"The output could not be written ({cause.strerror})")
        self.reader_left = isinstance(cause, ConnectionError) or cause.errno in CLOSED_PIPE


class GuardedStream:
    """Stands in for stdout or stderr. If a vital one fails it raises OutputError, once."""

    def __init__(self, stream: TextIO | None, *, vital: bool) -> None:
        self._vital = vital
        # A program started with no console, as by pythonw, has None for its streams.
        if stream is None or stream.closed:
            stream = _Nowhere()
        if isinstance(stream, TextIOWrapper):
            # A pipe on Windows takes only the code page's letters, and Tiled expects just those.
            stream.reconfigure(errors="backslashreplace")
        self._stream = stream

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def __getattr__(self, name: str) -> Any:
        """All else, such as whether it is a terminal, is for the real stream to answer."""
        return getattr(self._stream, name)

    def _give_up(self, error: OSError) -> None:
        # Left open, it would fail again when Python flushes it at exit.
        with suppress(OSError):
            self._stream.close()
        self._stream = _Nowhere()
        if self._vital:
            raise OutputError(error) from None


class _Nowhere(StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def guarded_output() -> Iterator[None]:
    """Only stdout is vital, since there is nowhere to report that stderr has failed."""
    stdout, stderr = sys.stdout, sys.stderr
    sys.stdout = GuardedStream(stdout, vital=True)
    sys.stderr = GuardedStream(stderr, vital=False)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = stdout, stderr
