"""A newly opened look takes a bow, between rounds. It takes no press, so it holds nobody up."""

from pygame import Rect, Surface

from game.audio.mixer import Mixer
from game.match.feats import Feat, load_prizes
from game.rules.grid import TICKS_PER_SECOND
from game.screens.base_screen import BaseScreen
from game.screens.earning.pictures import in_shadow, medal
from game.screens.earning.unlocks import LOOKS, Unlocks
from game.screens.results.confetti import Confetti
from game.screens.results.motion import Beat, between, smooth, springy
from game.storage.profiles import Profiles
from game.storage.stored import Stored
from game.view.cast import Character
from game.view.frame_time import capped
from game.view.layout import GAP, Column, point_within, within
from game.view.panels import panel
from game.view.sprites import Blit, doubled, picture
from game.view.style import GOLD, MIDDLE, PALE

ARRIVAL, UNVEILED, DEPARTURE = Beat(0, 0.35), 0.8, Beat(3.4, 0.25)
BOX = Rect(MIDDLE - 160, 4, 320, 96)
# The parts of the box.
STAGE = Rect(8, 8, 96, 80)
STAGE_IN_PICTURE = Rect(36, 26, *STAGE.size)
FEET = STAGE.centerx, STAGE.bottom - 4
WORDS = Rect(108, 10, 204, 76)
MEDAL = STAGE.right, STAGE.bottom - 10


class Celebration:
    def __init__(self, profiles: Stored[Profiles], mixer: Mixer) -> None:
        self._profiles, self._mixer = profiles, mixer
        self.look: Character | None = None
        self._earner = ""
        self._confetti = Confetti()
        self._seconds = 0.0
        self._looks_in: float | None = None
        """How soon it will look for something new, if it is to."""

    def watch(self, screen: BaseScreen) -> None:
        """The screen has changed. A bow that has begun goes on, unless the new one is busy."""
        self._looks_in = screen.celebrates_after if screen.celebrates else None
        if not screen.celebrates:
            self.look = None

    def update(self, seconds: float) -> None:
        if self.look:
            self._bow(self.look, capped(seconds))
        elif self._looks_in is not None:
            self._looks_in -= capped(seconds)
            if self._looks_in <= 0:
                self._begin()

    def draw(self, target: Surface) -> None:
        if not self.look:
            return
        character, seconds = self.look, self._seconds
        share = springy(ARRIVAL.share(seconds)) - smooth(DEPARTURE.share(seconds))
        box = BOX.move(0, between(-BOX.bottom, 0, share))
        pose = character.sprites["cheer"]
        if seconds < UNVEILED:
            pose = in_shadow(character.sprites["idle_down"])
        elif seconds < DEPARTURE.start:
            target.fblits(self._confetti.blits(seconds - UNVEILED))
        spotlight = picture("menu_pictures", "spotlight")
        target.blit(*panel(box))
        target.blit(spotlight, within(box, STAGE), STAGE_IN_PICTURE)
        target.blit(*doubled(pose).at(*point_within(box, FEET), int(seconds * TICKS_PER_SECOND)))
        slide = box.y - BOX.y
        target.fblits([(image, (x, y + slide)) for image, (x, y) in self._words(character)])

    def _begin(self) -> None:
        profiles = self._profiles.value
        unlocks = Unlocks(profiles)
        shown = {look for profile in profiles.players.values() for look in profile.shown}
        earned = [one for one in LOOKS if one.look in unlocks.earners and unlocks.is_open(one)]
        self.look = next((one for one in earned if one.look not in shown), None)
        self._seconds, self._looks_in = 0, None
        if self.look:
            self._earner = unlocks.earners[self.look.look]

    def _bow(self, character: Character, seconds: float) -> None:
        before, self._seconds = self._seconds, self._seconds + seconds
        # One that is cut short before anyone has seen who it is comes again.
        if before < UNVEILED <= self._seconds:
            self._mixer.play("unlock")
            with self._profiles.editing() as profiles:
                profiles.of(self._earner).shown.append(character.look)
        if self._seconds >= DEPARTURE.end:
            self._begin()

    def _words(self, character: Character) -> list[Blit]:
        """Where they are once the box has arrived."""
        prize, column = load_prizes().by_reward[character.look], Column(within(BOX, WORDS))
        title = character.title if self._seconds >= UNVEILED else "?"
        earned = f"earned {prize.title}" if isinstance(prize, Feat) else "passed a milestone"
        return [
            medal(prize).at(*point_within(BOX, MEDAL)),
            column.line("A new outfit!" if character.outfit else "A new runner!", GOLD),
            column.heading(title, character.colour, gap=GAP),
            column.line(f"{self._earner} {earned}", gap=2 * GAP),
            column.line(prize.task, PALE, gap=2),
        ]
