"""The words round the map: whose Tour it is, which world this is, and the stop in focus."""

from pygame import Rect

from game.match.tour import TourEvent, load_tour
from game.match.tour_progress import TourProgress
from game.screens.results.signs import hung, ribbon
from game.screens.tour import stops
from game.screens.tour.travellers import Travellers
from game.view.layout import GAP, MARGIN, Column, inset
from game.view.panels import HINT_BAR, panel
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, ICE, MIDDLE, PALE, PINK, WHITE, WIDTH
from game.view.text import LINE, Font, label

WORLD_TITLES = {
    "cave": "The Cave",
    "bridge": "The Bridge",
    "mine": "The Mine",
    "dome": "The Domed City",
    "streets": "The Night Streets",
    "vault": "The Vault",
}
OWNER, COUNT = Rect(4, 4, 140, 36), Rect(WIDTH - 118, 4, 114, 36)
INVITATION = Rect(MIDDLE - 130, 39, 260, 18)
FACE = 28
STOP = Rect(MIDDLE - 256, HINT_BAR.top - 44, 512, 42)
BADGE_ROOM, STARS_ROOM = 38, 76


def caption_blits(travellers: Travellers, event: TourEvent) -> list[Blit]:
    progress = travellers.progress
    return [
        *_owner_blits(travellers),
        hung(ribbon(WORLD_TITLES[event.world]), MIDDLE, 0),
        *_count_blits(progress),
        *_stop_blits(event, progress),
        *_invitation_blits(progress),
    ]


def kind_words(event: TourEvent) -> str:
    return f"Optional {event.kind.lower()}" if event.optional else event.kind


def stars_left_words(progress: TourProgress) -> str:
    missing = load_tour().most_stars - progress.stars
    if not missing:
        return "Every star is yours."
    stars_are = "One star is" if missing == 1 else f"{missing} stars are"
    return f"{stars_are} still out there."


def _invitation_blits(progress: TourProgress) -> list[Blit]:
    if not progress.is_finished:
        return []
    words = f"The Tour is won. {stars_left_words(progress)}"
    return [panel(INVITATION, "button"), label(words, INVITATION, GOLD)]


def _owner_blits(travellers: Travellers) -> list[Blit]:
    owner, *partners = travellers.names
    box = Rect(OWNER.topleft, (OWNER.width + FACE * len(partners), OWNER.height))
    room, blits = inset(box, GAP, GAP), [panel(box, "button")]
    for runner in travellers.runners:
        blits.append((runner.face, room.topleft))
        room = Rect(room.x + FACE, room.y, room.width - FACE, room.height)
    column, passed = Column(inset(room, GAP, 2)), _passed_words(travellers.progress)
    blits.append(column.line(f"{owner}'s Tour", WHITE, "left"))
    blits.append(column.line(f"with {partners[0]}" if partners else passed, PALE, "left"))
    return blits


def _passed_words(progress: TourProgress) -> str:
    return f"{progress.passes} of {len(load_tour().events)} passed"


def _count_blits(progress: TourProgress) -> list[Blit]:
    room = inset(COUNT, MARGIN)
    return [
        panel(COUNT, "button"),
        sheet("tour")["big_star"].at(room.x + FACE // 2, room.centery),
        label(f"{progress.stars}/{load_tour().most_stars}", room, GOLD, "right", Font.LARGE),
    ]


def _stop_blits(event: TourEvent, progress: TourProgress) -> list[Blit]:
    lock = progress.lock_words(event)
    words = Rect(
        STOP.x + BADGE_ROOM, STOP.y + GAP, STOP.width - BADGE_ROOM - MARGIN, STOP.height - 2 * GAP
    )
    column = Column(words)
    beneath = column.take_last(LINE, gap=1)
    title = column.rest
    stars = STOP.right - STARS_ROOM // 3, beneath.centery
    return [
        panel(STOP, "banner"),
        stops.badge_blit(event, (STOP.x + BADGE_ROOM // 2 + 2, STOP.centery), 0, lit=not lock),
        label(event.title, title, PALE if lock else GOLD, "left", Font.LARGE),
        label(kind_words(event), title, ICE, "right"),
        label(lock or event.about, beneath, PINK if lock else WHITE, "left"),
        *stops.star_row(progress.stars_in(event), stars),
    ]
