"""Core Run's mid-boss, the Seraph, and the Heliovore. A part drawn once is the right-hand one."""

import random

from kit import *

from .stage1 import cannon, thruster
from .stage5 import CERAMIC, SCARLET, SOLAR


def feather(s, length, width, material):
    """A blade from the origin, pointing up."""
    s.hull([(-width * 0.3, 0), (-width * 0.55, -length * 0.55), (width * 0.2, -length), (width * 0.6, -length * 0.42),
            (width * 0.3, 0)], material, [(0, -length * 0.1), (width * 0.12, -length * 0.85)], lift=2.2)


@sprite(150, 200)
def seraph(s):
    s.line(circle(0, -22, 62), INK, 9, 1, closed=True)
    s.neon(circle(0, -22, 62), SOLAR, 4, closed=True)
    with s.at(0, -22), s.radial(12, 15):
        s.hull(sym("0,-74 5,-61 0,-54"), GOLD)
    with s.mirror():
        thruster(s, 15, -88, 16, 34)
        s.hull("8,30 28,14 24,62 7,98", CERAMIC, "18,28 10,86", lift=2)
        s.hull("18,-44 44,-56 58,-22 40,16 20,10", SCARLET, "30,-20 46,-34", lift=3)
    s.neon("0,40 0,82", VIOLET, 3)
    s.hull(sym("0,-78 14,-62 29,-26 20,26 0,56"), CERAMIC, "0,-50 0,30", lift=3)
    s.hull(sym("0,-72 7,-54 0,-36"), SCARLET)
    s.hull(sym("0,14 8,22 0,50"), SCARLET)
    s.plate(sym("0,-40 19,-14 0,18"), GUNMETAL, 2.4)
    s.lamp(sym("0,-31 12,-14 0,8"), SOLAR, halo=0.8)
    s.fill(sym("0,-26 3,-14 0,2"), INK)


@sprite(140, 190)
def seraph_wing(s):
    with s.at(-48, 4):
        for degrees, length in ((160, 92), (136, 108), (112, 118), (88, 116), (64, 124), (40, 124)):
            with s.at(0, 0, degrees):
                feather(s, length, 25, CERAMIC)
                s.neon([(1, -length * 0.6), (3, -length * 0.82)], EMBER, 1.4)
        for degrees in (148, 124, 100, 76, 52):
            with s.at(0, 0, degrees):
                feather(s, 74, 22, SCARLET)
        s.plate(ngon(6, 20).at(8, 0), GOLD, 3, lift=2)
        s.lamp(ngon(6, 11).at(8, 0), VIOLET)


@sprite(40, 84)
def seraph_sword(s):
    s.hull(sym("0,-14 9,-10 8,20 0,41"), CERAMIC, "0,-12 0,36")
    s.neon("0,-6 0,24", VIOLET, 1.6)
    s.hull(sym("0,-41 5,-30 3,-18"), GOLD)
    s.hull(sym("0,-26 19,-30 12,-12 0,-8"), SCARLET, "-10,-20 10,-20")


def conduit(s, line, width):
    """A pipe full of sunlight."""
    s.line(line, INK, width + 5, 1)
    s.line(line, STEEL(0.35), width + 3, 1)
    s.neon(line, "#ff7a1c", width * 0.6)


def cradle(s):
    with s.radial(12, 15):
        s.tube("0,-70 0,-124", 13, STEEL)
    s.line(circle(0, 0, 112), INK, 22, 1, closed=True)
    s.neon(circle(0, 0, 112), "#ff7a1c", 6, closed=True)


@sprite(580, 380)
def heliovore_frame(s):
    """The arms through which it drinks."""
    with s.mirror():
        for degrees, length in ((118, 262), (101, 284), (84, 286), (67, 296), (50, 282), (33, 218), (15, 186)):
            with s.at(0, 0, degrees), s.at(0, -100):
                feather(s, length - 100, 50, CERAMIC)
                s.neon([(3, (100 - length) * 0.6), (7, (100 - length) * 0.85)], EMBER, 2.2)
        s.plate("90,-76 168,-92 226,-40 236,40 196,104 150,130 84,84", GUNMETAL, 4, lift=4)
        for line in ("100,-40 150,-62 186,-40", "110,0 200,0 206,30", "100,44 140,70 150,100"):
            conduit(s, line, 7)
        for outline in ("128,-30 152,-46 182,-26 196,-12 128,-12", "124,14 160,14 160,56 144,58 116,36"):
            s.plate(outline, CERAMIC, 2.6, tone=-0.1, lift=2)
        s.lamp("140,-20 154,-35 178,-20", SOLAR)
        s.rivets("130,21 153,21 153,49 196,-56 186,92", 1.5)
        s.vents(172, 16, 14, 7, 6, SOLAR)
        s.hull("84,-92 150,-132 246,-128 188,-84 124,-66", SCARLET, "120,-92 220,-120", lift=3)
        s.hull("186,-66 262,-74 240,-22 256,16 204,-12", SCARLET, "208,-44 246,-56", lift=3)
        s.hull("218,20 246,44 232,120 196,186 194,98", SCARLET, "222,56 204,160", lift=3)
        s.hull("66,96 108,76 130,134 104,187 96,138", SCARLET, "100,100 108,166", lift=3)
        s.hull("128,-104 156,-122 214,-120 180,-100", GOLD, "146,-110 198,-116", lift=1.5)
        s.hull("206,-56 244,-62 228,-30", GOLD, lift=1.5)
        s.hull("214,112 228,116 196,186 202,130", GOLD, "212,122 199,176", lift=0)
        s.hull("100,140 126,138 104,187", GOLD, "110,144 105,180", lift=0)
        s.neon("228,56 220,104", SOLAR, 1.8)
        s.hazard(168, 72, 44, 7)
        for x, y in ((206, 34), (150, 108)):
            s.pit(ngon(8, 25, 22.5).at(x, y), bevel=2)
            s.glow(x, y, 24, EMBER, 0.9)
    cradle(s)


