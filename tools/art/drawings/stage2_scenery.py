"""The Rift's depths, landmarks and cliffs."""

import math
import random

from kit import *

from .stage2 import IVORY, JADE

DEPTHS = "#14182c"
SANDSTONE = Material("#94606a", "#3c2848", "#e0a890")


def ridge(dice, extent):
    """A ragged function of y that repeats every 700 px, so that the tile has no seam."""
    waves = [(turns, extent * dice.uniform(0.5, 1) / turns**0.75, dice.uniform(0, math.tau))
             for turns in (2, 3, 5, 8, 13, 21, 34)]
    return lambda y: sum(size * math.sin(y / 700 * math.tau * turns + start) for turns, size, start in waves)


@sprite(600, 700)
def rift_floor(s):
    """Terraces that step down to a shining river."""
    dice = random.Random(7)
    rows = range(-370, 371, 10)

    def river(y):
        return 52 * math.sin(y / 700 * math.tau) + 20 * math.sin(y / 350 * math.tau + 1)

    s.fill(box(0, 0, 600, 700), "#06202c", 0.75)
    course = Shape([(river(y), y) for y in rows])
    for width, opacity in ((64, 0.1), (40, 0.14), (22, 0.2), (9, 0.22)):
        s.line(course, "#1fb0b0", width, opacity)
    tints = "#0c2b38", "#122734", "#1a2130", "#231c2d", "#2d1d2b", "#38202a", "#42252a"
    for level, tint in enumerate(tints):
        for side in (-1, 1):
            ragged = ridge(dice, 9 + level * 2.6)
            edge = Shape([(river(y) * (1 - level * 0.11) + side * (19 + level * 25 + level**2 * 1.7) + ragged(y), y)
                          for y in rows])
            back = [(side * 340, 370), (side * 340, -370)]
            for shift in (15, 9, 4):
                s.fill(edge.at(-side * shift, shift * 0.6).points + back, "#040612", 0.2)
            s.fill(edge.points + back, tint)
            s.line(edge, mix(tint, "#3fd0c0" if level < 2 else "#f09a60", 0.24 if side > 0 else 0.12), 1.3, 1)
            s.line(edge.at(side * 7, 0), mix(tint, "#f09a60", 0.04), 5, 1)


def mesa(s, radius, seed, stretch=1.0):
    """A flat-topped tower of rock, seen from above."""
    dice = random.Random(seed)
    corners = lump(radius, seed, 11, 0.24).scaled(1, stretch)
    for level in range(5):
        outline = Shape([(a + (b - a) * part / 3) * (1 - level * 0.075) * dice.uniform(0.96, 1.03)
                         for a, b in corners.edges() for part in range(3)]).at(-level * 1.5, -level * 2)
        s.fill(outline.at(5, 7), INK, 0.45)
        s.fill(outline, SANDSTONE(0.16 + level * 0.065), stroke=SANDSTONE(0.3 + level * 0.08), width=1.2)


@sprite(420, 560)
def rift_fossil(s):
    """The bones of something that once swam here."""
    s.haze(DEPTHS, 0.66)
    mesa(s, 205, 3, 1.32)
    s.haze(DEPTHS, 0.7)
    for i in range(17, -1, -1):
        span = 84 * math.sin(math.pi * (i + 2) / 14) if i < 11 else 14
        with s.at(34 * math.sin(i * 0.3) - 22, 92 - i * 16.5, 30 * math.cos(i * 0.3)):
            with s.mirror():
                s.plate(poly("0,-4 0.55,1~ 1,-22 0.6,8~ 0,4").scaled(span, span / 120 + 0.3), IVORY, 1, lift=2)
            s.hull(sym("0,-10 8,-2 5,7").scaled(1.2 - i * 0.035), IVORY, "0,-6 0,4", lift=2)
    with s.at(-40, 138, 24):
        s.hull(sym("0,-38 22,-42 40,-58 34,-18 20,16 13,52 0,60"), IVORY, "0,-24 0,44", lift=3)
        with s.mirror():
            s.pit("8,-6 26,-22 22,-2 10,8")
            s.pit("3,36 8,32 6,46")


@sprite(720, 220)
def rift_bridge(s):
    """A railway across the chasm, with a span down."""
    s.haze(DEPTHS, 0.72)
    with s.at(0, 0, -9):
        for start, bays in ((-372, 9), (76, 7)):
            end = start + bays * 42
            s.fill([(start, 10), (end, 10), (end + 10, 52), (start, 52)], INK, 0.35)
            with s.at(start, 0), s.row(bays, 42, 0):
                s.tube("0,-24 42,24", 4, STEEL)
                s.tube("0,24 42,-24", 4, STEEL)
                s.plate(box(21, 0, 36, 20), COPPER, 1, tone=-0.1)
            for y, width in ((-25, 7), (25, 7), (-6, 2.5), (6, 2.5)):
                s.tube([(start, y), (end + y * 0.5, y)], width, STEEL)
        with s.mirror():
            s.plate(box(190, 0, 30, 92, 8), IVORY, 3, lift=5)
            s.pit(box(190, 0, 14, 54, 4))
        with s.row(3, 44, 0):
            s.plate(box(-134, 0, 38, 24, 3), JADE, 2.5, lift=3)
            s.pit(box(-134, 0, 27, 14, 2))
        with s.at(34, 24, 58):
            s.plate(box(0, 0, 38, 24, 3), JADE, 2.5, tone=-0.15)


