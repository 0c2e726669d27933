"""Where each event stands on the map, which follows from tour.toml alone, and how it looks."""

from collections.abc import Collection
from functools import cache

from pygame import Rect

from game.match.tour import STARS_AN_EVENT, Kind, TourEvent, load_tour
from game.match.tour_progress import TourProgress
from game.view.layout import centred
from game.view.panels import panel
from game.view.sprites import Animation, Blit, greyed, sheet
from game.view.style import GOLD, ICE, WHITE, WIDTH, Point
from game.view.text import LINE, label

FIRST_STOP, LAST_STOP = 96, 540
"""Within a world. The others are spread evenly between."""
GATE_BEFORE, RIVAL_AFTER = 46, 34
BADGE_ABOVE, BADGE_OVER_RUNNER = 16, 50
STARS_BELOW, STAR_PITCH, TAG_BELOW = 19, 10, 32
TAG = 64, LINE
GATE_FOOT, SIGN_ABOVE, SIGN = 7, 48, (40, 18)


@cache
def stop_places() -> list[int]:
    """For each event in turn, in pixels from the map's left edge."""
    tour, places = load_tour(), []
    for number, world in enumerate(tour.worlds):
        gaps = len(tour.events_in(world)) - 1
        for to_come in range(gaps, -1, -1):
            before_last = (LAST_STOP - FIRST_STOP) * to_come // max(gaps, 1)
            places.append(number * WIDTH + LAST_STOP - before_last)
    return places


def place_of(event: TourEvent) -> int:
    return stop_places()[load_tour().events.index(event)]


def has_gate(event: TourEvent) -> bool:
    """One that is optional must not bar the road, so it only shows its price."""
    return event.stars_needed > 0 and not event.optional


def is_barred(event: TourEvent, progress: TourProgress) -> bool:
    return has_gate(event) and not progress.is_open(event)


def road_end(progress: TourProgress) -> int:
    """How far the road is open."""
    event = progress.next_event
    return place_of(event) - (GATE_BEFORE + RIVAL_AFTER if is_barred(event, progress) else 0)


def badge_of(event: TourEvent) -> Animation:
    shape = "optional" if event.optional else "badge"
    return sheet("tour")[f"{shape}_{event.kind.name.lower()}"]


def is_showdown(event: TourEvent) -> bool:
    return event.kind is Kind.SHOWDOWN


def row_of(count: int, middle: int, pitch: int) -> range:
    """The x of each of so many things, side by side."""
    left = middle - pitch * (count - 1) // 2
    return range(left, left + count * pitch, pitch)


def star_row(earned: Collection[int], middle: Point) -> list[Blit]:
    art, (x, y) = sheet("tour"), middle
    places = enumerate(row_of(STARS_AN_EVENT, x, STAR_PITCH))
    stars = (
        art["star" if star in earned else "star_slot"].at(across, y) for star, across in places
    )
    return [art["star_plate"].at(x, y), *stars]


def ground_blits(event: TourEvent, progress: TourProgress, at: Point, *, lit: bool) -> list[Blit]:
    """The disc, and what is written beneath it."""
    (x, y), stars = at, progress.stars_in(event)
    state = "open" if lit else "locked"
    if progress.has_passed(event):
        state = "perfect" if len(stars) == STARS_AN_EVENT else "passed"
    blits = [sheet("tour")[f"disc_{state}"].at(x, y)]
    if lit:
        blits += star_row(stars, (x, y + STARS_BELOW))
    if event.optional:
        blits.append(
            label("Optional", centred(TAG, (x, y + (TAG_BELOW if lit else STARS_BELOW))), ICE)
        )
    return blits


def badge_blit(event: TourEvent, at: Point, lift: int, *, lit: bool) -> Blit:
    image, corner = badge_of(event).at(at[0], at[1] - lift)
    return image if lit else greyed(image), corner


def gate_blits(event: TourEvent, at: Point, raised: float, *, afforded: bool) -> list[Blit]:
    """`raised` runs from 0 to 1."""
    (x, y), art = at, sheet("tour")
    frame = round(raised * (len(art["gate"].frames) - 1))
    sign = centred(SIGN, (x, y - SIGN_ABOVE))
    figure = Rect(sign.x + STAR_PITCH, sign.y, sign.width - STAR_PITCH, sign.height)
    return [
        art["gate"].frame_at(x, y + GATE_FOOT, frame),
        panel(sign, "button"),
        art["star"].at(sign.x + STAR_PITCH, sign.centery),
        label(str(event.stars_needed), figure, GOLD if afforded else WHITE),
    ]
