"""Wall images. A position is (x, d): d is the height above the image's bottom row, in px."""

import math
import random

import numpy as np
from PIL import Image, ImageDraw

from .shapes import lump, poly

FREE, ROCK, FENCE, SOFT = range(4)
FIELD_WIDTH, FIELD_HEIGHT = 600, 700


class Walls:
    """Every painter takes `ink`: ROCK, FENCE, SOFT, or FREE to carve."""

    def __init__(self, seconds, scroll_speed, size=None):
        self.scroll_speed = scroll_speed
        self.image = Image.new("P", size or (FIELD_WIDTH, math.ceil(self.at(seconds))), FREE)
        self.image.putpalette([0, 0, 0, 255, 0, 0, 0, 0, 255, 0, 255, 0])
        self._pen = ImageDraw.Draw(self.image)

    def at(self, seconds, y=0):
        """The d that is at screen height y at that time, at a steady scroll; by default, the top edge."""
        return FIELD_HEIGHT - y + seconds * self.scroll_speed

    def polygon(self, positions, ink=ROCK):
        """An exact outline."""
        self._pen.polygon([(p.real, self.image.height - p.imag) for p in poly(positions).points], ink)

    def crag(self, positions, rough=0.22, ink=ROCK):
        """An outline broken into natural edges. The same positions always give the same rock."""
        shape = poly(positions)
        dice = random.Random(repr([(round(p.real), round(p.imag)) for p in shape.points]))
        self.polygon([p for a, b in shape.edges() for p in _fracture(a, b, rough, dice)], ink)

    def asteroid(self, x, d, radius, stretch=1.0, degrees=0, ink=ROCK):
        outline = lump(radius, round(x * 7919 + d), sides=7 + int(radius) // 14, rough=0.2)
        self.crag(outline.scaled(stretch, 1).turned(-degrees).at(x, d), 0.16, ink)

    def cliff(self, side, profile, rough=0.22, ink=ROCK):
        """Rock along the "left" or "right" edge. `profile` lists (d, how far it extends in)."""
        extents = [(profile[0][0], -40), *profile, (profile[-1][0], -40)]
        edge = [(extent if side == "left" else FIELD_WIDTH - extent, d) for d, extent in extents]
        behind = -200 if side == "left" else FIELD_WIDTH + 200
        self.crag([(behind, edge[0][1]), *edge, (behind, edge[-1][1])], rough, ink)

    def canyon(self, course, rough=0.22, ink=ROCK):
        """Both sides at once. `course` lists (d, the gap's centre, its width); crags take up to 20 px a side."""
        self.cliff("left", [(d, x - gap / 2) for d, x, gap in course], rough, ink)
        self.cliff("right", [(d, FIELD_WIDTH - x - gap / 2) for d, x, gap in course], rough, ink)

    def block(self, x, d, width, height, cut=0, ink=ROCK):
        """A built rectangle centred on x, d, with `cut` px off each corner."""
        w, h = width / 2, height / 2
        corner = [(w - cut, h), (w, h - cut), (w, cut - h), (w - cut, -h)]
        self.polygon([(x + a, d + b) for a, b in corner] + [(x - a, d - b) for a, b in corner], ink)

    def fence(self, positions, width=12, ink=FENCE):
        """A line through the positions."""
        line = [(p.real, self.image.height - p.imag) for p in poly(positions).points]
        self._pen.line(line, ink, width, joint="curve")

    def disc(self, x, d, radius, ink=ROCK):
        y = self.image.height - d
        self._pen.ellipse([x - radius, y - radius, x + radius - 1, y + radius - 1], ink)

    def narrowest(self):
        """(width, d) of the row whose widest opening is the smallest. Soft rock counts as open."""
        def widest(row):
            return int(np.diff(np.flatnonzero(np.r_[1, row % SOFT, 1])).max()) - 1

        return min((widest(row), d) for d, row in enumerate(np.asarray(self.image)[::-1]))

    def save(self, path):
        self.image.save(path, optimize=True, bits=2)


def _fracture(a, b, rough, dice):
    """The points from a up to b, displaced at ever finer scales."""
    length = abs(b - a)
    if length < 13:
        return [a]
    sideways = (b - a) / length * 1j * min(length, 55) * dice.uniform(-rough, rough)
    middle = a + (b - a) * dice.uniform(0.38, 0.62) + sideways
    return _fracture(a, middle, rough, dice) + _fracture(middle, b, rough, dice)
