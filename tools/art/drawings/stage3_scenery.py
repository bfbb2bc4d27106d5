"""The Lattice's girders, landmarks and fences."""

import itertools
import math
import random

from kit import *

from .course import Course
from .stage3 import ENAMEL, ROYAL

VOID = "#08202a"
AURORA = "#38e0b8"


@sprite(600, 700)
def lattice_girders(s):
    """Two honeycombs, one far below the other. Their pitches divide 700, so the tile has no seam."""
    dice = random.Random(3)
    for rows, width, shade, light in ((14, 1.2, "#0f3c44", 0), (4, 7, "#0b2730", 0.2)):
        pitch = 700 / rows
        radius = pitch / math.sqrt(3)
        extent = math.ceil(300 / radius / 1.5) + 1
        cells = [(column, row) for column in range(-extent, extent + 1) for row in range(-1, rows + 1)]
        glazed = {(column, row) for column, row in cells if dice.random() < 0.14}
        centres = [complex(column * radius * 1.5, (row + column % 2 / 2) * pitch - 350) for column, row in cells]
        tops = [Shape(ngon(6, radius, 270).points[:4]).at(c.real, c.imag) for c in centres]
        for (column, row), c in zip(cells, centres):
            if (column, row % rows) in glazed:
                s.fill(ngon(6, radius * 0.9, 30).at(c.real, c.imag), AURORA, 0.045)
        s.emit("".join(top.path(False) for top in tops), "none", shade, width, 0.85)
        if light:
            s.emit("".join(top.at(-1.5, -2.5).path(False) for top in tops), "none", AURORA, 1, light)
            for joint in (p for top in tops for p in top.points[:2]):
                s.fill(ngon(3, 13, 30).at(joint.real, joint.imag), shade, 1, mix(shade, AURORA, 0.14))


def geodesic(splits):
    """The triangles of a subdivided icosahedron, on the unit sphere and tilted."""
    def on_sphere(p):
        return tuple(v / math.hypot(*p) for v in p)

    def tilted(x, y, z):
        across = complex(x, z) * polar(1, 107)
        down = complex(y, across.imag) * polar(1, 114)
        return across.real, down.real, down.imag

    golden = (1 + math.sqrt(5)) / 2
    corners = [on_sphere(tilted(*(0, a, b * golden, 0, a)[i:i + 3])) for a in (-1, 1) for b in (-1, 1) for i in range(3)]
    faces = [face for face in itertools.combinations(corners, 3)
             if all(math.dist(a, b) < 1.1 for a, b in itertools.combinations(face, 2))]
    for _ in range(splits):
        halved = []
        for a, b, c in faces:
            ab, bc, ca = (on_sphere([u + v for u, v in zip(p, q)]) for p, q in ((a, b), (b, c), (c, a)))
            halved += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
        faces = halved
    return faces


@sprite(640, 640)
def lattice_cage(s):
    """A star in an unfinished shell."""
    dice, panel = random.Random(4), Material("#1f7f88", "#0c2a48", "#7fe8d0")
    s.haze(VOID, 0.66)
    s.fill(circle(0, 0, 320), s.radiant((0, 0), 320, (0.82, AURORA, 0.45), (0.9, AURORA, 0.12), (1, AURORA, 0)))
    s.fill(circle(0, 0, 268), s.radiant((0, 0), 268, (0, "#ffe0a0"), (0.22, "#ffb050"), (0.5, "#a05430"), (0.75, "#4a3434"), (1, "#16383c")))
    struts = ""
    for face in geodesic(3):
        x, y, z = (sum(axis) / 3 for axis in zip(*face))
        if z < -0.03:
            continue
        outline = Shape([complex(p[0], p[1]) * 274 for p in face])
        struts += outline.path()
        if dice.uniform(0.2, 0.72) < math.hypot(x, y):
            s.fill(outline, panel(0.26 - 0.17 * x - 0.2 * y + dice.uniform(-0.06, 0.06)))
    s.emit(struts, "none", "#06141e", 2.6)
    s.emit(struts, "none", AURORA, 0.6, 0.45)


