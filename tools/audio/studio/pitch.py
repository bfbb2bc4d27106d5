"""Note names. A pitch is a MIDI number: C4 is 60."""

import re

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name):
    return (LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")) % 12


def parse_pitch(name):
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note; write one like C4, F#5 or Bb3")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + LETTERS[letter] + {"": 0, "#": 1, "b": -1}[accidental]


def hertz(pitch):
    return 440 * 2 ** ((pitch - 69) / 12)
