"""The Rift's mid-boss, the Borer, and its boss, the crawler Antares. A part drawn once is the right-hand one."""

import cmath
import math

from kit import *

from .stage1 import cannon, thruster
from .stage2 import GLARE, IVORY, JADE, drill, limb


def tread(s, x, length, width, twist):
    s.plate(box(x, 0, width, length, 7), CARBON, 1.5, tone=0.1)
    with s.row(int(length / 10) - 1, 0, 10):
        s.plate(box(x, 7 - length / 2 + twist * 10, width - 3, 5, 1), STEEL, 1, lift=0.4)


def borer(s, twist):
    with s.mirror():
        thruster(s, 18, -98, 19, 30)
        with s.at(0, -26):
            tread(s, 58, 120, 28, twist)
        s.hull("44,-74 66,-94 78,-60 70,-42 44,-34", JADE, "52,-52 68,-76", lift=2)
        s.hull("44,0 72,-4 79,20 62,48 44,34", JADE, "54,16 68,22", lift=2)
        s.neon("62,36 72,19", GLARE, 1.4)
    drill(s, 0, 34, 74, 64, twist)
    s.plate(sym("30,-80 47,-58 47,22 38,32"), GOLD, 3.4, lift=2.5)
    s.plate(box(0, 32, 86, 15, 4), GUNMETAL, 2, lift=2)
    s.hazard(0, 32, 74, 8)
    with s.mirror():
        s.vents(37, -48, 9, 9, 3.6)
        s.rivets("38,14 38,0 32,-66", 1.2)
    s.hull(sym("14,-74 28,-54 30,-4 16,20 0,25"), IVORY, "0,-50 0,4", lift=2.5)
    s.hull(sym("0,-78 9,-62 0,-42"), JADE)
    s.plate(ngon(6, 22).at(0, -20), GUNMETAL, 2.4)
    s.lamp(ngon(6, 14).at(0, -20), GLARE, halo=0.7)
    s.fill(sym("0,-32 3,-20 0,-8"), INK)


def borer_bit(s, twist):
    s.plate("-28,-34 0,-28 0,-6 -28,-14", GUNMETAL, 1.5)
    thruster(s, 0, -56, 14, 20)
    drill(s, 0, 12, 40, 46, twist)
    s.plate(sym("11,-42 20,-30 20,8"), JADE, 2.6, lift=2)
    s.plate(box(0, 10, 46, 10, 3), GOLD, 1.6)
    s.hull(sym("0,-38 9,-26 9,-8 0,1"), IVORY, "0,-28 0,-8")
    s.lamp(sym("0,-25 4.6,-17 0,-7"), GLARE)


for frame in range(3):
    sprite(160, 200, f"borer_{frame + 1}")(lambda s, twist=frame / 3: borer(s, twist))
    sprite(60, 120, f"borer_bit_{frame + 1}")(lambda s, twist=frame / 3: borer_bit(s, twist))


def antares_frame(s):
    s.plate(sym("20,-112 44,-92 62,-30 60,34 36,84"), GUNMETAL, 2.5)
    with s.mirror():
        for x, y in ((48, -62), (58, -26), (58, 10)):
            s.dome(circle(x, y, 14), STEEL)
        s.hull("8,84 26,76 30,100 11,119 17,100", GOLD, "23,86 17,110", lift=2)
    s.glow(0, 100, 19, EMBER, 1)
    cannon(s, 0, 76, 10, 32)


def antares_head(s, eyes):
    with s.mirror():
        s.hull("36,26 73,20 64,52 36,80", GOLD, "62,32 42,62", lift=2)
    s.hull(sym("0,34 26,24 50,32 42,68 20,90 0,96"), IVORY, "0,46 0,78", lift=3)
    s.hull(sym("0,30 13,42 7,72 0,88"), JADE, "0,38 0,80", lift=1.5)
    with s.mirror():
        s.lamp("11,72 32,54 28,69 13,80", eyes)
        s.lamp("19,52 36,39 34,48 20,57", eyes, halo=0.3)


def antares_heart(s, radius, colour):
    with s.at(0, -8):
        s.plate(ngon(6, radius * 1.55, 30), GUNMETAL, 3, lift=3)
        with s.radial(6, 30):
            s.hull(sym("0,-1.8 0.26,-1.35 0,-1.05").scaled(radius), GOLD)
        s.lamp(ngon(6, radius, 30), colour, halo=0.8)
        with s.radial(6, 30):
            s.line([(0, -radius / 2), (0, -radius)], WHITE, 0.7, 0.6)
        s.line(ngon(6, radius / 2, 30), WHITE, 0.7, 0.7, closed=True)


