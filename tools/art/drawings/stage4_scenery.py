"""The Hive's far wall, landmarks and comb."""

import math
import random

from kit import *

from .course import Course
from .stage4 import CHITIN, POLLEN, WAX, abdomen, leg, shade, wing
from .stage4_comb import cell

GLOOM = "#170a20"
HONEY = "#ff9a1e"
PAPER = Material("#7a4a9c", "#2a1448", "#d8a8c8")
OLD_WAX = Material("#8a5228", "#341838", "#e0a050")


def cells(radius, reach_x, reach_y):
    """The centres of a honeycomb whose cells have corners left and right."""
    pitch = radius * math.sqrt(3)
    columns, rows = int(reach_x / radius / 1.5), int(reach_y / pitch)
    return [complex(column * radius * 1.5, (row + column % 2 / 2) * pitch)
            for column in range(-columns, columns + 1) for row in range(-rows - 1, rows + 1)]


def hexagons(s, centres, radius, paint, shift=0j, opacity=1):
    s.emit("".join(ngon(6, radius, 30).at((c + shift).real, (c + shift).imag).path() for c in centres), paint,
           opacity=opacity)


@sprite(600, 700)
def hive_depths(s):
    """Three sheets of comb, torn open over the glow beneath. Everything repeats every 700 px."""
    def tear(c, phase):
        turn = c.imag / 700 * math.tau
        return abs(c.real - 70 * math.sin(turn + phase)) + 38 * math.sin(2 * turn + c.real / 60 + phase)

    for y in (-700, 0, 700):
        s.glow(50, y + 150, 260, "#c8601a", 0.4)
        s.glow(-60, y - 200, 240, "#8a2a6a", 0.36)
    for rows, opening, phase, wall, pit in ((36, 22, 0.6, "#40201f", "#2a1220"), (22, 104, 0, "#351a2b", "#1f0e22"),
                                            (13, 208, -0.5, "#2a1430", "#130a1c")):
        radius = 700 / rows / math.sqrt(3)
        sheet = [c for c in cells(radius, 340, 420) if opening < tear(c, phase) < opening + 150]
        lit = [c for c in sheet if random.Random(f"{c.real:.0f} {round(c.imag / 350 * rows) % (2 * rows)}").random() < 0.13]
        hexagons(s, sheet, radius * 1.25, "#0a0412", radius * (0.25 + 0.35j), 0.45)
        hexagons(s, sheet, radius * 1.08, mix(wall, HONEY, 0.17), -0.8 - 1j)
        hexagons(s, sheet, radius * 1.06, wall)
        hexagons(s, sheet, radius * 0.82, mix(pit, INK, 0.4))
        hexagons(s, sheet, radius * 0.68, pit, radius * (0.07 + 0.1j))
        hexagons(s, lit, radius * 0.8, HONEY, 0j, 0.12)
        hexagons(s, lit, radius * 0.55, HONEY, radius * (0.1 + 0.14j), 0.09)


@sprite(380, 520)
def hive_lantern(s):
    """A paper nest the size of a town, lit from inside."""
    s.haze(GLOOM, 0.7)
    s.glow(0, 60, 190, HONEY, 0.7)
    for index in range(11, -1, -1):
        y, half = -170 + index * 33, 168 * math.sin(math.pi * (index + 1.3) / 14) ** 1.1
        s.dome(sym(curve([(0, y - 30), (half * 0.8, y - 22), (half, y + 6), (half * 0.66, y + 36), (0, y + 48)])), PAPER,
               tone=index % 2 * 0.08, lift=4, gloss=0)
        for step in range(-2, 3):
            if (step + index) % 2 and half > 90:
                s.lamp(ngon(6, 11, 30).scaled(1.3 - abs(step) * 0.2, 0.8).at(step * half * 0.33, y + 33 - step**2 * 3.6),
                       HONEY, halo=0.5)
        s.neon(curve([(-half, y + 6), (-half * 0.66, y + 36), (0, y + 48), (half * 0.66, y + 36), (half, y + 6)]), HONEY, 2)
    with s.at(0, -176), s.radial(7, 105, 25):
        s.hull(sym("0,-104 20,-56 0,0"), OLD_WAX, "0,-90 0,-10", lift=4)
    s.hull(sym("0,-258 8,-214 26,-176 0,-156"), OLD_WAX, "0,-250 0,-170", lift=3)


@sprite(620, 480)
def hive_husk(s):
    """The cast skin of an earlier queen."""
    s.haze(GLOOM, 0.79)
    with s.at(0, 10, -24):
        with s.mirror():
            for joints in ("30,10 130,-30 170,-130", "30,40 150,60 190,150", "24,70 96,130 70,210"):
                leg(s, joints, 15, WAX)
            wing(s, 24, 10, -14, 270, 90, 8, 4, opacity=0.4)
        abdomen(s, 0, -215, 70, 8, (WAX, OLD_WAX))
        s.dome(ellipse(0, 44, 54, 66), WAX, lift=4, gloss=0)
        s.pit("0,-150 14,-90 6,-50 22,10 10,50 0,96 -16,40 -8,0 -18,-70", bevel=3)
        s.hull(sym("0,100 46,108 38,150 0,184"), WAX, "0,116 0,166", lift=4)
        with s.mirror():
            s.pit("10,150 20,124 42,116 34,144", bevel=2)


