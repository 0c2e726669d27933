"""Turns events into sparks, numbers and shake. It has its own dice, so it changes nothing."""

from dataclasses import dataclass
from math import atan2, cos, pi, sin
from random import Random

from pygame import Rect

from game.core.events import Event, Happening
from game.core.queries import chaser_lead
from game.rules.grid import HERE, TILE, cell_at, shifted
from game.rules.outcome import Cause
from game.view.camera import MOST_SHAKE
from game.view.modes.plain import ModeView
from game.view.particles import Particles, still
from game.view.sprites import Animation, bulk, mirrored, sheet
from game.view.style import GOLD, GREEN, ICE, MIDDLE, PINK, WHITE, Colour, Point
from game.view.text import Font, rendered

CHEST = 10
"""Pixels above a runner's feet at which blows land."""
WIDE_ATTACK = 6
RUNNER_BULK = 600
SHOT_TICKS = 4
WORD_TICKS = 40
WORD_RISE = 16
LEAST_SHAKE = 0.5
SHAKE_KEPT = 0.86
TRAIL_TICKS = 3
RUMBLE_LEAD = 2.2 * TILE


@dataclass(frozen=True, slots=True)
class Cue:
    effect: str = ""
    height: int = CHEST
    word: str = ""
    colour: Colour = WHITE
    shake: float = 0
    sparks: int = 0
    underfoot: bool = False


CUES = {
    Happening.HOPPED: Cue("step", height=-4),
    Happening.LANDED: Cue("dust", height=-4),
    Happening.BUMPED: Cue("spark"),
    Happening.SHOVED: Cue("shove", shake=1.5),
    Happening.THROWN_BACK: Cue("shove", shake=2),
    Happening.HURT: Cue("hit", shake=2, sparks=4),
    Happening.DOUBLED: Cue("hit_double", word="x2", colour=GOLD, shake=3, sparks=6),
    Happening.BLOCKED: Cue("block", word="BLOCK", colour=ICE, shake=2, sparks=8),
    Happening.SLOWED: Cue(word="SLOW", colour=ICE),
    Happening.SHELTERED: Cue("shelter", height=-6, word="SAFE", colour=GREEN),
    Happening.CONVERTED: Cue("convert"),
    Happening.GUARD_BROKE: Cue("guard_break"),
    Happening.WEAPON_SPENT: Cue("smoke"),
    Happening.PICKED_UP: Cue("pickup"),
    Happening.DROPPED: Cue("dust", height=-4),
    Happening.STASH_APPEARED: Cue("pickup", height=4),
    Happening.TRAP_SPRUNG: Cue("dust", height=0),
    Happening.STRUCK: Cue(height=0, shake=2, sparks=3),
    Happening.SLIPSTREAMED: Cue("smoke", height=-4, word="BOOST"),
    Happening.MOUNTED: Cue("smoke", height=-4),
    Happening.DISMOUNTED: Cue("smoke", height=-4),
    Happening.CART_ENTERED: Cue("dust", height=0, shake=0.7),
    Happening.WENT_OUT: Cue("knockout", shake=5, sparks=10, underfoot=True),
    Happening.FOE_HIT: Cue("hit_double", height=36, shake=2, sparks=8),
    Happening.FOE_FELL: Cue("knockout", height=30, shake=5, sparks=30),
}
# A cloud would hide the fall or the pancake.
CUES_BY_CAUSE: dict[tuple[Happening, str], Cue] = {
    (Happening.WENT_OUT, Cause.EDGE): Cue(shake=2),
    (Happening.WENT_OUT, Cause.CART): Cue("hit", shake=5, sparks=10),
}


