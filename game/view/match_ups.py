"""Shows each human whom their weapon would hit double, and who would block it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.queries import offset_between, rivals
from game.core.world import World
from game.rules.combat import Blow, Defender, Landing, resolve
from game.rules.weapons import can_reach
from game.view.badge import seat_shape
from game.view.runner_signs import is_safe
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import Animation, joined, sheet

_MARKS = {Landing.DOUBLED: "mark_double", Landing.BLOCKED: "mark_blocked"}
# In pixels from the rival's feet. Each seat's mark has a height of its own.
MARK_RIGHT, SHAPE_RIGHT = 20, 31
FIRST_SEAT_UP, SEAT_SPACING = 26, 8


@dataclass(frozen=True, slots=True)
class MatchUpMark:
    rival: RunnerSprite
    picture: Animation
    """Anchored at the rival's feet."""


def match_up_marks(world: World, runner_sprites: Mapping[int, RunnerSprite]) -> list[MatchUpMark]:
    if world.outcome:
        return []
    marks = []
    for seat in world.in_play:
        identity, item = runner_sprites[seat].identity, world.items.get(seat)
        if not identity.prompt or not item or item.guard:
            continue
        for rival in rivals(world, seat):
            if is_safe(world, rival, item.weapon.wind_up):
                continue
            # Going by what they hold alone keeps a mark steady through a moment's immunity.
            defender = Defender(world.items.get(rival))
            name = _MARKS.get(resolve(Blow(item.weapon), defender, world.rules.combat).landing)
            if name and can_reach(item.weapon, offset_between(world, seat, rival)):
                y = seat * SEAT_SPACING - FIRST_SEAT_UP
                shape = seat_shape(identity.character.trim, identity.shown_seat(seat))
                picture = joined(
                    sheet("interface")[name].at(MARK_RIGHT, y),
                    shape.at(SHAPE_RIGHT, y),
                )
                marks.append(MatchUpMark(runner_sprites[rival], picture))
    return marks
