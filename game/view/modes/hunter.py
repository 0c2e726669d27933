"""Draws the Hunter, its kill line, the signs on its Targets, their marks, and its card."""

from math import ceil

from pygame import Rect

from game.core.events import Event
from game.core.world import World
from game.modes.hunt.figures import ArenaGoal
from game.modes.hunt.hunter import Hunter, targets_in_play, the_hunter
from game.modes.hunt.marks import marks_in
from game.rules.outcome import Cause
from game.view.badge import meter
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.layout import Column
from game.view.modes.plain import ModeView
from game.view.panels import panel
from game.view.runner_figure import FLASH_TICKS
from game.view.runner_pose import FEET, HEAD
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Animation, Blit, sheet
from game.view.style import GOLD, GREEN, MIDDLE, PALE, RED, WHITE
from game.view.tints import whitened
from game.view.track_pictures import NARROW_TRACK, WIDE_TRACK, fitted_across

DISGUISES = ("Unmarked", "Torn", "Half bare", "Stripped")
BEHIND_LINE = 57
"""Pixels from its kill line down to its feet."""
STARS_HEIGHT = 72
SHADOWS_ASIDE = (-6, 6)
SIGN_LEFT, SIGN_HEIGHT = 12, HEAD + 9
"""From a Target's feet to the sign over them."""
CARD = Rect(4, 174, 136, 56)
PORTRAIT = CARD.x + 6, CARD.y + 6
WORDS = Rect(CARD.x + 56, CARD.y + 6, 76, 44)
LINE_GAP = 3
BAR = Rect(WORDS.x, WORDS.y + 33, 70, 6)
WORK = Rect(-18, 14, 36, 5)
"""From the middle of a mark."""


class HunterView(ModeView):
    news_slots = 2

    def __init__(
        self, world: World, camera: Camera, pictures: SceneryPictures, *, flashes: bool
    ) -> None:
        super().__init__(world, camera, pictures, flashes=flashes)
        self._hunter = the_hunter(world)
        sprites = sheet("hunted")
        lines = {WIDE_TRACK: sprites["kill_line"], NARROW_TRACK: sprites["kill_line_narrow"]}
        self._kill_line = fitted_across(lines, camera.track_width)
        self.foe_drop = BEHIND_LINE if world.is_race else 0

    def draw(self, layers: Layers, age: int) -> None:
        world, camera, foe = self.world, self.camera, self._hunter.foe
        sprites, effects = sheet("hunted"), sheet("effects")
        x, y = camera.entity(self._hunter.entity)
        if world.is_race:
            layers.ground.append(self._kill_line.at(MIDDLE + camera.shake[0], y, age))
        y += BEHIND_LINE if world.is_race else FEET
        pose = f"{self._pose()}_{_stage(self._hunter)}"
        if not world.is_race and self._hunter.is_finished:
            pose = "wreck" if self._is_to_be_destroyed else "coat"
        image, corner = sprites[pose].at(x, y, age)
        if self.flashes and world.tick < foe.hit_at + FLASH_TICKS and not world.outcome:
            image = whitened(image)
        layers.ground += (effects["shadow"].at(x + aside, y - 1) for aside in SHADOWS_ASIDE)
        layers.standing[y].append((image, corner))
        if world.outcome:
            return
        self._draw_marks(layers, age)
        if world.tick < foe.staggered_until:
            layers.above.append(effects["stars"].at(x, y - STARS_HEIGHT, age))
        for target in targets_in_play(world):
            x, y = camera.entity(target)
            layers.labels.append(sprites["sign_target"].at(x - SIGN_LEFT, y + FEET - SIGN_HEIGHT))

    def chaser_pin(self) -> Animation:
        return sheet("hunted")["pin"]

    def gauges(self) -> list[Blit]:
        hunter, status, words = self._hunter, self._status(), Column(WORDS)
        stage = _stage(hunter)
        blits = [
            panel(CARD),
            sheet("hunted")[f"portrait_{stage}"].at(*PORTRAIT),
            words.line("The Hunter", WHITE, "left"),
            words.line(status or DISGUISES[stage], GOLD if status else PALE, "left", LINE_GAP),
        ]
        if self._is_to_be_destroyed:
            most_hp = hunter.figures.stages * hunter.figures.damage_a_stage
            filled = ceil(BAR.width * hunter.hp / most_hp)
            blits.append((meter(filled, BAR.width, RED, BAR.height), BAR.topleft))
        elif hunter.figures.marks:
            blits.append(_tally(words, "Marks", hunter.marks_taken, hunter.figures.marks))
        elif hunter.figures.damage_wanted:
            blits.append(_tally(words, "Damage", hunter.foe.damage, hunter.figures.damage_wanted))
        return blits

    def own_strike(self, struck: Event) -> Animation | None:
        return sheet("effects")["flamejet_strike"] if struck.detail == Cause.HUNTER else None

    @property
    def _is_to_be_destroyed(self) -> bool:
        return not self.world.is_race and self._hunter.figures.arena_goal is ArenaGoal.DESTROY

    def _draw_marks(self, layers: Layers, age: int) -> None:
        for mark in marks_in(self.world):
            x, y = self.camera.cell(mark.cell)
            layers.ground.append(sheet("hunted")["mark"].at(x, y, age))
            if mark.worked:
                box = WORK.move(x, y)
                filled = box.width * mark.worked // self._hunter.figures.mark_work
                layers.above.append((meter(filled, box.width, GOLD, box.height), box.topleft))

    def _status(self) -> str:
        hunter, now = self._hunter, self.world.tick
        if self._is_to_be_destroyed:
            return "Strike now!" if hunter.foe.is_exposed(now) and hunter.hp else ""
        if now < hunter.foe.staggered_until:
            return "Staggered!"
        return "Sprinting!" if hunter.is_surging(now) else ""

    def _pose(self) -> str:
        world, hunter, foe = self.world, self._hunter, self._hunter.foe
        if world.is_race:
            if hunter.figures.drives:
                return "ride"
            if world.outcome or world.tick == world.began_at:
                return "wait"
            if world.tick < foe.staggered_until:
                return "reel"
            is_aiming = hunter.volleys and world.tick < hunter.fired_at + hunter.figures.warning
            return "shoot" if is_aiming else "run"
        if world.tick < foe.exposed_until:
            return "vent" if foe.is_exposed(world.tick) else "aim"
        return "walk" if hunter.heading_for and not world.outcome else "stand"


def _tally(words: Column, noun: str, done: int, wanted: int) -> Blit:
    colour = GREEN if done >= wanted else GOLD
    return words.line(f"{noun} {min(done, wanted)}/{wanted}", colour, "left", LINE_GAP)


def _stage(hunter: Hunter) -> int:
    return min(hunter.wear, len(DISGUISES) - 1)


VIEW = HunterView
