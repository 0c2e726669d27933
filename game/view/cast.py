"""The runners and their outfits, and how a seat is presented."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import dist
from types import MappingProxyType

from pygame import Surface

from game.campaigns.extras import load_extras
from game.core.command import Command
from game.match.rivals import load_rivals
from game.view.dyeing import dyed_sheet
from game.view.sprites import Animation, picture, runner_sheet
from game.view.style import Colour


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    trim: str
    """The colour in the names of its card, ring and tag."""
    colour: Colour
    personality: str
    """How it plays as a bot, so that players come to know it."""
    motto: str
    """A line of character, for the lobby."""

    outfits: tuple[str, ...] = ()
    outfit: str = field(default="", compare=False)
    """The one being worn, if any. A runner is the same runner in all of them."""

    @property
    def look(self) -> str:
        """Runner and outfit, as replays and saves name them: "Pip", or "Pip/Miner"."""
        return f"{self.name}/{self.outfit}" if self.outfit else self.name

    @property
    def title(self) -> str:
        return f"{self.outfit} {self.name}".strip()

    @property
    def looks(self) -> list["Character"]:
        """In its usual clothes, and then in each outfit."""
        return [self.wearing(outfit) for outfit in ("", *self.outfits)]

    @property
    def art(self) -> str:
        return self.look.lower().replace("/", "_").replace(" ", "_")

    @property
    def sprites(self) -> Mapping[str, Animation]:
        return runner_sheet(self.art)

    @property
    def face(self) -> Surface:
        """The portrait, for lists of many runners, since it does not load their sheets."""
        return picture("faces", self.art)

    def wearing(self, outfit: str) -> "Character":
        """Or its usual clothes, if it has no such outfit."""
        return replace(self, outfit=outfit if outfit in self.outfits else "")

    def trimmed(self, trim: str) -> "Character":
        return replace(self, trim=trim, colour=_COLOURS[trim])


@dataclass(frozen=True, slots=True)
class Extra(Character):
    """One of a campaign's own people. Its `name` is its key in game/campaigns/extras.toml."""

    dyed: bool = False
    """Whether its clothes take its trim's colour, which tells a second copy from the first."""

    @property
    def look(self) -> str:
        """With its trim, which may be that of the player who has the part: "titch/blue"."""
        return f"{self.name}/{self.trim}"

    @property
    def art(self) -> str:
        return f"extra_{self.name.replace('-', '_')}"

    @property
    def sprites(self) -> Mapping[str, Animation]:
        return dyed_sheet(self.art, self.colour) if self.dyed else runner_sheet(self.art)

    @property
    def face(self) -> Surface:
        return self.sprites["portrait"].frames[0]


CAST = (
    Character(
        "Pip",
        "blue",
        (79, 160, 245),
        "racer",
        "Never looks back. Should.",
        ("Miner", "Pirate", "Fossil"),
    ),
    Character(
        "Ember",
        "gold",
        (255, 201, 60),
        "hunter",
        "Always right behind you.",
        ("Burglar", "Knight", "Rocket"),
    ),
    Character(
        "Moss",
        "green",
        (124, 207, 82),
        "turtle",
        "Slow to anger, hard to shift.",
        ("Chef", "Cabbie", "Royal"),
    ),
    Character(
        "Dot",
        "pink",
        (242, 98, 159),
        "bully",
        "Shoves first. Asks nothing.",
        ("Rocket", "Knight", "Royal"),
    ),
    Character(
        "Volt",
        "teal",
        (124, 236, 214),
        "racer",
        "Built without brakes.",
        ("Cabbie", "Sleuth", "Chef"),
    ),
    Character(
        "Hex",
        "purple",
        (221, 140, 245),
        "hunter",
        "Keeps a list. You are on it.",
        ("Pirate", "Burglar", "Fossil"),
    ),
)
"""Those who are open from the first launch, and whom bots are cast as."""
RUNNERS = (
    *CAST,
    Character(
        "Flop",
        "white",
        (223, 228, 242),
        "racer",
        "Late for everything but this.",
        ("Burglar", "Sleuth", "Royal"),
    ),
    Character(
        "Snap",
        "red",
        (232, 52, 58),
        "bully",
        "Would rather go sideways.",
        ("Pirate", "Chef", "Miner"),
    ),
    Character(
        "Bram",
        "brown",
        (176, 118, 80),
        "turtle",
        "Has never fitted through a gate.",
        ("Miner", "Cabbie", "Knight"),
    ),
    Character(
        "Dusk",
        "indigo",
        (120, 108, 250),
        "hunter",
        "Could fly. Thinks it unsporting.",
        ("Sleuth", "Rocket", "Fossil"),
    ),
)
_COLOURS = {one.trim: one.colour for one in RUNNERS}
RIVALS = {
    name: Character(name, one.trim, _COLOURS[one.trim], one.personality, one.title)
    for name, one in load_rivals().items()
}
"""The Tour's. No player can pick them."""
EXTRAS = {
    key: Extra(key, one.trim, _COLOURS[one.trim], "racer", "") for key, one in load_extras().items()
}


@dataclass(frozen=True, slots=True)
class Identity:
    name: str
    character: Character
    prompt: Callable[[Command], Surface] | None = None
    """For a human, the picture of the button that gives a command."""
    own_seat: int | None = None
    """For someone who must keep their number, shape and corner while the round's seats go round."""

    def shown_seat(self, seat: int) -> int:
        return seat if self.own_seat is None else self.own_seat


def character_named(look: str, taken: Collection[Character] = ()) -> Character:
    """Or else the first that is free, so that no two runners ever look alike."""
    name, _, outfit = look.partition("/")
    free = [character for character in RUNNERS if character not in taken]
    return next((one.wearing(outfit) for one in free if one.name == name), free[0])


def rival_named(name: str, taken: Collection[Character] = ()) -> Character:
    """One whose trim is taken borrows one that is no rival's."""
    rival = RIVALS[name]
    if rival.trim in _free_trims(taken):
        return rival
    return rival.trimmed(_free_trims([*taken, *RIVALS.values()])[0])


def extra_named(look: str, taken: Collection[Character] = ()) -> Character:
    """A second copy of one is dyed, in the colour least like its own unless the look names one."""
    key, _, trim = look.partition("/")
    extra = replace(EXTRAS[key], dyed=any(one.name == key for one in taken))
    free = _free_trims(taken)
    if trim in free:
        return extra.trimmed(trim)
    if extra.dyed:
        return extra.trimmed(max(free, key=lambda one: dist(_COLOURS[one], extra.colour)))
    return extra if extra.trim in free else extra.trimmed(free[0])


def _free_trims(taken: Collection[Character]) -> list[str]:
    used = [one.trim for one in taken]
    return [trim for trim in _COLOURS if trim not in used]


def is_extra(look: str) -> bool:
    return look.partition("/")[0] in EXTRAS


def cast_runners(
    wanted: Sequence[str], fixed: Mapping[int, Character] = MappingProxyType({})
) -> list[Character]:
    """A character for each place: its fixed one, or the one it wants, or the first runner free."""
    cast = dict(fixed)
    # Runners cannot change their trim, so they go first, and then any extra who asks for one.
    for place, look in enumerate(wanted):
        if place not in cast and look not in RIVALS and not is_extra(look):
            cast[place] = character_named(look, cast.values())
    for place, look in sorted(enumerate(wanted), key=lambda pair: "/" not in pair[1]):
        if place not in cast:
            named = rival_named if look in RIVALS else extra_named
            cast[place] = named(look, cast.values())
    return [cast[place] for place in range(len(wanted))]
