"""The two shelves of the cup's screen: a card for each world, and a thumbnail for each course."""

from collections.abc import Mapping, Sequence
from functools import cache

from pygame import Rect, Surface

from game.levels.random_course import ChunkSet
from game.modes import MODES
from game.scenery.ours import our_folder
from game.screens.lobby.courses import EVERY_MODE, Offer, shelf_scenery
from game.screens.lobby.shelf import BORDER, Shelf, card_blits, card_for
from game.screens.lobby.thumbnails import SIZE, Thumbnails
from game.screens.menus.menu import Choice
from game.view.cast import Character
from game.view.scenery_icons import icon_of
from game.view.sprites import Animation, Blit, sheet
from game.view.style import INK, RED
from game.view.text import LINE, heading, label

MODE_SIZE = 144, 84
FOLDED_WIDTH = 72
"""Of the worlds that are not chosen, so that all are in view."""
MODES_TOP, COURSES_TOP = 7, 119


class CupPictures:
    def __init__(self, runners: Sequence[Character]) -> None:
        """The runners flee across the chosen world's card."""
        self._runners, self._art = runners, sheet("picker")
        self.modes = Shelf(card_for(MODE_SIZE, MODES_TOP), room=7, others_width=FOLDED_WIDTH)
        self.courses = Shelf(card_for(SIZE, COURSES_TOP), room=6)
        self.thumbnails = Thumbnails()

    def mode_blits(self, choice: Choice, age: int, *, focused: bool) -> list[Blit]:
        blits = []
        for name, box in self.modes.cards(list(choice.options), choice.value).items():
            art, chosen = self._card_of(name), name == choice.value
            picture = art.frames[art.index(age) if chosen else 0]
            title = choice.options[name] if chosen else _short_title(name)
            blits += card_blits(picture, title, box, chosen=chosen, focused=focused)
            if chosen:
                for (x, y), runner in zip(
                    art.marks.get("runners", ()), self._runners, strict=False
                ):
                    feet = box.x + BORDER + x, box.y + BORDER + y
                    blits.append(runner.sprites["run_right"].at(*feet, age + x))
        return blits + self.modes.arrow_blits(len(choice.options))

    def course_blits(
        self, choice: Choice, offers: Mapping[str, Offer], *, focused: bool
    ) -> list[Blit]:
        cards, blits = self.courses.cards(list(choice.options), choice.value), []
        self.thumbnails.work([offers[key] for key in cards])
        for key, box in cards.items():
            offer = offers[key]
            picture = self.thumbnails.of(offer) or _blank()
            blits += card_blits(
                picture, offer.title, box, chosen=key == choice.value, focused=focused
            )
            middle = picture.get_rect(topleft=box.topleft).move(BORDER, BORDER)
            if offer.title and not offer.held:
                blits.append(heading("!", middle, RED))
            elif len(offer.held) == 1 and isinstance(offer.held[0], ChunkSet):
                blits.append(self._art["die"].at(*middle.center))
        if len(cards) < len(offers):
            place = f"{list(offers).index(choice.value) + 1} of {len(offers)}"
            blits.append(
                label(place, Rect(cards[choice.value].move(0, BORDER).topleft, (SIZE[0], LINE)))
            )
        return blits + self.courses.arrow_blits(len(choice.options))

    def _card_of(self, shelf: str) -> Animation:
        if shelf == EVERY_MODE:
            return self._art["card_every"]
        return icon_of(shelf_scenery(shelf), "card")


def _short_title(shelf: str) -> str:
    if shelf == EVERY_MODE:
        return "All"
    if shelf not in MODES:
        return our_folder(shelf).title
    # Modes may share their world.
    first = next(name for name, mode in MODES.items() if mode.scenery == MODES[shelf].scenery)
    return our_folder(MODES[shelf].scenery).title if shelf == first else MODES[shelf].title


@cache
def _blank() -> Surface:
    blank = Surface(SIZE)
    blank.fill(INK)
    return blank
