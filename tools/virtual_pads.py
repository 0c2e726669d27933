"""SDL's virtual pads, which reach the game through the same events as real ones."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

GAME_CONTROLLER, UNKNOWN = 1, 0
AXES, BUTTONS = 6, 15
BUTTON_NUMBERS = {
    **{"south": 0, "east": 1, "west": 2, "north": 3, "back": 4, "start": 6, "shoulder": 9},
    **{"up": 11, "down": 12, "left": 13, "right": 14},
}

_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("user_data", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def _sdl() -> ctypes.CDLL:
    """The very copy that pygame has loaded, wherever its wheel keeps it."""
    packages = Path(pygame.__file__).parents[1]
    places = ("pygame_ce.libs/libSDL2-2*", "pygame/.dylibs/libSDL2-2*", "pygame/SDL2.dll")
    sdl = ctypes.CDLL(str(next(path for place in places for path in packages.glob(place))))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, name: str = "Gamepad", *, known: bool = True, vendor: int = 0) -> None:
        self.rumbles: list[int] = []
        self._description = _Description(1, GAME_CONTROLLER if known else UNKNOWN, AXES, BUTTONS)
        self._description.name, self._description.vendor = name.encode(), vendor
        self._description.hats = not known
        self._description.rumble = _Rumble(self._note_rumble)
        self._instance: int | None = None
        self.plug()

    @property
    def plugged(self) -> bool:
        return self._instance is not None

    def plug(self) -> None:
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._instance = _sdl().SDL_JoystickGetDeviceInstanceID(index)

    def unplug(self) -> None:
        sdl = _sdl()
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(instances.index(self._instance))
        self._instance = None

    def set(self, button: str | int, down: bool) -> None:
        number = BUTTON_NUMBERS[button] if isinstance(button, str) else button
        if handle := self._handle():
            _sdl().SDL_JoystickSetVirtualButton(handle, number, down)

    def tilt(self, x: float, y: float) -> None:
        for axis, value in enumerate((x, y)):
            if handle := self._handle():
                _sdl().SDL_JoystickSetVirtualAxis(handle, axis, ctypes.c_int16(int(value * 32767)))

    def point_hat(self, direction: int) -> None:
        """One of pygame's HAT_ constants. Only an unknown pad has a hat."""
        if handle := self._handle():
            _sdl().SDL_JoystickSetVirtualHat(handle, 0, direction)

    def _handle(self) -> ctypes.c_void_p | None:
        """None until the game has opened the pad."""
        address = self.plugged and _sdl().SDL_JoystickFromInstanceID(self._instance)
        return ctypes.c_void_p(address) if address else None

    def _note_rumble(self, user_data: int, low: int, high: int) -> int:
        self.rumbles.append(low)
        return 0
