"""Keeps a player's choice of buttons: a known pad's with their profile, any other by model."""

from game.input.device import Device
from game.input.keyboard import DEFAULT_LAYOUTS, KeyboardSide
from game.input.mapping import completed
from game.input.pads import KnownPad
from game.screens.app import App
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
    for other in app.devices.keyboard if isinstance(device, KeyboardSide) else ():
        if (
            other is not device
            and (left := _making_way(other, layout, device.layout)) != other.layout
        ):
            layouts[other] = left
    with app.settings.editing() as settings:
        for changed, its_layout in layouts.items():
            settings.layouts[changed.model] = its_layout
            app.devices.lay_out(changed, its_layout)


def usual_buttons(app: App, name: str, device: Device) -> Layout | None:
    """What to go back to, if the player has changed anything."""
    if isinstance(device, KnownPad):
        return {} if remap_of(app, name) else None
    usual = DEFAULT_LAYOUTS.get(device.model)
    return None if usual == device.layout else usual


def _making_way(side: KeyboardSide, taken: Layout, given_up: Layout) -> Layout:
    """One side's layout, after the other has taken some keys and given up others."""
    unused = {key: "" for keys in DEFAULT_LAYOUTS.values() for key in keys}
    kept, spare, usual = (
        {key: job for key, job in keys.items() if key not in taken}
        for keys in (side.layout, unused | given_up, DEFAULT_LAYOUTS[side.model])
    )
    whole = completed(kept, side.layout.values(), spare)
    # A second key for one job, such as Space, comes back when it is free again.
    return usual if whole.items() <= usual.items() else whole
