"""Core Run's machinery: the presses, the two ways of its fork, the Grinder, and the cover that its bosses bring."""

import random

from kit import *

from .stage5 import CERAMIC, SCARLET, SOLAR
from .stage5_scenery import DARK, IRON, MOLTEN, channel

ICE = Material("#6fb4e4", "#1c3c80", "#e4f8ff")
FROST = "#9cc8ff"
RUST = Material("#6a4440", "#24101c", "#c08c70")


@monster_walls(440, 84, "core_press")
def press_walls(w):
    w.block(190, 42, 380, 40)
    w.block(392, 42, 96, 84, cut=8)


def press_head(s, lit):
    """It is centred on the origin, and strikes to the right."""
    s.plate(box(0, 0, 94, 82, 8), STEEL, 4, lift=0)
    with s.at(33, 0, 90):
        s.hazard(0, 0, 68, 17)
    s.hull("-42,-33 4,-33 18,-20 18,20 4,33 -42,33", SCARLET, "-30,0 4,0", lift=2)
    s.rivets("-36,-27 -36,27 2,-26 2,26", 1.8)
    with s.at(-28, 0), s.row(2, 19, 0):
        chevron = "0,-17 9,-17 21,0 9,17 0,17 11,0"
        if lit:
            s.lamp(chevron, SOLAR, halo=0.9)
        else:
            s.pit(chevron)


def press(s, lit):
    s.tube("-220,0 126,0", 38, STEEL, tone=0.08, lift=0)
    s.neon("-220,0 100,0", SOLAR if lit else "#a03818", 3)
    with s.at(-180, 0), s.row(5, 72, 0):
        s.tube("0,0 14,0", 40, GUNMETAL, lift=0)
    with s.at(172, 0):
        press_head(s, lit)


sprite(440, 84, "core_press")(lambda s: press(s, False))
sprite(440, 84, "core_press_lit")(lambda s: press(s, True))
sprite(104, 104, "core_press_icon")(lambda s: press_head(s, True))


def snowflake(s, radius, colour, width):
    with s.radial(6):
        s.line([(0, 0), (0, -radius)], colour, width, 1)
        s.line(poly("-0.24,-0.84 0,-0.58 0.24,-0.84").scaled(radius), colour, width, 1)


def sign(s, colour):
    """Paint on the floor: an arrow over a ring."""
    s.haze(DARK, 0.3)
    s.glow(0, 14, 50, colour, 0.35)
    s.line(ngon(6, 46).at(0, 16), colour, 4, 0.9, closed=True)
    s.line("-30,-40 0,-60 30,-40", colour, 7, 0.9)


@sprite(120, 130)
def core_sign_cold(s):
    sign(s, FROST)
    with s.at(0, 16):
        snowflake(s, 31, "#d8f0ff", 4)


@sprite(120, 130)
def core_sign_hot(s):
    sign(s, "#ff8a1c")
    flame = curve("2,-34! 10,-14 22,4 16,24 0,30 -17,23 -22,4 -13,-12! -7,-2! -6,-18")
    s.fill(flame.at(0, 16), "#ff7a1c")
    s.fill(flame.scaled(0.5).at(0, 29), "#ffe080")


@sprite(42, 28)
def core_ingot(s):
    s.plate(box(0, 0, 38, 23, 2), GOLD, 4.5, tone=0.08)
    s.line(star(4, 6, 2.4), GOLD(0.2), 1.2, 0.9, closed=True)


@sprite(56, 56)
def core_frost(s):
    s.plate(ngon(6, 26), CERAMIC, 3, lift=2)
    with s.radial(3):
        s.hull(sym("0,-27 8,-18 0,-10"), SCARLET)
    s.lamp(ngon(3, 15, 180), VIOLET)


@sprite(112, 112)
def core_frost_vanes(s):
    with s.radial(6):
        s.tube("0,-18 0,-40", 6, STEEL)
        with s.mirror():
            s.hull("1,-30 15,-45 14,-33 2,-25", ICE, lift=0)
        s.hull(sym("0,-55 7,-41 0,-28"), ICE, "0,-52 0,-31", tone=0.1)


@monster_walls(220, 600)
def core_glacier(w):
    w.crag([(-30, 4), (70, 70), (150, 190), (196, 320), (150, 450), (80, 540), (-30, 596)], ink=SOFT)
    w.crag([(-30, 70), (36, 160), (84, 330), (44, 450), (-30, 540)])


@monster_walls(600, 140)
def core_ice_sheet(w):
    w.crag([(-20, 14), (130, 30), (300, 38), (470, 28), (620, 14), (620, 122), (450, 108), (300, 104), (140, 112), (-20, 124)],
           0.16, SOFT)


