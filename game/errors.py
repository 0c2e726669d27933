"""The one error that is the user's to mend, and so is shown without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInputError(Exception):
    """Its message names the file or option, and the cause."""


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    """Words for a name that is not among the choices, suggesting the nearest."""
    known = list(choices)
    near = get_close_matches(name, known, n=1)
    hint = f'did you mean "{near[0]}"?' if near else f"choose from {', '.join(known)}"
    return f'unknown {what} "{name}"; {hint}'
