"""The name and face that each seat of a chase has on the track."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.campaigns.frame import Chase, Player
from game.rules.outcome import MOST_RUNNERS
from game.screens.seating.party import Entrant
from game.view.cast import Character, Identity, cast_runners, is_extra


def story_cast(players: Sequence[Player], humans: Mapping[int, Entrant]) -> list[Character]:
    """By the number of a player, how they look in the story's pictures."""
    present = {number: entrant.character for number, entrant in humans.items()}
    return cast_runners([player.runner for player in players], present)


def chase_cast(
    chase: Chase, players: Sequence[Player], humans: Mapping[int, Entrant]
) -> list[Identity]:
    """By seat. A player who takes an extra's part keeps their own colour, to know it by."""
    in_the_story, billed = story_cast(players, humans), []
    for who in chase.cast:
        if isinstance(who, Player):
            billed.append(who)
            continue
        own, part = in_the_story[who], chase.parts.get(who, players[who])
        if part.runner == players[who].runner:
            part = part.model_copy(update={"runner": own.look})
        elif is_extra(part.runner):
            part = part.model_copy(update={"runner": f"{part.runner}/{own.trim}"})
        billed.append(part)
    cast = cast_runners([one.runner for one in billed])
    return [
        Identity(one.name, look, own_seat=seat)
        for one, look, seat in zip(billed, cast, _own_seats(chase), strict=True)
    ]


def _own_seats(chase: Chase) -> list[int]:
    """Each player's is their number, whatever part they play. The extras have what is left."""
    free = (seat for seat in range(MOST_RUNNERS) if seat not in chase.cast)
    return [who if isinstance(who, int) else next(free) for who in chase.cast]


def with_prompts(cast: Sequence[Identity], entrants: Sequence[Entrant]) -> list[Identity]:
    return [
        replace(one, prompt=entrant.identity().prompt)
        for one, entrant in zip(cast, entrants, strict=True)
    ]