@monster_walls(124, 100)
def core_floe(w):
    w.asteroid(62, 50, 44, 1.25, 15, SOFT)


@sprite(600, 700)
def core_tanks(s):
    """Vats of coolant under a frozen floor."""
    s.haze("#061426", 0.66)
    for x, y in ((-150, -175), (150, 175), (150, -525), (-150, 525)):
        with s.at(x, y):
            s.tube("0,100 0,600", 34, IRON)
            s.tube("0,-100 0,-600", 34, IRON)
    for x, y in ((-150, -175), (150, 175)):
        with s.at(x, y):
            s.fill(circle(0, 0, 122), s.radiant((x, y), 122, (0, "#b0ecff"), (0.6, "#2c84d0"), (1, "#0c2c70")))
            snowflake(s, 92, "#d8f4ff", 3)
            with s.radial(10):
                s.plate(arc(112, 142, 1, 35), IRON, 4, lift=3)
                s.hull(sym("0,-134 9,-116 0,-88"), ICE, "0,-128 0,-94")


@sprite(600, 700)
def core_icicles(s):
    dice = random.Random(4)
    s.haze("#08203c", 0.76)
    for side in (-1, 1):
        for y in range(-300, 320, 48):
            length, half = dice.uniform(70, 190), dice.uniform(14, 24)
            tip = (side * (300 - length), y + dice.uniform(-22, 22))
            s.hull([(side * 304, y - half), (side * (300 - length * 0.7), y - half * 0.7), tip, (side * 304, y + half)], ICE,
                   [(side * 300, y), tip], lift=3)


@sprite(600, 700)
def core_mist(s):
    dice = random.Random(6)
    for _ in range(12):
        radius = dice.uniform(90, 170)
        s.glow(dice.uniform(radius - 300, 300 - radius), dice.uniform(radius - 350, 350 - radius), radius, FROST, 0.4)


@monster_walls(110, 470, "core_furnace")
def furnace_walls(w):
    w.polygon([(0, 0), (20, 0), (104, 150), (104, 400), (50, 470), (0, 470)])


@sprite(110, 470)
def core_furnace(s):
    """Its doors, which lie on the wall."""
    with s.at(-8, -122), s.row(3, 0, 78):
        s.plate(box(0, 0, 66, 60, 10), RUST, 3, lift=2)
        s.lamp(box(0, 0, 46, 40, 6), "#ff6a14", halo=0.3)
        s.vents(0, -13, 44, 4, 9)


@sprite(84, 76)
def core_crucible(s):
    """It pours to the right."""
    s.tube("-6,-36 -6,36", 12, STEEL)
    s.hull("8,-16 41,6 8,22", SCARLET, "12,3 36,6", lift=2)
    with s.at(-6, 0):
        s.plate(ngon(8, 33, 22.5), CERAMIC, 4, lift=2)
        with s.radial(4, 45):
            s.hull(sym("0,-36 8,-27 0,-19"), SCARLET)
        s.lamp(ngon(8, 20, 22.5), "#ff8a1c", halo=0.7)
    s.neon("10,2 36,6", SOLAR, 3)


