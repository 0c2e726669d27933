"""A world's pictures in memory. All that is made from them is kept, and freed, with them."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

from game.scenery.roles import ICONS, NARROW
from game.scenery.scenery import Scenery
from game.view.sprites import Animation
from game.view.strips import load_strip

Others = ParamSpec("Others")
Made = TypeVar("Made")


class SceneryPictures:
    """Each is loaded when it is first asked for."""

    def __init__(self, scenery: Scenery) -> None:
        self.scenery, self.strips = scenery, scenery.strips
        self.made: dict[Hashable, Any] = {}
        self.was_unloaded = False
        self._fit: Hashable = None
        self._loaded: dict[str, Animation] = {}

    def __contains__(self, name: str) -> bool:
        return name in self.strips

    def __getitem__(self, name: str) -> Animation:
        if name not in self._loaded:
            self._loaded[name] = load_strip(name, self.strips[name])
        return self._loaded[name]

    def prepare(self, fit: Hashable) -> None:
        """What was made for another `fit`, such as a track of another width, is dropped."""
        if fit != self._fit:
            self._fit = fit
            self.made.clear()

    def load_all(self) -> None:
        for name in self.strips:
            if name not in ICONS and not name.endswith(NARROW):
                self[name]
        self.was_unloaded = False

    def unload(self) -> None:
        self.was_unloaded = True
        self._loaded.clear()
        self.made.clear()


_in_use: WeakSet[SceneryPictures] = WeakSet()


@lru_cache(maxsize=1)
def _latest(scenery: Scenery) -> SceneryPictures:
    """They outlive their scene, for the next round."""
    return next((one for one in _in_use if one.scenery == scenery), SceneryPictures(scenery))


def pictures_of(scenery: Scenery) -> SceneryPictures:
    """Only this world's are kept. A scene beneath, such as the title's, reloads its own."""
    pictures = _latest(scenery)
    _in_use.add(pictures)
    for other in _in_use - {pictures}:
        other.unload()
    return pictures


def kept_with_the_scenery(
    make: Callable[Concatenate[SceneryPictures, Others], Made],
) -> Callable[Concatenate[SceneryPictures, Others], Made]:
    """Like `functools.cache`, which would keep every world that had ever been played."""

    @wraps(make)
    def kept(scenery: SceneryPictures, /, *others: Others.args, **named: Others.kwargs) -> Made:
        key = make, *others, *named.items()
        if key not in scenery.made:
            scenery.made[key] = make(scenery, *others, **named)
        made: Made = scenery.made[key]
        return made

    return kept
