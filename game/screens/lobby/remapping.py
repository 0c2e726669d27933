"""Keeps a player's choice of buttons: a known pad's with their profile, any other by model."""

from collections.abc import Iterable

from game.input.device import Device
from game.input.keyboard import KeyboardSide
from game.input.layouts import completed, without
from game.input.pads import KnownPad
from game.screens.app import App
from game.screens.seating.entrant import Entrant
from game.storage.settings import Layout


def remap_of(app: App, name: str) -> Layout:
    profile = app.profiles.value.players.get(name)
    return profile.remap if profile else {}


def keep_buttons(app: App, name: str, device: Device, layout: Layout) -> None:
    if isinstance(device, KnownPad):
        with app.profiles.editing() as profiles:
            profiles.of(name).remap = layout
        return
    layouts = {device: layout}
    if isinstance(device, KeyboardSide):
        [other] = (side for side in app.devices.keyboard if side is not device)
        layouts[other] = _making_way(other, device, layout)
    with app.settings.editing() as settings:
        for changed, its_layout in layouts.items():
            # Unsaved, the usual keys go on following their places.
            if isinstance(changed, KeyboardSide) and its_layout == changed.usual:
                settings.layouts.pop(changed.model, None)
            else:
                settings.layouts[changed.model] = its_layout
    app.apply_settings()


def usual_buttons(app: App, name: str, device: Device) -> Layout | None:
    """What to go back to, if the player has changed anything."""
    if isinstance(device, KnownPad):
        return {} if remap_of(app, name) else None
    if isinstance(device, KeyboardSide) and device.layout != device.usual:
        return device.usual
    return None


def other_typist_using(
    keys: Iterable[str], device: Device, others: Iterable[Entrant]
) -> Entrant | None:
    """Whoever a typist would be taking any of these keys from."""
    if not isinstance(device, KeyboardSide):
        return None
    for other in others:
        if isinstance(other.device, KeyboardSide) and other.device.layout.keys() & keys:
            return other
    return None


def _making_way(side: KeyboardSide, taker: KeyboardSide, taken: Layout) -> Layout:
    """One side's layout, after the other has taken some keys and given up those that it had."""
    unused = dict.fromkeys([*side.usual, *taker.usual], "")
    spare = without(unused | taker.layout, taken)
    whole = completed(without(side.layout, taken), side.layout.values(), spare)
    # A second key for one job, such as Space, comes back when it is free again.
    usual = without(side.usual, taken)
    return usual if whole.items() <= usual.items() else whole
