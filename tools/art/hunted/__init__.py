"""The Hunted campaign: the Hunter, the locales, and the dice and badges of its table."""

from tools.art.hunted import hunter, portraits, tokens
from tools.art.hunted.centre import CENTRE
from tools.art.hunted.country import COUNTRY
from tools.art.hunted.outskirts import OUTSKIRTS
from tools.art.hunted.thumbnails import thumbnail
from tools.art.hunted.town import TOWN
from tools.art.hunted.vignettes import VIGNETTES, street_map
from tools.art.hunted.wilds import WILDS
from tools.art.sheet import Animation, Sheet


def sheets() -> dict[str, Sheet]:
    locales = {paint.__name__: paint() for paint in (*TOWN, *COUNTRY, *CENTRE, *OUTSKIRTS, *WILDS)}
    pictures = {
        **locales,
        **{paint.__name__: paint() for paint in VIGNETTES},
        **{f"{name}_small": thumbnail(picture) for name, picture in locales.items()},
        "map": street_map(),
    }
    return {
        "hunted": hunter.animations() | portraits.animations() | tokens.animations(),
        "hunted_places": {name: Animation([one]) for name, one in pictures.items()},
    }
