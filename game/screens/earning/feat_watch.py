"""Follows a round for its humans' feats: it announces them, and adds them to their profiles."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.core.events import Event
from game.match.feat_count import FeatCount
from game.match.feats import Feat, load_prizes
from game.match.round import Round
from game.screens.app import App
from game.screens.earning.pictures import medal
from game.screens.earning.unlocks import progress
from game.screens.seating.entrant import Entrant
from game.storage.profiles import Profile
from game.view.frame_time import capped
from game.view.hud import Hud
from game.view.orders import STATUS_HEIGHT
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD
from game.view.text import label

SECONDS_SHOWN = 3.0
PLATE_HEIGHT, PLATE_GAP = 20, 1
MEDAL_ROOM = 24


@dataclass(slots=True)
class Earner:
    name: str
    count: FeatCount
    to_go: dict[Feat, int]
    """How many more times each needed when the round began. It leaves once it is announced."""
    news: deque[Feat] = field(default_factory=deque)
    shown_for: float = 0


class FeatWatch:
    def __init__(
        self, app: App, game: Round, entrants: Sequence[Entrant], earlier: Sequence[Event]
    ) -> None:
        self._app, self._game = app, game
        self._was_decided = False
        self._earners: dict[int, Earner] = {}
        for seat, entrant in enumerate(entrants):
            if entrant.controls:
                profile = app.profiles.value.players.get(entrant.name) or Profile()
                to_go = {feat: feat.times - progress(feat, profile) for feat in load_prizes().feats}
                to_go = {feat: times for feat, times in to_go.items() if times}
                count = FeatCount(game, seat, earlier)
                self._earners[seat] = Earner(entrant.name, count, to_go)

    def void(self, seat: int) -> None:
        """A bot has stood in, so that seat earns nothing from this round."""
        self._earners.pop(seat, None)

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        is_newly_decided = self._game.result and not self._was_decided
        self._was_decided = bool(self._game.result)
        for earner in self._earners.values():
            if (events and earner.count.notice(events)) or is_newly_decided:
                self._announce(earner)
            if earner.news:
                earner.shown_for += capped(seconds)
                if earner.shown_for > SECONDS_SHOWN:
                    earner.news.popleft()
                    earner.shown_for = 0

    def keep(self) -> None:
        """Call it however the round ends. A second call adds nothing."""
        for earner in self._earners.values():
            profile = self._app.profiles.value.players.get(earner.name) or Profile()
            gains = {}
            for feat, times in earner.count.times().items():
                if gain := min(times, feat.times - progress(feat, profile)):
                    gains[feat.name] = gain
            if gains:
                with self._app.profiles.editing() as profiles:
                    for name, gain in gains.items():
                        profiles.of(earner.name).note_feat(name, gain)
        self._earners.clear()

    def blits(self, hud: Hud) -> list[Blit]:
        """Against each earner's own card, which is clear of the track, or beyond their orders."""
        gap = PLATE_GAP + (STATUS_HEIGHT if self._game.world.turn else 0)
        blits = []
        for seat, earner in self._earners.items():
            if earner.news:
                blits += _plate(earner.news[0], hud.row_beside(seat, PLATE_HEIGHT, gap))
        return blits

    def _announce(self, earner: Earner) -> None:
        for feat, times in earner.count.times().items():
            if feat in earner.to_go and times >= earner.to_go[feat]:
                del earner.to_go[feat]
                earner.news.append(feat)
                self._app.mixer.play("feat")


def _plate(feat: Feat, box: Rect) -> list[Blit]:
    words = Rect(box.x + MEDAL_ROOM, box.y, box.width - MEDAL_ROOM, box.height)
    return [
        panel(box, "button_focus"),
        medal(feat).at(box.x + MEDAL_ROOM // 2, box.centery),
        label(feat.title, words, GOLD),
    ]
