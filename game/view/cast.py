"""The six runners, and how a seat is presented."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from pygame import Surface

from game.core.command import Command
from game.view.sprites import Animation, sheet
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

    @property
    def sprites(self) -> dict[str, Animation]:
        return sheet(f"runner_{self.name.lower()}")


CAST = (
    Character("Pip", "blue", (79, 160, 245), "racer", "Never looks back. Should."),
    Character("Ember", "gold", (255, 201, 60), "hunter", "Always right behind you."),
    Character("Moss", "green", (124, 207, 82), "turtle", "Slow to anger, hard to shift."),
    Character("Dot", "pink", (242, 98, 159), "bully", "Shoves first. Asks nothing."),
    Character("Volt", "teal", (124, 236, 214), "racer", "Built without brakes."),
    Character("Hex", "purple", (221, 140, 245), "hunter", "Keeps a list. You are on it."),
)


@dataclass(frozen=True, slots=True)
class Identity:
    name: str
    character: Character
    prompt: Callable[[Command], Surface] | None = None
    """For a human, the picture of the button that gives a command."""


def character_named(name: str, taken: Collection[Character] = ()) -> Character:
    """Or else the first that is free, so that no two runners ever look alike."""
    free = [character for character in CAST if character not in taken]
    return next((character for character in free if character.name == name), free[0])


def cast_runners(
    wanted: Sequence[str], fixed: Mapping[int, Character] = MappingProxyType({})
) -> list[Character]:
    """A character for each place: its fixed one, or the runner it wants, or the first one free."""
    cast = dict(fixed)
    for place, name in enumerate(wanted):
        if place not in cast:
            cast[place] = character_named(name, cast.values())
    return [cast[place] for place in range(len(wanted))]
