"""An event's card: where it is, its rules, who is in it, and what it asks."""

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.match.rivals import load_rivals
from game.match.tour import STARS_AN_EVENT, Kind, TourEvent
from game.rules.book import load_variants
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.lobby.variant_choices import icon_of
from game.screens.menus.panel_screen import PanelScreen
from game.screens.spots import Spot
from game.screens.tour import stops
from game.screens.tour.captions import WORLD_TITLES, kind_words
from game.screens.tour.course_view import CourseView
from game.screens.tour.flow import EventFlow
from game.screens.tour.joining import joins_or_leaves
from game.screens.tour.rivals import looks_of
from game.screens.tour.travellers import Travellers
from game.view.frame_time import capped
from game.view.keyed_cache import KeyedCache
from game.view.layout import GAP, MARGIN, Column, TextBlock, centred, inset, repeated
from game.view.panels import panel
from game.view.sprites import Animation, Blit, sheet
from game.view.style import DIM, GOLD, GREEN, ICE, MIDDLE, PALE, PINK, WHITE
from game.view.text import LINE, Font, heading, label, width_of

BOX = Rect(MIDDLE - 280, 14, 560, 318)
BADGE, TITLE = (BOX.x + 26, BOX.y + 25), Rect(BOX.x + 46, BOX.y + 12, 500, 24)
COURSE = Rect(BOX.x + 12, BOX.y + 44, 256, 92)
WORDS = Rect(COURSE.x + 2, COURSE.bottom + GAP, COURSE.width - 4, 86)
TO_PASS = Rect(COURSE.right + 12, COURSE.y, 268, 44)
GOALS = repeated(Rect(TO_PASS.x, TO_PASS.bottom + 6, TO_PASS.width, 40), STARS_AN_EVENT, down=44)
LINE_UP = Rect(COURSE.x, BOX.bottom - 88, COURSE.width, 76)
NOTES = Rect(TO_PASS.x, LINE_UP.y, TO_PASS.width, LINE_UP.height)
ICON_ROOM, STAR_ROOM, RULE_HEIGHT = 22, 46, 17
RUNNER_ROOM, VERSUS_ROOM, FEET = 54, 28, 48
ALONE = {
    Kind.RACE: "The clock is the one to beat. A stop or a knock breaks your stride, so choose "
    "your lane early.",
    Kind.PUZZLE: "Nothing moves until you have given your orders. The course is the same on "
    "every try, so what you learn holds.",
    Kind.SURVIVAL: "The pass is yours once you have lasted long enough, however it ends. "
    "Keep going for the stars.",
}


