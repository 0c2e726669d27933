"""Beneath the single-player cards: who is playing, and the reward that they are nearest to."""

from pygame import Rect
from pygame.transform import scale_by

from game.match.feats import Prize
from game.screens.earning.pictures import counted_bar, face_tile
from game.screens.earning.unlocks import Unlocks, progress
from game.storage.profiles import Profile
from game.view.cast import Character, character_named
from game.view.layout import GAP, Column, TextBlock
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, GREEN, ICE
from game.view.text import LINE, label

BOX = Rect(10, 253, 620, 82)
PORTRAIT = Rect(BOX.x + 9, BOX.y + 9, 64, 64)
REWARD = Rect(BOX.right - 212, BOX.y + 11, 200, 60)
REWARD_FACE = REWARD.x, REWARD.y + 20
REWARD_WORDS = Rect(REWARD.x + 38, REWARD.y + 16, REWARD.width - 38, 44)


def player_blits(character: Character, unlocks: Unlocks, profile: Profile) -> list[Blit]:
    prize = unlocks.in_the_way(character)
    portrait = face_tile(character, locked=prize is not None, rim=character.colour)
    blits = [panel(BOX), (scale_by(portrait, 2), PORTRAIT.topleft)]
    if prize:
        blits.append(sheet("lobby")["padlock"].at(*PORTRAIT.center))
        return blits + _reward_blits("To open", prize, profile)
    if prize := unlocks.nearest(profile):
        return blits + _reward_blits("Next up:", prize, profile)
    return [*blits, label("Everything is open!", REWARD, GREEN)]


def _reward_blits(lead: str, prize: Prize, profile: Profile) -> list[Blit]:
    reward, column = character_named(prize.reward), Column(REWARD_WORDS)
    return [
        Column(REWARD).line(f"{lead} {reward.title}", ICE, "left"),
        (face_tile(reward, locked=True), REWARD_FACE),
        *counted_bar(progress(prize, profile), prize.times, column.take_last(LINE, GAP)),
        *column.text(TextBlock(prize.task, GOLD)),
    ]
