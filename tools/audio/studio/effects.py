"""Turns a recipe from sounds.toml into a levelled mono effect."""

import numpy as np
from scipy import signal

from . import dsp, meter, synth

ROOM_SECONDS = 1.1
TAIL_DB = -48


def _trim(sound):
    """Cuts the tail where it is far below the peak, and fades to exact silence."""
    audible = np.abs(sound[0]) > np.abs(sound).max() * dsp.from_db(TAIL_DB)
    length = np.flatnonzero(audible)[-1] + 1
    return sound[:, :length] * np.minimum(np.arange(length)[::-1] / (length * 0.1), 1)


def _grain(sound, ticks):
    """Shapes the sound so that, started every so many ticks, it keeps an even power."""
    length = dsp.samples(2 * ticks / 60)
    return sound[:, -2 * length : -length] * np.sin(np.linspace(0, np.pi, length))


def render_effect(name, recipe):
    sound = synth.play(recipe["layers"], dsp.seeded(name)).mean(axis=0, keepdims=True)
    if "drive" in recipe:
        sound = np.tanh(sound / np.abs(sound).max() * recipe["drive"])
    if "reverb" in recipe:
        wet = signal.fftconvolve(sound, dsp.room_response(ROOM_SECONDS, 1))
        sound = dsp.overlay([(0, sound), (0, wet * dsp.from_db(recipe["reverb"]))])
    sound = dsp.fixed_filter(sound, "highpass", 35)
    sound = _grain(sound, recipe["grain"]) if "grain" in recipe else _trim(sound)
    return sound * dsp.from_db(recipe["loudness"] - meter.burst_loudness(sound))
