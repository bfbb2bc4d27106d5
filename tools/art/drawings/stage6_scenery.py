"""The edge of everything: a dead star, the ruined causeway, and the Gate that is falling into itself."""

import math
import random

from kit import *

from .course import Course
from .stage6 import GLYPHS, LAPIS, MARBLE, STARLIGHT, keyhole, wing

VOID = "#07060f"
DUSK = "#0a0a22"


@sprite(420, 420)
def gate_dead_star(s):
    dice = random.Random(6)
    s.fill(circle(0, 0, 208), s.radiant((0, 0), 208, (0.76, "#c03018", 0.55), (0.84, "#601428", 0.25), (1, "#300818", 0)))
    s.dome(circle(0, 0, 164), Material("#2c2430", "#0c0812", "#5c4850"), lift=0, gloss=0)

    def crack(here, heading, width):
        while abs(here) < 150 and width > 0.5:
            there = here + polar(dice.uniform(8, 13), heading + dice.uniform(-40, 40))
            s.line([here, there], "#c02810", width * 4, 0.1)
            s.line([here, there], "#d85820", width, 0.7)
            here, width = there, width * 0.9
            if dice.random() < 0.3:
                crack(here, heading + dice.choice((-60, 60)), width * 0.7)

    for index in range(12):
        with s.at(0, 0, index * 97), s.at(0, -30 - index * 9):
            s.pit(ellipse(0, 0, 10 + index % 4 * 4, (10 + index % 4 * 4) * (1 - index / 20)), Material("#241c28"), 1.5)
    for heading in range(10, 360, 60):
        crack(complex(-20, 14), heading, 2.6)


@sprite(760, 760)
def gate_far(s):
    """The Gate itself. Its stones are leaving their places, and spiral in."""
    dice = random.Random(3)
    s.fill(circle(0, 0, 378), s.radiant((0, 0), 378, (0.17, "#000000"), (0.185, "#f0c880", 0.7), (0.3, "#a06848", 0.5),
                                        (0.55, "#483080", 0.4), (1, "#100c30", 0)))
    for _ in range(50):
        radius, start = dice.uniform(76, 250), dice.uniform(0, 360)
        s.line(curve([polar(radius * (1 + step * 0.05), start + step * 16) for step in range(5)]), "#ffd090", 1.4, 0.18)
    s.haze(DUSK, 0.66)
    for index in range(30):
        loose = dice.uniform(0.2, 1) if index % 15 in (3, 4, 5, 6, 11) else 0
        with s.at(0, 0, index * 12 + loose * 14), s.at(0, loose * 170 - 320, loose * 70, 1 - loose * 0.55):
            s.hull(sym("0,-57 16,-28 0,-20") if index % 2 else sym("0,56 12,28 0,20"), GOLD, lift=0)
            s.plate("-35,-30 35,-30 29,30 -29,30", MARBLE, 4, lift=3)
            s.fill(box(0, 0, 52, 26), LAPIS(0.4))
            s.line(poly(GLYPHS[index % 5]).scaled(1.5), STARLIGHT, 2.4, 1)


def paving(s, dice):
    """The floor of an aisle. Its slabs come adrift toward the gulf, where the nave has fallen."""
    for row in range(20):
        for column in range(6):
            adrift = max(0, (column - 2 - math.sin(row / 20 * math.tau * 2)) / 3)
            if dice.random() < adrift * 0.8:
                continue
            x, y = 283 - column * 35 - dice.uniform(0, 16) * adrift, row * 35 - 332.5
            s.haze(DUSK, 0.77 + 0.06 * adrift)
            with s.at(x, y, dice.uniform(-30, 30) * adrift, 1 - adrift * 0.35):
                s.fill(box(0, 3, 35, 38), INK)
                s.fill(box(0, 0, 33.5, 33.5), (LAPIS if (row + column) % 2 else MARBLE)(dice.uniform(0.34, 0.46)))


def column(s, fallen):
    """It stands at the origin, and leans out as tall things do from above."""
    s.plate(box(0, 0, 44, 44, 3), MARBLE, 3, tone=-0.1, lift=4)
    s.plate(circle(0, 0, 18), GOLD, 2, lift=0)
    if fallen:
        s.hull(lump(15, 3, 7), MARBLE, lift=2)
        return
    s.tube("0,0 66,0", 26, MARBLE, taper=1.25, lift=5)
    for y in (-8, 0, 8):
        s.line([(4, y), (62, y * 1.25)], INK, 1.2, 0.4)
    s.hull("54,-17 72,-27 72,27 54,17", GOLD, "64,-14 64,14", lift=2)


@sprite(600, 700)
def gate_causeway(s):
    """The way to the Gate: two colonnades, and the winged arches that once joined them."""
    dice = random.Random(11)
    for side in (-1, 1):
        with s.squeezed(side):
            paving(s, dice)
            s.haze(DUSK, 0.68)
            for index in range(5):
                with s.at(206, index * 140 - 280):
                    column(s, index == 2 + side * 2)
    with s.mirror():
        s.haze(DUSK, 0.7)
        s.plate(box(288, 0, 34, 740), LAPIS, 3, tone=-0.1, lift=0)
        s.line("272,-360 272,360", GOLD(0.55), 3, 1)
        for index in range(20):
            s.line(poly(GLYPHS[index % 5]).scaled(1.4).at(287, index * 35 - 332.5), GOLD(0.7), 1.8, 1)
        s.haze(DUSK, 0.74)
        with s.at(0, 330):
            for degrees in range(12, 45, 7):
                s.plate(arc(330, 376, degrees, degrees + 6.7), MARBLE, 3, tone=-0.08, lift=4)
                s.fill(arc(341, 365, degrees + 0.8, degrees + 5.9), LAPIS(0.4))
                with s.at(0, 0, degrees + 3.4), s.at(0, -353, 0, 1.3):
                    s.line(GLYPHS[degrees % 5], GOLD(0.75), 1.5, 1)
        with s.at(206, -210), s.squeezed(-1):
            wing(s, 104, 22, (126, 108, 90, 72, 54))
            s.plate(circle(0, 0, 24), GOLD, 3, lift=3)
            s.fill(keyhole(14), INK)


