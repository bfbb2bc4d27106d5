"""What Outer Drift is staged with: the mothership, the raiders' mine, the layers of its sky, and the bosses' wrecks."""

import random
from collections import defaultdict

from kit import *

from .stage1 import cannon, thruster
from .stage1_bosses import IVORY, OXBLOOD, SCORCHED, carrier_bridge, carrier_reactor
from .stage1_rocks import limb
from .stage1_scenery import DUSK

CAVE = "#120c1c"
ORE = Material("#f0b030", "#9a4a1c", "#fff0a8")


@sprite(600, 460)
def drift_mothership(s):
    """Its bow, pointing up, with the catapult down the middle."""
    s.haze(DUSK, 0.2)
    with s.mirror():
        s.plate("120,20 236,70 268,130 268,229 120,229", GUNMETAL, 3)
        s.hull("226,-20 252,40 292,110 296,229 244,229 232,110", COBALT, "238,30 270,200", lift=3)
        s.neon("256,84 276,122 279,210", CYAN, 1.6)
        s.pit("160,84 226,104 232,229 160,229", bevel=2)
        with s.at(195, 132), s.row(2, 0, 58):
            s.line(box(0, 0, 52, 50, 8), GOLD(0.5), 1, 0.6, closed=True)
            s.hull(sym("0,-17 4,-4 17,8 16,13 4,9 0,14"), STEEL, "0,-10 0,9", tone=-0.08)
        s.plate("0,-150 70,-160 128,-60 164,70 164,229 0,229", GUNMETAL, 3, tone=0.05)
        s.hull("50,-228 78,-190 112,-96 118,-30 50,-50", PEARL, "62,-196 84,-60", lift=4)
        s.hull("50,-228 78,-190 86,-168 50,-176", AZURE, "56,-216 64,-178", lift=0)
        s.plate("50,-44 120,-24 150,62 128,88 50,70", PEARL, 4, tone=-0.08, lift=4)
        s.fill("55,-14 124,4 130,22 55,4", COBALT(0.5))
        s.plate("50,78 128,96 152,76 156,229 50,229", PEARL, 4, tone=-0.14, lift=4)
        s.vents(132, 120, 20, 12, 6)
        s.neon("66,-150 92,-84", CYAN, 1.6)
        with s.at(92, 46), s.row(2, 0, 96):
            s.pit(circle(0, 0, 22), bevel=2)
            s.tube("-6,0 -6,-44", 5, STEEL)
            s.tube("6,0 6,-44", 5, STEEL)
            s.plate(sym("9,-16 17,-4 15,15"), COBALT, 2.4, lift=3)
    deck = box(0, 30, 92, 398)
    s.fill(deck, s.linear((0, -170), (0, 229), (0, "#141a34"), (0.6, "#1c2a52"), (1, "#2f6fa8")), stroke=INK)
    s.hazard(0, -165, 92, 8)
    with s.mirror():
        s.neon("40,-158 40,200", CYAN, 1.6)
        s.line("9,-158 9,200", STEEL(0.5), 2, 0.8)
    with s.row(7, 0, 48):
        s.line("-28,-116 0,-136 28,-116", "#9ff3ff", 4, 0.4)
    s.glow(0, 170, 58, CYAN, 0.4)
    s.plate(sym("0,206 46,206 58,180 76,190 76,229"), COBALT, 3, lift=4)


@sprite(28, 28)
def drift_tender(s):
    """It brings fuel for the wake. Like a monster, it is drawn nose down."""
    with s.mirror():
        s.hull("3,-6 13,-12 11,2 4,7", PEARL, "5,0 12,-8")
    s.plate(box(0, 0, 11, 24, 4), COBALT, 1.2)
    s.lamp(box(0, 0, 5, 16, 2), CYAN)


