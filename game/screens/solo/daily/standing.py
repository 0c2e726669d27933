"""How a player stands with the daily challenge, for its own screens and for other menus."""

from datetime import date
from typing import NamedTuple

from game.match.daily import Challenge, challenge_of
from game.storage.days import DayResult, longest_streak, streak_on
from game.storage.profiles import Profile
from game.view.sprites import Animation, sheet

MEDAL_NAMES = {1: "gold", 2: "silver", 3: "bronze"}


class Standing(NamedTuple):
    challenge: Challenge
    result: DayResult | None
    streak: int
    longest_streak: int

    @property
    def counts(self) -> bool:
        return bool(self.result and self.result.medal)

    @property
    def in_brief(self) -> str:
        if not self.counts:
            return "Keep your streak" if self.streak else self.challenge.twist.title
        return f"{in_days(self.streak)} running"


def today() -> date:
    """By the computer's own clock and time zone. Everything daily asks here."""
    return date.today()


def standing_today(profile: Profile) -> Standing:
    day, days = today(), profile.days
    return Standing(challenge_of(day), days.get(day), streak_on(day, days), longest_streak(days))


def in_days(count: int) -> str:
    return "1 day" if count == 1 else f"{count} days"


def medal_of(place: int) -> Animation:
    return sheet("interface")[f"medal_{MEDAL_NAMES[place]}"]


def twist_icon(challenge: Challenge) -> Animation:
    icons = sheet("daily")
    return icons.get(challenge.twist_name, icons["flame"])
