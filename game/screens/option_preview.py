"""A little chase that shows what the option in focus does, as it is set now."""

from math import sin

from pygame import Rect, Surface

from game.screens.menus.row_view import icon
from game.storage.settings import Settings
from game.view.cast import Character
from game.view.layout import inset
from game.view.panels import veil
from game.view.sprites import Blit, picture, sheet
from game.view.style import INK, PALE
from game.view.tints import haloed, whitened

STAGE = Rect(368, 28, 224, 190)
WINDOW = inset(STAGE, 22, 12).move(0, 6)
TITLE_BAR_HEIGHT = 8
BOULDER = STAGE.x + 52, STAGE.y + 132
RUNNER = STAGE.x + 150, STAGE.y + 170
GAMEPAD = RUNNER[0], STAGE.y + 96
FIRST_NOTE = STAGE.x + 22, STAGE.y + 70
NOTE_SPACING, NOTE_SWING, NOTE_TICKS = 20, 6, 12
BEAT_TICKS, JOLT_TICKS, FLASH_TICKS = 70, 24, 6
"""A blow lands on every beat."""
JOLTS = ((2, -1), (-2, 1), (1, 2), (-1, -2))
CONTRAST_ALPHA = 170


def draw_preview(
    target: Surface, option: str, settings: Settings, character: Character, age: int
) -> None:
    jolt = JOLTS[age // 2 % len(JOLTS)] if age % BEAT_TICKS < JOLT_TICKS else (0, 0)
    blits = [*_scenery(settings, age), _runner(option, settings, character, age)]
    if option in ("music", "effects"):
        blits += _notes(option, getattr(settings, option), age)
    elif option == "rumble":
        pad = icon("gamepad").at(*GAMEPAD)
        blits += _moved([pad], jolt) if settings.rumble else [pad]
    elif option == "shake" and settings.shake:
        blits = _moved(blits, jolt)
    target.fill(INK, STAGE.inflate(2, 2))
    view = STAGE
    if option == "full_screen" and not settings.full_screen:
        view = WINDOW
        target.fill(PALE, view.union(view.move(0, -TITLE_BAR_HEIGHT)).inflate(2, 2))
    target.set_clip(view)
    target.fblits(blits)
    target.set_clip(None)


def _scenery(settings: Settings, age: int) -> list[Blit]:
    cave, left = picture("menu_pictures", "stage"), STAGE.x - age % STAGE.width
    blits = [(cave, (left, STAGE.y)), (cave, (left + STAGE.width, STAGE.y))]
    if settings.high_contrast:
        blits.append((veil(STAGE.size, CONTRAST_ALPHA), STAGE.topleft))
    return [*blits, sheet("menu_pictures")["boulder"].at(*BOULDER, age)]


def _runner(option: str, settings: Settings, character: Character, age: int) -> Blit:
    struck = option in ("shake", "flashes", "rumble") and age % BEAT_TICKS < JOLT_TICKS
    image, corner = character.sprites["hurt_right" if struck else "run_right"].at(*RUNNER, age)
    if option == "flashes" and settings.flashes and age % BEAT_TICKS < FLASH_TICKS:
        return whitened(image), corner
    return (haloed(image) if settings.high_contrast else image), corner


def _notes(name: str, volume: int, age: int) -> list[Blit]:
    """One for each step of the volume, in a wave."""
    x, y = FIRST_NOTE
    swings = (round(NOTE_SWING * sin(age / NOTE_TICKS - step)) for step in range(volume))
    return [icon(name).at(x + step * NOTE_SPACING, y + swing) for step, swing in enumerate(swings)]


def _moved(blits: list[Blit], by: tuple[int, int]) -> list[Blit]:
    return [(image, (x + by[0], y + by[1])) for image, (x, y) in blits]
