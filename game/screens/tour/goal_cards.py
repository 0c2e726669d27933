"""The three goals on the results, into which new stars drop one by one."""

from collections.abc import Collection

from pygame import Rect

from game.match.attempt import Attempt
from game.match.tour import STARS_AN_EVENT
from game.rules.grid import TICKS_PER_SECOND
from game.screens.results.motion import Beat, between, springy
from game.view.layout import GAP, Column, inset, repeated
from game.view.panels import panel
from game.view.sprites import Blit, faded, sheet
from game.view.style import DIM, GOLD, ICE, PALE, WHITE, Colour
from game.view.text import LINE, label

STAR_ROOM, STAR_FALL = 40, 60
FIRST_STAR, STARS_APART = Beat(0.6, 0.3), 0.45


class GoalCards:
    def __init__(
        self, attempt: Attempt, earned: Collection[int], new: Collection[int], first: Rect
    ) -> None:
        self._attempt, self._earned = attempt, earned
        self._boxes = repeated(first, STARS_AN_EVENT, across=first.width + GAP)
        self.awards = {
            star: FIRST_STAR.later(STARS_APART * turn) for turn, star in enumerate(sorted(new))
        }

    def still_to_land(self, seconds: float) -> int:
        return len([beat for beat in self.awards.values() if seconds < beat.end])

    def still_blits(self) -> list[Blit]:
        art, blits = sheet("tour"), []
        for number, (goal, box) in enumerate(
            zip(self._attempt.rounds[-1].goals, self._boxes, strict=True)
        ):
            column, had = Column(inset(box, GAP, GAP)), number in self._earned
            middle = column.take(STAR_ROOM).center
            blits += [panel(box, "button"), art["big_star" if had else "big_star_slot"].at(*middle)]
            if self._is_banked(number) and not had:
                star, corner = art["big_star"].at(*middle)
                blits.append((faded(star), corner))
            blits += [
                column.line(goal.words, PALE if had else WHITE),
                column.line(*self._note(number)),
            ]
        return blits

    def blits(self, seconds: float) -> list[Blit]:
        burst, blits = sheet("scoreboard")["landing"], []
        for number, beat in self.awards.items():
            share, column = beat.share(seconds), Column(inset(self._boxes[number], GAP, GAP))
            x, y = column.take(STAR_ROOM).center
            since_landing = round((seconds - beat.end) * TICKS_PER_SECOND)
            if 0 <= since_landing < burst.duration:
                blits.append(burst.at(x, y, since_landing))
            if share:
                blits.append(
                    sheet("tour")["big_star"].at(x, between(y - STAR_FALL, y, springy(share)))
                )
            if share == 1:
                blits.append(label("New star!", column.take(LINE, gap=LINE), GOLD))
        return blits

    def _is_banked(self, number: int) -> bool:
        """Met in a round that was won, of a series that goes on."""
        rounds = () if self._attempt.is_over else self._attempt.rounds
        return any(one.passed and one.goals[number].met for one in rounds)

    def _note(self, number: int) -> tuple[str, Colour]:
        latest = self._attempt.rounds[-1]
        goal = latest.goals[number]
        if number in self._earned:
            return "Earned before", DIM
        if number in self.awards:
            return "", DIM
        if self._is_banked(number):
            return "Yours with the series", ICE
        if goal.met:
            return "Counts only with a pass", DIM
        return f"{'Missed' if goal.broken else 'Not done'} {goal.progress}".strip(), DIM