class Feedback:
    def __init__(self, view: ModeView) -> None:
        self._view, self._world, self._camera = view, view.world, view.camera
        self._effects, self._scenery = sheet("effects"), sheet(view.mode.backdrop)
        self.underfoot, self.particles, self.words = (Particles(view.camera) for _ in range(3))
        self._random = Random(0)
        self._jolt = self._rumble = 0.0
        self._said: list[tuple[Rect, int]] = []
        self._age = 0
        self.shake: Point = (0, 0)

    def tick(self, *, moving: bool) -> None:
        self._age += 1
        self.underfoot.tick()
        self.particles.tick()
        self.words.tick()
        self._jolt *= SHAKE_KEPT
        if self._age % TRAIL_TICKS == 0:
            self._rumble = self._trail_chaser() if moving and self._world.is_race else 0
        if (strength := self._jolt + self._rumble) < LEAST_SHAKE:
            self.shake = 0, 0
        elif self._age % 2:
            angle, strength = self._random.uniform(0, 2 * pi), min(strength, MOST_SHAKE)
            self.shake = round(strength * cos(angle)), round(strength * sin(angle))

    def notice(self, event: Event) -> None:
        at = self._camera.point(event.x, event.y)
        if event.kind is Happening.FOE_HIT:
            at = at[0], at[1] + self._view.foe_drop
        if cue := CUES_BY_CAUSE.get((event.kind, event.detail)) or CUES.get(event.kind):
            self._play(cue, at)
        match event.kind:
            case Happening.HURT:
                self._say(f"-{event.amount}", at, PINK, Font.LARGE)
            case Happening.USED_ABILITY:
                self._say(event.detail.replace("_", " ").upper(), at, GOLD)
            case Happening.ATTACKED:
                self._attack(event, at)
            case Happening.WHIFFED:
                x, y = self._camera.beside(at, event.cells[0])
                self.particles.add(self._effects["dust"], ((x + at[0]) // 2, (y + at[1]) // 2 - 6))
            case Happening.FOE_HIT:
                self._say(f"-{event.amount}", at, GOLD, Font.LARGE)
            case Happening.STRUCK if strike := self._view.own_strike(event):
                self.particles.add(strike, at)
            case Happening.STRUCK:
                self.particles.add(self._scenery["trap_strike"], at, grounded=True)
                self._scatter(self._scenery["debris"], at, 4)
            case Happening.WENT_OUT if event.detail == Cause.EDGE:
                self.particles.add(self._scenery["splash"], (at[0], at[1] + 42), delay=26)
            case Happening.FINISHED:
                self.celebrate(at)

    def celebrate(self, at: Point) -> None:
        self._scatter(self._effects["confetti"], (at[0], at[1] - 24), 24, life=60, gravity=0.1)

    def _play(self, cue: Cue, at: Point) -> None:
        point = at[0], at[1] - cue.height
        if cue.effect:
            layer = self.underfoot if cue.underfoot else self.particles
            layer.add(self._effects[cue.effect], point, grounded=cue.height <= 0)
        if cue.word:
            self._say(cue.word, at, cue.colour, Font.LARGE if cue.shake else Font.SMALL)
        for _ in range(cue.sparks):
            angle, pace = self._random.uniform(0, 2 * pi), self._random.uniform(1, 2.6)
            self.particles.add(
                self._effects["spark"], point, speed=(pace * cos(angle), pace * sin(angle))
            )
        if cue.sparks and self._view.flashes:
            self.underfoot.add(self._effects["flare"], at)
        self._jolt = max(self._jolt, cue.shake)

    def _say(self, text: str, at: Point, colour: Colour, font: Font = Font.SMALL) -> None:
        """Words that come together stack up, so that each can be read."""
        image = rendered(text, colour, font)
        self._said = [(box, age) for box, age in self._said if self._age - age < WORD_TICKS]
        taken = [box.move(0, -min(self._age - age, WORD_RISE)) for box, age in self._said]
        box = image.get_rect(center=(at[0], max(at[1] - 44, 30))).inflate(0, -4)
        while box.collidelist(taken) >= 0:
            box.y -= 4
        self._said.append((box, self._age))
        self.words.add(still(image), box.center, life=WORD_TICKS, speed=(0, -0.9), gravity=0.024)

    def _attack(self, event: Event, at: Point) -> None:
        aim, *covered = event.cells
        start, delay = (at[0], at[1] - CHEST), 0
        if (shot := self._effects.get(f"{event.detail}_shot")) and aim != HERE:
            x, y = self._camera.beside(start, aim)
            across, down = (x - start[0]) / SHOT_TICKS, (y - start[1]) / SHOT_TICKS
            pointing = shot.frames[round(atan2(-down, across) / (pi / 4)) % len(shot.frames)]
            self.particles.add(still(pointing), start, life=SHOT_TICKS + 1, speed=(across, down))
            delay = SHOT_TICKS // 2
        strike, cell = self._effects[f"{event.detail}_strike"], cell_at(event.x, event.y)
        strike = mirrored(strike) if aim[0] < 0 else strike
        # A wide or bulky attack goes under the runners, or it would hide them.
        hiding = len(covered) > WIDE_ATTACK or bulk(strike) > RUNNER_BULK
        layer = self.underfoot if hiding else self.particles
        for offset in covered:
            if (offset != HERE or aim == HERE) and self._world.course.contains(
                shifted(cell, offset)
            ):
                layer.add(strike, self._camera.beside((at[0], at[1] - 4), offset), delay=delay)

    def _scatter(
        self, scraps: Animation, at: Point, count: int, life: int = 24, gravity: float = 0.22
    ) -> None:
        for _ in range(count):
            speed = self._random.uniform(-1.6, 1.6), self._random.uniform(-3, -1)
            scrap = still(self._random.choice(scraps.frames))
            self.particles.add(scrap, at, life=life, speed=speed, gravity=gravity)

    def _trail_chaser(self) -> float:
        """Sheds rubble and kicks up dust, and returns the shake that its nearness causes."""
        world, camera = self._world, self._camera
        if self._age % (2 * TRAIL_TICKS) == 0:
            _, front = camera.entity(next(iter(world.chasers)))
            aside = self._random.randint(-camera.track_width // 2, camera.track_width // 2)
            self._scatter(
                self._scenery["debris"], (MIDDLE + aside, front + aside * aside // 200), 1
            )
        leads = []
        for runner in world.in_play:
            leads.append(chaser_lead(world, runner) or 0)
            if (self._age // TRAIL_TICKS + runner) % 4 == 0 and runner not in world.flights:
                x, y = camera.entity(runner)
                self.particles.add(self._effects["step"], (x, y + 6), grounded=True)
        return 2 * max(0, 1 - min(leads, default=RUMBLE_LEAD) / RUMBLE_LEAD)
