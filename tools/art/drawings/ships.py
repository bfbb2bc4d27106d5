"""The player's ships, pointing up, and what they fire."""

from kit import *


def engine(s, x, top, bottom, width):
    s.tube([(x, bottom - 2), (x, bottom + 1.2)], width * 0.85, GUNMETAL, taper=0.8)
    s.tube([(x, bottom - 1), (x, top)], width, STEEL, taper=0.7)
    s.neon([(x - width * 0.22, bottom + 1), (x + width * 0.22, bottom + 1)], CYAN, 1)


@sprite(40, 40)
def kestrel(s):
    """A hawk: feathered wings that sweep forwards."""
    with s.mirror():
        s.tube("9.5,2 9.5,-9", 1.7, STEEL)
        s.hull("5,7 12,7 15.5,16.5 8,13", COBALT, "6,8 15.5,16.5")
        s.hull("6,3 15,2 19,11 10,9.5", AZURE, "7,5 19,11", tone=-0.08)
        s.hull("3,-4 11,0 16,-3 18.6,-12 19.2,1 13,7 3,9", PEARL, "3,3 17,1")
        s.hull("15.4,-2.6 18.6,-12 19.2,1 16,4", AZURE, "18.6,-12 17,2", lift=0)
        s.neon("7.5,2.6 11.6,3.6 14,2", CYAN, 0.7)
        engine(s, 4.2, 3, 16.5, 4.4)
        s.hull("2,-11 7,-5.5 6.4,-3.5 2,-5", COBALT, "2,-8 7,-5")
    s.hull(sym("0,-19.4 2.4,-13 4.2,-3 4.8,4 2.2,11 0,16"), PEARL, "0,-16 0,12", tone=0.08)
    s.hull(sym("0,4 1.6,6 0,14"), COBALT, "0,5 0,12", lift=0.4)
    s.dome(sym("0,-10 2.1,-4~ 1.9,0.5~ 0,2.6"), AZURE, gloss=0.9, lift=0.4)
    s.glow(0, -2, 6, CYAN, 0.45)


@sprite(40, 44)
def lancer(s):
    """A rail gun with wings."""
    s.glow(0, -11, 9, CYAN, 0.6)
    s.neon("0,-17 0,0", CYAN, 1.1)
    with s.mirror():
        s.hull("4,-3 9,4 18.6,14 18,20.5 12,15.5 4,14", PEARL, "5,6 18,17")
        s.hull("13.6,8.6 18.6,14 18,20.5 13.6,16.6", GOLD, "14,12 18,18", lift=0)
        s.hull("11,1 12.6,8 12.2,17 9.8,15 9.6,7", COBALT, "11,3 11,15")
        s.hull("2.2,-21.4 5,-12 5.2,-6 7.4,-2 7,9 1.6,6 1.6,-12", PEARL, "3,-17 4.4,6", tone=0.06)
        s.fill("2,-11 4.9,-9.4 5,-7.6 2,-9.2", GOLD(0.55))
        s.vents(5.6, 0.5, 1.4, 3, 1.6)
    engine(s, 0, 8, 19, 7.5)
    s.hull(sym("0,-6 3.4,-1 4.6,9 2,14 0,17"), COBALT, "0,-3 0,14")
    s.dome(sym("0,-3 2,2~ 1.8,6~ 0,8.4"), AZURE, gloss=0.9, lift=0.4, tone=0.1)
    s.glow(0, 3, 6, CYAN, 0.45)


