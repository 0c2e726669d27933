"""The ending's scenes: a lap of farewells, the vault's door, the sunrise, and the credits."""

from abc import ABC, abstractmethod
from math import inf

from pygame import Rect, Surface

from game.match.banter import farewell
from game.match.tour import STARS_AN_EVENT, TourEvent, load_tour
from game.rules.grid import TICKS_PER_SECOND
from game.screens.results.confetti import Confetti
from game.screens.results.motion import Beat, between, braking, smooth
from game.screens.results.signs import dropping, hung, ribbon
from game.screens.tour import stops
from game.screens.tour.atlas import Atlas
from game.screens.tour.captions import WORLD_TITLES, stars_left_words
from game.screens.tour.credits import roll
from game.screens.tour.rivals import looks_of
from game.screens.tour.road import PARTNER_BEHIND
from game.screens.tour.talk import Talk
from game.screens.tour.travellers import Travellers
from game.view.layout import GAP, MARGIN, card, inset
from game.view.panels import HINT_BAR, veil
from game.view.sprites import Animation, Blit, doubled
from game.view.style import GOLD, HEIGHT, ICE, MIDDLE, PALE, WHITE, WIDTH
from game.view.text import Font, label

Pictures = dict[str, Animation]

RUN_UP, ARRIVAL = 260, Beat(0, 1.5)
ROLLING, ESCAPE, DOOR_ROLL, THRESHOLD = Beat(0.5, 1.8), Beat(2.3, 1), 122, 60
HERO, HEROES_APART = (176, 296), 50
RIVAL_FEET = (-132, 288), (-98, 300), (-64, 312), (64, 312), (98, 300), (132, 288)
"""Across from the players, and down from the top."""
FIGURES, FIGURE_HEIGHT = Rect(396, 52, 236, 190), 24
HEADLINE, FIGURES_SLIDE = Beat(0.4, 0.4), Beat(2, 0.5)
FIRST_FIGURE, FIGURES_APART = Beat(2.4, 0.5), 0.3
ROLL, ROLL_SPEED, LAST_WORDS_AT = Rect(356, 0, 284, HINT_BAR.top), 30, 220


class Scene(ABC):
    name: str
    length: float = inf
    """In seconds, after which the next begins by itself."""
    least = 0.8
    """The seconds before a press moves on, so that a flurry does not throw the ending away."""
    sounds: tuple[tuple[float, str], ...] = ()
    next_words = "Next"

    @abstractmethod
    def draw(self, target: Surface, seconds: float) -> None: ...


