"""Outer Drift's mid-boss, the Harrier, and its boss, the carrier. A part drawn once is the right-hand one."""

from kit import *

from .stage1 import cannon, thruster

# Darker than the small raiders, since bullets must stand out against a boss.
OXBLOOD = Material("#ae2233", "#4c0f2e", "#e0563f")
IVORY = Material("#aea08e", "#544659", "#e6dac0")
SCORCHED = Material("#6b5a62", "#2c2238", "#b09a8c")


@sprite(96, 140)
def harrier(s):
    with s.at(0, -18), s.radial(5, -36, 18):
        s.hull(sym("0,-51 6,-38 3,-8"), OXBLOOD, "0,-48 0,-10")
        s.hull(sym("0,-51 4.6,-41 0,-37"), GOLD, "0,-50 0,-38", lift=0)
    with s.mirror():
        thruster(s, 17, -44, 12, 34)
        cannon(s, 22, 14, 4.4, 34)
        s.plate("8,-22 38,-20 44,-4 34,20 8,26", GUNMETAL, 2)
        s.hull("18,-24 37,-28 47,-10 38,12 22,18", OXBLOOD, "26,-16 36,-4")
        s.neon("27,6 35,3 40,-8", AMBER, 1.2)
    s.hull(sym("0,-46 11,-36 23,-8 19,18 10,32"), IVORY, "0,-32 0,22")
    with s.mirror():
        s.line("4,-30 13,-24 17,-8")
    s.plate(sym("0,-27 14,-6 0,17"), GUNMETAL, 2)
    s.lamp(sym("0,-19 8.6,-6 0,9"), AMBER, halo=0.7)
    s.hull(sym("0,44 7,46 5,58 0,69"), GOLD, "0,44 0,68")
    s.hull(sym("0,22 15,14 15,34 8,49 0,54"), IVORY, "0,26 0,50", tone=0.08)
    s.hull(sym("0,16 4,26 0,44"), OXBLOOD, "0,18 0,42")
    with s.mirror():
        s.lamp("4,42 12.4,32 11,40 5,46", EMBER)


@sprite(140, 110)
def harrier_wing(s):
    for i in range(6):
        with s.at(-38 + i * 11, 6 + i * 2.4, 2 + i * 8.5):
            length = 44 + i * 5.4
            s.hull(sym([(0, -length), (7.4, 14 - length), (5, 0)]), OXBLOOD, [(0, 2 - length), (0, 0)], tone=i * 0.012)
            s.hull(sym([(0, -length), (5.8, 11 - length), (0, 16 - length)]), GOLD, [(0, -length), (0, 15 - length)], lift=0)
    for i in range(6):
        with s.at(-38 + i * 11.5, 10 + i * 2.4, 6 + i * 9):
            s.hull(sym("0,-31 6.4,-20 5,0"), IVORY, "0,-29 0,0", tone=-0.05)
    cannon(s, -6, 22, 5, 30)
    s.plate("-53,-6 -20,2 22,10 22,26 -14,28 -53,14", GUNMETAL, 1.6)
    s.hull("-46,6 -12,15 18,12 53,-4 36,24 14,38 -16,32", IVORY, "-26,18 24,24", tone=0.06)
    s.hull("30,6.6 53,-4 36,24 27,30", OXBLOOD, "52,-3 29,20", lift=0)
    s.plate(ngon(6, 12).at(-6, 21), GUNMETAL, 1.5)
    s.lamp(ngon(6, 7).at(-6, 21), AMBER)


@sprite(30, 56)
def harrier_quill(s):
    with s.mirror():
        s.hull("2,-14 14,-20 10,4 2,14", OXBLOOD, "4,4 13,-18")
    s.hull(sym("0,-27 6,-10 5,12 0,27"), GOLD, "0,-24 0,24")
    s.lamp(sym("0,-8 3,0 0,10"), EMBER)


def carrier_frame(s):
    with s.mirror():
        thruster(s, 54, -112, 20, 50)
        thruster(s, 21, -128, 28, 56)
        s.plate("0,-96 50,-92 78,-60 80,30 56,66 40,104 0,112", GUNMETAL, 2.5)
        for x in (62, 68, 74):
            s.tube([(x, -52), (x, 30)], 4.4, COPPER if x == 68 else STEEL, tone=-0.1)
        with s.row(4, 0, 22):
            s.plate(box(68, -44, 21, 5, 1), GUNMETAL, 1, tone=0.1)
    s.pit(box(0, 76, 46, 66, 6), bevel=2)
    s.glow(0, 78, 34, EMBER, 0.9)
    cannon(s, 0, 44, 17, 78)
    with s.row(4, 0, 7):
        s.neon("-9,56 9,56", AMBER, 1.6)


