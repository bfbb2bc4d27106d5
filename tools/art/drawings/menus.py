"""The title's picture, the hangar, the cards of the modes, and medals."""

import random

from kit import *

from . import classic as arcade_era
from . import ships
from .painting import *
from .scenery import planet
from .stage1 import skiff, wasp
from .stage1_bosses import carrier, carrier_wings
from .stage3_bosses import orrery, orrery_ring
from .stage4_bosses import queen

IRON = Material("#4a3550", "#1a1028", "#d0806a")


def leech(s, radius):
    """The machine that drinks a star, gripping one of this radius at the origin."""
    with s.at(0, 0, scale=radius / 100), s.fine(0.6):
        with s.radial(9, 12):
            s.neon("0,-128 0,-84", EMBER, 2.4)
            with s.mirror():
                s.hull("3,-126 13,-122 17,-98 9,-70 8,-96", IRON, "9,-120 11,-84", lift=2)
            s.hull(sym("0,-205 6,-168 13,-150 11,-128 0,-122"), IRON, "0,-190 0,-130", tone=-0.08, lift=2)
        with s.radial(18, 2):
            s.plate(arc(120, 139, -9.4, 9.4), IRON, 2.2, lift=2)
            s.neon(Shape([polar(126, a) for a in (-5, 0, 5)]), AMBER, 1.5)
        with s.radial(9, 12):
            s.plate(sym("0,-158 12,-142 9,-116 0,-108"), CRIMSON, 2.4, lift=2)
            s.lamp(sym("0,-146 4,-134 0,-120"), AMBER)


def captive_sun(s, x, y, radius):
    dice = random.Random(7)
    with s.at(x, y):
        s.glow(0, 0, radius * 2.7, "#c0286a", 0.6)
        s.glow(0, 0, radius * 2.1, EMBER, 0.9)
        for tips, reach, colour in ((34, 1.5, EMBER), (46, 1.24, AMBER)):
            tongues = [polar(radius * (dice.uniform(1.08, reach) if i % 2 else 0.98), 180 * i / tips) for i in range(2 * tips)]
            s.fill(curve(tongues), colour, 0.6)
        s.fill(circle(0, 0, radius), s.radiant((x, y), radius, (0, WHITE), (0.4, "#fff0a8"), (0.8, "#ffb02e"), (1, "#f2600f")))
        for _ in range(int(radius / 2)):
            extent = radius * dice.uniform(0.45, 0.95)
            start = dice.uniform(0, 360)
            s.line(curve([polar(extent, start + a) for a in (0, 6, 12)]), dice.choice((WHITE, "#f2600f")), radius / 30, 0.2)
        leech(s, radius)


@sprite(760, 760)
def title_sun(s):
    captive_sun(s, 0, 0, 140)


@sprite(820, 660)
def title_squadron(s):
    """Three ships climb toward the sun, and its fire turns to shards on their wakes."""
    dice = random.Random(6)
    s.haze("#2a1440", 0.45)
    for seed, place in enumerate(((-250, -210, 17), (-190, -260, 9), (330, 130, 22), (372, 60, 11), (-310, -120, 8))):
        rock(s, *place, seed)
    s.haze(NIGHT, 0)
    fire = spiral(170, -190, 9, 9, 215, 17, 3.4, 150, 130)
    hostile_fire(s, [p for p in fire if abs(p.real) < 395 and abs(p.imag) < 315], 4)
    flying(s, "warden", "-400,150 -300,120 -235,40 -190,-20", 2.3, 3, "#3fe0c8", 0.86)
    flying(s, "lancer", "60,325 170,300 215,220 226,150", 2.6, 3, "#6f9bff", 0.86)
    wake = "-400,318 -240,330 -150,240 -84,150"
    flying(s, "kestrel", wake, 6.4, 6, tilt=0.93)
    for _ in range(24):
        at = along(wake, dice.uniform(0.25, 0.95)) + polar(dice.uniform(24, 70), dice.choice((-35, 140)))
        if at.imag < 305:
            gem(s, at.real, at.imag, dice.uniform(4, 9), dice.uniform(0, 90))


