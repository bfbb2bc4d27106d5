"""The Core's own guard: scarlet blades on white ceramic, lit by stolen sunlight."""

from kit import *

from .stage1 import cannon, thruster

SCARLET = Material("#e0262c", "#640c2c", "#ff9460")
CERAMIC = Material("#d8dcea", "#5c5c86", "#ffffff")
SOLAR = "#ffc83c"


@sprite(38, 42)
def core_spark(s):
    with s.mirror():
        s.hull("2,-4 17.6,-19 14,-1 4,11", SCARLET, "4,3 16,-16", tone=0.08)
    s.hull(sym("0,-14 5,-8 5,6 0,20"), CERAMIC, "0,-8 0,16")
    s.lamp(sym("0,-4 2.6,1 0,10"), SOLAR)


@sprite(66, 66)
def core_chaser(s):
    with s.mirror():
        thruster(s, 7, -30, 8, 16)
        s.hull("7,-18 24,-24 31,-8 28,31 20,0 7,2", SCARLET, "22,-14 27,22", lift=1.5)
        s.hull("9,-14 19,-17 19,-5 9,-3", CERAMIC)
        s.neon("26,-8 26,8", SOLAR)
    s.hull(sym("0,-24 7,-15 8,4 0,26"), CERAMIC, "0,-14 0,20", lift=1.5)
    s.lamp(sym("0,-6 4,1 0,14"), SOLAR)


@sprite(58, 96)
def core_rail(s):
    with s.mirror():
        s.hull("10,-28 27,-46 26,-14 12,2", CERAMIC, "14,-16 25,-38")
        s.tube("6,-6 6,34", 5, STEEL)
        s.hull("5,-4 15,-8 12,24 4,47", SCARLET, "10,0 6,40", lift=1.5)
    s.neon("0,-4 0,34", VIOLET, 2)
    with s.row(3, 0, 9):
        s.plate(box(0, 6, 15, 3.4, 1), GOLD, 0.7, lift=0.4)
    thruster(s, 0, -45, 11, 14)
    s.hull(sym("0,-38 12,-30 15,-12 7,0 0,2"), SCARLET, "0,-28 0,-8", tone=0.05, lift=2)
    s.lamp(sym("0,-27 6,-17 0,-6"), VIOLET)


@sprite(64, 64)
def core_bastion(s):
    with s.radial(4, 45):
        s.plate(box(0, -28, 20, 14, 3), GOLD, 1.6)
    s.plate(ngon(8, 28, 22.5), GUNMETAL, 3, tone=0.1, lift=2)
    s.pit(circle(0, 0, 20))
    s.neon(circle(0, 0, 22), EMBER, 1.2, closed=True)


@sprite(44, 72)
def core_bastion_guns(s):
    with s.mirror():
        cannon(s, 7, 4, 5.4, 30)
    s.hull(sym("8,-20 19,-10 18,8 8,17"), SCARLET, "-6,-3 6,-3", tone=0.05, lift=2)
    s.hull(sym("0,-22 6,-12 5,12 0,20"), CERAMIC, "0,-12 0,12")
    s.lamp(sym("0,-6 3,1 0,11"), SOLAR)


@sprite(68, 64)
def core_arc(s):
    """It fires to the right."""
    s.tube("-28,0 14,0", 22, STEEL)
    with s.at(0, 0, 90):
        with s.mirror():
            s.hull("10,26 26,20 30,-2 18,-22 7,-33 14,-8", SCARLET, "20,14 16,-18", lift=2)
        s.vents(0, 12, 16, 4, 4, SOLAR)
        s.plate(ngon(6, 13), CERAMIC, 2)
        s.lamp(sym("0,-22 7,-2 0,8"), VIOLET)


@sprite(48, 48)
def core_dynamo(s):
    s.plate(ngon(6, 22), CERAMIC, 3, lift=2)
    with s.radial(3):
        s.hull(sym("0,-23 6,-15 0,-8"), GOLD)
    s.lamp(ngon(3, 14, 180), SOLAR)


@sprite(104, 104)
def core_dynamo_vanes(s):
    s.line(circle(0, 0, 29), STEEL(0.45), 5, 1, closed=True)
    with s.radial(5):
        s.hull("-6,-18 -12,-36 6,-49 30,-41 10,-37 7,-18", SCARLET, "-2,-32 18,-43", tone=0.05, lift=0)
        s.neon("-1,-24 -3,-34 6,-41", SOLAR, 1.1)


@sprite(50, 50)
def core_charge(s):
    with s.radial(4):
        s.hull(sym("0,-24 5,-12 0,-6"), CERAMIC, "0,-22 0,-8")
    s.lamp(ngon(8, 14, 22.5), SOLAR)
    with s.radial(4, 45):
        s.hull("-3,-5 -9,-13 -6,-21 6,-21 9,-13 3,-5", SCARLET, "0,-18 0,-9")


@sprite(34, 60)
def core_torpedo(s):
    with s.mirror():
        s.hull("4,-20 16,-29 14,-12 5,-4", SCARLET, tone=0.08)
        s.hull("5,6 12,4 6,16", GOLD)
    thruster(s, 0, -28, 8, 10)
    s.tube("0,-20 0,12", 13, CERAMIC)
    s.hazard(0, -9, 13, 4)
    s.hull(sym("7,8 6,18 0,29"), SCARLET, "0,8 0,26")
    s.lamp(sym("0,-3 2.6,3 0,12"), SOLAR)


@sprite(132, 52)
def core_ram(s):
    s.tube("-52,0 52,0", 20, STEEL)
    with s.mirror():
        for y in (-14, 0, 14):
            s.hull([(52, y - 7), (65, y), (52, y + 7)], CERAMIC)
        s.plate(box(42, 0, 26, 48, 6), GUNMETAL, 3, tone=0.15, lift=2)
        s.vents(42, -12, 14, 5, 6, EMBER)
    s.plate(box(0, 0, 56, 42, 7), STEEL, 3, lift=2)
    for y in (-11, 0, 11):
        s.hazard(0, y, 48, 7)


@sprite(168, 156)
def core_frigate(s):
    with s.mirror():
        thruster(s, 17, -76, 17, 28)
        thruster(s, 52, -56, 13, 22)
        s.plate("14,-34 62,-38 62,14 14,26", GUNMETAL, 2)
        s.vents(31, -22, 12, 7, 5, EMBER)
        s.hull("60,-44 82,-62 80,4 62,58 56,14", CERAMIC, "72,-34 66,30", lift=2)
        s.hull("38,-42 64,-40 68,6 50,36 38,14", SCARLET, "52,-26 52,14", lift=2)
        s.hull("6,26 24,14 20,52 8,77", CERAMIC, "16,26 10,68", lift=2)
    s.neon("0,30 0,60", SOLAR, 2.4)
    s.hull(sym("0,-66 16,-58 28,-30 24,16 8,42 0,34"), SCARLET, "0,-44 0,20", tone=0.04, lift=3)
    s.hull(sym("0,-60 9,-44 0,-24"), CERAMIC)
    s.plate(sym("0,-26 14,-6 0,24"), GOLD, 2)
    s.lamp(sym("0,-18 8.4,-5 0,14"), SOLAR, halo=0.7)
