"""Outlines. Points are complex numbers, x + y*1j, with y downwards; angles are degrees clockwise from up."""

import cmath
import math
import random


def point(value):
    """Accepts (x, y) or a complex number."""
    return complex(*value) if isinstance(value, tuple) else complex(value)


def turn(degrees):
    return cmath.rect(1, math.radians(degrees))


def polar(radius, degrees):
    """The point that far from the origin, in that direction."""
    return -1j * radius * turn(degrees)


def unit(vector):
    return vector / abs(vector) if abs(vector) > 1e-9 else 0j


def dot(a, b):
    return (a * b.conjugate()).real


def number(value):
    return f"{round(value, 1) + 0.0:g}"


def pair(p):
    return f"{number(p.real)},{number(p.imag)}"


class Shape:
    """Points joined by lines, or by a curve through those that are `soft`."""

    def __init__(self, points, soft=None):
        self.points = [point(p) for p in points]
        self.soft = soft or [False] * len(self.points)

    def map(self, function):
        return Shape([function(p) for p in self.points], self.soft)

    def at(self, x, y):
        return self.map(lambda p: p + complex(x, y))

    def turned(self, degrees):
        return self.map(lambda p: p * turn(degrees))

    def scaled(self, x, y=None):
        return self.map(lambda p: complex(p.real * x, p.imag * (x if y is None else y)))

    def bounds(self):
        """The centre and the half size of the box around the points."""
        xs, ys = [p.real for p in self.points], [p.imag for p in self.points]
        low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
        return (low + high) / 2, (high - low) / 2

    def edges(self):
        return list(zip(self.points, self.points[1:] + self.points[:1]))

    def normals(self):
        """The outward direction of each edge."""
        clockwise = sum((a.conjugate() * b).imag for a, b in self.edges()) > 0
        return [unit(b - a) * (-1j if clockwise else 1j) for a, b in self.edges()]

    def inset(self, distance):
        normals = self.normals()
        moves = [(a + b) / max(1 + dot(a, b), 0.22) for a, b in zip(normals[-1:] + normals, normals)]
        return Shape([p - move * distance for p, move in zip(self.points, moves)], self.soft)

    def path(self, closed=True):
        """SVG path data."""
        count = len(self.points)
        text = "M" + pair(self.points[0])
        for i in range(count if closed else count - 1):
            j = (i + 1) % count
            if self.soft[i] or self.soft[j]:
                text += self._bezier(i, j, closed)
            elif j:
                text += "L" + pair(self.points[j])
        return text + ("Z" if closed else "")

    def _tangent(self, i, chord, closed):
        count = len(self.points)
        if not self.soft[i] or (not closed and i in (0, count - 1)):
            return unit(chord)
        return unit(self.points[(i + 1) % count] - self.points[i - 1])

    def _bezier(self, i, j, closed):
        a, b = self.points[i], self.points[j]
        leave, arrive = self._tangent(i, b - a, closed), self._tangent(j, b - a, closed)
        bend = math.acos(min(max(dot(leave, arrive), -1), 1))
        extent = abs(b - a) / (3 * math.cos(bend / 4) ** 2)  # makes points on a circle give a circle
        return f"C{pair(a + leave * extent)} {pair(b - arrive * extent)} {pair(b)}"


def poly(points):
    """From "x,y x,y ..." or a list of points. In text, "x,y~" is a soft point."""
    if isinstance(points, Shape):
        return points
    if not isinstance(points, str):
        return Shape(points)
    words = points.split()
    return Shape([tuple(map(float, word.rstrip("~!").split(","))) for word in words], ["~" in word for word in words])


def curve(points):
    """As poly, but every point is soft, except those written "x,y!"."""
    positions = poly(points).points
    words = points.split() if isinstance(points, str) else [""] * len(positions)
    return Shape(positions, ["!" not in word for word in words])


def sym(half):
    """A whole outline from its right half, given from one end of the axis x = 0 to the other."""
    half = poly(half)
    back = [(-p.conjugate(), soft) for p, soft in zip(half.points, half.soft) if abs(p.real) > 1e-6][::-1]
    return Shape(half.points + [p for p, _ in back], half.soft + [soft for _, soft in back])


def box(x, y, width, height, cut=0):
    """A rectangle centred on x, y, with `cut` px off each corner."""
    w, h = width / 2, height / 2
    half = [(w - cut, -h), (w, cut - h), (w, h - cut), (w - cut, h)] if cut else [(w, -h), (w, h)]
    return sym(half).at(x, y)


def ngon(sides, radius, degrees=0):
    return Shape([polar(radius, degrees + 360 * i / sides) for i in range(sides)])


def star(tips, outer, inner, degrees=0):
    return Shape([polar(inner if i % 2 else outer, degrees + 180 * i / tips) for i in range(2 * tips)])


def ellipse(x, y, rx, ry):
    points = 12 if max(rx, ry) > 30 else 4 if rx == ry else 8
    return curve(ngon(points, 1).points).scaled(rx, ry).at(x, y)


def circle(x, y, radius):
    return ellipse(x, y, radius, radius)


def arc(inner, outer, start, end):
    """A piece of a ring around the origin."""
    steps = max(2, math.ceil(abs(end - start) / 15))
    angles = [start + (end - start) * i / steps for i in range(steps + 1)]
    soft = [0 < i < steps for i in range(steps + 1)]
    return Shape([polar(outer, a) for a in angles] + [polar(inner, a) for a in angles[::-1]], soft * 2)


def lump(radius, seed, sides=9, rough=0.25):
    """An irregular polygon, for rocks and debris."""
    dice = random.Random(seed)
    return Shape([polar(radius * (1 - rough * dice.random()), 360 * (i + dice.uniform(-0.3, 0.3)) / sides)
                  for i in range(sides)])