@sprite(96, 96)
def drift_control(s):
    """The mothership's flight controller."""
    s.plate(sym("16,24 40,32 47,47"), COBALT, 2.5)
    s.plate(box(0, 28, 36, 14, 4), GUNMETAL, 1.5)
    with s.mirror():
        s.plate(box(29, -2, 11, 26, 4), COBALT, 1.6)
    s.dome(sym("0,-40 22,-31~ 28,-8~ 22,18~ 0,30~"), PEARL)
    s.hull(sym("4,-40 5,-24 0,-20"), AZURE, lift=0.4)
    s.dome(sym("0,-15 22,-17 22,0~ 12,9~ 0,7"), Material("#12508c", "#0a1838", CYAN), gloss=1)
    s.neon("30,8 24,22 8,21", CYAN, 1.4)


@sprite(96, 96)
def carrier_captain(s):
    s.plate(sym("16,22 34,20 47,34 47,47"), OXBLOOD, 2.5)
    with s.mirror():
        s.hull("14,-22 36,-45 33,-12 24,4", GOLD, "22,-14 35,-42")
    s.hull(sym("0,-38 20,-28 27,-2 18,24 0,38"), IVORY, "0,-24 0,24", tone=0.08)
    s.hull(sym("0,-44 7,-30 0,-6"), OXBLOOD, "0,-40 0,-10")
    s.pit(sym("0,0 23,-12 19,4 0,11"))
    with s.mirror():
        s.lamp("4,3 19,-6 16,2 5,7", EMBER)
    s.vents(0, 17, 12, 4, 3.4)


def crystals(s, radius, material):
    for degrees, size in ((-62, 0.7), (58, 0.78), (170, 0.6), (-130, 0.55), (-6, 1)):
        spike = sym("0,-1 0.3,-0.66 0.22,0").scaled(radius * size).turned(degrees)
        s.hull(spike, material, poly("0,-0.7 0,-0.1").scaled(radius * size).turned(degrees), tone=0.08, lift=0.5)


@sprite(40, 40)
def drift_ore(s):
    with s.at(0, 2):
        s.plate(lump(12, 2, 7), STONE, 2)
        crystals(s, 20, ORE)


@sprite(40, 40)
def drift_charge(s):
    """A miner's blasting charge."""
    s.plate(box(0, 0, 36, 26, 4), GUNMETAL, 1.4)
    with s.row(3, 10, 0):
        s.tube("-10,-17 -10,17", 9, CRIMSON, tone=0.1)
    s.hazard(0, 0, 34, 9)
    s.lamp(ngon(3, 6), "#ffe066")


@sprite(340, 130)
def drift_smelter(s):
    """A barge that pours slag from a crucible at each end."""
    with s.mirror():
        thruster(s, 24, -62, 18, 36)
        thruster(s, 72, -46, 13, 26)
        s.plate("0,-34 96,-28 110,16 0,26", GUNMETAL, 2)
        s.tube("20,-14 100,-10", 8, COPPER)
        s.tube("20,8 100,6", 6, STEEL)
        s.plate("48,-32 84,-28 84,22 52,32", CRIMSON, 2.4, lift=2)
        s.vents(67, -18, 18, 8, 4.4)
        with s.at(120, 0):
            s.plate(sym("30,10 44,48 44,58"), GUNMETAL, 2, tone=0.1)
            s.fill(sym("20,14 37,56"), s.linear((0, 14), (0, 56), (0, "#ffe58f"), (1, EMBER)), stroke=INK)
            s.plate(ngon(8, 46, 22.5).at(0, -12), BONE, 3.4, tone=-0.08, lift=2)
            s.pit(circle(0, -12, 32), bevel=2)
            s.lamp(lump(26, 3, 9, 0.12).at(0, -12), EMBER, halo=0.6)
            for x, y in ((-11, -20), (10, -4), (12, -25)):
                s.plate(lump(7, x, 6).at(x, y), SCORCHED, 1.6, lift=0)
    s.hull(sym("0,-52 24,-40 38,-4 28,38 0,56"), BONE, "0,-30 0,34", lift=3)
    s.hull(sym("0,-42 12,-24 0,6"), CRIMSON, "0,-36 0,0")
    s.lamp(sym("0,22 20,10 14,28 0,36"), AMBER)