def carrier_reactor(s, colour):
    s.plate(ngon(8, 42, 22.5), STEEL, 3, lift=3)
    with s.radial(8):
        s.plate(sym("6,-42 8,-36 5,-28"), GOLD, 1.2)
    s.pit(circle(0, 0, 29), bevel=2)
    s.lamp(ngon(8, 22, 22.5), colour, halo=0.8)
    with s.radial(8, 22.5):
        s.line("0,-11 0,-22", "#fff2cf", 0.7, 0.6)
    s.line(ngon(8, 11, 22.5), "#fff2cf", 0.7, 0.7, closed=True)


def carrier_bridge(s, material):
    s.plate(sym("16,-110 28,-94 26,-56 14,-44"), material, 3, lift=3)
    s.hull(sym("0,-120 9,-100 17,-76 12,-58 0,-51"), OXBLOOD, "0,-104 0,-66", lift=2)
    s.lamp(sym("0,-68 12,-74 9,-64 0,-59"), AMBER)
    with s.mirror():
        s.vents(20.5, -92, 5, 4, 3)


@sprite(180, 260)
def carrier(s):
    carrier_frame(s)
    with s.mirror():
        s.plate("28,-96 52,-90 62,-70 58,-42 28,-52", OXBLOOD, 2.6, lift=2)
        s.vents(44, -80, 16, 6, 3.6)
        s.plate("24,-50 59,-38 62,22 46,52 24,40", IVORY, 3, lift=2)
        s.line("44,-40 47,-16 60,-12")
        s.line("34,40 47,20 60,16")
        s.neon("54,-6 55,10", AMBER, 1.4)
        s.rivets("53,-32 45,42", 0.9)
        s.hull("58,-84 74,-104 88,-62 84,-36 64,-50", IVORY, "74,-92 76,-52", lift=2)
        s.hull("50,54 66,24 87,14 80,52 52,88", OXBLOOD, "76,30 58,66", lift=2)
        s.neon("62,62 75,46", AMBER, 1.3)
    carrier_bridge(s, IVORY)
    carrier_reactor(s, AMBER)


@sprite(180, 260)
def carrier_stripped(s):
    """The hull with its armour blown off."""
    carrier_frame(s)
    with s.mirror():
        s.pit("26,-88 52,-84 57,-40 57,26 44,54 26,40", bevel=1.5)
        s.glow(44, -56, 34, EMBER, 1)
        s.glow(44, 26, 30, EMBER, 1)
        with s.row(9, 0, 13):
            s.tube("26,-76 57,-70", 4, STEEL, tone=-0.12)
        s.hull("58,-84 70,-96 73,-78 82,-72 80,-52 71,-56 64,-48", SCORCHED, "68,-84 74,-62", lift=2)
        s.neon("70,-95 73,-78 81,-72", EMBER, 1.2)
        s.hull("46,58 62,30 68,42 79,38 72,60 48,90", OXBLOOD, "68,48 54,72", tone=-0.12, lift=2)
        s.neon("62,31 68,42 78,38", EMBER, 1.2)
        s.hull("24,48 42,58 38,100 30,92 25,112", SCORCHED, "32,60 31,92", lift=2)
        s.neon("38,99 30,92 25,111", EMBER, 1.2)
    carrier_bridge(s, SCORCHED)
    carrier_reactor(s, EMBER)


