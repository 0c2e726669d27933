import pytest

from tests.scenery.author import Author
from tests.tiled.conftest import draft, runaway

__all__ = ["draft", "runaway"]


@pytest.fixture
def ice(draft):
    return Author(draft)
