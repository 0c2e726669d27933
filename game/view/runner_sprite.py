"""Draws one seat: its runner, with what it rides and its labels, or else its exit and its ghost."""

from dataclasses import dataclass

from pygame import Surface

from game.ai.traits import Habit, load_traits
from game.core.components import NEVER
from game.core.events import Event, Happening
from game.core.queries import chaser_lead
from game.core.store import Entity
from game.core.world import World
from game.match.stand_ins import vehicle_shown
from game.rules.grid import TILE
from game.view.badge import badge
from game.view.camera import Camera
from game.view.cast import Identity
from game.view.clockwork import key_blit
from game.view.comfort import Comfort
from game.view.exits import Exit, arc
from game.view.gauges import GAUGES_DOWN, gauges
from game.view.ghosts import RISEN_AT, GhostSprite
from game.view.keyed_cache import KeyedCache
from game.view.layers import Layers
from game.view.offers import offer_picture, offer_to
from game.view.places import Places
from game.view.refusal import Refusal
from game.view.runner_figure import RunnerFigure
from game.view.runner_pose import FEET, HEAD, has_won
from game.view.runner_signs import MIDDLE_UP, bubble, draw_meter, draw_signs
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Animation, Blit, joined, sheet
from game.view.style import Point
from game.view.things import held_item

PANIC_LEAD = TILE * 3 // 2
MOST_NEIGHBOURS = 2
"""With more, there is no room for a whole badge."""

# In pixels.
HOP_HEIGHT, FLIGHT_HEIGHT = 7, 12
CROWN_UP = HEAD + 3
RING_DOWN = 6


def in_peril(world: World, runner: Entity) -> bool:
    lead = chaser_lead(world, runner)
    return lead is not None and lead < PANIC_LEAD and runner in world.in_play


@dataclass(frozen=True, slots=True)
class Accessories:
    badge: Animation
    held_item: Animation | None


