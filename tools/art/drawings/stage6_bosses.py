"""The Last Gate's mid-boss, Cerberus, and Janus. A part drawn once is the right-hand one."""

import random

from kit import *

from .stage6 import GLYPHS, IVORY, JET, LAPIS, MARBLE, STARLIGHT, key, keyhole, pinion, wing


def hound_head(s):
    """It is 104 px long, with its muzzle down. It is pale, to stand out from the dark body."""
    with s.mirror():
        s.hull("7,-22 27,-53 33,-14 20,-6", IVORY, "22,-16 27,-44", lift=3)
        s.hull("15,-21 26,-42 28,-17", LAPIS, lift=0)
        s.hull("8,24 18,20 15,44", GOLD, lift=0)
    s.hull(sym("0,-28 18,-24 29,-2 16,16 10,42 0,48"), IVORY, "0,-16 0,40", tone=0.05, lift=4)
    s.hull(sym("0,-30 8,-20 0,4"), GOLD, "0,-24 0,-4")
    s.hull(sym("0,36 8,38 6,47 0,51"), JET)
    with s.mirror():
        s.fill("4,6 27,-14 22,3 8,14", INK)
        s.lamp("8,6 22,-7 19,2 9,10", EMBER, halo=0.6)
        s.line("4,20 10,18", INK, 1)
        s.line("4,26 9,24", INK, 1)


sprite(80, 110, "cerberus_head")(hound_head)


@sprite(120, 130)
def cerberus_wing(s):
    with s.at(-48, 24):
        wing(s, 112, 24, (116, 100, 84, 68, 52))


@sprite(250, 304)
def cerberus(s):
    for index in range(5):
        with s.at(index * index * 2.2, -76 - index * 9, index * 16):
            s.hull(sym("0,-15 7,2 0,7"), GOLD)
    with s.mirror():
        s.hull("20,-78 50,-96 68,-72 56,-40 24,-40", JET, "38,-66 54,-72", tone=0.12, lift=2)
        s.hull("34,-80 50,-92 62,-72 48,-62", GOLD)
        s.hull("66,0 96,-10 118,26 120,54 102,54 88,28", JET, "88,6 110,40", tone=0.1, lift=3)
        with s.at(103, 54), s.row(3, 8, 0):
            s.hull(sym("0,-5 3.6,0 0,19"), GOLD)
    s.hull(sym("0,-88 26,-76 30,-42 58,-14 54,34 0,56"), JET, "0,-66 0,20", tone=0.14, lift=3)
    with s.mirror():
        s.hull("36,-24 72,-28 94,-2 70,22 40,12", JET, "58,-8 72,-2", tone=0.14, lift=3)
        s.neon("52,-18 70,-20 84,-3", AMBER, 1.6)
        s.tube("24,10 66,62", 38, JET, tone=0.05)
        s.tube("46,37 54,47", 44, GOLD)
    s.tube("0,10 0,70", 40, JET, tone=0.05)
    s.tube("0,38 0,50", 46, GOLD)
    with s.at(0, -74), s.row(4, 0, 15):
        s.hull(sym("0,0 17,-7 12,6 0,15"), GOLD, "0,2 0,11", lift=1.5)
    s.plate(ngon(6, 21).at(0, 2), GOLD, 3, lift=2)
    s.lamp(keyhole(13).at(0, 2), STARLIGHT, halo=0.8)
    with s.at(0, 94, 0, 1.1):
        hound_head(s)


