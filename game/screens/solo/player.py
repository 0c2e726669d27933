"""The one player of the single-player games."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.input.controls import Controls
from game.screens.app import App
from game.screens.earning.unlocks import character_of
from game.screens.seating.entrant import Entrant, default_name
from game.screens.seating.keyboard_sharing import share_out_keyboard
from game.screens.seating.party import Party
from game.storage.profiles import Profile
from game.view.cast import Character

STOOD_IN = "A bot stood in, so it does not count."


def score_remark(best: str, *, record: bool, stood_in: bool) -> str:
    if stood_in:
        return STOOD_IN
    if record:
        return "Your best yet!"
    return f"Your best is {best}." if best else ""


class SoloPlayer:
    """Whoever last sat in the first seat, holding whatever was touched last."""

    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def name(self) -> str:
        return self._app.settings.value.names.get(0) or default_name(0)

    @property
    def profile(self) -> Profile:
        return self._app.profiles.value.players.get(self.name) or Profile()

    @property
    def character(self) -> Character:
        return character_of(self.profile)

    @contextmanager
    def progress(self) -> Iterator[Profile]:
        with self._app.profiles.editing() as profiles:
            yield profiles.of(self.name)

    def party(self, *others: Entrant) -> Party:
        devices = self._app.devices
        controls = Controls(devices.last_used)
        controls.remap(self.profile.remap)
        entrants = [Entrant(self.name, self.character, controls=controls), *others]
        share_out_keyboard(entrants, devices)
        return Party(entrants, devices)
