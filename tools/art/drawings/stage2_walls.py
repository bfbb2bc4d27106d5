"""The Rift's walls: the stage's image, the cliffs that slide in the cave-in, and the two ways beyond the fork.

Every underside of hard rock slopes, so that it pushes a ship aside rather than down."""

import math
import random

from kit import *

from .course import Course

COURSE = Course("stage2")
at = COURSE.at

# Each way is two reaches, carried by monsters. A reach is wider than the field, which hides its outer edges.
REACH, MARGIN = (640, 1500), 20


def seam(w, seconds, thickness, tilt):
    """Soft rock from cliff to cliff."""
    d = at(seconds)
    w.crag([(-20, d - tilt), (300, d + 10), (620, d + tilt), (620, d + tilt + thickness * 1.3), (300, d + thickness),
            (-20, d - tilt + thickness * 1.3)], 0.2, SOFT)


def ledge(w, side, seconds, extent, ink=ROCK):
    d = at(seconds)
    w.cliff(side, [(d - extent - 30, 0), (d - 34, extent - 34), (d, extent), (d + 34, extent - 16), (d + 110, 0)], 0.13, ink)


def rubble(w, seconds):
    """A heap of boulders from cliff to cliff."""
    dice = random.Random(5)
    for row in range(3):
        for x in range(70 + row % 2 * 36, 560, 72):
            w.asteroid(x, at(seconds) + row * 68 + dice.uniform(-14, 14), dice.uniform(36, 46), ink=SOFT)


def spine(w):
    """The rock that parts the two ways."""
    low, high = at(57), at(66.5)
    w.crag([(300, low), (352, low + 110), (338, low + 400), (356, high - 160), (300, high), (246, high - 170),
            (262, low + 420), (248, low + 110)], 0.13)


@wall_image("stage2", seconds=(at(108) - 712) / 100, scroll_speed=100)
def cliffs(w):
    for seconds, thickness, tilt in ((-0.9, 56, 50), (6.6, 70, -60), (12.6, 76, 45), (21, 70, -40), (25.6, 84, 55)):
        seam(w, seconds, thickness, tilt)
    seam(w, 29.4, 190, 0)  # The Borer comes through this one.
    rubble(w, 51)
    seam(w, 99.5, 70, 40)
    for side, seconds, extent in (("right", 3, 170), ("left", 9.6, 170), ("right", 17.5, 160), ("left", 102.5, 190)):
        ledge(w, side, seconds, extent, SOFT)
    w.crag([(300, at(59.6)), (620, at(59.2)), (620, at(60.6)), (300, at(60.6))], 0.2, SOFT)  # The geode's door.
    for x, d in COURSE.positions("rift_cache"):
        w.asteroid(x, d, 46, 1.2, ink=SOFT)

    before = [(-8, 300, 520), (-4, 310, 490), (-1, 290, 470), (2, 305, 470), (5, 295, 480), (11, 300, 470), (16, 290, 450),
              (19, 305, 420), (22, 300, 470), (25, 300, 530), (28, 300, 545), (33, 300, 540),  # the flats, the Borer
              (36, 300, 500), (46, 300, 500), (49, 300, 440), (52, 300, 400),  # the cave-in
              (55, 300, 520), (58, 300, 560), (65, 300, 560), (68, 300, 640)]  # the fork
    after = [(95, 300, 640), (98, 300, 500), (100, 300, 540), (103, 300, 555), (108, 300, 550)]
    for course in (before, after):
        w.canyon([(at(seconds), x, gap) for seconds, x, gap in course], 0.16)
    for side, seconds, extent in (("left", 3.6, 140), ("right", 10.4, 150), ("left", 16.4, 150), ("right", 23.6, 140)):
        ledge(w, side, seconds, extent)
    spine(w)


@monster_walls(380, 460)
def rift_slab(w):
    """A piece of the left cliff, with a crumbling face."""
    w.crag([(8, 14), (120, 30), (372, 300), (330, 400), (170, 448), (8, 440)], 0.14, SOFT)
    w.crag([(6, 8), (90, 40), (290, 290), (250, 380), (130, 440), (6, 450)], 0.14)


def river(w, bends, bars):
    """Smooth banks that taper away at both ends, and sandbars at (x, d, length)."""
    height = REACH[1]
    for x, d, length in bars:
        outline = [complex(34 * math.sin(t) * (1 + 0.35 * math.cos(t)), length * math.cos(t)) for t in
                   (step * math.tau / 48 for step in range(48))]
        w.polygon(Shape(outline).turned((x - 300) / 9).at(x + MARGIN, d), SOFT)
    for side in (-1, 1):
        for ink, lag, more in ((SOFT, 70, 22), (ROCK, 0, 0)):
            def reach(d):
                swell = 62 + more + side * 48 * math.sin((d + lag) / height * math.tau * bends) + 7 * math.sin(d / 31 + side)
                return (swell + MARGIN) * math.sin(min(1, d / 170, (height - d) / 170) * math.pi / 2)

            edge = [(320 + side * (320 - reach(d)), d) for d in range(0, height + 1, 5)]
            w.polygon(edge, ink)


@monster_walls(*REACH)
def rift_river_1(w):
    river(w, 2, [(230, 420, 90), (380, 760, 110), (250, 1150, 100)])


@monster_walls(*REACH)
def rift_river_2(w):
    river(w, -2, [(390, 260, 90), (210, 560, 100), (400, 900, 80), (220, 1220, 90)])


def crystal(w, x, d, length, width, degrees):
    outline = poly([(-width, 0), (-width, length - width * 1.6), (0, length), (width, length - width * 1.6), (width, 0)])
    w.polygon(outline.turned(degrees).at(x, d))


def geode(w, monster, necks, stars):
    """Chambers lined with crystals. Ore plugs a neck at each (d, centre), and holds what the stage buries there."""
    height, dice = REACH[1], random.Random(monster)
    (_, middle), = COURSE.positions(monster)
    for d, _ in necks:
        w.crag([(30, d - 50), (610, d - 50), (610, d + 56), (30, d + 56)], 0.3, SOFT)
    for x, d in COURSE.positions("rift_nugget", "rift_lurker"):
        if abs(d - middle) < height / 2 - 50:
            w.asteroid(x + MARGIN, d - middle + height / 2, 48, 1.25, ink=SOFT)
    for side in (-1, 1):
        def reach(d):
            return max([40] + [300 - side * (centre - 300) - 150 - abs(d - neck) * 0.72 for neck, centre in necks])

        rows = range(110, height - 70, 34)
        edge = [(320 + side * (300 - reach(d) + 12), d) for d in rows]
        w.polygon([(320 + side * 320, 0), *edge, (320 + side * 320, height)])
        for x, d in edge:
            crystal(w, x + side * 26, d - 34, dice.uniform(62, 96), dice.uniform(11, 17), side * dice.uniform(28, 44))
    for x, d in stars:
        w.polygon([(x + MARGIN, d - 64), (x + MARGIN + 30, d), (x + MARGIN, d + 20), (x + MARGIN - 30, d)])
        for degrees in (-32, 0, 32):
            crystal(w, x + MARGIN, d - 30, 92 - abs(degrees) * 0.4, 13, degrees)


@monster_walls(*REACH)
def rift_geode_1(w):
    geode(w, "rift_geode_1", [(520, 350), (1130, 250)], [(300, 830)])


@monster_walls(*REACH)
def rift_geode_2(w):
    geode(w, "rift_geode_2", [(330, 340), (860, 290)], [(280, 590)])