@sprite(440, 340)
def heliovore_wreck(s):
    with s.mirror():
        for degrees, length in ((118, 96), (101, 60), (84, 110), (67, 76), (50, 120), (33, 56), (15, 70)):
            with s.at(0, 0, degrees), s.at(0, -100):
                s.tube([(0, 0), (0, -length)], 7, STEEL, taper=0.3)
                s.hull([(-13, 0), (-17, -length * 0.5), (-5, -length * 0.4), (3, -length * 0.8), (10, -length * 0.45),
                        (17, -length * 0.6), (13, 0)], SCARLET if degrees % 2 else CERAMIC, tone=-0.18, lift=2)
                s.glow(0, -length * 0.55, 24, EMBER, 0.8)
    cradle(s)


def collar(s, material):
    with s.radial(12):
        s.hull(sym("0,-117 12,-98 0,-84"), GOLD, lift=2)
    with s.radial(12):
        s.plate(arc(76, 101, 1.4, 28.6), material, 3, lift=3)
        s.neon([polar(88, 9), polar(88, 21)], SOLAR, 1.8)


def sun(s, radius):
    dice = random.Random(5)
    s.fill(circle(0, 0, radius), s.radiant((0, 0), radius, (0, WHITE), (0.35, "#ffe890"), (0.75, "#ffa020"), (1, "#e0400c")))
    for ring in range(2, 9):
        for _ in range(ring * 2):
            start, extent = dice.uniform(0, 360), radius * ring / 9
            swirl = curve([polar(extent + step * radius * 0.03, start + step * 14) for step in range(4)])
            s.line(swirl, dice.choice((WHITE, "#ff6a10")), radius * 0.035, 0.26)


def shutters(s, opening):
    """Eight leaves that leave a hole of this radius."""
    with s.radial(8):
        s.hull([polar(opening, 0), polar(79, 52), polar(82, 76), polar(79, 99), polar(opening, 45)], CERAMIC,
               [polar(opening + 8, 36), polar(74, 76)], tone=-0.05, lift=0)
        s.neon([polar(opening, 0), polar(77, 52)], EMBER, 1.1)


@sprite(300, 300)
def heliovore_sealed(s):
    shutters(s, 10)
    collar(s, SCARLET)
    s.plate(star(4, 46, 22), SCARLET, 3, lift=3)
    s.lamp(sym("0,-28 10,0 0,28"), SOLAR, halo=0.9)


@sprite(300, 300)
def heliovore_eye(s):
    sun(s, 62)
    s.fill(sym("0,-38 10,0~ 0,38"), "#1a0410", 1, "#c0200c", 2)
    shutters(s, 45)
    collar(s, SCARLET)


@sprite(300, 300)
def heliovore_furnace(s):
    sun(s, 80)
    with s.radial(6):
        s.hull("-7,-80 -4,-50 0,-34 4,-50 7,-80", GUNMETAL, "0,-78 0,-40", lift=0)
    s.line(circle(0, 0, 58), CARBON(0.5), 4, 1, closed=True)
    collar(s, GUNMETAL)


def corona(s, radius, extent, tints, seed):
    """Tongues of flame. Each seed is one frame."""
    dice = random.Random(seed)
    for count, share, tint in zip((22, 30, 38), (1, 0.68, 0.4), tints):
        paint = s.radiant((0, 0), radius + extent * share, (radius / (radius + extent * share), tint, 0.85), (1, tint, 0.12))
        for index in range(count):
            a, length = 360 * index / count, extent * share * dice.uniform(0.62, 1)
            half = 230 / count
            s.fill(Shape([polar(radius - 4, a - half), polar(radius + length * 0.45, a - half * 0.1),
                          polar(radius + length, a + dice.uniform(2, 8)), polar(radius + length * 0.4, a + half * 0.8),
                          polar(radius - 4, a + half)], [False, True, False, True, False]), paint)