@sprite(150, 240)
def antares(s):
    antares_frame(s)
    for y, half in ((-100, 34), (-78, 46), (-54, 55), (-28, 60), (0, 60)):
        with s.at(0, y):
            with s.mirror():
                s.hull([(half - 12, -4), (half + 13, -17), (half + 3, 12), (half - 12, 20)], IVORY, lift=1.5)
            s.plate(sym([(0, -4), (half * 0.6, -13), (half, -6), (half - 3, 17), (half * 0.4, 30), (0, 33)]), JADE, 3,
                    tone=y / 1400 + 0.05, lift=2)
            with s.mirror():
                s.neon([(half * 0.55, 9), (half - 9, 2)], GLARE, 1.3)
            s.hull(sym("0,-11 7,4 0,22"), GOLD, "0,-8 0,18", lift=1.5)
    antares_head(s, GLARE)
    antares_heart(s, 16, GLARE)


@sprite(150, 240)
def antares_bare(s):
    """With its shell thrown off."""
    antares_frame(s)
    s.pit(sym("16,-102 36,-86 52,-30 50,30"), bevel=2)
    s.glow(0, -60, 52, EMBER, 1)
    s.glow(0, -8, 66, AMBER, 1)
    for y, half in ((-92, 34), (-74, 44), (-56, 52), (-38, 58), (-20, 62), (-2, 63), (16, 62)):
        with s.mirror():
            s.hull([(4, y + 2), (half * 0.7, y - 8), (half + 8, y - 2), (half, y + 10), (half * 0.68, y - 1), (4, y + 8)],
                   IVORY, [(8, y + 3), (half, y - 4)], tone=-0.08, lift=1.5)
    with s.row(5, 0, 16):
        s.hull(sym("0,-116 9,-104 0,-90"), GOLD)
    antares_head(s, EMBER)
    antares_heart(s, 22, EMBER)


@sprite(290, 100)
def antares_leg(s):
    """Its hip is the picture's centre."""
    s.tube("10,8 66,-12", 4, COPPER)
    limb(s, "0,0 76,-22 143,30", 15, JADE)
    s.plate("14,-14 58,-28 64,-12 20,4", IVORY, 2)
    s.hull("121,3 143,30 112,16", GOLD, "118,11 141,28", lift=0)
    s.neon("90,-11 108,3", GLARE, 1.4)


@sprite(84, 124)
def antares_claw(s):
    cannon(s, -2, 4, 8, 30)
    s.hull("6,4 34,-8 39,22 22,48 -2,61 14,36 8,30 15,24", IVORY, "28,6 18,46", lift=2)
    s.hull("22,48 -2,61 14,36 27,40", GOLD, "20,42 1,58", lift=0)
    s.hull("-14,-54 12,-58 34,-34 37,-2 16,16 -18,14 -31,-18", JADE, "2,-36 6,-6", tone=0.05, lift=2.5)
    s.hull("24,-44 40,-60 37,-22", GOLD, "30,-36 39,-56")
    s.plate(ngon(6, 15).at(3, -18), GUNMETAL, 2)
    s.lamp(ngon(6, 9).at(3, -18), GLARE)


@sprite(40, 110)
def antares_finger(s):
    """Its hinge is the picture's centre."""
    s.hull("-10,-6 9,-4 3,16 9,21 2,26 13,52 -9,38 -17,16", IVORY, "-6,4 -3,36")
    s.hull("2,26 13,52 -9,38 -10,32", GOLD, "-3,32 11,49", lift=0)


@sprite(130, 110)
def antares_arm(s):
    s.tube("-58,-34 22,-26", 19, STEEL)
    s.tube("22,-26 48,44", 17, STEEL)
    s.tube("-30,-18 36,24", 5, COPPER)
    s.plate("-34,-45 10,-42 12,-14 -34,-20", JADE, 2.6)
    s.dome(circle(24, -25, 15), GOLD)


@sprite(180, 150)
def antares_tail(s):
    joints = poly("-76,52 -66,10 -42,-24 -6,-42 32,-36 57,-8 66,30").points
    s.line(joints, INK, 15, 1)
    s.line(joints, STEEL(0.4), 11, 1)
    for index, (a, b) in enumerate(zip(joints, joints[1:])):
        with s.at((a + b).real / 2, (a + b).imag / 2, math.degrees(cmath.phase(b - a)) - 90, 1.05 - index * 0.035):
            s.hull("8,-10 28,-14 14,10", IVORY, "12,0 25,-12")
            s.hull(sym("9,-19 16,-8 15,10 0,21"), JADE, "0,-12 0,14", tone=0.04, lift=1.5)
            s.neon("-6,2 0,7 6,2", GLARE, 1.3)


@sprite(60, 100)
def antares_sting(s):
    with s.mirror():
        s.hull("12,-16 28,-8 22,22 15,4", IVORY, "22,-8 21,14")
    s.hull(sym("9,0 6,24 0,49"), GOLD, "0,2 0,46", lift=2)
    s.dome(sym("0,-46 17,-36~ 21,-16~ 9,8 0,11"), JADE, tone=0.05, lift=2)
    s.plate(sym("0,-38 12,-18 0,4"), GUNMETAL, 1.6)
    s.lamp(sym("0,-31 7.6,-18 0,-3"), VIOLET, halo=0.8)


@sprite(128, 128)
def antares_halo(s):
    s.glow(0, 0, 64, "#ffb03c", 0.5)
