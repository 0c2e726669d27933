"""The seconds before a round or a duel, in which each player finds their runner."""

from pygame import Rect

from game.audio.mixer import Mixer
from game.core.command import ATTACK, CONVERT, LEFT, RIGHT, SHOVE
from game.view.panels import panel
from game.view.prompts import hint_row
from game.view.scene import Scene
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, MIDDLE, PALE
from game.view.text import heading, label, width_of

BEAT = 0.7
NUMBER = MIDDLE, 76
OPENING = (("count_3", "count"), ("count_2", "count"), ("count_1", "count"), ("count_go", "go"))
AFTER_READING = (("", ""), ("", ""), *OPENING)
BEFORE_PICK = (("count_duel", "duel"), ("count_duel", ""), ("", ""))
BEFORE_FIGHT = (("count_duel", "duel"), ("count_duel", ""), ("count_fight", "go"))
AFTER_PICK = (("count_2", "count"), ("count_1", "count"), ("count_fight", "go"))


class Countdown:
    """Each beat is a picture and a sound. Play starts as the last beat does."""

    def __init__(
        self,
        beats: tuple[tuple[str, str], ...],
        mixer: Mixer,
        *,
        titled: bool = False,
        helpful: bool = False,
    ) -> None:
        """A helpful one shows each player their buttons."""
        self._beats, self._mixer, self._titled, self._helpful = beats, mixer, titled, helpful
        self._beat, self._into_beat = -1, BEAT
        self.holding, self.finished = bool(beats), not beats

    def update(self, seconds: float) -> None:
        self._into_beat += min(seconds, 0.1)
        if self._into_beat >= BEAT:
            self._beat, self._into_beat = self._beat + 1, 0
            beats_left = len(self._beats) - self._beat
            self.holding, self.finished = beats_left > 1, beats_left < 1
            for _, sound in self._beats[self._beat : self._beat + 1]:
                self._mixer.play(sound)

    def blits(self, scene: Scene) -> list[Blit]:
        blits = []
        for sprite, _ in self._beats[self._beat : self._beat + 1]:
            drop = round(max(0, 1 - self._into_beat * 10) ** 2 * 18)
            if sprite:
                blits.append(sheet("interface")[sprite].at(NUMBER[0], NUMBER[1] - drop))
        if self.holding and not scene.world.picks:
            blits += self._call_outs(scene)
        if self.holding and self._titled:
            box = Rect(MIDDLE - 170, 4, 340, 40)
            blits += (
                panel(box, "banner"),
                heading(scene.mode.title, (box.x + 8, box.y + 2, box.width - 16, 22), GOLD),
                label(scene.mode.about, (box.x + 8, box.y + 24, box.width - 16, 12), PALE),
            )
        return blits

    def _call_outs(self, scene: Scene) -> list[Blit]:
        blits: list[Blit] = []
        for seat, runner_sprite in scene.runner_sprites.items():
            identity = runner_sprite.identity
            if not identity.prompt:
                continue
            x, y = runner_sprite.feet(scene.camera)
            # Neighbours' names are staggered, since a name is wider than a lane.
            rise = 66 + 20 * (scene.world.footing[seat].cell[0] % 2) + scene.age // 10 % 2
            box = Rect(0, y - rise, width_of(identity.name) + 16, 18)
            box.centerx = x
            blits += (
                panel(box, "button"),
                label(identity.name, box, identity.character.colour),
                label("↓", (x - 6, box.bottom - 2, 13, 12), identity.character.colour),
            )
            if not self._helpful:
                continue
            jobs = {LEFT: "", RIGHT: "Hop", SHOVE: "Shove", ATTACK: "Attack", CONVERT: "Guard"}
            hints = {identity.prompt(job): words for job, words in jobs.items()}
            help_box = Rect(500 if seat % 2 else 4, 234 if seat >= 2 else 56, 136, 70)
            blits.append(panel(help_box, "banner"))
            rows = list(hints.items())
            for line, row in enumerate([rows[:-3], *([hint] for hint in rows[-3:])]):
                blits += hint_row(
                    row, (help_box.x + 12, help_box.y + 5 + 15 * line, 116, 15), "left"
                )
        return blits
