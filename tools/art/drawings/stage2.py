"""The Rift's diggers: jade and ivory machines built like desert animals, with yellow-green lights."""

from kit import *

from .stage1 import cannon, thruster

JADE = Material("#12a077", "#0a4450", "#7fe8a8")
IVORY = Material("#ddd6bd", "#6d6470", "#fffbe8")
GLARE = "#e4ff5a"


def drill(s, x, y, width, length, twist=0):
    """A fluted cone from x, y downwards. Frames with `twist` from 0 to 1 make it turn."""
    s.tube([(x, y), (x, y + length)], width, PEARL, taper=0.04, lift=1)
    for flute in range(5):
        top, bottom = (flute + twist) / 6, (flute + twist + 0.9) / 6
        s.line([(x - width / 2 * (1 - top), y + length * top), (x + width / 2 * (1 - bottom), y + length * bottom)],
               "#1b1e3a", width * 0.085, 0.9)


def limb(s, joints, width, material):
    """A leg through three points: a thigh, a knee and a pointed shin."""
    hip, knee, foot = poly(joints).points
    across = (foot - knee) / abs(foot - knee) * 0.7j * width
    calf = knee + (foot - knee) * 0.28
    s.tube([hip, knee], width, STEEL, taper=0.8)
    s.hull([knee - (foot - knee) * 0.14, calf + across, foot, calf - across], material, [knee, foot])
    s.dome(circle(knee.real, knee.imag, width * 0.55), GOLD, lift=0.4)


@sprite(34, 34)
def rift_bat(s):
    s.hull(sym("0,-16 2,-9 5.4,-2 4.6,6 0,9"), IVORY, "0,-12 0,6")
    with s.mirror():
        s.hull("2,5 7.6,6 6.6,16 3,11", GOLD, "5,7 6,14")
    s.hull(sym("0,2 5,5 3,11 0,13"), JADE, "0,4 0,11", tone=0.1)
    s.lamp(sym("0,7.6 3.6,5.6 2,9.4 0,10.6"), GLARE)


@sprite(52, 32)
def rift_bat_wing(s):
    """The right one; it turns about the picture's centre."""
    s.hull("2,-5 8,-5 11,-12 15,-6 24.6,-11 21,3 13,9 2,4", JADE, "3,2 18,1", tone=0.08)
    s.hull("2,2 13,6 24.6,-11 22,4 13,11 2,6", IVORY, "13,8 22,1", lift=0)


@sprite(44, 44)
def rift_tick(s):
    cannon(s, 0, 6, 3.6, 15)
    s.dome(sym("0,-20 10,-15~ 13,-4~ 8,7"), GOLD)
    with s.mirror():
        s.fill("2,-15 8,-12 10,-7 2,-10", INK, 0.8)
        s.fill("2,-6 10.6,-3 9,2 2,-1", INK, 0.8)
    s.hull(sym("0,1 8,4 6,12 0,15"), JADE, "0,4 0,12", tone=0.1)
    s.lamp(sym("0,8 5,6 3,11 0,12"), GLARE)


@sprite(60, 56)
def rift_tick_legs(s):
    with s.mirror():
        for joints in ("6,-6 17,-14 23,-26", "6,-1 19,-2 29,5", "5,4 15,12 16,26"):
            limb(s, joints, 3.6, IVORY)


@sprite(56, 52)
def rift_scarab(s):
    with s.mirror():
        thruster(s, 5, -24, 6, 14)
        s.hull("4,8 12,9 14,17 6,25 8,16 3,15", GOLD, "11,12 8,22")
    s.plate(sym("5,-17 10,-8 9,6"), GUNMETAL, 1)
    s.vents(0, -13, 8, 6, 2.6, GLARE)
    with s.mirror():
        s.dome("4,3 7,-10 20,-23 26,-10~ 22,2~ 12,7", JADE, tone=0.06)
        s.line("9,1 19,-17", GOLD(0.65), 1.6, 1)
    s.hull(sym("0,-3 10,0 8,11 0,19"), IVORY, "0,1 0,15")
    s.lamp(sym("0,7 5.6,4 3.4,10.6 0,13"), GLARE)


def auger(s, twist):
    with s.mirror():
        s.hull("8,-24 19,-33 17,-12 9,-2", GOLD, "11,-14 18,-30")
    thruster(s, 0, -33, 12, 14)
    drill(s, 0, 2, 27, 33, twist)
    s.plate(sym("7,-25 12,-17 12,-2"), JADE, 2)
    s.plate(box(0, 0, 30, 8, 2), GUNMETAL, 1)
    s.hazard(0, 0, 24, 4)
    s.lamp(sym("0,-14 6,-17 4,-10 0,-7"), GLARE)


for frame in range(3):
    sprite(40, 72, f"rift_auger_{frame + 1}")(lambda s, twist=frame / 3: auger(s, twist))


@sprite(56, 56)
def rift_pillbox(s):
    """Turns as a whole to face the ship."""
    s.plate(ngon(8, 22, 22.5), GUNMETAL, 1.6)
    with s.radial(3, -24, 24):
        cannon(s, 0, 6, 3.8, 21)
    s.plate(sym("10,-20 21,-9 19,7 9,13"), JADE, 2.6, lift=1.5)
    with s.mirror():
        s.hull("15,-13 25,-17 24,3 17,10", IVORY, "22,-12 20,5")
    s.hazard(0, -12, 18, 4)
    s.lamp(sym("0,-1 10,-4 8,3 0,6"), GLARE)