@sprite(400, 400)
def rift_mine(s):
    """A pithead, its tanks and its crane."""
    s.haze(DEPTHS, 0.66)
    mesa(s, 190, 9)
    s.haze(DEPTHS, 0.72)
    s.plate(ngon(12, 66), STEEL, 4, lift=4)
    for radius in (52, 40, 28):
        s.pit(circle(0, 0, radius), bevel=3)
    s.glow(0, 0, 40, "#30ffd0", 1)
    with s.radial(3, 200, 42):
        s.tube("0,-60 0,-92", 9, COPPER)
        s.dome(circle(0, -98, 23), IVORY, lift=5)
        s.line(circle(0, -98, 12), INK, 1.5, closed=True)
    with s.at(0, 0, 48):
        s.plate(box(0, 46, 40, 34, 5), JADE, 3, lift=6)
        with s.row(9, 0, -22):
            s.tube("-11,22 11,0", 3, GOLD)
            s.tube("11,22 -11,0", 3, GOLD)
        with s.mirror():
            s.tube("12,30 12,-180", 5, GOLD, lift=6)
    with s.at(66, 66, 20), s.row(3, -24, 0):
        s.plate(box(20, 14, 19, 46, 2), JADE, 2, lift=4)


@sprite(300, 460)
def rift_buttes(s):
    s.haze(DEPTHS, 0.68)
    for x, y, radius, seed in ((-40, -120, 92, 1), (76, 10, 56, 5), (-30, 130, 76, 6)):
        with s.at(x, y):
            mesa(s, radius, seed, 1.1)


@sprite(440, 440)
def rift_temple(s):
    """A stepped ring, far older than the mines."""
    s.haze(DEPTHS, 0.72)
    with s.radial(8, 22.5):
        s.hull(sym("0,-214 17,-180 13,-140"), SANDSTONE, "0,-196 0,-146", lift=5)
    for level, radius in enumerate((172, 146, 120)):
        s.plate(ngon(8, radius, 22.5), SANDSTONE, 7, tone=level * 0.05 - 0.1, lift=5)
    with s.radial(4):
        s.plate(box(0, -128, 38, 84), IVORY, 3, tone=-0.15, lift=3)
        s.vents(0, -162, 28, 10, 7.6)
    s.pit(circle(0, 0, 84), bevel=6)
    s.glow(0, 0, 84, "#30ffd0", 0.9)
    with s.radial(12):
        s.hull("-12,-76 14,-76 6,-34", JADE, "0,-72 5,-40", tone=-0.1)


@wall_image("stage2", seconds=114, scroll_speed=100)
def cliffs(w):
    """Times are at full speed. Every underside slopes, so that it pushes a ship aside rather than down."""
    def ledge(side, seconds, extent):
        d = w.at(seconds)
        w.cliff(side, [(d - extent - 30, 0), (d - 34, extent - 34), (d, extent), (d + 34, extent - 16), (d + 110, 0)], 0.13)

    def island(x, start, end, half):
        low, high = w.at(start), w.at(end)
        w.crag([(x, low), (x + half, low + half * 1.5), (x + half * 0.75, (low + high) / 2), (x + half, high - half),
                (x, high), (x - half, high - half * 1.3), (x - half * 0.85, (low + high) / 2),
                (x - half, low + half * 1.5)], 0.15)

    course = [
        (-8, 300, 520), (-4, 310, 490), (-1, 290, 470), (2, 315, 450), (5, 295, 480), (16, 300, 480),  # ledges
        (19, 360, 350), (22, 245, 340), (25, 335, 370), (27.5, 300, 510), (35, 300, 510),  # bends, the first fork
        (39, 300, 480), (44, 300, 490), (47, 300, 530), (50, 300, 500), (53, 300, 530),  # pillars, the Borer
        (56, 280, 400), (58.5, 215, 280), (61.5, 380, 270), (64.5, 220, 270), (67, 330, 320),  # the slot
        (69.5, 300, 500), (73, 310, 470), (76, 300, 540), (90, 300, 540),  # the basin, three lanes
        (92, 300, 480), (103, 300, 480), (106, 300, 550), (108, 300, 580), (111, 300, 540), (115, 300, 530),  # ledges, Antares
    ]
    w.canyon([(w.at(seconds), x, gap) for seconds, x, gap in course], 0.18)
    for side, seconds, extent in (("left", 2, 135), ("right", 4.4, 130), ("left", 7, 190), ("right", 10.5, 205),
                                 ("left", 14, 225), ("right", 41.5, 160),
                                 ("left", 93, 215), ("right", 95.8, 225), ("left", 98.6, 225), ("right", 101.6, 180),
                                 ("left", 102, 165)):
        ledge(side, seconds, extent)
    island(300, 28, 34.5, 62)
    island(205, 77.5, 82.5, 34)
    island(395, 79, 84, 34)
    island(300, 86, 90, 66)
    for x, seconds, radius in ((205, 37.5, 38), (385, 38.6, 36), (250, 42, 40), (300, 72.5, 34)):
        w.asteroid(x, w.at(seconds), radius)
    for x in (160, 440):
        w.asteroid(x, w.at(113, y=500), 33)