class RunnerSprite:
    def __init__(
        self,
        world: World,
        seat: Entity,
        identity: Identity,
        scenery: SceneryPictures,
        comfort: Comfort,
        places: Places,
    ) -> None:
        self.seat, self.identity = seat, identity
        self.shown_seat = identity.shown_seat(seat)
        self._world, self._comfort, self._places = world, comfort, places
        self._scenery = scenery
        ring = sheet("interface")[f"ring_{identity.character.trim}"]
        self._ring = joined(sheet("effects")["shadow"].at(0, 0), ring.at(0, 0))
        self.figure = RunnerFigure(world, seat, identity.character, comfort)
        self._accessories: KeyedCache[Accessories] = KeyedCache()
        self._glanced_at = NEVER
        habit = load_traits().personality(identity.character.personality).habit
        self._has_a_key = habit is Habit.RUNS_DOWN and not world.turn
        self.refusal: Refusal | None = None
        """A human's last press that came to nothing, for as long as that shows."""
        self.offer: Surface | None = None
        """The picture of a button that a human could press now."""
        self._gauges: Animation | None = None
        self._foot = GAUGES_DOWN if identity.prompt else RING_DOWN
        """Pixels below its feet at which there is room for something else."""
        self._ticks_past_the_line = 0
        self._exit: Exit | None = None
        self._ghost: GhostSprite | None = None
        self.in_peril = False
        self.tick()
        self.glance()

    def notice(self, event: Event, age: int) -> None:
        self.figure.notice(event, age)
        if event.runner != self.seat:
            return
        if event.kind is Happening.GLANCED_OFF:
            self._glanced_at = age
        elif event.kind is Happening.REFUSED and self.identity.prompt:
            self.refusal = Refusal(event.cells[0] if event.cells else None)

    def tick(self) -> None:
        world, seat = self._world, self.seat
        if self.refusal:
            self.refusal = self.refusal.older()
        if self._exit:
            self._exit.tick()
            if self._ghost:
                self._ghost.tick()
        elif seat in world.fates:
            self._exit = Exit(world, seat, self.identity.character.sprites)
            if seat in world.ghosts:
                self._ghost = GhostSprite(world, seat, self.identity)
        elif seat in world.finished_at:
            self._ticks_past_the_line += 1

    def glance(self) -> None:
        """Reads what changes slowly. Every few ticks is enough, and whenever something happens."""
        world, seat, prompt = self._world, self.seat, self.identity.prompt
        self.in_peril = in_peril(world, seat)
        # In Orders mode nothing recharges, and what a player may order is on their panel.
        if prompt and not world.turn:
            offer, colour = offer_to(world, seat), self.identity.character.colour
            self.offer = offer_picture(offer, prompt, colour) if offer else None
            self._gauges = gauges(world, seat, self.refusal) if seat in world.in_play else None

    def feet(self, camera: Camera) -> Point:
        x, y = self._exit.ground(camera) if self._exit else camera.entity(self.seat)
        across, down = self._places.offsets[self.seat]
        return x + across, y + down + FEET

    def middle(self, camera: Camera) -> Point:
        """Of its body, or of its ghost once that has risen."""
        if self._ghost and self._exit and self._exit.since >= RISEN_AT:
            return self._ghost.point(camera)
        x, y = self.feet(camera)
        return x, y - MIDDLE_UP

    def beneath(self, camera: Camera) -> Point:
        """Where its caption hangs."""
        x, y = self.middle(camera)
        return x, y + MIDDLE_UP + (0 if self._exit else self._foot) + 1

    def draw(self, layers: Layers, camera: Camera, age: int) -> None:
        world, seat = self._world, self.seat
        x, ground_y = self.feet(camera)
        if self._exit:
            self._exit.draw(layers, x, ground_y)
            if self._ghost:
                self._ghost.draw(layers, camera, age)
            return
        ground_y -= min(self._ticks_past_the_line, camera.tile_height)
        layers.ground.append(self._ring.at(x, ground_y))

        y = ground_y
        if flight := world.flights.get(seat):
            y -= arc(FLIGHT_HEIGHT, flight.elapsed, flight.ticks)
        elif (hop := world.hops.get(seat)) and not hop.carried:
            y -= arc(HOP_HEIGHT, hop.elapsed, hop.ticks)
        if seat in world.rides:
            vehicle = self._scenery[vehicle_shown(world.rides[seat].vehicle, world.rules)]
            layers.effects.append(vehicle.at(x, ground_y, age))
            _, saddle_y = vehicle.marks["seat"][0]
            y += saddle_y - vehicle.anchor[1]
        shown = world.health[seat].hp, world.items.get(seat), self._places.neighbours[seat]
        accessories = self._accessories.get(shown, self._make_accessories)
        across, down = self.refusal.lean() if self.refusal else (0, 0)
        layers.standing[ground_y] += self.figure.blits(
            (x + across, y + down), age, accessories.held_item, in_peril=self.in_peril
        )
        if seat in world.in_play and not world.outcome:
            layers.labels.append(accessories.badge.at(x, y - HEAD))
            self._draw_condition(layers, x, y, ground_y, age)
        elif has_won(world, seat):
            layers.labels.append(sheet("interface")["crown"].at(x, y - CROWN_UP))

    def _draw_condition(self, layers: Layers, x: int, y: int, ground_y: int, age: int) -> None:
        world, seat = self._world, self.seat
        draw_signs(layers, world, seat, x, y, age, self.in_peril)
        draw_meter(layers, world, seat, x, ground_y + self._foot)
        if self._has_a_key:
            layers.labels.append(key_blit(world.tick, x, y))
        if seat in world.immune:
            layers.effects += self._bubble(x, y, age)
        if self._gauges:
            layers.labels.append(self._gauges.at(x, ground_y))
        if self.refusal:
            layers.above.append(self.refusal.cross(x, y))

    def _make_accessories(self) -> Accessories:
        world, seat = self._world, self.seat
        item, cramped = world.items.get(seat), self._places.neighbours[seat] > MOST_NEIGHBOURS
        return Accessories(
            badge(world, seat, self.identity, cramped=cramped),
            held_item(item) if item else None,
        )

    def _bubble(self, x: int, y: int, age: int) -> list[Blit]:
        struck, since = sheet("effects")["bubble_struck"], age - self._glanced_at
        if since < struck.duration:
            return [struck.at(x, y - MIDDLE_UP, since)]
        return bubble(self._world, self.seat, x, y, age, flashes=self._comfort.flashes)
