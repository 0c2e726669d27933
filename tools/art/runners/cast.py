"""The runners: their colours and proportions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tools.art.grids import lettered
from tools.art.palette import (
    BLUE,
    COCOA,
    EARTH,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SNOW,
    STONE,
    TEAL,
    WHITE,
    Colour,
    Ramp,
)
from tools.art.runners.costumes import Costume, Measures, dressed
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
    measures: Measures
    eye: Colour = INK
    """Recolours the ink in the shared eyes."""
    hip_height: int = 4
    shoulder_reach: int = 5
    stance: int = 3
    has_tail: bool = False
    """Whether the `trail` grid swings from the hips rather than the collar."""
    plume_give: tuple[float, float] = (0.6, 0.0)
    """How much of a pose's sway, across and down, reaches the ears, hair, hat or antenna."""
    costume: Costume | None = None
    dyes: Mapping[str, Colour] = field(default_factory=dict)
    """Other colours for some of the letters in its grids."""

    @cached_property
    def parts(self) -> dict[str, Part]:
        legend = SHARED_LEGEND | lettered("12345", self.signature) | lettered("IH", self.hand)
        legend |= self.dyes
        own = read_parts("common", legend | {"k": self.eye}) | read_parts(self.name, legend)
        if not self.costume:
            return own
        return dressed(own, read_parts(f"costumes/{self.costume.name}", legend), self.measures)

    @property
    def sleeve_colour(self) -> Colour:
        return (self.costume.sleeve or self.signature[3]) if self.costume else self.sleeve

    @property
    def leg_colour(self) -> Colour:
        return (self.costume.leg or self.signature[3]) if self.costume else self.leg

    def find(self, name: str, variant: str) -> Part | None:
        return self.parts.get(f"{name}.{variant}", self.parts.get(name))

    def part(self, name: str, variant: str) -> Part:
        """A mood that has no grid of its own looks calm."""
        return self.find(name, variant) or self.parts[f"{name}.calm"]


CAST = (
    Runner(
        "pip",
        BLUE,
        hand=SKIN,
        sleeve=BLUE[3],
        leg=SKIN[1],
        measures=Measures(
            9, 12, 23, 5, side_shift=-1, own_clothes=("hat", "trail", "load"), back_drop=3
        ),
        hip_height=5,
    ),
    Runner(
        "ember",
        (EARTH[2], *GOLD),
        hand=(EARTH[5], WHITE),
        sleeve=GOLD[1],
        leg=GOLD[1],
        measures=Measures(4, 11, 23, 4, side_shift=-2),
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
        measures=Measures(2, 4, 21, 2, side_shift=1),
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
        measures=Measures(5, 9, 22, 3),
        hip_height=6,
        shoulder_reach=4,
    ),
    Runner(
        "volt",
        (*TEAL, WHITE),
        hand=TEAL[2:],
        sleeve=STONE[3],
        leg=STONE[3],
        measures=Measures(3, 10, 24, 4, own_clothes=("plume",)),
        eye=TEAL[3],
        hip_height=5,
        shoulder_reach=6,
    ),
    Runner(
        "hex",
        (*PURPLE, PINK[2]),
        hand=SKIN,
        sleeve=PURPLE[2],
        leg=STONE[4],
        measures=Measures(4, 12, 23, 5, own_clothes=("hat", "plume"), back_drop=2),
        plume_give=(1.0, 0.0),
    ),
    Runner(
        "flop",
        SNOW,
        hand=(STONE[4], WHITE),
        sleeve=SNOW[3],
        leg=SNOW[3],
        measures=Measures(3, 12, 23, 3, side_shift=-1),
        plume_give=(0.8, 0.0),
    ),
    Runner(
        "snap",
        (*RED, SKIN[1]),
        hand=RED[2:],
        sleeve=RED[1],
        leg=RED[1],
        measures=Measures(1, 2, 21, 1, side_shift=2),
        has_tail=True,
        hip_height=3,
        shoulder_reach=6,
        stance=4,
    ),
    Runner(
        "bram",
        COCOA,
        hand=EARTH[4:],
        sleeve=COCOA[3],
        leg=COCOA[2],
        measures=Measures(4, 10, 23, 4, side_shift=-2),
        shoulder_reach=6,
        plume_give=(0.2, 0.0),
    ),
    Runner(
        "dusk",
        INDIGO,
        hand=INDIGO[3:],
        sleeve=INDIGO[2],
        leg=INDIGO[2],
        measures=Measures(4, 11, 22, 4),
        has_tail=True,
        shoulder_reach=4,
        plume_give=(0.4, 0.5),
    ),
)
