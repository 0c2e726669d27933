"""The right-hand end of a scoreboard's row: slots for crowns, or one for a medal."""

from dataclasses import dataclass, field

from pygame import Rect

from game.match.tour import MEDALS
from game.screens.results.cup_score import CupScore
from game.view.sprites import Animation, Blit, sheet
from game.view.style import GOLD, Point
from game.view.text import Font, label

TRAY = Rect(398, 0, 202, 58)
"""Within its row."""
MOST_LARGE, MOST_SMALL = 5, 9
WIDEST_PITCH = 44
LEAST_SLOTS = 3
"""When there is no target."""
GLEAM_STEPS = 36
"""From one gleam to the next, in frames of a prize's animation."""


@dataclass(slots=True)
class Tray:
    prize: Animation
    still: list[Blit]
    held: list[Point] = field(default_factory=list)
    """Where the prizes of earlier rounds are."""
    new: Point | None = None
    """Where this round's will land."""
    deciding: tuple[Animation, Point] | None = None
    """On match point, the last slot."""

    def prize_at(self, x: int, y: int, age: int) -> Blit:
        """A gleam runs along the tray now and then."""
        step = (age - x // 4) // self.prize.ticks % GLEAM_STEPS
        return self.prize.frame_at(x, y, step if step < len(self.prize.frames) else 0)


def medal_tray(place: int) -> Tray:
    art = sheet("scoreboard")
    slot = [art["medal_slot"].at(*TRAY.center)]
    if place not in MEDALS:
        return Tray(art["medal_slot"], slot)
    return Tray(art[f"medal_{place}"], slot, new=TRAY.center)


def crown_tray(score: CupScore, seat: int) -> Tray:
    art = sheet("scoreboard")
    had, has = score.before.wins[seat], score.after.wins[seat]
    count = score.needed or max(LEAST_SLOTS, *score.after.wins)
    if count > MOST_SMALL:
        return _counted_tray(had, has)
    size = "large" if count <= MOST_LARGE else "small"
    pitch = min(WIDEST_PITCH, TRAY.width // count)
    first = TRAY.centerx - pitch * (count - 1) // 2
    slots = [(first + pitch * number, TRAY.centery) for number in range(count)]
    tray = Tray(art[f"crown_{size}"], [art[f"slot_{size}"].at(*at) for at in slots], slots[:had])
    if has > had:
        tray.new = slots[had]
    if score.on_match_point(seat):
        tray.deciding = art[f"last_slot_{size}"], slots[-1]
    return tray


def _counted_tray(had: int, has: int) -> Tray:
    """Rounds that go on for ever outgrow the slots, so there is one, with a number."""
    art = sheet("scoreboard")
    slot = TRAY.centerx - WIDEST_PITCH // 2, TRAY.centery
    box = Rect(TRAY.centerx, TRAY.y, TRAY.width // 2, TRAY.height)
    still = [art["slot_large"].at(*slot), label(str(has), box, GOLD, "left", Font.LARGE)]
    return Tray(art["crown_large"], still, [slot] if had else [], slot if has > had else None)
