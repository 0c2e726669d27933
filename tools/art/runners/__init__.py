"""The runners, each drawn as pixel grids and posed by one shared rig."""

from tools.art.runners.animations import animations
from tools.art.runners.cast import CAST, Runner
from tools.art.runners.faces import pin, portraits
from tools.art.sheet import Sheet


def runner_sheet(runner: Runner) -> Sheet:
    return {**animations(runner), **portraits(runner), "pin": pin(runner)}


def sheets() -> dict[str, Sheet]:
    return {f"runner_{runner.name}": runner_sheet(runner) for runner in CAST}
