"""The Lattice's mid-boss, the Sextant, and its boss, the Orrery. A part drawn once is the right-hand one."""

from kit import *

from .stage1 import thruster
from .stage3 import ENAMEL, LENS, ROYAL, lens


@sprite(130, 160)
def sextant(s):
    with s.mirror():
        thruster(s, 16, -76, 15, 30)
        s.hull("18,-40 44,-58 63,-76 56,-28 30,0", ROYAL, "30,-26 56,-62", tone=0.05, lift=2)
        s.hull("48,-62 63,-76 58,-42", GOLD, lift=0)
        s.hull("22,-6 48,-22 54,18 30,58 22,30", ENAMEL, "42,-6 32,42", lift=2)
        s.neon("45,2 46,16 36,36", LENS, 1.3)
    s.hull(sym("9,30 12,52 0,79"), GOLD, "0,34 0,74")
    s.hull(sym("0,-68 20,-50 33,-12 22,30 0,50"), ENAMEL, "0,-44 0,30", lift=2.5)
    s.hull(sym("0,-62 9,-48 0,-36"), ROYAL)
    s.plate(ngon(12, 28).at(0, -6), GUNMETAL, 2)
    lens(s, 0, -6, 15, AMBER)


@sprite(340, 190)
def sextant_arc(s):
    """The graduated limb that hangs beneath it."""
    with s.at(0, -100):
        with s.radial(4, 180 - 54, 36):
            s.tube("0,-70 0,-164", 8, STEEL)
            s.hull(sym("0,-146 8,-116 0,-84"), ROYAL, "0,-140 0,-90")
        s.plate(arc(100, 108, 124, 236), GOLD, 1.4)
        s.plate(arc(158, 184, 120, 240), ENAMEL, 2.4, lift=2)
        s.plate(arc(180, 189, 119, 241), GOLD, 1.4)
        with s.radial(29, 124, 4):
            s.line("0,-170 0,-179", INK, 1.1)
        with s.radial(6, 130, 20):
            lens(s, 0, -175, 8, sides=4)


@sprite(64, 88)
def sextant_scope(s):
    with s.mirror():
        s.hull("8,-26 24,-43 30,-8 22,26 14,8", ENAMEL, "22,-30 22,12", lift=1.5)
        s.hull("24,8 22,26 16,42 15,14", GOLD)
    s.hull(sym("0,-38 15,-22 17,10 0,28"), ROYAL, "0,-22 0,12", tone=0.05, lift=1.5)
    s.vents(0, -24, 10, 3, 3, LENS)


def orrery_heart(s, colour):
    s.plate(ngon(12, 55, 15), GOLD, 3, lift=3)
    s.pit(circle(0, 0, 47), bevel=2)
    s.lamp(ngon(12, 41, 15), colour, halo=0.7)
    with s.radial(12, 15):
        s.line("0,-41 5.4,-20 20.5,-35.5", WHITE, 0.8, 0.55)
    s.line(ngon(12, 21), WHITE, 0.8, 0.6, closed=True)


@sprite(170, 170)
def orrery(s):
    s.plate(ngon(12, 74), GUNMETAL, 2)
    with s.radial(6, 30):
        s.hull(sym("0,-78 17,-64 10,-46"), ROYAL, "0,-72 0,-50", tone=0.08)
    with s.radial(6):
        s.hull(sym("0,-84 20,-70 18,-48"), ENAMEL, "0,-78 0,-56", lift=2)
        s.neon("-8,-65 0,-70 8,-65", LENS, 1.4)
    orrery_heart(s, AMBER)


@sprite(170, 170)
def orrery_bare(s):
    """The captive star, with its casing gone."""
    s.glow(0, 0, 85, AMBER, 1)
    with s.radial(12):
        s.hull(sym("0,-70 7,-54 4,-44"), GOLD, "0,-68 0,-46", tone=0.1)
    with s.radial(6, 15):
        s.hull("-3,-84 7,-66 5,-46 -6,-48 -9,-64", ENAMEL, "-2,-78 0,-52", tone=-0.15)
    orrery_heart(s, "#ffd060")
    s.glow(0, 0, 46, WHITE, 1)


