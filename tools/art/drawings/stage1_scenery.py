"""Outer Drift's landmarks."""

import random

from kit import *

from .scenery import planet

DUSK = "#121838"


@sprite(860, 520)
def drift_giant(s):
    """A ringed planet. The far half of the rings lies behind it."""
    def rings(start, end):
        dice = random.Random(2)
        for inner in (*range(262, 340, 9), *range(356, 424, 9)):
            band = arc(inner, inner + dice.uniform(6, 10), start, end).scaled(1, 0.27).turned(-18)
            tint = mix("#5b7fc4", "#b9a3c9", dice.random())
            light = s.linear((-400, 0), (400, 0), (0, tint), (0.5, mix(tint, DUSK, 0.3)), (1, mix(tint, DUSK, 0.8)))
            s.fill(band, light, dice.uniform(0.4, 0.8))

    s.haze(DUSK, 0.53)
    rings(-120, 120)
    planet(s, 205, Material("#3a63c4", "#2b2478", "#74c9dd"), "#62c8ff", random.Random(11))
    rings(120, 240)


@sprite(260, 260)
def drift_moon(s):
    dice, dust = random.Random(8), Material("#7d7fa6", "#3a3a68", "#c3c4dd")
    s.haze(DUSK, 0.5)
    s.fill(circle(0, 0, 130), s.radiant((-3, -3), 126, (0.86, "#9fb4ff", 0.4), (1, "#9fb4ff", 0)))
    s.fill(circle(0, 0, 112), dust(0.58))
    for seed in range(9):
        position = polar(dice.uniform(10, 66), dice.uniform(0, 360))
        s.fill(curve(lump(42, seed, 9, 0.5).points).at(position.real, position.imag), dust(0.3), 0.2)
    for i in range(34):
        extent, radius = 104 * ((i + 0.5) / 34) ** 0.5, 3 + 13 * dice.random() ** 3
        crater = ellipse(0, -extent, radius, radius * (1 - (extent / 112) ** 2) ** 0.5).turned(i * 137.5)
        s.fill(crater.at(0.9, 1.1), dust(0.85), 0.7)
        s.fill(crater, s.linear(*Sprite.lit_span(crater), (0, dust(0.2)), (1, dust(0.55))))
    s.fill(circle(0, 0, 112.5), s.radiant((-60, -66), 190, (0.2, "#080b24", 0), (0.65, "#080b24", 0.65), (1, "#080b24", 0.96)))


@sprite(460, 460)
def drift_station(s):
    """A wheel with a piece torn out."""
    s.haze(DUSK, 0.77)
    with s.radial(5, 30, 60):
        s.tube("0,-40 0,-180", 13, STEEL)
        s.plate(box(0, -112, 26, 44, 5), STEEL, 2.5)
        with s.mirror():
            s.plate(box(31, -112, 30, 52), COBALT, 1)
            s.vents(31, -130, 26, 5, 9)
    s.tube([polar(40, 330), polar(104, 332)], 13, STEEL, taper=0.6)
    s.line(Shape([polar(104, a) for a in range(30, 271, 30)], [True] * 9).scaled(0.7), STEEL(0.4), 4, 1)
    s.plate(arc(174, 200, 4, 296), GUNMETAL, 2)
    with s.radial(14, 20, 20):
        s.plate(arc(180, 210, -9, 9), STEEL, 2.5, tone=0.08)
        s.line("-16,-194 16,-194", "#7fd8ff", 2, 0.8)
    with s.radial(5, 30, 60):
        s.plate(sym("14,-226 22,-212 22,-176 12,-164"), PEARL, 3)
        s.vents(0, -208, 20, 6, 6)
    for seed, (angle, extent, size) in enumerate(((308, 196, 17), (324, 208, 11), (338, 184, 14), (351, 203, 9))):
        s.plate(lump(size, seed, 5, 0.4).at(0, -extent).turned(angle), STEEL, 2)
    s.plate(ngon(12, 54), STEEL, 4, lift=3)
    s.pit(circle(0, 0, 38), bevel=3)
    s.dome(circle(0, 0, 27), COBALT)


