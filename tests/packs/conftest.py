from tests.tiled.conftest import draft, runaway

__all__ = ["draft", "runaway"]