@sprite(200, 130)
def drift_rig(s):
    """The raiders' magazine, dug into the giant's far wall."""
    s.plate(sym("70,-62 98,-30 98,20 60,50 30,62"), GUNMETAL, 3)
    with s.mirror():
        s.pit(box(62, -12, 58, 66, 8), bevel=2)
        with s.row(3, 17, 0):
            s.tube("45,-40 45,16", 15, CRIMSON, tone=0.08)
        s.hazard(62, -12, 56, 10)
        cannon(s, 44, 30, 6, 30)
        s.plate("26,24 92,22 62,46 30,50", BONE, 2, tone=-0.08)
    s.plate(ngon(8, 36, 22.5), BONE, 3, lift=3)
    s.pit(ngon(8, 26, 22.5), bevel=2)
    s.lamp(ngon(3, 21).at(0, 3), AMBER, halo=0.7)
    s.fill(sym("2.4,-10 1.4,3"), INK)
    s.fill(box(0, 8, 4, 4), INK)


@sprite(30, 34)
def carrier_nozzle(s):
    cannon(s, 0, -4, 8, 20)
    s.plate(ngon(6, 12).at(0, -4), IVORY, 1.6)
    s.lamp(ngon(3, 6, 180).at(0, -4), AMBER)


@sprite(180, 130)
def carrier_stern(s):
    with s.at(0, 66):
        with s.mirror():
            thruster(s, 54, -112, 20, 50)
            thruster(s, 21, -128, 28, 56)
        tear = "80,-24 60,-38 46,-14 24,-34 2,-20 -22,-40 -44,-16 -62,-36 -80,-20"
        s.plate("-78,-60 -50,-92 50,-92 78,-60 " + tear, GUNMETAL, 2.5)
        with s.mirror():
            s.glow(44, -52, 30, EMBER, 1)
            with s.row(4, 0, 13):
                s.tube("26,-80 60,-74", 4, STEEL, tone=-0.12)
            s.hull("58,-84 70,-96 73,-78 82,-72 80,-52 71,-56 64,-48", SCORCHED, "68,-84 74,-62", lift=2)
        s.neon(tear, EMBER, 2)
        carrier_bridge(s, SCORCHED)


@sprite(180, 130)
def carrier_bow(s):
    with s.at(0, -62):
        tear = "-80,14 -60,30 -42,10 -20,36 2,22 24,38 46,12 62,28 80,10"
        s.plate(tear + " 80,30 56,66 40,104 0,112 -40,104 -56,66 -80,30", GUNMETAL, 2.5)
        s.pit(box(0, 76, 46, 66, 6), bevel=2)
        s.glow(0, 70, 34, EMBER, 0.9)
        cannon(s, 0, 44, 17, 78)
        with s.mirror():
            s.hull("46,58 62,30 68,42 79,38 72,60 48,90", OXBLOOD, "68,48 54,72", tone=-0.12, lift=2)
            s.hull("24,48 42,58 38,100 30,92 25,112", SCORCHED, "32,60 31,92", lift=2)
        s.neon(tear, EMBER, 2)


@sprite(96, 96)
def carrier_heart(s):
    carrier_reactor(s, "#ffe9b0")


def scatter(dice, count, margin):
    """Places on a 600 x 700 tile, spread evenly and clear of its edges."""
    for i in range(count):
        yield (dice.uniform(margin - 300, 300 - margin), margin - 350 + (700 - 2 * margin) * (i + dice.random()) / count)


@sprite(600, 700)
def drift_gravel(s):
    dice = random.Random(3)
    for x, y in scatter(dice, 70, 10):
        outline = lump(dice.uniform(2.5, 8), dice.random(), 6).at(x, y)
        s.fill(outline.at(-0.7, -0.8), "#48568c", 0.7)
        s.fill(outline, "#1c2448")


@sprite(600, 700)
def drift_shoal(s):
    dice = random.Random(14)
    s.haze(DUSK, 0.78)
    for x, y in scatter(dice, 9, 40):
        radius = dice.uniform(13, 34)
        s.plate(lump(radius, dice.random(), 8).at(x, y), STEEL, radius * 0.36, lift=0)
        s.pit(lump(radius * 0.22, x, 6).at(x + radius * 0.1, y), STEEL, 1)


