"""The six runners, each drawn as pixel grids and posed by one shared rig."""

from tools.art.runners.animations import animations
from tools.art.runners.cast import CAST
from tools.art.runners.faces import pin, portraits
from tools.art.sheet import Sheet


def sheets() -> dict[str, Sheet]:
    return {
        f"runner_{runner.name}": {**animations(runner), **portraits(runner), "pin": pin(runner)}
        for runner in CAST
    }
