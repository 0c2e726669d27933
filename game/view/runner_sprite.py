"""Draws one runner: its pose, what it holds, and the signs around it."""

from game.core.command import DOWN
from game.core.events import Event, Happening
from game.core.queries import chaser_lead
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE
from game.rules.outcome import Cause, Verdict
from game.rules.weapons import Item
from game.view.badge import badge, meter
from game.view.camera import Camera
from game.view.cast import Identity
from game.view.layers import Layers
from game.view.sprites import (
    Animation,
    Blit,
    faded,
    greyed,
    haloed,
    joined,
    mirrored,
    sheet,
    whitened,
)
from game.view.style import WHITE, Point

FEET = 5
"""Pixels below a tile's middle at which a runner stands."""
HEAD = 31
PANIC_LEAD = TILE * 3 // 2
FOLLOW_THROUGH = 12
FLASH = 5
ELBOW_ROOM = 11
LINGER = 90
FALL = 28
HOP_HEIGHT, FLIGHT_HEIGHT = 7, 12

_FACINGS = {(0, 1): "up", (0, -1): "down"}
_GESTURES = {Happening.ATTACKED: "attack", Happening.WHIFFED: "shove", Happening.HURT: "hurt"}
_GESTURES |= {Happening.BLOCKED: "guard", Happening.CONVERTED: "guard"}

Pose = tuple[Animation, int]


def in_peril(world: World, runner: Entity) -> bool:
    lead = chaser_lead(world, runner)
    return lead is not None and lead < PANIC_LEAD and runner in world.in_play


