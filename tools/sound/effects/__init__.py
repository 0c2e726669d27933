"""One-shot sounds. A recipe's name is its file's name."""

from tools.sound.effects import combat, fates, interface, items, movement, scores, track, weapons

EFFECTS = {
    effect.name: effect
    for subject in (movement, combat, weapons, items, track, fates, interface, scores)
    for effect in subject.EFFECTS
}
