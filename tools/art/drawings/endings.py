"""The pictures of the endings."""

import math
import random

from kit import *

from . import ships
from .menus import IRON, placed
from .painting import *
from .scenery import planet
from .stage1_scenery import wreck_bow, wreck_stern
from .stage6_bosses import janus_parted, janus_ring, janus_wing

SUN_COLOURS = (SUNLIGHT, "#ffb060", "#ff8a7a", "#9fd8ff", "#fff4d0")


def page(draw):
    return sprite(800, 450)(draw)


@page
def ending_core(s):
    """The machine comes apart round the cinder of its star."""
    dice = random.Random(2)
    sky(s, "#1c0a24", "#0a0820")
    starfield(s, 1, 260)
    nebula(s, 4, ("#c0286a", EMBER, "#5a2a9a"), "-300,120 400,-160", 220)
    with s.at(130, -30, -16):
        for radius, opacity in ((330, 0.25), (420, 0.12)):
            s.line(ellipse(0, 0, radius, radius * 0.24), AMBER, 5, opacity, closed=True)
    dead_star(s, 130, -30, 112)
    for i in range(18):
        way, reach = i * 20 + dice.uniform(-5, 5), dice.uniform(150, 240)
        at = complex(130, -30) + polar(reach, way)
        trail(s, [complex(130, -30) + polar(118, way), at], 1, 5, EMBER, 0.5)
        with s.at(at.real, at.imag, way + dice.uniform(-40, 40), dice.uniform(0.6, 1.1)), s.fine(0.7):
            s.plate(arc(120, 139, -9, 9).at(0, 130), IRON, 2.2, lift=0)
            if i % 2:
                s.hull(sym("0,-70 6,-36 13,-20 11,0 0,6"), IRON, "0,-60 0,0")
                s.plate(sym("0,-26 12,-10 9,14 0,22"), CRIMSON, 2.4, tone=-0.15)
    dots(s, [complex(130, -30) + polar(dice.uniform(130, 400), dice.uniform(0, 360)) for _ in range(130)], AMBER, 2, 0.7)
    escape = "60,30 -40,130 -170,60 -270,140"
    trail(s, escape, 1, 7)
    flare(s, -270, 140, 44, CYAN)


@page
def ending_kestrel_1(s):
    """Down the rift, past outposts that light up behind her."""
    dice = random.Random(5)
    sky(s, "#140c38", "#5a2458", "#e0764c", "#40182c")
    starfield(s, 2, 120, -40)
    with s.at(-190, -150):
        planet(s, 46, Material("#b08ad0"), VIOLET, dice)
    s.glow(0, 60, 300, AMBER, 0.5)
    for i, colour in enumerate(("#b0544c", "#7c3446", "#4c203c", "#22102a")):
        for side in (-1, 1):
            gap, top = 34 + i * i * 24 + i * 22, 34 - i * 40 + dice.uniform(-12, 12)
            face = [(side * (gap + 62 * (1 - t / 6) + dice.uniform(-9, 9)), top + (230 - top) * t / 6) for t in range(7)]
            outline = [(side * 400, top - 14), *face, (side * 400, 230)]
            s.fill(outline, s.linear((0, top), (0, 260), (0, colour), (1, mix(colour, NIGHT, 0.6))))
            s.line(outline[:6], mix(colour, SUNLIGHT, 0.45), 1.2, 0.8)
            x = face[0][0] + side * (16 + i * 9)
            town(s, x - 6 - i * 3, x + 8 + i * 5, top, 14 + i * 9, i + side, colour, lambda _: 0.8)
            s.line([(x, top), (x, top - 26 - i * 12)], colour, 1.5, 1)
            flare(s, x, top - 26 - i * 12, 8 + i * 4, MINT)
    flying(s, "kestrel", "6,215 -10,150 -150,110 -20,10", 3.8, 1, tilt=0.94)


