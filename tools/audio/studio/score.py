"""Reads a score into notes. Time is counted in steps, sixteen to a bar unless the score says."""

import re
from dataclasses import dataclass, replace
from itertools import cycle, islice

from . import dsp
from .pitch import parse_pitch, pitch_class

CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "add9": (0, 4, 7, 2),
    "sus": (0, 5, 7),
    "7sus": (0, 5, 7, 10),
    "dim": (0, 3, 6),
    "dim7": (0, 3, 6, 9),
    "m7b5": (0, 3, 6, 10),
}
DRUM_STRENGTHS = {"x": 1.0, "o": 0.6, "g": 0.3}
# A drum is played from several takes in turn, so that a roll is not one sample repeated.
TAKES = 3
# These give the strength and the pan of a voice that plays under the lead.
DOUBLE, SECOND, COUNTER = (0.65, 0), (0.5, -0.3), (0.62, 0.35)


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitch: int
    strength: float = 1.0
    pan: float = 0.0
    take: int = 0


@dataclass(frozen=True)
class Chord:
    tones: tuple  # These are pitch classes, with the root first.
    bass: int


@dataclass(frozen=True)
class Sweep:
    """The whole mix passes through a low-pass filter, whose cutoff glides between two steps."""

    start: int
    end: int
    hertz: list


def _chord(symbol, transpose):
    name, _, bass = symbol.partition("/")
    split = 2 if name[1:2] in ("#", "b") else 1
    root = pitch_class(name[:split]) + transpose
    tones = tuple((root + interval) % 12 for interval in CHORDS[name[split:]])
    return Chord(tones, (pitch_class(bass) + transpose) % 12 if bass else tones[0])


def _from(lowest, tone):
    return lowest + (tone - lowest) % 12


def _pattern_pitches(symbol, chord, lowest):
    if symbol == "c":
        return [_from(lowest, tone) for tone in chord.tones]
    if symbol in "bB":
        return [_from(lowest, chord.bass) + 12 * (symbol == "B")]
    root = _from(lowest, chord.tones[0])
    if symbol == "7":
        return [_from(root + 8, chord.tones[3 % len(chord.tones)])]
    octave, index = divmod(int(symbol) - 1, 3)
    return [_from(root, chord.tones[index]) + 12 * octave]


def _instrument_and_shift(player):
    """`horn-12` is the horn, an octave down."""
    name, shift = re.fullmatch(r"(.*?)([+-]\d+)?", player).groups("0")
    return name, int(shift)


def _voiced(notes, strength, pan):
    return [replace(note, strength=note.strength * strength, pan=pan) for note in notes]


