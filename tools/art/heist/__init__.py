"""Heist: a picture for every card, their frames, and the places where they are played."""

from tools.art.heist.pictures import pictures, props
from tools.art.heist.scenery import street, table
from tools.art.heist.stationery import frames, icons
from tools.art.sheet import Animation, Sheet


def sheets() -> dict[str, Sheet]:
    things = props()
    bank = things.pop("bank")
    pages = {
        "heist": things | icons() | frames() | {"table": table(bank), "street": street(bank)},
        "heist_cards": pictures(),
    }
    return {
        name: {key: Animation([canvas]) for key, canvas in page.items()}
        for name, page in pages.items()
    }
