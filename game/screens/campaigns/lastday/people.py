"""Draws the scene's people, facing the runner, with the names and faces of its trial."""

from typing import NamedTuple

from game.campaigns.frame import Player
from game.campaigns.lastday.casting import on_track, people
from game.campaigns.lastday.content import PEOPLE
from game.campaigns.lastday.state import Lastday
from game.screens.campaigns.lastday.layout import FEET_Y, PEOPLE_BOX, TAG_HEIGHT, tag_box
from game.view.cast import Character, cast_runners
from game.view.layout import button
from game.view.sprites import Blit, doubled, sheet
from game.view.style import PALE

PITCH = PEOPLE_BOX.width // PEOPLE


class Bystander(NamedTuple):
    x: int
    name: str
    look: Character
    player: str
    """The runner whose player has the part, if any."""


def bystanders(state: Lastday, cast: list[Character]) -> list[Bystander]:
    """They are cast together with the runner and the Computer, as they are on the track."""
    _, computer, *players = on_track(state)

    def look(extra: str, who: int | Player) -> str:
        return f"{extra}/{cast[who].trim}" if state.arcade and isinstance(who, int) else extra

    parts = list(zip(people(state), players, strict=True))
    wanted = [look(person.runner, who) for person, who in parts]
    ghost = look("warden" if state.hunter else "computer", computer)
    looks = cast_runners([cast[state.turn].look, ghost, *wanted])[-PEOPLE:]
    found = []
    for place, (person, who) in enumerate(parts):
        x = PEOPLE_BOX.x + PITCH * place + PITCH // 2
        player = state.runners[who].title if state.arcade and isinstance(who, int) else ""
        found.append(Bystander(x, person.name, looks[place], player))
    return found


def tag_blits(crowd: list[Bystander]) -> list[Blit]:
    blits = []
    for one in crowd:
        blits += button(one.name, tag_box(one.name, one.x, PEOPLE_BOX.y + TAG_HEIGHT), PALE)
        if one.player:
            blits += button(one.player, tag_box(one.player, one.x, PEOPLE_BOX.y), one.look.colour)
    return blits


def body_blits(crowd: list[Bystander], age: int) -> list[Blit]:
    blits = []
    for one in crowd:
        blits.append(doubled(sheet("effects")["shadow"]).at(one.x, FEET_Y))
        blits.append(doubled(one.look.sprites["idle_left"]).at(one.x, FEET_Y, age))
    return blits
