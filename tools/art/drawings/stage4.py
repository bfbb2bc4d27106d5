"""The Hive's insects: gold and plum chitin, glassy wings and lime eyes."""

import math

from kit import *

CHITIN = Material("#6a35b0", "#26124e", "#c08ff5")
POLLEN = Material("#f7b91e", "#9c4a12", "#fff09a")
SABLE = Material("#33204e", "#150c28", "#7a5aa6")
WAX = Material("#eadcb4", "#8a6458", "#fffbe6")
SAP = Material("#9ad426", "#2c6428", "#eeff9a")
GLASS = ("#8f6cff", "#c9b8ff", "#ffe9a8")


def shade(tints, amount):
    """The colour that lies `amount` of the way along a list of them."""
    position = min(max(amount, 0), 0.999) * (len(tints) - 1)
    return mix(tints[int(position)], tints[int(position) + 1], position % 1)


def wing(s, x, y, degrees, length, width, panes=3, rows=2, tints=GLASS, opacity=0.6):
    """A leaded-glass wing from its root at x, y. At 0 degrees it points right."""
    def position(along, across):
        extent = math.sin(math.pi * min(along, 1) ** 1.55) ** 0.62 if along < 1 else 0
        sweep = 1 - 0.5 * (across - 0.34) ** 2 * math.sin(math.pi * along)  # bends the cross veins into arches
        return complex(along * sweep * length, extent * width * (across - 0.34))

    def pane(start, end, near, far):
        """A cell with a pointed end, which fits the notch in the next."""
        steps = [start + (end - start) * i / 3 for i in range(4)]
        notch, point = (position(min(t + 0.3 / panes * math.sin(math.pi * t), 1), (near + far) / 2) for t in (start, end))
        return Shape([*(position(t, near) for t in steps), point, *(position(t, far) for t in steps[::-1]), notch])

    steps = [math.sin(math.pi / 2 * i / 18) for i in range(19)]
    front = Shape([position(t, 0) for t in steps])
    outline = Shape(front.points + [position(t, 1) for t in steps[::-1]])
    lead = 0.35 + length / 200
    with s.at(x, y, degrees):
        s.line(outline, INK, lead * 3, 0.8, closed=True)
        for row in range(rows):
            cuts = [0, *[(i + 0.5 + row % 2 / 2) / (panes + 0.3) for i in range(panes - row % 2)], 0.94, 1]
            for index, (start, end) in enumerate(zip(cuts, cuts[1:])):
                glass = pane(start, end, row / rows, (row + 1) / rows)
                s.fill(glass, shade(tints, (start + end) / 2 - row * 0.06 + index % 2 * 0.08), opacity,
                       shade(tints, 0.5 + end / 2), lead * 0.6)
        s.line(outline, shade(tints, 1), lead, 0.9, closed=True)
        s.line(front.points[:15], POLLEN(0.6), lead * 2.4, 1)


def abdomen(s, root, tip, half, count, materials=(POLLEN, SABLE)):
    """Overlapping rings on the axis, from y = root up to y = tip."""
    pitch = (root - tip) / (count + 0.5)
    for index in range(count):
        y = tip + pitch * (index + 1)
        w = half * math.sin(math.pi * (0.12 + 0.68 * (index + 0.5) / count)) ** 0.9
        ring = sym(curve([(0, y - pitch), (w * 0.72, y - pitch * 0.62), (w, y + pitch * 0.4), (w * 0.6, y + pitch * 1.1),
                          (0, y + pitch * 1.3)]))
        s.dome(ring, materials[index % len(materials)], tone=0.06, lift=0, gloss=0.45)


def head(s, y, size, material=CHITIN, eyes=LIME):
    """A face with slanted eyes and jaws; `size` is its half width."""
    with s.at(0, y, 0, size / 10):
        with s.mirror():
            s.hull("2,6 8,4 7.6,12 1.6,18 4,11", WAX, "6,6 4,15", lift=0.4)
        s.hull(sym("0,-7 7,-6 10,0 4,9 0,11"), material, "0,-4 0,7", tone=0.08)
        with s.mirror():
            s.lamp("2.4,4.4 5,-2 10.6,-4 8.6,3", eyes, halo=0.35)


def leg(s, joints, width, material=CHITIN):
    hip, knee, foot = poly(joints).points
    across = (foot - knee) / abs(foot - knee) * 0.65j * width
    calf = knee + (foot - knee) * 0.3
    s.tube([hip, knee], width * 0.7, material, taper=1.4, lift=0.3)
    s.hull([knee - (foot - knee) * 0.16, calf + across, foot, calf - across], POLLEN, [knee, foot], lift=0.3)


def bee_wing(s, x, y, degrees, scale=1):
    with s.at(x, y, degrees, scale):
        s.fill(curve("0,0! 9,-4.6 16.4,-1 11,5.4"), "#f4f0ff", 1, INK, 2.2 / scale)
        s.line("2,0 12,0", CHITIN(0.5), 0.8, 1)


