"""The campaigns' own people, as they run."""

from tools.art.extras.figure import ExtraFigure
from tools.art.extras.figures import FIGURES
from tools.art.extras.ghosts import ghosts
from tools.art.extras.portraits import portraits
from tools.art.runners.animations import animations
from tools.art.runners.faces import pin
from tools.art.sheet import Sheet


def extra_sheet(figure: ExtraFigure) -> Sheet:
    return {**animations(figure), **portraits(figure), **ghosts(figure), "pin": pin(figure)}


def sheets() -> dict[str, Sheet]:
    return {f"runner_extra_{one.name.replace('-', '_')}": extra_sheet(one) for one in FIGURES}
