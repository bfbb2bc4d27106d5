"""The Hive's mid-boss, the Mantis, and its Queen. A part drawn once is the right-hand one."""

from kit import *

from .stage4 import CHITIN, POLLEN, SABLE, SAP, WAX, abdomen, head, leg, wing

LEAF = ("#1c6a48", "#7cc832", "#f4f08a")
DUSK = ("#140c48", "#2c1c98", "#5a28b8", "#a03c90", "#ffb040")
BLAZE = ("#1c0828", "#480c34", "#84142c", "#c8381c", "#ffc040")


def mantis_body(s, eyes):
    with s.mirror():
        leg(s, "10,-22 58,-46 74,-88", 6, SAP)
        leg(s, "10,-10 62,-12 78,22", 6, SAP)
    abdomen(s, -14, -104, 23, 8, (SAP, CHITIN))
    s.hull(sym("0,-34 17,-24 11,4 26,22 13,46 0,50"), SAP, "0,-22 0,38", lift=2.5)
    s.hull(sym("0,-26 6,-8 0,6"), WAX)
    s.plate(sym("0,4 13,22 0,42"), SABLE, 1.6)
    s.lamp(sym("0,11 7.4,22 0,35"), eyes)
    with s.mirror():
        s.line(curve("5,66 16,92 40,102"), POLLEN(0.7), 1.4, 1)
        s.hull("3,76 13,70 11,86 2,96 6,84", WAX, "9,74 5,92")
    s.hull(sym("0,48 14,42 35,46 25,64 7,82 0,84"), SAP, "0,54 0,76", tone=0.06, lift=2.5)
    s.hull(sym("0,38 6,52 0,70"), POLLEN)
    with s.mirror():
        s.lamp("11,66 20,50 38,42 31,61", eyes)
        s.line("20,61 30,50", INK, 1.8, 1)


@sprite(320, 212)
def mantis(s):
    mantis_body(s, AMBER)
    with s.mirror():
        s.hull("3,-26 17,-24 36,-58 30,-102 10,-70", SAP, "10,-30 28,-94", tone=-0.04, lift=2)
        s.neon("16,-44 25,-62 25,-80", AMBER, 1.2)


@sprite(320, 212)
def mantis_display(s):
    """With its wings thrown open, to show the false eyes."""
    with s.mirror():
        for degrees, length in ((-44, 112), (-26, 140), (-7, 146), (14, 128)):
            wing(s, 8, -18, degrees, length, 44, panes=5, rows=3, tints=LEAF, opacity=0.75)
        with s.at(98, -44, -18):
            s.plate("-34,0 0,-19~ 34,0 0,19~", CHITIN, 3, lift=2)
            s.lamp("-22,0 0,-11~ 22,0 0,11~", AMBER)
            s.fill(sym("0,-11 4,0 0,11"), INK)
    mantis_body(s, EMBER)


@sprite(76, 140)
def mantis_scythe(s):
    s.tube("-34,-50 14,-56", 10, SAP, taper=1.3)
    for i in range(5):
        s.hull(poly("8,-40 -12,-27 9,-28").at(i * 0.6, i * 11), WAX, lift=0.4)
    s.hull("4,-64 22,-67 35,-26 28,18 12,18 4,-24", SAP, "16,-54 21,10", lift=2)
    s.lamp("17,-42 24,-28 22,-6 16,-24", AMBER)
    s.hull("14,10 33,8 28,36 4,58 -34,68 -6,47 -12,43 4,36 0,30 12,26", WAX, "24,22 -6,56", tone=0.06, lift=2)
    s.dome(circle(22, 14, 9), CHITIN, tone=0.1)


