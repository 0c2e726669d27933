"""No panel of a round hides the lanes, or another panel."""

from itertools import combinations

import pytest
from pygame import Rect

from game.screens.rounds.call_outs import HELP_BOXES, call_outs
from game.screens.solo import lesson_card
from game.view import orders
from game.view.progress_strip import FRAME
from tools.couch import setup_of

TRACK = Rect(160, 0, 320, 360)


@pytest.mark.parametrize(
    "panels", [HELP_BOXES, [orders.HELP, orders.BANNER], [lesson_card.BOX, lesson_card.PRAISE]]
)
def test_panels_that_show_together_keep_apart(panels):
    for one, other in combinations([TRACK, FRAME, *panels], 2):
        assert not one.colliderect(other)


def test_an_orders_countdown_leaves_the_help_in_view(couch):
    for _ in range(4):
        couch.plug()
    scene = couch.play(setup_of("cave", "human,human,human,human", 1, "orders")).show.scene
    couch.frames()
    shown = [image.get_rect(topleft=at) for image, at in call_outs(scene, with_buttons=True)]
    assert shown
    assert orders.HELP.collidelist(shown) == -1