class Score:
    """The sections of `intro`, then those of `form`, then the first of `form` again.

    `loop` is the range of steps that `form` takes.
    """

    def __init__(self, table, band):
        self.title = table["title"]
        self.bar = table.get("bar", 16)
        # A step is a whole number of samples, so that a layer never drifts from its track.
        self.step_samples = dsp.samples(15 / table["tempo"])
        self.step_seconds = self.step_samples / dsp.RATE
        self.swing = table.get("swing", 0)
        self.reverb_seconds = table["reverb"]
        self.echo_steps = table.get("echo", 3)
        self.pump = table.get("pump", 0.62)
        self.mix = table.get("mix", {})
        self.chords = []  # There is one for each step.
        self.melody, self.counter = [], []
        self.parts = {}  # This maps an instrument's name to its notes.
        self.sweeps = []
        self._table, self._band = table, band
        start = self._add_sections(table["intro"].split())
        self.loop = range(start, self._add_sections(table["form"].split()))
        self._add_sections(table["form"].split()[:1])

    def layer(self):
        """The score of the layer, which follows two plays of itself so that they ring into it."""
        return Score(self._table | {"intro": "layer layer", "form": "layer", "mix": {}}, self._band)

    def sample_at(self, step):
        return round((step + self.swing * (step % 2)) * self.step_samples)

    def _inherit(self, name):
        section = dict(self._table[name])
        return self._inherit(section.pop("like")) | section if "like" in section else section

    def _add_sections(self, names):
        for name in names:
            try:
                self._add_section(self._inherit(name))
            except ValueError as error:
                raise ValueError(f"in [{name}], {error}") from None
        return len(self.chords)

    def _add_section(self, section):
        start = len(self.chords)
        transpose = self._table.get("transpose", 0) + section.pop("transpose", 0)
        for bar in section.pop("chords").split():
            chords = [_chord(symbol, transpose) for symbol in bar.split(",")]
            self.chords += [chords[step * len(chords) // self.bar] for step in range(self.bar)]
        if hertz := section.pop("sweep", None):
            self.sweeps.append(Sweep(start, len(self.chords), hertz))
        gain = dsp.from_db(section.pop("gain", 0))
        # The voices take their keys out of the section, and what is left is the backing.
        voices = list(self._voices(section, start, transpose))
        for player, notes in [*voices, *self._backing(section, start, transpose)]:
            name, shift = _instrument_and_shift(player)
            self.parts.setdefault(name, []).extend(
                replace(note, pitch=note.pitch + shift, strength=note.strength * gain)
                for note in notes
            )

    def _voices(self, section, start, transpose):
        melody = self._read_line(section.pop("melody", ""), start, transpose)
        counter = self._read_line(section.pop("counter", ""), start, transpose)
        self.melody += melody
        self.counter += counter
        for index, player in enumerate(section.pop("lead", "").split()):
            yield player, _voiced(melody, *DOUBLE) if index else melody
        for player in section.pop("second", "").split():
            yield player, _voiced(map(self._second_voice, melody), *SECOND)
        for player in section.pop("counter_lead", "").split():
            yield player, _voiced(counter, *COUNTER)

    def _backing(self, section, start, transpose):
        for name in section.pop("opening", "").split():
            yield name, self._read_pattern(name, "1", start)
        fill = self._band["fills"][name] if (name := section.pop("fill", "")) else {}
        end = len(self.chords) - section.pop("stop", 0)
        for name in section | fill:
            text = section.get(name, "")
            if ":" in text:
                notes = self._read_line(text, start, transpose)
            else:
                ending = fill.get(name, "").replace(" ", "")
                pattern = cycle(text.replace(" ", "") or ".")
                symbols = "".join(islice(pattern, len(self.chords) - start - len(ending))) + ending
                notes = self._read_pattern(name, symbols, start)
            kept = [note for note in notes if note.step < end]
            yield name, [replace(note, length=min(note.length, end - note.step)) for note in kept]

    def _read_line(self, text, step, transpose):
        """The notes of a written line, repeated to the end of the section."""
        bars = text.split("|") if text else []
        repeats, left_over = divmod(len(self.chords) - step, self.bar * max(len(bars), 1))
        if left_over:
            raise ValueError(f"the line '{text[:30]}...' does not divide its chords' bars")
        notes, length = [], 4
        for bar in bars * repeats:
            end = step + self.bar
            for word in bar.split():
                name, _, steps = word.partition(":")
                length = int(steps or length)
                if name == "-":
                    notes[-1] = replace(notes[-1], length=notes[-1].length + length)
                elif name != "r":
                    accent = 0.86 if step % 2 and length == 1 else 1
                    notes.append(Note(step, length, parse_pitch(name) + transpose, accent))
                step += length
            if step != end:
                raise ValueError(f"the bar '{bar.strip()}' is not {self.bar} steps long")
        return notes

    def _second_voice(self, note):
        """The nearest chord tone at least a third below."""
        tones = self.chords[note.step].tones
        return replace(note, pitch=max(_from(note.pitch - 14, tone) for tone in tones))

    def _read_pattern(self, player, symbols, start):
        name, _ = _instrument_and_shift(player)
        lowest = parse_pitch(self._band[name].get("lowest", "C4"))
        notes = []
        for match in re.finditer(r"[^.-]-*", symbols):
            symbol, step, length = match[0][0], start + match.start(), len(match[0])
            if symbol in DRUM_STRENGTHS:
                strength = DRUM_STRENGTHS[symbol]
                notes.append(Note(step, length, lowest, strength, take=len(notes) % TAKES))
            else:
                pitches = _pattern_pitches(symbol, self.chords[step], lowest)
                strength = (0.85 if step % 2 else 1) / len(pitches) ** 0.5
                notes += [Note(step, length, pitch, strength) for pitch in pitches]
        return notes
