"""Who is on the track in a trial, and which player has which part."""

from game.campaigns.extras import extra
from game.campaigns.frame import Player
from game.campaigns.lastday.content import PEOPLE, chapter
from game.campaigns.lastday.sheet import RunnerFate
from game.campaigns.lastday.state import Lastday


def people(state: Lastday) -> list[Player]:
    """Those whom the scene names, and then the bystanders of its age."""
    scene = state.scene
    looks = dict(scene.script.people)
    for name, look in chapter(scene.stage).people.items():
        looks.setdefault(name, look)
    return [Player(name=name, runner=look, human=False) for name, look in looks.items()][:PEOPLE]


def on_track(state: Lastday) -> tuple[int | Player, ...]:
    """By seat: the runner, the Computer and the people, each a player's number if one has it."""
    computer = extra("computer") if state.computer is None else state.computer
    others = _onlookers(state)
    return state.turn, computer, *others, *people(state)[len(others) :]


def parts(state: Lastday) -> dict[int, Player]:
    """By the number of a player. A Computer that has died is a warden, under its old name."""
    player = state.players[state.turn]
    billed = {state.turn: player.model_copy(update={"name": state.runner.title})}
    if state.computer is not None:
        billed[state.computer] = extra("computer")
        if state.hunter:
            billed[state.computer] = extra("warden").model_copy(update={"name": state.hunter.title})
    return billed | dict(zip(_onlookers(state), people(state), strict=False))


def names_on_track(state: Lastday) -> list[str]:
    """By seat. Players go by their runners' names, whatever part they have."""
    return [
        state.runners[who].title if isinstance(who, int) else who.name for who in on_track(state)
    ]


def _onlookers(state: Lastday) -> list[int]:
    """The players at the table who are neither the runner nor the Computer."""
    return [
        seat
        for seat in state.to_the_left()[:-1]
        if seat != state.computer and state.runners[seat].fate is not RunnerFate.GONE
    ]
