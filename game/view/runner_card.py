"""A runner's corner card: its face, and the meters over that."""

from functools import lru_cache
from math import ceil

from pygame import Rect, Surface

from game.core.store import Entity
from game.core.world import World
from game.scenery.scenery import Scenery
from game.view.badge import LOW_HP
from game.view.cast import Identity
from game.view.keyed_cache import KeyedCache
from game.view.layout import inset
from game.view.refusal import Refusal
from game.view.runner_card_face import FaceContents, draw_face
from game.view.runner_sprite import in_peril
from game.view.sprites import Animation, Blit, joined, sheet
from game.view.style import SIZE, Point
from game.view.teams import TeamLook

CARD_SIZE = 136, 50
CARD_AREA = inset(Rect((0, 0), SIZE), 4, 4)
"""Each card is in a corner of this."""
ACTION_DIAL = 120, 5
HOPS_LEFT, HOPS_TOP, HOP_SPACING = 17, 37, 8
STRIDE_GAUGE = 115, 27
EMBLEM_REACH, EMBLEM_TOP = 8, 11
BLINK_TICKS = 8
ALARMING_FRACTION = 3
"""Low health raises the alarm only if it is also down to a third."""


class RunnerCard:
    def __init__(
        self, seat: Entity, identity: Identity, team: TeamLook | None, scenery: Scenery
    ) -> None:
        self._scenery = scenery
        self._seat, self._identity, self._team = seat, identity, team
        self._box = Rect(CARD_AREA.topleft, CARD_SIZE)
        self._corner = identity.shown_seat(seat)
        if self._corner % 2:
            self._box.right = CARD_AREA.right
        if self._corner >= 2:
            self._box.bottom = CARD_AREA.bottom
        self._face: KeyedCache[Surface] = KeyedCache()

    def row_beside(self, height: int, gap: int) -> Rect:
        """Below a card at the top of the screen, and above one at the bottom."""
        box = self._box
        top = box.bottom + gap if box.top == CARD_AREA.top else box.top - gap - height
        return Rect(box.x, top, box.width, height)

    def blits(
        self, world: World, age: int, refusal: Refusal | None, *, flashes: bool, strides: bool
    ) -> list[Blit]:
        seat, (x, y) = self._seat, self._box.topleft
        health = world.health[seat]
        playing = seat in world.in_play and not world.outcome
        alarmed = playing and (
            in_peril(world, seat) or health.hp <= min(LOW_HP, health.most // ALARMING_FRACTION)
        )
        contents = FaceContents(
            health.hp, health.most, world.items.get(seat), world.fates.get(seat), alarmed
        )
        face = self._face.get(
            contents, lambda: draw_face(seat, self._identity, self._team, contents, self._scenery)
        )
        blits = [(face, (x, y))]
        if playing:
            blits.append(self._meters(world, refusal).at(x, y))
        if playing and strides:
            blits.append(self._stride_gauge(world, x + STRIDE_GAUGE[0], y + STRIDE_GAUGE[1]))
        if alarmed and (age // BLINK_TICKS % 2 or not flashes):
            blits.append(sheet("interface")["card_alarm"].at(x, y))
        if self._team:
            blits.append(self._team.large_emblem.at(*self._emblem_place()))
        return blits

    def _emblem_place(self) -> Point:
        """On the edge that faces the track."""
        box = self._box
        x = box.left - EMBLEM_REACH if self._corner % 2 else box.right + EMBLEM_REACH
        return x, box.top + EMBLEM_TOP

    def _meters(self, world: World, refusal: Refusal | None) -> Animation:
        """How far the action has recharged, and which hops are ready."""
        stamina = world.stamina[self._seat]
        full = len(sheet("interface")["action"].frames) - 1
        ticks_to_wait = max(0, stamina.action_at - world.tick)
        frames_to_wait = min(full, ceil(full * ticks_to_wait / world.rules.timing.turn))
        dial, spent_hop = "action", "hop_empty"
        if refusal and refusal.hop:
            spent_hop = "hop_refused"
        elif refusal:
            dial = "action_refused"
        hops = tuple(["hop" if world.tick >= at else spent_hop for at in stamina.hops_at])
        return _meters_picture(dial, full - frames_to_wait, hops)

    def _stride_gauge(self, world: World, x: int, y: int) -> Blit:
        """Its last frame is for a stride in use, and the one before for a full charge."""
        gauge, charge = sheet("interface")["stride"], world.rules.stride.charge
        clean, full = world.stamina[self._seat].clean, len(gauge.frames) - 2
        if self._seat in world.striding:
            return gauge.frame_at(x, y, full + 1)
        return gauge.frame_at(x, y, full if clean >= charge else full * clean // charge)


@lru_cache(maxsize=256)
def _meters_picture(dial: str, dial_frame: int, hops: tuple[str, ...]) -> Animation:
    interface = sheet("interface")
    meters = [interface[dial].frame_at(*ACTION_DIAL, dial_frame)]
    for number, hop in enumerate(hops):
        meters.append(interface[hop].at(HOPS_LEFT + number * HOP_SPACING, HOPS_TOP))
    return joined(*meters)
