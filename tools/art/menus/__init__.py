"""Icons, switches and pictures for the options, the single-player cards and the other menus."""

from tools.art.menus import cards, controls, stage
from tools.art.menus.icons import icons
from tools.art.sheet import Sheet, centred, standing, still


def sheets() -> dict[str, Sheet]:
    return {
        "menus": {
            **{name: centred([icon]) for name, icon in icons().items()},
            "switch": centred([controls.switch(on=False), controls.switch(on=True)]),
            "notch": centred([controls.notch(lit=False), controls.notch(lit=True)]),
            "gamepad": centred([controls.gamepad()]),
            "stranger": still(stage.stranger()),
            "plinth": standing([stage.plinth()]),
        },
        "menu_pictures": {
            **{name: still(draw()) for name, draw in cards.PICTURES.items()},
            "stage": still(stage.cave()),
            "spotlight": still(stage.spotlight()),
            "boulder": centred(stage.rolling_boulder()),
        },
    }
