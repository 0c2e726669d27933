"""The picture in the middle, with the runners and the Hunter standing in it."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.campaigns.hunted.content import LOCALES, Form
from game.campaigns.hunted.edges import hour_of
from game.campaigns.hunted.state import Hunted, Role, TaskKind
from game.campaigns.hunted.wording import harder, trade_off
from game.screens.campaigns.hunted.layout import STAGE, sign
from game.view.cast import Character, extra_named
from game.view.layout import Column, inset
from game.view.panels import panel, veil
from game.view.sprites import Blit, greyed, haloed, large_pictures, sheet
from game.view.style import GOLD, MIDDLE, PALE, WIDTH
from game.view.text import LINE, label, width_of

FLOOR = STAGE.y + 114
NAME_STRIP = Rect(0, FLOOR + 3, WIDTH, STAGE.bottom - FLOOR - 3)
BANNERS, BANNER_MARGINS = inset(STAGE, 12, 7), (16, 8)

HUNTER_X = (250, 60)
"""At a gap of 0 and of 1. Any further back, it is out of sight."""
HUNTER_FEET = FLOOR + 4
CORNERED_X = HUNTER_X[0] + 52
LOVED_X = 310
RUNNERS_LEFT, RUNNERS_RIGHT, SPACING = 430, WIDTH + 30, 76
"""Their line starts further left if it would otherwise pass the right."""
ARRIVAL, ARRIVAL_DISTANCE = 0.45, 140
"""The seconds and pixels for which the runners run into a new locale."""
OUT_OF_STEP = 7
"""Ticks between one runner's animation and the next one's."""

# Across, these are from the middle of the runner.
NAME = Rect(-SPACING // 2, NAME_STRIP.y + 1, SPACING, LINE)
ARROW, ARROW_TICKS = Rect(-6, FLOOR - 46, 13, LINE), 12
ALARM_X, ALARM_Y = 14, FLOOR - 26
SIGNS_X, SIGNS_Y = 21, FLOOR - 6
ROLE_SPACING, WOUND_SPACING = 13, 11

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
        target.fblits(_banners(state, locale))
    if vignette != "lair":
        target.blit(veil(NAME_STRIP.size), NAME_STRIP)
        for number in range(len(state.runners)):
            target.fblits(_name_tag(state, number, cast[number]))
    if state.escorting and state.loved and not vignette:
        target.blit(*label(state.loved.loved, NAME.move(LOVED_X, 0), PALE))


def actor_blits(state: Hunted, cast: Sequence[Character], age: int, arrived: float) -> list[Blit]:
    """`arrived` is the seconds since the runners came to this locale."""
    hunter, effects, vignette = sheet("hunted"), sheet("effects"), _vignette(state)
    if vignette == "lair":
        pose = "vent" if state.task.kind is TaskKind.REPAIR else "stand"
        return [hunter[f"{pose}_{state.wear}"].at(MIDDLE, FLOOR, age)]
    blits = []
    if vignette == "dawn":
        blits.append(
            hunter["coat" if state.form is Form.HISTORY else "wreck"].at(HUNTER_X[0], FLOOR)
        )
    elif state.gap is not None and state.gap < len(HUNTER_X):
        pose = _hunter_pose(state)
        blits.append(hunter[f"{pose}_{state.wear}"].at(HUNTER_X[state.gap], HUNTER_FEET, age))
    if state.escorting and state.loved and not vignette:
        image, corner = extra_named(state.loved.face).sprites["idle_down"].at(LOVED_X, FLOOR, age)
        blits += (effects["shadow"].at(LOVED_X, FLOOR), (haloed(image), corner))
    behind = round(ARRIVAL_DISTANCE * max(0, 1 - arrived / ARRIVAL))
    for number, runner in enumerate(state.runners):
        x, sprites = _place(state, number), cast[number].sprites
        if runner.dead:
            image, corner = sprites["squashed"].at(x, FLOOR)
            blits.append((greyed(image), corner))
            continue
        pose = "run_right" if behind else _pose(state, number)
        blits.append(effects["shadow"].at(x - behind, FLOOR))
        image, corner = sprites[pose].at(x - behind, FLOOR, age + OUT_OF_STEP * number)
        blits.append((haloed(image), corner))
        if number == state.cornered and not vignette:
            blits.append(effects["alarm"].at(x + ALARM_X, ALARM_Y, age))
        if number == state.task.player and not vignette and not behind:
            blits.append(label("↓", ARROW.move(x, age // ARROW_TICKS % 2), GOLD))
    return blits


def _banners(state: Hunted, locale: str) -> list[Blit]:
    """The locale's effect on the risks means nothing until there has been a roll."""
    place = LOCALES[locale]
    blits = _banner([place.title, trade_off(place)] if state.scenes else [place.title], "topleft")
    if hour := hour_of(state):
        blits += _banner([hour.title, harder(hour.edges)], "topright")
    return blits


def _banner(lines: list[str], corner: str) -> list[Blit]:
    words = Rect(0, 0, max(map(width_of, lines)), len(lines) * LINE)
    setattr(words, corner, getattr(BANNERS, corner))
    column, (title, *rest) = Column(words), lines
    return [
        panel(words.inflate(BANNER_MARGINS), "banner"),
        column.line(title, GOLD, "left"),
        *(column.line(line, PALE, "left") for line in rest),
    ]


def _vignette(state: Hunted) -> str:
    """A gun dropped in a fight is picked up on the spot, not in the Hunter's lair."""
    on_the_spot = state.task.kind is TaskKind.REARM and state.gap is not None
    return "" if on_the_spot else VIGNETTES.get(state.task.kind, "")


def _place(state: Hunted, number: int) -> int:
    if number == state.cornered:
        return CORNERED_X
    return min(RUNNERS_LEFT, RUNNERS_RIGHT - SPACING * len(state.runners)) + SPACING * number


def _hunter_pose(state: Hunted) -> str:
    if state.gap:
        return "walk"
    return "stand" if state.cornered is None else "aim"


def _pose(state: Hunted, number: int) -> str:
    if state.task.kind is TaskKind.VICTORY:
        return "cheer"
    if number == state.cornered or state.task.kind is TaskKind.DEFEAT:
        return "dizzy"
    return "idle_left" if state.gap == 0 else "idle_down"


def _name_tag(state: Hunted, number: int, character: Character) -> list[Blit]:
    """Roles go on the left of the runner and wounds on the right."""
    x, runner = _place(state, number), state.runners[number]
    blits = [label(state.name(number), NAME.move(x, 0), PALE if runner.dead else character.colour)]
    if runner.dead:
        return blits
    if state.task.kind is TaskKind.ROLE and number >= (state.task.player or 0):
        return blits
    roles = [role for role in Role if number in state.with_role(role)]
    for place, role in enumerate(roles):
        blits.append(sign(role).at(x - SIGNS_X, SIGNS_Y - ROLE_SPACING * place))
    for wound in range(runner.impaired):
        mark = sign("scar" if wound < runner.permanent else "harm")
        blits.append(mark.at(x + SIGNS_X, SIGNS_Y - WOUND_SPACING * wound))
    return blits
