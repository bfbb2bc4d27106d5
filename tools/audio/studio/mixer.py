"""Plays a score into a stereo loop. Whatever rings past the end is added to the beginning."""

import functools

import numpy as np
from scipy import ndimage, signal

from . import dsp, meter, synth
from .pitch import hertz, parse_pitch

LOUDNESS = -20
CEILING_DB = -7
TAIL_SECONDS = 6
ECHO_STEPS = 3
ECHO_FEEDBACK = 0.45


def _wrap(sound, length):
    loop = sound[:, :length].copy()
    loop[:, : sound.shape[1] - length] += sound[:, length:]
    return loop


def _performance(score, name, instrument):
    """(start sample, signal) of each note. Each different note is rendered once."""

    @functools.cache
    def render(pitch, length):
        seconds = None if instrument.get("struck") else length * score.step_seconds * 0.9
        hz = hertz(pitch + instrument.get("transpose", 0))
        return synth.play(instrument["layers"], dsp.seeded(f"{name}{pitch}"), hz, seconds)

    reference = render(parse_pitch(instrument.get("lowest", "E5")), 2)
    gain = dsp.from_db(LOUDNESS + instrument["level"] - meter.burst_loudness(reference))
    for note in score.parts[name]:
        sound = render(note.pitch, 2 if instrument.get("struck") else note.length)
        yield dsp.samples(score.seconds_at(note.step)), sound * (gain * note.strength)


def _sidechain(score, band, size):
    """A gain that dips at each kick."""
    time = np.linspace(0, 1, dsp.samples(score.step_seconds * 2.6))
    dip = 1 - 0.62 * np.minimum(time / 0.025, 1) * np.cos(time * np.pi / 2) ** 2
    gain = np.ones(size, np.float32)
    for name, notes in score.parts.items():
        for note in notes if band[name].get("pumps") else []:
            span = gain[dsp.samples(score.seconds_at(note.step)) :][: len(dip)]
            np.minimum(span, dip, out=span)
    return gain


def _ping_pong(send, delay):
    dark = dsp.fixed_filter(send, "bandpass", (300, 4000)).astype(np.float32)
    echoes = np.zeros((2, len(send)), np.float32)
    for repeat in range(1, 6):
        late = repeat * delay
        echoes[repeat % 2, late:] += dark[:-late] * ECHO_FEEDBACK ** (repeat - 1)
    return echoes


def _limit(loop):
    """A look-ahead limiter whose windows wrap round the loop."""
    needed = 1 / np.maximum(np.abs(loop).max(axis=0) / dsp.from_db(CEILING_DB), 1)
    held = ndimage.minimum_filter1d(needed, 801, mode="wrap")
    return loop * ndimage.uniform_filter1d(held, 401, mode="wrap")


def render_track(score, band):
    length = dsp.samples(score.seconds_at(len(score.chords)))
    size = length + dsp.samples(TAIL_SECONDS)
    steady, ducked = np.zeros((2, 2, size), np.float32)
    sends = {"echo": np.zeros(size, np.float32), "reverb": np.zeros(size, np.float32)}
    for name in score.parts:
        instrument = band[name]
        bus = ducked if instrument.get("ducks") else steady
        pan = 1 + np.array([[-1], [1]]) * instrument.get("pan", 0)
        for start, sound in _performance(score, name, instrument):
            span = slice(start, start + sound.shape[1])
            bus[:, span] += sound * pan
            for effect in sends.keys() & instrument.keys():
                sends[effect][span] += sound.mean(axis=0) * dsp.from_db(instrument[effect])
    room = dsp.room_response(score.reverb_seconds, 2).astype(np.float32)
    ducked += signal.oaconvolve(sends["reverb"][np.newaxis], room, axes=1)[:, :size]
    ducked += _ping_pong(sends["echo"], dsp.samples(ECHO_STEPS * score.step_seconds))
    pumped = _wrap(ducked, length) * _sidechain(score, band, size)[:length]
    loop = _wrap(steady, length) + pumped
    loop -= loop.mean(axis=1, keepdims=True)
    return _limit(loop * dsp.from_db(LOUDNESS - meter.loudness(loop)))
