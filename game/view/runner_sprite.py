"""Draws one runner, with whatever it rides and holds."""

from dataclasses import dataclass

from game.core.components import NEVER
from game.core.events import Event, Happening
from game.core.queries import chaser_lead
from game.core.store import Entity
from game.core.world import World
from game.match.stand_ins import vehicle_shown
from game.rules.grid import HALF_TILE, TILE
from game.rules.outcome import Cause
from game.view.badge import badge
from game.view.camera import Camera
from game.view.cast import Identity
from game.view.comfort import Comfort
from game.view.keyed_cache import KeyedCache
from game.view.layers import Layers
from game.view.refusal import Refusal
from game.view.runner_pose import FEET, HEAD, TEETERING, PoseChooser, has_won
from game.view.runner_signs import MIDDLE_UP, bubble, draw_signs
from game.view.sprites import Animation, Blit, joined, mirrored, sheet
from game.view.style import GOLD, Point
from game.view.things import held_item
from game.view.tints import faded, greyed, haloed, whitened

PANIC_LEAD = TILE * 3 // 2
CROWDED_WITHIN = TILE * 0.7
"""How near along the track two runners are before they hide each other."""

# In pixels.
STEP_ASIDE, STEP_ASIDE_A_TICK = 11, 2
HOP_HEIGHT, FLIGHT_HEIGHT = 7, 12
CROWN_UP = HEAD + 3
DRAW_BACK = 4
"""How far a runner leans away from its shove, by the end of the wind-up."""

FLASH_TICKS = 5
FALL_TICKS = 28
FALL_SLOWNESS = 24
"""A fall covers the square of its ticks, divided by this, in pixels."""
BODY_TICKS = 90
"""How long a fallen runner lies in an arena."""
OUT_OF_STEP_TICKS = 7
"""Between one seat's animations and the next's."""


def in_peril(world: World, runner: Entity) -> bool:
    lead = chaser_lead(world, runner)
    return lead is not None and lead < PANIC_LEAD and runner in world.in_play


@dataclass(frozen=True, slots=True)
class Accessories:
    badge: Animation
    held_item: Animation | None