def worker(s, beat):
    """Its black shows against the comb, and its white wings against the dark."""
    with s.mirror():
        bee_wing(s, 2, 2, beat)
    s.fill(sym("0,-18.4 4,-13"), INK)
    s.fill(ellipse(0, -6, 9.6, 11), INK)
    s.fill(ellipse(0, 7, 7.8, 9), INK)
    s.dome(ellipse(0, -6, 7.6, 9.2), SABLE, tone=-0.1, lift=0, gloss=0)
    for y, half in ((-11.4, 4.2), (-5, 6.2)):
        s.line(curve([(-half, y + 1), (0, y - 0.6), (half, y + 1)]), "#fff23c", 3, 1)
    s.dome(circle(0, 3.6, 5.4), POLLEN, tone=0.1, lift=0, gloss=0.3)
    head(s, 9, 4.8, SABLE)


def mosquito(s, beat):
    with s.mirror():
        s.line("2,0 13,5 17,20", WAX(0.6), 1.1, 1)
        s.line("2,-4 9,-16 8,-28", WAX(0.5), 1.1, 1)
        wing(s, 2, -2, beat - 22, 24, 8, panes=2, rows=1, opacity=0.8)
    abdomen(s, -4, -29, 4.4, 5, (CRIMSON, WAX))
    s.hull(sym("2,8 0,30"), WAX, "0,8 0,28", tone=0.2)
    s.dome(ellipse(0, -1, 5, 6.5), CRIMSON, tone=0.1)
    head(s, 7, 4.6, SABLE)


def hornet(s, beat):
    with s.mirror():
        leg(s, "5,6 17,12 14,29", 2.6)
        wing(s, 4, 0, beat + 26, 25, 11, panes=2)
        wing(s, 4, -1, beat - 4, 35, 14, panes=3)
    s.hull(sym("0,-36 3,-26"), WAX)
    abdomen(s, -4, -31, 11, 5)
    s.hull(sym("0,-7 7,-4 10,4 5,13 0,14"), CHITIN, "0,-2 0,8", tone=0.1)
    s.hull(sym("0,-4 3.4,2 0,10"), POLLEN, lift=0)
    head(s, 18, 9, POLLEN)


def darter(s, beat):
    with s.mirror():
        wing(s, 3, 10, beat - 6, 42, 13, panes=4, tints=("#3aa87a", "#b8f59a", "#fff6c0"))
        wing(s, 3, 17, 14 - beat, 42, 12, panes=4, tints=("#3aa87a", "#b8f59a", "#fff6c0"))
        s.hull("1,-34 6,-43 4,-31", POLLEN)
    with s.row(6, 0, 7):
        s.hull(sym("2,-37 4.2,-34 2.6,-28"), SAP, "0,-35 0,-30", lift=0)
    s.hull(sym("0,0 7,6 8,17 4,24"), CHITIN, "0,6 0,20", tone=0.1)
    head(s, 28, 8, SAP, AMBER)


def firefly(s, beat):
    s.glow(0, -11, 19, LIME, 0.9)
    s.lamp(sym("0,-27 8,-19 9,-8 4,2"), LIME, halo=0)
    s.vents(0, -19, 13, 3, 5, "#3c5a14")
    with s.mirror():
        wing(s, 3, 2, beat - 14, 27, 12, panes=2)
        s.dome("2,8 4,0 16,-2~ 29,7 15,12~", CHITIN, tone=0.1)
        s.line("6,5 24,6", POLLEN(0.7), 1.2, 1)
        s.line(curve("2,19 8,27 16,27"), WAX(0.6), 1, 1)
    s.dome(sym("0,0 8,4~ 8,12 0,14"), ORANGE)
    head(s, 17, 6)


for frame, beat in ((1, -38), (2, -14)):
    sprite(40, 38, f"hive_worker_{frame}")(lambda s, beat=beat: worker(s, beat))
    sprite(48, 62, f"hive_mosquito_{frame}")(lambda s, beat=beat: mosquito(s, beat))
    sprite(80, 74, f"hive_hornet_{frame}")(lambda s, beat=beat: hornet(s, beat * 0.6 - 12))
    sprite(94, 90, f"hive_darter_{frame}")(lambda s, beat=beat: darter(s, beat * 0.35))
    sprite(62, 62, f"hive_firefly_{frame}")(lambda s, beat=beat: firefly(s, beat * 0.6))


def moth(s):
    with s.mirror():
        s.plate("3,-4 6,-26~ 17,-38 21,-49 27,-35~ 40,-22~ 36,-4", CHITIN, 2.2, tone=0.05)
        s.line(curve("10,-24 23,-31 35,-19"), POLLEN(0.7), 2, 1)
        s.plate("3,-6 28,-12~ 52,-8~ 62,24 46,30~ 22,24~ 3,12", WAX, 2.4, lift=2)
        s.plate("46,-9 52,-8~ 62,24 50,29 52,10~", CHITIN, 1.2, lift=0)
        for tip in ("47,-5", "50,8", "47,24"):
            s.line(f"6,3 {tip}", SABLE(0.5), 0.7, 0.6)
        s.plate("18,4 30,-3~ 44,14 29,16~", SABLE, 1, lift=0)
        s.lamp("23,5 31,2 39,12 30,12", AMBER, halo=0.3)
        s.hull("2,24 12,27 21,42 8,36", POLLEN, "3,25 20,41", lift=0.4)
    abdomen(s, 2, -32, 8, 6, (WAX, CHITIN))
    s.hull(star(9, 12, 8).at(0, 7), POLLEN, "0,7")
    head(s, 19, 6.5)


