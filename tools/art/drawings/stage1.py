"""Outer Drift's raiders: bone and red armour over dark frames, with amber lights."""

from kit import *


def thruster(s, x, y, width, length):
    """An engine whose nozzle is at x, y, at the top of a monster."""
    s.tube([(x, y + 3), (x, y)], width * 0.8, CARBON, taper=1.15, tone=0.2)
    s.tube([(x, y + 2.5), (x, y + length)], width, STEEL, taper=0.8)
    s.neon([(x - width * 0.3, y + 0.3), (x + width * 0.3, y + 0.3)], AMBER, min(1.8, width * 0.2))


def cannon(s, x, y, width, length):
    """A fixed gun from x, y downwards."""
    s.tube([(x, y), (x, y + length)], width, STEEL)
    s.tube([(x, y), (x, y + length * 0.5)], width * 1.5, GUNMETAL, tone=0.1)
    s.tube([(x, y + length * 0.84), (x, y + length)], width * 1.35, GOLD)


@sprite(32, 32)
def mite(s):
    with s.mirror():
        s.hull("3,-8 14.6,-14 12,-2 5,5", ORANGE, "4,-2 14,-13")
        s.hull("6,-1 11.6,3 7,14.6 6.6,6 3,4", BONE, "7,2 8,9")
    s.hull(sym("0,-13 4.6,-8 6,0 3,8 0,12"), ORANGE, "0,-8 0,6", tone=0.08)
    s.lamp(sym("0,0.6 3.6,-1.6 2,3.4 0,6"), "#ffe066")


@sprite(44, 44)
def skiff(s):
    with s.mirror():
        thruster(s, 5, -19, 5.4, 17)
        cannon(s, 11, 0, 1.8, 13)
        s.hull("4,-11 16,-13 21,-5 19.6,17 15,3 4,5", CRIMSON, "5,-4 18,-4")
        s.hull("16,-19 21,-5 19.6,17 16.6,-3", BONE, "17,-12 19,8", lift=0.6)
        s.line("8,-10 8,2")
    s.hull(sym("0,-15 4.6,-10 6,1 3,13 0,21"), BONE, "0,-10 0,16", tone=0.05)
    s.hull(sym("0,-12 2.4,-8 0,-1"), CRIMSON, lift=0.3)
    s.lamp(sym("0,2 3.2,0.6 2,8 0,12"), AMBER)


@sprite(36, 54)
def wasp(s):
    s.tube("0,12 0,26", 2.8, STEEL, taper=0.3)
    with s.mirror():
        s.hull("4,2 14,3 16.6,11 12,20 12.4,10 5,8", GUNMETAL, "12,5 14,11", tone=0.2)
    s.dome(sym("0,-26 6.6,-19~ 8,-10~ 4,-1"), GOLD)
    for y, half in ((-18.5, 6.4), (-13, 7.6), (-7.5, 6.8)):
        s.fill(sym([(0, y + 1.6), (half, y - 1), (half, y + 1.4), (0, y + 4)]), INK, 0.85)
    s.hull(sym("0,-5 7,-3 8,4 4,9"), STEEL, "0,-1 0,5")
    s.hull(sym("0,5 6.4,8 5,15 0,20"), GOLD, "0,8 0,17", tone=0.08)
    with s.mirror():
        s.lamp("1.2,12 5,9 4,14 1.2,16", EMBER)


@sprite(64, 32)
def wasp_wing(s):
    """The right one; it turns about the picture's centre."""
    for outline in ("3,1 16,-1 26,4 22,9 12,7", "3,-1 15,-12 31,-14 27,-5 14,0"):
        s.fill(outline, s.linear((0, 0), (30, -10), (0, AMBER, 0.25), (1, "#ffe9b0", 0.7)), stroke="#ffd98a", width=0.7)
    s.line("3,-1 17,-7 31,-14", "#fff2cf")


