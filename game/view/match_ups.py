"""Shows each human whom their weapon would hit double, and who would block it."""

from collections.abc import Iterator, Mapping

from game.core.queries import offset_between, rivals
from game.core.world import World
from game.rules.combat import Blow, Defender, Landing, resolve
from game.rules.weapons import can_reach
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import Animation, joined, sheet

_MARKS = {Landing.DOUBLED: "mark_double", Landing.BLOCKED: "mark_blocked"}


def match_up_marks(
    world: World, runner_sprites: Mapping[int, RunnerSprite]
) -> Iterator[tuple[RunnerSprite, Animation]]:
    """Each marked rival, with a picture that is anchored at their feet."""
    for seat in () if world.outcome else world.in_play:
        identity, item = runner_sprites[seat].identity, world.items.get(seat)
        if not (identity.prompt and item) or item.guard:
            continue
        for rival in rivals(world, seat):
            # Going by what they hold alone keeps a mark steady through a moment's immunity.
            defender = Defender(world.items.get(rival))
            mark = _MARKS.get(resolve(Blow(item.weapon), defender, world.rules.combat).landing)
            if mark and can_reach(item.weapon, offset_between(world, seat, rival)):
                y, pin = 6 * seat - 24, identity.character.sprites["pin"]
                yield (
                    runner_sprites[rival],
                    joined(sheet("interface")[mark].at(-17, y), pin.at(-29, y)),
                )
