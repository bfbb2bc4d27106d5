"""The machines and the faces of the example mod, Ironfront."""

from functools import partial

from kit import *

picture = partial(sprite, folder="examples/ironfront/sprites")

IRON = Material("#59606e", "#23262f", "#aab2bf")
RUST = Material("#c23a2b", "#5c1620", "#ff9068")
CANVAS = Material("#d8c79a", "#7d6a4c", "#fff3cf")
SKIN = Material("#e0a47c", "#94533f", "#ffd9b4")
TAN = Material("#a8704a", "#5a3226", "#dba674")
SHADOW = "#141008"

CABIN = sym("0,-24 4,-20~ 6.4,-8~ 6,3~ 2.6,11 1.5,25 0,27")
RAIDER = sym("0,22 3,17 4,8 22,5 23,0 4,-4 2.4,-14 9,-17 9,-20 0,-20")


@picture(48, 56)
def gunship(s):
    with s.mirror():
        s.plate("4,-4 19,-1 19,4 4,5", COBALT, 0.7)
        s.tube("12,7 12,-9", 4.6, STEEL)
        s.tube("18,5 18,-7", 2.6, GOLD, taper=0.5)
        s.hull("1,20 9,22 9,25 1,25", COBALT)
    s.tube("0,-18 0,-27", 2.2, GUNMETAL)
    s.dome(CABIN, PEARL, tone=0.14, gloss=0.3)
    with s.mirror():
        s.tube("4.4,-3 4,9", 3.8, COBALT, taper=0.7)
    s.dome(sym("0,-21 3,-17~ 3.6,-9~ 0,-6"), AZURE, gloss=0.9, lift=0.3)
    s.fill(box(0, 17, 3.4, 2.4), GOLD(0.6))


@picture(68, 68)
def rotor(s):
    s.fill(circle(0, 0, 32), WHITE, 0.1)
    s.line(circle(0, 0, 31), WHITE, 0.8, 0.45, closed=True)
    with s.radial(3):
        s.fill(arc(4, 32, -34, 0), INK, 0.14)
        s.fill("-1,0 -1.6,-32 1.4,-32 1,0", "#1b2030", 0.8)
        s.fill(box(0, -30, 3, 4), "#ffd75e")
    s.dome(circle(0, 0, 2.6), STEEL, lift=0)


@picture(68, 68)
def gunship_shadow(s):
    s.fill(circle(0, 0, 32), SHADOW, 0.1)
    s.fill(sym("0,-24 4,-20~ 6.4,-5 19,-2 19,5 5,6 2,12 1.5,21 9,22 9,25 0,27"), SHADOW, 0.36)


@picture(48, 48)
def raider(s):
    with s.mirror():
        s.hull("2,-13 9,-17 9,-20 1,-20", RUST)
        s.hull("3,9 22,5 23,0 3,-4", RUST, "3,4 22,3")
        s.fill("14,6.6 17,6 17,-1.2 14,-1.8", CANVAS(0.8))
        s.tube("9,4 9,12", 1.6, IRON)
    s.dome(sym("0,21 3.4,17~ 4.2,5~ 1.6,-16 0,-21"), IRON, tone=0.1)
    s.dome(ellipse(0, 3, 2.2, 4.6), GOLD, gloss=0.9, lift=0.3)
    s.fill(ellipse(0, 21, 9, 1.3), WHITE, 0.6)


@picture(48, 48)
def raider_shadow(s):
    s.fill(RAIDER, SHADOW, 0.3)


def tread(s, x, y, width, length, pitch=3.0):
    s.plate(box(x, y, width, length, width * 0.2), CARBON, 0.8, lift=2.4)
    with s.row(int((length - 4) / pitch) + 1, 0, pitch):
        s.line([(x - width * 0.36, y - length / 2 + 2), (x + width * 0.36, y - length / 2 + 2)], IRON(0.6), pitch * 0.36, 0.9)


