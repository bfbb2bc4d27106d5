"""Core Run's machinery: the presses, the two ways of its fork, the Grinder, and the cover that its bosses bring."""

import math
import random

from kit import *

from .stage5 import CERAMIC, SCARLET, SOLAR
from .stage5_scenery import DARK, IRON, MOLTEN, channel

ICE = Material("#6fb4e4", "#1c3c80", "#e4f8ff")
FROST = "#9cc8ff"
BASALT = Material("#34222a", "#1c0e16", "#54383c")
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


def nearest_to(site, sites):
    """The outline of all that is nearer to one site than to the others."""
    cell = [site + corner * 120 for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
    for other in (other for other in sites if 0 < abs(other - site) < 200):
        kept = []
        for a, b in Shape(cell).edges():
            first, second = (abs(p - other) ** 2 - abs(p - site) ** 2 for p in (a, b))
            kept += [a] * (first >= 0)
            if first * second < 0:
                kept.append(a + (b - a) * first / (first - second))
        cell = kept
    return Shape(cell)


def flow(y, side):
    """The middle of one of the melt's two currents."""
    phase = y / 700 * math.tau
    return side * 150 + 56 * math.sin(phase + side) + 22 * math.sin(2 * phase - side * 2)


def floes(dice):
    """Plates of crust, as (centre, outline round it, heat). They are smaller and further apart near a current."""
    def heat(p):
        return max(math.exp(-((p.real - flow(p.imag, side)) / 62) ** 2) for side in (-1, 1))

    sites = []
    for _ in range(900):
        p = complex(dice.uniform(-340, 340), dice.uniform(-350, 350))
        if all(abs(p - other + lap) > 66 - 36 * heat(p) for other in sites for lap in (-700j, 0, 700j)):
            sites.append(p)
    around = [p + lap for p in sites for lap in (-700j, 0, 700j)]
    for site in sites:
        hot = heat(site)
        if hot > 0.8 and dice.random() < 0.55:
            continue
        rim = [a + (b - a) * (i + 0.5) / steps for a, b in nearest_to(site, around).edges()
               for steps in [round(abs(b - a) / 9)] for i in range(steps)]
        rough = [(p - site) * (1 - 0.3 * hot ** 2 - dice.uniform(0, 3.4) / abs(p - site)) for p in rim]
        yield site, Shape(rough), hot


@sprite(600, 700)
def core_melt(s):
    """Molten rock under a crust that two currents break up. What crosses the top edge comes round at the bottom."""
    dice = random.Random(8)
    s.haze("#200000", 0.38)  # The melt stays much darker than an ember bullet.
    s.fill(box(0, 0, 600, 700), "#4c0a06")
    for side in (-1, 1):
        def current(shift, top=-420, bottom=420):
            return curve([(flow(y, side) + shift, y) for y in range(top, bottom + 1, 35)])

        for step in range(12):
            s.line(current(0), mix("#5c0c06", "#e84808", (step / 11) ** 1.4), 210 - step * 17, 1)
        for _ in range(16):
            shift, top = dice.uniform(-34, 34), dice.randrange(-350, 350)
            colour = dice.choice(("#ff8c20", "#8c1c08"))
            with s.at(0, -700), s.row(2, 0, 700):
                s.line(current(shift, top, top + 105), colour, dice.uniform(1.5, 4), 0.45)
    plates = [(site + lap, outline, hot, tone) for site, outline, hot in floes(dice) for tone in [dice.uniform(-0.07, 0.07)]
              for lap in (-700j, 0, 700j) if abs((site + lap).imag) < 430]
    skins = "".join(outline.at(site.real, site.imag).path() for site, outline, hot, _ in plates)
    s.emit(skins, "none", "#5c0c06", 7, 0.4)
    for site, outline, hot, tone in plates:
        top = outline.scaled(0.9 - 0.14 * hot).at(site.real - 1, site.imag - 1.5)
        s.fill(outline.at(site.real, site.imag), mix("#1c0a0e", "#68140a", hot))
        s.fill(top, s.linear(*s.lit_span(top), (0, BASALT(0.6 + tone)), (1, BASALT(0.26 + tone))))
        s.fill(Shape(outline.points[::3]).scaled(0.5).turned(tone * 900).at(site.real - 3, site.imag - 3), BASALT(0.53 + tone))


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


@sprite(116, 116)
def core_grinder_saw(s):
    teeth = [polar(57 * share, 22.5 * i + lead) for i in range(16) for share, lead in ((0.76, 0), (1, 19))]
    s.fill(teeth, s.radiant((0, 0), 57, (0.7, "#c02810"), (0.86, "#ff8a1c"), (1, "#fff0b0")), 1, INK, 1.6)
    s.fill(circle(0, 0, 41), s.radiant((0, 0), 41, (0.3, STEEL(0.25)), (0.85, STEEL(0.7)), (1, STEEL(0.3))), 1, INK)
    with s.radial(4):
        s.fill(arc(27, 32, 0, 56), INK, 0.8)


@sprite(600, 200)
def core_grinder_glare(s):
    """The light and the sparks that the saws throw up the tunnel. The sparks are hairs, unlike any bullet."""
    dice = random.Random(5)
    for x in (-196, 196):  # The middle stays dark, for the warning of a lunge.
        s.fill(circle(x, 90, 186), s.radiant((x, 90), 186, (0.2, "#ff7a1c", 0.8), (0.6, MOLTEN, 0.28), (1, MOLTEN, 0)))
    fading = s.linear((0, -90), (0, 70), (0, MOLTEN, 0), (1, "#ffe0a0", 0.9))
    for x in (-236, -124, 124, 236):
        for _ in range(16):
            way = polar(1, dice.gauss(0, 24))
            root = complex(x + dice.uniform(-24, 24), 70) + way * dice.uniform(0, 60)
            s.line([root, root + way * dice.uniform(40, 100)], fading, 1, 1)


@sprite(600, 200)
def core_grinder(s):
    """Only its top 76 px are on the field, except in a lunge, so its face and the arms of its saws are all there."""
    s.plate(box(0, 34, 620, 148), GUNMETAL, 4, lift=0)
    s.hazard(0, -32, 600, 13)
    with s.mirror():
        for x in (124, 236):
            s.hull(sym("0,-90 13,-80 22,-20 0,-6").at(x, 0), SCARLET, [(x, -74), (x, -24)], lift=3)
            s.plate(ngon(6, 11).at(x, -72), GUNMETAL, 2)
        s.hull("90,8 236,-8 296,6 296,90 120,70", SCARLET, "170,34 250,30", lift=3)
        s.hull("44,-64 60,-99 84,-60 78,-20", CERAMIC, "62,-86 66,-40", lift=3)
    s.fill(box(0, -74, 96, 26), "#ff8a1c")
    with s.at(-36, -66), s.row(5, 18, 0):
        s.hull(sym("0,-33 9,-6 0,4"), CERAMIC, "0,-28 0,0")
    s.hull(sym("0,-66 46,-78 82,-54 92,10 50,80 0,96"), SCARLET, "0,-50 0,60", lift=4)
    with s.mirror():
        s.fill("6,-58 74,-46 60,-26 20,-34", INK)
        s.lamp("14,-53 66,-44 57,-31 24,-38", SOLAR, halo=0.8)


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
