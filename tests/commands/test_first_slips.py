"""What a newcomer types first."""

import pytest

from game.cli import main


@pytest.mark.parametrize(("line", "hint"), [("play first.tmx", "--map before it"), ("map", "pack")])
def test_the_refusal_says_what_to_type(capsys, line, hint):
    with pytest.raises(SystemExit) as leaving:
        main(line.split())
    assert leaving.value.code == 2
    assert hint in capsys.readouterr().err