@sprite(600, 700)
def core_melt(s):
    """A lake of metal, with plates of crust afloat. What crosses the top edge comes round at the bottom."""
    dice = random.Random(8)
    s.haze("#160406", 0.4)
    s.fill(box(0, 0, 600, 700), s.linear((-300, 0), (300, 0), (0, "#a01808"), (0.28, "#ff6a10"), (0.5, "#ff9a20"),
                                         (0.72, "#ff6a10"), (1, "#a01808")))
    corners = {(i, j): complex(i * 86 - 344 + j % 2 * 43 + dice.uniform(-20, 20), j * 70 + dice.uniform(-18, 18))
               for i in range(9) for j in range(10)}
    s.haze("#160406", 0.55)
    for j in range(-1, 11):
        for i in range(8):
            cell = [corners[a, b % 10] + (b // 10 * 700 - 350) * 1j for a, b in ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1))]
            s.fill(Shape(cell).inset(2.5 + (i * 3 + j % 10) % 3), RUST(0.22 + (i + j % 10 * 2) % 4 * 0.05), 1, "#a02008", 2.5)


@sprite(140, 350)
def core_belt(s):
    s.haze(DARK, 0.45)
    s.fill(box(0, 0, 140, 350), INK, 0.6)
    with s.at(0, -157.5), s.row(10, 0, 35):
        s.plate(box(0, 0, 104, 32, 2), GUNMETAL, 2, lift=0)
        s.line("-14,5 0,-5 14,5", GOLD(0.4), 3, 0.6)
    with s.mirror():
        s.tube("59,-180 59,180", 12, RUST, lift=0)


@sprite(120, 350)
def core_pipes(s):
    s.haze(DARK, 0.62)
    for x, width in ((-26, 26), (26, 16)):
        s.tube([(x, -180), (x, 180)], width, IRON, lift=4)
    channel(s, "4,-180 4,180", 4, 0.8)
    s.plate(box(0, -60, 104, 36, 9), IRON, 3, lift=4)
    s.hazard(0, -60, 70, 9)
    s.plate(box(0, 115, 92, 14, 3), IRON, 2, lift=3)


@sprite(300, 700)
def core_embers(s):
    """Streaks, too long and faint to be taken for bullets."""
    dice = random.Random(3)
    for _ in range(16):
        x, y, length = dice.uniform(-145, 145), dice.uniform(-345, 250), dice.uniform(40, 95)
        s.fill(box(x, y + length / 2, 1.4, length), s.linear((0, y), (0, y + length), (0, MOLTEN, 0), (1, "#ffc070", 0.8)))


@sprite(600, 700)
def core_rays(s):
    dice = random.Random(7)
    paint = s.radiant((0, -170), 620, (0.1, "#ffb060", 0.55), (0.5, "#ff6a30", 0.2), (1, "#c02020", 0.03))
    with s.at(0, -170):
        for index in range(28):
            angle, half = index * 360 / 28, dice.uniform(1.5, 4.5)
            s.fill([0j, polar(760, angle - half), polar(760, angle + half)], paint)


@sprite(600, 700)
def core_night(s):
    """It puts out whatever lies behind it."""
    dice = random.Random(10)
    s.fill(box(0, 0, 600, 700), "#040210", 0.88)
    for _ in range(90):
        s.fill(star(4, dice.uniform(1.2, 2.8), 0.6).at(dice.uniform(-296, 296), dice.uniform(-346, 346)), "#b0b0e0", 0.5)


def grinder(s, frame):
    """Saws that turn by a third of a tooth in each frame, before a row of armoured jaws."""
    s.fill(box(0, -56, 600, 88), s.linear((0, -100), (0, -12), (0, MOLTEN, 0), (1, "#ff8a1c", 0.9)))
    with s.mirror():
        for x, y, radius in ((120, -40, 50), (240, -40, 50), (60, -38, 60), (180, -38, 60), (296, -38, 60)):
            with s.at(x, y, frame * 10):
                teeth = [polar(radius * share, 30 * i + lead) for i in range(12) for share, lead in ((0.74, 0), (1, 24))]
                s.plate(teeth, CERAMIC if radius > 50 else STEEL, 2, tone=-0.06, lift=2)
                s.plate(ngon(6, radius * 0.46), SCARLET, 3)
                s.lamp(ngon(3, radius * 0.26), SOLAR, halo=0)
    s.plate(box(0, 44, 620, 124), GUNMETAL, 4, lift=0)
    s.hazard(0, -6, 600, 14)
    with s.mirror():
        s.hull("4,-34 40,-10 110,4 128,60 4,96", SCARLET, "30,10 70,50", lift=3)
        s.hull("130,8 236,-30 296,6 296,90 146,70", SCARLET, "190,30 250,24", lift=3)
        s.lamp("30,14 100,22 84,40 44,34", SOLAR, halo=0.8)


for frame in range(3):
    sprite(600, 200, f"core_grinder_{frame + 1}")(lambda s, frame=frame: grinder(s, frame))


@monster_walls(56, 56)
def seraph_cinder(w):
    w.asteroid(28, 28, 25, ink=SOFT)


@monster_walls(84, 70)
def heliovore_slag(w):
    w.asteroid(42, 35, 32, 1.2, ink=SOFT)


@monster_walls(230, 96)
def heliovore_crust(w):
    w.crag([(8, 88), (24, 40), (70, 14), (115, 8), (160, 14), (206, 40), (222, 88), (170, 68), (115, 58), (60, 68)], 0.12, SOFT)


SHIELD = sym("0,-21 36,-17 55,0 55,14 40,21 0,13")


@monster_walls(112, 44, "heliovore_shield")
def shield_walls(w):
    w.polygon(SHIELD.scaled(1, -1).at(56, 22))


@sprite(112, 44)
def heliovore_shield(s):
    s.plate(SHIELD.inset(1), CERAMIC, 3.5, lift=0)
    s.hazard(0, 3, 64, 8)
    with s.mirror():
        s.hull("36,-10 50,2 50,12 39,16", SCARLET)
    s.neon("-32,-11 0,-14 32,-11", EMBER, 1.6)