def half_face(s, skin, light):
    """The right half of the mask, with its half of the headdress."""
    tone = 0.14 if skin is JET else 0.04
    for degrees, length in ((134, 104), (112, 108), (90, 112), (68, 122), (46, 132), (26, 138), (8, 146)):
        with s.at(0, 0, degrees), s.at(0, -56):
            pinion(s, length - 56, 27, GOLD)
            pinion(s, length - 78, 17, LAPIS)
    s.plate("30,-60 66,-50 80,20 70,98 44,116 30,60", LAPIS, 3, lift=3)
    for y in range(-26, 100, 17):
        s.line([(40, y + 6), (75 - abs(y - 24) * 0.14, y)], GOLD(0.66), 6, 1)
    s.hull("0,80 12,80 9,118 0,134", GOLD, "0,84 0,126", lift=2)
    s.plate("0,-72 36,-66 56,-40 59,0~ 48,46~ 20,86 0,93", skin, 2.5, tone=tone - 0.06, lift=4)
    for facet, shade in (("0,-68 34,-62 52,-38 50,-26 10,-16 0,-20", 0.12), ("9,-14 52,-24 54,-4 34,8 12,4", -0.26),
                         ("12,6 34,10 55,-2 48,26 26,38 15,30", 0.14), ("48,28 44,48 20,82 20,56 26,40", -0.16),
                         ("0,70 14,68 17,83 0,90", 0.12)):
        s.fill(facet, skin(0.5 + tone + shade), 0.85)
    s.fill("0,-20 7,-14 13,30 0,40", skin(0.72 + tone), 1)
    s.fill("0,40 13,30 16,36 6,43 0,44", skin(0.16), 1)
    s.line("7,-14 13,30", skin(0.2), 1, 0.6)
    s.hull("0,55 6,52 21,59 8,67 0,68", GOLD, "0,59 18,59", lift=0.6)
    s.line("0,60 20,59", INK, 1.4, 0.9)
    s.hull("6,-17 30,-31 58,-33 34,-24 9,-11", GOLD, "10,-16 52,-31", lift=1)
    s.fill("10,0 26,-15 58,-19 44,-3 28,4", INK)
    s.lamp("14,-1 27,-11 48,-14 41,-4 28,1", light, halo=0.9)
    s.neon("31,6 31,26 36,34", light, 1.4)
    s.plate("0,-82 38,-76 62,-50 58,-38 34,-54 0,-48", GOLD, 2.5, lift=2.5)
    for x, y in ((30, -66), (47, -56)):
        s.hull(ngon(4, 6.5).at(x, y), LAPIS, lift=0)


def mask(s, left, right):
    with s.squeezed(-1):
        half_face(s, *left)
    half_face(s, *right)
    s.plate(sym("0,-112 21,-72 0,-30"), GOLD, 3, lift=3)
    s.plate(sym("0,-100 15,-71 0,-40"), LAPIS, 1.2, lift=0)
    s.lamp(keyhole(13).at(0, -71), STARLIGHT, halo=0.9)


DAY, NIGHT = (IVORY, AMBER), (JET, VIOLET)

sprite(300, 300, "janus")(lambda s: mask(s, DAY, NIGHT))
sprite(300, 300, "janus_day")(lambda s: mask(s, DAY, DAY))
sprite(300, 300, "janus_night")(lambda s: mask(s, NIGHT, NIGHT))
sprite(300, 300, "janus_day_half")(lambda s: half_face(s, *DAY))
sprite(300, 300, "janus_night_half")(lambda s: half_face(s, *NIGHT))


@sprite(300, 300)
def janus_parted(s):
    s.glow(0, 0, 148, "#b0a0ff", 0.9)
    s.lamp(sym("0,-140 30,-40 30,40 0,140"), STARLIGHT, halo=0)
    s.fill(keyhole(40), "#05030c")
    with s.at(-22, 0, -3), s.squeezed(-1):
        half_face(s, *DAY)
    with s.at(22, 0, 3):
        half_face(s, *NIGHT)


def horizon(s, seed):
    """A hole, with the far side of its disc bent over it. Each seed is one frame."""
    dice = random.Random(seed)
    s.glow(0, 0, 150, "#8060ff", 0.8)
    s.fill(circle(0, 0, 104), s.radiant((0, 0), 104, (0.58, WHITE), (0.68, "#ffe090"), (0.82, "#f08830", 0.7), (1, "#8030a0", 0)))
    for _ in range(46):
        radius, start = dice.uniform(66, 104), dice.uniform(0, 360)
        s.line(curve([polar(radius, start + step * 16) for step in range(4)]), dice.choice((WHITE, "#ffb050")), 1.3, 0.5)
    s.fill(circle(0, 0, 60), "#020106")
    s.neon(circle(0, 0, 58), STARLIGHT, 1, closed=True)
    s.lamp(keyhole(20).at(0, -18), VIOLET, halo=0.6)
    with s.at(0, 0, -12):
        for radius in range(148, 62, -4):
            heat = (148 - radius) / 86
            span = [polar(radius, a) for a in range(60 - round(heat * -14) - 30, 331 - round(heat * 14), 10)]
            front = [complex(p.real, p.imag * 0.24) for p in span if p.imag > 0 or abs(p.real) > 62]
            s.line(curve(front), mix("#d05838", "#fffbe0", heat), 3.2, 0.25 + heat * 0.55 + dice.uniform(0, 0.2))


