"""Signal building blocks. A signal is an array of (channels, samples)."""

import functools
import zlib

import numpy as np
from scipy import signal
from scipy.linalg import lapack

RATE = 44100
HIGHEST_PARTIAL_HZ = 18000
TABLE_SIZE = 8192


def samples(seconds):
    return round(seconds * RATE)


def from_db(decibels):
    return 10 ** (decibels / 20)


def to_db(amplitude):
    return 20 * np.log10(np.maximum(amplitude, 1e-9))


def seeded(name):
    """A generator that depends on `name` alone, so editing one sound changes no other."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def curve(points, time):
    """A positive constant, or [[seconds, value], ...] joined by glides that are even in pitch."""
    if np.isscalar(points):
        return np.full(len(time), float(points))
    times, values = np.transpose(points)
    return np.exp(np.interp(time, times, np.log(values)))


@functools.cache
def _wavetable(wave, partials, width):
    n = np.arange(1, partials + 1)
    spectrum = {
        "sine": -1j * (n == 1),
        "triangle": -1j * 8 / np.pi**2 * np.sin(n * np.pi / 2) / n**2,
        "saw": -1j * 2 / np.pi / n,
        "pulse": 4 / np.pi * np.sin(n * np.pi * width) / n,
    }[wave]
    return np.fft.irfft(np.append(0, spectrum), TABLE_SIZE) * TABLE_SIZE / 2


def oscillator(wave, cycles, top_hz, width):
    """`wave` at the phases `cycles`, with no partial that would alias at the pitch `top_hz`."""
    table = _wavetable(wave, int(np.clip(HIGHEST_PARTIAL_HZ / top_hz, 1, 400)), width)
    position = cycles * TABLE_SIZE
    index = np.floor(position).astype(int)
    left, right = table.take(index % TABLE_SIZE), table.take((index + 1) % TABLE_SIZE)
    return left + (right - left) * (position - index)


def string(cycles, hz, pluck, damping, stiffness):
    """A plucked or struck string at the phases `cycles`, whose higher partials die sooner."""
    sound = np.zeros(len(cycles))
    time = np.arange(len(cycles), dtype=np.float32) / RATE
    for n in range(1, 49):
        ratio = n * np.sqrt(1 + stiffness * (n * n - 1))
        if ratio * hz > 12000:
            break
        fall = np.float32(damping * (ratio - 1) * hz / 1000)
        heard = np.searchsorted(time * fall, 7)
        phase = (2 * np.pi * ratio * cycles[:heard]).astype(np.float32)
        sound[:heard] += np.sin(phase) * np.exp(-fall * time[:heard]) * (np.sin(n * np.pi * pluck) / n)
    return sound / np.abs(sound).max()


def swept_filter(sound, kind, cutoff_hz, resonance):
    """A two-pole filter with one cutoff per sample.

    Its recursion is a banded triangular system, which LAPACK solves without a Python loop.
    """
    angle = 2 * np.pi * np.clip(cutoff_hz, 20, 19000) / RATE
    cos, alpha = np.cos(angle), np.sin(angle) / (2 * resonance)
    padded = np.pad(sound, ((0, 0), (2, 0)))
    now, last, before = padded[:, 2:], padded[:, 1:-1], padded[:, :-2]
    if kind == "lowpass":
        forward = (1 - cos) / 2 * (now + 2 * last + before)
    elif kind == "highpass":
        forward = (1 + cos) / 2 * (now - 2 * last + before)
    else:
        forward = alpha * (now - before)
    bands = [1 + alpha, np.roll(-2 * cos, -1), np.roll(1 - alpha, -2)]
    return lapack.dtbtrs(bands, forward.T, uplo="L")[0].T


def fixed_filter(sound, kind, cutoff_hz):
    return signal.sosfilt(signal.butter(2, cutoff_hz, kind, fs=RATE, output="sos"), sound)


def room_response(seconds, channels):
    """A reverb's impulse response of unit energy: lows last `seconds`, highs half of that."""
    time = np.arange(samples(seconds)) / RATE
    noise = seeded("room").standard_normal((channels, len(time)))
    lows = fixed_filter(noise, "bandpass", (220, 2200)) * from_db(-60 * time / seconds)
    highs = fixed_filter(noise, "bandpass", (2200, 7500)) * from_db(-120 * time / seconds - 5)
    response = (lows + highs) * np.clip((time - 0.012) / 0.02, 0, 1)
    return response / np.sqrt(np.sum(response**2, axis=1, keepdims=True))


def overlay(timed_sounds):
    """The sum of (start sample, signal) pairs."""
    channels = max(len(sound) for _, sound in timed_sounds)
    total = np.zeros((channels, max(start + sound.shape[1] for start, sound in timed_sounds)))
    for start, sound in timed_sounds:
        total[:, start : start + sound.shape[1]] += sound
    return total
