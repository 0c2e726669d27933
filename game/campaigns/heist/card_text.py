"""What a card does, put into words."""

from game.campaigns.heist.cards import ASSETS, BOX, CARDS, CardKind, Effect

_YOUR_EFFECTS = {
    Effect.CREDITS: "add {} to your purse",
    Effect.DRAW: "draw {}",
    Effect.HEAL: "heal all your crew by {}",
    Effect.SCOUT: "turn up {} guards",
    Effect.DRAIN: "his purse loses {}",
    Effect.DECOY: "the Bursar's hardest hitter misses this run",
    Effect.WOUND: "the Bursar's hardest hitter takes {}",
    Effect.RAID: "his newest contact or location is shut down",
    Effect.DELAY: "take off a time token, once a job",
}
_HIS_EFFECTS = {
    Effect.CREDITS: "he adds {} to his purse",
    Effect.DRAIN: "your purse loses {}",
    Effect.WOUND: "your hardest hitter takes {}",
    Effect.DISARM: "your best-armed crew member loses their gear",
    Effect.HURRY: "add a time token, unless it is the last",
    Effect.ALARM: "the run starts with the alarm ringing",
}


def rules_text(key: str) -> str:
    card, yours = CARDS[key], key in BOX.yours
    if card.kind is CardKind.CREW:
        return "" if yours else "Waits behind the guards."
    if card.kind is CardKind.GEAR:
        return f"Its bearer has {card.stats.as_bonus()}."
    if card.kind is CardKind.CHALLENGE:
        return f"Boost for {card.cost}: {card.boost.as_bonus()}."
    if card.kind is CardKind.OBJECTIVE:
        guarded = f" Its guards have {card.stats.as_bonus()}." if card.stats.named() else ""
        return f"Worth {card.reputation} reputation.{guarded}"
    phrases = _YOUR_EFFECTS if yours else _HIS_EFFECTS
    parts = [phrases[effect].format(amount) for effect, amount in card.effects.items()]
    if card.stats.named():
        parts.append(f"{'your crew has' if yours else 'guards have'} {card.stats.as_bonus()}")
    words = ", and ".join(parts)
    if card.kind in ASSETS:
        fee = f", for {card.fee}" if card.fee else ""
        return f"Once a turn{fee}: {words}."
    duration = " for this run" if card.stats.named() else ""
    return f"{words[0].upper()}{words[1:]}{duration}."