def wreck_bow(s):
    with s.mirror():
        for x, end in ((6, 44), (18, 22), (31, 34)):
            s.tube([(x, -30), (x, end)], 4, STEEL)
        s.hull("7,-150 9,-232 22,-214 31,-140", STEEL, "15,-210 18,-150")
        with s.row(3, 3, 36):
            s.plate(box(38, -112, 20, 30, 5), COBALT, 2, tone=-0.1)
    s.plate("-27,-164 27,-164 42,4 28,-10 14,14 -6,-6 -24,10 -41,-12", GUNMETAL, 2.5, tone=0.1)
    with s.mirror(), s.row(4, 2, 35):
        s.plate("12,-158 25,-158 27,-127 12,-127", STEEL, 1.5)
    with s.row(3, 0, 46):
        with s.mirror():
            s.tube("4,-136 4,-164", 3.4, STEEL)
        s.plate(box(0, -130, 21, 22, 5), PEARL, 2, lift=3)


def wreck_stern(s):
    with s.mirror():
        s.tube("14,90 14,146", 22, GUNMETAL, taper=1.1, tone=0.15)
        s.tube("12,0 12,-66", 4, STEEL)
        s.plate(box(54, 56, 44, 34), GUNMETAL, 2)
        s.tube("72,90 72,130", 19, GUNMETAL, taper=1.1, tone=0.15)
        s.plate(sym("6,-56 15,-34 15,50 11,56").at(72, 56), STEEL, 2.5)
        s.plate(box(72, 50, 16, 36, 3), COBALT, 1.5, tone=-0.1)
        s.vents(72, 78, 16, 5, 5)
    s.plate("-42,-38 -26,-22 -10,-44 12,-24 30,-48 43,-28 48,90 32,118 -32,118 -48,90", GUNMETAL, 2.5, tone=0.1)
    with s.mirror(), s.row(4, 1, 27):
        s.plate(box(30, -2, 20, 23, 2), STEEL, 1.5)
    s.hull(sym("8,-12 17,6 17,88 10,102"), STEEL, "0,8 0,84", lift=4)
    s.plate(box(0, 62, 54, 14, 5), PEARL, 2, lift=5)
    s.dome(circle(0, 34, 9), PEARL)


@sprite(360, 520)
def drift_wreck(s):
    """A battleship broken in two."""
    s.haze(DUSK, 0.75)
    with s.at(-34, -24, 20):
        wreck_bow(s)
    with s.at(0, 92, -18):
        wreck_stern(s)
    for seed, (x, y) in enumerate(((40, -10), (74, 12), (-118, 40), (62, -52), (-84, 72), (110, -30))):
        s.plate(lump(16 - seed, seed, 5, 0.5).at(x, y), STEEL, 2)


@sprite(600, 420)
def drift_belt(s):
    """Rocks too far below to matter."""
    dice = random.Random(5)
    for depth, count, size in ((0.88, 26, 13), (0.83, 10, 24)):
        s.haze(DUSK, depth)
        for _ in range(count):
            x = dice.uniform(-265, 265)
            outline = lump(size * dice.uniform(0.55, 1), dice.random(), 7).at(x, -x * 0.35 + dice.uniform(-90, 90))
            s.hull(outline, STEEL, lift=0)


@sprite(600, 600)
def drift_sun(s):
    """A far sun behind dust."""
    s.glow(0, 0, 300, "#b0508c", 0.3)
    s.glow(0, 0, 150, "#ff9a5c", 0.17)
    for outline in (star(4, 290, 5, 12), star(4, 130, 5, 57)):
        s.fill(outline, s.radiant((0, 0), 290, (0, "#ffc79a", 0.11), (1, "#ffc79a", 0)))