@sprite(500, 200)
def carrier_wings(s):
    """The span behind the hull, on which hangars and batteries sit."""
    with s.mirror():
        thruster(s, 166, -62, 16, 40)
        s.plate("40,-50 150,-44 214,-14 218,34 150,30 40,40", GUNMETAL, 2.5, lift=0)
        s.pit("78,-34 146,-30 146,20 78,26", bevel=1.5)
        s.glow(112, -4, 36, EMBER, 0.8)
        with s.row(3, 22, 0):
            s.tube("80,-34 100,22", 4, STEEL, tone=-0.1)
            s.tube("100,-32 80,24", 4, STEEL)
        s.tube("60,-40 170,-35", 6, STEEL)
        s.tube("60,30 170,24", 6, COPPER)
        with s.at(160, -26), s.row(3, 17, 8):
            s.hull("0,6 14,-40 20,-24 17,14", OXBLOOD, "14,-34 9,8", lift=1.5)
        s.plate("144,-36 176,-32 226,-2 230,44 204,62 168,56 144,30", IVORY, 3, lift=2)
        s.line("150,-14 176,-12 222,14")
        s.hazard(164, -23, 26, 5)
        s.pit(ngon(8, 27, 22.5).at(190, 28), bevel=2)
        s.glow(190, 28, 22, EMBER, 0.7)
        s.hull("226,-60 242,-14 248,40 230,98 228,50 220,0", OXBLOOD, "231,-20 237,50", lift=2)
        s.neon("235,0 238,38", AMBER, 1.5)


@sprite(72, 190)
def carrier_hangar(s):
    with s.mirror():
        thruster(s, 13, -93, 17, 34)
    s.plate(sym("22,-72 32,-58 32,70 22,84"), GUNMETAL, 2, tone=0.08)
    deck = sym("18,-20 20,86")
    s.fill(deck, s.linear((0, -20), (0, 86), (0, "#ffb347"), (0.18, "#a8452c"), (0.55, "#33243c"), (1, "#232842")),
           stroke=INK)
    with s.row(5, 0, 15):
        s.neon("-7,10 0,16 7,10", AMBER, 1.3)
    s.hazard(0, 83, 40, 5)
    with s.mirror():
        s.line("14,-10 15.4,78", "#e8eeff", 0.7, 0.5)
        s.plate("20,-24 35,-30 35,62 26,94 21,82", IVORY, 2.2, lift=2)
        s.fill("22.6,40 32.8,34 32.8,46 22.8,52", OXBLOOD(0.48))
        s.vents(28, -12, 5, 8, 3.4)
    s.plate(sym("18,-76 30,-60 30,-22 20,-8 12,-16"), OXBLOOD, 2.8, lift=2.5)
    s.hull(sym("7,-68 14,-56 14,-34 7,-25"), IVORY, "0,-58 0,-36", lift=1.5)
    s.lamp(box(0, -46, 6, 22, 2), AMBER)


@sprite(50, 110)
def carrier_jaw(s):
    """Half of the prow, which opens on the main gun."""
    with s.row(4, 0, 14):
        s.hull("-14,-28 -24,-20 -14,-16", STEEL)
    s.hull("-19,-44 4,-54 23,-34 18,10 -2,42 -19,54", IVORY, "2,-34 -6,30", tone=0.03, lift=2)
    s.hull("-19,26 16,13 -2,42 -19,54", OXBLOOD, "-6,26 -12,42", lift=0)
    s.line("-17,-14 0,-18 19,-12")
    s.lamp("-2,4 14,-8 12,2 -2,10", AMBER)


@sprite(52, 52)
def carrier_battery(s):
    with s.mirror():
        cannon(s, 7, 0, 4.4, 25)
    s.plate(sym("9,-21 20,-11 20,5 12,14"), OXBLOOD, 2.2, lift=1.5)
    s.hull(sym("5,-17 9,-8 7,9 0,16"), IVORY, "0,-11 0,8")
    s.lamp(sym("0,1 4.6,-2 3,6 0,9"), AMBER)
    with s.mirror():
        s.vents(14.4, -8, 4, 4, 2.6)


@sprite(44, 44)
def carrier_cell(s):
    """A fuel cell torn loose, which circles the bare core."""
    with s.radial(4, 45):
        s.hull(sym("0,-27 7,-15 5,-8"), IVORY, "0,-25 0,-10")
    s.plate(ngon(8, 15, 22.5), OXBLOOD, 2)
    s.pit(ngon(4, 12))
    s.lamp(ngon(4, 8.6), AMBER, halo=0.7)


@sprite(64, 64)
def carrier_iris(s):
    with s.radial(6):
        s.hull("-8,-29 8,-29 13,-19 2,-14 1,-21", GUNMETAL, "0,-25 7,-21", tone=0.12)


@sprite(128, 128)
def carrier_halo(s):
    s.glow(0, 0, 64, "#ff8a3c", 0.55)
