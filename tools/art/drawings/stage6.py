"""The keepers of the Last Gate, in gold, lapis and ivory, and the stones that they keep."""

from kit import *

LAPIS = Material("#2c48c8", "#141858", "#7c9cff")
IVORY = Material("#e4dcc8", "#74688a", "#fffcf0")
JET = Material("#34304c", "#100c22", "#8c84b4")
MARBLE = Material("#9894a4", "#3c3854", "#e8e4e0")
STARLIGHT = "#fff0b0"

GLYPHS = ("-4,6 -4,-2 0,-6 4,-2 4,6", "-4,-6 4,-6 0,0 4,6 -4,6 0,0 -4,-6", "0,6 0,-6 -4,-2 4,-2 0,-6",
          "-4,0 0,-6 4,0 0,6 -4,0", "-4,6 4,6 4,-6 -4,-6 -4,1 0,1")


def pinion(s, length, width, material):
    """A square-cut feather from the origin, pointing up."""
    s.hull([(-width * 0.3, 0), (-width / 2, width * 0.6 - length), (0, -length), (width / 2, width * 0.6 - length),
            (width * 0.3, 0)], material, [(0, -2), (0, width * 0.5 - length)], lift=1.2)


def wing(s, length, width, angles):
    """Three ranks of feathers that fan out from the origin."""
    for share, material in ((1, GOLD), (0.72, LAPIS), (0.42, IVORY)):
        for index, degrees in enumerate(angles):
            with s.at(0, 0, degrees):
                pinion(s, length * share * (0.62 + 0.38 * (index + 1) / len(angles)), width * (0.5 + share / 2), material)


def small_mask(s):
    """A face 30 px tall."""
    s.hull(sym("0,-14 9,-11 11,0 6,11 0,16"), IVORY, "0,-8 0,8", lift=1.5)
    with s.mirror():
        s.lamp("2,-1 9,-5 8,-1 3,1.5", AMBER, halo=0.4)
    s.hull(sym("0,-17 4,-11 0,-5"), LAPIS)
    s.line("-2.5,9 2.5,9", INK, 1)


def keyhole(size):
    return sym("0,-1 0.48,-0.52~ 0.2,-0.06 0.46,1 0,1").scaled(size)


@sprite(40, 40)
def gate_wisp(s):
    with s.mirror():
        s.hull("1,-2 12,-8 18.5,-18.5 17,-1 3,11", GOLD, "4,4 16,-8", tone=0.08)
        s.hull("1,-4 6,-18 7,-3", LAPIS, tone=0.1)
    s.hull(sym("0,-10 5,2 0,19"), IVORY, "0,-4 0,14")
    s.lamp(sym("0,0 2.2,4 0,11"), AMBER)


@sprite(96, 72)
def gate_herald(s):
    s.neon(circle(0, -8, 21), STARLIGHT, 1.6, closed=True)
    with s.mirror(), s.at(7, 4):
        wing(s, 43, 12, (140, 118, 96, 74, 52))
    s.hull(sym("0,8 7,14 0,34"), GOLD)
    with s.at(0, 0, 0, 1.15):
        small_mask(s)


@sprite(52, 52)
def gate_wheel(s):
    s.plate(ngon(4, 25), LAPIS, 2.5, lift=2)
    s.plate(poly("-20,0 0,-12~ 20,0 0,12~"), IVORY, 1.5)
    s.lamp(sym("0,-10 5,0 0,10"), AMBER)


@sprite(108, 108)
def gate_wheel_rim(s):
    for degrees in (0, 60, 120):
        for colour, width in ((INK, 6), (GOLD(0.45), 4), (GOLD(0.85), 1.2)):
            s.line(ellipse(0, 0, 44, 20).turned(degrees), colour, width, 1, closed=True)
    with s.radial(6, 30):
        s.hull(sym("0,-53 7,-43 0,-35"), IVORY)


@sprite(60, 60)
def gate_obelisk(s):
    """It is seen from above."""
    s.plate(box(0, 0, 54, 54, 5), LAPIS, 3, lift=2)
    with s.radial(4):
        s.neon("-14,-22 14,-22", STARLIGHT, 1)
    s.hull(ngon(4, 25, 45), GOLD, "0,0", lift=4)
    s.lamp(ngon(4, 9), VIOLET)


@sprite(40, 48)
def gate_urn(s):
    with s.mirror():
        s.line(curve("7,-16 17,-14 13,0"), GOLD(0.6), 3, 1)
    s.dome(sym("0,-21 9,-21 6,-13 15,-1~ 6,17 9,22 0,22"), GOLD)
    s.plate(box(0, 0, 27, 8), LAPIS, 1)
    s.line("-10,2 -6,-2 -2,2 2,-2 6,2 10,-2", IVORY(0.8), 1, 1)