for frame, spread in ((1, 1), (2, 0.9), (3, 0.72)):
    @sprite(128, 102, f"hive_moth_{frame}")
    def _(s, spread=spread):
        with s.squeezed(spread):
            moth(s)


@sprite(68, 76)
def hive_honeypot(s):
    with s.mirror():
        for joints in ("5,12 25,4 32,16", "5,15 21,18 25,33", "5,10 28,-6 32,-20"):
            leg(s, joints, 2.6)
    s.dome(ellipse(0, -12, 23, 24), Material("#ff9d1c", "#b03e10", "#ffe680"), tone=0.12, gloss=0.8)
    s.glow(4, -5, 18, "#fff0a0", 0.8)
    for y, half in ((-30, 8), (-19, 11), (-7, 11)):
        s.hull(sym([(0, y - 4), (half, y - 1), (half * 0.7, y + 3), (0, y + 5)]), CHITIN, lift=0.6)
    s.dome(ellipse(0, 14, 7, 8), CHITIN, tone=0.1)
    head(s, 24, 7)


@sprite(52, 64)
def hive_cocoon(s):
    with s.mirror():
        for y in (-16, -2, 12):
            s.hull([(10, y - 5), (25 - abs(y) * 0.25, y - 11), (14, y + 7)], CHITIN, tone=0.1)
    s.dome(sym("0,-31 13,-20~ 17,2~ 10,22~ 0,31"), WAX)
    for y, half in ((-19, 13), (-9, 16), (2, 17), (13, 14)):
        s.line(curve([(-half, y), (0, y + 5), (half, y - 3)]), WAX(0.2), 1.1, 0.8)
    s.lamp("0,-19 5,-8 2,-2 6,6 0,21 -4,8 -1,1 -5,-7", LIME)


@sprite(30, 42)
def hive_grub(s):
    with s.mirror(), s.row(3, 0, 7):
        s.hull("5,-11 14,-13 7,-5", CHITIN, tone=0.15, lift=0)
    abdomen(s, 6, -20, 9, 5, (WAX, SAP))
    head(s, 9, 6, ORANGE)


@sprite(76, 76)
def hive_nest(s):
    with s.radial(6, 30):
        s.hull(sym("0,-37 8,-24 0,-16"), CHITIN, tone=0.1)
    with s.radial(6):
        s.plate(ngon(6, 12.5, 30).at(0, -21), WAX, 2)
        s.pit(ngon(6, 7.5, 30).at(0, -21), SABLE)
        s.lamp(box(0, -21, 7, 2.4, 1), LIME, halo=0.3)
    s.plate(ngon(6, 15, 30), POLLEN, 2.4, lift=2)
    s.lamp(ngon(6, 9, 30), LIME)
    s.fill(sym("0,-7 2.4,0 0,7"), INK)


@sprite(76, 76)
def hive_orchid(s):
    with s.radial(5, 36):
        s.hull(sym("0,-33 9,-20 3,-6"), SAP, "0,-28 0,-8", tone=-0.08)
    with s.radial(5):
        s.plate(sym("0,-37 6,-29 12,-20~ 4,-5"), CHITIN, 1.8, tone=0.14, lift=1.5)
        s.hull(sym("0,-28 4.4,-17 0,-7"), WAX, "0,-24 0,-9", lift=0)
    s.plate(ngon(5, 12, 36), POLLEN, 2)
    s.lamp(star(5, 8, 4, 36), LIME)


@sprite(116, 136)
def hive_stag(s):
    with s.mirror():
        for joints in ("20,-26 48,-38 53,-62", "22,-10 50,-10 56,14", "16,10 42,22 46,46"):
            leg(s, joints, 5)
        s.hull("7,26 24,22 35,40 29,58 10,67 23,53 14,50 24,43 13,37", POLLEN, "24,30 26,56", lift=2)
    s.dome(ellipse(0, -26, 26, 34), SABLE)
    s.glow(0, -32, 22, LIME, 0.9)
    with s.mirror():
        s.dome("1.5,-4 2.5,-40 7,-65 26,-52~ 35,-24~ 29,-2", CHITIN, tone=0.08, lift=2)
        s.line(curve("10,-59 24,-48 31,-24 27,-6"), POLLEN(0.65), 1.8, 1)
        s.neon("11,-44 17,-32 12,-22 17,-12", LIME, 1.2)
    s.hull(sym("0,-12 18,-8 33,-2 26,15 10,22 0,23"), CHITIN, "-12,6 12,6", tone=0.1, lift=2)
    s.hull(sym("0,-18 7,2 0,18"), POLLEN, "0,-10 0,12", lift=1.5)
    head(s, 29, 13, SABLE)
