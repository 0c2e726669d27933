"""The campaigns' own people, as they run."""

from tools.art.extras.clothes import swatch
from tools.art.extras.figure import ExtraFigure
from tools.art.extras.figures import FIGURES
from tools.art.extras.ghosts import ghosts
from tools.art.extras.portraits import portraits
from tools.art.rivals.figures import FIGURES as RIVALS
from tools.art.runners import runner_sheet
from tools.art.runners.animations import animations
from tools.art.runners.faces import pin
from tools.art.sheet import Sheet


def extra_sheet(figure: ExtraFigure) -> Sheet:
    return {**animations(figure), **portraits(figure), **ghosts(figure), "pin": pin(figure)}


def sheets() -> dict[str, Sheet]:
    people = {figure.name: extra_sheet(figure) for figure in FIGURES}
    people["sprocket"] = runner_sheet(RIVALS["sprocket"])
    return {
        f"runner_extra_{key.replace('-', '_')}": {**sheet, "clothes": swatch(key)}
        for key, sheet in people.items()
    }
