"""One player's devices, read as Commands."""

from collections.abc import Mapping

from game.core.command import EVERYTHING, NOTHING, Command
from game.input.buttons import BY_NAME, JOBS, Button, each
from game.input.device import Device
from game.input.pads import KnownPad


class Controls:
    """Usually one device. The first is the one in hand, and a seat may be waiting for one."""

    def __init__(self, *devices: Device) -> None:
        self.devices = list(devices)
        self._jobs: dict[Button, Button] = {}

    @property
    def connected(self) -> bool:
        return bool(self.devices) and self.devices[0].connected

    def has_news(self) -> bool:
        return any(map(Device.has_news, self.devices))

    def remap(self, names: Mapping[str, str]) -> None:
        """Only for a known pad, since other devices are laid out to taste already.

        A remapping that would leave a job with no button is ignored.
        """
        jobs = {BY_NAME.get(button, 0): BY_NAME.get(job, 0) for button, job in names.items()}
        self._jobs = jobs if jobs.keys() == set(jobs.values()) <= JOBS.keys() else {}

    def command(self) -> Command:
        command = NOTHING
        for device in self.devices:
            buttons = device.sample()
            if self._jobs and isinstance(device, KnownPad):
                buttons = sum(self._jobs.get(button, button) for button in each(buttons))
            command |= buttons
        return command & EVERYTHING

    def glyph(self, job: Command) -> str:
        if not self.devices:
            return "?"
        device = self.devices[0]
        if isinstance(device, KnownPad):
            job = next((button for button, its in self._jobs.items() if its == job), job)
        return device.glyph(job)

    def rumble(self, strength: float, milliseconds: int) -> None:
        for device in self.devices:
            device.rumble(strength, milliseconds)