@picture(44, 52)
def tank(s):
    with s.mirror():
        tread(s, 13.5, 0, 9, 44)
    s.plate(sym("0,-20 11,-20 13,-15 13,13 9,21 0,21"), IRON, 2.2)
    s.vents(0, -17, 14, 3, 2)
    with s.mirror():
        s.plate(box(13.5, 14, 8, 9, 1), RUST, 0.8, lift=0.4)
    s.fill("-6,15 0,18.5 6,15 6,13 0,16 -6,13", CANVAS(0.8))


@picture(32, 64)
def tank_turret(s):
    s.tube("0,-6 0,-28", 3.8, IRON, lift=2.2, tone=0.1)
    s.plate(box(0, -27, 5.6, 5, 1), IRON, 0.7)
    s.plate(sym("0,-10 5,-10 10,-3 9,8 5,11 0,11"), RUST, 2, lift=1.8)
    s.plate(circle(2.6, 3, 3.4), IRON, 0.8, lift=0.5)
    s.fill(box(-4, 1, 2, 8), CANVAS(0.8))


@picture(28, 52)
def truck(s):
    with s.mirror():
        for y in (-15, -7, 15):
            s.plate(box(9, y, 4, 7, 1), CARBON, 0.5)
    s.plate(box(0, 18, 14, 11, 3), RUST, 1.2, lift=2)
    s.plate(box(0, 11, 18, 10, 2), RUST, 1.4, lift=2)
    s.fill(box(0, 14.4, 14, 2.4), "#1d3346")
    s.tube("0,-23 0,5", 20, CANVAS, lift=2.2, tone=-0.08)
    with s.row(4, 0, 6):
        s.line("-10,-18 10,-18", SHADOW, 0.7, 0.4)


@picture(60, 60)
def bunker(s):
    with s.radial(14):
        s.dome(ellipse(0, -23, 6, 3.8), CANVAS, gloss=0, lift=1.4)
    s.plate(ngon(8, 20, 22.5), Material("#9a968c"), 3.5, lift=2)
    s.pit(circle(0, 0, 12))


@picture(36, 64)
def flak_gun(s):
    with s.mirror():
        s.tube("3.4,0 3.4,-27", 2.8, IRON, lift=2.4, tone=0.15)
        s.tube("3.4,-22 3.4,-29", 4, CARBON)
    s.plate(sym("0,-10 9,-9 13,-2 8,9 0,10"), RUST, 2, lift=1.6)
    s.vents(0, -1, 9, 4, 2)


@picture(52, 52)
def fuel_tank(s):
    s.fill(circle(4, 4, 21), SHADOW, 0.35)
    s.plate(circle(-1, -1, 21), CANVAS, 2, tone=0.1)
    s.dome(circle(-1, -1, 17), ORANGE, gloss=0.35, lift=0)
    s.fill(curve("-1,-12! 3,-5 6,1 3,7 -1,8 -6,6 -8,0 -5,-5! -3,-2!"), "#fff3cf", stroke=INK, width=0.8)


@picture(44, 100)
def gunboat(s):
    s.fill(sym("0,48 14,28~ 19,-10~ 21,-48 9,-36 0,-46"), WHITE, 0.3)
    deck = sym("0,42 9,28~ 13,4~ 12,-28 9,-33 0,-33")
    s.plate(deck, IRON, 2, lift=2)
    s.fill(deck.inset(3), "#a9865a")
    s.plate(box(0, -18, 15, 17, 3), CANVAS, 1.6, lift=2)
    s.fill(box(0, -12, 11, 2), "#1d3346")
    s.core(0, -21, 2.6, EMBER, RUST)
    s.fill("-4,28 0,35 4,28", RUST(0.5))


@picture(44, 44)
def winch(s):
    s.plate(box(0, 0, 38, 38, 7), IRON, 2.4, lift=2)
    s.hazard(0, 14, 24, 5)
    s.plate(star(10, 15, 12).at(0, -3), GOLD, 1)
    s.lamp(ngon(4, 7).at(0, -3), EMBER)


@picture(72, 72)
def crater(s):
    s.glow(0, 0, 35, SHADOW, 0.95)
    s.fill(star(11, 27, 12, 9), SHADOW, 0.35)
    s.fill(lump(12, 4, 11), "#1a120c", 0.85)
    for seed in range(7):
        p = polar(9 + seed * 2, seed * 137)
        s.fill(lump(3.4, seed, 4).at(p.real, p.imag), IRON(0.35))
    s.glow(-1, 1, 9, EMBER, 0.7)


