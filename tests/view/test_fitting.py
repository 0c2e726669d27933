"""The window's size on each desktop. test_real_window.py tries some of them for real."""

from unittest.mock import Mock

import pygame
import pytest

from game.view import fitting


@pytest.mark.parametrize(
    ("desktop", "opened", "size", "maximised"),
    [
        ((800, 600), (640, 360), (640, 360), False),
        ((1280, 720), (1280, 720), (1280, 720), True),
        ((1366, 768), (640, 360), (1280, 720), True),
        ((1280, 800), (1280, 720), (1280, 720), False),
        ((1280, 800), (640, 360), (1280, 720), False),
        ((1920, 1080), (1920, 1080), (1280, 720), False),
        ((1920, 1080), (900, 600), (900, 600), False),
        ((2560, 1440), (2560, 1440), (1920, 1080), False),
        ((1080, 1920), (1080, 1920), (640, 360), False),
    ],
)
def test_a_window_is_large_and_all_on_the_desktop(monkeypatch, desktop, opened, size, maximised):
    window = Mock(size=opened)
    monkeypatch.setattr(fitting, "_the_window", lambda: window)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: window.size)
    fitting.fit_the_desktop()
    assert (window.size, window.maximize.called) == (size, maximised)
