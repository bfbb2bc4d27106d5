"""The Lattice's keepers: optical instruments in white, purple and gold, with violet lenses."""

from kit import *

from .stage1 import cannon, thruster

ENAMEL = Material("#d9dcf0", "#5e5c98", "#ffffff")
ROYAL = Material("#7a3cd6", "#2e1670", "#c79cff")
LENS = "#d9a0ff"


def lens(s, x, y, radius, colour=LENS, sides=6):
    """A cut gem in a gold bezel."""
    with s.at(x, y):
        s.plate(ngon(sides, radius * 1.45), GOLD, radius * 0.2)
        s.lamp(ngon(sides, radius), colour, halo=0.6)
        with s.radial(sides):
            s.line([(0, -radius / 2), (0, -radius)], WHITE, 0.6, 0.6)
        s.line(ngon(sides, radius / 2), WHITE, 0.6, 0.7, closed=True)


@sprite(36, 36)
def lattice_glint(s):
    with s.mirror():
        s.hull("5,-4 17,-16 15,4 6,12", ENAMEL, "15,-12 8,7")
        s.hull("11,-10 17,-16 15.6,-2", GOLD, lift=0)
    s.hull(sym("0,-15 6.4,-3 0,17"), ROYAL, "0,-8 0,10", tone=0.12)
    s.lamp(sym("0,-5 3,0 0,8"), AMBER)


@sprite(56, 56)
def lattice_pylon(s):
    with s.radial(4, 45):
        s.hull(sym("0,-35 9,-20 6,-8"), GOLD, "0,-32 0,-12")
    s.plate(ngon(4, 26), GUNMETAL, 2)
    s.plate(ngon(4, 20), ROYAL, 2, tone=-0.2)
    s.neon(ngon(4, 23), LENS, 0.8, closed=True)


@sprite(28, 64)
def lattice_barrel(s):
    s.tube("0,6 0,-24", 7, STEEL)
    with s.mirror():
        s.hull("3,-4 10,-8 9,-22 4,-31 5,-20", ENAMEL, "7,-8 6,-26")
    with s.row(3, 0, -4.4):
        s.neon("-3,-13 3,-13", LENS, 1.3)
    lens(s, 0, 0, 7.4)


@sprite(64, 64)
def lattice_beacon(s):
    with s.radial(8):
        s.hull(sym("0,-31 5.6,-20 3,-10"), GOLD, "0,-29 0,-14")
    with s.radial(4, 22.5):
        s.plate(arc(14, 23, -38, 38), ROYAL, 1.6, tone=-0.08)
    s.plate(circle(0, 0, 14), CARBON, 1.6)


@sprite(40, 76)
def lattice_lancet(s):
    """A tuning fork that flies."""
    thruster(s, 0, -36, 9, 16)
    with s.mirror():
        s.hull("5,-20 18,-34 16,-8 8,-2", ROYAL, "9,-12 16,-28", tone=0.08)
        s.hull("3,-6 12,-12 13,12 6,37 5,12", ENAMEL, "9,-6 7,28")
    with s.row(3, 0, 6):
        s.neon("-4,8 4,8", LENS, 1.4)
    s.hull(sym("0,-27 7,-17 6,-2 0,5"), ENAMEL, "0,-20 0,0")
    lens(s, 0, -10, 4.4, sides=4)


@sprite(68, 64)
def lattice_prism(s):
    glass = Material("#a98cf0", "#3c3c9c", "#e8f6ff")
    with s.at(0, -6):
        s.hull(ngon(3, 33, 180), glass, "0,0")
        s.line(ngon(3, 17, 180), WHITE, 0.8, 0.7, closed=True)
        with s.radial(3, 180):
            s.hull(sym("0,-37 11,-17 5,-19 0,-14"), GOLD, "0,-34 0,-17")
        with s.radial(3):
            s.hull(sym("0,-25 10,-16 0,-12"), ENAMEL, "0,-22 0,-14")
        s.lamp(ngon(3, 9, 180), AMBER, halo=0.8)


