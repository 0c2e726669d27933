import pytest

from game.cli import main
from tests.tiled.draft import Draft


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / "levels")


@pytest.fixture
def runaway(capsys):
    """Runs a command, for its status, output and errors."""

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run
