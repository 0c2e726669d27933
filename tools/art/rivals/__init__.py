"""The Tour's rivals: a bust of each in every mood, with the mouth at rest and talking."""

from collections.abc import Callable

from tools.art.rivals import boggs, cinder, dash, mother_hex, roxy, sprocket
from tools.art.rivals.bust import Bust
from tools.art.rivals.features import EXPRESSIONS, Expression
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
    return {"rival_portraits": portraits}
