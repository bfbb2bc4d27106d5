"""What lies on the Rift's floor, sails its river, grows in its geode and falls from its roof."""

import random

from kit import *

from .stage1 import cannon
from .stage2 import GLARE, IVORY, JADE, drill, limb
from .stage2_scenery import crack, prism

RUBBLE = Material("#b87848", "#56283a", "#ffd49a")
AMETHYST = Material("#a070e8", "#40208a", "#f0dcff")


def nuggets(s, places, radius):
    for seed, place in enumerate(poly(places).points):
        s.hull(lump(radius, seed, 6).at(place.real, place.imag), GOLD, tone=0.15)


@sprite(52, 58)
def rift_tank(s):
    with s.mirror():
        s.plate(box(18, 0, 13, 54, 4), CARBON, 1, tone=0.1)
        with s.row(8, 0, 6):
            s.line("13,-21 23,-21", STEEL(0.6), 2, 1)
    s.plate(sym("11,-24 16,-16 16,14 10,25"), GOLD, 2.2, lift=2)
    s.vents(0, -20, 14, 3, 2.4)
    s.hazard(0, 19, 18, 4)


@sprite(64, 64)
def rift_turret(s):
    """A barrel: it points up, and turns about the picture's centre."""
    s.tube("0,0 0,-27", 6, STEEL)
    s.plate(box(0, -27, 9, 6, 1), IVORY, 1)
    s.plate(sym("6,-12 12,-4 10,10 0,13"), JADE, 2.2, lift=2)
    s.lamp(sym("0,-6 6,-2 0,1"), GLARE)


@sprite(60, 104)
def rift_engine(s):
    s.plate(box(0, -12, 44, 76, 4), GUNMETAL, 1.5, lift=3)
    drill(s, 0, 22, 46, 29)
    s.tube("0,-22 0,18", 30, JADE, lift=2)
    with s.row(3, 0, 13):
        s.plate(box(0, -14, 32, 3), GOLD, 0.8)
    s.plate(box(0, 22, 54, 8, 2), GUNMETAL, 1)
    s.hazard(0, 22, 48, 5)
    s.plate(box(0, -36, 42, 26, 5), IVORY, 2.6, lift=2.5)
    s.lamp(sym("0,-31 14,-34 12,-27 0,-26"), GLARE)
    s.plate(ngon(8, 7).at(0, 6), CARBON, 2, lift=2)


def wagon(s):
    s.tube("0,-31 0,31", 5, STEEL)
    with s.mirror(), s.row(2, 0, 30):
        s.plate(box(20, -15, 6, 13, 1), STEEL, 1)


@sprite(50, 64)
def rift_wagon(s):
    wagon(s)
    s.plate(box(0, 0, 39, 53, 4), JADE, 2.4, lift=3)
    s.pit(box(0, 0, 28, 42, 3))
    nuggets(s, "-6,-13 6,-11 -5,0 6,3 -5,12 5,13", 8)


@sprite(50, 64)
def rift_flatcar(s):
    wagon(s)
    s.plate(box(0, 0, 39, 53, 4), IVORY, 2.4, lift=3)
    with s.row(2, 0, 40):
        s.hazard(0, -20, 30, 5)


@sprite(56, 56)
def rift_silo(s):
    s.plate(box(0, 0, 50, 50, 9), GUNMETAL, 2, lift=3)
    with s.radial(4, 45):
        s.tube("0,-18 0,-29", 7, GOLD)
    s.dome(circle(0, 0, 20), IVORY, lift=3)
    with s.radial(3):
        s.plate(arc(12, 19, -32, 32), JADE, 1, lift=0)
    s.plate(ngon(6, 7), GOLD, 1.5)


@sprite(72, 72)
def rift_scorch(s):
    s.glow(0, 0, 35, INK, 1)
    s.fill(star(9, 28, 15), INK, 0.5)
    s.glow(0, 0, 15, EMBER, 0.35)
    s.haze("#20141c", 0.6)
    for seed, (x, y) in enumerate(((-12, -7), (10, 9), (6, -14))):
        s.hull(lump(6, seed, 4).at(x, y), STEEL)


@sprite(76, 140)
def rift_barge(s):
    with s.mirror():
        for spread in (0, 7):
            s.line(curve([(3, 66 - spread), (27 + spread / 2, 26), (30 + spread, -60)]), "#c0fff4", 2, 0.35)
    s.plate(sym("18,-56 25,-44 25,20 15,48~ 0,63"), IVORY, 3, lift=3)
    s.plate(sym("14,-49 18,-40 18,18 0,48"), JADE, 1.5, lift=0)
    with s.mirror():
        s.plate(box(27, -26, 12, 36, 2), GOLD, 1.5)
        s.vents(27, -39, 9, 7, 4.4)
    s.pit(box(0, -33, 25, 26, 3))
    nuggets(s, "-5,-38 5,-36 0,-27", 7)
    s.hazard(0, 26, 22, 5)


