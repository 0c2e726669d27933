"""Turns one of a world's files into an Animation."""

import pygame

from game.scenery.folder import Strip
from game.scenery.roles import usual_anchor
from game.view.sprites import Animation
from game.view.surfaces import keep_from_clearing, run_length_encoded


def load_strip(name: str, strip: Strip) -> Animation:
    table, page = strip.table, pygame.image.load(strip.path).convert_alpha()
    keep_from_clearing(page)
    size = width, _ = page.width // table.frames, page.height
    frames = (page.subsurface((n * width, 0), size) for n in range(table.frames))
    marks = {prop: list(places) for prop, places in strip.props.items()}
    if table.seat:
        marks["seat"] = [table.seat]
    if table.runners:
        marks["runners"] = list(table.runners)
    anchor = table.anchor or usual_anchor(name, size)
    return Animation(tuple(map(run_length_encoded, frames)), anchor, table.ticks, marks)
