#!/usr/bin/env python3
"""tools/file_kinds_mod.py ZIP makes a mod with a file of each kind of picture and audio that the game reads.

Its entries are stored, deflated and packed with bzip2 in turn. It needs ffmpeg.
"""

import base64
import itertools
import math
import struct
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

# One period of a tone, which each tracker module loops.
WAVE = [round(100 * math.sin(2 * math.pi * i / 32)) for i in range(32)]
SIGNED_WAVE = struct.pack("32b", *WAVE)


def encoded(source, extension):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"file.{extension}")
        subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, file], check=True)
        return file.read_bytes()


def mod():
    sample = struct.pack(">22xHBBHH", 16, 0, 64, 0, 16)
    note = bytes([0x00, 0xD6, 0x1F, 0x01])  # It also sets the quickest speed.
    return bytes(20) + sample.ljust(31 * 30, b"\0") + b"\1\0" + bytes(128) + b"M.K." + note.ljust(1024, b"\0") + SIGNED_WAVE


def xm():
    head = b"Extended Module: " + struct.pack("<20xB20xHI8H256x", 0x1A, 0x104, 276, 1, 0, 2, 1, 1, 1, 6, 125)
    rows = bytes([0x83, 61, 1]) + b"\x80" * 15
    pattern = struct.pack("<IBHH", 9, 0, 8, len(rows)) + rows
    instrument = struct.pack("<I23xHI", 263, 1, 40).ljust(263, b"\0")
    sample = struct.pack("<3IBbBBb23x", 32, 0, 32, 64, 0, 1, 128, 0)
    steps = struct.pack("32b", *(after - before for before, after in zip([0] + WAVE, WAVE)))
    return head + pattern + instrument + sample + steps


def s3m():
    head = struct.pack("<28xBB2x6H4s4B12x", 0x1A, 16, 2, 1, 1, 0, 0x1320, 2, b"SCRM", 64, 1, 125, 0xB0)
    # The sample's header, the pattern and the wave are at 7, 12 and 17 times 16 bytes.
    head += b"\0".ljust(32, b"\xff") + b"\0\xff" + struct.pack("<2H", 7, 12)
    sample = struct.pack("<B13xH3IB2xBI40x4s", 1, 17, 32, 0, 32, 64, 1, 8363, b"SCRS")
    pattern = struct.pack("<H3B64x", 69, 0x20, 0x50, 1)
    return head.ljust(112, b"\0") + sample + pattern.ljust(80, b"\0") + bytes(value + 128 for value in WAVE)


def it():
    head = struct.pack("<4s28x8H6B10x", b"IMPM", 2, 0, 1, 1, 0x214, 0x214, 9, 0, 128, 48, 1, 125, 128, 0)
    # The sample's header, the pattern and the wave are at bytes 202, 282 and 326.
    head += b"\x20" * 64 + b"\x40" * 64 + b"\0\xff" + struct.pack("<2I", 202, 282)
    sample = struct.pack("<4s13x3B26x2B7I4x", b"IMPS", 64, 0x11, 64, 1, 32, 32, 0, 32, 8363, 0, 0, 326)
    return head + sample + struct.pack("<2H4x4B32x", 36, 32, 0x81, 3, 72, 1) + SIGNED_WAVE


def midi():
    events = bytes([0, 0x90, 69, 100, 96, 0x80, 69, 0, 0, 0xFF, 0x2F, 0])
    return b"MThd" + struct.pack(">I3H", 6, 0, 1, 96) + b"MTrk" + struct.pack(">I", len(events)) + events


def svg_around(picture, kind):
    address = f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><image width="32" height="32" href="{address}"/></svg>'


def files():
    """Yields the folder, the name and the content of each file."""
    for kind in "png bmp jpeg gif webp apng".split():
        frames = 3 if kind in ("gif", "webp", "apng") else 1
        picture = encoded(f"testsrc=size=32x32:rate=1:duration={frames}", kind)
        yield "sprites", f"{kind}.{kind}", picture
        if kind in ("png", "jpeg"):
            yield "sprites", f"{kind}_in_svg.svg", svg_around(picture, kind)
    audio = {kind: encoded("sine=duration=0.5", kind) for kind in "wav ogg flac mp3 opus aiff voc".split()}
    audio |= {"oga": audio["ogg"], "mod": mod(), "xm": xm(), "s3m": s3m(), "it": it(), "mid": midi()}
    for kind, content in audio.items():
        yield "sounds", f"{kind}.{kind}", content
        # SDL2_mixer cannot stream VOC.
        if kind != "voc":
            yield "music", f"{kind}.{kind}", content


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    methods = itertools.cycle([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
    with zipfile.ZipFile(sys.argv[1], "w") as archive:
        for folder, name, content in files():
            archive.writestr(f"{folder}/{name}", content, next(methods))


if __name__ == "__main__":
    main()