@sprite(64, 60)
def rift_skater(s):
    with s.mirror():
        for x, y in ((24, -22), (25, 21)):
            s.line(circle(x, y, 6), "#c0fff4", 1, 0.5, closed=True)
        for joints in ("2,-4 15,-7 24,-22", "2,2 17,4 25,21"):
            limb(s, joints, 3.6, IVORY)
    s.hull(sym("0,-24 7,-8 6,8 0,14"), JADE, "0,-18 0,8", tone=0.1)
    s.hull(sym("0,6 7,9 0,25"), GOLD, "0,9 0,20")
    s.lamp(sym("0,11 4.4,10 0,17"), GLARE)


@sprite(64, 64)
def rift_spar(s):
    """A gun that the crystal has grown over."""
    for angle, length in ((-125, 29), (125, 29), (-62, 30), (62, 30), (0, 31)):
        with s.at(0, 0, angle):
            prism(s, length, 8, AMETHYST)
    cannon(s, 0, 6, 6, 22)
    s.plate(ngon(6, 15, 30), GOLD, 2.4, lift=2)
    s.lamp(sym("0,-3 9,-6 6,4 0,7"), GLARE)


@sprite(44, 44)
def rift_mote(s):
    """A splinter of living crystal."""
    with s.mirror(), s.at(2, 4, 52):
        prism(s, 23, 5, AMETHYST)
    with s.at(0, -14, 180):
        prism(s, 34, 8, GOLD)
    s.lamp(sym("0,2 4.4,0 0,9"), GLARE)


@sprite(52, 52)
def rift_nugget(s):
    with s.radial(5):
        prism(s, 24, 7, AMETHYST)
    nuggets(s, "-7,-4 8,-3 0,7", 11)


@sprite(150, 150)
def rift_lode(s):
    for count, start, length, width, material in ((8, 22, 72, 15, AMETHYST), (8, 0, 56, 13, GOLD)):
        with s.radial(count, start):
            prism(s, length, width, material)
    s.plate(ngon(8, 30, 22.5), GUNMETAL, 3, lift=3)
    s.lamp(ngon(8, 22, 22.5), MINT, halo=0.8)
    s.line(star(4, 20, 9), WHITE, 0.8, 0.7, closed=True)


@sprite(30, 30)
def rift_gem(s):
    beryl = Material("#58e89a", "#138a68", "#eaffe0")
    s.hull(sym("7,-11 13,-3 0,13"), beryl, "0,-3", tone=0.15)
    s.line("-13,-3 13,-3", WHITE, 0.8, 0.8)
    s.fill(star(4, 6, 1.2).at(-5, -6), WHITE)


def boulder(s, radius, seed):
    dice = random.Random(seed)
    s.hull(lump(radius, seed, 7, 0.2), RUBBLE, [(-radius * 0.2, -radius * 0.1), (radius * 0.2, radius * 0.1)], tone=-0.06)
    s.plate(lump(radius * 0.56, seed + 1, 5).at(-radius * 0.08, -radius * 0.08), RUBBLE, radius * 0.1, lift=0)
    for degrees in (20, 150, 260):
        s.line(crack(0, 0, radius * 0.8, degrees, dice), "#3a1828", radius / 26, 0.8)


sprite(96, 96, "rift_boulder")(lambda s: boulder(s, 40, 3))
sprite(44, 44, "rift_stone")(lambda s: boulder(s, 18, 8))


@sprite(100, 300)
def rift_trail(s):
    """The dust above a falling rock, which is at the picture's centre."""
    paint = s.linear((0, 0), (0, -150), (0, "#f0c090", 0.5), (1, "#f0c090", 0))
    for x, width, length in ((0, 34, 150), (-28, 9, 110), (27, 10, 124)):
        s.fill([(x - width, 0), (x - width * 0.3, -length), (x + width * 0.3, -length), (x + width, 0)], paint)


@sprite(120, 120)
def rift_mark(s):
    """Where rock is about to be."""
    dice = random.Random(2)
    s.glow(0, 0, 58, INK, 1)
    for degrees in range(0, 360, 52):
        s.line(crack(0, 0, 46, degrees, dice), AMBER, 1.5, 0.75)
    with s.radial(8):
        s.fill(arc(50, 54, -13, 13), AMBER, 0.85)


def sign(s, colour):
    s.plate(sym("0,-52 44,-14 32,-14 32,46"), GUNMETAL, 2.5, lift=3)
    s.neon("-22,-19 0,-38 22,-19", colour, 3)


@sprite(96, 110)
def rift_sign_river(s):
    sign(s, "#6fe0c8")
    with s.row(3, 0, 14):
        s.neon(curve("-21,2 -11,-3 0,2 11,7 21,2"), "#6fe0c8", 2.2)


@sprite(96, 110)
def rift_sign_geode(s):
    sign(s, VIOLET)
    s.neon(sym("12,-3 22,10 0,36"), VIOLET, 2.2, closed=True)
    s.neon("-22,10 22,10", VIOLET, 1.4)