@sprite(360, 700)
def gate_shards(s):
    dice = random.Random(12)
    s.haze(DUSK, 0.68)
    for index in range(12):
        with s.at(dice.uniform(-155, 155), dice.uniform(-325, 325), dice.uniform(0, 360)):
            if index % 3:
                s.hull(lump(dice.uniform(8, 17), index, 5, 0.4), LAPIS if index % 2 else MARBLE, lift=0)
            else:
                s.tube("0,-20 0,20", 13, MARBLE, lift=0)
                s.plate(box(0, -20, 20, 6), GOLD, lift=0)


@sprite(300, 700)
def gate_starfall(s):
    """The river of starlight that the Gate drinks. Each strand ends where it began."""
    dice = random.Random(13)
    s.fill(box(0, 0, 300, 700), s.linear((-150, 0), (150, 0), (0, "#5030c0", 0), (0.25, "#6040b0", 0.12), (0.5, "#e09840", 0.26),
                                         (0.75, "#6040b0", 0.12), (1, "#5030c0", 0)))
    for index in range(22):
        x, swing, phase = dice.uniform(-70, 70), dice.uniform(14, 52), dice.uniform(0, math.tau)
        strand = curve([(x + swing * math.sin(y / 700 * math.tau + phase), y) for y in range(-420, 421, 70)])
        s.line(strand, "#ffc060", *((1.1, 0.16) if index % 3 else (dice.uniform(8, 20), 0.05)))
    for _ in range(10):
        x, y, length = dice.uniform(-130, 130), dice.uniform(-345, 170), dice.uniform(80, 170)
        s.fill(box(x, y + length / 2, 1.2, length), s.linear((0, y), (0, y + length), (0, STARLIGHT, 0.6), (1, "#6050ff", 0)))


@sprite(600, 700)
def gate_dial(s):
    """The inside of the lock, engraved in light."""
    with s.at(0, -170):
        for radius in (200, 216, 300, 344, 440, 452, 560):
            s.line(circle(0, 0, radius), WHITE, 1.6, 0.3, closed=True)
        with s.radial(72):
            s.line("0,-440 0,-452", WHITE, 2, 0.3)
        s.line(star(12, 560, 344), WHITE, 1.2, 0.2, closed=True)
        s.line(star(12, 300, 216, 15), WHITE, 1.2, 0.2, closed=True)
        for index in range(30):
            with s.at(0, 0, index * 12), s.at(0, -322, 0, 2):
                s.line(GLYPHS[index % 5], WHITE, 1, 0.3)


@sprite(600, 700)
def gate_well(s):
    """Space, bent into a funnel."""
    with s.at(0, -150):
        for ring in range(14):
            s.line(circle(0, 0, 90 * 1.17 ** ring), WHITE, 1 + ring * 0.1, 0.32 - ring * 0.012, closed=True)
        with s.radial(24):
            s.line(curve([polar(90 * 1.42 ** step, 70 * 0.62 ** step) for step in range(7)]), WHITE, 1.3, 0.22)


@wall_image("stage6", seconds=70, scroll_speed=140)
def ruins(w):
    """Broken walls, and what has fallen from them. The ring gates and the bosses have open space."""
    course = Course("stage6")
    at = course.at

    def wall(side, start, end, reach):
        low, high = at(start), at(end)
        w.cliff(side, [(low, 0), (low + 130, reach), (high - 70, reach), (high, 0)], 0.1)

    def heap(side, seconds, reach):
        d = at(seconds)
        w.cliff(side, [(d - 130, 0), (d, reach), (d + 110, 0)], ink=SOFT)

    for seconds, x, radius in ((-3, 90, 50), (-2, 520, 44), (-0.5, 200, 36), (1, 420, 56), (2.5, 130, 56), (4, 330, 44)):
        w.asteroid(x, at(seconds), radius, 1.3, x, SOFT)
    for side, seconds, reach in (("left", 20.5, 190), ("right", 23, 200), ("left", 25.5, 190), ("right", 34, 260),
                                 ("left", 35.6, 280), ("left", 55.5, 150), ("right", 58, 150), ("left", 60.5, 150)):
        heap(side, seconds, reach)
    w.crag([(-20, at(39) - 40), (300, at(39) - 22), (620, at(39) - 40), (620, at(39) + 40), (300, at(39) + 24), (-20, at(39) + 40)],
           ink=SOFT)
    for x, d in course.positions("gate_urn"):
        w.asteroid(x, d, 46, ink=SOFT)
    for side in ("left", "right"):
        for start, end, reach in ((-6, 3.5, 36), (17.5, 26.6, 62), (33.2, 40.5, 62), (52, 63.5, 56)):
            wall(side, start, end, reach)
    for side, post in ((0, 330), (600, 450)):
        w.fence([(side, at(37.2) - abs(side - post) * 0.5), (post - 40 if side == 0 else post + 30, at(37.2))], 12)
