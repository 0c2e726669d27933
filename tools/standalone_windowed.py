"""Runs the game where it has nowhere to print, and shows its last words in a box if it fails."""

from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper

MOST_LINES = 20
"""A taller box would push its button off the screen."""


def run_without_console(main: Callable[[], int]) -> int:
    """An unexpected error passes through, since PyInstaller shows those in a box of its own."""
    output, errors = _stream(), _stream()
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            status = main()
        except SystemExit as leaving:
            # This is how argparse refuses a command line.
            status = int(leaving.code or 0)
    errors.seek(0)
    lines = errors.read().splitlines()
    if status and lines:
        _show("\n".join(lines[-MOST_LINES:]))
    return status


def _stream() -> TextIOWrapper:
    """Of the same kind as a real one, which a StringIO is not."""
    return TextIOWrapper(BytesIO(), encoding="utf-8", errors="backslashreplace")


def _show(message: str) -> None:
    # Imported late, so that commands with no need of it start quickly and without its greeting.
    import pygame

    pygame.display.message_box("Runaway", message, message_type="error")