for frame in range(1, 4):
    sprite(300, 300, f"janus_horizon_{frame}")(lambda s, seed=frame: horizon(s, seed))


@sprite(350, 350)
def janus_ring(s):
    s.neon(circle(0, 0, 134), "#9c8cff", 2.5, closed=True)
    with s.radial(10):
        s.plate(arc(139, 164, 1, 35), MARBLE, 2.5, lift=2)
        s.fill(arc(145, 158, 5, 31), LAPIS(0.35))
        for index, glyph in enumerate(GLYPHS[:4]):
            with s.at(0, 0, 9 + index * 6), s.at(0, -151.5, 0, 0.7):
                s.line(glyph, STARLIGHT, 1.8, 1)
    with s.radial(10):
        s.hull(sym("0,-173 10,-168 0,-130"), GOLD, "0,-166 0,-140", lift=1.5)


@sprite(210, 340)
def janus_wing(s):
    """Every key that there is, over a wing of the gate."""
    with s.at(-94, 10):
        for degrees, length in ((140, 150), (124, 172), (108, 186), (92, 190), (76, 198), (60, 212), (44, 214)):
            with s.at(0, 0, degrees):
                pinion(s, length, 40, IVORY)
                pinion(s, length - 34, 30, LAPIS)
        for degrees, length in ((132, 74), (116, 86), (100, 94), (84, 96), (68, 104), (52, 112)):
            with s.at(0, 0, degrees), s.at(0, -78):
                key(s, length)


def hand(s):
    """It is open, with its fingers down, and 130 px long."""
    for x, top, length, lean in ((-24, 12, 42, 10), (-8, 16, 50, 3), (8, 16, 48, -3), (24, 12, 36, -11), (-28, -14, 36, 42)):
        with s.at(x, top, lean):
            s.hull([(-7, 0), (7, 0), (7, length * 0.55), (-7, length * 0.55)], IVORY, [(0, 2), (0, length * 0.5)], lift=1.5)
            s.hull([(-7, length * 0.55), (7, length * 0.55), (4, length * 0.88), (0, length), (-4, length * 0.88)], GOLD,
                   [(0, length * 0.58), (0, length * 0.9)], lift=1)
    s.plate(sym("0,-38 20,-38 32,-14 33,14 0,22"), IVORY, 4, lift=2)
    s.plate(sym("0,-62 28,-62 23,-36 0,-32"), GOLD, 3, lift=2)
    s.plate(box(0, -49, 42, 10, 2), LAPIS, 1.2, lift=0)
    s.plate("-22,-6 0,-19~ 22,-6 0,7~", LAPIS, 1.5)
    s.lamp(sym("0,-16 6,-6 0,4"), VIOLET, halo=0.7)


sprite(116, 136, "janus_hand")(hand)


@monster_walls(440, 110, "janus_palm")
def palm_walls(w):
    w.block(150, 55, 300, 58)
    w.polygon("276,20 340,8 420,10 438,40 438,70 420,100 340,102 276,90")


@sprite(440, 150)
def janus_palm(s):
    """It strikes to the right."""
    s.tube("-220,0 60,0", 56, IVORY, tone=-0.06, lift=0)
    with s.at(-170, 0), s.row(4, 56, 0):
        s.tube("0,0 22,0", 58, GOLD, lift=0)
        s.tube("7,0 15,0", 58, LAPIS, lift=0)
    with s.at(132, 0, -90, 1.3):
        hand(s)


@monster_walls(340, 64)
def janus_door(w):
    """The right leaf: a panel to dig, a frame that stops everything, and a grille that stops only ships."""
    w.block(62, 32, 120, 56, cut=8, ink=SOFT)
    for d in (14, 50):
        w.fence([(140, d), (338, d)], 8)
    for x in range(170, 340, 32):
        w.fence([(x, 14), (x, 50)], 8)
    w.block(134, 32, 30, 64, cut=8)


@monster_walls(60, 700)
def janus_mirror(w):
    w.block(30, 350, 60, 700)


@monster_walls(1040, 150)
def janus_ward(w):
    """Its slopes lead a late ship to the gap."""
    for side in (-1, 1):
        w.fence([(520 + side * 516, 8), (520 + side * 88, 130)], 12)
        w.block(520 + side * 84, 130, 26, 36, cut=9)