@sprite(448, 280)
def hangar_bay(s):
    """A launch pad, seen from above."""
    sky(s, "#1a2348", "#0e1430")
    s.haze("#101838", 0.55)
    with s.at(-224, -140), s.row(8, 64, 0), s.row(5, 0, 70):
        s.plate(box(0, 0, 62, 68, 4), GUNMETAL, 1.5, lift=0)
    s.plate(circle(0, 0, 132), STEEL, 4, tone=-0.15, lift=3)
    s.pit(circle(0, 0, 118), GUNMETAL, 3)
    s.haze("#101838", 0.35)
    with s.radial(24):
        s.fill(arc(121, 128, 0, 7), GOLD(0.5))
    with s.mirror():
        s.tube("196,-140 196,140", 12, STEEL)
        s.tube("212,-140 212,140", 7, COPPER)
        s.hazard(160, 124, 52, 9)
        for y, material in ((-100, COBALT), (-66, ORANGE), (84, STEEL)):
            s.plate(box(164, y, 30, 28, 3), material, 2, lift=3)
            s.vents(164, y - 6, 16, 4, 4)
    s.haze(NIGHT, 0)
    s.glow(0, 0, 150, "#2f7bff", 0.4)
    with s.radial(8, 22.5):
        s.neon(curve([polar(110, a) for a in (-14, 0, 14)]), CYAN, 1.3)
    s.fill(whole(s), s.radiant((0, 0), 270, (0.45, NIGHT, 0), (1, NIGHT, 0.75)))


def placed(s, draw, x, y, degrees=0, scale=1.0):
    with s.at(x, y, degrees, scale), s.fine(min(1, scale ** -0.5)):
        draw(s)


@sprite(280, 280)
def hangar_kestrel(s):
    with s.at(0, 20, -14):
        for way in (-34, -21, -8, 8, 21, 34):
            for reach in (0.82, 1):
                at = polar(146 * reach - abs(way) * 0.3, way)
                with s.at(at.real, at.imag, way):
                    s.glow(0, 0, 12, CYAN, 0.6)
                    s.fill(sym("0,-10 3.4,-2 0,10"), "#b5f6ff")
    craft(s, "kestrel", 0, 14, -14, 4.9, 8)


@sprite(280, 280)
def hangar_lancer(s):
    trail(s, [polar(146, 20) + 12j, polar(40, 20) + 12j], 9, 9, "#6fc8ff")
    craft(s, "lancer", 0, 12, 20, 4.7, 7)
    tip = polar(92, 20) + 12j
    flare(s, tip.real, tip.imag, 34, CYAN)


@sprite(280, 280)
def hangar_warden(s):
    s.line(circle(0, 0, 116), "#3fe0c8", 1.2, 0.5, closed=True)
    craft(s, "warden", 0, 4, 8, 4.4, 9)
    for way in (-42, 50, -128, 136):
        at = polar(116, way)
        s.glow(at.real, at.imag, 30, "#3fe0c8", 0.6)
        placed(s, ships.drone, at.real, at.imag, way / 3, 2)


def card(draw):
    """A card is cropped to a band through its middle when the window is narrow."""
    return sprite(320, 240)(draw)


@card
def mode_arcade(s):
    sky(s, "#3a1040", "#141040", "#0a1238")
    starfield(s, 1, 70)
    captive_sun(s, 88, -44, 46)
    hostile_fire(s, spiral(88, -44, 6, 5, 76, 11, 4, 180, 110), 2.2)
    flying(s, "kestrel", "-170,96 -120,84 -96,56 -74,34", 2.1, tilt=0.9)


@card
def mode_missions(s):
    sky(s, "#06283a", "#0b4a52", "#0a2a40")
    starfield(s, 2, 50)
    s.glow(70, -20, 150, "#3fe0c8", 0.3)
    course = "-175,70 -40,110 -110,-50 34,-16"
    for share in (0.3, 0.56, 0.8):
        at = along(course, share)
        with s.at(at.real, at.imag, heading(course, share)):
            s.neon(ellipse(0, 0, 25, 8), MINT, 2, closed=True)
    flying(s, "kestrel", course, 1.3)
    with s.at(112, -18, 10, 1.5), s.fine(0.7):
        medal(s, GOLD, CRIMSON, 5)
    flare(s, 132, -26, 16, SUNLIGHT)


