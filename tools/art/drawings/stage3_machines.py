"""The Lattice's moving fences, gates and keys, and the works that the Orrery swings round the ship."""

import random

from kit import *

from .stage3 import ENAMEL, LENS, ROYAL, lens

FENCE_RED = "#f03818"  # The Lattice's moving fences are red, and its standing ones blue.
CRYSTAL = Material("#b0524a", "#4a1c28", "#ffc9a8")
LOCKS = {"gold": (GOLD, "#ffd060"), "lime": (Material("#8cd42a", "#2c6428", "#eeff9a"), LIME),
         "ruby": (Material("#f0482c", "#7a1420", "#ffb08a"), "#ff8a5a")}


def key(s, material, light):
    s.glow(0, -14, 25, light, 0.7)
    s.tube("0,0 0,41", 8, material, tone=0.1)
    s.plate("3,20 19,20 19,26 12,26 12,31 19,31 19,38 3,38", material, 1.2, tone=0.1)
    s.plate(box(0, 9, 17, 5, 1.5), ENAMEL, 1)
    with s.at(0, -16):
        with s.radial(3):
            s.hull(sym("0,-26 6,-17 0,-12"), ENAMEL, "0,-24 0,-14")
        s.plate(ngon(6, 20), material, 3, tone=0.08)
        s.pit(ngon(6, 12), bevel=1.5)
        s.lamp(ngon(4, 8), light, halo=0.6)


def latch(s, material, light):
    """The right half of a lock, whose middle is the picture's."""
    s.plate("20,-13 62,-13 70,0 62,13 20,13", GUNMETAL, 2)
    s.neon("44,0 62,0", light, 2)
    s.plate("0,-43 22,-37 38,-20 42,0 38,20 22,37 0,43", material, 3.5, lift=2)
    s.plate("0,-32 16,-28 28,-15 31,0 28,15 16,28 0,32", ENAMEL, 2)
    s.fill("0,-21 7,-19 11,-11 9,-3 5,1 10,21 0,21", INK)
    s.neon("0,-21 7,-19 11,-11 9,-3 5,1 10,21 0,21", light, 1)


for colour, paints in LOCKS.items():
    sprite(56, 88, f"lattice_key_{colour}")(lambda s, paints=paints: key(s, *paints))
    sprite(144, 92, f"lattice_latch_{colour}")(lambda s, paints=paints: latch(s, *paints))


@sprite(600, 96)
def lattice_jambs(s):
    """The sockets that a gate's leaves slide into."""
    with s.mirror():
        s.hull("299,-47 280,-40 266,-22 299,-18", ENAMEL, "296,-36 276,-27", lift=2)
        s.hull("299,47 280,40 266,22 299,18", ENAMEL, "296,36 276,27", lift=2)
        s.plate(box(290, 0, 18, 52, 5), ROYAL, 2)
        s.neon("288,-14 288,14", LENS, 1.6)


@sprite(48, 48)
def lattice_runner(s):
    """The wheel at the end of a sliding fence."""
    s.plate([polar(23 * share, 45 * i + lead) for i in range(8) for share, lead in ((0.66, 0), (1, 36))], STEEL, 1.4, tone=0.1)
    s.plate(ngon(8, 14, 22.5), GUNMETAL, 2)
    s.lamp(ngon(3, 9), FENCE_RED, halo=0)


def energy(s, line, width=18):
    """A strip that looks like the fences that the game draws. It lies over a row of beads, which are the wall."""
    line = poly(line)
    for spread, paint, opacity in ((12, FENCE_RED, 0.12), (6, FENCE_RED, 0.22), (0, "#f89c88", 1), (-4, "#a82812", 1),
                                   (-9, "#581810", 1)):
        s.line(line, paint, width + spread, opacity)
    mesh = ""
    for a, b in zip(line.points, line.points[1:]):
        count = max(round(abs(b - a) / 12), 1)
        step, side = (b - a) / count, (b - a) / abs(b - a) * 1j * (width / 2 - 2)
        for i in range(count):
            mesh += "".join(Shape([a + step * i + side * way, a + step * (i + 1) - side * way]).path(False) for way in (1, -1))
    s.emit(mesh, "none", "#f8603c", 0.9, 0.8)


def cap(s, place):
    with s.at(place.real, place.imag):
        s.hull(star(6, 16, 10), STEEL, "0,0", tone=0.1)
        s.plate(ngon(6, 9), GUNMETAL, 1.5)
        s.lamp(ngon(3, 6), FENCE_RED, halo=0)


def boom(s, half):
    energy(s, [(0, -half), (0, half)])
    for end in (-half, half):
        cap(s, end * 1j)


def bow(s, radius, degrees):
    """An arc of fence round a point `radius` above the picture's middle."""
    points = [polar(radius, 180 + degrees * (i / 12 - 0.5)) - radius * 1j for i in range(13)]
    energy(s, points)
    for end in (points[0], points[-1]):
        cap(s, end)


sprite(36, 136, "lattice_boom")(lambda s: boom(s, 50))
sprite(36, 256, "lattice_boom_long")(lambda s: boom(s, 110))
sprite(216, 120, "orrery_bars")(lambda s: bow(s, 120, 96))
sprite(232, 80, "orrery_orbit")(lambda s: bow(s, 370, 30))