@picture(28, 28)
def crate(s):
    s.plate(box(0, 0, 23, 23, 3), Material("#3fbf6a"), 2)
    with s.row(2, 0, 7):
        s.fill("-7,0 0,-7 7,0 7,4 0,-3 -7,4", WHITE, stroke=INK, width=0.6)


@picture(20, 20)
def shell(s):
    """A dark rim keeps it clear against bright ground."""
    s.fill(circle(0, 0, 9.4), "#38061e")
    s.fill(circle(0, 0, 7.2), "#ff3d8b")
    s.fill(circle(0, 0, 4.4), WHITE)


@picture(14, 28)
def tracer(s):
    for scale, colour in ((1, "#22063e"), (0.74, "#c766ff"), (0.42, WHITE)):
        s.fill(sym("0,-13.5 6.4,-3~ 0,13.5").scaled(scale), colour)


@picture(12, 32)
def rocket(s):
    s.jet(0, 4, 7, 12, CYAN)
    s.hull(sym("0,-2 5,6 0,4"), COBALT, lift=0)
    s.dome(sym("0,-14 2.4,-8~ 2.2,4 0,4"), PEARL, tone=0.25, lift=0)


@picture(260, 250)
def behemoth(s):
    """A battleship on four tracks."""
    s.fill(box(9, 9, 226, 214, 30), SHADOW, 0.35)
    with s.mirror():
        for y in (-58, 54):
            tread(s, 96, y, 42, 102, 7)
            s.plate(box(90, y, 54, 62, 10), IRON, 4, lift=3)
            s.pit(circle(90, y, 21))
        s.tube("60,-2 116,-2", 9, COPPER)
    s.plate(sym("0,-112 48,-112 68,-88 68,66 40,104 0,118"), IRON, 7, lift=4)
    with s.mirror():
        s.plate("44,-76 62,-76 62,62 38,96 26,84 44,56", RUST, 3, lift=2)
        s.rivets([(53, y) for y in range(-66, 60, 15)], 1.1)
        s.core(26, -92, 8, EMBER, IRON)
        s.vents(24, -70, 24, 5, 4.4, EMBER)
        s.hull("4,116 30,105 22,122", STEEL)
    s.hazard(0, 96, 44, 9)
    s.plate(sym("0,-44 28,-44 38,-28 38,40 22,62 0,66"), CANVAS, 5, lift=4, tone=-0.1)
    s.pit(circle(0, 8, 31))
    s.plate(star(8, 11, 8).at(0, 79), GOLD, 1.2)


@picture(84, 180)
def behemoth_gun(s):
    with s.mirror():
        s.tube("10,-14 10,-80", 10, IRON, taper=0.8, lift=4, tone=0.1)
        s.plate(box(10, -80, 13, 12, 2), CARBON, 1.4, lift=2)
        s.tube("10,-20 10,-42", 14, GOLD, lift=1)
    s.plate(sym("0,-27 20,-27 33,-8 30,22 16,33 0,33"), RUST, 5, lift=4)
    s.lamp(box(0, -15, 26, 4, 1), AMBER)
    s.plate(circle(0, 10, 12), IRON, 2.4, lift=1.5)
    s.plate(star(8, 8, 5.6).at(0, 10), GOLD, 0.8, lift=0.4)


@picture(48, 48)
def sponson(s):
    s.plate(ngon(8, 22, 22.5), CANVAS, 3, lift=2)
    with s.radial(8):
        s.rivets("0,-17", 0.9)


def backdrop(s, top, bottom):
    s.fill(box(0, 0, 128, 128), s.linear((0, -64), (0, 64), (0, top), (1, bottom)))
    with s.radial(12):
        s.fill("0,0 -8,-63 8,-63", WHITE, 0.06)


