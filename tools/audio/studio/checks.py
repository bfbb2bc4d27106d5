"""What a finished file must measure. Each function gives (name, value, lowest, highest) rows."""

import numpy as np

from . import dsp, meter, mixer

MUSIC_MIB = 27


def measure_effect(sound, recipe):
    target = recipe["loudness"]
    rows = [
        ("channels", len(sound), 1, 1),
        ("seconds", sound.shape[1] / dsp.RATE, 0.02, 4.5),
        ("LUFS", meter.burst_loudness(sound), target - 0.3, target + 0.3),
        ("peak", meter.peak_db(sound), -30, -5),
        ("ends", meter.peak_db(sound[:, [0, -1]]), -180, -60),
    ]
    if "grain" in recipe:
        rows.append(("ripple", meter.ripple_db(sound, dsp.samples(recipe["grain"] / 60)), 0, 3))
    return rows


def _rubs(pitch, chord):
    """Whether a pitch is outside a chord, and a semitone above one of its tones."""
    return pitch % 12 not in chord.tones and (pitch - 1) % 12 in chord.tones


def _clashes(score):
    """The notes that for a beat or more rub against their chord, or the melody by a semitone."""
    steps = {note: range(note.step, note.step + note.length) for note in score.melody + score.counter}
    tune = {step: note.pitch for note in score.melody for step in steps[note]}

    def clashes(pitch, step):
        return _rubs(pitch, score.chords[step]) or abs(pitch - tune.get(step, pitch)) % 12 == 1

    return [note for note in steps if sum(clashes(note.pitch, step) for step in steps[note]) >= 4]


def measure_score(score):
    on_chord = [
        note.pitch % 12 in chord.tones
        for note in score.melody
        for chord in score.chords[note.step : note.step + note.length]
    ]
    bars = sorted({note.step // score.bar + 1 for note in _clashes(score)})
    return [
        ("seconds", score.loop.stop * score.step_seconds, 60, 185),
        ("on-chord", sum(on_chord) / len(on_chord), 0.65, 1),
        (f"clashes in bars {bars}" if bars else "clashes", len(bars), 0, 0),
    ]


def measure_track(sound, loop, score):
    """`loop` is the start and the end that the file's tags give."""
    start, end = loop
    return [
        ("channels", len(sound), 2, 2),
        ("drift", np.abs(np.subtract(loop, mixer.loop_points(score))).max(), 0, 0),
        ("LUFS", meter.loudness(sound), mixer.LOUDNESS - 0.5, mixer.LOUDNESS + 0.5),
        ("peak", meter.peak_db(sound), -20, -5),
        ("click", meter.seam_click(sound[:, start:end]), 0, 1),
        *measure_score(score),
    ]


def measure_layer(sound, layer, track):
    """`rubs` is the share of the layer's written notes that rub, as it repeats along the track."""
    steps = len(layer.loop)
    rubs = [
        _rubs(note.pitch, track.chords[step])
        for note in layer.melody
        if note.step < steps
        for step in range(note.step, track.loop.stop, steps)
    ]
    return [
        ("drift", sound.shape[1] - steps * track.step_samples, 0, 0),
        ("left over", len(track.loop) % steps, 0, 0),
        ("LUFS", meter.loudness(sound), mixer.LAYER_LOUDNESS - 0.7, mixer.LAYER_LOUDNESS + 0.7),
        ("peak", meter.peak_db(sound), -20, -5),
        ("click", meter.seam_click(sound), 0, 1),
        ("rubs", sum(rubs) / len(rubs), 0, 0.15),
    ]


def report(name, rows):
    """Prints one line of measurements, and returns whether all are within their limits."""
    faults = [
        f"{key} must be {low:g} to {high:g}"
        for key, value, low, high in rows
        if not low <= value <= high
    ]
    values = "  ".join(f"{key} {value:.3g}" for key, value, _, _ in rows)
    print(f"{'FAIL' if faults else 'ok':4} {name:18} {values}", *faults, sep="; ")
    return not faults
