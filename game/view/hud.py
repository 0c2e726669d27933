"""What is drawn over a round: cards, the progress strip, and news of who is out."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.events import Event, Happening
from game.core.world import World
from game.modes import DUEL
from game.modes.duel import DUEL_FIGURES
from game.modes.race import RaceMode
from game.rules.outcome import Cause
from game.scenery.scenery import Scenery
from game.view.cast import Identity
from game.view.clocks import seconds_left
from game.view.keyed_cache import KeyedCache
from game.view.narration import fate_in_full
from game.view.news import News
from game.view.order_preview import order_preview
from game.view.orders import orders_blits
from game.view.panels import panel
from game.view.progress_strip import progress_strip
from game.view.runner_card import RunnerCard
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GLANCE_TICKS, GOLD, MIDDLE
from game.view.teams import team_look
from game.view.text import heading
from game.view.wheel import wheel_blits

CLOCK = Rect(MIDDLE - 26, 4, 52, 28)


class Hud:
    def __init__(self, identities: Sequence[Identity], chase: World, scenery: Scenery) -> None:
        """The scenery is that of the chase, which the round leaves for a duel."""
        self._identities, self._chase = identities, chase
        self._cards = [
            RunnerCard(seat, identity, team_look(chase, seat), scenery)
            for seat, identity in enumerate(identities)
        ]
        self._news = News()
        self._times_notified = 0
        self._blits: KeyedCache[list[Blit]] = KeyedCache()

    def notice(self, scene: Scene, events: Sequence[Event]) -> None:
        self._times_notified += 1
        for event in events:
            if event.kind is Happening.WENT_OUT and event.runner is not None:
                cause, scenery = Cause(event.detail), scene.scenery
                line = fate_in_full(cause, event.runner, event.culprit, self._identities, scenery)
                self._news.add(line, scene.world.tick, scene.mode_view.news_slots)

    def row_beside(self, seat: int, height: int, gap: int) -> Rect:
        return self._cards[seat].row_beside(height, gap)

    def draw(self, target: Surface, scene: Scene) -> None:
        """It is laid out again every few ticks, and whenever something happens."""
        turn = scene.world.turn
        stage = turn.stage if turn else None
        moment = scene, scene.age // GLANCE_TICKS, stage, self._times_notified
        target.fblits(self._blits.get(moment, lambda: self._lay_out(scene)))
        if turn:
            target.fblits(order_preview(scene, turn))

    def _lay_out(self, scene: Scene) -> list[Blit]:
        world, blits = scene.world, []
        flashes, strides = scene.comfort.flashes, _has_strides(scene)
        for seat, card in enumerate(self._cards):
            # Those who are not in a duel keep the card that they had at the end of the chase.
            theirs = world if seat in world.health else self._chase
            refusal = scene.runner_sprites[seat].refusal if theirs is world else None
            blits += card.blits(theirs, scene.age, refusal, flashes=flashes, strides=strides)
        blits += progress_strip(scene, self._identities)
        blits += scene.mode_view.gauges()
        if world.turn:
            blits += orders_blits(scene, world.turn, self._cards)
        if world.picks:
            blits += wheel_blits(world, self._identities)
        elif scene.mode is DUEL:
            blits += _duel_clock(world)
        return blits + self._news.blits(world.tick)


def _has_strides(scene: Scene) -> bool:
    mode, world = scene.mode, scene.world
    if world.turn or not isinstance(mode, RaceMode):
        return False
    return mode.figures(world.rules).stride_speed > 0


def _duel_clock(world: World) -> list[Blit]:
    ticks_left = world.began_at + DUEL_FIGURES.of(world.rules).time_limit - world.tick
    return [panel(CLOCK, "banner"), heading(str(seconds_left(ticks_left)), CLOCK, GOLD)]