def queen_front(s, eyes):
    """The legs, ruff, thorax and crowned head."""
    with s.mirror():
        leg(s, "24,-4 84,-36 106,-84", 9)
        leg(s, "26,14 88,14 108,58", 9)
        leg(s, "22,34 66,66 54,128", 9)
    with s.at(0, 22):
        with s.radial(11, -100, 20):
            s.hull(sym("0,-62 9,-44 4,-20"), WAX, "0,-56 0,-24", lift=1.5)
    with s.mirror():
        s.hull("22,-2 52,-8 72,-26 64,16 44,44 22,44", CHITIN, "34,22 60,-6", tone=0.08, lift=2.5)
        s.neon("43,30 56,12 61,-6", eyes, 1.4)
    s.dome(sym("0,-20 26,-12~ 37,16~ 26,48~ 0,58"), CHITIN, tone=0.04, lift=3)
    s.plate(ngon(6, 25).at(0, 14), POLLEN, 3.4, lift=2.5)
    s.lamp(ngon(6, 16).at(0, 14), eyes, halo=0.8)
    with s.at(0, 14), s.radial(3):
        s.line("0,0 0,-16", WHITE, 0.8, 0.7)
    with s.mirror():
        s.hull("7,100 27,88 32,112 20,132 4,143 15,124 8,120 17,113", WAX, "23,98 16,130", lift=2)
    with s.at(0, 92):
        with s.radial(2, -68, 136):
            s.hull(sym("0,-52 8,-30 5,-12"), POLLEN, "0,-46 0,-14", lift=2)
        with s.radial(2, -35, 70):
            s.hull(sym("0,-56 8,-32 5,-12"), POLLEN, "0,-50 0,-14", lift=2)
        s.hull(sym("0,-54 9,-32 5,-12"), POLLEN, "0,-48 0,-14", tone=0.08, lift=2)
    s.hull(sym("0,70 18,68 32,80 24,100 9,116 0,119"), SABLE, "0,80 0,108", tone=0.2, lift=2.5)
    s.hull(sym("0,66 8,80 3,102 0,110"), POLLEN, "0,72 0,104")
    with s.mirror():
        s.lamp("7,101 14,84 34,74 26,95", eyes, halo=0.6)
        s.line("16,96 24,83", INK, 2, 0.9)


@sprite(224, 296)
def queen(s):
    with s.mirror():
        for x, y in ((28, -116), (43, -92), (50, -66)):
            s.hull([(x - 10, y - 2), (x + 20, y - 22), (x + 2, y + 16)], WAX)
    abdomen(s, -8, -144, 56, 9)
    with s.mirror():
        for x, y in ((17, -107), (26, -78), (30, -50)):
            s.lamp(ngon(6, 7).scaled(1.3, 0.8).at(x, y), LIME, halo=0.4)
    with s.row(4, 0, 26):
        s.hull(sym("0,-140 7,-120 0,-110"), CHITIN, tone=0.12, lift=1.5)
    queen_front(s, LIME)


@sprite(224, 296)
def queen_enraged(s):
    """Her egg sac is gone, and the sting is bare."""
    s.glow(0, -64, 76, EMBER, 0.9)
    s.hull(sym("0,-147 9,-96 0,-80"), WAX, "0,-140 0,-86")
    s.lamp(sym("0,-112 18,-84 25,-50 14,-14"), EMBER)
    with s.mirror():
        for y, half in ((-98, 26), (-80, 38), (-62, 46), (-44, 48)):
            s.hull([(3, y + 6), (half * 0.6, y - 2), (half + 8, y - 20), (half, y + 6), (4, y + 14)], POLLEN,
                   [(8, y + 9), (half, y - 4)], lift=1.5)
    queen_front(s, EMBER)


def wings(s, beat, tints):
    with s.mirror():
        wing(s, 26, 48, 22 + beat * 0.5, 160, 58, 6, 3, tints, 0.62)
        wing(s, 26, 36, -4 + beat * 0.8, 226, 72, 8, 4, tints, 0.66)
        wing(s, 26, 24, -27 + beat, 250, 80, 9, 4, tints, 0.7)


for frame in range(3):
    sprite(540, 290, f"queen_wings_{frame + 1}")(lambda s, beat=frame * 3: wings(s, beat, DUSK))
    sprite(540, 290, f"queen_blaze_{frame + 1}")(lambda s, beat=frame * 5: wings(s, beat, BLAZE))


@sprite(64, 64)
def queen_guard(s):
    """A soldier whose head is a shield."""
    with s.mirror():
        wing(s, 3, -6, -32, 30, 13, panes=2, opacity=0.8)
    abdomen(s, -4, -30, 9, 4)
    s.hull(sym("0,-6 14,-3 30,-9 27,11 13,24 0,31"), WAX, "0,4 0,22", lift=2)
    s.hull(sym("0,-9 6,4 0,26"), CHITIN, tone=0.1)
    with s.mirror():
        s.lamp("8,14 12,6 23,2 19,11", LIME, halo=0.3)


@sprite(60, 68)
def queen_cell(s):
    """A brood cell, with its grub curled inside."""
    s.plate(ngon(6, 32), WAX, 3, lift=2)
    s.lamp(ngon(6, 24), "#e08a14", halo=0)
    with s.radial(6, 150, 38):
        s.dome(ellipse(0, -11, 6, 7.5), WAX, tone=0.1, lift=0.4)
    with s.at(1, -10, -70):
        head(s, 2, 6.5)
    s.fill("-19,-11 0,-22 8,-17 -19,2", WHITE, 0.22)
