"""Encodes pictures as a GIF on another thread, so that the game never waits for it."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from queue import Queue

import pygame
from pygame import Surface

from game.view.style import SIZE

MILLISECONDS = 40
BACKLOG = 4


class GifWriter:
    def __init__(self) -> None:
        self._frames: Queue[bytes | None] = Queue()
        worker = ThreadPoolExecutor(1)
        self.encoded: Future[bytes] = worker.submit(self._encode)
        worker.shutdown(wait=False)

    @property
    def hungry(self) -> bool:
        """Whether it has kept up, so that frames do not pile up in memory."""
        return self._frames.qsize() < BACKLOG

    def add(self, picture: Surface) -> None:
        self._frames.put(pygame.image.tobytes(picture, "RGB"))

    def finish(self) -> None:
        self._frames.put(None)

    def _encode(self) -> bytes:
        # Few players make GIFs, so the rest do not pay for the import.
        from PIL import Image

        def images() -> Iterator[Image.Image]:
            for data in iter(self._frames.get, None):
                yield Image.frombytes("RGB", SIZE, data).quantize(method=Image.Quantize.FASTOCTREE)

        frames, encoded = images(), BytesIO()
        next(frames).save(
            encoded,
            "GIF",
            save_all=True,
            append_images=frames,
            duration=MILLISECONDS,
            loop=0,
            optimize=False,
        )
        return encoded.getvalue()