@sprite(24, 40)
def lattice_sliver(s):
    s.hull("-2,-19 10,-8 2,19 -10,-3", Material("#a98cf0", "#3c3c9c", "#e8f6ff"), "-1,-10 1,10")
    s.hull("-2,-19 10,-8 0,-7 -10,-3", GOLD, lift=0)


@sprite(112, 56)
def lattice_shuttle(s):
    """Two spools on a beam, which pay out a net."""
    with s.mirror():
        thruster(s, 9, -26, 7, 14)
        s.hull("6,-10 34,-14 55,-24 48,-3 8,8", ENAMEL, "10,-2 48,-12")
        s.tube("22,8 44,8", 17, ROYAL, tone=0.05)
        with s.row(4, 4, 0):
            s.neon("27,1 27,15", LENS, 0.8)
        with s.row(2, 24, 0):
            s.hull(sym("0,-8 3.4,2 3.4,14 0,26").at(21, 0), GOLD, "21,-4 21,22")
    s.hull(sym("0,-19 12,-8 10,10 0,27"), ENAMEL, "0,-10 0,18")
    lens(s, 0, 1, 5.4, AMBER, 4)


@sprite(48, 48)
def lattice_tesser(s):
    s.hull(ngon(4, 23), ROYAL, "0,0", tone=0.05)
    with s.radial(4, 45):
        s.line("0,-9 0,-16", LENS, 1)
    lens(s, 0, 0, 8, AMBER, 4)


@sprite(84, 84)
def lattice_tesser_frame(s):
    with s.radial(4):
        s.tube("-26,-26 26,-26", 4, GOLD)
        s.neon("-12,-26 12,-26", LENS, 1.2)
    with s.radial(4):
        s.hull("12,-31 37,-37 31,-12 22,-14 22,-22 14,-22", ENAMEL, "24,-24 34,-34")


@sprite(60, 60)
def lattice_aegis(s):
    with s.mirror():
        thruster(s, 8, -27, 7, 14)
        s.hull("8,-14 22,-22 29,0 20,22 18,2 8,6", ROYAL, "22,-14 23,10", tone=0.06)
    cannon(s, 0, 8, 5, 21)
    s.hull(sym("0,-21 13,-12 14,6 0,18"), ENAMEL, "0,-10 0,8")
    lens(s, 0, -2, 6, AMBER)


@sprite(52, 32)
def lattice_mirror(s):
    """Faces outward, which is down."""
    with s.at(0, -34):
        s.plate(arc(30, 38, 150, 210), GOLD, 1.2)
        s.hull(arc(36, 48, 148, 212), Material("#a8c4e8", "#38508c", WHITE), "-14,41 14,41")
        s.neon(Shape([polar(47, a) for a in range(152, 209, 8)]), WHITE, 0.7)


@sprite(52, 52)
def lattice_node(s):
    with s.radial(6):
        s.hull("-7,-14 -5,-25 0,-20 5,-25 7,-14", ENAMEL, "-3,-17 3,-17")
    s.hull(ngon(6, 18, 30), ROYAL, "0,0")
    lens(s, 0, 0, 7, AMBER)


@sprite(144, 128)
def lattice_trident(s):
    with s.mirror():
        thruster(s, 13, -62, 13, 26)
        s.plate("10,-30 48,-18 52,8 10,10", GUNMETAL, 1.6)
        s.hull("14,-38 44,-44 71,-60 62,-20 40,-6 16,-8", ROYAL, "22,-22 62,-44", tone=0.05)
        s.neon("26,-16 40,-15 55,-25", LENS, 1.3)
        s.hull("36,-20 52,-30 66,-6 64,28 53,56 38,20", ENAMEL, "51,-14 52,40", lift=2)
        s.hull("47,40 60,38 53,56", GOLD, lift=0)
    s.hull(sym("6,20 9,40 0,63"), GOLD, "0,22 0,58")
    s.hull(sym("0,-54 15,-40 22,-8 14,26 0,36"), ENAMEL, "0,-36 0,22", lift=2)
    s.hull(sym("0,-46 7,-34 0,-20"), ROYAL)
    lens(s, 0, -2, 10, AMBER)
