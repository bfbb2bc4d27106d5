"""The flight school's machines, in white and orange, and the gold of Caravan."""

from kit import *


@sprite(48, 48)
def mission_hoop(s):
    s.line(circle(0, 0, 19), INK, 6, 0.6, closed=True)
    s.neon(circle(0, 0, 19), MINT, 2.6, closed=True)
    with s.radial(4):
        s.plate(arc(15.5, 22.5, -13, 13), PEARL, 0.9, lift=0.4)


@sprite(40, 40)
def mission_target(s):
    s.plate(ngon(8, 19, 22.5), GUNMETAL, 1.6)
    for radius, material in ((14.5, ORANGE), (10, PEARL), (5.5, CRIMSON)):
        s.plate(circle(0, 0, radius), material, 0.8, tone=0.1, lift=0.3)


@sprite(48, 48)
def mission_armour(s):
    s.plate(box(0, 0, 44, 44, 9), STEEL, 3)
    with s.radial(4):
        s.plate("-9,-21 9,-21 6,-13 -6,-13", ORANGE, 1)
        s.rivets("14,14", 1)
    s.pit(circle(0, 0, 11))
    s.lamp(ngon(4, 8), AMBER)


@sprite(36, 36)
def mission_drone(s):
    with s.mirror():
        s.jet(5, -9, 4, -8, AMBER)
        s.hull("2,-9 16,-13 14,1 3,9", ORANGE, "3,-2 15,-8")
    s.hull(sym("0,-12 5,-8 5,5 0,16"), PEARL, "0,-8 0,12", tone=0.1)
    s.lamp(sym("0,0 3,-2 0,7"), AMBER)


@sprite(52, 52)
def mission_sentry(s):
    with s.mirror():
        s.jet(15, -15, 6, -10, AMBER)
        s.tube("15,-15 15,17", 8, STEEL, taper=0.6)
        s.plate("6,-13 23,-8 23,4 6,10", ORANGE, 1.4)
    s.tube("0,6 0,23", 5, GUNMETAL)
    s.plate(sym("0,-18 9,-14 11,4 5,14 0,14"), PEARL, 2)
    s.lamp(box(0, 3, 12, 4, 1), EMBER)


@sprite(56, 56)
def mission_emitter(s):
    with s.radial(6):
        s.hull("-6,-14 0,-27 6,-14", STEEL)
    s.plate(ngon(6, 19, 30), GUNMETAL, 2.4)
    s.pit(ngon(6, 12, 30))
    s.lamp(star(3, 10, 4, 180), VIOLET)


@sprite(44, 44)
def mission_key(s):
    s.plate(ngon(6, 21), GOLD, 2.6)
    s.pit(ngon(6, 14))
    s.lamp(sym("0,-10 5,-6~ 2.4,0 5,9 0,9"), AMBER, 0.8)


@sprite(36, 36)
def mission_ore(s):
    s.glow(0, 0, 17, AMBER, 0.6)
    for degrees, length in ((-48, 14), (52, 13), (0, 17)):
        with s.at(0, 7, degrees):
            s.hull(sym([(0, -length - 6), (5.5, -length + 1), (4, 5), (0, 8)]), GOLD, [(0, -length), (0, 4)], tone=0.12)


@sprite(44, 44)
def mission_mine(s):
    with s.radial(8):
        s.hull("-3.4,-12 0,-21 3.4,-12", CRIMSON, tone=0.1)
    s.dome(circle(0, 0, 13), CARBON, tone=0.1)
    for degrees in (45, -45):
        s.neon(poly("-6,0 6,0").turned(degrees), EMBER, 2)


@sprite(88, 36)
def mission_pavise(s):
    s.plate(sym("0,-9 40,-16 42,-4 26,10 0,16"), STEEL, 3)
    s.hazard(0, 1, 44, 8)
    with s.mirror():
        s.rivets("33,-7 27,2", 1)


@sprite(170, 130)
def mission_examiner(s):
    """An owl, for a teacher."""
    with s.mirror():
        s.jet(18, -42, 12, -20, AMBER)
        s.tube("18,-44 18,-10", 14, GUNMETAL)
        for feather in range(5):
            with s.at(26, -14, 4 + feather * 17):
                s.hull("0,-8 40,-13 %d,-4 42,5 0,7" % (57 - feather * 1.5), PEARL if feather % 2 else ORANGE, "4,0 50,-4")
        s.plate("14,-34 44,-36 56,-22 40,2 16,10", STEEL, 3)
        s.neon("24,-26 42,-27 48,-21", AMBER, 1.2)
        s.tube("12,30 12,58", 6, GUNMETAL)
    s.plate(sym("0,-40 18,-36 30,-12 28,22 14,44 0,50"), PEARL, 4, lift=2)
    s.vents(0, -28, 18, 4, 3.4)
    with s.mirror():
        s.plate(ngon(8, 14, 22.5).at(13, 12), GUNMETAL, 2)
        s.lamp("4,16 8,6 22,7 19,17", AMBER)
        s.hull("0,6 14,-6 36,-12 24,2", ORANGE)
    s.hull(sym("0,16 6,24 0,42"), GOLD)


@sprite(600, 600)
def mission_range(s):
    """The lines of a firing range, to be added as light."""
    for step, width, opacity in ((50, 0.8, 0.3), (150, 1.4, 0.6)):
        places = range(-300, 301, step)
        s.emit("".join(f"M{p},-300v600M-300,{p}h600" for p in places), "none", WHITE, width, opacity)
    for radius in (75, 112):
        s.line(circle(0, 0, radius), WHITE, 1.2, 0.5, closed=True)
    with s.mirror(), s.at(225, -255), s.row(3, 0, 22):
        s.line("-20,14 0,0 20,14", WHITE, 4, 0.5)


@sprite(36, 36)
def caravan_flier(s):
    with s.mirror():
        s.hull("2,-6 10,-16 17,-4 11,12 8,0 2,5", CRIMSON, "4,-3 14,-4", tone=0.05)
    s.hull(sym("0,-12 5,-4 4,6 0,16"), GOLD, "0,-8 0,12")
    s.lamp(sym("0,-1 2.6,-3 0,6"), EMBER)


@sprite(44, 44)
def caravan_crate(s):
    s.plate(box(0, 0, 41, 41, 5), COPPER, 2.6)
    s.pit(box(0, 0, 27, 27, 3))
    s.hull(ngon(4, 12), GOLD, tone=0.1)
    with s.radial(4):
        s.rivets("16,16", 0.8)


@sprite(84, 84)
def caravan_nugget(s):
    s.glow(0, 0, 41, AMBER, 0.7)
    with s.radial(7):
        s.hull(sym("0,-39 8,-26 5,0 0,0"), GOLD, "0,-32 0,-6")
    s.hull(ngon(7, 19, 25), CRIMSON, tone=0.15)
