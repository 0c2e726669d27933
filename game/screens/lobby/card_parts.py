"""What the lobby's cards are made of: a figure on a stage, and slim rows of choices."""

from collections.abc import Callable, Mapping
from functools import cache, partial

import pygame
from pygame import Rect, Surface

from game.screens.menus.menu import Action, Choice, Menu, Row
from game.screens.spots import Spot
from game.view.keeper import kept_for_this_screen
from game.view.layout import inset, within
from game.view.panels import panel
from game.view.sprites import Animation, Blit, picture, sheet
from game.view.style import DIM, INK, PALE, WHITE, Colour
from game.view.surfaces import editable, encoded, keyed
from game.view.teams import TeamLook
from game.view.text import label

CARD = Rect(0, 0, 200, 166)
STAGE = Rect(7, 7, 76, 112)
FEET = 39, 96
"""From the corner of the stage."""
SHADOW = 16, 10, 30
TEAM_BAND = Rect(STAGE.x, STAGE.bottom - 12, STAGE.width, 12)
EMBLEM_WIDTH = 24
FIGURE_SCALE = 3
ROW = Rect(85, 0, 108, 14)
ARROW_WIDTH = 11


def stage_blit(box: Rect, colour: Colour) -> Blit:
    return _lit_stage(colour), within(box, STAGE).topleft


def figure(pose: Animation, box: Rect, age: int) -> Blit:
    return _enlarged(pose, pose.index(age)), within(box, STAGE).topleft


def team_blits(team: TeamLook | None, box: Rect) -> list[Blit]:
    if not team:
        return []
    band = within(box, TEAM_BAND)
    return [
        (_band(team), band.topleft),
        team.large_emblem.at(band.x + EMBLEM_WIDTH // 2, band.y + 1),
    ]


@cache
def _lit_stage(colour: Colour) -> Surface:
    stage = pygame.transform.grayscale(editable(picture("lobby", "stage")))
    stage.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    stage.fill(SHADOW, special_flags=pygame.BLEND_RGB_ADD)
    return stage.convert()


@cache
def _band(team: TeamLook) -> Surface:
    band = Surface(TEAM_BAND.size)
    band.fill(INK)
    band.fill(team.colour, band.get_rect().move(EMBLEM_WIDTH, 0))
    band.blit(*label(team.name.upper(), band.get_rect().move(EMBLEM_WIDTH // 2, 0), INK))
    return band


@kept_for_this_screen(32)
def _enlarged(pose: Animation, index: int) -> Surface:
    """Cut to the stage, which a scarf or a tail may overrun."""
    frame = pygame.transform.scale_by(editable(pose.frames[index]), FIGURE_SCALE)
    (x, y), (across, down) = FEET, pose.anchor
    window = keyed(STAGE.size)
    window.blit(frame, (x - FIGURE_SCALE * across, y - FIGURE_SCALE * down))
    return encoded(window)


def row_blits(row: Row, box: Rect, *, focused: bool) -> list[Blit]:
    """A choice shows only its value, which must explain itself."""
    words = row.options.get(row.value, "") if isinstance(row, Choice) else row.title
    colour = WHITE if focused else PALE
    if isinstance(row, Action) and not row.enabled:
        colour = DIM
    blits = focus_blits(row, box) if focused else []
    return [*blits, label(words, inset(box, ARROW_WIDTH), colour)]


def focus_blits(row: Row, box: Rect) -> list[Blit]:
    blits = [panel(inset(box, 0, -1), "button_focus")]
    if isinstance(row, Choice):
        interface, ends = sheet("interface"), inset(box, ARROW_WIDTH // 2)
        blits.append(interface["arrow_left"].at(ends.left, ends.centery))
        blits.append(interface["arrow_right"].at(ends.right - 1, ends.centery))
    return blits


def row_spots(
    menu: Menu,
    boxes: Mapping[int, Rect],
    point_at: Callable[[int], object],
    click: Callable[[], object],
) -> list[Spot]:
    """The ends of a choice's row are its arrows."""
    spots = []
    for index, box in boxes.items():
        hover = partial(point_at, index)
        spots.append(Spot(box, click, hover))
        if isinstance(menu.rows[index], Choice):
            left = Rect(box.topleft, (2 * ARROW_WIDTH, box.height))
            right = left.move(box.width - left.width, 0)
            spots.append(Spot(left, partial(menu.turn, -1), hover))
            spots.append(Spot(right, partial(menu.turn, 1), hover))
    return spots
