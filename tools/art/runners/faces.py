"""Puts expressions on blank heads, and makes the portraits and pins."""

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR
from tools.art.placing import inked
from tools.art.runners.cast import Runner
from tools.art.runners.parts import LEFT_EYE, MOUTH, RIGHT_EYE, Part
from tools.art.sheet import Animation

PORTRAIT_SIZE = 28
PORTRAIT_MOODS = {"portrait": "calm", "portrait_panic": "scared", "portrait_out": "dizzy"}
PORTRAIT_SWEAT = (22, 7)
PIN_SIZE = 9


def with_face(runner: Runner, head: Part, mood: str, prefix: str = "") -> Canvas:
    """An `eyes` grid holds both eyes, each centred in its half. A head may lack any mark."""
    picture = head.picture.copy()
    eyes = runner.part(f"{prefix}eyes", mood).picture
    half = eyes.width // 2
    margin = half // 2 - 1
    for side, feature in enumerate((LEFT_EYE, RIGHT_EYE)):
        if feature in head.features:
            x, y = head.features[feature]
            eye = eyes.cropped(side * half, 0, half, eyes.height)
            picture.paste(eye, x - margin, y - margin)
    if MOUTH in head.features:
        mouth = runner.part(f"{prefix}mouth", mood).picture
        x, y = head.features[MOUTH]
        picture.paste(mouth, x + 1 - mouth.width // 2, y)
    return picture.fill(~head.picture.solid, CLEAR)


def portraits(runner: Runner) -> dict[str, Animation]:
    animations = {}
    for name, mood in PORTRAIT_MOODS.items():
        face = with_face(runner, runner.parts["portrait"], mood, "portrait_")
        frame = Canvas(PORTRAIT_SIZE, PORTRAIT_SIZE).paste(face, 1, 1).outlined()
        if mood == "scared":
            frame.paste(inked(runner.parts["portrait_sweat"].picture), *PORTRAIT_SWEAT)
        animations[name] = Animation([frame])
    return animations


def pin(runner: Runner) -> Animation:
    head = inked(runner.parts["pin"].picture).cropped(0, 0, PIN_SIZE, PIN_SIZE)
    return Animation([head], anchor=(PIN_SIZE // 2, PIN_SIZE // 2))
