"""Each kind's badge and guard. Melee shields are pointed, Magic round and Ranged square."""

from tools.art.canvas import Canvas
from tools.art.items.drawings import Drawing, read
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, PURPLE, RED, STEEL, STONE, TEAL, WHITE, Ramp
from tools.art.placing import inked, paste_centred, trimmed
from tools.art.sheet import Sheet, centred

EMBLEM_SIZE = 9

KINDS: dict[str, tuple[str, Ramp]] = {
    "ranged": ("ranged", (GREEN[0], *GREEN[2:])),
    "regular": ("melee", (STEEL[1], STEEL[2], STONE[4], WHITE)),
    "swift": ("melee", (EARTH[1], *GOLD[1:])),
    "heavy": ("melee", PURPLE),
    "fire": ("magic", (RED[0], GOLD[0], RED[3], GOLD[2])),
    "water": ("magic", (BLUE[0], *BLUE[2:])),
    "ice": ("magic", (TEAL[0], TEAL[2], TEAL[3], WHITE)),
}
"""The family, and four colours: field, shaded rim, rim, lit rim."""


def kinds() -> Sheet:
    emblems, shields = read("emblems"), read("shields")
    pictures = {}
    for kind, (family, ramp) in KINDS.items():
        emblem, small_emblem = (trimmed(drawing.picture) for drawing in emblems[kind])
        shield, small_shield = shields[family]
        pictures[f"kind_{kind}"] = inked(_centred_on(Canvas(EMBLEM_SIZE, EMBLEM_SIZE), emblem))
        pictures[f"guard_{kind}"] = inked(_centred_on(_shield(shield, ramp), emblem))
        # In the hand the emblem is too small to carry the colour, so the field does.
        held = _shield(small_shield, (ramp[1], ramp[0], *ramp[2:]))
        pictures[f"guard_{kind}_held"] = inked(_centred_on(held, small_emblem))
    return {name: centred([picture]) for name, picture in pictures.items()}


def _centred_on(ground: Canvas, emblem: Canvas) -> Canvas:
    return paste_centred(ground, emblem, (ground.width - 1) // 2, (ground.height - 1) // 2)


def _shield(drawing: Drawing, ramp: Ramp) -> Canvas:
    """A shield is drawn in the four lightest greys, which stand for the kind's colours."""
    return trimmed(drawing.picture).recoloured(dict(zip(STONE[1:], ramp, strict=True)))
