"""What is drawn over a round: cards, the progress strip, and the line that says what happened."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.events import Event, Happening
from game.core.world import World
from game.modes import DUEL
from game.rules.grid import TICKS_PER_SECOND, TILE
from game.rules.outcome import Cause
from game.view.card import Card
from game.view.cast import Billing
from game.view.narration import fate_in_full
from game.view.panels import panel
from game.view.scene import Scene
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, HEIGHT, MIDDLE, WIDTH
from game.view.text import heading, label, width_of
from game.view.wheel import wheel_blits

CLOCK = Rect(MIDDLE - 26, 4, 52, 28)
NEWS_TICKS = 170
NEWS_WIDTH = 340
STRIP = Rect(WIDTH - 26, 80, 12, 200)
STRIP_FINISH, STRIP_START = STRIP.y + 12, STRIP.y + 194


class Hud:
    def __init__(self, billings: Sequence[Billing], chase: World) -> None:
        self._billings, self._chase = billings, chase
        self._cards = [Card(seat, billing) for seat, billing in enumerate(billings)]
        self._news: list[tuple[str, int]] = []

    def notice(self, scene: Scene, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind is Happening.WENT_OUT and event.runner is not None:
                cause, scenery = Cause(event.detail), scene.mode.scenery
                line = fate_in_full(cause, event.runner, event.culprit, self._billings, scenery)
                self._news = [*self._news[-1:], (line, scene.world.tick + NEWS_TICKS)]

    def draw(self, target: Surface, scene: Scene) -> None:
        world, blits = scene.world, []
        for seat, card in enumerate(self._cards):
            theirs = world if seat in world.health else self._chase
            blits += card.blits(theirs, scene.age, flashes=scene.comfort.flashes)
        if world.course.finish_row is not None:
            blits += self._strip(scene, world.course.finish_row)
        if world.picks:
            blits += wheel_blits(world, self._billings)
        elif scene.mode is DUEL:
            left = world.began_at + world.rules.duel.time_limit - world.tick
            seconds = str(-(-left // TICKS_PER_SECOND))
            blits += (panel(CLOCK, "banner"), heading(seconds, CLOCK, GOLD))
        lines = [line for line, until in self._news if world.tick < until]
        for number, line in enumerate(reversed(lines)):
            box = Rect(0, HEIGHT - 26 - 22 * number, min(width_of(line), NEWS_WIDTH - 20) + 20, 20)
            box.centerx = MIDDLE
            blits += (
                panel(box, "banner"),
                label(line, box.inflate(-20, 0)),
            )
        target.fblits(blits)

    def _strip(self, scene: Scene, finish_row: int) -> list[Blit]:
        world, interface = scene.world, sheet("interface")
        scale = (STRIP_START - STRIP_FINISH) / (finish_row * TILE)

        def height(entity: int) -> int:
            return STRIP_START - round(max(0, world.bodies[entity].y) * scale)

        blits = [interface["strip"].at(*STRIP.topleft)]
        for chaser in world.chasers:
            pin = interface[f"pin_{scene.mode.scenery}"]
            blits.append(pin.at(STRIP.centerx, height(chaser) + 5))
        for seat, billing in enumerate(self._billings):
            if seat not in world.fates:
                x = STRIP.centerx + (-13, 13, -5, 5)[seat]
                blits.append(billing.character.sprites["pin"].at(x, height(seat) - 2))
        return blits