@page
def ending_kestrel_2(s):
    """A child points at a line across the night."""
    sky(s, "#060a28", "#14246a", "#3a5aa8", "#8a8ac0")
    nebula(s, 2, ("#4a6ae0", "#8a5ce0"), "-400,-200 400,40", 170, 0.16)
    starfield(s, 3, 420, 110)
    with s.at(270, 70):
        planet(s, 92, Material("#3a63c4", "#2b2478", "#74c9dd"), "#62c8ff", random.Random(11))
    trail(s, "-410,20 -220,-130 0,-170 170,-150", 1, 4)
    flare(s, 170, -150, 30, CYAN)
    hills(s, 140, 46, 3, "#27306a")
    town(s, 60, 260, 166, 34, 4, "#171c48")
    hills(s, 190, 26, 6, "#111538", 9, True)
    s.fill("-400,128 -250,118~ -110,142~ 20,225 -400,225", NIGHT)
    s.fill(arc(0.1, 62, -90, 90).at(-330, 126), NIGHT)
    s.line("-310,70 -310,10", NIGHT, 2.5, 1)
    s.glow(-318, 108, 44, AMBER, 0.5)
    s.fill(box(-318, 108, 15, 26, 3), SUNLIGHT)
    figure(s, -214, 124, 104)
    figure(s, -172, 131, 64, 1)


@page
def ending_lancer_1(s):
    """One shot lights the beacon, and the harbour after it."""
    sky(s, "#050820", "#101c50", "#2a3a7c", "#0a1030")
    starfield(s, 4, 240, 60)
    hills(s, 90, 70, 8, "#141c48")
    sunburst(s, 190, -64, 12, "#ffc060", 30)
    for seed, (y, height, colour) in enumerate(((104, 64, "#121840"), (132, 78, "#0a0e2a"))):
        town(s, -400, 400, y, height, seed, colour, lambda x: 0.9 - abs(x - 190) / 480)
    s.fill(sym("0,-54 17,-54 17,-47 10,-42 22,140 0,140").at(190, 0), s.linear((0, -54), (0, 90), (0, "#6a4a50"), (1, NIGHT)))
    s.fill(sym("0,-98 17,-79 0,-79").at(190, 0), "#3a2838")
    s.fill(box(0, 183, 800, 86), s.linear((0, 140), (0, 225), (0, "#1c2860"), (1, NIGHT)))
    dice = random.Random(1)
    for _ in range(130):
        x, y = dice.gauss(190, 130), dice.uniform(143, 222)
        s.line([(x, y), (x + dice.uniform(6, 30), y)], SUNLIGHT, 1.3, max(0.05, 0.75 - (y - 140) / 120))
    trail(s, "-250,-100 190,-65", 9, 5, "#6fc8ff")
    craft(s, "lancer", -250, -100, 94.5, 3.8)
    flare(s, -168, -93, 32, CYAN)
    flare(s, 190, -65, 70, SUNLIGHT)


@page
def ending_lancer_2(s):
    """The last berth, which is open to the dead star."""
    sky(s, "#0c0a2c", "#221440")
    starfield(s, 5, 300)
    nebula(s, 6, ("#5a2a9a", "#c0286a"), "-200,-60 260,-120", 150, 0.16)
    trail(s, "20,-92 90,-70 130,-170 260,-150", 5, 1, VIOLET, 0.6)
    dead_star(s, 0, -92, 36)
    s.fill("-190,10 190,10 520,225 -520,225", s.linear((0, 10), (0, 225), (0, "#3a3458"), (1, "#10142c")))
    for i in range(-5, 6):
        s.line([(i * 38, 10), (i * 104, 225)], INK, 1.2, 0.5)
    for y in (24, 44, 72, 112, 168):
        s.line([(-400, y), (400, y)], INK, 1.2, 0.35)
        with s.mirror():
            s.lamp(ellipse(98 + y * 0.78, y, 3 + y / 40, 1.4 + y / 90), AMBER)
    with s.mirror():
        s.plate("150,-235 410,-235 410,160 190,12 214,-60 208,-160", GUNMETAL, 7, tone=-0.2, lift=0)
        s.plate("300,-235 350,-235 366,-80 350,124 312,98 322,-80", GUNMETAL, 4, lift=4)
        s.neon("166,-222 220,-162 226,-60 206,6", CYAN, 1.8)
        s.vents(268, -110, 36, 8, 9)
    s.hazard(0, 13, 380, 6)
    s.glow(0, 130, 150, INK, 0.8)
    craft(s, "lancer", 0, 100, 0, 5.6, 0, 0.62)
    s.glow(-150, 140, 60, AMBER, 0.3)
    figure(s, -150, 168, 74)


