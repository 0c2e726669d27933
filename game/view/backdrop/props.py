"""Animations at fixed places on a backdrop, such as torches."""

from collections.abc import Iterable

from game.view.sprites import Animation, Blit
from game.view.style import HEIGHT


class Prop:
    """There are dozens in every frame, so all that never changes is worked out beforehand."""

    __slots__ = ("frame_count", "frames", "head_start", "left", "ticks", "top")

    def __init__(self, animation: Animation, x: int, y: int, head_start: int = 0) -> None:
        """A head start, in ticks, keeps neighbours from flickering in step."""
        self.frames, self.frame_count = animation.frames, len(animation.frames)
        self.ticks, self.head_start = animation.ticks, head_start
        self.left, self.top = x - animation.anchor[0], y - animation.anchor[1]


def add_props(blits: list[Blit], props: Iterable[Prop], left: int, top: int, age: int) -> None:
    """With their backdrop's origin at that point of the screen."""
    for prop in props:
        y = top + prop.top
        if y < HEIGHT:
            image = prop.frames[(age + prop.head_start) // prop.ticks % prop.frame_count]
            blits.append((image, (left + prop.left, y)))
