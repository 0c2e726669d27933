"""The six runners: their colours and proportions."""

from dataclasses import dataclass
from functools import cached_property

from tools.art.grids import lettered
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STONE,
    TEAL,
    WHITE,
    Colour,
    Ramp,
)
from tools.art.runners.parts import SHARED_LEGEND, Part, read_parts


@dataclass(frozen=True)
class Runner:
    name: str
    signature: Ramp
    """The digits 1 to 5 in this runner's grids, dark to light."""
    hand: Ramp
    """Shadow, then light."""
    sleeve: Colour
    leg: Colour
    eye: Colour = INK
    """Recolours the ink in the shared eyes."""
    hip_height: int = 4
    shoulder_reach: int = 5
    stance: int = 3
    has_tail: bool = False
    """Whether the `trail` grid swings from the hips rather than the collar."""
    plume_give: tuple[float, float] = (0.6, 0.0)
    """How much of a pose's sway, across and down, reaches the ears, hair, hat or antenna."""

    @cached_property
    def parts(self) -> dict[str, Part]:
        legend = SHARED_LEGEND | lettered("12345", self.signature) | lettered("IH", self.hand)
        return read_parts("common", legend | {"k": self.eye}) | read_parts(self.name, legend)

    def find(self, name: str, variant: str) -> Part | None:
        return self.parts.get(f"{name}.{variant}", self.parts.get(name))

    def part(self, name: str, variant: str) -> Part:
        """A mood that has no grid of its own looks calm."""
        return self.find(name, variant) or self.parts[f"{name}.calm"]


CAST = (
    Runner("pip", BLUE, hand=SKIN, sleeve=BLUE[3], leg=SKIN[1], hip_height=5),
    Runner(
        "ember",
        (EARTH[2], *GOLD),
        hand=(EARTH[5], WHITE),
        sleeve=GOLD[1],
        leg=GOLD[1],
        has_tail=True,
        hip_height=5,
        plume_give=(0.4, 0.0),
    ),
    Runner(
        "moss",
        GREEN,
        hand=GREEN[3:],
        sleeve=GREEN[3],
        leg=GREEN[3],
        shoulder_reach=7,
        stance=5,
    ),
    Runner(
        "dot",
        (RED[0], *PINK, WHITE),
        hand=(STONE[4], WHITE),
        plume_give=(0.5, 1.0),
        sleeve=EARTH[4],
        leg=EARTH[4],
        hip_height=6,
        shoulder_reach=4,
    ),
    Runner(
        "volt",
        (*TEAL, WHITE),
        hand=TEAL[2:],
        sleeve=STONE[3],
        leg=STONE[3],
        eye=TEAL[3],
        hip_height=5,
        shoulder_reach=6,
    ),
    Runner(
        "hex", (*PURPLE, PINK[2]), hand=SKIN, sleeve=PURPLE[2], leg=STONE[4], plume_give=(1.0, 0.0)
    ),
)
