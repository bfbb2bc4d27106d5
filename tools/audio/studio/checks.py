"""What a finished file must measure. Each function gives (name, value, lowest, highest) rows."""

from . import dsp, meter, mixer

MUSIC_MIB = 9


def measure_effect(sound, recipe):
    target = recipe["loudness"]
    return [
        ("channels", len(sound), 1, 1),
        ("seconds", sound.shape[1] / dsp.RATE, 0.02, 3.5),
        ("LUFS", meter.burst_loudness(sound), target - 0.3, target + 0.3),
        ("peak", meter.peak_db(sound), -30, -5),
        ("ends", meter.peak_db(sound[:, [0, -1]]), -180, -60),
    ]


def _harmony(score):
    """The share of the melody's time spent on chord tones, and the number of clashes.

    A clash is a note held for a beat or more a semitone above a tone of its chord.
    """
    on_chord = clashes = 0
    for note in score.melody:
        chords = score.chords[note.step : note.step + note.length]
        outside = [chord for chord in chords if note.pitch % 12 not in chord]
        on_chord += note.length - len(outside)
        clashes += sum((note.pitch - 1) % 12 in chord for chord in outside) >= 4
    return on_chord / sum(note.length for note in score.melody), clashes


def measure_track(sound, score):
    on_chord, clashes = _harmony(score)
    return [
        ("channels", len(sound), 2, 2),
        ("seconds", sound.shape[1] / dsp.RATE, 60, 100),
        ("drift", sound.shape[1] - dsp.samples(score.seconds_at(len(score.chords))), 0, 0),
        ("LUFS", meter.loudness(sound), mixer.LOUDNESS - 0.5, mixer.LOUDNESS + 0.5),
        ("peak", meter.peak_db(sound), -20, -5),
        ("click", meter.seam_click(sound), 0, 1),
        ("gap", meter.seam_gap_db(sound), -20, 12),
        ("on-chord", on_chord, 0.65, 1),
        ("clashes", clashes, 0, 0),
    ]


def report(name, rows):
    """Prints one line of measurements, and returns whether all are within their limits."""
    faults = [
        f"{key} must be {low:g} to {high:g}"
        for key, value, low, high in rows
        if not low <= value <= high
    ]
    values = "  ".join(f"{key} {value:.3g}" for key, value, _, _ in rows)
    print(f"{'FAIL' if faults else 'ok':4} {name:17} {values}", *faults, sep="; ")
    return not faults