@card
def mode_stage(s):
    sky(s, "#4a1c2c", "#2a1430", "#140c24")
    s.glow(0, -90, 170, AMBER, 0.5)
    dice, cliff = random.Random(4), Material("#a8503c", "#4a1c34", "#f0a070")
    for depth, gap in ((0.65, 62), (0.35, 100), (0, 142)):
        s.haze("#4a1c2c", depth)
        for y in range(-130, 150, 34):
            for side in (-1, 1):
                rock(s, side * (gap + 14 + dice.uniform(-8, 12)) - y * 0.12, y, 38, dice.random(), cliff)
    for i in range(5):
        gem(s, 16 + 12 * (-1) ** i - i * 2, -46 - i * 15, 7 - i * 0.7, i * 20)
    flying(s, "lancer", "-40,130 -30,80 -10,60 -4,30", 1.8)


@card
def mode_boss_rush(s):
    sky(s, "#4a0a1c", "#22081c", "#0c0616")
    s.glow(0, -30, 190, "#ff3050", 0.5)
    s.haze("#3a0a1c", 0.3)
    placed(s, queen, -104, -30, -14, 0.56)
    for part in (orrery_ring, orrery):
        placed(s, part, 108, -32, 10, 0.5)
    s.haze(NIGHT, 0)
    placed(s, carrier_wings, 0, -62, scale=0.42)
    placed(s, carrier, 0, -44, scale=0.52)
    hostile_fire(s, spiral(0, -30, 8, 3, 64, 13, 0, 114, 150), 2)
    flying(s, "warden", "0,140 0,84", 1.1)


@card
def mode_caravan(s):
    sky(s, "#2a1050", "#5a1c5c", "#a0402c")
    starfield(s, 5, 40)
    with s.at(62, -12):
        s.glow(0, 0, 130, AMBER, 0.5)
        s.tube("0,-60 0,-82", 16, GOLD)
        s.plate(circle(0, 0, 66), GOLD, 5, lift=3)
        s.pit(circle(0, 0, 56), CARBON, 2)
        s.fill(arc(0.1, 50, 0, 270), AMBER, 0.35)
        with s.radial(12):
            s.line("0,-51 0,-44", SUNLIGHT, 2, 1)
        s.neon("0,0 -44,0", WHITE, 3)
        s.core(0, 0, 5, AMBER, GOLD)
    dice = random.Random(2)
    for _ in range(14):
        gem(s, dice.uniform(-150, -10), dice.uniform(-100, 10), dice.uniform(3, 8), dice.uniform(0, 90))
    for x, y, draw in ((-124, -44, wasp), (-84, -74, skiff), (-40, -58, wasp)):
        placed(s, draw, x, y, 10, 0.8)
    flying(s, "kestrel", "-110,135 -100,80 -84,60 -76,38", 1.6)


@card
def mode_daily(s):
    sky(s, "#0a1240", "#27348a", "#f09a5a")
    starfield(s, 6, 50, 0)
    sunburst(s, 52, 12, 15, "#ffb860", 26)
    s.fill(circle(-10, 440, 434), s.radiant((-10, 440), 434, (0.955, CYAN, 0.9), (1, CYAN, 0)))
    s.fill(circle(-10, 440, 420), s.radiant((52, 14), 210, (0, "#ffc890"), (0.2, "#3a6ad0"), (1, "#0c1448")))
    flare(s, 52, 16, 46, SUNLIGHT)
    flying(s, "lancer", "-175,40 -130,24 -100,0 -72,-18", 1.5)


@card
def mode_endless(s):
    sky(s, "#140a3c", "#0c0828")
    s.glow(24, -18, 150, VIOLET, 0.7)
    for i in range(13, -1, -1):
        s.haze("#8a5ce0", i / 17)
        with s.at(24 - 30 * 0.76 ** i, -18 + 20 * 0.76 ** i, i * 9, 0.76 ** i), s.radial(6):
            s.plate([polar(186, -30), polar(186, 30), polar(164, 30), polar(164, -30)], GUNMETAL, 3, lift=0)
            s.neon([polar(164, -24), polar(164, 24)], VIOLET, 2.6)
    s.haze(NIGHT, 0)
    flare(s, 24, -18, 30, VIOLET)
    flying(s, "warden", "-110,135 -80,80 -60,54 -42,36", 1.6, tilt=0.8)


