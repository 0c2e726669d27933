"""The picture in the middle, with the runners and the Hunter standing in it."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.campaigns.hunted.content import LOCALES
from game.campaigns.hunted.state import Hunted, Role, TaskKind
from game.campaigns.hunted.wording import trade_off
from game.screens.campaigns.hunted.layout import STAGE, sign
from game.view.cast import Character
from game.view.panels import panel, veil
from game.view.sprites import Blit, greyed, haloed, large_pictures, sheet
from game.view.style import GOLD, MIDDLE, PALE, WIDTH
from game.view.text import LINE, label, width_of

FLOOR = STAGE.y + 114
SPACING = 76
HUNTER_X = (250, 60)
"""At a gap of 0 and of 1. Any further back, it is out of sight."""
ARRIVAL = 0.45
"""Seconds for which the runners run into a new locale."""
VIGNETTES = {
    TaskKind.REARM: "lair",
    TaskKind.REPAIR: "lair",
    TaskKind.VICTORY: "dawn",
    TaskKind.DEFEAT: "ashes",
}


def paint_stage(target: Surface, state: Hunted, cast: Sequence[Character], locale: str) -> None:
    vignette = _vignette(state)
    target.blit(large_pictures("hunted_places")[vignette or locale], STAGE)
    if not vignette:
        title, effect = LOCALES[locale].title, trade_off(LOCALES[locale])
        plate = Rect(4, STAGE.y + 3, width_of(effect) + 16, 2 * LINE + 8)
        line = Rect(plate.x + 8, plate.y + 4, plate.width - 16, LINE)
        target.fblits([panel(plate, "banner"), label(title, line, GOLD, "left")])
        target.blit(*label(effect, line.move(0, LINE), PALE, "left"))
    if vignette != "lair":
        target.blit(veil((WIDTH, STAGE.bottom - FLOOR - 3)), (0, FLOOR + 3))
        for number in range(len(state.runners)):
            target.fblits(_name_tag(state, number, cast[number]))


def figures(state: Hunted, cast: Sequence[Character], age: int, arrived: float) -> list[Blit]:
    """`arrived` is the seconds since the runners came to this locale."""
    hunter, effects, vignette = sheet("hunted"), sheet("effects"), _vignette(state)
    if vignette == "lair":
        pose = "vent" if state.task.kind is TaskKind.REPAIR else "stand"
        return [hunter[f"{pose}_{state.wear}"].at(MIDDLE, FLOOR, age)]
    blits = []
    if vignette == "dawn":
        blits.append(hunter["wreck"].at(HUNTER_X[0], FLOOR))
    elif state.gap is not None and state.gap < len(HUNTER_X):
        pose = "walk" if state.gap else "stand" if state.cornered is None else "aim"
        blits.append(hunter[f"{pose}_{state.wear}"].at(HUNTER_X[state.gap], FLOOR + 4, age))
    behind = round(140 * max(0, 1 - arrived / ARRIVAL))
    for number, runner in enumerate(state.runners):
        x, sprites = _place(state, number), cast[number].sprites
        if runner.dead:
            image, corner = sprites["squashed"].at(x, FLOOR)
            blits.append((greyed(image), corner))
            continue
        pose = "run_right" if behind else _pose(state, number)
        blits.append(effects["shadow"].at(x - behind, FLOOR))
        image, corner = sprites[pose].at(x - behind, FLOOR, age + 7 * number)
        blits.append((haloed(image), corner))
        if number == state.cornered and not vignette:
            blits.append(effects["alarm"].at(x + 14, FLOOR - 26, age))
        if number == state.task.player and not vignette and not behind:
            blits.append(label("↓", (x - 6, FLOOR - 46 + age // 12 % 2, 13, LINE), GOLD))
    return blits


def _vignette(state: Hunted) -> str:
    """A gun dropped in a fight is picked up on the spot, not in the Hunter's lair."""
    on_the_spot = state.task.kind is TaskKind.REARM and state.gap is not None
    return "" if on_the_spot else VIGNETTES.get(state.task.kind, "")


def _place(state: Hunted, number: int) -> int:
    if number == state.cornered:
        return HUNTER_X[0] + 52
    return min(430, WIDTH + 30 - SPACING * len(state.runners)) + SPACING * number


def _pose(state: Hunted, number: int) -> str:
    if state.task.kind is TaskKind.VICTORY:
        return "cheer"
    if number == state.cornered or state.task.kind is TaskKind.DEFEAT:
        return "dizzy"
    return "idle_left" if state.gap == 0 else "idle_down"


def _name_tag(state: Hunted, number: int, character: Character) -> list[Blit]:
    """Roles go on the left of the runner and wounds on the right."""
    x, runner = _place(state, number), state.runners[number]
    name = Rect(x - SPACING // 2, FLOOR + 4, SPACING, LINE)
    blits = [label(state.name(number), name, PALE if runner.dead else character.colour)]
    if runner.dead:
        return blits
    if state.task.kind is TaskKind.ROLE and number >= (state.task.player or 0):
        return blits
    roles = [role for role in Role if number in state.with_role(role)]
    blits += (sign(role).at(x - 21, FLOOR - 6 - 13 * n) for n, role in enumerate(roles))
    for wound in range(runner.impaired):
        mark = sign("scar" if wound < runner.permanent else "harm")
        blits.append(mark.at(x + 21, FLOOR - 6 - 11 * wound))
    return blits
