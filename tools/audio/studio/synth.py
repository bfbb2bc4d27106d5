"""The one synthesiser behind effects, drums and instruments: a patch is a list of layers."""

from dataclasses import dataclass

import numpy as np

from . import dsp
from .pitch import hertz, parse_pitch

Curve = float | list  # see dsp.curve


@dataclass(frozen=True)
class Layer:
    """One oscillator or noise source, with its filters and envelope. Times are in seconds."""

    wave: str = "sine"  # sine, triangle, saw, pulse, string, noise, or grit (noise stepped at the pitch)
    width: float = 0.5  # of a pulse; or how far along a string is plucked
    damping: float = 3.0  # how fast a string's partials die, for each kHz above the first
    stiffness: float = 0.0  # how far a string's partials are stretched
    hz: Curve | None = None  # a fixed pitch; without it, the played note's
    ratio: Curve = 1.0  # multiplies the pitch
    notes: str = ""  # a phrase such as "C5 - G5", one entry every `step`
    step: float = 0.06
    at: float | list = 0.0  # the start, or several
    voices: int = 1  # copies spread over the stereo field
    detune: float = 10.0  # cents from the centre to the outermost voice
    vibrato: list | None = None  # [Hz, cents, seconds to full depth]
    fm: list | None = None  # [modulator ratio, index, seconds for the index to fall 40 dB]
    tremolo: list | None = None  # [Hz, depth from 0 to 1]
    drive: float = 0.0  # saturation before the filters
    lowpass: Curve | None = None
    highpass: Curve | None = None
    bandpass: Curve | None = None
    resonance: float = 0.75
    attack: float = 0.002
    decay: float = 0.2  # to cover 99% of the fall to `sustain`
    sustain: float = 0.0
    release: float = 0.02
    hold: float | None = None  # until the release; without it, the note's length or the decay's
    db: float = 0.0


def _envelope(layer, time, hold):
    fall = dsp.from_db(-40 * np.maximum(time - layer.attack, 0) / layer.decay)
    level = np.minimum(time / layer.attack, 1) * (layer.sustain + (1 - layer.sustain) * fall)
    return level * np.clip(1 - (time - hold) / layer.release, 0, 1) ** 2


def _voice(layer, hz, time, phase, random):
    if layer.wave == "noise":
        return random.standard_normal(len(time)) * 0.6
    cycles = np.cumsum(hz) / dsp.RATE + phase
    if layer.wave == "grit":
        return random.uniform(-1, 1, int(cycles[-1]) + 1)[cycles.astype(int)]
    if layer.wave == "string":
        return dsp.string(cycles, hz.max(), layer.width, layer.damping, layer.stiffness)
    if layer.fm:
        ratio, index, decay = layer.fm
        depth = index / (2 * np.pi) * dsp.from_db(-40 * time / decay)
        cycles = cycles + depth * np.sin(2 * np.pi * ratio * cycles)
    return dsp.oscillator(layer.wave, cycles, hz.max(), layer.width)


def _source(layer, note_hz, time, random):
    hz = dsp.curve(layer.hz or note_hz, time) * dsp.curve(layer.ratio, time)
    if layer.vibrato:
        rate, cents, onset = layer.vibrato
        depth = cents / 1200 * np.minimum(time / onset, 1) ** 2
        hz = hz * 2 ** (depth * np.sin(2 * np.pi * rate * time))
    if layer.voices == 1:
        return _voice(layer, hz, time, 0, random)[np.newaxis]
    stereo = np.zeros((2, len(time)))
    for side in np.linspace(-1, 1, layer.voices):
        voice = _voice(layer, hz * 2 ** (side * layer.detune / 1200), time, random.rand(), random)
        stereo += np.outer([1 - 0.7 * side, 1 + 0.7 * side], voice)
    return stereo / np.sqrt(layer.voices)


def _render_layer(layer, note_hz, seconds, random):
    hold = layer.hold or seconds or layer.attack + layer.decay * 1.3
    time = np.arange(dsp.samples(hold + layer.release)) / dsp.RATE
    sound = _source(layer, note_hz, time, random)
    if layer.drive:
        sound = np.tanh(sound * layer.drive)
    for kind in ("lowpass", "highpass", "bandpass"):
        if cutoff := getattr(layer, kind):
            sound = dsp.swept_filter(sound, kind, dsp.curve(cutoff, time), layer.resonance)
    if layer.tremolo:
        rate, depth = layer.tremolo
        sound = sound * (1 - depth * np.sin(np.pi * rate * time) ** 2)
    return sound * (_envelope(layer, time, hold) * dsp.from_db(layer.db))


def _strikes(layer, note_hz):
    """(start in seconds, pitch in Hz) of each time that the layer sounds."""
    phrase = [
        (index * layer.step, hertz(parse_pitch(name)))
        for index, name in enumerate(layer.notes.split())
        if name != "-"
    ] or [(0, note_hz)]
    return [(start + offset, hz) for start in np.atleast_1d(layer.at) for offset, hz in phrase]


def play(patch, random, note_hz=440.0, seconds=None):
    """Renders a list of layer tables, as a note of `seconds` or, without that, as a one-shot."""
    layers = [Layer(**table) for table in patch]
    return dsp.overlay(
        [
            (dsp.samples(start), _render_layer(layer, hz, seconds, random))
            for layer in layers
            for start, hz in _strikes(layer, note_hz)
        ]
    )
