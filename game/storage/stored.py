"""One JSON file with a format version. Whatever is wrong with it, the game goes on."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from game.storage.files import unused_name, write_atomically

MOST_BYTES = 10_000_000


class Document(BaseModel):
    """Raise FORMAT whenever a field is added or changed, so that no older game drops it."""

    FORMAT: ClassVar[int] = 1


D = TypeVar("D", bound=Document)


class Stored(Generic[D]):
    def __init__(self, path: Path, shape: type[D], notify: Callable[[str], None]) -> None:
        self._path, self._shape, self._notify = path, shape, notify
        self._seen: bytes | None = None
        self._writable = True
        self.behind = False
        """Whether the last change failed to reach the disk."""
        self.value = shape()
        self._refresh()

    @contextmanager
    def editing(self) -> Iterator[D]:
        """Starts from what is on disk, in case another copy of the game has saved since."""
        self._refresh()
        yield self.value
        self.behind = True
        if self._writable:
            content = {"format": self._shape.FORMAT, **self.value.model_dump(mode="json")}
            data = json.dumps(content, indent=1).encode()
            try:
                write_atomically(self._path, data)
                self._seen, self.behind = data, False
            except OSError as error:
                self._notify(f"Could not save {self._path.name}: {error.strerror}.")

    def _refresh(self) -> None:
        try:
            with self._path.open("rb") as file:
                data = file.read(MOST_BYTES)
            if data != self._seen:
                self._seen, self._writable = data, True
                self._take(data)
        except (FileNotFoundError, NotADirectoryError):
            self._writable = True
        except OSError as error:
            self._leave_alone(f"could not be used ({error.strerror})")

    def _take(self, data: bytes) -> None:
        try:
            content = json.loads(data)
            if content["format"] > self._shape.FORMAT:
                self._leave_alone("is from a newer Runaway")
            else:
                self.value = self._shape.model_validate(content)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            aside = self._path.rename(unused_name(self._path.with_suffix(".damaged")))
            self._notify(
                f"{self._path.name} was damaged{_where(error)}, and is set aside as {aside.name}."
            )

    def _leave_alone(self, reason: str) -> None:
        if self._writable:
            self._notify(
                f"{self._path.name} {reason}. It is left alone, so changes will not be kept."
            )
        self._writable = False


def _where(error: Exception) -> str:
    """So that someone who edited the file by hand can mend it."""
    if isinstance(error, json.JSONDecodeError):
        return f" at line {error.lineno}"
    if isinstance(error, ValidationError):
        return f" at {'/'.join(map(str, error.errors()[0]['loc']))}"
    return ""