@sprite(88, 56)
def kite(s):
    """A flying wing that sows bullets."""
    s.hull(sym("0,-27.4 2.4,-16 3,0"), BONE, "0,-26 0,0")
    with s.mirror():
        thruster(s, 9, -18, 6, 14)
        s.hull("4,-10 24,-9 41,-19 33,2 10,17", GUNMETAL, "6,2 34,-6")
        with s.at(15, -8), s.row(3, 5.6, -0.8):
            s.hull("0,5 1,-8 5.6,-3 4.6,4", BONE, "2,-6 2,4", lift=0.5)
        s.hull("5,-4 26,-4 43,-22 38,1 12,20 5,13", TEAL, "7,7 36,-3")
        s.hull("34,-12.6 43,-22 38,1 31,6", BONE, "42,-20 34,2", lift=0)
        s.neon("14,10.6 26,4", AMBER, 1)
        s.hull("5,12 11,15 6.6,27", BONE, "7,14 7,24")
    s.hull(sym("0,-14 6,-8 8,6 4,17 0,20"), BONE, "0,-8 0,14")
    s.vents(0, -6, 5, 3)
    s.lamp(sym("0,5 4.6,3 3,11 0,15"), AMBER)


@sprite(64, 60)
def mule(s):
    """A hauler; its green crates promise a pickup."""
    crate = Material("#3dbf72", "#0f5147", "#b6ffc4")
    s.plate(box(0, -8, 50, 6), GUNMETAL)
    s.plate(box(0, 7, 50, 6), GUNMETAL)
    with s.mirror():
        thruster(s, 6, -28, 9, 18)
        s.plate(box(21, 0, 20, 38, 4), STEEL, 1.4)
        with s.row(2, 0, 16):
            s.plate(box(21, -8, 15, 14, 2), crate, 1.5)
            s.neon("17.6,-6.6 21,-10 24.4,-6.6", MINT, 1.1)
    s.plate(sym("6,-19 10,-14 10,14 7,17"), BONE, 1.6)
    s.vents(0, -12, 9, 4, 2.4)
    s.hazard(0, 4, 16, 4)
    s.hull(sym("6,10 11,15 8,25 4,29"), BONE, "0,15 0,23", tone=0.06)
    s.lamp(sym("0,19 7,17 5,22.4 0,24"), AMBER)


@sprite(52, 52)
def mortar(s):
    with s.radial(3, 60):
        s.plate(sym("4,-25 7.6,-20 6,-8"), STEEL, 1.3)
        s.rivets("0,-21", 1)
    s.plate(ngon(6, 19.5, 30), GUNMETAL, 1.5)
    with s.radial(6):
        s.hull(arc(9, 17, -26, 26), COPPER, "-2,-12.6 2,-12.6", tone=0.08, lift=0.5)
    s.plate(circle(0, 0, 10), BONE, 1.6)
    s.pit(circle(0, 0, 7))
    s.lamp(star(3, 6, 2.4), EMBER, halo=0.8)


@sprite(34, 34)
def minelet(s):
    with s.radial(6):
        s.hull(sym("0,-16.4 3,-8 0,-5"), BONE, "0,-16 0,-6")
    s.hull(ngon(6, 11, 30), STEEL, "0,0", tone=-0.05)
    s.plate(ngon(3, 8.6), CARBON, 0.8, lift=0.4)
    s.lamp(ngon(3, 5.4), "#ffe066", halo=0.7)


def ore(s, radius, seed):
    """Loose rock. Its glowing veins set it apart from walls, which nothing breaks."""
    rust = Material("#9a6a55", "#46283a", "#e0b48a")
    s.fill(lump(radius * 0.8, seed), EMBER)
    s.glow(0, 0, radius, AMBER, 1)
    for i, size in enumerate((0.56, 0.48, 0.54, 0.45, 0.5)):
        position = polar(radius * (1.02 - size), i * 72 + seed * 9)
        chunk = lump(radius * size, seed + i, 7, 0.2).at(position.real, position.imag)
        s.plate(chunk, rust, radius * 0.17, tone=-0.03 * (i % 3))
    s.neon(poly("-0.5,-0.2 -0.2,-0.12 0,0.04 0.2,-0.1 0.34,-0.42").scaled(radius), AMBER, radius * 0.045)
    s.neon(poly("0,0.04 0.02,0.3 0.22,0.52").scaled(radius), AMBER, radius * 0.04)