@page
def ending_warden_1(s):
    """Drones search a wreck, and lead its lifeboats out."""
    sky(s, "#041420", "#0a2c3c", "#06162a")
    starfield(s, 6, 260)
    nebula(s, 7, ("#1fa596", "#2f6fe4"), "-400,120 400,-100", 200, 0.16)
    s.haze("#0a2434", 0.62)
    for seed, place in enumerate(((-330, -160, 26), (-60, -180, 14), (350, 170, 34), (40, 190, 16), (-250, -100, 9))):
        rock(s, *place, seed, STEEL)
    s.haze("#0a2434", 0.42)
    placed(s, wreck_bow, 170, -60, 66, 1.25)
    placed(s, wreck_stern, 250, 90, -60, 1.1)
    s.haze(NIGHT, 0)
    for x, y, way in ((50, -140, 112), (110, 150, 66), (330, -10, -58), (10, -20, 84)):
        beam = Shape([0, polar(170, way - 13), polar(170, way + 13)]).at(x, y)
        s.fill(beam, s.radiant((x, y), 165, (0, "#c8fff0", 0.7), (1, "#3fe0c8", 0)))
        placed(s, ships.drone, x, y, way, 1.5)
    line = "190,24 90,90 -20,10 -150,56"
    trail(s, line, 1, 2, "#3fe0c8")
    for i in range(7):
        at = along(line, 0.12 + i * 0.125)
        with s.at(at.real, at.imag, heading(line, 0.12 + i * 0.125), 0.6 + i * 0.11), s.fine(0.7):
            s.dome(ellipse(0, 0, 8, 13), ORANGE)
            s.lamp(circle(0, -3, 3.6), SUNLIGHT)
    craft(s, "warden", -236, 74, -104, 4.2, 10)


@page
def ending_warden_2(s):
    """Drones shine on rows of seedlings, in the snow."""
    dice = random.Random(3)
    sky(s, "#060a24", "#16245a", "#34487c", "#101830")
    starfield(s, 7, 200, 0)
    hills(s, 24, 84, 5, s.linear((0, -60), (0, 30), (0, "#7f90c4"), (1, "#24305c")), 13)
    s.fill(box(0, 124, 800, 204), s.linear((0, 22), (0, 225), (0, "#3c4a7c"), (0.25, "#33283a"), (1, "#1a1220")))
    for row in range(-7, 8):
        s.fill([(row * 30 - 6, 30), (row * 30 + 6, 30), (row * 150 + 34, 225), (row * 150 - 34, 225)], "#100a16", 0.55)
    for depth in (0.06, 0.13, 0.22, 0.34, 0.5, 0.7, 0.94):
        for row in range(-7, 8):
            if abs(x := row * (30 + 120 * depth)) < 420:
                with s.at(x, 30 + 195 * depth, dice.uniform(-9, 9), 0.2 + 1.4 * depth):
                    s.line("0,0 0,-13", MOSS(0.6), 1.8, 1)
                    with s.mirror():
                        s.fill("0,-11 5,-21~ 16,-22 11,-12~", MOSS(0.55 + 0.25 * dice.random()))
    craft(s, "warden", 0, -128, 0, 2.7, 9)
    for x, y, size in ((-110, -22, 0.9), (104, -28, 0.9), (-270, -50, 1.8), (262, -60, 1.8)):
        cone = [(x, y), (x + 74 * size, y + 150 * size), (x - 74 * size, y + 150 * size)]
        s.fill(cone, s.linear((0, y), (0, y + 150 * size), (0, SUNLIGHT, 0.55), (1, SUNLIGHT, 0)))
        s.glow(x, y + 120 * size, 90 * size, AMBER, 0.28)
        sunburst(s, x, y + 9 * size, 7 * size, "#ffc060")
        placed(s, ships.drone, x, y - 3 * size, 180, size)
    figure(s, 62, 96, 50)
    figure(s, 82, 98, 31, -1)
    dots(s, [(dice.uniform(-400, 400), dice.uniform(-225, 200)) for _ in range(110)], WHITE, 2.4, 0.5)


def small_sun(s, at, radius, dice):
    s.glow(at.real, at.imag, radius * 4.5, dice.choice(SUN_COLOURS), 0.9)
    s.fill(circle(at.real, at.imag, radius), "#fffaf0")


