"""Making replay files, and looking inside them."""

import gzip
import json
from pathlib import Path

from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.storage.replay_file import digest, save_replay

RECORDED_FOLDER = Path(__file__).with_name("recorded")
RECORDED = sorted(RECORDED_FOLDER.glob("*.replay"))
RELEASED_FOLDER = Path(__file__).with_name("released") / "replays"


def recorded(setup, path):
    game = Round(setup, Recorder())
    game.play()
    save_replay(Replay.of(game), path)
    return game


def content_of(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def rewrite(path, change, *, honest_digest=True):
    content = content_of(path)
    change(content)
    if honest_digest:
        content["digest"] = digest(content["replay"])
    path.write_bytes(gzip.compress(json.dumps(content).encode(), 1))
