"""Lastday's backdrops and the pieces on its table."""

from tools.art.lastday import pieces
from tools.art.lastday.ascension import ascension
from tools.art.lastday.brushes import vignetted
from tools.art.lastday.maze import maze
from tools.art.lastday.nursery import nursery
from tools.art.lastday.outside import sanctuary, wilds
from tools.art.lastday.pleasure_dome import pleasure_dome
from tools.art.palette import TEAL
from tools.art.sheet import Animation, Sheet, centred, still

BACKDROPS = {
    "childhood": nursery,
    "maze": maze,
    "decadence": pleasure_dome,
    "birthday": ascension,
    "run": wilds,
}
GLANCES = ((0, 2), (0, 2), (-3, 2), (-3, 2), (-3, 13), (0, 2), (3, 4), (3, 4), (0, 2), (-2, 6))


def sheets() -> dict[str, Sheet]:
    backdrops = {name: still(vignetted(draw())) for name, draw in BACKDROPS.items()}
    return {
        "lastday_backdrops": backdrops | {"sanctuary": still(sanctuary())},
        "lastday": _crystals() | _furniture(),
    }


def _crystals() -> dict[str, Animation]:
    looks = {name: [ramp] * 4 for name, ramp in pieces.CRYSTALS.items()}
    looks["blinking"] = looks["red"][:2] + looks["black"][:2]
    sheet = {}
    for name, ramps in looks.items():
        pulse = zip(ramps, (1, 2, 1, 0), strict=True)
        sheet[f"palm_{name}"] = centred([pieces.palm(*look) for look in pulse], 14)
        sheet[f"bubble_{name}"] = centred([pieces.gem(6, ramp) for ramp in ramps], 14)
        sheet[f"socket_{name}"] = centred([pieces.socket(ramp) for ramp in ramps], 14)
    return sheet


def _furniture() -> dict[str, Animation]:
    sheet = {name: still(picture) for name, picture in pieces.cells().items()}
    sheet |= {name: centred([picture]) for name, picture in pieces.slots().items()}
    sheet |= {name: centred([pieces.icon(name)]) for name in pieces.ICONS}
    sheet["token"] = Animation([pieces.token()], (13, 16))
    for name, ramp in (("die", pieces.IVORY), ("die_computer", TEAL)):
        sheet[name] = centred([pieces.die(ramp, frame / 8) for frame in range(8)], 2)
    for name, iris in (("eye", TEAL), ("eye_angry", pieces.CRYSTALS["red"])):
        scowl = 5 * (name == "eye_angry")
        frames = [pieces.eye(iris, gaze, lid + scowl) for gaze, lid in GLANCES]
        sheet[name] = Animation(frames, (32, 0), 16)
    return sheet
