"""Turns each runner's command into intent, remembering presses that come a little early."""

from game.core.command import DIRECTIONS, FACE_BUTTONS, NOTHING, TURN_BACK
from game.core.events import Happening
from game.core.world import World


def read_commands(world: World) -> None:
    now, commands = world.tick, world.commands
    for runner, intent in world.intents.items():
        command = commands[runner]
        if not (command or intent.held):
            continue
        intent.pressed = pressed = command & ~intent.held
        intent.held = command
        intent.aiming = intent.aiming & command if now <= intent.aiming_until else NOTHING
        intent.steering = command & DIRECTIONS & ~intent.aiming
        intent.turning_back = intent.turning_back + 1 if command & TURN_BACK else 0
        if pressed & FACE_BUTTONS:
            if intent.button:
                world.tell(Happening.REFUSED, runner)
            intent.button = pressed & FACE_BUTTONS
            intent.button_until = now + world.rules.timing.early_press
