"""The Rift's depths, landmarks, floors and weather."""

import math
import random

from kit import *
from kit.shapes import polar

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


def scattered(seed, count, height=700):
    """(x, y, dice) all over a tile. One near the top or bottom comes again beyond the other, so there is no seam."""
    dice = random.Random(seed)
    for index in range(count):
        x, y = dice.uniform(-300, 300), dice.uniform(-height / 2, height / 2)
        for lap in (-height, 0, height):
            if abs(y + lap) < height / 2 + 90:
                yield x, y + lap, random.Random(seed * 1000 + index)


def pebble(s, x, y, radius, dice, ground):
    outline = lump(radius, dice.randrange(999), 6).at(x, y)
    s.fill(outline.at(radius * 0.3, radius * 0.45), mix(ground, INK, 0.5))
    s.fill(outline, mix(ground, "#c08868", 0.1), stroke=mix(ground, "#f0b080", 0.16), width=0.7)


def crack(x, y, length, degrees, dice):
    points = [complex(x, y)]
    for _ in range(6):
        points.append(points[-1] + polar(length / 6, degrees + dice.uniform(-42, 42)))
    return Shape(points)


def railway(s, x, height, ground):
    with s.at(x, 7 - height / 2), s.row(height // 14, 0, 14):
        s.line("-19,0 19,0", mix(ground, INK, 0.5), 4.5, 1)
    for rail in (x - 11, x + 11):
        s.line([(rail + 1.5, -height), (rail + 1.5, height)], INK, 3, 0.6)
        s.line([(rail, -height), (rail, height)], mix(ground, "#a8b0d0", 0.3), 2, 1)


def trestle(s, x, width, top, bottom):
    s.fill(box(x + 14, (top + bottom) / 2, width, bottom - top), INK, 0.3)
    s.fill(box(x, (top + bottom) / 2, width, bottom - top, 6), "#282232", stroke="#4a4054", width=3)
    with s.at(x, top + 12), s.row(int(bottom - top - 12) // 44, 0, 44), s.mirror():
        s.line([(width / 2, 0), (width / 2 + 9, 22), (width / 2, 44)], "#4a4054", 2.5, 1)
        s.line([(0, 0), (width / 2, 0)], "#17141f", 1.5, 1)


@sprite(600, 1400)
def rift_flats(s):
    """The canyon's floor. A railway at x = 200 and a road at x = 400 cross a chasm that shows the depths."""
    ground, dice = "#3a2630", random.Random(21)
    columns = range(-320, 321, 10)
    near, far = ridge(dice, 20), ridge(dice, 20)
    for lap in (0, -1400):
        for step in range(4, -1, -1):
            top = [(x, lap - 130 + x * 0.1 + near(x + step * 9) - step * 5) for x in columns]
            bottom = [(x, lap + 740 + x * 0.1 + far(x + step * 14) + step * 14) for x in reversed(columns)]
            tint = mix(ground, "#080c1c", step * 0.19)
            s.fill(top + bottom, tint, stroke=mix(tint, "#f09a60", 0.16 - step * 0.03), width=1.4)
    for y in range(-60, 660, 34):
        wave = ridge(dice, 9)
        start = dice.uniform(-320, 120)
        dune = curve([(x, y + wave(x) + x * 0.08) for x in range(int(start), int(start) + 260, 37)])
        s.line(dune.at(1, 4), mix(ground, INK, 0.2), 6, 0.6)
        s.line(dune, mix(ground, "#f09a60", 0.09), 1.6, 1)
    for x, y, own in scattered(3, 70, 720):
        if abs(y) < 350:
            pebble(s, x, y + 290, own.uniform(2.5, 9), own, ground)
    s.fill(box(100, 0, 60, 1400), "#2c1f2b")
    for x, width in ((-100, 46), (100, 62)):
        trestle(s, x, width, -690, -90)
    for rut in (85, 115):
        s.line([(rut, -700), (rut, 700)], INK, 8, 0.2)
    with s.at(100, -690), s.row(20, 0, 70):
        s.line("0,0 0,22", "#6a4c34", 2, 0.8)
    railway(s, -100, 1400, ground)


@sprite(600, 700)
def rift_gallery(s):
    """The floor of the mine, split by the tremors, under broken props."""
    ground = "#21161f"
    s.fill(box(0, 0, 600, 700), ground)
    for x, y, dice in scattered(5, 26):
        s.fill(lump(dice.uniform(40, 80), dice.randrange(999), 7).at(x, y), mix(ground, "#6a4038", dice.uniform(0.05, 0.2)),
               stroke="#150e18", width=2)
    railway(s, 0, 700, ground)
    for x, y, dice in scattered(8, 11):
        split = crack(x, y, 100, dice.uniform(0, 360), dice)
        for colour, width, opacity in ((EMBER, 14, 0.08), (INK, 5, 1), ("#a03c1c", 1.6, 1)):
            s.line(split, colour, width, opacity)
    for x, y, dice in scattered(6, 40):
        pebble(s, x, y, dice.uniform(3, 10), dice, ground)
    s.haze(ground, 0.68)
    for x, y, degrees in ((-170, -190, 9), (176, -176, -17), (-160, 170, -21), (168, 160, 6)):
        with s.at(x, y, degrees):
            s.plate(box(0, 0, 250, 17), COPPER, 2, lift=6)
            s.hazard(-math.copysign(96, x), 0, 44, 11)


@sprite(600, 700)
def rift_grit(s):
    """Stones that pour from the roof, far below the fight."""
    for x, y, dice in scattered(12, 26):
        radius = dice.uniform(4, 13)
        x *= 0.94
        s.fill([(x - radius, y), (x, y - radius * 6.5), (x + radius, y)], "#8a6050", 0.2)
        pebble(s, x, y, radius, dice, "#4a3030")


@sprite(600, 700)
def rift_deluge(s):
    """Great blocks of the roof on their way into the depths."""
    s.haze("#21161f", 0.5)
    for x, y, radius in ((-170, -200, 44), (60, -130, 30), (190, 10, 50), (-60, 90, 36), (-200, 250, 28), (100, 290, 42)):
        with s.at(x, y):
            dust = s.linear((x, y), (x, y - radius * 3.2), (0, "#e0a070", 0.5), (1, "#e0a070", 0))
            s.fill([(-radius, 0), (-radius * 0.5, -radius * 3.2), (radius * 0.5, -radius * 3.2), (radius, 0)], dust)
            s.hull(lump(radius, radius, 7), SANDSTONE, [(-radius / 4, -4), (radius / 4, 4)], lift=0)


@sprite(600, 700)
def rift_dust(s):
    """Pale clouds that repeat both ways; a layer's tint makes them dust or mist."""
    dice = random.Random(4)
    for _ in range(11):
        x, y, radius = dice.uniform(-300, 300), dice.uniform(-350, 350), dice.uniform(90, 190)
        with s.at(x, y), s.row(2, -math.copysign(600, x), 0), s.row(2, 0, -math.copysign(700, y)):
            s.glow(0, 0, radius, WHITE, 0.55)


@sprite(600, 700)
def rift_wind(s):
    """Streaks of blown sand that repeat both ways."""
    for x, y, dice in scattered(14, 60):
        length = dice.uniform(50, 150)
        with s.at(x - 600, y), s.row(3, 600, 0):
            s.line(curve([(-length, -length * 0.2), (0, -6), (length, length * 0.2)]), WHITE, dice.uniform(0.8, 3), 0.3)


@sprite(600, 700)
def rift_water(s):
    """The net of light on a current."""
    for x, y, dice in scattered(9, 120):
        size = dice.uniform(14, 44)
        ripple = curve([(x - size, y - size * 0.3), (x - size * 0.3, y), (x + size * 0.3, y - 3), (x + size, y - size * 0.4)])
        s.line(ripple, "#6fe0e0", dice.uniform(0.8, 2.2), dice.uniform(0.1, 0.3))


@sprite(600, 700)
def rift_shoal(s):
    """Fish under the surface."""
    for x, y, dice in scattered(17, 5):
        for _ in range(9):
            with s.at(x * 0.7 + dice.uniform(-44, 44), y + dice.uniform(-60, 60), dice.uniform(-16, 16), dice.uniform(0.7, 1.4)):
                s.fill(sym("0,-11 3.4,-3~ 1,7 4,12 0,10"), "#031c2a", 0.6)


@sprite(600, 700)
def rift_shallows(s):
    """The river's margins, with their lilies."""
    dice = random.Random(31)
    for side in (-1, 1):
        for level, (reach, colour) in enumerate(((150, "#14666a"), (190, "#227468"), (226, "#3f7a62"))):
            ragged = ridge(dice, 15)
            shore = Shape([(side * reach + ragged(y), y) for y in range(-370, 371, 10)])
            s.fill(shore.points + [(side * 340, 370), (side * 340, -370)], colour, 0.3)
            s.line(shore, "#a0f0e0", 1.2, 0.08 + level * 0.05)
    for x, y, own in scattered(2, 70):
        if abs(x) > 130:
            pad = poly("0,0 0.3,-0.95 1,0~ 0,1~ -1,0~ -0.3,-0.95").scaled(own.uniform(6, 13)).turned(own.uniform(0, 360)).at(x, y)
            s.fill(pad, "#1d5a48", stroke="#2f7a58", width=0.8)


def prism(s, length, width, material):
    """A crystal that points up from the origin."""
    s.hull(sym([(0, -length), (width, width * 1.3 - length), (width * 0.6, 0)]), material, [(0, width - length), (0, -2)])


@sprite(600, 700)
def rift_druse(s):
    """Clusters of amethyst on the geode's floor."""
    s.haze("#0e0a26", 0.7)
    for x, y, size in ((-150, -250, 1), (130, -120, 0.7), (-40, 40, 0.55), (170, 190, 1.05), (-170, 300, 0.75)):
        with s.at(x, y, x / 9, size):
            s.glow(0, -24, 64, VIOLET, 0.9)
            for shift, angle, length in ((-16, -48, 52), (16, 44, 58), (-8, -20, 78), (8, 12, 92), (0, -4, 44)):
                with s.at(shift, 0, angle):
                    prism(s, length, 13, PLUM)


@sprite(600, 700)
def rift_agate(s):
    """Bands of agate, at the bottom of the geode."""
    dice = random.Random(40)
    for side in (-1, 1):
        ragged = ridge(dice, 30)
        for band in range(10):
            own = ridge(dice, 4)
            edge = Shape([(side * (8 + band * 26) + ragged(y) + own(y), y) for y in range(-364, 365, 14)])
            tint = mix("#0c0822", ("#3a1c6a", "#1a2060", "#4a2060")[band % 3], 0.1 + band * 0.028)
            s.fill(edge.points + [(side * 400, 364), (side * 400, -364)], tint, stroke=mix(tint, "#b090ff", 0.12), width=1.2)


@sprite(600, 700)
def rift_pit(s):
    """The crawler's nest: a funnel of sand, strewn with what it has eaten."""
    dice = random.Random(50)
    s.fill(box(0, 0, 600, 700), "#4a2e32")
    for level in range(9):
        radius, ragged = 540 - level * 56, ridge(dice, 13 - level)
        rim = Shape([polar(radius + ragged(angle / 360 * 700), angle) for angle in range(0, 360, 3)]).at(0, -130)
        tint = mix("#442a30", "#100a18", level / 9)
        s.fill(rim, mix(tint, "#040612", 0.55), stroke=mix(tint, "#f09a60", 0.2), width=2.2)
        for drop, shadow in ((5, 0.34), (11, 0.16), (18, 0)):
            s.fill(rim.inset(drop).at(drop * 0.3, drop * 0.4), mix(tint, "#040612", shadow))
        starts = [(radius - dice.uniform(26, 46), dice.uniform(0, 360)) for _ in range(radius // 9)]
        ripples = [curve([polar(reach + dice.uniform(-2, 2) + ragged(angle / 360 * 700), angle)
                          for angle in (start + step * 1100 / radius for step in range(4))]) for reach, start in starts]
        s.emit("".join(ripple.at(0, -130).path(False) for ripple in ripples), "none", mix(tint, "#f09a60", 0.08), 1.4)
    for x, y, own in scattered(51, 46):
        pebble(s, x, y, own.uniform(2.5, 8), own, "#30202a")
    s.haze("#30202a", 0.76)
    for x, y, degrees in ((-190, 240, 50), (205, 180, -62)):
        with s.at(x, y, degrees):
            for rib, span in enumerate((0.7, 0.92, 1, 0.94, 0.8, 0.6)):
                for side in (-1, 1):
                    if dice.random() < 0.85:
                        bone = poly("3,-3 26,-8~ 48,6~ 52,26 42,8~ 25,-1~ 3,3").scaled(span * side, span)
                        s.plate(bone.turned(dice.uniform(-7, 7)).at(0, rib * 15 - 24), IVORY, 1, tone=-0.1, lift=3)
            for joint in range(13):
                with s.at(max(joint - 7, 0) ** 2 * 0.9, joint * 11 - 40, 0, 1 - joint * 0.045):
                    s.hull(sym("0,-7 8,-4 5,6 0,8"), IVORY, "0,-4 0,4", tone=-0.08, lift=2)
            s.hull(sym("0,-104 7,-100 11,-78 22,-62 16,-46 0,-42"), IVORY, "0,-96 0,-54", tone=-0.06, lift=4)
            with s.mirror():
                s.hull("16,-52 36,-42 40,-22 28,-38 12,-44", IVORY, tone=-0.12, lift=2)
                s.fill("6,-72 16,-63 13,-55 6,-60", INK)
