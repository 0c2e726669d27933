"""Quitting from the title."""

import errno

from game.screens.menus.confirm import ConfirmScreen


def test_it_asks_first_only_while_something_cannot_be_saved(couch):
    room = []

    def write():
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")

    couch.app.backlog.write("the replay", write)
    couch.choose(None, "Quit")
    assert isinstance(couch.top, ConfirmScreen)
    couch.choose(None, "No")
    room.append("made")
    couch.frames(11, 0.1)
    couch.choose(None, "Quit")
    assert not couch.app.running