@picture(128, 128)
def pilot(s):
    backdrop(s, "#2d7fc0", "#f3d9a0")
    s.plate(sym("0,36 22,36 52,48~ 60,64 0,64"), Material("#55663c"), 2)
    s.plate(sym("0,44 16,30 27,38~ 14,54~ 0,58"), ORANGE, 2)
    s.dome(sym("0,-56 30,-44~ 40,-10~ 35,24~ 22,32 0,20"), PEARL, tone=0.15, gloss=0.3)
    s.plate(sym("0,-22 25,-20 26,8~ 16,31~ 0,39~"), TAN, 1.5, tone=0.12, lift=0)
    s.fill(sym("0,-55.5 7,-54.5 6,-26 0,-26"), COBALT(0.5))
    s.dome(sym("0,-40 26,-36~ 32,-22 22,-18~ 0,-20"), AZURE, gloss=0.8)
    with s.mirror():
        s.dome(ellipse(35, 4, 7, 14), COBALT, gloss=0.3)
        s.fill(curve("5,0! 11,-5 19,-2! 12,2.6"), WHITE)
        s.fill(circle(11.4, -1.2, 3.1), "#2a1810")
        s.line(curve("4.6,0 11,-5 20,-2.6"), INK, 1.5, 1)
        s.line(curve("5,-9 13,-12.4 21,-10"), "#2a1810", 2.2, 1)
    s.line(curve("-3.6,12 0,13.6 3.6,12"), TAN(0.2), 1.3, 1)
    s.fill(curve("-9,21! 1,22 10,19.6! 2,27"), WHITE, stroke="#6e2626", width=1.5)
    s.line(curve("-35,14 -28,27 -16,29"), INK, 2, 1)
    s.dome(ellipse(-14, 29, 4.4, 3.2), GUNMETAL)


def marshal_face(s, skin, frown):
    """`frown` lowers the inner ends of his brows, in px."""
    s.plate(sym("0,32 24,32 56,46 62,64 0,64"), IRON, 2, tone=-0.1)
    with s.mirror():
        s.plate("34,38 58,45 60,54 34,47", GOLD, 1.4)
        s.plate("2,50 22,28 30,40 12,62", RUST, 1.4)
        s.dome(ellipse(29, 2, 5, 9), skin, gloss=0)
    s.plate(sym("0,-26 27,-24 28,10~ 21,33~ 0,43~"), skin, 1.5, tone=0.05)
    with s.mirror():
        s.fill(curve("6,-1! 13,-5 20,-2! 13,2"), WHITE)
        s.fill(circle(12.4, -1.6, 2.5), "#1d3346")
        s.fill([(3, -9 + frown), (24, -15), (23, -9), (4, -4 + frown)], "#e9e6de", stroke=INK, width=0.7)
    s.line(circle(13, -1, 9), GOLD(0.6), 1.8, 1, closed=True)
    s.line(curve("21,4 27,22 25,40"), GOLD(0.6), 0.9, 1)
    if frown:
        s.fill(sym("0,21 12,22 9,35~ 0,37~"), "#3a0a12", stroke=INK)
        s.fill(box(0, 25, 17, 4), WHITE)
    else:
        s.line(curve("-7,29 1,29.6 8,27.6"), skin(0.15), 1.6, 1)
    with s.mirror():
        s.plate(curve("0,13! 11,13 23,17 35,8! 29,22 14,25 0,20!"), Material("#dcd8d0"), 1, tone=0.1)
    s.dome(sym("0,-1 3.4,3 6.4,11~ 0,15~"), skin, gloss=0.2, tone=0.15, lift=0.5)
    s.plate(sym("0,-61 26,-55~ 45,-42 30,-27 0,-27"), IRON, 2, tone=-0.08)
    s.plate(box(0, -27, 60, 10), RUST, 1)
    s.dome(sym("0,-23 31,-23 22,-15~ 0,-12~"), CARBON, gloss=0.35)
    s.plate(star(8, 10, 7.4).at(0, -43), GOLD, 1)
    s.pit(circle(0, -43, 3.6))


@picture(128, 128)
def marshal(s):
    backdrop(s, "#3a3040", "#a8552e")
    marshal_face(s, SKIN, 0)


@picture(128, 128)
def marshal_angry(s):
    backdrop(s, "#6a0c18", "#ff7a2e")
    marshal_face(s, Material("#e8785e", "#962c30", "#ffbb98"), 6)