class RunnerSprite:
    """Remembers only what the world does not: what the runner has just done."""

    def __init__(
        self, world: World, seat: Entity, identity: Identity, scenery: str, *, halo: bool
    ) -> None:
        self.seat, self.identity, self._halo = seat, identity, halo
        self._world, self._sprites, self._scenery = (
            world,
            identity.character.sprites,
            sheet(scenery),
        )
        interface, trim = sheet("interface"), identity.character.trim
        self._effects = sheet("effects")
        self._ring = joined(self._effects["shadow"].at(0, 0), interface[f"ring_{trim}"].at(0, 0))
        self._gesture, self._gesture_age, self._flash = "", FOLLOW_THROUGH, 0
        self._retired_for = self._room_wanted = self._company = 0
        self._in_peril = in_peril(world, seat)
        self._dressed_for: object = None
        self.nudge = 0
        """Pixels aside, so that two runners on one tile are both seen."""

    def notice(self, event: Event, *, flashes: bool) -> None:
        if event.runner == self.seat and event.kind in _GESTURES:
            self._gesture, self._gesture_age = _GESTURES[event.kind], 0
            if event.kind is Happening.HURT and flashes:
                self._flash = FLASH
        elif event.culprit == self.seat and event.kind is Happening.SHOVED:
            self._gesture, self._gesture_age = "shove", 0

    def tick(self, *, glancing: bool) -> None:
        world, seat = self._world, self.seat
        self._gesture_age += 1
        self._flash -= self._flash > 0
        self._retired_for += seat not in world.in_play
        if glancing:
            self._in_peril = in_peril(world, seat)
            self._make_room()
        if self.nudge != self._room_wanted:
            self.nudge += max(-2, min(2, self._room_wanted - self.nudge))

    def _make_room(self) -> None:
        world, seat = self._world, self.seat
        mine, side, company = world.bodies[seat], 0, 0
        for other in world.health if seat in world.finished_at else world.in_play:
            body = world.bodies[other]
            if (
                other != seat
                and abs(body.y - mine.y) < TILE * 0.7
                and abs(body.x - mine.x) < HALF_TILE
            ):
                side += 1 if other < seat else -1
                company += 1
        self._room_wanted, self._company = side * ELBOW_ROOM * 2 // (1 + abs(side)), company

    def feet(self, camera: Camera) -> Point:
        x, y = camera.entity(self.seat)
        return x + self.nudge, y + FEET

    def draw(self, layers: Layers, camera: Camera, age: int) -> None:
        world, seat = self._world, self.seat
        x, y = self.feet(camera)
        if fate := world.fates.get(seat):
            if not fate.began_as_ghost:
                self._draw_fallen(layers, fate.cause, x, y)
            return
        if seat in world.finished_at:
            y -= min(self._retired_for, camera.tile_height)
        if self._dressed_for != (
            now := (world.health[seat].hp, world.items.get(seat), self._company)
        ):
            self._dressed_for, self._held = now, _held_picture(world.items.get(seat))
            self._badge = badge(world, seat, self.identity.character.trim, self._company)
        layers.ground.append(self._ring.at(x, y))
        parts: list[Blit] = []
        top = y - self._height() if seat in world.flights or seat in world.hops else y
        if ride := world.rides.get(seat):
            vehicle = self._scenery[ride.vehicle]
            parts.append(vehicle.at(x, y, age))
            top += vehicle.marks["seat"][0][1] - vehicle.anchor[1]
        pose, index = self._pose(age)
        image, corner = pose.frame_at(x, top, index)
        image = whitened(image) if self._flash else haloed(image) if self._halo else image
        parts.append((image, corner))
        if self._held:
            across, down = pose.marks["hand"][index]
            parts.append(self._hold(self._held, corner[0] + across, corner[1] + down))
        layers.standing.append((y, parts))
        if seat in world.in_play and not world.outcome:
            self._draw_conditions(layers, x, top, age)
            layers.labels.append(self._badge.at(x, top - HEAD))
        elif self._has_won():
            layers.labels.append(sheet("interface")["crown"].at(x, top - HEAD - 3))

    def _has_won(self) -> bool:
        outcome = self._world.outcome
        winner = outcome.winner if isinstance(outcome, Verdict) else None
        return winner is not None and self._world.teams[winner] == self._world.teams[self.seat]

    def _height(self) -> int:
        world = self._world
        leap = world.flights.get(self.seat) or world.hops[self.seat]
        peak = FLIGHT_HEIGHT if self.seat in world.flights else HOP_HEIGHT
        return 4 * peak * leap.elapsed * (leap.ticks - leap.elapsed) // leap.ticks**2

    def _pose(self, age: int) -> Pose:
        world, seat, sprites = self._world, self.seat, self._sprites
        way = world.bodies[seat].facing
        facing = _FACINGS.get(way) or ("left" if way[0] < 0 else "right")
        if world.outcome:
            name = "cheer" if self._has_won() else "dizzy" if seat in world.in_play else "idle_down"
        elif seat in world.flights or seat in world.stumbling:
            name = f"hurt_{facing}"
        elif wind_up := world.wind_ups.get(seat):
            return sprites[f"{'attack' if wind_up.weapon else 'shove'}_{facing}"], 0
        elif hop := world.hops.get(seat):
            return sprites[f"hop_{facing}"], (hop.elapsed > 1) + (hop.elapsed >= hop.ticks - 1)
        elif self._gesture_age < FOLLOW_THROUGH:
            pose = sprites[f"{self._gesture}_{facing}"]
            return pose, len(pose.frames) - 2 + 2 * self._gesture_age // FOLLOW_THROUGH
        elif ride := world.rides.get(seat):
            name = "ride_stand" if ride.vehicle == "skateboard" else "ride_sit"
        elif world.tick == world.began_at or world.picks:
            name = "idle_down"
        elif (
            world.turn
            or not world.is_race
            or (seat in world.in_play and world.intents[seat].steering & DOWN)
        ):
            name = f"idle_{facing}"
        else:
            name = "panic" if self._in_peril else "run_up"
        return sprites[name], sprites[name].index(age + 7 * seat)

    def _hold(self, held: Animation, x: int, y: int) -> Blit:
        world, seat = self._world, self.seat
        wind_up = world.wind_ups.get(seat)
        swinging = self._gesture == "attack" and self._gesture_age < FOLLOW_THROUGH
        index = 1 if wind_up and wind_up.weapon else 2 * swinging
        if world.bodies[seat].facing[0] < 0:
            held = mirrored(held)
        return held.frame_at(x, y, index)

    def _draw_conditions(self, layers: Layers, x: int, y: int, age: int) -> None:
        world, seat, effects = self._world, self.seat, self._effects
        if seat in world.super_rushing:
            layers.ground.append(effects["super_burst"].at(x, y - 6, age))
        elif seat in world.bursting or seat in world.rushing or seat in world.rides:
            layers.ground.append(effects["burst"].at(x, y - 4, age))
        if seat in world.slowed or seat in world.winded:
            layers.above.append(effects["slowed"].at(x, y - 1, age))
        if seat in world.stumbling:
            layers.above.append(effects["stars"].at(x, y - HEAD + 4, age))
        if (wind_up := world.wind_ups.get(seat)) and wind_up.frenzied:
            layers.above.append(effects["adrenaline"].at(x, y + 2, age))
        draft = world.stamina[seat].draft
        if draft and (charge := 16 * draft // world.rules.slipstream.charge):
            layers.above += (
                effects["wind"].at(x, y + 2, age),
                (meter(charge, 16, WHITE), (x - 9, y + 6)),
            )
        if self._in_peril:
            layers.labels.append(effects["alarm"].at(x - 13, y - HEAD + 6, age))

    def _draw_fallen(self, layers: Layers, cause: Cause, x: int, y: int) -> None:
        age = self._retired_for
        if cause is Cause.EDGE:
            if age < FALL:
                layers.above.append(self._sprites["fall"].at(x, y + age * age // 24, age))
        elif age < LINGER or self._world.is_race:
            pose = "squashed" if cause in (Cause.CHASER, Cause.CART) else "dizzy"
            image, corner = self._sprites[pose].at(x, y, age)
            layers.ground.append((image if age < FALL else greyed(image), corner))


def see_through_runner(like: RunnerSprite, world: World, camera: Camera) -> list[Blit]:
    """The same runner in another world, such as a replay of an earlier run."""
    body, sprites = world.bodies[like.seat], like.identity.character.sprites
    x, y = camera.point(body.x, body.y)
    pose = sprites["ride_sit" if like.seat in world.rides else "run_up"]
    image, corner = pose.at(x, y + FEET, world.tick)
    return [(faded(image), corner)]


def _held_picture(item: Item | None) -> Animation | None:
    if not item:
        return None
    return sheet("items")[f"guard_{item.kind}_held" if item.guard else f"{item.weapon.name}_held"]
