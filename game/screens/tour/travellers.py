"""Who is on the Tour: the player whose progress it is, and perhaps a partner."""

from game.input.buttons import NORTH
from game.input.controls import Controls
from game.input.device import Device
from game.match.tour_progress import TourProgress
from game.screens.app import App
from game.screens.menus.letters import as_name
from game.screens.seating.entrant import Entrant, default_name
from game.screens.seating.keyboard_sharing import share_out_keyboard
from game.screens.seating.party import Party
from game.screens.solo.player import SoloPlayer
from game.screens.tour.talk import Conversation
from game.storage.profiles import Profile
from game.view.cast import Character
from game.view.prompts import Hint

JOIN = NORTH


class Travellers:
    def __init__(self, app: App) -> None:
        self._app, self.player = app, SoloPlayer(app)
        self.device = app.devices.last_used
        """The first player's. While they are alone, it is whichever they steered with last."""
        self.pair: list[Entrant] = []
        """Both of them, or nobody."""
        self._parted: list[Entrant] = []
        """The pair, while one of them has lost their device."""
        self.conversation = Conversation()

    @property
    def progress(self) -> TourProgress:
        return self.player.profile.tour_progress()

    @property
    def names(self) -> list[str]:
        return [one.name for one in self.pair] or [self.player.name]

    @property
    def runners(self) -> list[Character]:
        return [one.character for one in self.pair] or [self.player.character]

    def partner_name(self, device: Device | None = None) -> str:
        """As typed on their device, or else whoever last sat in the second seat."""
        typed = as_name(device.holder_name) if device else ""
        names = typed, self._app.settings.value.names.get(1), default_name(1), default_name(0)
        return next(name for name in names if name and name != self.player.name)

    def profile_of(self, name: str) -> Profile:
        return self._app.profiles.value.players.get(name) or Profile()

    def join(self, device: Device, runner: Character) -> None:
        self.pair = [
            self._entrant(self.player.name, self.player.character, self.device),
            self._entrant(self.partner_name(device), runner, device),
        ]
        self._parted = []
        share_out_keyboard(self.pair, self._app.devices)
        self._app.mixer.play("join")

    def part(self) -> None:
        self.pair = []
        self._app.mixer.play("menu_back")

    def follow_devices(self) -> None:
        """The Tour goes on without a partner whose device has gone, until it is back."""
        for one in self.pair:
            if one.device and one.is_empty_handed:
                words = f"{one.name} has no {one.device.noun}, so {self.player.name} goes on alone."
                self._app.notices.add(words)
                self._parted = self.pair
                self.part()
                return
        if self._parted:
            self._rejoin()

    def party(self, *others: Entrant) -> Party:
        if not self.pair:
            return self.player.party(*others)
        return Party([*self.pair, *others], self._app.devices)

    def hint(self) -> Hint:
        return self._app.hint(JOIN, f"{self.names[-1]} leaves" if self.pair else "Second player")

    def _rejoin(self) -> None:
        held = [one.device for one in self._parted]
        for one in self._parted:
            for device in self._app.devices.handhelds():
                # Another pad of the same model could be anyone's.
                if device.is_personal and device not in held and one.had_one_like(device):
                    one.take_up(device)
        if not any(one.is_empty_handed for one in self._parted):
            self.pair, self._parted = self._parted, []
            self._app.mixer.play("join")

    def _entrant(self, name: str, runner: Character, device: Device) -> Entrant:
        controls = Controls(device)
        controls.remap(self.profile_of(name).remap)
        return Entrant(name, runner, controls=controls)
