"""Measures pictures and sounds without decoding them. Each raises ValueError with the cause."""

import struct
import warnings
import wave
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.levels.tile_sizes import Size
from game.scenery.limits import MOST_BYTES, MOST_PIXELS_A_FILE, MOST_SIDE

_OGG_PAGE = struct.Struct("<4s2xqI8xB")
"""Its mark, the samples so far, its stream's number, and its count of segments."""
_VORBIS_START = struct.Struct("<7s4xBI12xB")
"""Its mark, channels, rate, and the sizes of its short and long blocks as powers of two."""
_FULL_SEGMENT = 255
_HIGHEST_RATE = 96_000


class Length(NamedTuple):
    seconds: float
    at_most: float
    """What it could decode to, if it has misstated its length."""


def picture_size(path: Path) -> Size:
    _check_bytes(path)
    limits = f"{MOST_SIDE:,} pixels a side or {MOST_PIXELS_A_FILE:,} in all"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as image,
        ):
            width, height = image.size
            image.verify()
    except Image.DecompressionBombError:
        raise ValueError(f"it is over the limit of {limits}") from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise ValueError("it is cut short, or is not a PNG or JPEG picture") from None
    if max(width, height) > MOST_SIDE or width * height > MOST_PIXELS_A_FILE:
        raise ValueError(f"it is {width}x{height}, over the limit of {limits}")
    return width, height


def sound_length(path: Path) -> Length:
    _check_bytes(path)
    try:
        return _wav_length(path) if path.suffix.lower() == ".wav" else _ogg_length(path)
    except (wave.Error, struct.error, EOFError, RuntimeError):
        raise ValueError("it is cut short, or is not Ogg Vorbis or a 16-bit WAV") from None


def _check_bytes(path: Path) -> None:
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"it is over the limit of {MOST_BYTES // 1_000_000} MB")


def _wav_length(path: Path) -> Length:
    with wave.open(str(path)) as sound:
        _check_format(sound.getnchannels(), sound.getframerate())
        seconds = sound.getnframes() / sound.getframerate()
    return Length(seconds, seconds)


def _ogg_length(path: Path) -> Length:
    data, at = path.read_bytes(), 0
    streams, samples, packets = set(), 0, 0
    while at < len(data):
        mark, so_far, stream, count = _OGG_PAGE.unpack_from(data, at)
        segments = data[at + _OGG_PAGE.size : at + _OGG_PAGE.size + count]
        streams.add(stream)
        samples = max(samples, so_far)
        packets += count - segments.count(_FULL_SEGMENT)
        at += _OGG_PAGE.size + count + sum(segments)
        if mark != b"OggS" or at > len(data) or len(streams) > 1:
            raise EOFError
    mark, channels, rate, blocks = _VORBIS_START.unpack_from(data, _OGG_PAGE.size + 1)
    if mark != b"\x01vorbis":
        raise EOFError
    _check_format(channels, rate)
    # No packet gives more than half of a long block.
    most_samples = packets * 2 ** (blocks >> 4) // 2
    return Length(samples / rate, most_samples / rate)


def _check_format(channels: int, rate: int) -> None:
    if channels not in (1, 2) or not 0 < rate <= _HIGHEST_RATE:
        raise ValueError(f"it must be mono or stereo, at up to {_HIGHEST_RATE:,} Hz")
