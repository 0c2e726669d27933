"""A month of the calendar: a square for each day, with its twist, best and medal."""

from calendar import Calendar
from datetime import date
from functools import cache

from pygame import Rect, Surface

from game.match.daily import challenge_of
from game.screens.solo.daily.standing import medal_of, twist_icon
from game.storage.profiles import Profile
from game.view.layout import inset, point_within, repeated, within
from game.view.panels import panel
from game.view.sprites import Blit, doubled, sheet
from game.view.style import DIM, GOLD, ICE, PALE, WHITE, Colour
from game.view.text import LINE, heading, label
from game.view.tints import darkened

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
BOX = Rect(6, 4, 400, 332)
TITLE = Rect(BOX.centerx - 100, BOX.y + 8, 200, 22)
ARROWS = {-1: Rect(TITLE.x - 24, TITLE.y, 24, 22), 1: Rect(TITLE.right, TITLE.y, 24, 22)}
WEEKDAY_BOXES = repeated(Rect(BOX.x + 12, TITLE.bottom + 2, 52, LINE), len(WEEKDAYS), across=54)
SQUARES = Rect(BOX.x + 12, TITLE.bottom + 17, 376, 276)
SQUARE_GAP = 2
# These are measured from the corner of a square.
NUMBER = Rect(3, 2, 44, LINE)
MEDAL_AT = 43, 10
ICON_ASIDE, ROOM_FOR_LARGE_ICON = 1, 50
LINK = Rect(-2, 6, 2, 4)
"""Joins a day that counted to the one before, so that a streak shows as a chain."""

PLATES = {"counted": (122, 62, 30), "past": (46, 40, 78), "to come": (24, 20, 44)}
EDGES = {"counted": (232, 142, 44), "past": (70, 64, 108), "to come": (36, 31, 62)}


def squares_of(month: date) -> dict[date, Rect]:
    """The weeks share the height between them."""
    weeks = Calendar().monthdayscalendar(month.year, month.month)
    height = SQUARES.height // len(weeks)
    return {
        month.replace(day=day): Rect(box.x, SQUARES.y + row * height, box.w, height - SQUARE_GAP)
        for row, week in enumerate(weeks)
        for day, box in zip(week, WEEKDAY_BOXES, strict=True)
        if day
    }


def month_blits(chosen: date, today: date, profile: Profile, turns: list[int]) -> list[Blit]:
    """`turns` are the ways in which there is another month to see."""
    blits = [panel(BOX), heading(f"{chosen:%B} {chosen.year}", TITLE, GOLD)]
    for step in turns:
        arrow = sheet("interface")["arrow_right" if step > 0 else "arrow_left"]
        blits.append(arrow.at(*ARROWS[step].center))
    blits += [label(name, box, ICE) for name, box in zip(WEEKDAYS, WEEKDAY_BOXES, strict=True)]
    follows_a_medal = False
    for day, box in squares_of(chosen).items():
        result = profile.days.get(day)
        counted = bool(result and result.medal)
        if counted and follows_a_medal and day.weekday():
            blits.append((_plate(LINK.size, GOLD, GOLD), within(box, LINK).topleft))
        follows_a_medal = counted
        kind = "counted" if counted else "past" if day <= today else "to come"
        if day == chosen:
            blits.append(panel(inset(box, -1, -1), "button_focus"))
        else:
            edge = WHITE if day == today else EDGES[kind]
            blits.append((_plate(box.size, PLATES[kind], edge), box.topleft))
        blits += _day_blits(day, box, today, profile)
    return blits


def _day_blits(day: date, box: Rect, today: date, profile: Profile) -> list[Blit]:
    result, old_rows = profile.days.get(day), profile.distances.get(str(day))
    blits = [label(str(day.day), within(box, NUMBER), WHITE if day <= today else DIM, "left")]
    icon = twist_icon(challenge_of(day))
    if day <= today and box.height >= ROOM_FOR_LARGE_ICON:
        icon = doubled(icon)
    image, corner = icon.at(box.centerx - ICON_ASIDE, box.centery)
    blits.append((image if day <= today else darkened(image), corner))
    foot = Rect(box.x, box.bottom - LINE - 1, box.width, LINE)
    if result:
        blits.append(label(str(result.rows), foot, GOLD if result.medal else PALE))
    elif day == today:
        blits.append(label("Today", foot))
    elif old_rows is not None:
        blits.append(label(f"{old_rows} old", foot, PALE))
    if result and result.medal:
        blits.append(medal_of(result.medal).at(*point_within(box, MEDAL_AT)))
    return blits


@cache
def _plate(size: tuple[int, int], colour: Colour, edge: Colour) -> Surface:
    plate = Surface(size)
    plate.fill(edge)
    plate.fill(colour, inset(plate.get_rect(), 1, 1))
    return plate
