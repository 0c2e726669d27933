"""A runner's own body: its pose, which way it leans, and the item in its hand."""

from pygame import Color

from game.core.events import Event, Happening
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import TILE, heading
from game.view.cast import Character
from game.view.comfort import Comfort
from game.view.runner_pose import TEETERING, PoseChooser
from game.view.runner_signs import MIDDLE_UP
from game.view.sprites import Animation, Blit, mirrored, sheet
from game.view.style import WHITE, Colour, Point
from game.view.teams import team_look
from game.view.tints import haloed, whitened

FLASH_TICKS = 3
PALENESS = 0.65
OUT_OF_STEP_TICKS = 7
"""Between one seat's animations and the next's."""
DRAW_BACK = 4
"""Pixels that a runner leans away from its shove, by the end of the wind-up."""
HELD_OUT = 9
"""An item is held at least this many pixels to one side, or it would hide the face."""
DART = (1, 1, 1, 0.85, 0.65, 0.45, 0.3, 0.15, 0.05)
"""Lanes are wider than arms are long, so a blow darts out and back. This is how far, each tick."""
ARMS_LENGTH, SWING = 36, 14
"""Pixels that a shove need not dart, and that any other blow does."""


class RunnerFigure:
    def __init__(self, world: World, seat: Entity, character: Character, comfort: Comfort) -> None:
        self._world, self._seat, self._comfort = world, seat, comfort
        self._sprites = dict(character.sprites)
        """All are cut out now, so that none has to be in the middle of a fight."""
        self._poses = PoseChooser(world, seat)
        team = team_look(world, seat)
        self._halo = team.colour if team else _paler(character.colour)
        """A light line outside the dark one, so that it stands out on any floor."""
        if comfort.high_contrast and not team:
            self._halo = WHITE
        self._flash_until = 0
        self._dart, self._darted_at = 0, -len(DART)

    def notice(self, event: Event, age: int) -> None:
        self._poses.notice(event, age)
        if event.kind is Happening.SHOVED and event.culprit == self._seat:
            tiles = (event.x - self._world.bodies[self._seat].x) / TILE
            gap = max(0, round(abs(tiles) * self._world.course.tile_size[0]) - ARMS_LENGTH)
            self._dart, self._darted_at = gap if tiles > 0 else -gap, age
        elif event.runner != self._seat:
            return
        elif event.kind in (Happening.ATTACKED, Happening.WHIFFED):
            self._dart, self._darted_at = heading(event.cells[0])[0] * SWING, age
        elif event.kind is Happening.HURT and self._comfort.flashes:
            self._flash_until = age + FLASH_TICKS

    def blits(self, feet: Point, age: int, held: Animation | None, *, in_peril: bool) -> list[Blit]:
        """The body comes first."""
        across, down = self._lean(age)
        x, y = feet[0] + across, feet[1] + down
        pose = self._poses.pose(age, in_peril)
        animation, frame = self._sprites[pose.animation], pose.frame
        if frame is None:
            frame = animation.index(age + OUT_OF_STEP_TICKS * self._seat)
        image = animation.frames[frame]
        left, top = x - animation.anchor[0], y - animation.anchor[1]
        if age < self._flash_until:
            image = whitened(image)
        blits = [(haloed(image, self._halo), (left, top))]
        if pose is TEETERING:
            wobble = sheet("effects")["wobble"]
            side = len(wobble.frames) * frame // len(animation.frames)
            blits.append(wobble.frame_at(x, y - MIDDLE_UP, side))
        if held:
            across, down = animation.marks["hand"][frame]
            blits.append(self._in_hand(held, (left + across, top + down), x, age))
        return blits

    def _in_hand(self, held: Animation, hand: Point, middle: int, age: int) -> Blit:
        x, y = hand
        side = self._world.bodies[self._seat].facing[0]
        if side < 0:
            held = mirrored(held)
        if abs(x - middle) < HELD_OUT:
            x = middle + HELD_OUT * (side or (1 if x >= middle else -1))
        return held.frame_at(x, y, self._poses.held_item_frame(age))

    def _lean(self, age: int) -> Point:
        if age - self._darted_at < len(DART):
            return round(self._dart * DART[age - self._darted_at]), 0
        wind_up = self._world.wind_ups.get(self._seat)
        if wind_up and not wind_up.weapon and not self._world.outcome:
            pixels = DRAW_BACK * wind_up.elapsed // max(1, wind_up.ticks)
            return -wind_up.aim[0] * pixels, wind_up.aim[1] * (pixels // 2)
        return 0, 0


def _paler(colour: Colour) -> Colour:
    paler = Color(colour).lerp(WHITE, PALENESS)
    return paler.r, paler.g, paler.b
