"""How a bot steers a ghost: toward the nearest rival, dropping its hazard when over them."""

from game.ai.mind import Mind
from game.core.command import SHOVE, toward
from game.core.world import World
from game.rules.grid import HERE, cell_at, heading, offset_to, steps


def haunt(mind: Mind, world: World) -> None:
    """It decides on what it sees now, and presses a reaction time later."""
    ghost = world.ghosts[mind.seat]
    rivals = [runner for runner in world.in_play if world.teams[runner] != world.teams[mind.seat]]
    if mind.presses or ghost.marker is None or not rivals:
        return
    base = next((world.bodies[chaser].y for chaser in world.chasers), 0)
    bodies = (world.bodies[runner] for runner in rivals)
    offset = min(
        (offset_to(ghost.marker, cell_at(body.x, body.y - base)) for body in bodies), key=steps
    )
    at = world.tick + mind.skill.reaction
    # It keeps the truce, so that a runner has time to find their feet.
    if at >= max(ghost.ready_at, world.rules.timing.truce) and steps(offset) <= 1:
        mind.press(at, SHOVE | toward(offset))
    elif offset != HERE:
        mind.press(at, toward(heading(offset)))
