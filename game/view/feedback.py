"""Turns events into sparks, numbers and shake. It has its own dice, so it changes nothing."""

from dataclasses import dataclass
from math import atan2, cos, sin, tau
from random import Random

from game.core.events import Event, Happening
from game.core.queries import chaser_lead
from game.core.store import Entity
from game.match.stand_ins import detail_shown
from game.rules.grid import COMPASS, HERE, TILE, Cell, cell_at, shifted
from game.rules.outcome import Cause
from game.view.captions import Captions
from game.view.event_looks import CHEST, EventLook, look_of
from game.view.exits import SPLASH_AT, SPLASH_DOWN
from game.view.modes.plain import ModeView
from game.view.particles import Particles, still
from game.view.places import Places
from game.view.shake import ScreenShake
from game.view.sprites import Animation, mirrored, sheet
from game.view.style import MIDDLE, Point

# In pixels from where the event happened.
STRIKE_UP, WHIFF_UP, CONFETTI_UP = 4, 6, 24
FOOTSTEP_DOWN = 6

# The least and most, in pixels a tick.
SPARK_SPEEDS = 1, 2.6
SCRAP_SPEEDS_ACROSS, SCRAP_SPEEDS_DOWN = (-1.6, 1.6), (-3, -1)

SHOT_TICKS = 4

TRAIL_TICKS = 3
RUBBLE_TICKS, FOOTSTEP_TICKS = 2 * TRAIL_TICKS, 4 * TRAIL_TICKS
CHASER_FLATNESS = 600
"""Its front is a parabola, which falls back by the square of the pixels aside, divided by this."""
RUMBLE_LEAD = 2.2 * TILE
MOST_RUMBLE = 2


@dataclass(frozen=True, slots=True)
class Scraps:
    """Pieces that are thrown up and fall."""

    count: int
    life: int = 24
    gravity: float = 0.22


TRAP_DEBRIS = Scraps(count=4)
CHASER_RUBBLE = Scraps(count=1)
CONFETTI = Scraps(count=24, life=60, gravity=0.1)