class EventCard(PanelScreen):
    def __init__(self, app: App, travellers: Travellers, event: TourEvent) -> None:
        super().__init__(app)
        self._travellers, self.event, self._seconds = travellers, event, 0.0
        self._flow = EventFlow(app, travellers, event, self.behind)
        attempt = self._flow.new_attempt()
        self.course = CourseView(attempt, COURSE)
        # A showdown's is kept for its entrance.
        has_greeting = attempt.rivals and not stops.is_showdown(event)
        self._greeting = travellers.conversation.before(attempt) if has_greeting else None
        self._face: KeyedCache[Surface] = KeyedCache()

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)
        self._travellers.follow_devices()
        self.course.work()

    def press(self, press: Press) -> None:
        if joins_or_leaves(self.app, self._travellers, press):
            return
        if press.button & ACCEPT:
            self._start()
        elif press.button & CANCEL:
            self.go_back()

    def spots(self) -> list[Spot]:
        return [Spot(self.behind.get_rect(), self.go_back), Spot(BOX, self._start)]

    def draw(self, target: Surface) -> None:
        age, app = round(self._seconds * TICKS_PER_SECOND), self.app
        target.blit(self._face.get(self._travellers.runners, self._paint))
        target.fblits(
            [
                *self.course.blits(self._travellers.runners, age),
                *(pose.at(x, LINE_UP.y + FEET, age) for pose, x in self._poses),
            ]
        )
        hints = [app.hint(ACCEPT, "Start"), self._travellers.hint(), app.hint(ESCAPE, "Back")]
        target.fblits(app.hint_bar(hints))

    def _start(self) -> None:
        self.app.mixer.play("menu_accept")
        self.app.load(self.course.wait)
        self.app.load(self._flow.begin)

    def _paint(self) -> Surface:
        event, face = self.event, self.behind.copy()
        face.fblits(
            [
                panel(BOX),
                stops.badge_of(event).at(*BADGE),
                label(event.title, TITLE, GOLD, "left", Font.LARGE),
                label(f"{kind_words(event)} · {WORLD_TITLES[event.world]}", TITLE, ICE, "right"),
                *self._words_blits(),
                *self._goal_blits(),
                *self._line_up_blits(),
                *self._note_blits(),
            ]
        )
        return face

    def _words_blits(self) -> list[Blit]:
        event, column = self.event, Column(WORDS)
        blits = column.text(TextBlock(event.about))
        rules = [(icon_of(name), _variant_words(name)) for name in event.variants]
        if event.wins > 1:
            rules.append((sheet("interface")["crown"], f"First to {event.wins} rounds"))
        if event.weapon:
            rules.append((icon_of("melee_only"), f"You start with the {event.weapon}"))
        column.take(GAP)
        for icon, words in rules:
            blits += _icon_and_words(icon, words, column.take(RULE_HEIGHT))
        if self._greeting:
            quote = TextBlock(f'{self._greeting.speaker}: "{self._greeting.text}"', PALE)
            if (height := quote.height(WORDS.width)) <= column.rest.height:
                blits += quote.blits(column.take_last(height))
        return blits

    def _goal_blits(self) -> list[Blit]:
        event, progress, art = self.event, self._travellers.progress, sheet("tour")
        passed, earned = progress.has_passed(event), progress.stars_in(event)
        column, terms = Column(_beside_star(TO_PASS)), TextBlock(event.pass_words, most_lines=2)
        column.take((TO_PASS.height - LINE - terms.height(column.rest.width)) // 2)
        blits = [
            panel(TO_PASS, "banner"),
            sheet("scoreboard")["fate_flag"].at(TO_PASS.x + STAR_ROOM // 2, TO_PASS.centery),
            column.line("Passed" if passed else "To pass", GREEN if passed else GOLD, "left"),
            *column.text(terms),
        ]
        for number, (words, box) in enumerate(zip(event.goal_words, GOALS, strict=True)):
            star = art["big_star" if number in earned else "big_star_slot"]
            blits += [panel(box, "button"), star.at(box.x + STAR_ROOM // 2, box.centery)]
            blits.append(
                label(words, _beside_star(box), GOLD if number in earned else WHITE, "left")
            )
            if number in earned:
                blits.append(art["tick"].at(box.right - 2 * MARGIN, box.centery))
        return blits

    def _line_up_blits(self) -> list[Blit]:
        """It also notes where each runner stands."""
        attempt, players = self._flow.new_attempt(), self._travellers.runners
        names = [*self._travellers.names, *(entry.name for entry in attempt.entries)]
        runners = [*players, *looks_of(attempt.entries, players)]
        ours = len(runners) - len(attempt.rivals)
        x = LINE_UP.centerx - (RUNNER_ROOM * len(runners) + VERSUS_ROOM * bool(attempt.rivals)) // 2
        blits, self._poses = [panel(LINE_UP, "button")], []
        for seat, (name, runner) in enumerate(zip(names, runners, strict=True)):
            if seat == ours:
                blits.append(heading("vs", Rect(x, LINE_UP.y, VERSUS_ROOM, LINE_UP.height), PINK))
                x += VERSUS_ROOM
            middle = x + RUNNER_ROOM // 2
            self._poses.append(
                (runner.sprites["idle_right" if seat < ours else "idle_left"], middle)
            )
            tag = centred((RUNNER_ROOM + MARGIN, LINE), (middle, LINE_UP.y + FEET + LINE))
            blits.append(label(name, tag, runner.colour))
            x += RUNNER_ROOM
        return blits

    def _note_blits(self) -> list[Blit]:
        """How the first rival plays, or else whose stars these are."""
        column, blits = Column(inset(NOTES, MARGIN, MARGIN)), [panel(NOTES, "button")]
        if self.event.rivals:
            name = self.event.rivals[0].name
            rival = load_rivals()[name]
            blits.append(column.line(f"{name}, {rival.title}", GOLD, "left"))
            blits += column.text(TextBlock(rival.habit, PALE))
            blits += column.text(TextBlock(rival.answer))
        else:
            blits.append(column.line("No rivals", GOLD, "left"))
            blits += column.text(TextBlock(ALONE.get(self.event.kind, ""), PALE))
        if self._travellers.pair:
            owner = f"The stars go to {self._travellers.player.name}."
            blits.append(label(owner, column.take_last(LINE), DIM, "right"))
        return blits


def _variant_words(name: str) -> str:
    variant = load_variants()[name]
    in_full = f"{variant.title}: {variant.about}"
    return in_full if width_of(in_full) <= WORDS.width - ICON_ROOM else variant.title


def _beside_star(box: Rect) -> Rect:
    return Rect(box.x + STAR_ROOM, box.y, box.width - STAR_ROOM - MARGIN, box.height)


def _icon_and_words(icon: Animation, words: str, box: Rect) -> list[Blit]:
    image = icon.frames[0]
    return [
        (image, centred(image.size, (box.x + ICON_ROOM // 2 - 2, box.centery)).topleft),
        label(
            words, Rect(box.x + ICON_ROOM, box.y, box.width - ICON_ROOM, box.height), ICE, "left"
        ),
    ]