@sprite(460, 460)
def lattice_flower(s):
    """A collector, with mirrors for petals."""
    glass = Material("#2a9c9c", "#123c64", "#a0f4dc")
    s.haze(VOID, 0.72)
    s.line(circle(0, 0, 150), STEEL(0.4), 6, 1, closed=True)
    for count, start, length in ((12, 15, 226), (12, 0, 170)):
        with s.radial(count, start):
            s.tube([(0, -40), (0, 20 - length)], 5, STEEL)
            s.hull(sym([(0, -length), (length * 0.13, 36 - length), (9, 100 - length)]), glass,
                   [(0, 10 - length), (0, 94 - length)], lift=3)
    s.plate(ngon(12, 58), ENAMEL, 5, tone=-0.15, lift=4)
    s.pit(ngon(12, 44), bevel=3)
    s.hull(ngon(6, 32), glass, "0,0")


@sprite(760, 300)
def lattice_spar(s):
    """One of the great beams that hold the whole web."""
    s.haze(VOID, 0.74)
    with s.at(0, 0, 13):
        with s.at(-360, 0), s.row(12, 60, 0):
            s.tube("0,-30 30,30", 5, STEEL)
            s.tube("30,30 60,-30", 5, STEEL)
        for y in (-32, 32):
            s.tube([(-370, y), (370, y)], 11, ENAMEL, tone=-0.15)
        s.neon("-370,0 370,0", AURORA, 4)
        with s.at(-210, 0), s.row(3, 210, 0):
            with s.mirror():
                s.hull(sym("0,-88 13,-56 13,56 0,88").at(15, 0), ROYAL, "15,-70 15,70", tone=-0.1, lift=3)
            s.plate(ngon(6, 46), STEEL, 4, lift=4)
            s.pit(ngon(6, 31), bevel=2)
            s.glow(0, 0, 30, AURORA, 1)


@sprite(400, 400)
def lattice_rings(s):
    """A gimbal, as big as a city."""
    s.haze(VOID, 0.73)
    for inner, pieces, material in ((170, 10, ENAMEL), (122, 6, GOLD), (76, 4, ENAMEL)):
        with s.radial(pieces // 2, inner):
            s.tube([(0, 40 - inner), (0, -inner)], 10, STEEL)
        s.line(circle(0, 0, inner + 9), STEEL(0.3), 9, 1, closed=True)
        with s.radial(pieces):
            s.plate(arc(inner, inner + 22, 3, 360 / pieces - 3), material, 3, tone=-0.14, lift=4)
    s.glow(0, 0, 76, AURORA, 1)
    s.hull(star(4, 58, 24), TEAL, "0,0")


@wall_image("stage3", seconds=100, scroll_speed=80)
def fences(w):
    """The fences that stand still. Gaps are funnels, so that a late ship slides toward the opening."""
    course = Course("stage3")

    def gem(x, d, half, tall=1.0):
        w.polygon([(x, d - half * tall), (x + half, d), (x, d + half * tall), (x - half, d)])

    def funnel(d, x, gap):
        for post, edge in ((x - gap / 2 - 22, -10), (x + gap / 2 + 22, 610)):
            w.fence([(edge, d - 14 - abs(edge - post) * 0.5), (post, d - 14)], 14)
            gem(post, d, 22)

    def spires(side, start, end, extent):
        count = round((end - start) * 1.5)
        depths = [course.at(start + (end - start) * i / count) for i in range(count + 1)]
        w.cliff(side, [(d, extent * (1 if i % 2 else 0.4) * math.sin(math.pi * (i + 0.3) / (count + 0.6)) ** 0.5)
                       for i, d in enumerate(depths)], rough=0)

    funnel(course.at(-1.5), 300, 320)
    for x, d in course.positions("lattice_pylon"):
        funnel(d, x + (122 if x < 300 else -122), 200)
    for x, d in course.positions("lattice_node", "lattice_beacon"):
        if abs(x - 300) < 100:
            corners = ngon(6, 62).at(x, d).points
            w.fence(corners + corners[:2], 12)
    bends = ((60.5, 300), (62.5, 220), (65, 370))
    for side in (-1, 1):  # a corridor, with guns outside it
        positions = [(x + side * 145, course.at(seconds)) for seconds, x in bends]
        w.fence([(300 + side * 310, course.at(58.8)), *positions, (300 + side * 310, course.at(66))], 14)
        for x, d in positions:
            gem(x, d, 15)
    for side in ("left", "right"):
        for start, end, extent in ((-8, -3.5, 60), (13, 21, 52)):
            spires(side, start, end, extent)
