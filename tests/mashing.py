"""Plays rounds with random presses. As a program, it prints their checksums."""

from random import Random

from game.core.command import DOWN, EVERYTHING, TURN_BACK
from tests.grounds import MODE_NAMES, round_on


def mash(game, seed, most_ticks):
    """Yields after each tick. Down is rare, or nobody would get far."""
    random, commands = Random(seed), dict.fromkeys(range(4), 0)
    for _ in range(most_ticks):
        if random.random() < 0.4:
            command = random.randint(0, EVERYTHING) & random.randint(0, EVERYTHING)
            rare = (DOWN | TURN_BACK) * (random.random() < 0.7)
            commands[random.randrange(4)] = command & ~rare
        game.step(commands)
        yield game.world
        if game.result:
            return


def checksums(seed):
    return [
        world.checksum()
        for mode in MODE_NAMES
        for world in mash(round_on(mode, "human,human,hard,easy", seed), seed, 900)
        if world.tick % 30 == 0
    ]


if __name__ == "__main__":
    print(*checksums(seed=1))
