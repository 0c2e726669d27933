"""The end of a cup: the podium, and awards for what really happened."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Surface

from game.match.cup import Cup
from game.match.deeds import give_awards
from game.match.round import Round
from game.screens.app import App
from game.screens.results.award_card import award_card
from game.screens.results.confetti import Confetti
from game.screens.results.motion import Beat, between, braking
from game.screens.results.signs import dropping, hung, ribbon, side_name
from game.screens.results.stadium import FLOOR, beam, draw_on_stage, draw_stadium, trophy_blits
from game.screens.results.steps import (
    FOOTHOLD,
    LAST_PLINTH,
    RUNNER_SCALE,
    Step,
    plinth,
    steps_for,
)
from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.seating.party import Party
from game.view.cast import Character, Identity
from game.view.sprites import Animation, Blit, enlarged, sheet
from game.view.style import HEIGHT
from game.view.teams import team_look

CARDS_TOP = 247
RUNNER_HEIGHT = 104
CLOUD_HEIGHT = 112
HUDDLE = 0.65
"""Teammates stand this much of a column apart."""

RISE = Beat(0.15, 0.5)
RISES_APART = 0.36
CROWNING = Beat(RISE.end + 2 * RISES_APART, 0.35)


def _pose(character: Character, place: int) -> Animation:
    if place == 1:
        return character.sprites["cheer"]
    return character.sprites["clap" if place <= LAST_PLINTH else "slump"]


class RisingStep:
    def __init__(
        self, step: Step, rise: Beat, identities: Sequence[Identity], teams: Mapping[int, int]
    ) -> None:
        self.step, self.rise = step, rise
        self._plinth = plinth(step.place, step.width) if step.place <= LAST_PLINTH else None
        one_team = len({teams[seat] for seat in step.seats}) == 1
        self._runners = [
            (
                between(step.middle, step.column_of(seat), HUDDLE if one_team else 1),
                enlarged(_pose(identities[seat].character, step.place), RUNNER_SCALE),
            )
            for seat in step.seats
        ]

    @property
    def feet(self) -> int:
        """Once it has risen."""
        return FLOOR - (self._plinth.height - FOOTHOLD if self._plinth else FOOTHOLD)

    def blits(self, seconds: float, age: int) -> list[Blit]:
        if not self._plinth:
            x, pose = self._runners[0]
            rain = sheet("podium")["rain"].at(x, self.feet - CLOUD_HEIGHT, age)
            return [rain, pose.at(x, self.feet, age)]
        feet = between(FLOOR + RUNNER_HEIGHT, self.feet, braking(self.rise.share(seconds)))
        blits = [(self._plinth, (self.step.left, feet - FOOTHOLD))]
        return blits + [pose.at(x, feet, age + x) for x, pose in self._runners]

    def beams(self, seconds: float) -> list[Blit]:
        if seconds < self.rise.start:
            return []
        return [beam(x) for x, _ in self._runners]


class PodiumScreen(VerdictScreen):
    move_seconds = CROWNING.end

    def __init__(
        self, app: App, party: Party, cup: Cup, last: Round, rematch: Callable[[], None]
    ) -> None:
        super().__init__(
            app, party, NextStep("Rematch", rematch, "The podium will not be shown again.")
        )
        identities = [entrant.identity() for entrant in party.entrants]
        score, awards, world = cup.standings(), give_awards(cup.deeds), last.chase
        # The winners rise last.
        steps = sorted(steps_for(score.places, world.teams), key=lambda step: step.place)
        self.steps = [
            RisingStep(
                step, RISE.later(RISES_APART * (LAST_PLINTH - 1 - turn)), identities, world.teams
            )
            for turn, step in enumerate(steps)
        ]
        self._cards = {
            seat: award_card(identity, seat, score, awards[seat], team_look(world, seat))
            for seat, identity in enumerate(identities)
        }
        self._ribbon = ribbon(f"{side_name(world, cup.champions()[0], identities)} takes the cup!")
        self._confetti = Confetti()
        self.sounds = [(one.rise.start, "podium_rise") for one in self.steps[:LAST_PLINTH]]
        self.sounds.append((CROWNING.start, "win"))

    def enter(self) -> None:
        self.app.mixer.music("title")

    def draw_verdict(self, target: Surface) -> None:
        seconds, age = self.seconds, self.age
        crowned = CROWNING.share(seconds)
        draw_stadium(target, age, self.app.comfort, celebrating=crowned > 0)
        winners = self.steps[0]
        blits = winners.beams(seconds)
        if crowned:
            blits += self._confetti.blits(seconds - CROWNING.start)
            blits += trophy_blits((winners.step.middle, winners.feet), crowned, age)
        for step in reversed(self.steps):
            blits += step.blits(seconds, age)
        draw_on_stage(target, blits)
        cards = [blit for step in self.steps for blit in self._cards_of(step)]
        target.fblits([*cards, dropping(self._ribbon, crowned)])

    def _cards_of(self, rising: RisingStep) -> list[Blit]:
        top = between(HEIGHT, CARDS_TOP, braking(rising.rise.share(self.seconds)))
        step = rising.step
        return [hung(self._cards[seat], step.column_of(seat), top) for seat in step.seats]


def wins_in_words(wins: int) -> str:
    return "1 win" if wins == 1 else f"{wins} wins"
