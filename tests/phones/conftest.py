import pytest

from game.phones import limits


@pytest.fixture(autouse=True)
def unhurried_server(monkeypatch):
    """Tests count frames, but a slow or busy computer would put a message off to a later one."""
    monkeypatch.setattr(limits, "SECONDS_A_FRAME", 60)
