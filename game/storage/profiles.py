"""profiles.json: every player's points and records. One file, so a name is never a path."""

from pydantic import BaseModel, NonNegativeInt, PositiveInt

from game.storage.stored import Document

LONGEST_NAME = 10
ROUND_POINTS = 1
CUP_POINTS = 3
CAMPAIGN_POINTS = 5


class Profile(BaseModel):
    runner: str = ""
    remap: dict[str, str] = {}
    """From a pad button to the button whose job it does."""
    points: NonNegativeInt = 0
    """Master of Games points."""
    rounds: NonNegativeInt = 0
    wins: NonNegativeInt = 0
    cups: NonNegativeInt = 0
    knockouts: NonNegativeInt = 0
    streak: NonNegativeInt = 0
    best_streak: NonNegativeInt = 0
    taught: bool = False
    """Has finished the tutorial."""
    tour: dict[str, PositiveInt] = {}
    """The best place in each event."""
    distances: dict[str, NonNegativeInt] = {}
    """The most rows run, by mode for endless runs and by date for daily ones."""

    def note_round(self, *, won: bool, knockouts: int) -> None:
        self.rounds += 1
        self.knockouts += knockouts
        self.wins += won
        self.points += ROUND_POINTS * won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)

    def note_cup_won(self) -> None:
        self.cups += 1
        self.points += CUP_POINTS


class Profiles(Document):
    players: dict[str, Profile] = {}

    def of(self, name: str) -> Profile:
        return self.players.setdefault(name, Profile())
