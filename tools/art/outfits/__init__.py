"""Every runner in each of the costumes that the game's cast gives them."""

from dataclasses import replace

from game.view.cast import RUNNERS
from tools.art.rivals.figures import FIGURES
from tools.art.runners import runner_sheet
from tools.art.runners.cast import CAST, Runner
from tools.art.runners.costumes import COSTUMES
from tools.art.runners.faces import portraits
from tools.art.sheet import Sheet


def every_look() -> dict[str, Runner]:
    """By the name that the game knows each look's pictures by."""
    drawings, looks = {runner.name: runner for runner in CAST}, {}
    for character in RUNNERS:
        for look in character.looks:
            costume = COSTUMES[look.outfit.lower()] if look.outfit else None
            looks[look.art] = replace(drawings[look.name.lower()], costume=costume)
    return looks


def sheets() -> dict[str, Sheet]:
    looks = every_look()
    return {
        **{f"runner_{art}": runner_sheet(look) for art, look in looks.items() if look.costume},
        "faces": {art: portraits(look)["portrait"] for art, look in (looks | FIGURES).items()},
    }
