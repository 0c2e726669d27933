"""Draws the scene's people, facing the runner, with the names and faces of its trial."""

from typing import NamedTuple

from game.campaigns.lastday.casting import on_track, people
from game.campaigns.lastday.content import PEOPLE
from game.campaigns.lastday.state import Lastday
from game.screens.campaigns.lastday.layout import FEET_Y, PEOPLE_BOX, TAG_HEIGHT, tag_box
from game.view.cast import Character, extra_named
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
    found = []
    for place, (person, who) in enumerate(
        zip(people(state), on_track(state)[-PEOPLE:], strict=True)
    ):
        x = PEOPLE_BOX.x + PITCH * place + PITCH // 2
        if state.arcade and isinstance(who, int):
            look = extra_named(f"{person.runner}/{cast[who].trim}")
            found.append(Bystander(x, person.name, look, state.runners[who].title))
        else:
            found.append(Bystander(x, person.name, extra_named(person.runner), ""))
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
