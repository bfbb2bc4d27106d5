"""Spectrogram sheets."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps
from scipy import signal

from . import dsp

SHEET_WIDTH = 1750
TILE_HEIGHT = 190
RANGE_DB = 65


def _tile(name, sound, width):
    """Time across, 40 Hz to 18 kHz upwards by octaves, and the peak level along the bottom."""
    mono = sound.mean(axis=0)
    window = 4096 if len(mono) > 10 * dsp.RATE else 512
    padded = np.pad(mono, window // 2)
    starts = np.linspace(0, len(mono) - 1, width).astype(int)
    frames = padded[starts[:, np.newaxis] + np.arange(window)]
    spectrum = np.abs(np.fft.rfft(frames * signal.get_window("hann", window), 8192))
    bins = (np.geomspace(18000, 40, TILE_HEIGHT - 30) * 8192 / dsp.RATE).astype(int)
    shades = np.clip(1 + dsp.to_db(spectrum[:, bins].T / spectrum.max()) / RANGE_DB, 0, 1)
    peaks = np.linspace(1, 0, 30)[:, np.newaxis] < np.maximum.reduceat(np.abs(mono), starts)
    grey = Image.fromarray((np.vstack([shades, peaks * 0.9]) * 255).astype(np.uint8))
    tile = ImageOps.colorize(grey, "black", "#FFF2A8", mid="#8A2C8F")
    ImageDraw.Draw(tile).text((3, 2), f"{name} {len(mono) / dsp.RATE:.2f} s", fill="cyan")
    return tile


def save_sheet(path, sounds, columns):
    """Draws a dictionary of named signals as one PNG."""
    width = SHEET_WIDTH // columns
    sheet = Image.new("RGB", (SHEET_WIDTH, TILE_HEIGHT * -(-len(sounds) // columns)), "grey")
    for index, (name, sound) in enumerate(sounds.items()):
        row, column = divmod(index, columns)
        sheet.paste(_tile(name, sound, width - 4), (column * width, row * TILE_HEIGHT))
    sheet.save(path)
