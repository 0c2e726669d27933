"""Checks the committed sounds as a decoder hears them, and that the generator still makes them."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.audio.fade import BAR
from game.audio.music import layer_files
from tools.sound.__main__ import catalogue, main
from tools.sound.notation import parse_notes
from tools.sound.synth import RATE
from tools.sound.tunes import LAYERS, TUNES

PROJECT = Path(__file__).resolve().parents[2]
FILES = sorted(path for _, path, _ in catalogue())
LOOPS = [path for name, path, _ in catalogue() if name.startswith("loops/")]
MUSIC = [path for name, path, _ in catalogue() if name.startswith("music/")]
EFFECTS = [path for name, path, _ in catalogue() if "/" not in name]


def tune_file(name):
    return PROJECT / next(path for one, path, _ in catalogue() if one == f"music/{name}")


def decode(path, root=PROJECT):
    return soundfile.read(root / path, dtype="float32", always_2d=True)[0]


def rms(signal):
    return np.sqrt(np.mean(signal**2))


def test_the_committed_files_are_the_generated_ones():
    committed = [*PROJECT.glob("sounds/**/*.ogg"), *PROJECT.glob("worlds/**/*.ogg")]
    assert sorted(path.relative_to(PROJECT).as_posix() for path in committed) == FILES


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES)
def test_nothing_clips_is_silent_or_is_off_centre(path):
    sound = decode(path)
    assert soundfile.info(PROJECT / path).samplerate == RATE
    assert sound.shape[1] == (2 if path in MUSIC else 1)
    assert np.abs(sound).max() < 0.9
    assert rms(sound) > 0.01
    assert abs(sound.mean()) < 0.003


@pytest.mark.slow
@pytest.mark.parametrize("path", EFFECTS)
def test_effects_start_at_once_and_end_in_silence(path):
    sound = np.abs(decode(path))
    assert sound[: RATE // 50].max() > 0.01
    assert sound[-1, 0] < 0.005


@pytest.mark.slow
@pytest.mark.parametrize("path", LOOPS + MUSIC)
def test_loops_join_without_a_click_or_a_gap(path):
    sound = decode(path)
    span = RATE // 100
    before, after = sound[-span:], sound[:span]
    usual_step = rms(np.diff(np.concatenate([before, after]), axis=0))
    assert np.abs(after[0] - before[-1]).max() < 3 * usual_step
    assert min(rms(before), rms(after)) > 0.1 * rms(sound)


@pytest.mark.parametrize("path", LOOPS)
def test_threat_loops_are_short_and_audible_on_a_television(path):
    sound = decode(path)[:, 0]
    assert 2 <= len(sound) / RATE <= 4
    power = np.abs(np.fft.rfft(sound)) ** 2
    assert power[np.fft.rfftfreq(len(sound), 1 / RATE) > 200].sum() > 0.4 * power.sum()


@pytest.mark.parametrize("name", TUNES)
def test_music_lasts_45_seconds_or_more(name):
    assert soundfile.info(tune_file(name)).duration >= 45


@pytest.mark.parametrize("name", LAYERS)
def test_layers_are_found_go_evenly_into_their_tune_and_fit_in_memory(name):
    tune = tune_file(name)
    files = layer_files(tune)
    lengths = [soundfile.info(path).frames for path in files.values()]
    assert files.keys() == LAYERS[name].keys()
    assert all(soundfile.info(tune).frames % length == 0 for length in lengths)
    assert all(length % round(BAR * RATE) == 0 for length in lengths)
    assert sum(lengths) <= 32 * RATE


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYERS)
def test_no_mix_of_layers_clips(name):
    tune = decode(tune_file(name))
    layers = [np.resize(decode(path), tune.shape) for path in layer_files(tune_file(name)).values()]
    for count in range(1, len(layers) + 1):
        assert all(np.abs(tune + sum(some)).max() < 1 for some in combinations(layers, count))


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYERS)
def test_a_round_s_tune_has_no_quiet_bar_to_fall_on_a_finish(name):
    bars = decode(tune_file(name)).reshape(-1, round(BAR * RATE), 2)
    levels = [rms(bar) for bar in bars]
    assert min(levels) > 0.72 * np.median(levels)


@pytest.mark.parametrize("name", [name for name in LAYERS if "last_two" in LAYERS[name]])
def test_no_layer_leans_on_a_note_a_semitone_from_any_section_s_chord(name):
    notes = [note for layer in LAYERS[name].values() for _, note in layer.notes]
    stressed = [note for note in notes if note.length > 2 or note.step % 4 == 0]
    assert stressed
    for section in TUNES[name]:
        for note in stressed:
            for step in range(note.step, note.step + note.length):
                tones = section.chord_at(step).tones_from(note.pitch - 12)
                assert min(abs(tone - note.pitch) for tone in tones) != 1, note


@pytest.mark.slow
def test_a_rebuild_matches_the_committed_sounds(tmp_path):
    main(["--root", str(tmp_path), "hop", "block", "fireball", "loops/mine"])
    rebuilt = tmp_path
    paths = [path.relative_to(rebuilt) for path in rebuilt.rglob("*.ogg")]
    assert len(paths) == 9
    for path in paths:
        fresh, committed = decode(path, rebuilt), decode(path)
        assert fresh.shape == committed.shape
        # Another build of the encoder may round differently.
        assert rms(fresh - committed) < 0.1 * rms(committed), path


def test_two_builds_are_the_same_bytes(tmp_path):
    for build in "ab":
        main(["--root", str(tmp_path / build), "menu_move"])
    first, second = (tmp_path / build / "sounds" / "menu_move_0.ogg" for build in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_an_unknown_name_is_refused_before_anything_is_written(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--root", str(tmp_path), "hop", "kazoo"])
    assert "no sound called kazoo" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="bar 2"):
        parse_notes("C4:8 D4 | E4:8 F4:4")
