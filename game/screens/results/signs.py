"""Ribbons and call-outs as wide as their words, and the names that go on them."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.core.world import World
from game.screens.results.motion import between, springy
from game.view.cast import Identity
from game.view.sprites import Blit, editable, picture, sheet
from game.view.style import GOLD, MIDDLE, WHITE, WIDTH, Colour
from game.view.teams import team_look
from game.view.text import Font, heading, label, width_of

END_WIDTH = 38
"""What a sign needs at each side of its words."""
SIGN_WORDS_HEIGHT = {"ribbon": 31, "call_out": 27}
TALLY_WIDTH = 20


def widened(image: Surface, width: int) -> Surface:
    """Its left and right thirds as they are, and the middle one repeated between them."""
    source, third = editable(image), image.width // 3
    result = Surface((width, source.height), pygame.SRCALPHA)
    end = min(third, width // 2)
    for x in range(end, width - end, third):
        result.blit(source, (x, 0), (third, 0, min(third, width - end - x), source.height))
    result.blit(source, (0, 0), (0, 0, end, source.height))
    result.blit(source, (width - end, 0), (source.width - end, 0, end, source.height))
    return result


def ribbon(words: str, colour: Colour = WHITE) -> Surface:
    return _sign("ribbon", words, colour)


def call_out(words: str) -> Surface:
    return _sign("call_out", words, GOLD)


def _sign(name: str, words: str, colour: Colour) -> Surface:
    width = min(WIDTH, width_of(words, Font.LARGE) + 2 * END_WIDTH)
    sign = widened(picture("scoreboard", name), width)
    box = Rect(END_WIDTH, 0, width - 2 * END_WIDTH, SIGN_WORDS_HEIGHT[name])
    sign.blit(*heading(words, box, colour))
    return sign


def hung(sign: Surface, middle: int, top: int) -> Blit:
    return sign, (middle - sign.width // 2, top)


def dropping(sign: Surface, share: float, top: int = 0) -> Blit:
    """A headline on its way down from above the screen."""
    return hung(sign, MIDDLE, between(-sign.height, top, springy(share)))


def side_name(world: World, seat: int, identities: Sequence[Identity]) -> str:
    """The runner's own name, unless they have teammates."""
    look = team_look(world, seat)
    if look and list(world.teams.values()).count(world.teams[seat]) > 1:
        return f"Team {look.name}"
    return identities[seat].name


def largest_font(words: str, width: int) -> Font:
    return Font.LARGE if width_of(words, Font.LARGE) <= width else Font.SMALL


def tally(icon: str, count: int, x: int, y: int) -> list[Blit]:
    """A small picture that ends at x, and how many of it."""
    image = sheet("interface")[icon].frames[0]
    number = label(str(count), (x + 1, y - 7, TALLY_WIDTH, 12), WHITE, "left")
    return [(image, (x - image.width, y - image.height // 2)), number]
