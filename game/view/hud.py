"""What is drawn over a round: cards, the progress strip, and the line that says what happened."""

from collections.abc import Sequence
from itertools import count

from pygame import Rect, Surface

from game.core.events import Event, Happening
from game.core.world import World
from game.match.replay import NEVER_REACHED
from game.modes import DUEL
from game.modes.duel import DUEL_FIGURES
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.view.cast import Identity
from game.view.clocks import seconds_left
from game.view.narration import fate_in_full
from game.view.orders import orders_blits, orders_preview
from game.view.panels import panel
from game.view.runner_card import RunnerCard
from game.view.scene import Scene
from game.view.sprites import Blit, joined, sheet
from game.view.style import GLANCE_TICKS, GOLD, MIDDLE, WIDTH
from game.view.text import LINE, heading, paragraph, wrapped
from game.view.wheel import wheel_blits

CLOCK = Rect(MIDDLE - 26, 4, 52, 28)
NEWS_TICKS = 170
NEWS = Rect(4, 76, 136, 48)
STRIP = Rect(WIDTH - 28, 80, 12, 200)
STRIP_FINISH, STRIP_START = STRIP.y + 12, STRIP.y + 194


class Hud:
    def __init__(self, identities: Sequence[Identity], chase: World) -> None:
        self._identities, self._chase = identities, chase
        self._cards = [RunnerCard(seat, identity) for seat, identity in enumerate(identities)]
        self._gauges: list[Blit] = []
        self._gauged_at: object = None
        self._news: dict[int, tuple[list[Blit], int]] = {}
        """By slot from the top: a bulletin, and the tick at which it goes."""

    def notice(self, scene: Scene, events: Sequence[Event]) -> None:
        self._gauged_at = None
        for event in events:
            if event.kind is Happening.WENT_OUT and event.runner is not None:
                cause, chaser = Cause(event.detail), scene.mode.chaser_name
                line = fate_in_full(cause, event.runner, event.culprit, self._identities, chaser)
                now = scene.world.tick
                taken = {slot for slot, (_, until) in self._news.items() if now < until}
                slot = next(slot for slot in count() if slot not in taken)
                box = NEWS.move(0, NEWS.height * slot)
                self._news[slot] = _bulletin(line, box), now + NEWS_TICKS

    def draw(self, target: Surface, scene: Scene) -> None:
        """The gauges are read again at each glance, and whenever something happens."""
        turn = scene.world.turn
        moment = scene, scene.age // GLANCE_TICKS, turn and turn.stage
        if moment != self._gauged_at:
            self._gauged_at, self._gauges = moment, self._read_gauges(scene)
        target.fblits(self._gauges)
        if turn:
            target.fblits(orders_preview(scene, turn))

    def _read_gauges(self, scene: Scene) -> list[Blit]:
        world, blits = scene.world, []
        for seat, card in enumerate(self._cards):
            theirs = world if seat in world.health else self._chase
            blits += card.blits(theirs, scene.age, flashes=scene.comfort.flashes)
        if world.course.finish_row and world.course.finish_row < NEVER_REACHED:
            blits += self._strip(scene, world.course.finish_row)
        blits += scene.mode_view.gauges()
        if world.turn:
            blits += orders_blits(scene, world.turn, [card.box for card in self._cards])
        if world.picks:
            blits += wheel_blits(world, self._identities)
        elif scene.mode is DUEL:
            left = world.began_at + DUEL_FIGURES.of(world.rules).time_limit - world.tick
            blits += (panel(CLOCK, "banner"), heading(str(seconds_left(left)), CLOCK, GOLD))
        for line, until in self._news.values():
            if world.tick < until:
                blits += line
        return blits

    def _strip(self, scene: Scene, finish_row: int) -> list[Blit]:
        world, interface = scene.world, sheet("interface")
        scale = (STRIP_START - STRIP_FINISH) / (finish_row * TILE)

        def height(entity: int) -> int:
            return STRIP_START - round(max(0, world.bodies[entity].y) * scale)

        frame = panel(STRIP.inflate(26, 14), "banner"), interface["strip"].at(*STRIP.topleft)
        blits = [joined(*frame).at(0, 0)]
        for chaser in world.chasers:
            blits.append(scene.mode_view.chaser_pin().at(STRIP.centerx, height(chaser) + 5))
        for seat, identity in enumerate(self._identities):
            if seat not in world.fates:
                x = STRIP.centerx + (-11, 11, -4, 4)[seat]
                blits.append(identity.character.sprites["pin"].at(x, height(seat) - 2))
        return blits


def _bulletin(line: str, box: Rect) -> list[Blit]:
    words = box.inflate(-16, 0)
    words.height = LINE * min(len(wrapped(line, words.width)), 3)
    return [panel(words.inflate(16, 10), "banner"), *paragraph(line, words, align="centre")]
