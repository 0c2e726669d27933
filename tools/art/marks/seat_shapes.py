"""Each seat has a shape, so that nothing is told by colour alone."""

from tools.art.canvas import Canvas
from tools.art.grids import lettered
from tools.art.palette import Ramp

SMALL_SHAPES = {
    1: "..ddd.. .ddccc. ddccccc dcccccb dcccccb .ccccb. ..bbb..",
    2: "...d... ...d... ..dcc.. ..dcc.. .dcccb. .dcccb. dcbbbbb",
    3: "dddddd dccccb dccccb dccccb dccccb cbbbbb",
    4: "...d... ..ddc.. .ddccc. ddcccbb .cccbb. ..cbb.. ...b...",
}
"""A circle, a triangle, a square and a diamond, as on the seats' number tags."""


def small_shape(ramp: Ramp, number: int) -> Canvas:
    return Canvas.from_grid(SMALL_SHAPES[number].replace(" ", "\n"), lettered("abcd", ramp))
