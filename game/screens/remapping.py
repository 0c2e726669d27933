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
        if other is not device and layout.keys() & other.layout.keys():
            layouts[other] = _swapped(other.layout, taken=layout, given_up=device.layout)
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


def _swapped(layout: Layout, taken: Layout, given_up: Layout) -> Layout:
    """One side of the keyboard, after the other has taken some of its keys."""
    unused = {key: "" for side in DEFAULT_LAYOUTS.values() for key in side}
    kept, spare = (
        {key: job for key, job in keys.items() if key not in taken}
        for keys in (layout, unused | given_up)
    )
    return completed(kept, layout.values(), spare)
