"""Commands whose output has nowhere good to go."""

import errno
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from game.cli import main
from game.paths import MAPS

FULL_DISK = Path("/dev/full")
PRINTERS = [["--help"], ["rules"], ["simulate", "--json"]]


def runaway(*arguments, **streams):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, **{"stdout": PIPE, "stderr": PIPE, **streams})


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def either_buffering(request, monkeypatch):
    """Buffered output fails only when it is flushed."""
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.slow
@pytest.mark.parametrize("arguments", PRINTERS, ids=" ".join)
def test_a_closed_pipe_ends_a_command_quietly(either_buffering, closed_pipe, arguments):
    ended = runaway(*arguments, stdout=closed_pipe)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["--nonsense"], ["replay", "nowhere"]], ids=" ".join)
def test_bad_input_keeps_its_status_when_nobody_reads_why(either_buffering, closed_pipe, arguments):
    assert runaway(*arguments, stdout=closed_pipe, stderr=closed_pipe).returncode == 2


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize("arguments", PRINTERS, ids=" ".join)
def test_a_full_disk_is_reported(either_buffering, arguments):
    with FULL_DISK.open("w") as full:
        ended = runaway(*arguments, stdout=full)
        assert runaway(*arguments, stdout=full, stderr=full).returncode == 2
    assert ended.returncode == 2
    assert ended.stderr == b"The output could not be written (No space left on device)\n"


@pytest.mark.parametrize(("code", "status"), [(errno.EINVAL, 0), (errno.ENOSPC, 2), (errno.EIO, 2)])
def test_only_a_closed_pipe_is_forgiven(capsys, monkeypatch, code, status):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(sys, "stdout", Failing())
    assert main(["rules"]) == status
    assert (os.strerror(code) in capsys.readouterr().err) == bool(status)


def test_an_error_of_our_own_is_not_taken_for_a_closed_pipe(monkeypatch):
    def run(options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("game.commands.rules.run", run)
    with pytest.raises(OSError, match="Invalid argument"):
        main(["rules"])


@pytest.mark.slow
@pytest.mark.parametrize("closed", [False, True], ids=["none", "closed"])
def test_commands_do_their_work_with_no_streams(monkeypatch, tmp_path, closed):
    stream = None
    if closed:
        stream = io.TextIOWrapper(io.BytesIO())
        stream.close()
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(sys, "stderr", stream)
    replay = str(tmp_path / "round.replay")
    assert main(["replay", replay]) == 2
    assert main(["simulate", "--json", "--record", replay]) == 0
    assert main(["replay", replay, "--verify"]) == 0
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp1252", r"\u0141ód\u017a.tmx"), ("cp1250", "Łódź.tmx"), ("utf-8", "Łódź.tmx")],
)
def test_a_pipe_keeps_its_code_page_and_other_letters_are_escaped(
    monkeypatch, tmp_path, encoding, shown
):
    shutil.copytree(MAPS, tmp_path / "maps")
    path = (tmp_path / "maps/cave/1-first-light.tmx").rename(tmp_path / "maps/cave/Łódź.tmx")
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    ended = runaway("map", "check", path, tmp_path / "Łódź.tmx")
    assert f"{shown}: no problems" in ended.stdout.decode(encoding)
    assert f"{shown}: no such file" in ended.stderr.decode(encoding)
