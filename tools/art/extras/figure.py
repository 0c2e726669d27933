"""An extra on the runners' rig. Its grids are in tools/art/runners/grids/extras/."""

from dataclasses import dataclass
from functools import cached_property

from tools.art.canvas import Canvas
from tools.art.grids import lettered
from tools.art.palette import BLUE, GREEN, PURPLE, RED, STEEL, STONE, TEAL
from tools.art.placing import paste_standing, trimmed
from tools.art.runners.cast import Runner
from tools.art.runners.costumes import Measures
from tools.art.runners.faces import with_face
from tools.art.runners.parts import SHARED_LEGEND, Part, read_parts
from tools.art.runners.warps import resized

LEGEND = {
    **SHARED_LEGEND,
    **lettered("ABCD", GREEN[1:]),
    **lettered("EFG", BLUE[:3]),
    **lettered("JKL", TEAL[1:]),
    **lettered("PQR", PURPLE[1:]),
    **lettered("XY", RED[1:3]),
    **lettered("tuvy", STEEL),
    "M": STONE[0],
}
PANCAKE_SIZE = (30, 11)
FLAT_BODY, FLAT_HEAD = (30, 4), (24, 9)


@dataclass(frozen=True)
class ExtraFigure(Runner):
    """Its `signature` is the colour of its shoes."""

    measures: Measures = Measures(0, 0, 0, 0)  # noqa: RUF009
    """Unused, since an extra wears no outfits."""

    @cached_property
    def parts(self) -> dict[str, Part]:
        legend = LEGEND | lettered("12345", self.signature) | lettered("IH", self.hand)
        parts = read_parts("common", legend | {"k": self.eye})
        return parts | read_parts("extras/common", legend) | read_parts(self.grids, legend)

    @property
    def grids(self) -> str:
        return f"extras/{self.name}"

    def part(self, name: str, variant: str) -> Part:
        return self._pancake() if name == "pancake" else super().part(name, variant)

    def _pancake(self) -> Part:
        """Its own head and body, rolled flat."""
        width, height = PANCAKE_SIZE
        head = trimmed(with_face(self, self.part("head", "front"), "blink"))
        picture = Canvas(width, height)
        body = resized(self.part("body", "front").picture, *FLAT_BODY)
        paste_standing(picture, body, width // 2, height)
        paste_standing(picture, resized(head, *FLAT_HEAD), width // 2, FLAT_HEAD[1])
        return Part(picture, (-width // 2, -height), {})