@sprite(500, 500)
def hive_blossom(s):
    """One of the flowers that the hive farms."""
    s.haze(GLOOM, 0.74)
    for count, start, length, tone in ((10, 0, 246, -0.12), (10, 18, 196, 0), (10, 0, 140, 0.14)):
        with s.radial(count, start):
            petal = sym("0,-1 0.1,-0.86~ 0.2,-0.6~ 0.06,-0.15").scaled(length)
            s.dome(petal, CHITIN, tone=tone, lift=6, gloss=0.15)
            s.line([(0, -length * 0.3), (0, -length * 0.88)], POLLEN(0.6), 2, 0.6)
    s.dome(circle(0, 0, 66), OLD_WAX, lift=5, gloss=0)
    for seed in range(1, 90):
        with s.at(0, 0, seed * 137.5):
            s.fill(sym("0,-7 4.4,0 0,5").at(0, -6.6 * math.sqrt(seed)), POLLEN(0.75 - seed / 220))
    s.glow(0, 0, 120, HONEY, 0.6)


@sprite(720, 720)
def hive_throne(s):
    """The rose window behind the Queen."""
    tints = ("#ffc850", "#f07a1c", "#a02c58", "#4a2090")
    dice = random.Random(4)
    s.haze(GLOOM, 0.68)
    s.fill(circle(0, 0, 358), s.radiant((0, 0), 358, (0.9, INK, 1), (1, INK, 0)))
    for c in cells(17, 330, 330):
        if abs(c) < 318:
            s.fill(ngon(6, 14.6, 30).at(c.real, c.imag), shade(tints, abs(c) / 340 + dice.uniform(-0.12, 0.12)),
                   dice.uniform(0.6, 1))
    for start, length in ((15, 322), (0, 236)):
        with s.radial(12, start):
            arch = sym("0,-1 0.17,-0.76~ 0.11,-0.42~ 0,-0.2").scaled(length)
            for width, colour in ((15, INK), (9, OLD_WAX(0.4)), (2.5, OLD_WAX(0.8))):
                s.line(arch, colour, width, 1, closed=True)
    with s.radial(24):
        s.plate(arc(312, 336, 0.4, 14.6), OLD_WAX, 4, tone=-0.1, lift=4)
    s.glow(0, 0, 200, HONEY, 0.7)


@wall_image("stage4", seconds=100, scroll_speed=70)
def comb(w):
    """Old wax is hard and smooth, and swells from the sides. New comb is soft, and lies on one grid of cells."""
    course = Course("stage4")

    def drop(x, d, half, tall, ink=ROCK):
        turns = [math.tau * i / 60 for i in range(60)]
        w.polygon([(x + half * math.sin(a) * (1 + 0.22 * math.cos(a)), d + tall * math.cos(a)) for a in turns], ink)

    def gallery(*bends):
        """Each bend is (seconds, the left wall's extent, the right wall's)."""
        for side, edge, inward in ((1, 0, 1), (2, 600, -1)):
            line = []
            for a, b in zip(bends, bends[1:]):
                start, end = course.at(a[0]), course.at(b[0])
                for d in range(round(start), round(end), 4):
                    extent = a[side] + (b[side] - a[side]) * (1 - math.cos(math.pi * (d - start) / (end - start))) / 2
                    line.append((edge + inward * extent * (1 + 0.1 * math.sin(d / 23 + side * 2) * (extent > 24)), d))
            w.polygon([(edge - inward * 9, line[0][1]), *line, (edge - inward * 9, line[-1][1])])

    def patch(x, seconds, half, tall):
        """Says whether a cell is in an oval of comb."""
        return lambda p: math.hypot((p.real - x) / half, (p.imag - course.at(seconds)) / tall) < 1

    def band(start, end):
        return lambda p: course.at(start) < p.imag + 30 * math.sin(p.real / 70) < course.at(end)

    combs = [patch(70, -3, 130, 130), patch(540, -1, 150, 150), patch(120, 1.5, 150, 100), band(4.5, 7),
             patch(300, 18, 105, 150), patch(90, 21, 130, 120), patch(510, 21, 130, 120), patch(150, 30.5, 170, 130),
             patch(450, 34, 170, 130), band(53, 69), patch(170, 82, 150, 150), patch(440, 84, 150, 130)]
    chambers = [complex(x, d) for x, d in course.positions("hive_nest", "hive_orchid")]
    for column in range(-7, 8):
        for row in range(w.image.height // 52):
            p = complex(300 + column * 45, row * 52 + column % 2 * 26)
            if any(holds(p) for holds in combs) and all(abs(p - chamber) > 92 for chamber in chambers):
                cell(w, p.real, p.imag)
    gallery((-10, 20, 20), (-6, 60, 40), (-2, 30, 56), (2, 54, 30), (6, 24, 30), (10, 40, 70), (14, 80, 36),
            (18, 34, 34), (22, 20, 20), (27, 20, 20), (30.5, 70, 24), (34, 24, 70), (38, 20, 20), (48, 20, 20),
            (51.5, 110, 110), (55, 30, 30), (60, 20, 44), (65, 44, 20), (70, 20, 20), (78, 20, 20), (82, 40, 24),
            (86, 24, 50), (88, 20, 20), (101, 20, 20))
