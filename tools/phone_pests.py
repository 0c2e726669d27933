"""Seeded trouble for a Couch's own server on 127.0.0.1, and what it costs a frame.

python -m tools.phone_pests [--connections N] [--seed N]
"""

import socket
import time
from argparse import ArgumentParser
from collections import deque
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import urlsplit

from game.input.device import Press
from tools.couch import Couch, setup_of
from tools.phone_socket import SocketPhone, dial, phones_on

TEXTS = (rb'{"name": "Al\ud83d"}', rb'{"name": "Al"}', rb'{"buttons": ["up"]}', b"[" * 125)
TEXT_FRAME, PING_FRAME = 0x81, 0x89
MOST_KEPT_OPEN = 100


def pester(couch: Couch, random: Random) -> socket.socket:
    """One connection's worth, from a stranger or from a phone that has the secret."""
    if random.random() < 0.5:
        url = phones_on(couch)
        request = f"GET {urlsplit(url).path}socket HTTP/1.1\r\nUpgrade: websocket\r\n\r\n".encode()
        peer = dial(url)
        troubles = [random.randbytes(3000), _mutated(request, random) * 2, request[:30], b""]
    else:
        phone = SocketPhone(couch)
        phone.is_awake, peer = False, phone.socket
        message = _frame(TEXT_FRAME, random.choice(TEXTS))
        troubles = [_frame(PING_FRAME) * 9000, _mutated(message, random) * 9, message * 400]
    with suppress(OSError):
        peer.send(random.choice(troubles))
    return peer


def _frame(kind: int, payload: bytes = b"") -> bytes:
    """A short one, with a mask of zeros."""
    return bytes([kind, 0x80 + len(payload), 0, 0, 0, 0]) + payload


def _mutated(data: bytes, random: Random) -> bytes:
    changed = bytearray(data)
    for _ in range(random.randint(1, 4)):
        changed[random.randrange(len(changed))] = random.randrange(256)
    return bytes(changed)


def measure(couch: Couch, connections: int, random: Random) -> list[float]:
    """The CPU time of each frame's poll, while a phone plays a round."""
    SocketPhone(couch)
    screen = couch.play(setup_of("cave", "human,idle", 1, "orders_untimed"))
    phones, costs = couch.app.devices.phones, []
    poll = phones.poll

    def timed_poll(seconds: float) -> list[Press]:
        began = time.thread_time()
        presses = poll(seconds)
        costs.append(time.thread_time() - began)
        return presses

    pests: deque[socket.socket] = deque()
    with patch.object(phones, "poll", timed_poll):
        for _ in range(connections):
            pests.append(pester(couch, random))
            if len(pests) > MOST_KEPT_OPEN:
                pests.popleft().close()
    assert couch.top is screen, "the round was interrupted"
    return costs


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--connections", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        couch = Couch(Path(home))
        costs = measure(couch, options.connections, Random(options.seed))
        couch.close()
    print(
        f"{len(costs)} frames: median {median(costs) * 1000:.2f} ms, most {max(costs) * 1000:.2f}"
    )


if __name__ == "__main__":
    main()