@sprite(68, 68)
def boulder(s):
    ore(s, 32, 3)


@sprite(32, 32)
def drift_pebble(s):
    rust = Material("#9a6a55", "#46283a", "#e0b48a")
    s.plate(lump(15, 5, 7), rust, 4.4)
    s.neon("-8,-4 -2,-1 1,4 7,6", AMBER, 1)


@sprite(40, 40)
def drift_gyro(s):
    s.plate(ngon(8, 17, 22.5), GUNMETAL, 1.4)
    with s.radial(4):
        s.hull(sym("3,-19 8,-13 4,-7"), BONE, "0,-16 0,-10")
    s.plate(ngon(4, 11.5), PLUM, 1.6)
    s.lamp(sym("0,-3.4 7,0 0,3.4"), AMBER)
    s.fill(sym("0,-3 1.2,0 0,3"), INK)


@sprite(72, 72)
def drift_gyro_rotor(s):
    s.line(circle(0, 0, 23), INK, 4.4, 1, closed=True)
    s.neon(circle(0, 0, 23), AMBER, 1.3, closed=True)
    with s.radial(3):
        s.tube("0,-10 0,-24", 5, STEEL)
        s.hull("-13,-19 -9,-29 6,-34 25,-24 9,-25 4,-19", PLUM, "-7,-25 10,-29", tone=0.1)
        s.hull("9,-32.4 25,-24 9,-25", BONE, "9,-29 24,-24", lift=0)


@sprite(128, 104)
def bulwark(s):
    """A gunship that hangs on two ducted fans."""
    with s.mirror():
        thruster(s, 12, -50, 12, 30)
        cannon(s, 29, 18, 4, 26)
        s.plate("10,-24 40,-26 44,20 10,24", GUNMETAL, 1.5)
        s.hull("36,8 58,4 55,24 42,39", BONE, "47,12 44,30")
        s.hull("34,-26 48,-43 56,-22", BONE, "47,-38 45,-22")
        with s.at(43, -7):
            s.plate(ngon(8, 21.5, 22.5), CRIMSON, 2.4)
            s.pit(circle(0, 0, 15.5), bevel=1.2)
            s.glow(0, 0, 15, EMBER, 0.8)
        s.plate("10,-34 22,-28 25,14 31,20 22,32 10,30", CRIMSON, 2)
        s.vents(19.5, -18, 4, 6, 2.6)
    cannon(s, 0, 26, 7, 25)
    s.hull(sym("0,-44 9,-38 15,-16 16,16 9,36 0,41"), BONE, "0,-30 0,28")
    s.plate(sym("4,-32 7,-16 0,-11"), CRIMSON, 1.2)
    s.plate(ngon(6, 13).at(0, 6), GUNMETAL, 1.6)
    s.lamp(ngon(6, 8).at(0, 6), AMBER)
    s.lamp(sym("0,27 7,23 5,29 0,33"), AMBER)


@sprite(30, 30)
def bulwark_fan(s):
    with s.radial(5):
        s.hull("-1,-2 -3,-13.6 4.6,-12.6 2,-2", STEEL, "0,-3 -1,-13", lift=0)
    s.dome(circle(0, 0, 4), GOLD)


@sprite(52, 52)
def drift_sentry(s):
    """Turns as a whole to face the ship."""
    s.plate(ngon(12, 20, 15), GUNMETAL, 1.6)
    s.neon(circle(0, 0, 16.4), AMBER, 0.7, closed=True)
    with s.mirror():
        cannon(s, 5, 0, 3.4, 25)
        s.hull("7,-13 17,-18 21,-3 16,13 9,6", CRIMSON, "15,-11 15,5")
    s.hull(sym("5,-16 10,-8 8,7 0,13"), BONE, "0,-9 0,6", tone=0.05)
    s.lamp(sym("0,-1 5,-4 3.4,4 0,7"), AMBER)
