"""A runner's corner card. It is redrawn only when something on it changes."""

from pygame import Rect, Surface

from game.core.command import ABILITY, ATTACK, SHOVE, Command
from game.core.components import Fate
from game.core.queries import abilities_on_offer
from game.core.store import Entity
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.weapons import Item
from game.view.badge import LOW_HP
from game.view.cast import Identity
from game.view.narration import fate_in_brief
from game.view.runner_sprite import in_peril
from game.view.sprites import Blit, editable, joined, picture, run_length_encoded, sheet
from game.view.style import DIM, GOLD, HEIGHT, PALE, WIDTH
from game.view.text import label
from game.view.things import item_icon

SIZE = 136, 50
MARGIN = 4
LEFT = 37
"""Where the portrait ends and the rest begins."""
HEARTS_WIDTH = 80
_OFFERS = {
    Ability.SUPER_RUSH: (ABILITY, "SUPER RUSH"),
    Ability.RUSH: (ATTACK, "RUSH"),
    Ability.ADRENALINE: (ATTACK, "ATTACK TWICE"),
}


class RunnerCard:
    def __init__(self, seat: Entity, identity: Identity) -> None:
        self._seat, self._identity = seat, identity
        self.box = Rect((0, 0), SIZE)
        self.box.x = WIDTH - MARGIN - SIZE[0] if seat % 2 else MARGIN
        self.box.y = HEIGHT - MARGIN - SIZE[1] if seat >= 2 else MARGIN
        self._shown: object = None
        self._face = Surface(SIZE)

    def blits(self, world: World, age: int, *, flashes: bool) -> list[Blit]:
        seat, (x, y), interface = self._seat, self.box.topleft, sheet("interface")
        hp, item, fate = world.health[seat].hp, world.items.get(seat), world.fates.get(seat)
        playing = seat in world.in_play and not world.outcome
        alarmed = playing and (
            in_peril(world, seat) or hp <= min(LOW_HP, world.health[seat].most // 3)
        )
        if self._shown != (shown := (hp, item, fate, alarmed)):
            self._shown, self._face = shown, self._redraw(world.health[seat].most, *shown)
        blits = [(self._face, (x, y))]
        if not playing:
            return blits + self._haunting(world)

        stamina, turn = world.stamina[seat], world.rules.timing.turn
        dial = interface["action"]
        full = len(dial.frames) - 1
        recharged = full - min(full, -(-full * max(0, stamina.action_at - world.tick) // turn))
        meters = [dial.frame_at(120, 5, recharged)]
        for number, ready_at in enumerate(stamina.hops_at):
            hop = interface["hop" if world.tick >= ready_at else "hop_empty"]
            meters.append(hop.at(17 + 8 * number, 37))
        blits.append(joined(*meters).at(x, y))
        if alarmed and (age // 8 % 2 or not flashes):
            blits.append(interface["card_alarm"].at(x, y))
        if self._identity.prompt:
            blits += self._offer(world)
        return blits

    def _haunting(self, world: World) -> list[Blit]:
        ghost = world.ghosts.get(self._seat)
        ready = ghost and world.tick >= ghost.ready_at and ghost.marker and not world.outcome
        return self._prompt(SHOVE, "HAUNT") if ready else []

    def _prompt(self, button: Command, words: str) -> list[Blit]:
        if not self._identity.prompt:
            return []
        icon = self._identity.prompt(button)
        x, y = self.box.x + 2, self.box.y - 16 if self._seat >= 2 else self.box.bottom + 2
        return [(icon, (x, y)), label(words, (x + icon.width + 2, y, 90, 14), GOLD, "left")]

    def _offer(self, world: World) -> list[Blit]:
        offers, item = abilities_on_offer(world, self._seat), world.items.get(self._seat)
        if Ability.ADRENALINE in offers and (not item or item.guard):
            offers.remove(Ability.ADRENALINE)
        offer = next((ability for ability in _OFFERS if ability in offers), None)
        return self._prompt(*_OFFERS[offer]) if offer else []

    def _redraw(
        self, most_hp: int, hp: int, item: Item | None, fate: Fate | None, alarmed: bool
    ) -> Surface:
        character, interface = self._identity.character, sheet("interface")
        face = editable(picture("interface", "card_out" if fate else f"card_{character.trim}"))
        portrait = "portrait_out" if fate else "portrait_panic" if alarmed else "portrait"
        blits = [
            character.sprites[portrait].at(5, 5),
            interface[f"tag_{character.trim}_{self._seat + 1}"].at(10, 46),
            label(
                self._identity.name, (LEFT, 3, 82, 12), DIM if fate else character.colour, "left"
            ),
        ]
        if fate:
            blits.append(interface["skull"].at(LEFT + 5, 30))
            blits.append(
                label(
                    "Haunting" if fate.began_as_ghost else fate_in_brief(fate.cause),
                    (LEFT + 12, 24, 84, 12),
                    PALE,
                    "left",
                )
            )
        else:
            pitch = min(8, (HEARTS_WIDTH + 8) // most_hp)
            for number in range(most_hp):
                heart = interface["heart" if number < hp else "heart_empty"]
                blits.append(heart.at(LEFT + 1 + number * pitch, 16))
            blits += _item_blits(item)
        face.fblits(blits)
        return run_length_encoded(face)


def _item_blits(item: Item | None) -> list[Blit]:
    if not item:
        return [label("Empty hands", (LEFT, 28, 94, 16), DIM, "left")]
    name = "Guard" if item.guard else item.weapon.name.capitalize()
    pips = [sheet("interface")["pip"].at(128 - 4 * n, 27) for n in range(min(item.uses or 0, 6))]
    return [
        item_icon(item).at(LEFT + 8, 35),
        label(name, (LEFT + 18, 23, 54, 12), align="left"),
        sheet("items")[f"kind_{item.kind}"].at(LEFT + 24, 40),
        label(item.kind.capitalize(), (LEFT + 31, 34, 60, 12), PALE, "left"),
        *pips,
    ]
