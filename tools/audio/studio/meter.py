"""Loudness, peak and loop measurements."""

import numpy as np
from scipy import ndimage, signal

from . import dsp

# The K-weighting of ITU-R BS.1770 at 44.1 kHz: a high shelf, then a high-pass.
K_WEIGHTING = [
    [1.53084123, -2.65097999, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
]


def _lufs_over_time(sound, window_seconds):
    """Mono counts twice, because the game plays it from both speakers."""
    window = dsp.samples(window_seconds)
    weighted = signal.sosfilt(K_WEIGHTING, np.pad(sound, ((0, 0), (0, window))))
    power = ndimage.uniform_filter1d(2 * np.mean(weighted**2, axis=0), window, mode="constant")
    return 10 * np.log10(np.maximum(power[::441], 1e-12)) - 0.691


def loudness(sound):
    """Gated loudness in LUFS: how loud a track or a part is while it plays."""
    levels = _lufs_over_time(sound, 0.4)

    def mean_above(gate):
        return 10 * np.log10(np.mean(10 ** (levels[levels >= min(gate, levels.max())] / 10)))

    return mean_above(mean_above(-70) - 10)


def burst_loudness(sound):
    """LUFS of the loudest 0.2 s, about the time over which the ear sums a short sound."""
    return _lufs_over_time(sound, 0.2).max()


def peak_db(sound):
    return dsp.to_db(np.abs(sound).max())


def seam_click(sound):
    """The sharpest bend at a loop's joint, over the sharpest in the 30 ms on either side."""
    extent = dsp.samples(0.03)
    joined = np.hstack([sound[:, -extent:], sound[:, :extent]])
    bends = np.abs(np.diff(joined, 2)).max(axis=0)
    joint = [extent - 2, extent - 1]
    return bends[joint].max() / max(np.delete(bends, joint).max(), 1e-9)


def ripple_db(sound, period):
    """How far the level of a sound rises and falls when it is started every `period` samples."""
    power = np.pad(sound[0] ** 2, (0, -sound.shape[1] % period)).reshape(-1, period).sum(axis=0)
    smooth = ndimage.uniform_filter1d(power, dsp.samples(0.025), mode="wrap")
    return dsp.to_db(smooth.max() / smooth.min()) / 2
