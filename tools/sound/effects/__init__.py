"""One-shot sounds. A recipe's name is its file's name."""

from tools.sound.effects import (
    combat,
    dome,
    fates,
    interface,
    items,
    movement,
    scores,
    track,
    vault,
    weapons,
)

EFFECTS = {
    effect.name: effect
    for subject in (movement, combat, dome, weapons, items, track, fates, interface, scores, vault)
    for effect in subject.EFFECTS
}
