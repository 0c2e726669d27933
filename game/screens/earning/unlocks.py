"""Which looks are open. What anyone on this machine has earned is open to everyone."""

from game.match.feats import Feat, Prize, Tally, load_prizes
from game.storage.profiles import Profile, Profiles
from game.view.cast import RUNNERS, Character, character_named

LOOKS = [look for runner in RUNNERS for look in runner.looks]


def progress(prize: Prize, profile: Profile) -> int:
    """It stops at what the prize asks for."""
    if isinstance(prize, Feat):
        done = profile.feats.get(prize.name, 0)
    elif prize.tally is Tally.STARS:
        done = profile.tour_progress().stars
    elif prize.tally is Tally.TRIAL_MEDALS:
        done = profile.count_trial_medals()
    else:
        done = profile.wins if prize.tally is Tally.WINS else profile.points
    return min(done, prize.times)


def has_earned(prize: Prize, profile: Profile) -> bool:
    return progress(prize, profile) == prize.times


def feats_done(profile: Profile) -> int:
    return len([feat for feat in load_prizes().feats if has_earned(feat, profile)])


def as_last_dressed(runner: Character, profile: Profile) -> Character:
    return runner.wearing(profile.outfits.get(runner.name, ""))


def character_of(profile: Profile) -> Character:
    return as_last_dressed(character_named(profile.runner), profile)


def keep_look(profile: Profile, character: Character) -> None:
    profile.runner = character.name
    if character.outfit or character.name in profile.outfits:
        profile.outfits[character.name] = character.outfit


class Unlocks:
    """As they stand when it is made."""

    def __init__(self, profiles: Profiles) -> None:
        self._prizes = load_prizes().by_reward
        self.earners: dict[str, str] = {}
        """For each look that has been earned, the name of somebody who did."""
        for name, profile in profiles.players.items():
            for look, prize in self._prizes.items():
                if look not in self.earners and has_earned(prize, profile):
                    self.earners[look] = name

    @property
    def count(self) -> int:
        """Of the looks that are open."""
        return len([look for look in LOOKS if self.is_open(look)])

    def in_the_way(self, character: Character) -> Prize | None:
        """What must be earned before it can be chosen. An outfit needs its runner too."""
        for look in (character.look, character.name):
            if look in self._prizes and look not in self.earners:
                return self._prizes[look]
        return None

    def is_open(self, character: Character) -> bool:
        return self.in_the_way(character) is None

    def open_looks(self, runner: Character) -> list[Character]:
        return [look for look in runner.looks if self.is_open(look)]

    def nearest(self, profile: Profile) -> Prize | None:
        """The prize that they have most nearly earned, of those whose look could be worn."""
        prizes = []
        for look, prize in self._prizes.items():
            character = character_named(look)
            has_wearer = not character.outfit or self.is_open(character.wearing(""))
            if look not in self.earners and has_wearer:
                prizes.append(prize)
        return max(prizes, key=lambda one: progress(one, profile) / one.times, default=None)
