"""Reads a score into notes. Time is counted in steps, sixteen to a bar unless the score says."""

from dataclasses import dataclass
from itertools import cycle, islice

from .pitch import parse_pitch, pitch_class

CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
}
DRUM_STRENGTHS = {"x": 1.0, "o": 0.6, "g": 0.3}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitch: int
    strength: float = 1.0


def _chord(name):
    """Pitch classes, root first."""
    split = 2 if name[1:2] in ("#", "b") else 1
    return [(pitch_class(name[:split]) + interval) % 12 for interval in CHORDS[name[split:]]]


def _from(lowest, tone):
    return lowest + (tone - lowest) % 12


def _pattern_pitches(symbol, chord, lowest):
    if symbol == "c":
        return [_from(lowest, tone) for tone in chord]
    root = _from(lowest, chord[0])
    octave, index = divmod(int(symbol) - 1, 3)
    return [_from(root, chord[index]) + 12 * octave]


class Score:
    def __init__(self, table, band):
        self.title = table["title"]
        self.bar = table.get("bar", 16)
        self.step_seconds = 15 / table["tempo"]
        self.swing = table.get("swing", 0)
        self.reverb_seconds = table["reverb"]
        self.chords = []  # one for each step
        self.melody = []
        self.parts = {}  # instrument name to notes
        self._band = band
        for name in table["form"].split():
            self._add_section(self._inherit(table, name))

    def seconds_at(self, step):
        return (step + self.swing * (step % 2)) * self.step_seconds

    def _inherit(self, table, name):
        section = dict(table[name])
        return self._inherit(table, section.pop("like")) | section if "like" in section else section

    def _add_section(self, section):
        start = len(self.chords)
        for bar in section.pop("chords").split():
            names = bar.split(",")
            self.chords += [_chord(names[i * len(names) // self.bar]) for i in range(self.bar)]
        melody = list(self._read_melody(section.pop("melody"), start))
        self.melody += melody
        for name in section.pop("lead").split():
            self.parts.setdefault(name, []).extend(melody)
        for name in section.pop("second", "").split():
            self.parts.setdefault(name, []).extend(map(self._second_voice, melody))
        for name in section.pop("opening", "").split():
            self.parts.setdefault(name, []).extend(self._read_line(name, "x", start))
        for name, line in self._lines(section, len(self.chords) - start).items():
            self.parts.setdefault(name, []).extend(self._read_line(name, line, start))

    def _lines(self, section, steps):
        """Each pattern repeated over the section, with the fill in place of its end."""
        fill = self._band["fills"][section.pop("fill")]
        lines = {}
        for name in section | fill:
            pattern = section.get(name, "").replace(" ", "") or "."
            ending = fill.get(name, "").replace(" ", "")
            lines[name] = "".join(islice(cycle(pattern), steps - len(ending))) + ending
        return lines

    def _read_melody(self, text, step):
        length = 4
        for bar in text.split("|"):
            end = step + self.bar
            for word in bar.split():
                name, _, steps = word.partition(":")
                length = int(steps or length)
                if name != "r":
                    yield Note(step, length, parse_pitch(name))
                step += length
            if step != end:
                raise ValueError(f"the bar '{bar.strip()}' is not {self.bar} steps long")
        if step != len(self.chords):
            raise ValueError(f"the melody '{text[:30]}...' and its chords differ in length")

    def _second_voice(self, note):
        """The nearest chord tone at least a third below."""
        pitch = max(_from(note.pitch - 14, tone) for tone in self.chords[note.step])
        return Note(note.step, note.length, pitch, 0.55)

    def _read_line(self, name, line, start):
        lowest = parse_pitch(self._band[name].get("lowest", "C4"))
        for index, symbol in enumerate(line):
            step, rest = start + index, line[index + 1 :]
            length = 1 + len(rest) - len(rest.lstrip("-"))
            if symbol in DRUM_STRENGTHS:
                yield Note(step, length, lowest, DRUM_STRENGTHS[symbol])
            elif symbol not in ".-":
                pitches = _pattern_pitches(symbol, self.chords[step], lowest)
                strength = (0.85 if step % 2 else 1) / len(pitches) ** 0.5
                yield from (Note(step, length, pitch, strength) for pitch in pitches)
