"""Plays a score into stereo: a track with its intro and loop, or a layer that is all loop."""

import functools
import math

import numpy as np
from scipy import ndimage, signal

from . import dsp, meter, synth
from .pitch import hertz, parse_pitch

LOUDNESS = -20
LAYER_LOUDNESS = -22
CEILING_DB = -7
REFERENCE_SECONDS = 0.22
ECHO_FEEDBACK = 0.45
# The loop starts on the first bar this long after the intro, when the intro has died away.
RINGING_SECONDS = 2
# The file runs on past the loop, so that the joint is not at the encoder's edge.
RUN_OUT_SECONDS = 0.1


def loop_points(score):
    """The samples at which the file's loop starts and ends."""
    late = math.ceil(RINGING_SECONDS / (score.bar * score.step_seconds)) * score.bar
    return score.sample_at(score.loop.start + late), score.sample_at(score.loop.stop + late)


def _performance(score, name, instrument):
    """(note, signal) for each note. Each different note is rendered once."""

    def play(pitch, seconds, take=0):
        hz = hertz(pitch + instrument.get("transpose", 0))
        random = dsp.seeded(f"{name}{pitch}/{take}")
        return synth.play(instrument["layers"], random, hz, seconds).astype(np.float32)

    struck, render = instrument.get("struck"), functools.cache(play)
    reference = play(parse_pitch(instrument.get("lowest", "E5")), None if struck else REFERENCE_SECONDS)
    level = LOUDNESS + instrument["level"] + score.mix.get(name, 0)
    gain = dsp.from_db(level - meter.burst_loudness(reference))
    for note in score.parts[name]:
        steps = note.length - min(note.length * 0.1, 0.6)
        sound = render(note.pitch, None if struck else steps * score.step_seconds, note.take)
        yield note, sound * np.float32(gain * note.strength)


def _sidechain(score, band, size):
    """A gain that dips at each kick."""
    time = np.linspace(0, 1, dsp.samples(score.step_seconds * 2.6))
    dip = 1 - score.pump * np.minimum(time / 0.025, 1) * np.cos(time * np.pi / 2) ** 2
    gain = np.ones(size, np.float32)
    for name, notes in score.parts.items():
        for note in notes if band[name].get("pumps") else []:
            span = gain[score.sample_at(note.step) :][: len(dip)]
            np.minimum(span, dip[: len(span)], out=span)
    return gain


def _ping_pong(send, delay):
    dark = dsp.fixed_filter(send, "bandpass", (300, 4000)).astype(np.float32)
    echoes = np.zeros((2, len(send)), np.float32)
    for repeat in range(1, 6):
        late = repeat * delay
        echoes[repeat % 2, late:] += dark[:-late] * ECHO_FEEDBACK ** (repeat - 1)
    return echoes


def _apply_sweep(mix, score, sweep):
    span = mix[:, score.sample_at(sweep.start) : score.sample_at(sweep.end)]
    length = score.sample_at(sweep.end) - score.sample_at(sweep.start)
    if span.size:
        cutoffs = np.geomspace(*sweep.hertz, length)[: span.shape[1]]
        frames = np.arange(span.shape[1])
        edges = np.minimum(np.minimum(frames, length - frames) / dsp.samples(0.004), 1)
        span += (dsp.swept_filter(span, "lowpass", cutoffs, 1.3) - span) * edges


def _mix(score, band, size):
    steady, ducked = np.zeros((2, 2, size), np.float32)
    sends = {"echo": np.zeros(size, np.float32), "reverb": np.zeros(size, np.float32)}
    for name in score.parts:
        instrument = band[name]
        bus = ducked if instrument.get("ducks") else steady
        for note, whole in _performance(score, name, instrument):
            start = score.sample_at(note.step)
            sound = whole[:, : max(size - start, 0)]
            span = slice(start, start + sound.shape[1])
            pan = note.pan or instrument.get("pan", 0)
            bus[:, span] += sound * np.float32([[1 - pan], [1 + pan]])
            for effect in sends.keys() & instrument.keys():
                sends[effect][span] += sound.mean(axis=0) * dsp.from_db(instrument[effect])
    room = dsp.room_response(score.reverb_seconds, 2).astype(np.float32)
    ducked += signal.oaconvolve(sends["reverb"][np.newaxis], room, axes=1)[:, :size]
    ducked += _ping_pong(sends["echo"], score.echo_steps * score.step_samples)
    mix = steady + ducked * _sidechain(score, band, size)
    for sweep in score.sweeps:
        _apply_sweep(mix, score, sweep)
    return dsp.fixed_filter(mix, "highpass", 25)


def _master(mix, loudness):
    """Sets the loudness, and holds the peaks with a look-ahead limiter."""
    mix = mix * dsp.from_db(loudness - meter.loudness(mix))
    needed = 1 / np.maximum(np.abs(mix).max(axis=0) / dsp.from_db(CEILING_DB), 1)
    return mix * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, 801), 401)


def _join(sound, start, end):
    """Fades what comes before `end` into what comes before `start`, so that the jump is exact."""
    fade = np.linspace(0, 1, dsp.samples(0.25))
    before_end = sound[:, end - len(fade) : end]
    before_end += (sound[:, start - len(fade) : start] - before_end) * fade


def render_track(score, band):
    start, end = loop_points(score)
    track = _master(_mix(score, band, end), LOUDNESS)
    _join(track, start, end)
    return np.hstack([track, track[:, start:][:, : dsp.samples(RUN_OUT_SECONDS)]])


def render_layer(score, band):
    start, end = score.sample_at(score.loop.start), score.sample_at(score.loop.stop)
    layer = _master(_mix(score, band, end + dsp.samples(RUN_OUT_SECONDS)), LAYER_LOUDNESS)
    _join(layer, start, end)
    return layer[:, start:end]
