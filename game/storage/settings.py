"""settings.json: the options, the keys, and the last cup's set-up."""

from typing import Annotated, ClassVar

from pydantic import BaseModel, Field, StringConstraints

from game.storage.document import Document

Volume = Annotated[int, Field(ge=0, le=10)]
Side = Annotated[int, Field(ge=0, le=1)]
Layout = dict[str, Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]]
"""From a key or raw pad control to the button that it stands for."""


class CupChoices(BaseModel):
    mode: str = "cave"
    """The name of a mode or of one of our worlds, or anything else for all of them."""
    course: str = ""
    wins: int = Field(default=3, ge=1, le=9)
    bots: str = "normal"
    """The skill of those in empty seats, or anything else to leave the seats empty."""
    variants: list[str] = []
    empty_seats: list[int] = []
    """Those that get no bot."""
    sides: dict[int, Side] = {}
    """By seat, for when "teams" is among the variants."""


class Settings(Document):
    FORMAT: ClassVar[int] = 2

    music: Volume = 6
    effects: Volume = 8
    full_screen: bool = False
    speed: int = Field(default=100, ge=50, le=150)
    shake: bool = True
    flashes: bool = True
    rumble: bool = True
    high_contrast: bool = False
    layouts: dict[str, Layout] = {}
    """By keyboard side, or by the GUID of a pad that SDL does not know."""
    cup: CupChoices = CupChoices()
    dropped_maps: list[str] = []
    names: dict[int, str] = {}
    """The profile last used in each seat."""