class RunnerSprite:
    def __init__(
        self, world: World, seat: Entity, identity: Identity, scenery: str, comfort: Comfort
    ) -> None:
        self.seat, self.identity = seat, identity
        self._world = world
        self._comfort = comfort
        self._sprites = identity.character.sprites
        self._scenery = sheet(scenery)
        ring = sheet("interface")[f"ring_{identity.character.trim}"]
        self._ring = joined(sheet("effects")["shadow"].at(0, 0), ring.at(0, 0))
        self._poses = PoseChooser(world, seat)
        self._accessories: KeyedCache[Accessories] = KeyedCache()
        self._flash_until = 0
        self._glanced_at = NEVER
        self.refusal: Refusal | None = None
        """A human's last press that came to nothing, for as long as that shows."""
        self._ticks_out_of_play = 0
        self._in_peril = in_peril(world, seat)
        self._neighbours = 0
        self._aside = self._aside_wanted = 0
        """Pixels to the right, so that two runners on one tile are both seen."""

    def notice(self, event: Event, age: int) -> None:
        self._poses.notice(event, age)
        if event.runner != self.seat:
            return
        if event.kind is Happening.HURT and self._comfort.flashes:
            self._flash_until = age + FLASH_TICKS
        elif event.kind is Happening.GLANCED_OFF:
            self._glanced_at = age
        elif event.kind is Happening.REFUSED and self.identity.prompt:
            self.refusal = Refusal(event.cells[0] if event.cells else None)

    def tick(self) -> None:
        if self.refusal:
            self.refusal = self.refusal.older()
        if self.seat not in self._world.in_play:
            self._ticks_out_of_play += 1
        if self._aside != self._aside_wanted:
            still_to_go = self._aside_wanted - self._aside
            self._aside += max(-STEP_ASIDE_A_TICK, min(STEP_ASIDE_A_TICK, still_to_go))

    def check_surroundings(self) -> None:
        """Whether the chaser is close, and who shares its tile. Every few ticks is enough."""
        world, seat = self._world, self.seat
        self._in_peril = in_peril(world, seat)
        mine = world.bodies[seat]
        side = self._neighbours = 0
        for other in world.health if seat in world.finished_at else world.in_play:
            if other == seat:
                continue
            body = world.bodies[other]
            if abs(body.y - mine.y) < CROWDED_WITHIN and abs(body.x - mine.x) < HALF_TILE:
                side += 1 if other < seat else -1
                self._neighbours += 1
        self._aside_wanted = side * STEP_ASIDE * 2 // (1 + abs(side))

    def feet(self, camera: Camera) -> Point:
        x, y = camera.entity(self.seat)
        return x + self._aside, y + FEET

    def draw(self, layers: Layers, camera: Camera, age: int) -> None:
        world, seat = self._world, self.seat
        x, ground_y = self.feet(camera)
        if seat in world.fates:
            if not world.fates[seat].began_as_ghost:
                self._draw_fallen(layers, world.fates[seat].cause, x, ground_y)
            return
        if seat in world.finished_at:
            ground_y -= min(self._ticks_out_of_play, camera.tile_height)
        layers.ground.append(self._ring.at(x, ground_y))

        y = ground_y
        if seat in world.flights or seat in world.hops:
            y -= self._leap_height()
        if seat in world.rides:
            vehicle = self._scenery[vehicle_shown(world.rides[seat].vehicle, world.rules)]
            layers.standing[ground_y].append(vehicle.at(x, ground_y, age))
            _, saddle_y = vehicle.marks["seat"][0]
            y += saddle_y - vehicle.anchor[1]
        shown = world.health[seat].hp, world.items.get(seat), self._neighbours
        accessories = self._accessories.get(shown, self._make_accessories)
        across, down = self._lean()
        layers.standing[ground_y] += self._figure(x + across, y + down, age, accessories.held_item)

        if seat in world.in_play and not world.outcome:
            draw_signs(layers, world, seat, x, y, age, self._in_peril)
            if seat in world.immune:
                layers.standing[ground_y] += self._bubble(x, y, age)
            layers.labels.append(accessories.badge.at(x, y - HEAD))
            if self.refusal:
                layers.labels.append(self.refusal.cross(x, y))
        elif has_won(world, seat):
            layers.labels.append(sheet("interface")["crown"].at(x, y - CROWN_UP))

    def _make_accessories(self) -> Accessories:
        item = self._world.items.get(self.seat)
        return Accessories(
            badge(self._world, self.seat, self.identity.character.trim, self._neighbours),
            held_item(item) if item else None,
        )

    def _is_shoving(self) -> bool:
        wind_ups = self._world.wind_ups
        return self.seat in wind_ups and not wind_ups[self.seat].weapon and not self._world.outcome

    def _lean(self) -> Point:
        if self._is_shoving():
            wind_up = self._world.wind_ups[self.seat]
            pixels = DRAW_BACK * wind_up.elapsed // max(1, wind_up.ticks)
            return -wind_up.aim[0] * pixels, wind_up.aim[1] * (pixels // 2)
        return self.refusal.lean() if self.refusal else (0, 0)

    def _bubble(self, x: int, y: int, age: int) -> list[Blit]:
        struck, since = sheet("effects")["bubble_struck"], age - self._glanced_at
        if since < struck.duration:
            return [struck.at(x, y - MIDDLE_UP, since)]
        return bubble(self._world, self.seat, x, y, age, flashes=self._comfort.flashes)

    def _leap_height(self) -> int:
        """A parabola, which reaches its peak half way."""
        world = self._world
        leap = world.flights.get(self.seat) or world.hops[self.seat]
        peak = FLIGHT_HEIGHT if self.seat in world.flights else HOP_HEIGHT
        return 4 * peak * leap.elapsed * (leap.ticks - leap.elapsed) // leap.ticks**2

    def _figure(self, x: int, y: int, age: int, held: Animation | None) -> list[Blit]:
        """The runner in its pose, and the item in its hand."""
        pose = self._poses.pose(age, self._in_peril)
        animation, frame = self._sprites[pose.animation], pose.frame
        if frame is None:
            frame = animation.index(age + OUT_OF_STEP_TICKS * self.seat)
        image = animation.frames[frame]
        left, top = x - animation.anchor[0], y - animation.anchor[1]
        if age < self._flash_until:
            image = whitened(image)
        elif self._is_shoving():
            image = haloed(image, GOLD)
        elif self._comfort.high_contrast:
            image = haloed(image)
        blits = [(image, (left, top))]
        if pose is TEETERING:
            wobble = sheet("effects")["wobble"]
            side = len(wobble.frames) * frame // len(animation.frames)
            blits.append(wobble.frame_at(x, y - MIDDLE_UP, side))
        if held:
            if self._world.bodies[self.seat].facing[0] < 0:
                held = mirrored(held)
            across, down = animation.marks["hand"][frame]
            blits.append(held.frame_at(left + across, top + down, self._poses.held_item_frame(age)))
        return blits

    def _draw_fallen(self, layers: Layers, cause: Cause, x: int, y: int) -> None:
        age = self._ticks_out_of_play
        if cause is Cause.EDGE:
            if age < FALL_TICKS:
                dropped = age * age // FALL_SLOWNESS
                layers.above.append(self._sprites["fall"].at(x, y + dropped, age))
        elif age < BODY_TICKS or self._world.is_race:
            pose = "squashed" if cause in (Cause.CHASER, Cause.CART) else "dizzy"
            image, corner = self._sprites[pose].at(x, y, age)
            layers.ground.append((image if age < FALL_TICKS else greyed(image), corner))


def see_through_runner(like: RunnerSprite, world: World, camera: Camera) -> list[Blit]:
    """The same runner in another world, such as a replay of an earlier run."""
    body, sprites = world.bodies[like.seat], like.identity.character.sprites
    x, y = camera.point(body.x, body.y)
    pose = sprites["ride_sit" if like.seat in world.rides else "run_up"]
    image, corner = pose.at(x, y + FEET, world.tick)
    return [(faded(image), corner)]