class Feedback:
    def __init__(self, view: ModeView, places: Places, captions: Captions) -> None:
        self._view, self._world, self._camera = view, view.world, view.camera
        self._effects, self._scenery = sheet("effects"), view.pictures
        self._random = Random(0)
        self._places, self._captions = places, captions
        self.behind = Particles(view.camera)
        """Behind the runners, where nearly everything goes."""
        self.in_front = Particles(view.camera)
        self.shake = ScreenShake(self._random)
        self._just_parried: list[Entity | None] = []

    def tick(self, age: int, *, moving: bool) -> None:
        self.behind.tick()
        self.in_front.tick()
        self._just_parried.clear()
        if age % TRAIL_TICKS == 0:
            if moving and self._world.is_race:
                self._leave_trails(age)
                self.shake.rumble = self._chaser_rumble()
            else:
                self.shake.rumble = 0
        self.shake.tick(age)

    def notice(self, event: Event) -> None:
        if self._is_part_of_a_parry(event):
            return
        x, y = at = self._where(event)
        self._caption(event)
        if look := look_of(event):
            self._show(look, at)
        match event.kind:
            case Happening.ATTACKED:
                self._attack(event, at)
            case Happening.WHIFFED:
                far_x, far_y = self._camera.beside(at, event.cells[0])
                half_way = (x + far_x) // 2, (y + far_y) // 2 - WHIFF_UP
                self.behind.add(self._effects["dust"], half_way)
            case Happening.PARRIED:
                self._parry(event, at)
            case Happening.STRUCK:
                self._strike(event, at)
            case Happening.WENT_OUT if event.detail == Cause.EDGE:
                splash = self._scenery["splash"]
                self.behind.add(splash, (x, y + SPLASH_DOWN), delay=SPLASH_AT)
            case Happening.FINISHED:
                self._scatter(self._effects["confetti"], (x, y - CONFETTI_UP), CONFETTI)

    def _where(self, event: Event) -> Point:
        x, y = self._camera.point(event.x, event.y)
        if event.kind is Happening.FOE_HIT:
            return x, y + self._view.foe_drop
        if event.runner not in self._places.offsets:
            return x, y
        across, down = self._places.offsets[event.runner]
        return x + across, y + down

    def _caption(self, event: Event) -> None:
        look = look_of(event)
        if event.runner not in self._places.offsets:
            return
        if event.kind is Happening.HURT:
            self._captions.say(event.runner, f"-{event.amount}", loud=True)
        elif event.kind is Happening.FOE_HIT:
            self._captions.say(event.runner, f"HIT {event.amount}", loud=True)
        elif event.kind is Happening.USED_ABILITY:
            self._captions.say(event.runner, event.detail.replace("_", " ").upper() + "!")
        elif look and look.word:
            self._captions.say(event.runner, look.word, loud=bool(look.shake))

    def _is_part_of_a_parry(self, event: Event) -> bool:
        """The shover is shoved and loses its balance too, which would only blur the picture."""
        follows = event.kind in (Happening.SHOVED, Happening.LOST_BALANCE)
        return follows and event.runner in self._just_parried

    def _parry(self, event: Event, at: Point) -> None:
        self._just_parried.append(event.culprit)
        x, y = at[0], at[1] - CHEST
        far_x, far_y = self._camera.beside((x, y), event.cells[0])
        self.in_front.add(self._effects["clash"], ((x + far_x) // 2, (y + far_y) // 2))
        if self._view.flashes:
            self.behind.add(self._effects["parry_light"], (x, y))

    def _show(self, look: EventLook, at: Point) -> None:
        point = at[0], at[1] - look.height
        if look.effect:
            layer = self.in_front if look.in_front else self.behind
            layer.add(self._effects[look.effect], point, grounded=look.height <= 0)
        for _ in range(look.sparks):
            angle, speed = self._random.uniform(0, tau), self._random.uniform(*SPARK_SPEEDS)
            self.in_front.add(
                self._effects["spark"], point, speed=(speed * cos(angle), speed * sin(angle))
            )
        if look.sparks and self._view.flashes:
            self.behind.add(self._effects["flare"], at)
        self.shake.jolt(look.shake)

    def _attack(self, event: Event, at: Point) -> None:
        aim, *covered = event.cells
        delay = 0
        weapon = detail_shown(event, self._world.rules)
        shot = self._effects.get(f"{weapon}_shot")
        if shot and aim != HERE:
            self._shoot(shot, (at[0], at[1] - CHEST), aim)
            delay = SHOT_TICKS // 2
        strike = self._effects[f"{weapon}_strike"]
        if aim[0] < 0:
            strike = mirrored(strike)
        cell, start = cell_at(event.x, event.y), self._camera.point(event.x, event.y)
        start = start[0], start[1] - STRIKE_UP
        for offset in covered:
            if offset == HERE and aim != HERE:
                continue
            if self._world.course.contains(shifted(cell, offset)):
                self.behind.add(strike, self._camera.beside(start, offset), delay=delay)

    def _shoot(self, shot: Animation, start: Point, aim: Cell) -> None:
        """A shot has a frame for each direction, anticlockwise from the right."""
        x, y = self._camera.beside(start, aim)
        across, down = (x - start[0]) / SHOT_TICKS, (y - start[1]) / SHOT_TICKS
        direction = round(atan2(-down, across) / (tau / len(COMPASS)))
        image = shot.frames[direction % len(shot.frames)]
        self.behind.add(still(image), start, life=SHOT_TICKS + 1, speed=(across, down))

    def _strike(self, event: Event, at: Point) -> None:
        if own_strike := self._view.own_strike(event):
            self.behind.add(own_strike, at)
        else:
            self.behind.add(self._scenery["trap_strike"], at, grounded=True)
            self._scatter(self._scenery["debris"], at, TRAP_DEBRIS)

    def _scatter(self, pictures: Animation, at: Point, scraps: Scraps) -> None:
        random = self._random
        for _ in range(scraps.count):
            speed = random.uniform(*SCRAP_SPEEDS_ACROSS), random.uniform(*SCRAP_SPEEDS_DOWN)
            scrap = still(random.choice(pictures.frames))
            self.behind.add(scrap, at, life=scraps.life, speed=speed, gravity=scraps.gravity)

    def _leave_trails(self, age: int) -> None:
        """The chaser sheds rubble, and the runners take turns to kick up dust."""
        world, camera = self._world, self._camera
        if age % RUBBLE_TICKS == 0:
            _, front = camera.entity(next(iter(world.chasers)))
            aside = self._random.randint(-camera.track_width // 2, camera.track_width // 2)
            at = MIDDLE + aside, front + aside * aside // CHASER_FLATNESS
            self._scatter(self._scenery["debris"], at, CHASER_RUBBLE)
        for runner in world.in_play:
            if (age + runner * TRAIL_TICKS) % FOOTSTEP_TICKS == 0 and runner not in world.flights:
                x, y = camera.entity(runner)
                x += self._places.offsets[runner][0]
                self.behind.add(self._effects["step"], (x, y + FOOTSTEP_DOWN), grounded=True)

    def _chaser_rumble(self) -> float:
        """It grows as the chaser nears the last runner."""
        leads = [chaser_lead(self._world, runner) or 0 for runner in self._world.in_play]
        return MOST_RUMBLE * max(0, 1 - min(leads, default=RUMBLE_LEAD) / RUMBLE_LEAD)