@sprite(100, 100)
def orrery_iris(s):
    with s.radial(6):
        s.hull("-14,-46 12,-46 22,-32 5,-25 1,-35", GUNMETAL, "-2,-41 13,-33")
    s.hull(star(3, 15, 6), CARBON, "0,0", lift=0)


@sprite(240, 240)
def orrery_gear(s):
    with s.radial(6):
        s.tube("0,-60 0,-100", 9, STEEL)
    with s.radial(36):
        s.plate(sym("2.4,-118 4.6,-108"), GOLD, 1, lift=0)
    with s.radial(6):
        s.plate(arc(97, 110, -30, 30), GOLD, 1.8, tone=-0.14, lift=0)
        s.plate(arc(92, 106, -15, 15), ROYAL, 1.8, tone=-0.15)
        s.neon("-14,-98 0,-99 14,-98", LENS, 1.3)


@sprite(340, 340)
def orrery_ring(s):
    """The track that the emitters ride."""
    s.line(circle(0, 0, 146), INK, 24, 1, closed=True)
    s.line(circle(0, 0, 146), CARBON(0.5), 21, 1, closed=True)
    s.neon(circle(0, 0, 139), LENS, 1.5, closed=True)
    with s.radial(12):
        s.hull(sym("0,-169 6,-156 0,-140"), GOLD, "0,-166 0,-144", tone=-0.1)
    with s.radial(12, 15):
        s.plate(arc(143, 159, -12, 12), GUNMETAL, 2, tone=0.06)
        with s.radial(5, -8, 4):
            s.line("0,-149 0,-155", GOLD(0.6), 1, 1)


@sprite(170, 300)
def orrery_vane(s):
    """A wing of mirrors."""
    for angle, length in ((38, 168), (122, 150), (58, 160), (101, 148), (79, 152)):
        with s.at(-76, 0, angle):
            s.hull(sym([(0, -length), (19, 34 - length), (7, -20)]), ROYAL, [(0, 6 - length), (0, -24)], -0.16, 2)
            s.hull(sym([(0, -length), (14, 25 - length), (0, 38 - length)]), GOLD, [(0, -length), (0, 36 - length)])
            s.neon([(0, 48 - length), (0, -50)], LENS, 1.3)
    with s.at(-76, 0):
        s.plate(arc(56, 68, 28, 132), GOLD, 1.8)


@sprite(64, 84)
def orrery_emitter(s):
    """Points outward, which is down."""
    with s.mirror():
        s.hull("8,-18 22,-38 31,-10 20,10", ROYAL, "22,-30 22,0", tone=0.08, lift=1.5)
    s.tube("0,0 0,32", 10, STEEL)
    with s.row(3, 0, 6):
        s.neon("-4.6,17 4.6,17", LENS, 1.7)
    with s.mirror():
        s.hull("5,2 20,-6 20,16 8,41 9,18", ENAMEL, "15,2 11,30", lift=1.5)
    s.hull(sym("0,-32 15,-20 17,0 0,14"), ENAMEL, "0,-18 0,0", lift=1.5)
    lens(s, 0, -8, 8.6)


@sprite(52, 52)
def orrery_moon(s):
    with s.radial(3):
        s.hull("-10,-15 -4,-25 19,-17 8,-14", GOLD, "-4,-20 14,-17")
    s.hull(ngon(6, 17), ENAMEL, "0,0")
    lens(s, 0, 0, 7, AMBER, 3)


@sprite(24, 44)
def orrery_ray(s):
    s.hull(sym("0,-21 10,-6 0,21"), ROYAL, "0,-16 0,16", tone=0.15)
    s.lamp(sym("0,-9 4,-2 0,13"), LENS)


@sprite(128, 128)
def orrery_corona(s):
    s.glow(0, 0, 64, "#ff9a3c", 0.45)
    s.fill(star(12, 63, 26), s.radiant((0, 0), 63, (0.2, "#ffd08a", 0), (0.42, "#ffd08a", 0.5), (1, "#ff7a3c", 0)))
