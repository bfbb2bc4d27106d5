"""Reading and writing WAV and Ogg Vorbis."""

import io
import subprocess

import numpy as np
from scipy.io import wavfile

from . import dsp

# Keeps the whole soundtrack under its size limit.
VORBIS_QUALITY = "2.4"


def write_wav(target, sound):
    if np.abs(sound).max() >= 1:
        raise ValueError("it would clip; lower its loudness")
    wavfile.write(target, dsp.RATE, np.round(sound.T * 32767).astype(np.int16))


def write_ogg(path, sound, title, loop=None):
    wav = io.BytesIO()
    write_wav(wav, sound)
    # A fixed serial number makes the file the same on every run.
    options = ["--quiet", "--serial", "1", "--quality", VORBIS_QUALITY]
    tags = ["--title", title, "--album", "Starwake"]
    if loop:
        start, end = loop
        tags += ["--comment", f"LOOPSTART={start}", "--comment", f"LOOPLENGTH={end - start}"]
    subprocess.run(["oggenc", *options, *tags, "-o", path, "-"], input=wav.getvalue(), check=True)


def read(path):
    """The signal in a 16-bit, 44.1 kHz WAV or Ogg file."""
    data = path.read_bytes()
    if path.suffix == ".ogg":
        decoder = ["oggdec", "--quiet", "-o", "-", path]
        data = subprocess.run(decoder, stdout=subprocess.PIPE, check=True).stdout
    rate, frames = wavfile.read(io.BytesIO(data))
    if rate != dsp.RATE or frames.dtype != np.int16:
        raise ValueError(f"is {frames.dtype} at {rate} Hz, not int16 at {dsp.RATE} Hz")
    return np.atleast_2d(frames.T) / 32768


def read_loop(path):
    """The samples at which an Ogg file's tags start and end its loop."""
    listing = subprocess.run(["vorbiscomment", path], stdout=subprocess.PIPE, text=True, check=True)
    tags = dict(line.split("=", 1) for line in listing.stdout.splitlines())
    return int(tags["LOOPSTART"]), int(tags["LOOPSTART"]) + int(tags["LOOPLENGTH"])