def janus(s, x, y, scale):
    """Janus as it is fought, with its two faces parted by the light inside."""
    sunburst(s, x, y, 74 * scale, "#ffb860", 44)
    with s.at(x, y, 0, scale):
        with s.mirror(), s.at(190, 0):
            janus_wing(s)
        janus_ring(s)
        janus_parted(s)
    s.glow(x, y + 50 * scale, 70 * scale, SUNLIGHT, 0.7)


@page
def ending_true_1(s):
    dice = random.Random(4)
    sky(s, "#12062c", "#2a0c44", "#0a0620")
    starfield(s, 8, 120)
    nebula(s, 1, ("#7c46b8", "#c0286a"), "-400,140 400,-140", 230)
    for _ in range(46):
        way, reach = dice.uniform(0, 360), dice.uniform(190, 430)
        at = complex(70, -20) + polar(reach, way)
        s.line([at - polar(reach / 7, way), at], SUNLIGHT, 1.2, 0.35)
        small_sun(s, at, dice.uniform(1.2, 4), dice)
    janus(s, 70, -20, 0.98)
    for index in range(26):
        share = (index + 1) / 26
        small_sun(s, complex(70 + dice.gauss(0, 60) * share, 36 + 180 * share), 1.5 + 4 * share * dice.random(), dice)
    trail(s, "-400,215 -330,200 -280,160 -240,130", 2, 5)
    flare(s, -240, 130, 30, CYAN)


@page
def ending_true_2(s):
    """A river of suns follows three wakes."""
    dice = random.Random(8)
    sky(s, "#08082c", "#1a1458", "#0c0c34")
    starfield(s, 9, 200)
    river = "370,-190 -420,-190 420,90 -150,96"
    for i in range(30):
        at = along(river, i / 29)
        s.glow(at.real, at.imag, 40 + i * 3.4, dice.choice((AMBER, "#ff6a8a", VIOLET)), 0.2)
    trail(s, river, 1, 10)

    def scattered(share):
        return along(river, share) + complex(dice.gauss(0, 1), dice.gauss(0, 1)) * (5 + 27 * share)

    for colour in SUN_COLOURS:
        dots(s, [scattered(dice.uniform(0, 0.92)) for _ in range(170)], colour, 1.7, 0.9)
    for i in range(76):
        small_sun(s, scattered(0.93 * math.sqrt(i / 76)), 0.8 + 6 * (i / 76) ** 2 * dice.random(), dice)
    flying(s, "lancer", "20,70 -50,50 -100,24 -160,22", 1.8, 1)
    flying(s, "warden", "20,120 -40,140 -80,166 -140,170", 1.9, 1)
    flying(s, "kestrel", "-40,92 -120,96 -170,98 -216,100", 3.1, 4)


@page
def ending_true_3(s):
    """Sunrise."""
    sky(s, "#2a5ab8", "#7ab4ea", "#ffd8a0", "#ff9a5a")
    dice = random.Random(6)
    sunburst(s, 90, 62, 40, "#ffc870", 36)
    for _ in range(16):
        x, y, length = dice.uniform(-400, 400), dice.uniform(-120, 50), dice.uniform(50, 130)
        s.fill(ellipse(x, y, length, length / 16), mix("#ffe8d0", "#ff9a8a", dice.random()), 0.4)
    for i in range(3):
        end = complex(190 + (0, -46, -20)[i], -158 + (0, -22, 34)[i])
        trail(s, [(-410, -30 + i * 9), (-200, -130 + i * 9), end - 160, end], 1, 3, "#d8faff")
        flare(s, end.real, end.imag, 13, CYAN)
    hills(s, 104, 44, 2, "#d08a78", 14)
    town(s, 170, 400, 130, 50, 3, "#8a5468", lambda _: 0)
    hills(s, 156, 26, 7, "#7a4c60", 8, True)
    s.glow(90, 90, 260, SUNLIGHT, 0.4)
    hills(s, 196, 22, 4, "#40304c", 7, True)
    ground = "#1c1830"
    s.fill("-400,140 -240,138~ -60,166~ 120,225 -400,225", ground)
    s.fill("-400,150 -400,50 -352,10 -296,62 -306,62 -306,150", ground)
    s.fill(box(-334, 112, 22, 50), "#ffc880")
    for x, y, height, pointing in ((-262, 141, 84, 0), (-226, 143, 78, 0), (-190, 148, 50, 1), (-128, 157, 74, 1), (-98, 163, 44, 0)):
        figure(s, x, y, height, pointing, ground)