@sprite(12, 200)
def orrery_wire(s):
    """What a fence hangs by. It is thin and dim, as it stops nothing."""
    for x in (-3, 3):
        s.line([(x, -100), (x, 100)], GOLD(0.55), 1.2, 0.6)
    with s.at(0, -90), s.row(10, 0, 20):
        s.line("-3,-5 3,5", GOLD(0.55), 1, 0.6)


@sprite(300, 300)
def orrery_gimbal(s):
    """The hoop that the cage's bars ride."""
    for radius in (106, 134):
        s.line(circle(0, 0, radius), GOLD(0.5), 1.2, 0.45, closed=True)
    with s.radial(36):
        s.line("0,-134 0,-141", GOLD(0.6), 1.2, 0.45)


@sprite(72, 72)
def orrery_planet(s):
    with s.at(0, 0, -24):
        s.line(ellipse(0, 0, 34, 10), GOLD(0.4), 3.4, 1, closed=True)
        s.dome(circle(0, 0, 22), ROYAL, tone=0.08)
        for y, half in ((-11, 18), (-2, 21.6), (11, 18)):
            s.line(curve([(-half, y), (0, y + 4), (half, y)]), ENAMEL(0.6), 2.4, 0.5)
        s.line(curve("-34,0 -22,7.6 0,10 22,7.6 34,0"), GOLD(0.7), 3.4, 1)


@sprite(300, 300)
def orrery_star(s):
    """The star, once it is free."""
    s.glow(0, 0, 150, "#ff9a3c", 0.9)
    for tips, outer, inner, start in ((12, 120, 30, 15), (4, 149, 16, 0)):
        s.fill(star(tips, outer, inner, start), s.radiant((0, 0), outer, (0.2, "#fff2c8", 0.9), (1, "#ffb050", 0)))
    s.fill(circle(0, 0, 60), s.radiant((0, 0), 60, (0.5, WHITE, 1), (0.7, "#ffe8a8", 0.9), (1, "#ffb050", 0)))


@sprite(600, 700)
def orrery_chart(s):
    """An engraved chart of the heavens, for the sky of a phase."""
    dice = random.Random(9)
    with s.at(0, -150):
        for radius in (90, 150, 230, 240, 330, 430, 444):
            s.line(circle(0, 0, radius), GOLD(0.6), 1.2, 0.3, closed=True)
        with s.radial(24):
            s.line("0,-90 0,-444", GOLD(0.6), 0.8, 0.18)
        with s.radial(120):
            s.line("0,-430 0,-444", GOLD(0.6), 1, 0.3)
        for sign in range(12):
            figure = [polar(dice.uniform(255, 415), sign * 30 + step * 5) for step in range(5)]
            s.line(figure, LENS, 1, 0.3)
            for p in figure:
                s.fill(star(4, 6, 1.4).at(p.real, p.imag), LENS, 0.35)


@sprite(130, 350)
def lattice_truss(s):
    """A girder that runs the length of the stage."""
    s.haze("#08202a", 0.76)
    with s.at(0, -245), s.row(7, 0, 70):
        s.tube("-34,0 34,35", 6, STEEL)
        s.tube("34,35 -34,70", 6, STEEL)
    with s.mirror():
        s.tube("38,-200 38,200", 13, ENAMEL, tone=-0.2)
    s.plate(box(0, 0, 116, 44, 12), ROYAL, 4, tone=-0.15, lift=3)
    s.neon("-36,0 36,0", "#38e0b8", 4)


@sprite(600, 350)
def lattice_convoy(s):
    """Barges that haul mirrors across the depths."""
    s.haze("#08202a", 0.7)
    for x, y, size in ((-190, -110, 1), (-80, -104, 0.9), (20, -112, 1), (130, 70, 0.6), (200, 74, 0.6), (60, 76, 0.55)):
        with s.at(x, y, 90, size):
            s.jet(0, 26, 7, 30, "#38e0b8")
            with s.mirror():
                s.hull("3,-12 19,-4 19,18 3,24", TEAL, "10,-4 10,18")
            s.hull(sym("0,-32 6,-16 5,28"), ENAMEL, "0,-24 0,22")


@sprite(600, 700)
def lattice_aurora(s):
    for x, y, radius in ((-130, -170, 165), (120, 150, 175), (-40, -90, 120)):
        s.glow(x, y, radius, "#38e0b8", 0.16)


def bar(w, left, right, d, thickness):
    """A fence with pointed ends, which a ship slides off."""
    half = thickness / 2
    w.polygon([(left, d), (left + half, d + half), (right - half, d + half), (right, d), (right - half, d - half),
               (left + half, d - half)], FENCE)


@monster_walls(18, 18)
def lattice_bead(w):
    w.disc(9, 9, 9, FENCE)


@monster_walls(300, 44)
def lattice_leaf(w):
    w.block(150, 22, 300, 42, ink=FENCE)


@monster_walls(900, 130)
def lattice_slider(w):
    """A funnel with a gap of 190 px."""
    for side in (-1, 1):
        w.fence([(450 + side * 104, 118), (450 + side * 444, 12)], 16)


@monster_walls(1800, 22)
def lattice_belt(w):
    for left in range(0, 1800, 300):
        bar(w, left + 85, left + 215, 11, 20)


@monster_walls(170, 22)
def orrery_heddle(w):
    bar(w, 0, 169, 11, 20)


@monster_walls(44, 190)
def sextant_glass(w):
    w.polygon([(22, 0), (43, 24), (43, 166), (22, 189), (0, 166), (0, 24)])