def eclipse(s, seed):
    corona(s, 80, 68, ("#7a3cff", "#c08cff", "#fff0d0"), seed)
    s.neon(circle(0, 0, 81), "#ffe8b0", 4, closed=True)
    s.fill(circle(0, 0, 79), s.radiant((0, 0), 79, (0, "#020108"), (0.8, "#0c0620"), (1, "#34165c")))
    with s.radial(8):
        s.line([polar(20, 0), polar(77, 52)], "#6a3cc0", 1, 0.7)
    s.lamp(sym("0,-34 7,0 0,34"), VIOLET, halo=0.7)
    s.glow(-56, -58, 42, WHITE, 1)
    s.fill(star(4, 40, 3.5).at(-56, -58), WHITE, 0.9)


def nova(s, seed):
    s.glow(0, 0, 150, EMBER, 0.9)
    corona(s, 74, 74, ("#e0300c", "#ff8a1c", "#ffe070"), seed)
    sun(s, 76)
    s.fill(sym("0,-44 9,0~ 0,44"), "#2a0408", 1, "#e0400c", 2.5)


def flares(s, swell):
    """Rays, and loops of plasma that stand on the surface."""
    dice = random.Random(9)
    for count, start, length in ((12, 0, 248), (12, 15, 205)):
        with s.radial(count, start):
            s.fill(sym([(0, -length + 12 - swell * 6), (15, -70)]),
                   s.radiant((0, 0), length, (0.3, "#ffb040", 0.8), (0.65, "#ff4a14", 0.42), (1, "#c01030", 0.1)))
    for index in range(9):
        height, half = dice.uniform(140, 200) + swell * dice.choice((-5, 5)), dice.uniform(12, 18)
        with s.at(0, 0, index * 40 + dice.uniform(-8, 8)):
            for share in (1, 0.88, 0.74):
                top = height * share
                loop = curve([polar(76, -half), polar(top * 0.8, -half * share), polar(top, 3), polar(top * 0.8, half * share),
                              polar(76, half)])
                for width, colour, opacity in ((11, "#ff3010", 0.2), (4, "#ff6a14", 0.6), (1.3, "#ffd070", 0.8)):
                    s.line(loop, colour, width * share, opacity)


for frame in range(1, 4):
    sprite(500, 500, f"heliovore_flares_{frame}")(lambda s, swell=frame - 1: flares(s, swell))
    sprite(300, 300, f"heliovore_eclipse_{frame}")(lambda s, seed=frame: eclipse(s, seed))
    sprite(300, 300, f"heliovore_nova_{frame}")(lambda s, seed=frame: nova(s, seed))


@sprite(84, 56)
def heliovore_scale(s):
    s.hull(sym("0,-14 30,-24 41,-6 22,14 0,27"), CERAMIC, "-20,-2 20,-2", lift=0)
    s.hull(sym("0,-18 13,-6 0,22"), SCARLET, "0,-12 0,16")
    with s.mirror():
        s.neon("16,3 30,-9", SOLAR, 1.5)


@sprite(76, 96)
def heliovore_forge(s):
    s.plate(box(0, -4, 52, 76, 10), GUNMETAL, 3, tone=0.1, lift=3)
    s.lamp(sym("10,-22 14,34"), "#ff8a1c", halo=0.8)
    s.vents(0, -14, 22, 6, 8)
    with s.mirror():
        s.hull("12,-34 30,-44 37,-10 28,26 13,47 17,4", SCARLET, "24,-24 22,24", lift=2)
    s.hull(sym("0,-47 18,-38 12,-20 0,-14"), CERAMIC, lift=2)


@sprite(64, 84)
def heliovore_battery(s):
    for x, length in ((-13, 28), (13, 28), (0, 35)):
        cannon(s, x, 6, 7, length)
    s.hull(sym("12,-32 29,-16 29,6 16,20"), SCARLET, "-10,-6 10,-6", tone=0.05, lift=3)
    s.hull(sym("0,-40 11,-22 9,12 0,24"), CERAMIC, "0,-24 0,12", lift=1.5)
    s.lamp(sym("0,-16 5.4,-5 0,11"), SOLAR)


@sprite(46, 70)
def heliovore_shard(s):
    s.hull("-4,-33 14,-22 21,4 4,34 -6,10 -21,-6", SCARLET, "2,-18 4,18", lift=0)
    s.hull("-4,-33 14,-22 4,-6 -21,-6", CERAMIC, lift=0)
    s.neon("-19,-5 -6,10 4,32", SOLAR, 1.6)
