"""The end of a cup: the podium, and awards for what really happened."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.levels.course import FixedCourse
from game.match.cup import Cup
from game.match.deeds import give_awards
from game.modes import DUEL
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.results.confetti import Confetti
from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.seating.party import Party
from game.tiled.library import duel_ring
from game.view.layout import GAP, Column, inset, point_within
from game.view.panels import panel, veil
from game.view.sprites import Animation, Blit, doubled, picture, sheet
from game.view.style import GOLD, MIDDLE, PALE, SIZE, WHITE
from game.view.text import heading
from game.view.tiles import paint

STEP_WIDTH = 140
FLOOR = 334
STEP_HEIGHTS = {1: 168, 2: 146, 3: 128, 4: 112}
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}
STEP_MARGIN = 6
TROPHY = 112, 1
"""From the corner of a winner's step."""
BANNER = Rect(MIDDLE - 230, 8, 460, 34)
BANNER_TEXT = inset(BANNER, 10)
RING_ORIGIN = 248, 244
VEIL_ALPHA = 70


class PodiumStep(NamedTuple):
    seat: int
    place: int
    box: Rect
    pose: Animation


class PodiumScreen(VerdictScreen):
    def __init__(self, app: App, party: Party, cup: Cup, rematch: Callable[[], None]) -> None:
        super().__init__(
            app, party, NextStep("Rematch", rematch, "The podium will not be shown again.")
        )
        self._steps = _steps(party, cup)
        self._still = _ring_picture()
        self._still.fblits([*_banner(party, cup), *_step_faces(self._steps, party, cup)])
        self._confetti = Confetti()

    def enter(self) -> None:
        self.app.mixer.music("title")

    def draw_verdict(self, target: Surface) -> None:
        age = round(self.seconds * TICKS_PER_SECOND)
        blits: list[Blit] = [(self._still, (0, 0))]
        for step in self._steps:
            if step.place == 1:
                blits.append(sheet("interface")["trophy"].at(*point_within(step.box, TROPHY), age))
            blits.append(step.pose.at(*step.box.midtop, age))
        target.fblits(blits + self._confetti.blits(age))


def wins_in_words(wins: int) -> str:
    return "1 win" if wins == 1 else f"{wins} wins"


def _steps(party: Party, cup: Cup) -> list[PodiumStep]:
    places = cup.places()
    ranked = sorted(range(len(party.entrants)), key=lambda seat: places[seat])
    left_to_right = list(ranked)
    # Second place stands on the winner's left, and the rest on the right.
    left_to_right.insert(1, left_to_right.pop(0))
    left = MIDDLE - len(ranked) * STEP_WIDTH // 2
    steps = []
    for number, seat in enumerate(left_to_right):
        place = places[seat]
        height = STEP_HEIGHTS[place]
        box = inset((left + number * STEP_WIDTH, FLOOR - height, STEP_WIDTH, height), GAP // 2)
        if place == 1:
            pose = "cheer"
        elif seat == ranked[-1]:
            pose = "dizzy"
        else:
            pose = "idle_down"
        steps.append(
            PodiumStep(seat, place, box, doubled(party.entrants[seat].character.sprites[pose]))
        )
    return steps


def _ring_picture() -> Surface:
    surface = Surface(SIZE)
    surface.blit(picture("duel", "backdrop"))
    ring = duel_ring()
    paint(surface, FixedCourse(ring), range(ring.columns)[::-1], RING_ORIGIN, DUEL.tile_size)
    surface.blit(veil(alpha=VEIL_ALPHA))
    return surface


def _banner(party: Party, cup: Cup) -> list[Blit]:
    champions = [party.entrants[seat].name for seat in cup.champions()]
    verb = "take" if len(champions) > 1 else "takes"
    words = f"{' and '.join(champions)} {verb} the cup!"
    return [panel(BANNER, "banner"), heading(words, BANNER_TEXT, GOLD)]


def _step_faces(steps: list[PodiumStep], party: Party, cup: Cup) -> list[Blit]:
    awards = give_awards(cup.deeds)
    blits = []
    for step in steps:
        entrant = party.entrants[step.seat]
        score = f"{entrant.name} · {wins_in_words(cup.wins[step.seat])}"
        column = Column(inset(step.box, STEP_MARGIN, STEP_MARGIN))
        blits.append(panel(step.box))
        blits.append(column.heading(PLACES[step.place], WHITE))
        blits.append(column.line(score, entrant.character.colour))
        column.take(GAP)
        for award, count in awards[step.seat]:
            blits.append(column.line(award.title, GOLD, gap=GAP))
            blits.append(column.line(award.words.format(count), PALE))
    return blits
