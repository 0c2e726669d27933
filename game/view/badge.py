"""Number, health and kind stand over each head, so that eyes need not leave the track."""

from functools import cache
from math import ceil

import pygame
from pygame import Rect, Surface

from game.core.store import Entity
from game.core.world import World
from game.view.cast import Identity
from game.view.sprites import Animation, Blit, joined, sheet
from game.view.style import GREEN, INK, RED, Colour
from game.view.surfaces import encoded, keyed
from game.view.teams import TeamLook, team_look

LOW_HP = 3
BAR_LENGTH = 14
PLATE_CORNER = 3
# From the top of the runner's head.
TAG = 0, -4
BAR = -8, -4
TEAM_FLAG = Rect(-19, -17, 26, 15)
EMBLEM = 7, 7
"""On the flag."""
KIND_ICON = 13, -9


@cache
def seat_tag(trim: str, seat: Entity) -> Animation:
    """The player's number, on their seat's shape, in their runner's colour."""
    return sheet("interface")[f"tag_{trim}_{seat + 1}"]


def seat_shape(trim: str, seat: Entity) -> Animation:
    """The same without the number, to say whose something is."""
    return sheet("marks")[f"shape_{trim}_{seat + 1}"]


def badge(world: World, seat: Entity, identity: Identity, *, cramped: bool) -> Animation:
    """A cramped one leaves out what would overlap its neighbours."""
    health, item, team = world.health[seat], world.items.get(seat), team_look(world, seat)
    filled = ceil(BAR_LENGTH * health.hp / health.most)
    bar = meter(filled, BAR_LENGTH, RED if health.hp <= LOW_HP else GREEN)
    parts = [_team_flag(team)] if team and not cramped else []
    parts += [seat_tag(identity.character.trim, identity.shown_seat(seat)).at(*TAG), (bar, BAR)]
    if item and not cramped:
        parts.append(sheet("items")[f"kind_{item.kind}"].at(*KIND_ICON))
    return joined(*parts)


@cache
def _team_flag(team: TeamLook) -> Blit:
    """The runner's number is drawn on its right half."""
    flag = Surface(TEAM_FLAG.size)
    flag.fill(team.colour)
    pygame.draw.rect(flag, INK, flag.get_rect(), width=1)
    flag.blit(*team.emblem.at(*EMBLEM))
    return flag, TEAM_FLAG.topleft


@cache
def meter(filled: int, length: int, colour: Colour, height: int = 2) -> Surface:
    bar = Surface((length + 2, height + 2))
    bar.fill(INK)
    bar.fill(colour, (1, 1, filled, height))
    return bar


def on_a_plate(*parts: Blit) -> Surface:
    """A runner's colour is as grey as the floor, so words in it need something dark behind."""
    picture = joined(*parts).frames[0]
    plate = keyed((picture.width + 2, picture.height))
    pygame.draw.rect(plate, INK, plate.get_rect(), border_radius=PLATE_CORNER)
    plate.blit(picture, (1, 0))
    return encoded(plate)
