"""The Tour's rivals: as they run, and as busts in every mood, both silent and talking."""

from collections.abc import Callable

from tools.art.rivals import boggs, cinder, dash, mother_hex, roxy, sprocket
from tools.art.rivals.bust import Bust
from tools.art.rivals.features import EXPRESSIONS, Expression
from tools.art.rivals.figures import FIGURES
from tools.art.rivals.signs import signs
from tools.art.runners import runner_sheet
from tools.art.sheet import Animation, Sheet, still

Painter = Callable[[Bust, Expression], None]
PAINTERS: dict[str, Painter] = {
    "dash": dash.paint,
    "sprocket": sprocket.paint,
    "boggs": boggs.paint,
    "mother_hex": mother_hex.paint,
    "cinder": cinder.paint,
    "roxy": roxy.paint,
}


def portrait(paint: Painter, face: Expression) -> Animation:
    bust = Bust()
    paint(bust, face)
    return still(bust)


def sheets() -> dict[str, Sheet]:
    portraits = {}
    for name, paint in PAINTERS.items():
        for face in EXPRESSIONS:
            portraits[f"{name}_{face.mood}"] = portrait(paint, face)
            portraits[f"{name}_{face.mood}_talking"] = portrait(paint, face.talking())
    figures = {f"runner_{name}": runner_sheet(figure) for name, figure in FIGURES.items()}
    return {"rival_portraits": portraits, "rival_signs": signs(), **figures}
