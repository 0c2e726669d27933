"""The end of a cup: the podium, and awards for what really happened."""

from collections.abc import Callable
from random import Random

from pygame import Rect, Surface

from game.levels.course import FixedCourse
from game.match.cup import Cup
from game.match.deeds import give_awards
from game.modes import DUEL
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.results.verdict import Onward, VerdictScreen
from game.screens.seating.party import Party
from game.tiled.library import duel_ring
from game.view.panels import panel, veil
from game.view.sprites import Blit, doubled, picture, sheet
from game.view.style import GOLD, HEIGHT, MIDDLE, PALE, SIZE, WHITE, WIDTH
from game.view.text import heading, label
from game.view.tiles import paint

STEP_WIDTH = 140
FLOOR = 334
STEP_HEIGHTS = {1: 168, 2: 146, 3: 128, 4: 112}
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}
CONFETTI = 70
RING_ORIGIN = 248, 244


class PodiumScreen(VerdictScreen):
    def __init__(self, app: App, party: Party, cup: Cup, rematch: Callable[[], None]) -> None:
        super().__init__(
            app, party, Onward("Rematch", rematch, "The podium will not be shown again.")
        )
        entrants, places, awards = party.entrants, cup.places(), give_awards(cup.deeds)
        ranked = sorted(range(len(entrants)), key=places.__getitem__)
        champions = " and ".join(entrants[seat].name for seat in cup.champions())
        verb = "take" if len(cup.champions()) > 1 else "takes"
        self._still = Surface(SIZE)
        self._still.blit(picture("duel", "backdrop"))
        ring = duel_ring()
        paint(
            self._still, FixedCourse(ring), range(ring.columns)[::-1], RING_ORIGIN, DUEL.tile_size
        )
        banner = Rect(MIDDLE - 230, 8, 460, 34)
        blits = [
            (veil(alpha=70), (0, 0)),
            panel(banner, "banner"),
            heading(f"{champions} {verb} the cup!", banner.inflate(-20, 0), GOLD),
        ]
        self._runners = []
        # Second place stands on the winner's left, and the rest on the right.
        for column, seat in enumerate([*ranked[1:2], ranked[0], *ranked[2:]]):
            entrant, height = entrants[seat], STEP_HEIGHTS[places[seat]]
            left = MIDDLE + (2 * column - len(entrants)) * STEP_WIDTH // 2
            step = Rect(left + 2, FLOOR - height, STEP_WIDTH - 4, height)
            line = Rect(step.x + 6, step.y + 28, step.width - 12, 12)
            wins = f"{cup.wins[seat]} win{'s' * (cup.wins[seat] != 1)}"
            blits += (
                panel(step),
                heading(PLACES[places[seat]], (step.x, step.y + 6, step.width, 22), WHITE),
                label(f"{entrant.name} · {wins}", line, entrant.character.colour),
            )
            for number, (award, count) in enumerate(awards[seat]):
                blits.append(label(award.title, line.move(0, 20 + 28 * number), GOLD))
                blits.append(label(award.words.format(count), line.move(0, 32 + 28 * number), PALE))
            pose = "cheer" if places[seat] == 1 else "dizzy" if seat == ranked[-1] else "idle_down"
            self._runners.append(
                (doubled(entrant.character.sprites[pose]), step.midtop, places[seat])
            )
        self._still.fblits(blits)
        random = Random(0)
        self._confetti = [
            (random.randrange(WIDTH), random.randrange(HEIGHT), random.uniform(0.6, 1.4))
            for _ in range(CONFETTI)
        ]

    def enter(self) -> None:
        self.app.mixer.music("title")

    def draw_verdict(self, target: Surface) -> None:
        age = round(self.seconds * TICKS_PER_SECOND)
        blits: list[Blit] = [(self._still, (0, 0))]
        for pose, (x, y), place in self._runners:
            if place == 1:
                blits.append(sheet("interface")["trophy"].at(x + 44, y + 1, age))
            blits.append(pose.at(x, y, age))
        scraps = sheet("effects")["confetti"]
        for number, (x, y, pace) in enumerate(self._confetti):
            sway = abs((age + 7 * number) % 40 - 20) // 3
            blits.append(scraps.frame_at(x + sway, round(y + age * pace) % HEIGHT, number))
        target.fblits(blits)
