"""Writes Ogg Vorbis files whose bytes depend only on the samples."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from tools.sound.synth import RATE, Signal

# libsndfile can overflow its stack on one big Vorbis write.
_BLOCK = 8192
_COMPRESSION = 0.7
_SERIAL = slice(14, 18)
_CHECKSUM = slice(22, 26)
_SEGMENT_COUNT = 26
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, signal: Signal) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, signal.ndim, "VORBIS", format="OGG", compression_level=_COMPRESSION
    ) as file:
        for start in range(0, len(signal), _BLOCK):
            file.write(signal[start : start + _BLOCK].astype(np.float32))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(buffer.getvalue()))


def _with_fixed_serial(stream: bytes) -> bytes:
    """libsndfile draws the stream's serial number at random, and every page repeats it."""
    fixed = bytearray()
    while (start := len(fixed)) < len(stream):
        table = start + _SEGMENT_COUNT + 1
        body = table + stream[start + _SEGMENT_COUNT]
        page = bytearray(stream[start : body + sum(stream[table:body])])
        page[_SERIAL] = b"RUN!"
        page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(bytes(page))
        fixed += page
    return bytes(fixed)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's, bit-reversed and without the two inversions."""
    crc = zlib.crc32(page.translate(_BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(_BITS_REVERSED)
