"""One runner's row of the scoreboard, and its part in the move."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND
from game.screens.results.cup_score import Rank
from game.screens.results.motion import Beat, arch, between, braking, smooth
from game.screens.results.outcomes import outcome_blits, outcome_of
from game.screens.results.signs import largest_font, tally
from game.screens.results.trays import Tray
from game.view.badge import seat_tag
from game.view.cast import Identity
from game.view.sprites import Blit, editable, enlarged, large_pictures, sheet
from game.view.style import WHITE, WIDTH, Point
from game.view.surfaces import encoded, keyed
from game.view.teams import team_look
from game.view.text import label

LEFT, PITCH = 14, 63
# The parts of a row.
PLACE = 28, 29
FEET = 86, 50
SEAT_TAG = 144, 19
NAME = Rect(152, 3, 184, 22)
EMBLEM = 346, 15
KNOCKOUTS = 372, 15
OUTCOME = Rect(131, 26, 255, 29)

ARRIVAL = Beat(0, 0.28)
ROWS_APART = 0.05
"""Seconds from one row's arrival to the next's."""
LIFT = Beat(0.3, 0.2)
FLIGHT = Beat(0.56, 0.3)
JOLT = Beat(FLIGHT.end, 0.16)
SLIDE = Beat(1.05, 0.35)
LIFTED = 168, 12
"""Where a new prize hangs for a moment, before it is thrown."""
# In pixels.
LIFTED_SIZE, ARC_HEIGHT, JOLT_DEPTH, SWERVE = 56, 26, 4, 12


class Row:
    def __init__(
        self, game: Round, identities: Sequence[Identity], seat: int, tray: Tray, knockouts: int
    ) -> None:
        identity, outcome = identities[seat], outcome_of(game, seat)
        self.tray = tray
        self.before = self.after = Rank(seat, None)
        self._pose = enlarged(identity.character.sprites[outcome.pose], 2)
        plate = large_pictures("scoreboard_rows")[identity.character.trim]
        face = keyed(plate.size)
        face.blit(plate)
        face.blit(*seat_tag(identity.character.trim, seat).at(*SEAT_TAG))
        face.blit(*label(identity.name, NAME, WHITE, "left", largest_font(identity.name, NAME.w)))
        if team := team_look(game.chase, seat):
            face.blit(*team.large_emblem.at(*EMBLEM))
        if knockouts:
            face.fblits(tally("skull", knockouts, *KNOCKOUTS))
        face.fblits([*outcome_blits(outcome, identities, OUTCOME), *tray.still])
        self._face = encoded(face)

    @property
    def climb(self) -> int:
        return self.before.line - self.after.line

    def corner(self, top: int, seconds: float, *, shake: bool) -> Point:
        """Rows that pass each other swerve, the climber to the right."""
        arrived = braking(ARRIVAL.later(ROWS_APART * self.before.line).share(seconds))
        slid = smooth(SLIDE.share(seconds))
        x = between(-WIDTH, LEFT, arrived) + round(
            SWERVE * max(-1, min(1, self.climb)) * arch(slid)
        )
        y = top + between(PITCH * self.before.line, PITCH * self.after.line, slid)
        if self.tray.new and shake:
            y += round(JOLT_DEPTH * arch(JOLT.share(seconds)))
        return x, y

    def blits(self, corner: Point, seconds: float) -> list[Blit]:
        (x, y), tray = corner, self.tray
        age = round(seconds * TICKS_PER_SECOND)
        blits = [(self._face, corner), self._place(corner, seconds)]
        landed = [tray.new] if tray.new and seconds >= FLIGHT.end else []
        blits += [tray.prize_at(x + across, y + down, age) for across, down in tray.held + landed]
        if tray.deciding and seconds >= SLIDE.end:
            slot, (across, down) = tray.deciding
            blits.append(slot.at(x + across, y + down, age))
        return [*blits, self._pose.at(x + FEET[0], y + FEET[1], age)]

    def _place(self, corner: Point, seconds: float) -> Blit:
        place = (self.after if SLIDE.share(seconds) > 1 / 2 else self.before).place
        numeral = sheet("scoreboard")[f"place_{place}" if place else "no_place"]
        return numeral.at(corner[0] + PLACE[0], corner[1] + PLACE[1])

    def prize_blits(self, corner: Point, seconds: float) -> list[Blit]:
        """The new prize, which springs from the runner and is thrown to its slot, over all rows."""
        if not self.tray.new or seconds < LIFT.start:
            return []
        slot = corner[0] + self.tray.new[0], corner[1] + self.tray.new[1]
        if seconds >= FLIGHT.end:
            stars, age = sheet("scoreboard")["landing"], (seconds - FLIGHT.end) * TICKS_PER_SECOND
            return [stars.at(*slot, int(age))] if age < stars.duration else []
        lifted, flown = braking(LIFT.share(seconds)), FLIGHT.share(seconds) ** 1.5
        x = between(between(FEET[0], LIFTED[0], lifted), self.tray.new[0], flown)
        y = between(between(FEET[1], LIFTED[1], lifted), self.tray.new[1], flown)
        y -= round(ARC_HEIGHT * arch(flown))
        image = self.tray.prize.frames[0]
        height = between(LIFTED_SIZE * lifted, image.height, flown**3)
        return [_scaled(image, height / image.height, (corner[0] + x, corner[1] + y))]


def _scaled(image: Surface, times: float, middle: Point) -> Blit:
    scaled = pygame.transform.scale_by(editable(image), times)
    return scaled, scaled.get_rect(center=middle).topleft
