"""Beside the calendar: the streak, and all that there is to know before starting a day."""

from pygame import Rect

from game.match.daily import BRONZE, Challenge
from game.scenery.library import scenery_of
from game.screens.solo.daily.standing import Standing, in_days, medal_of, twist_icon
from game.storage.profiles import Profile
from game.view.cast import Character
from game.view.layout import GAP, MARGIN, Column, TextBlock, button, inset, point_within, repeated
from game.view.panels import panel
from game.view.scenery_icons import icon_of
from game.view.sprites import Animation, Blit, doubled, greyed, sheet
from game.view.style import GOLD, ICE, PALE, WHITE, Point
from game.view.text import LINE, Font, label

STREAK = Rect(410, 4, 224, 54)
FLAME_AT = STREAK.x + 30, STREAK.centery
STREAK_WORDS = Rect(STREAK.x + 56, STREAK.y + 9, 160, 36)
CARD = Rect(410, 60, 224, 276)
_column = Column(inset(CARD, MARGIN + GAP, MARGIN))
DATE = _column.take(LINE)
SCENE = _column.take(88, gap=2)
WORLD = Rect(SCENE.x, SCENE.y, 148, SCENE.height)
BADGE = Rect(WORLD.right + 2, SCENE.y, SCENE.right - WORLD.right - 2, SCENE.height)
TITLE = _column.take(22, gap=2)
ABOUT = _column.take(3 * LINE)
GOALS = repeated(Rect(_column.take(22, gap=2).topleft, (64, 22)), 3, across=68)
NOTES = _column.take(4 * LINE, gap=GAP)
START = _column.take_last(20)
BORDER = 2
GOAL_MEDAL_ASIDE, GOAL_WORDS_ASIDE = 13, 9


def streak_blits(standing: Standing) -> list[Blit]:
    column = Column(STREAK_WORDS)
    words = in_days(standing.streak) if standing.streak else "No streak"
    return [
        panel(STREAK),
        label(words, column.take(TITLE.height), GOLD, "left", Font.LARGE),
        column.line(f"Best streak: {in_days(standing.longest_streak)}", PALE, "left"),
    ]


def card_blits(challenge: Challenge, standing: Standing, profile: Profile) -> list[Blit]:
    day, twist = challenge.day, challenge.twist
    is_today, result = day == standing.challenge.day, profile.days.get(day)
    blits = [
        panel(CARD),
        label(f"{'Today, ' * is_today}{day:%A} {day.day} {day:%B}", DATE, ICE),
        panel(WORLD, "button"),
        panel(BADGE, "button"),
        doubled(twist_icon(challenge)).at(*BADGE.center),
        label(twist.title, TITLE, GOLD, font=Font.LARGE),
        *TextBlock(twist.about, WHITE, "centre").blits(ABOUT),
        *button("Run" if is_today else "Practise", START, WHITE, focused=True),
    ]
    for (place, rows), box in zip(challenge.goals.items(), GOALS, strict=True):
        is_won = bool(result and result.medal and result.medal <= place)
        blits += goal_blits(place, rows, box, is_won=is_won)
    notes = Column(NOTES)
    blits += notes.text(TextBlock(_what_is_at_stake(challenge, standing), PALE, "centre"))
    if result:
        blits.append(notes.line(f"Your best: {result.rows} rows", GOLD))
    if (old_rows := profile.distances.get(str(day))) is not None:
        blits.append(notes.line(f"{old_rows} rows on the old daily course", PALE))
    return blits


def goal_blits(place: int, rows: int, box: Rect, *, is_won: bool) -> list[Blit]:
    return [
        panel(box, "button_focus" if is_won else "button"),
        medal_of(place).at(box.x + GOAL_MEDAL_ASIDE, box.centery),
        label(str(rows), box.move(GOAL_WORDS_ASIDE, 0), WHITE if is_won else PALE),
    ]


def moving_blits(
    challenge: Challenge, standing: Standing, runner: Character, age: int
) -> list[Blit]:
    art, box = _world_card(challenge), inset(WORLD, BORDER, BORDER)
    blits = [(art.frames[art.index(age)], box.topleft)]
    blits.append(flame_blit(FLAME_AT, age, is_lit=standing.counts))
    for feet in art.marks.get("runners", [])[:1]:
        blits.append(runner.sprites["run_right"].at(*point_within(box, feet), age))
    return blits


def flame_blit(at: Point, age: int, *, is_lit: bool) -> Blit:
    """It burns once today has counted."""
    image, corner = doubled(sheet("daily")["flame"]).at(*at, age if is_lit else 0)
    return image if is_lit else greyed(image), corner


def _world_card(challenge: Challenge) -> Animation:
    return icon_of(scenery_of(challenge.world, challenge.mode), "card")


def _what_is_at_stake(challenge: Challenge, standing: Standing) -> str:
    if challenge.day != standing.challenge.day:
        return "Only for practice: it sets no best, and does not mend a streak."
    if standing.counts:
        return "Today counts. Come back tomorrow for a new twist."
    deed = "keep your streak" if standing.streak else "start a streak"
    return f"Run {challenge.goals[BRONZE]} rows to {deed}. Try as often as you like."
