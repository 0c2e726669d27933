"""Those who hunt a Lastday runner from the air, in place of a sheeted ghost."""

from tools.art.canvas import Canvas
from tools.art.extras.figure import ExtraFigure
from tools.art.palette import GOLD, RED, STEEL, TEAL, WHITE
from tools.art.placing import inked, trimmed, with_margin
from tools.art.runners.poses import Pose
from tools.art.runners.rig import ANCHOR, FRONT, posed
from tools.art.sheet import Animation, standing

BOBS = (0, 1, 2, 2, 1)
ANGRY = dict(zip(TEAL[1:], RED[1:], strict=True))
POUNCING = Pose(((6, 0, 5), (6, 0, 5)), mood="fierce")
DISC_RADII = (11, 3)


def ghosts(figure: ExtraFigure) -> dict[str, Animation]:
    """Like any ghost, it glows when it can strike."""
    if figure.name not in _DRAWINGS:
        return {}
    ready, resting = (_DRAWINGS[figure.name](figure, ready=ready) for ready in (True, False))
    glowing = inked(with_margin(inked(ready)).outlined(WHITE))
    return {"ghost": _bobbing(glowing), "ghost_resting": _bobbing(inked(resting))}


def _eye(figure: ExtraFigure, *, ready: bool) -> Canvas:
    """It turns red, as it does in the story."""
    eye = figure.parts["eye"].picture
    return eye.recoloured(ANGRY) if ready else eye


def _on_a_disc(figure: ExtraFigure, *, ready: bool) -> Canvas:
    rider = posed(figure, POUNCING if ready else Pose(), FRONT).picture
    x, y = ANCHOR[0] - 0.5, ANCHOR[1] - 1
    disc = Canvas(rider.width, rider.height)
    disc.ellipse(x, y + 2, *DISC_RADII, GOLD[2] if ready else TEAL[2])
    disc.ellipse(x, y + 1, *DISC_RADII, STEEL[1]).ellipse(x, y, *DISC_RADII, STEEL[3])
    return trimmed(disc.paste(rider, 0, 0))


def _bobbing(picture: Canvas) -> Animation:
    height = picture.height + max(BOBS)
    return standing([Canvas(picture.width, height).paste(picture, 0, bob) for bob in BOBS])


_DRAWINGS = {"computer": _eye, "warden": _on_a_disc}
