"""How a round of the Tour went: passed or not and why, its stars, and a rival's answer."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from game.input.buttons import SHOULDER
from game.input.device import Press
from game.match.attempt import Attempt
from game.match.tour import STARS_AN_EVENT, load_tour
from game.match.tour_progress import TourProgress
from game.screens.results.confetti import Confetti
from game.screens.results.motion import Beat
from game.screens.results.signs import dropping, ribbon
from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.screens.solo.player import STOOD_IN
from game.screens.tour.goal_cards import GoalCards
from game.screens.tour.reasons import how_it_was_passed, why_not
from game.screens.tour.stops import is_barred, row_of
from game.screens.tour.talk import Talk
from game.screens.tour.travellers import Travellers
from game.view.layout import GAP, MARGIN, Column, TextBlock, inset
from game.view.panels import dimmed, panel
from game.view.prompts import Hint
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, GREEN, MIDDLE, PALE, PINK, WHITE
from game.view.text import LINE, label

BOX = Rect(MIDDLE - 250, 40, 500, 208)
SUMMARY = Rect(BOX.x + 136, BOX.y + 10, 352, 86)
STAGE = Rect(BOX.x + 12, BOX.y + 10, 118, 86)
FEET, PARTNER_APART = (STAGE.centerx, STAGE.bottom - 10), 46
FIRST_GOAL = Rect(BOX.x + 12, BOX.y + 100, 156, 78)
FOOT = Rect(BOX.x + 100, BOX.bottom - 26, BOX.width - 112, LINE + GAP)
TIP = Rect(BOX.x, BOX.bottom + 12, BOX.width, 28)
CROWN_PITCH = 26
HEADLINE = Beat(0.1, 0.35)


@dataclass(frozen=True, slots=True)
class Report:
    attempt: Attempt
    played: RoundScreen
    had_earned: set[int]
    had_passed: bool


class EventResults(VerdictScreen):
    celebrates = False
    """A new look would cover the reason, so it waits for the map."""

    def __init__(
        self,
        report: Report,
        travellers: Travellers,
        next_step: NextStep,
        try_again: Callable[[], None],
    ) -> None:
        attempt, played = report.attempt, report.played
        super().__init__(played.app, played.party, next_step, played.round_replay)
        self._attempt, self._travellers, self._try_again = attempt, travellers, try_again
        self.passed = attempt.passed and not played.stood_in
        self._went_well = attempt.rounds[-1].passed and not played.stood_in
        new = attempt.stars - report.had_earned if self.passed else set()
        self.cards = GoalCards(attempt, report.had_earned, new, FIRST_GOAL)
        landings = [beat.end for beat in self.cards.awards.values()]
        self.move_seconds = max([self.move_seconds, *landings])
        self.sounds = [(HEADLINE.start, "win" if self._went_well else "out")]
        self.sounds += [(second, "score_win") for second in landings]
        self.headline, self.reason = self._words(played)
        self._ribbon = ribbon(self.headline, GOLD if self._went_well else WHITE)
        is_perfect = self.passed and len(new | report.had_earned) == STARS_AN_EVENT
        self._confetti = Confetti() if is_perfect else None
        self.talk = None
        if attempt.rivals and not played.stood_in:
            self.talk = Talk(travellers.conversation.after(attempt, played.game))
        self._stars, self._gate_words = travellers.progress.stars, _gate_words(travellers.progress)
        self._still = self._paint(played)

    def press(self, press: Press) -> None:
        if press.button == SHOULDER and self.passed and self.settled:
            self._try_again()
        else:
            super().press(press)

    def more_hints(self) -> list[Hint]:
        return [self.app.hint(SHOULDER, "Try again")] if self.passed else []

    def draw_verdict(self, target: Surface) -> None:
        seconds, name = self.seconds, self._travellers.player.name
        stars = self._stars - self.cards.still_to_land(seconds)
        total = f"{name} has {stars} of {load_tour().most_stars} stars.{self._gate_words}"
        blits = [
            *self._runner_blits(),
            *self.cards.blits(seconds),
            label(total, FOOT, GOLD, "right"),
        ]
        if self.talk:
            blits += self.talk.blits(seconds)
        if self._confetti:
            blits += self._confetti.blits(seconds)
        target.blit(self._still)
        target.fblits([*blits, dropping(self._ribbon, HEADLINE.share(seconds))])

    def _words(self, played: RoundScreen) -> tuple[str, str]:
        """The headline, and the reason for it."""
        attempt, game, identities = self._attempt, played.game, played.show.identities
        if played.stood_in:
            return "No contest", STOOD_IN
        if self._went_well:
            return "Passed!" if attempt.is_over else "Round won!", how_it_was_passed(attempt, game)
        return "Not this time" if attempt.is_over else "Round lost", why_not(
            attempt, game, identities
        )

    def _paint(self, played: RoundScreen) -> Surface:
        event, picture = self._attempt.event, self.app.surface.copy()
        played.show.draw(picture, hud=False)
        picture, column = dimmed(picture), Column(SUMMARY)
        stage = sheet("tour")["stage_bright" if self._went_well else "stage_dull"]
        blits = [panel(BOX), stage.at(*STAGE.center), *self.cards.still_blits()]
        if event.wins > 1:
            blits += _series_blits(self._attempt, column.take_last(2 * LINE))
        else:
            column.take(2 * MARGIN)
        blits.append(column.heading(event.title))
        blits += column.text(
            TextBlock(self.reason, GREEN if self._went_well else PINK, "centre", 3), GAP
        )
        if not self.talk and not self._went_well:
            blits += [panel(TIP, "banner"), label(event.about, inset(TIP, MARGIN))]
        picture.fblits(blits)
        return picture

    def _runner_blits(self) -> list[Blit]:
        (x, y), pose = FEET, "cheer" if self._went_well else "slump"
        runners = self._travellers.runners
        return [
            doubled(runner.sprites[pose]).at(across, y, self.age)
            for runner, across in zip(runners, row_of(len(runners), x, PARTNER_APART), strict=True)
        ]


def _gate_words(progress: TourProgress) -> str:
    """A gate ahead is the reason to want more stars."""
    for event in load_tour().events_in(progress.next_event.world):
        if is_barred(event, progress) and event.stars_needed > progress.stars:
            return f" {event.title} opens at {event.stars_needed}."
    return ""


def _series_blits(attempt: Attempt, box: Rect) -> list[Blit]:
    """The players' crowns go from the middle to the left, and the rivals' to the right."""
    art, wins = sheet("scoreboard"), attempt.event.wins
    reach = CROWN_PITCH * (wins + 1)
    left = Rect(box.topleft, (box.width // 2 - reach, box.height))
    blits = [label(f"{attempt.wins} - {attempt.losses}", box), label("You", left, PALE, "right")]
    if attempt.rivals:
        blits.append(
            label(attempt.rivals[0].name, left.move(left.width + 2 * reach, 0), PALE, "left")
        )
    for side, won in ((-1, attempt.wins), (1, attempt.losses)):
        for number in range(wins):
            x = box.centerx + side * (CROWN_PITCH * (number + 1) + MARGIN)
            blits.append(art["crown_small" if number < won else "slot_small"].at(x, box.centery))
    return blits
