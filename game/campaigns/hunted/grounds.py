"""Arcade style: the course or the arena that a locale's chase is run on."""

from dataclasses import replace
from math import prod

from game.campaigns.hunted.arcade import ARCADE
from game.campaigns.hunted.content import LOCALES
from game.campaigns.hunted.state import Hunted
from game.campaigns.hunted.terms import tilts_of
from game.campaigns.places import set_in
from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.match.shelf import Shelf
from game.modes import HUNTS, SHOWDOWN
from game.modes.map_rules import without_rules
from game.rules.figures import Rules

OPENING_ROWS = 9
"""The most that come before the first chunk, since they are the same in every chase."""


def course(state: Hunted, shelf: Shelf, rules: Rules) -> tuple[Rules, ChunkSet]:
    locale, tilts = LOCALES[state.trail[-1]], tilts_of(state)
    parts = shelf.random_course(locale.ground)
    assert isinstance(parts, ChunkSet)
    mode, pursuit = HUNTS[parts.mode], ARCADE.grounds[locale.ground]
    start = ARCADE.head_start + ARCADE.head_start_a_locale * (state.gap or 0)
    more_clutter = sum(tilt.clutter for tilt in tilts)
    rules = mode.race_file.changed(
        rules,
        chaser_speed=round(pursuit.speed * prod(tilt.speed for tilt in tilts), 2),
        chaser_start=start,
        chaser_gap=max(start, pursuit.most_gap),
        random_rows=round(pursuit.rows * prod(tilt.length for tilt in tilts)),
        clutter=tuple(max(0, min(100, one + more_clutter)) for one in mode.figures(rules).clutter),
        stash_percent=100,
        # In their stride runners would nearly match the Hunter, and need no Protector.
        stride_speed=0,
    )
    weapons = tuple(weapon for weapon in rules.weapons if weapon.name in ARCADE.weapons)
    stashes = replace(rules.stashes, kinds=tuple(dict.fromkeys(one.kind for one in weapons)))
    chunks = tuple(chunk for chunk in parts.chunks if chunk.name in locale.chunks)
    ground = ChunkSet(mode.name, _cut_short(parts.ends), chunks, locale.title, locale.about)
    return replace(rules, weapons=weapons, stashes=stashes), set_in(ground, locale.place)


def arena(state: Hunted, shelf: Shelf) -> Level:
    locale = LOCALES[state.trail[-1]]
    level = without_rules(shelf.level(ARCADE.grounds[locale.ground].arena))
    return set_in(
        replace(level, mode=SHOWDOWN.name, name=locale.title, about=locale.about), locale.place
    )


def _cut_short(ends: Level) -> Level:
    assert ends.finish_row
    opening = min(ends.finish_row, OPENING_ROWS)
    return replace(
        ends, rows=ends.rows[:opening] + ends.rows[ends.finish_row :], finish_row=opening
    )
