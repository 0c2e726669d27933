"""One-shot sounds. A recipe's name is its file's name."""

from tools.sound.effects import (
    combat,
    dome,
    fates,
    interface,
    items,
    machines,
    movement,
    scores,
    streets,
    track,
    vault,
    weapons,
)

_SHARED = (movement, machines, combat, weapons, items, track, fates, interface, scores)
EFFECTS = {
    effect.name: effect
    for subject in (*_SHARED, dome, streets, vault)
    for effect in subject.EFFECTS
}
