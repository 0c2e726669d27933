"""The pictures that players choose from: modes, campaigns and variants, and the lobby's pieces."""

from tools.art.picker import campaigns, icons, lobby, modes
from tools.art.sheet import Sheet


def sheets() -> dict[str, Sheet]:
    """One for each screen, so that none loads another's."""
    return {
        "lobby": lobby.pieces(),
        "picker": {**modes.cards(), **icons.icons()},
        "campaign_cards": campaigns.cards(),
    }
