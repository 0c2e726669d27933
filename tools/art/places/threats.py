"""What hurts in a place. All of it wears the red and the stripes that mean so in every world."""

from tools.art.canvas import Canvas
from tools.art.cave.boulder import heat
from tools.art.places.recipes import Recipe, piece
from tools.art.placing import paste_standing
from tools.art.sheet import Animation, Sheet, centred

SWING = (0, 1, 3, 4, 3, 1)
"""How far down a chaser's limbs are, frame by frame."""
OVERHANG = 8
"""How far its picture reaches beyond the line that catches."""
CART_ANCHOR, CART_TICKS = (22, 31), 5


def obstacles(recipe: Recipe) -> Sheet:
    return {
        f"obstacle_{damage}_0": centred([_on_a_bed(piece(name))])
        for damage, name in enumerate(recipe.obstacles.split(), 1)
    }


def _on_a_bed(thing: Canvas) -> Canvas:
    bed = piece("hazard_bed").copy()
    count = (bed.width - 10) // thing.width
    for number in range(count):
        x = bed.width // 2 + (2 * number + 1 - count) * thing.width // 2
        paste_standing(bed, thing, x, bed.height - 5)
    return bed


def chaser(recipe: Recipe) -> Sheet:
    if not recipe.chaser:
        return {}
    name = recipe.chaser.split()[-1].lower()
    body, limbs = piece(name), piece(f"{name}_limbs")
    frames = [piece("chassis").copy().paste(limbs, 0, drop).paste(body, 0, 0) for drop in SWING]
    lunge = frames[0].copy().paste(piece(f"{name}_angry"), 0, 0)
    anchor = body.width // 2, OVERHANG
    return {
        "chaser": Animation(frames, anchor),
        "chaser_lunge": Animation([lunge], anchor),
        "chaser_light": heat(body.width),
        "pin": centred([piece(f"{name}_pin")]),
    }


def cart(recipe: Recipe) -> Sheet:
    """It is round, and so looks right whichever way it is heading."""
    if not recipe.cart:
        return {}
    top, skirt = piece(recipe.cart.split()[-1]), piece("cart_skirt")
    frames = [one.copy().paste(top, 0, -n) for n, one in enumerate((skirt, skirt.mirrored()))]
    return {"cart": Animation(frames, CART_ANCHOR, CART_TICKS)}