def _age(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class Farewell(Scene):
    length = 7

    def __init__(self, atlas: Atlas, travellers: Travellers, showdown: TourEvent) -> None:
        self._atlas, self._runners, self._x = atlas, travellers.runners, stops.place_of(showdown)
        [self._rival] = looks_of(showdown.rivals[:1], self._runners)
        self.talk = Talk(farewell(showdown.rivals[0].name))
        self.name, self._ribbon = showdown.world, ribbon(WORLD_TITLES[showdown.world])

    def draw(self, target: Surface, seconds: float) -> None:
        share, atlas, age = ARRIVAL.share(seconds), self._atlas, _age(seconds)
        x = between(self._x - RUN_UP, self._x, share)
        camera = between(
            atlas.camera_for(self._x - RUN_UP), atlas.camera_for(self._x), smooth(share)
        )
        atlas.draw(target, camera, age)
        blits = [hung(self._ribbon, MIDDLE, 0)]
        pose = self._rival.sprites["clap" if share == 1 else "idle_left"]
        blits.append(pose.at(*atlas.on_road(self._x + stops.RIVAL_AFTER, camera), age))
        for number, runner in enumerate(self._runners):
            pose = runner.sprites["idle_right" if share == 1 else "run_right"]
            blits.append(pose.at(*atlas.on_road(x - number * PARTNER_BEHIND, camera), age))
        target.fblits([*blits, *self.talk.blits(seconds)])


class Door(Scene):
    name = "door"
    length = ESCAPE.end + 0.8
    sounds = (ROLLING.start, "gate_open"), (ROLLING.end, "finish")

    def __init__(self, atlas: Atlas, travellers: Travellers, pictures: Pictures) -> None:
        self._atlas, self._runners, self._pictures = atlas, travellers.runners, pictures

    def draw(self, target: Surface, seconds: float) -> None:
        camera, age, share = self._atlas.width - WIDTH, _age(seconds), ESCAPE.share(seconds)
        [(x, y)] = self._pictures["doorway"].marks["place"]
        self._atlas.draw(target, camera, age)
        blits = [
            self._pictures["doorway"].at(x, y),
            self._pictures["door"].at(x - between(0, DOOR_ROLL, smooth(ROLLING.share(seconds))), y),
        ]
        for number, runner in enumerate(self._runners):
            across, road = self._atlas.on_road(camera + x - number * PARTNER_BEHIND, camera)
            pose = runner.sprites["cheer" if share == 1 else "run_up" if share else "idle_up"]
            blits.append(pose.at(across, between(road, y + THRESHOLD, share), age))
        target.fblits(blits)


class Hilltop(Scene):
    """Everyone together, at sunrise."""

    def __init__(self, travellers: Travellers, pictures: Pictures) -> None:
        self._travellers, self._pictures, self._runners = travellers, pictures, travellers.runners
        showdowns = [one for one in load_tour().events if stops.is_showdown(one)]
        self._rivals = looks_of([one.rivals[0] for one in showdowns], self._runners)

    def draw(self, target: Surface, seconds: float) -> None:
        age, (x, y), sunrise = _age(seconds), HERO, self._pictures["sunrise"]
        blits = [sunrise.at(0, 0)]
        blits += [
            self._pictures["doves"].at(*place, age + place[0]) for place in sunrise.marks["doves"]
        ]
        places = stops.row_of(len(self._runners), x, HEROES_APART)
        for runner, across in zip(self._runners, places, strict=True):
            blits.append(doubled(runner.sprites["cheer"]).at(across, y, age))
        for rival, (across, down) in zip(self._rivals, RIVAL_FEET, strict=False):
            blits.append(rival.sprites["clap"].at(x + across, down, age + across))
        target.fblits(blits)


class Figures(Hilltop):
    name = "figures"
    least = FIGURES_SLIDE.end + 1
    sounds = ((HEADLINE.start, "win"),)
    next_words = "Credits"

    def __init__(self, travellers: Travellers, pictures: Pictures) -> None:
        super().__init__(travellers, pictures)
        tour, progress, profile = load_tour(), travellers.progress, travellers.player.profile
        perfect = [one for one in tour.events if len(progress.stars_in(one)) == STARS_AN_EVENT]
        self.figures = {
            "Stars": (progress.stars, f"/{tour.most_stars}"),
            "Events passed": (progress.passes, f"/{len(tour.events)}"),
            "With every star": (len(perfect), ""),
            "Rounds won, all told": (profile.wins, f"/{profile.rounds}"),
            "Knockouts, all told": (profile.knockouts, ""),
        }
        self._invitation = stars_left_words(progress)
        self._ribbon, self._confetti = ribbon("The Tour is yours!", GOLD), Confetti()

    def draw(self, target: Surface, seconds: float) -> None:
        super().draw(target, seconds)
        target.fblits(self._confetti.blits(seconds))
        blits, column = card(FIGURES, self._travellers.player.name, margin=MARGIN + GAP)
        column.take(GAP)
        for number, (words, (figure, out_of)) in enumerate(self.figures.items()):
            box, share = (
                column.take(FIGURE_HEIGHT),
                FIRST_FIGURE.later(number * FIGURES_APART).share(seconds),
            )
            if share:
                counted = f"{between(0, figure, braking(share))}{out_of}"
                blits += [
                    label(words, box, PALE, "left"),
                    label(counted, box, WHITE, "right", Font.LARGE),
                ]
        blits.append(column.line(self._invitation, ICE, gap=MARGIN))
        away = between(FIGURES.width + MARGIN, 0, braking(FIGURES_SLIDE.share(seconds)))
        target.fblits([(image, (x + away, y)) for image, (x, y) in blits])
        target.blit(*dropping(self._ribbon, HEADLINE.share(seconds)))


class Credits(Hilltop):
    name = "credits"
    next_words = "Back to the map"

    def __init__(self, travellers: Travellers, pictures: Pictures) -> None:
        super().__init__(travellers, pictures)
        self._lines, self._height = roll(inset(ROLL, 2 * MARGIN), travellers.names)

    def draw(self, target: Surface, seconds: float) -> None:
        """It comes to rest on its last words."""
        super().draw(target, seconds)
        top = max(HEIGHT // 2 - round(seconds * ROLL_SPEED), LAST_WORDS_AT - self._height)
        lines: list[Blit] = [
            (image, (x, y + top))
            for image, (x, y) in self._lines
            if y + top < ROLL.bottom - image.height
        ]
        target.fblits([(veil(ROLL.size), ROLL.topleft), *lines])
