"""The contents of a stored file, and how two copies of the game's changes to it are combined."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel


class Document(BaseModel):
    FORMAT: ClassVar[int] = 1
    """Raise it whenever a field is added or changed, so that no older game drops the field."""
    PARTS_STAND_ALONE: ClassVar[bool] = True
    """Whether the rest is still right when one bad value is dropped."""

    @classmethod
    def upgraded(cls, content: dict[str, Any], version: float) -> dict[str, Any]:
        """An older format's content in today's shape. New fields with defaults need nothing."""
        return content

    def redo(self, before: Self, after: Self) -> bool:
        """Make here the changes that led from `before` to `after`, and say whether that worked.

        This document may have changed since `before` too, in another copy of the game.
        """
        _redo_fields(vars(self), vars(before), vars(after))
        return True


def _redo_fields(target: dict[Any, Any], before: dict[Any, Any], after: dict[Any, Any]) -> None:
    """Only what was changed is copied. Where both sides changed one value, the later wins."""
    for key in before.keys() - after.keys():
        target.pop(key, None)
    for key, new in after.items():
        old = before.get(key)
        if new == old:
            continue
        if old is None or key not in target:
            target[key] = new
        elif isinstance(new, BaseModel):
            _redo_fields(vars(target[key]), vars(old), vars(new))
        elif isinstance(new, dict):
            _redo_fields(target[key], old, new)
        else:
            target[key] = new