@card
def mode_classic(s):
    sky(s, "#262643", "#1c1c38")
    starfield(s, 8, 90)
    with s.mirror(), s.at(0, -126), s.row(8, 0, 36):
        s.plate(box(148, 0, 44, 35, 2), CRIMSON, 3, tone=-0.08, lift=0)
    for x, y, draw in ((-74, -40, arcade_era.faller), (4, -78, arcade_era.weaver), (78, -26, arcade_era.crosser)):
        placed(s, draw, x, y, x / 4, 0.95)
    with s.at(0, -30):
        s.glow(0, 0, 16, CYAN, 0.6)
        s.fill(sym("0,-9 8,2 6.5,3.5 0,-3.5"), "#dcfbff")
    with s.mirror():
        s.jet(9, 54, 9, 26, "#38b6ff")
    placed(s, ships.classic, 0, 26, scale=1.3)


def medal(s, metal, ribbon, tips):
    """Medals differ in their emblems as well as their colours."""
    with s.mirror():
        s.hull("2,-23 15,-23 8,-4 -3,-8", ribbon, "8,-23 3,-6", lift=0.5)
    s.plate(circle(0, 6, 16.5), metal, 2, tone=0.08)
    s.pit(circle(0, 6, 12.4), metal, 1)
    s.hull(star(tips, 11.6, 4.6).at(0, 6), metal, "0,6", tone=0.24, lift=0.5)


@sprite(48, 48)
def medal_bronze(s):
    medal(s, COPPER, TEAL, 3)


@sprite(48, 48)
def medal_silver(s):
    medal(s, PEARL, COBALT, 4)


@sprite(48, 48)
def medal_gold(s):
    medal(s, GOLD, CRIMSON, 5)


@sprite(48, 48)
def medal_socket(s):
    s.fill(circle(0, 2, 15), "#0a0e1f", 0.8, "#46558a", 1.6)
    s.fill(star(4, 7, 2.4).at(0, 2), "#2a365e")


def wings(s, metal, feathers):
    with s.mirror():
        for i in range(feathers):
            with s.at(5, 8, 88 - i * 21):
                s.hull(sym("0,-26 4,-16 0,0"), metal, "0,-22 0,-2", tone=0.04 * i, lift=0.5)


@sprite(64, 64)
def honour_clear(s):
    s.plate(sym("0,-19 16,-14 15,8 0,22"), PEARL, 2)
    s.hull(sym("0,-11 10,5 0,0"), COBALT, "0,-9 0,0", tone=0.1)
    s.hull(sym("0,2 7,11 0,8"), COBALT, "0,3 0,8", tone=0.1)


@sprite(64, 64)
def honour_one_credit(s):
    wings(s, GOLD, 3)
    s.plate(circle(0, 2, 15), GOLD, 2, tone=0.1)
    s.pit(circle(0, 2, 11), GOLD)
    s.line("-3.4,-2 0.6,-5 0.6,9", GOLD(0.95), 3.4, 1)


@sprite(64, 64)
def honour_true(s):
    s.glow(0, 0, 32, VIOLET, 0.8)
    wings(s, PLUM, 4)
    s.hull(star(8, 21, 11).at(0, 1), GOLD, "0,1", tone=0.15)
    s.lamp(circle(0, 1, 8), CYAN)
    flare(s, 0, 1, 15, CYAN)


@sprite(552, 150)
def music_room(s):
    """A planet whose rings are the grooves of a record."""
    def grooves(start, end):
        for radius in range(70, 170, 5):
            s.fill(arc(radius, radius + 3, start, end).scaled(1, 0.3).turned(-14), mix(VIOLET, CYAN, (radius - 70) / 100), 0.5)

    sky(s, "#150c38", "#0a0e28")
    starfield(s, 9, 80)
    nebula(s, 3, ("#7c46b8", "#c0286a"), "0,60 276,-40", 100)
    with s.at(170, 4):
        grooves(-100, 100)
        planet(s, 52, PLUM, VIOLET, random.Random(3))
        grooves(100, 260)
    craft(s, "kestrel", 92, 42, 84, 0.7)