@sprite(64, 64)
def rift_howitzer(s):
    with s.radial(4, 45):
        s.plate(sym("5,-36 9,-31 5,-10"), GOLD, 1.5)
        s.rivets("0,-30", 1.2)
    s.plate(ngon(12, 21, 15), GUNMETAL, 1.8)
    with s.mirror():
        s.tube("16,-13 16,11", 9, JADE, tone=0.05)
        s.neon("16,-6 16,4", GLARE, 1.2)
    s.tube("0,-20 0,20", 17, IVORY, taper=1.25, lift=2)
    s.plate(box(0, -6, 22, 6, 1), JADE, 1)
    s.plate(ellipse(0, 20, 13, 9), STEEL, 1.5)
    s.lamp(ellipse(0, 20, 8.6, 5.4), EMBER)


@sprite(116, 84)
def rift_manta(s):
    s.hull(sym("0,-41 3,-22 5,-6"), GOLD, "0,-40 0,-8")
    with s.mirror():
        thruster(s, 12, -24, 7, 16)
        with s.at(21, -8, 14), s.row(4, 7.6, -1.6):
            s.hull(sym("0,-15 3.8,-6 3,6"), IVORY, "0,-13 0,4", lift=0.5)
        s.hull("5,-13 26,-8 44,-10 57,-24 52,0 34,17 10,27", JADE, "8,10 48,-2")
        s.hull("44,-10 57,-24 52,0 42,9", GOLD, "55,-19 45,3", lift=0)
        s.neon("17,18 31,12 38,5", GLARE, 1.1)
        s.line("20,-8 23,14")
        s.line("32,-8 33,8")
        s.hull("6,22 15,22 15,33 9,41", IVORY, "12,24 11,37")
    s.hull(sym("0,-22 9,-10 12,12 7,28 0,25"), IVORY, "0,-14 0,20")
    s.vents(0, -5, 8, 4, 2.6)
    s.lamp(sym("0,14 7,10 4.6,19 0,22"), GLARE)


@sprite(56, 60)
def rift_worm(s):
    with s.mirror():
        s.hull("10,2 23,0 25,15 8,29 15,15 7,13", IVORY, "20,6 15,21")
        s.hull("12,-14 27,-27 22,-3", GOLD, "16,-8 25,-24")
    s.glow(0, 15, 13, EMBER, 1)
    s.hull(sym("0,-26 13,-20 20,-4 14,11 5,9 0,17"), JADE, "0,-16 0,6", tone=0.05)
    s.hull(sym("0,-28 5,-16 0,4"), GOLD, "0,-24 0,0")
    with s.mirror():
        s.lamp("5,2 15,-6 12,4 6,7", GLARE)


@sprite(48, 40)
def rift_worm_ring(s):
    with s.mirror():
        s.hull("11,-4 23,-14 19,4 11,10", IVORY, "14,4 22,-11")
    s.hull(sym("0,-13 9,-18 15,-6 13,9 0,18"), JADE, "0,-8 0,12")
    s.hull(sym("0,-15 4.6,-2 0,11"), GOLD, "0,-12 0,8")


@sprite(56, 56)
def rift_geode(s):
    """Crystals worth breaking."""
    beryl = Material("#58d6a0", "#136a68", "#e2ffd0")
    s.plate(lump(21, 4, 8), STONE, 3.4)
    for angle, length in ((-70, 24), (64, 25), (135, 21), (205, 23), (-22, 27), (20, 21)):
        with s.at(0, 0, angle):
            s.hull(sym([(0, -length), (6, 8 - length), (3.6, -1)]), beryl, [(0, 6 - length), (0, -2)])
    s.hull(ngon(6, 8), GOLD, tone=0.15)


@sprite(140, 120)
def rift_dredger(s):
    """A mining barge between two bucket wheels."""
    with s.mirror():
        thruster(s, 14, -58, 13, 26)
        s.plate("10,-8 48,4 48,22 10,20", GUNMETAL, 1.5)
        s.tube("20,-30 46,6", 6, STEEL)
        s.tube("37,-46 37,-12", 17, JADE)
        s.plate(box(37, -29, 20, 5, 1), GOLD, 1)
        cannon(s, 12, 26, 5, 28)
    s.plate(sym("17,-42 27,-30 27,24 17,40"), GOLD, 3, lift=2)
    s.pit(box(0, -18, 32, 30, 4), bevel=1.5)
    for seed, (x, y) in enumerate(((-7, -24), (7, -22), (-5, -12), (7, -11))):
        s.hull(lump(8, seed, 6).at(x, y), JADE, tone=0.15)
    s.hazard(0, 4, 46, 6)
    s.hull(sym("12,10 19,20 12,40 0,48"), IVORY, "0,18 0,38", lift=2)
    s.lamp(sym("0,25 12,20 8,31 0,35"), GLARE)


@sprite(96, 96)
def rift_saw(s):
    with s.radial(10):
        s.hull("-11,-30 -7,-41 12,-45 8,-37 11,-29", PEARL, "-5,-35 9,-42", lift=0)
    s.plate(circle(0, 0, 33), STEEL, 2, lift=0)
    with s.radial(5):
        s.plate(arc(15, 28, -27, 27), JADE, 1.5, lift=0.5)
    s.plate(ngon(6, 13), GOLD, 2)
    s.lamp(ngon(3, 7), GLARE)