def key(s, length, material=GOLD):
    """It points up from its bow at the origin."""
    s.tube([(0, -8), (0, -length)], 7, material)
    s.plate(poly("2,2 19,2 19,9 12,9 12,14 19,14 19,22 2,22").at(0, -length), material, 1.4)
    s.hull(sym("0,-9 6,0 0,4").at(0, -length), IVORY)
    s.plate(star(4, 16, 11), material, 2)
    s.lamp(ngon(4, 7), VIOLET, halo=0.3)


@sprite(42, 72)
def gate_key(s):
    with s.at(0, -18, 180):
        key(s, 43)


@sprite(190, 150)
def gate_sphinx(s):
    with s.mirror():
        with s.at(20, -8):
            wing(s, 78, 19, (136, 118, 100, 82, 64, 46))
        s.hull("12,10 32,6 36,56 30,68 16,68 12,54", GOLD, "24,14 24,60", lift=2)
        with s.at(18, 64), s.row(3, 6, 0):
            s.hull(sym("0,-3 2.6,0 0,9"), IVORY, lift=0)
    s.hull(sym("0,-70 14,-58 24,-20 20,20 0,30"), GOLD, "0,-56 0,10", lift=2)
    with s.at(0, -52), s.row(3, 0, 11):
        s.hull(sym("0,0 11,-5 0,10"), LAPIS)
    s.plate(sym("0,-20 20,-14 34,22 20,40 0,30"), LAPIS, 2, lift=3)
    with s.mirror():
        for y in (-6, 4, 14, 24):
            s.line([(10, y), (22 + y * 0.35, y - 2)], GOLD(0.7), 3.4, 1)
    with s.at(0, 14, 0, 1.6):
        small_mask(s)


# A ring gate is ten stones and a keystone. Walls cannot turn, so each stone has an image of its own.
STONE_SHAPE = arc(215, 275, -13.4, 13.4).at(0, 245)

for place in range(1, 6):
    monster_walls(150, 150, f"gate_stone_{place}")(
        lambda w, degrees=28 * place: w.polygon(STONE_SHAPE.turned(degrees).scaled(1, -1).at(75, 75)))


@sprite(150, 150)
def gate_stone(s):
    s.plate(STONE_SHAPE, MARBLE, 4, lift=0)
    with s.at(0, 245):
        s.plate(arc(232, 258, -11.6, 11.6), LAPIS, 1.5, tone=-0.1, lift=0)
        for radius in (223, 267):
            s.line(curve([polar(radius, a) for a in (-12, 0, 12)]), GOLD(0.62), 3, 1)
        for index, glyph in enumerate(GLYPHS):
            with s.at(0, 0, index * 4.6 - 9.2), s.at(0, -245):
                s.neon(glyph, STARLIGHT, 1.4)


@sprite(124, 104)
def gate_keystone(s):
    with s.mirror(), s.at(14, 4):
        wing(s, 48, 15, (126, 104, 82, 60))
    s.plate(sym("0,-44 38,-44 24,38 0,50"), GOLD, 4, lift=3)
    s.plate(sym("0,-35 27,-35 17,31 0,39"), LAPIS, 2)
    s.lamp(keyhole(25), STARLIGHT, halo=0.8)


@sprite(430, 430)
def gate_veil(s):
    """What a ring gate holds."""
    s.fill(circle(0, 0, 212), s.radiant((0, 0), 212, (0, "#05030c", 0.9), (0.14, "#100828", 0.8), (0.18, "#d0c0ff", 0.6),
                                        (0.36, "#4838b0", 0.28), (0.85, "#3040c0", 0.16), (1, "#a0a8ff", 0.5)))
    with s.radial(9):
        s.line(curve([polar(38 + step * 34, step * 26) for step in range(6)]), "#b0b0ff", 2, 0.22)


@monster_walls(64, 64)
def gate_rubble(w):
    w.asteroid(32, 32, 29, ink=SOFT)


@monster_walls(112, 84)
def gate_block(w):
    w.polygon("4,50 30,10 58,2 108,38 96,72 34,82")


@monster_walls(44, 44, "gate_drum")
def drum_walls(w):
    w.disc(22, 22, 21)


@sprite(44, 44)
def gate_drum(s):
    """One drum of a fluted column."""
    s.tube("0,-18 0,18", 40, MARBLE, tone=0.08, lift=0)
    with s.at(-12, 0), s.row(4, 8, 0):
        s.line("0,-16 0,16", MARBLE(0.15), 1.6, 0.6)
    s.line("-19,17 19,17", GOLD(0.6), 2.5, 1)


@sprite(44, 44)
def gate_drum_end(s):
    s.plate(star(12, 21, 18), MARBLE, 2.5, tone=0.08, lift=0)
    s.plate(ngon(4, 8), GOLD, 1.5)


@sprite(72, 72)
def gate_plinth(s):
    s.plate(box(0, 0, 64, 64, 8), MARBLE, 5, lift=2)
    s.plate(circle(0, 0, 24), GOLD, 3)


@monster_walls(18, 18)
def gate_link(w):
    w.disc(9, 9, 9, FENCE)