@sprite(600, 700)
def drift_streaks(s):
    """Dust that the ship outruns."""
    dice = random.Random(6)
    for x, y in scatter(dice, 22, 70):
        length = dice.uniform(30, 68)
        s.fill(ellipse(x, y, 0.9, length), "#9fb4ff", dice.uniform(0.1, 0.26))


@sprite(420, 520)
def drift_convoy(s):
    """The raiders' fleet, far below."""
    s.haze(DUSK, 0.72)
    for x, y, size in ((0, 150, 1.5), (-110, 40, 1), (120, 20, 1), (-170, -90, 0.7), (30, -60, 0.8), (175, -120, 0.7)):
        s.fill(sym("5,-30 1,-130").scaled(size).at(x, y),
               s.linear((0, y - 30 * size), (0, y - 130 * size), (0, "#ffd9a0", 0.9), (1, AMBER, 0)))
        with s.at(x, y, 0, size):
            s.hull(sym("0,-14 30,-26 34,6 26,18 22,0 0,10"), CRIMSON, lift=0)
            s.hull(sym("6,-34 12,-20 10,24 0,46"), BONE, "0,-20 0,30", lift=0)


def bedrock(s, dice, rows, tiles=False):
    """A rough floor of facets between rows of points. If it tiles, its first and last rows stay level."""
    def roughened(x, y, level):
        return (x, y, 0) if level else (x + dice.uniform(-20, 20), y + dice.uniform(-20, 20), dice.uniform(-16, 16))

    mesh = [[roughened(x, y, tiles and row in (rows[0], rows[-1])) for x, y in row] for row in rows]
    facets = defaultdict(str)
    for above, below in zip(mesh, mesh[1:]):
        for a, b, c, d in zip(above, above[1:], below, below[1:]):
            for corners, slope in (((a, b, c), b[2] + c[2] - 2 * a[2]), ((d, c, b), 2 * d[2] - b[2] - c[2])):
                facets[round(slope / 10)] += poly([corner[:2] for corner in corners]).path()
    for slope, outlines in sorted(facets.items()):
        colour = mix(CAVE, STONE(0.45 + slope * 0.045), 0.24)
        s.emit(outlines, colour, colour, 0.6)


def floor(s, towards):
    """What shows where the giant is dug away. Its round end points down if `towards` is 1, and up if it is -1."""
    rows = [[(x - 300, towards * (-540 + (1020 - limb(x)) * row / 18)) for x in range(-30, 631, 55)] for row in range(19)]
    bedrock(s, random.Random(towards), rows)


@sprite(600, 1040)
def drift_floor_near(s):
    floor(s, 1)


@sprite(600, 1040)
def drift_floor_far(s):
    floor(s, -1)


@sprite(600, 700)
def drift_cavern(s):
    """The giant's depths, lit by crystals."""
    dice = random.Random(9)
    bedrock(s, dice, [[(x, y) for x in range(-330, 331, 44)] for y in range(-350, 351, 50)], tiles=True)
    s.fill(box(0, 0, 600, 700), CAVE, 0.3)
    beds = ((-130, -200, 130), (140, 10, 150), (-90, 220, 120))
    for x, y, radius in beds:
        s.glow(x, y, radius, "#7a3cc8", 0.36)
    s.haze(CAVE, 0.62)
    for x, y, radius in beds:
        with s.at(x, y, x):
            crystals(s, radius * 0.5, PLUM)


@sprite(600, 700)
def drift_gantry(s):
    """The mine's ore railway, between the depths and the walls."""
    s.haze(CAVE, 0.7)
    for y, degrees in ((-170, -9), (190, 6)):
        with s.at(0, y, degrees):
            with s.row(22, 30, 0):
                s.line("-330,-13 -315,13 -300,-13", STEEL(0.4), 3, 1)
            s.tube("-320,-14 320,-14", 6, STEEL)
            s.tube("-320,14 320,14", 6, STEEL)
            with s.at(y * 0.6 - 50, 0), s.row(3, 50, 0):
                s.plate(box(0, 0, 44, 36, 5), COPPER, 3, lift=3)
                s.hull(lump(13, 4, 7), ORE, lift=0)