@sprite(42, 40)
def warden(s):
    """A crescent shield around a reactor."""
    with s.mirror():
        engine(s, 5, 6, 16.5, 4.8)
        s.plate("3,-2 14,-4 15,6 3,8", GUNMETAL, 0.7)
        s.neon("6,2.4 12,1.4", CYAN, 0.9)
        s.plate("9.5,-16.5 17,-9.5~ 20,1~ 17.4,10.5~ 11,16 9,10.4 12,5~ 12.8,-1~ 12,-8~", PEARL, 0.9)
        s.dome("14.6,-9 18,-1~ 17,7~ 13,12.4 15,5~ 15.6,-2~", TEAL, lift=0, gloss=0, tone=0.12)
        s.line("12.6,-5 18.4,-6.4")
    s.hull(sym("0,-18 3,-14 4.4,-7 7.4,-2 7.4,5 3,11 0,15"), PEARL, "0,-13 0,9", tone=0.06)
    s.hull(sym("0,-14 1.7,-11 1.9,-6 0,-5"), TEAL, "0,-13 0,-6", lift=0.3, tone=0.1)
    s.core(0, 1.5, 3.5, CYAN)


@sprite(50, 50)
def classic(s):
    """A stout rocket fighter that fills its square hull."""
    with s.mirror():
        s.hull("5,-9 21,6 22,16 5,15", PEARL, "5,7 21,12")
        s.fill("13,-1 16,1.8 16,15.2 13,15", COBALT(0.5), 0.9)
        s.tube("21,2 21,-12", 1.8, STEEL)
        s.hull("21,-5 24,2 24,18 21,23 18,18 18,2", AZURE, "21,0 21,18")
        engine(s, 7, -1, 21.5, 6.4)
        s.vents(7, 9, 3, 4, 1.8)
    s.hull(sym("0,-24.4 3.6,-18 6,-6 5.6,10 2.4,18 0,22"), PEARL, "0,-19 0,16", tone=0.08)
    s.hull(sym("0,-24.4 3.4,-18.2 0,-16"), COBALT, "0,-22 0,-17", lift=0)
    s.hull(sym("0,5 2,8 0,20"), COBALT, "0,6 0,18", lift=0.4)
    s.dome(sym("0,-12 3,-5~ 2.6,0.5~ 0,3"), AZURE, gloss=0.9, lift=0.4)
    s.glow(0, -3, 8, CYAN, 0.4)


@sprite(18, 18)
def drone(s):
    with s.mirror():
        s.hull("3,-8.2 7.8,-2 7,4 3,7.6 3.6,0", PEARL, "4,-5 5,4", lift=0.5)
    s.hull(sym("0,-5.5 3.6,-1 3,3 0,6"), TEAL, lift=0.5)
    s.lamp(sym("0,-3 2,0 0,3"), CYAN)


@sprite(12, 24)
def flame(s):
    """Its root is at the top."""
    s.glow(0, -6, 6, CYAN, 0.6)
    s.jet(0, -11, 9, 23, "#38b6ff")


def streak(s, outline, colour, opacity):
    """A shot: bright at the tip, fading to nothing."""
    top = s.size[1] / 2
    s.fill(outline, s.linear((0, -top), (0, top), (0.1, colour, opacity), (0.5, colour, opacity * 0.6), (1, colour, 0)))


@sprite(12, 34)
def shot_spread(s):
    streak(s, sym("0,-17 5.6,-7 3.4,-8 4.4,6 1.6,2 0,17"), "#2fa8ff", 0.75)
    streak(s, sym("0,-15 2.2,-8 0,12"), "#b5f6ff", 0.9)


@sprite(14, 56)
def shot_lance(s):
    streak(s, sym("0,-28 6.6,-14 4,-15 3,28"), "#3f7dff", 0.6)
    streak(s, sym("0,-27 3,-16 1.2,26"), CYAN, 0.8)
    streak(s, sym("0,-25 1.1,-16 0,22"), "#dcfbff", 0.9)


@sprite(12, 26)
def shot_seeker(s):
    streak(s, sym("0,-10 3.4,-3 0,13"), "#22d6d0", 0.8)
    streak(s, sym("0,-13 5.6,-2 0,-6"), "#9cfff0", 0.9)


@sprite(20, 20)
def shot_classic(s):
    s.glow(0, 0, 10, CYAN, 0.5)
    streak(s, sym("0,-10 9.6,2 8,8 4,3 0,10"), "#38c6ff", 0.95)
    streak(s, sym("0,-9 8,2 6.5,3.5 0,-3.5"), "#dcfbff", 1)
